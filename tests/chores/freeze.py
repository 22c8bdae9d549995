"""`./run freeze` keeps what a release promises: the examples of its manual, and files in its save format."""

import hashlib
import json
import os
import random
import shutil
import sys
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import saves
from engine.base.errors import Refused
from engine.base.records import replace
from engine.orders.colonies import Rename
from engine.state.guide_progress import Lessons
from engine.turn.phases import end_turn
from engine.version import VERSION
from saves import folder, hall_of_fame, journal, migrations
from saves.codec import encode
from saves.files import annex, parse
from saves.open_campaign import OpenCampaign
from saves.player_files import scenario_game
from tests.builders.endings import finished
from tests.builders.manual import MANUALS, PAGES, blocks
from tests.builders.mutated_saves import mid_game
from tests.builders.random_play import any_order
from tests.chores import every_key, keys

_ORDERS_TRIED = 60


def keep_examples(pages, place):
    place.mkdir(parents=True, exist_ok=True)
    for page in pages:
        found = [block for block in blocks(page) if block.language]
        if any(block.language in ("python", "sh", "toml") for block in found):
            fenced = (f"```{block.language}\n{block.text}```\n" for block in found)
            (place / page.name).write_bytes("\n".join(fenced).encode())


def keep_format(place):
    """Writes the files beside the format's list of keys. It needs a FARLANES_HOME of its own."""
    save = encode(every_key.game_with_every_key())
    if lacking := every_key.missing(parse(save), keys.of_saves()):
        sys.exit("\n".join(["No draw gave these keys. Add them in tests/chores/every_key.py:", *lacking]))
    (place / "every_key.toml").write_bytes(save)
    (place / "war.toml").write_bytes(encode(mid_game()))
    pending = _killed()
    shutil.copyfile(pending, place / "pending.toml")
    (place / "pending.toml.d").mkdir(exist_ok=True)
    for file in (journal.file_of(pending), *annex(pending).glob("turn-*.toml")):
        shutil.copyfile(file, place / "pending.toml.d" / file.name)
    hall_of_fame.enter(ended := finished(900, 500), pending)
    shutil.copyfile(hall_of_fame.file_of(ended), place / "hall.toml")
    figures = {name: figures_of(place / f"{name}.toml") for name in ("war", "pending")}
    (place / "figures.json").write_bytes(f"{json.dumps(figures, indent=1)}\n".encode())
    (place / keys.SEAL).write_bytes(f"{digest_of(place)}\n".encode())


def figures_of(save):
    """Returns what a player would check first: the turn, the stocks, the sliders and what will be made."""
    game = saves.load(save)
    view = game.view()
    shares = {colony["name"]: colony["shares"] for colony in view["colonies"]}
    return {"turn": view["turn"], "stock": view["stock"], "shares": shares, "made": game.forecast()["made"]}


def digest_of(place):
    files = [file for file in place.rglob("*") if file.is_file() and file.name != keys.SEAL]
    return hashlib.sha256(
        b"".join(file.read_bytes() for file in sorted(files, key=Path.as_posix))
    ).hexdigest()


def _killed():
    """Returns a guided campaign on its second turn, whose orders are only in the journal."""
    path, dice = folder.create(scenario_game("first_campaign", "Pending", 1)), random.Random(1)
    with closing(OpenCampaign(path)) as held:
        held.open_turn(end_turn(held.campaign.game)).result()
        for _ in range(_ORDERS_TRIED):
            with suppress(Refused):
                held.give(any_order(held.campaign.view, dice))
        held.give(Rename(held.campaign.view.empire.home, "Nova Ítaca"))
        held.undo()
        held.redo()
        held.learn(replace(held.campaign.game.lessons or Lessons(), hidden=True))
    return path


def main():
    if (manual := MANUALS / VERSION).exists():
        sys.exit(f"{manual} exists. Raise the version, or delete it if {VERSION} is not out yet.")
    keys.main()
    place = keys.FORMATS / str(migrations.FORMAT)
    # A release that does not change the format adds no saves.
    if not (place / keys.SEAL).exists():
        with TemporaryDirectory() as home:
            os.environ["FARLANES_HOME"] = home
            keep_format(place)
        print(place)
    keep_examples(PAGES, manual)
    print(manual)


if __name__ == "__main__":
    main()
