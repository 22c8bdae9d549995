"""Every screen looks as it did when it was last looked at. `./run snapshots` renews them; read the diff.

A snapshot is the screen's text and a digest of its colours. The campaigns are the frozen samples of format 1.
"""

import os
import secrets
from datetime import datetime
from hashlib import blake2b
from pathlib import Path

import pytest

from saves import folder
from tests.builders.playing import playing
from tests.builders.screen_ways import DIALOGS, EVERY_PAGE, FRONT
from tui.text.ascii import in_ascii

SNAPSHOTS = Path(__file__).parent / "snapshots"
SAMPLES = Path(__file__).parents[1] / "saves" / "formats" / "1"
SMALL, LARGE = (80, 24), (120, 36)
PLAYED = datetime(2026, 1, 2, 3, 4).timestamp()

# The sample (None is the title screen), the window, the settings and the way through.
TOURS = {
    "front": (None, SMALL, {}, FRONT),
    "guided": ("guided", SMALL, {}, {"Guide": "", "Contents": "I"}),
    "early": ("early", SMALL, {}, EVERY_PAGE),
    "war": ("war", SMALL, {}, EVERY_PAGE | DIALOGS),
    "war-large-light": ("war", LARGE, {"theme": "light"}, EVERY_PAGE),
    "war-ascii": ("war", SMALL, {"ascii": "on", "colours": "none"}, EVERY_PAGE),
    "fallen": ("fallen", SMALL, {}, {"Ending": "0 v"}),
}


@pytest.fixture(autouse=True)
def nothing_varies(tmp_path, monkeypatch):
    """Two screens show a path, and one a fresh seed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FARLANES_HOME", "home")
    monkeypatch.setattr(secrets, "randbelow", lambda _: 7)


def snapshot(name, player):
    cells = [
        f"{style}"
        for strip in player.app.screen._compositor.render_strips()
        for text, style, _ in strip
        for _ in text
    ]
    lines = map(in_ascii, player.lines) if player.app.look.ascii else player.lines
    colours = blake2b("\n".join(cells).encode(), digest_size=4).hexdigest()
    return "\n".join([f"== {name}, colours {colours}", *(line.rstrip() for line in lines), ""])


@pytest.mark.parametrize("tour", TOURS)
async def test_the_screens_are_as_their_snapshots(tour, pytestconfig):
    sample, size, settings, way = TOURS[tour]
    game = folder.load(SAMPLES / f"{sample or 'early'}.toml")
    if not sample:
        folder.create(game)
        for file in Path("home").rglob("*"):
            os.utime(file, (PLAYED, PLAYED))
    seen = []
    async with playing(game, size, title=not sample) as player:
        if settings:
            player.app.change_settings(**settings)
        for name, keys in way.items():
            await player.press(*keys.split())
            await player.wait_for_threads()
            seen.append(snapshot(name, player))
    file = SNAPSHOTS / f"{tour}.txt"
    if pytestconfig.getoption("renew_snapshots"):
        file.write_text("".join(seen), encoding="utf-8")
    assert "".join(seen).splitlines() == file.read_text(encoding="utf-8").splitlines()
