import json
import shutil
from pathlib import Path

import pytest

from engine.base.records import Frozen, replace
from engine.state.chronicle import Entry, Kind, TurnNews
from engine.state.news import Founded
from saves import folder
from tests.builders.chronicles import decided, remembering
from tests.builders.commands import farlanes
from tests.builders.hidden_facts import veiled
from tests.builders.met_rivals import changed, strangers
from tests.builders.states import empire, with_empire

HOME = empire(strangers()).home
UNEXPLORED = strangers().empires[1].home


def run(game, *arguments):
    folder.save(game, path := folder.path_for("Story"))
    return farlanes(arguments[0], path, *arguments[1:])


def test_before_the_verdict_nothing_hidden_changes_the_text():
    other = changed(veiled(strangers(), 0), 1, name="Secret", colonies=())
    text = run(strangers(), "chronicle").output
    assert text == run(other, "chronicle").output
    assert "as far as we know it" in text and "@" in text


def test_after_the_verdict_it_has_every_empire_and_its_score_in_72_columns():
    text = run(decided(), "chronicle").output
    assert "This chronicle begins on turn 114." in text and "The campaign was ours." in text
    for one in decided().verdict.standings:
        assert any(one.name in line and f"score {one.score}" in line for line in text.splitlines())
    assert text.isascii() and max(map(len, text.splitlines())) <= 72


def test_names_stay_plain_text():
    game = with_empire(strangers(), name="[bold]{other}", names=Frozen({HOME: "{name}[/]"}))
    text = run(remembering(game, Entry(1, Kind.FAMINE, HOME)), "chronicle").output
    assert "We, [bold]{other}, set out from {name}[/]." in text and "The famine at {name}[/]" in text


def test_scripts_get_the_entries_and_their_words():
    game = remembering(replace(strangers(), turn=3), Entry(2, Kind.TECH_LEVEL, count=2))
    game = replace(game, earlier_news=(TurnNews(1, (Founded(HOME),)),))
    (entry,) = json.loads(run(game, "report", "--json").output)["chronicle"]["entries"]
    assert (entry["turn"], entry["kind"], entry["count"]) == (2, "tech_level", 2)
    words = json.loads(run(game, "chronicle", "--json").output)
    assert words["years"][0]["passages"] == [
        {"turn": 2, "text": "Our research reached Tech Level 2.", "quote": None}
    ]
    assert words["earlier_news"][0]["news"][0].startswith("A colony was founded")


def test_a_campaign_from_the_first_release_says_where_its_chronicle_begins(tmp_path):
    path = shutil.copy(Path(__file__).parents[2] / "saves/formats/1/war.toml", tmp_path)
    turn = json.loads(farlanes("report", path, "--json").output)["turn"]
    text = farlanes("chronicle", path).output
    assert f"This chronicle begins on turn {turn}." in text and "Year " not in text


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (remembering(strangers(), Entry(1, Kind.WAR)), "'seats' is missing"),
        (remembering(strangers(), Entry(1, Kind.WAR, seats=(-9,))), "no empire has this seat"),
        (remembering(strangers(), Entry(1, Kind.FAMINE)), "'system' is missing"),
        (remembering(strangers(), Entry(1, Kind.FAMINE, UNEXPLORED)), "has explored"),
        (replace(strangers(), earlier_news=(TurnNews(0, (Founded(UNEXPLORED),)),)), "not listed"),
    ],
)
def test_an_edited_chronicle_that_cannot_be_worded_is_refused(game, fault):
    result = run(game, "chronicle")
    assert result.exit_code == 1 and fault in result.output
