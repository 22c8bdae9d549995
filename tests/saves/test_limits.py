"""Input past each limit is refused by name, by a process that may use 1 GiB and 5 seconds of CPU."""

import os
import resource
import subprocess
import sys

import pytest

from engine.campaign import Campaign
from engine.turn.phases import end_turn
from saves import folder
from saves.files import FileProblem, parse
from saves.open_campaign import OpenCampaign, read_campaign
from saves.player_files import give_orders, load_any, load_rules, load_scenario, load_what_if
from saves.settings import load_settings, settings_path
from tests.builders.states import fresh

MIB = 2**20

SAVE = 'format = 1\nname = "A"\nseed = 1\nturn = 1\n'
SCENARIO = 'name = "A"\nabout = ""\n'
NESTED = "nested deeper than the limit of 32"


def filled(head, piece, tail="", size=64 * MIB):
    """Returns the largest such file that is within the limits of size and of punctuation."""
    marks = sum(character in "\n=,.[\"'" for character in piece)
    return (
        head + piece * min((size - 1000) // len(piece.encode()), 6_999_000 // marks if marks else size) + tail
    )


def numbered(line, count):
    return "".join(line.format(number) for number in range(count))


PAST_A_LIMIT = {
    "size": (lambda: "#" * (64 * MIB + 1), "over the limit of 64 MiB"),
    "values": (lambda: SAVE + "lanes = [" + "1," * 7_000_000 + "]", "limit of 7,000,000 line ends"),
    "open quotes": (lambda: 'a = "' + '\\"' * 1_000_000, "line 1"),
    "systems in a save": (lambda: filled(SAVE, "[[systems]]\nid = 1\n", "[end]"), "2,000 systems"),
    "systems inline": (lambda: filled(f"{SCENARIO}systems = [", '{ name = "}" },\n', "]"), "2,000 systems"),
    "systems oddly spelt": (lambda: SCENARIO + '[[" Systems"]]\nname = "S"\n' * 50_000, "2,000 systems"),
    "empires": (lambda: filled(SCENARIO, "[[empires]]\n"), "12 empires"),
    "resources": (lambda: numbered('[resources.r{}]\nname = "R"\n', 500_000), "at most 64"),
    "resources dotted": (lambda: numbered('resources.r{}.name = "R"\n', 500_000), "at most 64"),
    "resources in stock": (lambda: "[stock]\n" + numbered("r{} = 1\n", 1_500_000), "at most 64"),
    "amount": (lambda: "stock.ore = 1000000001", "1,000,000,000"),
    "digits": (lambda: filled("stock.ore = ", "9"), "line 1: this number is too long"),
    "decimals": (lambda: filled("stock.ore = 0.", "9"), "line 1: this number is too long"),
    "exponent": (lambda: "stock.ore = 1e" + "9" * 30, "line 1: this number is too long"),
    "lesser exponent": (lambda: "stock.ore = 1e" + "9" * 17, "1,000,000,000"),
    "brackets": (lambda: filled("a = ", "["), NESTED),
    "braces": (lambda: filled("a = ", "{a="), NESTED),
    "dotted key": (lambda: filled("", "a.", "a = 1"), NESTED),
    "dotted keys": (lambda: numbered("k{}" + ".a" * 900 + " = 1\n", 4_000), NESTED),
    "dotted headers": (lambda: numbered("[k{}" + ".'a'" * 900 + "]\n", 1_400), NESTED),
    "name": (lambda: filled("[[regions]]\nname = '", "x", "'\n[stock]", MIB), "1 to 60 characters"),
    "accents": (lambda: "races.human.name = 'a" + "\u0301\u0316" * 250_000 + "'", "1 to 60 characters"),
    "key": (lambda: f"resources.{'x' * 1_000_000}.name = 'X'", "up to 60 letters"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (5, 5))


@pytest.mark.slow
@pytest.mark.parametrize("shape", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused_by_name_under_the_cap(tmp_path, shape):
    text, message = PAST_A_LIMIT[shape]
    (path := tmp_path / "big.toml").write_bytes(text().encode())
    done = subprocess.run(
        [sys.executable, "-m", "tui", "check", path],
        capture_output=True,
        text=True,
        preexec_fn=cap,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # which reserves memory for every core
    )
    path.unlink()
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert "big.toml: " in line and message in line and len(line) < 400


def test_input_at_each_limit_is_read(tmp_path):
    assert len(parse(b"[[systems]]\n" * 2000 + b"[[empires]]\n" * 12)["systems"]) == 2000
    assert len(parse(b"systems = [" + b'{ name = "}{" },' * 2000 + b"]")["systems"]) == 2000
    assert parse(b"a." * 32 + b"a = 1") and parse(b"a = " + b"[" * 32 + b"]" * 32)
    (path := tmp_path / "full.toml").write_text(f"stock.{'x' * 60} = 1e9")
    assert load_what_if(path).stock == {"x" * 60: 10**11}
    path.write_text("[stock]\n" + numbered("r{} = 1\n", 64) + "[[regions]]\nname = 'A'")
    assert len(load_what_if(path).stock) == 64
    path.write_text("")
    path.write_text(numbered('[resources.r{}]\nname = "R"\n', 64 - len(load_rules(path).resources)))
    assert len(load_rules(path).resources) == 64


@pytest.mark.parametrize(
    ("text", "load", "largest", "limit"),
    [
        ("colonies.year = 10", load_rules, MIB, "1 MiB"),
        ("stock.ore = 1", load_what_if, MIB, "1 MiB"),
        ("orders = []", lambda path: give_orders(path, Campaign(fresh())), MIB, "1 MiB"),
        (SCENARIO, load_scenario, 4 * MIB, "4 MiB"),
        ('theme = "light"', lambda path: load_settings(lambda _: None), MIB // 4, "256 KiB"),
    ],
)
def test_each_small_kind_of_file_has_its_own_limit(home, text, load, largest, limit):
    home.mkdir()
    path = settings_path() if "theme" in text else home / "file.toml"
    for read in (load, load_any):
        path.write_text(f"{text}\n".ljust(largest, "#"))
        read(path)
        path.write_text(f"{text}\n".ljust(largest + 1, "#"))
        with pytest.raises(FileProblem, match=f"over the limit of {limit}"):
            read(path)


def test_a_save_too_large_to_open_is_never_written_and_its_turn_stays_in_the_journal(monkeypatch):
    open_campaign = OpenCampaign(path := folder.create(fresh()))
    monkeypatch.setattr("saves.limits.LARGEST_SAVE", path.stat().st_size)
    with pytest.raises(FileProblem, match="over the limit"):
        open_campaign.open_turn(end_turn(fresh())).result()
    open_campaign.close()
    assert (folder.load(path).turn, read_campaign(path).game.turn) == (1, 2)


def test_a_trailing_ctrl_z_is_refused_like_any_stray_character(tmp_path):
    (path := tmp_path / "rules.toml").write_text("colonies.year = 10\n\x1a")
    with pytest.raises(FileProblem, match="line 2"):
        load_rules(path)
