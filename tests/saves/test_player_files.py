"""Each kind of typed file, as editors save it and as people get it wrong."""

import os
import re
from functools import cache

import pytest
import tomli_w

from engine.campaign import Campaign
from saves import folder, player_files
from saves.codec import encode
from saves.files import FileProblem, parse
from tests.builders.commands import farlanes
from tests.builders.states import generated


@cache
def small_game():
    return generated(1, 20, rivals=0)


def ordered(path):
    player_files.give_orders(path, campaign := Campaign(small_game()))
    return campaign.game


def sample(kind):
    """Each holds the key `food`, a number 12 and the name Zoë."""
    if kind == "save":
        text = encode(small_game()).decode().replace('"Test"', '"Zoë"')
        return re.sub(r"(?m)^food = .*", "food = 12", text, count=1)
    return {
        "rules": '[races.human]\nname = "Zoë"\n\n[races.human.diet]\nfood = 12\nenergy = 1\n',
        "scenario": 'name = "Zoë"\nabout = ""\n\n[[empires]]\nrace = "human"\n\n[empires.stock]\nfood = 12\n',
        "what-if": '[stock]\nfood = 20\n\n[[regions]]\nname = "Zoë"\n\n[regions.needs]\nfood = 12\n',
        "orders": '[[orders]]\norder = "rename"\nsystem = "HOME"\nname = "Zoë"\n\n'
        '[[orders]]\norder = "set_standing_order"\ngood = "food"\n\n[orders.band]\nbuy_below = 12\n',
    }[kind].replace("HOME", small_game().galaxy.systems[small_game().empires[0].home].name)


# How each kind is read, and where the name and the number end up.
KINDS = {
    "save": (folder.load, lambda game: (game.name, game.empires[0].stock["food"])),
    "rules": (
        player_files.load_rules,
        lambda rules: ((race := rules.races["human"]).name, race.diet["food"]),
    ),
    "scenario": (player_files.load_scenario, lambda s: (s.script.name, s.script.empires[0].stock["food"])),
    "what-if": (player_files.load_what_if, lambda w: (w.regions[0].name, *w.regions[0].needs.values())),
    "orders": (ordered, lambda g: (*g.empires[0].names.values(), g.empires[0].standing["food"].buy_below)),
}


def twelve(new):
    return lambda text: re.sub(r"(?m)^(food|buy_below) = 12$", new, text, count=1)


def backwards(value):
    if isinstance(value, dict):
        return {key: backwards(value[key]) for key in reversed(value)}
    return [backwards(item) for item in value] if isinstance(value, list) else value


VARIATIONS = {
    "clean": str,
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "big-endian UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "no last line end": str.rstrip,
    "indented and padded": lambda text: text.replace("\n", " \n\t"),
    "comments": lambda text: "# “mine”, v1.2.3\n" + text.replace("\n", " # a, [b] = 'c\n"),
    "12.0": twelve(r"\1 = 12.0"),
    "1.2e1": twelve(r"\1 = +1.2e1"),
    "capital keys": lambda text: re.sub(r"(?m)^(\w+ =|\[.*\]$)", lambda key: key[0].upper(), text),
    "spaced keys": lambda text: re.sub(r"(?m)^(\w+) =", lambda key: f'" {key[1].replace("_", " ")}" =', text),
    "loose names": lambda text: re.sub(r'"(human|food|rename)"', lambda name: f"' {name[1].title()} '", text),
    "accents apart": lambda text: text.replace("ë", "e\u0308"),
    "reordered": lambda text: tomli_w.dumps(backwards(parse(text.encode()))),
}

MISTAKES = {
    "Latin-1": (lambda text: text.encode("latin-1"), r"line \d+ is not UTF-8 text; save the file as UTF-8"),
    "NULs": (lambda text: text + "\0" * 99, r"line \d+.*NUL bytes"),
    "CR": (lambda text: text.replace("\n", "\r"), r"line 1.*line ends"),
    "smart quotes": (lambda text: text.replace('"Zoë"', "“Zoë”"), r"line \d+.*straight quotes"),
    "no quotes": (lambda text: text.replace('"Zoë"', "Zoë"), r"line \d+.*put text in quotes"),
    "open quotes": (lambda text: text.replace('"Zoë"', '"Zoë'), r"line \d+.*close the quotes"),
    "backslash": (lambda text: text.replace("Zoë", r"Zoë\s"), r"line \d+.*backslash twice"),
    "long name": (lambda text: text.replace("Zoë", "z" * 61), r"name: expected 1 to 60 characters, found 61"),
    "escape code": (lambda text: text.replace("Zoë", r"\u001b[2J"), r"name: .*without control characters"),
    "decimal comma": (twelve(r"\1 = 12,5"), r"line \d+, '\w+ = 12,5'.*with a point"),
    "thousands": (twelve(r"\1 = 1.200.000"), r"line \d+.*no separators"),
    "bare point": (twelve(r"\1 = .5"), r"line \d+.*like 0\.5"),
    "percent": (twelve(r"\1 = 12%"), r"line \d+.*plain number"),
    "dash": (twelve(r"\1 = −12"), r"line \d+.*plain minus"),
    "hard space": (twelve("\\1 =\xa012"), r"line \d+.*invisible character"),
    "colon": (twelve(r"\1: 12"), r"line \d+.*key = value"),
    "True": (twelve(r"\1 = True"), r"line \d+.*lower case"),
    "no value": (twelve(r"\1 ="), r"line \d+.*put a value"),
    "spaced key": (twelve(r"my \1 = 12"), r"line \d+.*key with spaces"),
    "twice": (twelve(r"\1 = 12\n\1 = 13"), r"line \d+.*given twice"),
    "two spellings": (twelve(r'\1 = 12\n" \1" = 13'), r"given twice, in different spellings"),
    "misspelt": (twelve(r"\1s = 12"), r"did you mean '(food|buy_below)'"),
    "quoted number": (twelve(r'\1 = "12"'), r"(food|buy_below): expected a number.*without quotes"),
    **{
        value: (twelve(rf"\1 = {value}"), r"(food|buy_below): expected a number .* 0 to 1,000,000,000")
        for value in ("-1", "nan", "inf", "1e999", "1e-999", "1000000001", "0.125", "true", "2024-01-02")
    },
}


def written(tmp_path, content):
    (path := tmp_path / "typed.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


@pytest.mark.slow
@pytest.mark.parametrize("variation", VARIATIONS)
@pytest.mark.parametrize("kind", KINDS)
def test_an_ordinary_variation_reads_as_the_clean_file_does(tmp_path, kind, variation):
    read, telling = KINDS[kind]
    found = read(written(tmp_path, VARIATIONS[variation](sample(kind))))
    assert telling(found) == ("Zoë", 1200)
    if kind != "what-if":  # which shows its resources as they were typed
        assert found == read(written(tmp_path, sample(kind)))


@pytest.mark.slow
@pytest.mark.parametrize("mistake", MISTAKES)
@pytest.mark.parametrize("kind", KINDS)
def test_a_mistake_gets_one_line_with_the_file_the_place_and_the_cure(tmp_path, kind, mistake):
    spoil, message = MISTAKES[mistake]
    before = (path := written(tmp_path, spoil(sample(kind)))).read_bytes()
    with pytest.raises(FileProblem, match=rf"typed\.toml: .*{message}") as problem:
        KINDS[kind][0](path)
    assert str(problem.value).isprintable() and path.read_bytes() == before


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (os.mkdir, "Is a directory"),
        (os.mkfifo, "nothing is writing to this pipe"),
        (lambda path: path.symlink_to("/dev/zero"), "the file is over the limit of"),
        (lambda path: path.symlink_to(path), "Too many levels of symbolic links"),
    ],
)
@pytest.mark.parametrize("kind", KINDS)
def test_what_is_no_file_is_refused(tmp_path, kind, make, message):
    make(tmp_path / "odd")
    with pytest.raises(FileProblem, match=f"odd: {message}"):
        KINDS[kind][0](tmp_path / "odd")


def test_a_file_can_come_through_a_pipe():
    out, into = os.pipe()
    os.write(into, b"colonies.year = 7")
    os.close(into)
    try:
        assert farlanes("check", f"/dev/fd/{out}").exit_code == 0
    finally:
        os.close(out)


def test_a_key_in_a_message_cannot_steer_the_terminal(tmp_path):
    with pytest.raises(FileProblem, match=r"races\.\\x1b: 'A' is given twice"):
        player_files.load_rules(written(tmp_path, 'races."\\u001b" = { a = 1, A = 2 }'))


def test_a_newer_format_is_refused_however_its_number_is_typed(tmp_path):
    with pytest.raises(FileProblem, match="format 99"):
        folder.load(written(tmp_path, re.sub(r"format = \d+", "format = 99.0", sample("save"), count=1)))
