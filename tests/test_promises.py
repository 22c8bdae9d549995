"""No release drops a name, a command, a flag, an order, an action or a JSON key, or adds one by accident."""

import re

import pytest

from tests.builders.manual import ROOT
from tests.chores.promises import commands, offered, pinned


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def flags_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


@pytest.mark.slow
def test_what_is_offered_is_what_was_promised(tmp_path):
    now = offered(tmp_path)
    # A parameter that has gained a default still takes every call that it did.
    kept = now | {re.sub(r"=.*\)", ")", line) for line in now if line.startswith("python")}
    assert not sorted(pinned() - kept), "scripts rely on these, so they must stay"
    assert not sorted(now - pinned()), "if these are worth keeping for ever: ./run promises"


def test_the_manual_has_each_command_with_its_flags_and_no_others():
    text = page("commands.md")
    galaxy = flags_in(" ".join(re.findall(r"^\| `--\S+", text.partition("## Galaxy flags")[2], re.MULTILINE)))
    written = {}
    for name, rest in re.findall(r"^\| `(farlanes(?: [a-z]+)*)([^`]*)`", text, re.MULTILINE):
        written.setdefault(name, set()).update(
            flags_in(rest) - {"--help"}, galaxy if "GALAXY" in rest else ()
        )
    real = {name: flags_in(str([one.opts for one in command.params])) for name, command in commands()}
    del real["farlanes generate"]
    assert written == real


IN_ENGINE = (
    "mule_paybacks",
    "best_moves",
    "free_plots",
    "forecast",
    "stakes",
    "books",
    "shortages",
    "offers",
)
# The page that describes a promise, by how the promise begins. The first that fits counts.
PAGES = {
    "json report: stakes.attention.text": "commands.md",
    "json report: stakes.news.text": "commands.md",
    "json report: stakes.": "engine.md",
    "json report: chronicle.": "chronicle.md",
    "json view: chronicle.": "chronicle.md",
    "json stakes": "engine.md",
    "json report: race.alliances.": "victory.md",
    "json view: race.alliances.": "victory.md",
    "json report: council": "council.md",
    "json view: council": "council.md",
    "json report: race.beacons.": "beacon.md",
    "json report: dilemma.": "dilemmas.md",
    "json report: end_offer": "victory.md",
    "json report: secrets.": "secrets.md",
    "json report: web": "politics.md",
    "json report: questions": "politics.md",
    "json report: leaders.": "leaders.md",
    "python": "engine.md",
    **{f"json {name}": "engine.md" for name in IN_ENGINE},
    "json": "commands.md",
}


def test_the_manual_names_every_promised_key_and_name():
    spans = {name: " ".join(re.findall(r"`[^`\n]+`", page(name))) for name in set(PAGES.values())}
    promises = [line for line in pinned() if line.startswith(("json", "python"))]
    assert len(promises) >= 200
    for promise in promises:
        name = next(name for start, name in PAGES.items() if promise.startswith(start))
        last = re.findall(r"\w+", re.split(r"=|\)| extends", promise)[0])[-1]
        assert last == "self" or re.search(rf"\b{last}\b", spans[name]), promise
