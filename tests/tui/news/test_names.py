"""News holds seats and system numbers, and the view gives their names."""

import pytest

from engine.base.errors import BadData
from engine.base.records import Frozen, replace
from engine.newgame.game_checks import check_game
from engine.state.fleet import NATIVES
from engine.state.fleet_news import StoodDown
from engine.state.news import OTHER, PLACE, Finished, ForeignAssay, Who, event_kinds
from engine.state.projects import Plan, Project, ProjectKind
from engine.state.relations import Courted, Relation
from engine.state.victory import Ascendant
from engine.state.war import Capitulated, Conquered
from engine.victory.verdict import retire_fallen
from engine.view.names import name_of
from tests.builders.states import empire, fresh, generated, passed, rules_with, view, with_empire, with_plenty
from tui.news import stories

GAME = replace(generated(systems=24, rivals=2), relations=(Relation(0, 1, 50),))
HOME, MET, UNMET = empire(GAME).home, GAME.empires[1].name, GAME.empires[2].name


def told(event, **changes):
    return stories(view(with_empire(GAME, news=(event,), **changes)))[0].text


def test_only_an_empire_that_was_met_has_a_name():
    assert [name_of(view(GAME), seat) for seat in (1, 2)] == [MET, "Strangers"]


def test_a_capitulation_names_a_victor_that_was_not_met_and_a_warning_does_not():
    assert told(Capitulated(1, 2)) == f"{MET} has capitulated to {UNMET}."
    assert told(Ascendant((1, 2), 6, 10)).startswith(f"{MET} and a stranger are allied")


def test_a_fallen_empire_keeps_its_name_after_the_news_has_passed():
    game = retire_fallen(GAME.with_empire(replace(GAME.empires[1], colonies=(), fleets=())))
    assert name_of(view(with_empire(game, news=())), 1) == MET


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (Conquered(HOME, NATIVES), "taken from Natives of {other}."),
        (ForeignAssay(1, 0, 0, HOME), "assayed {other} I,"),
        (Finished("Arch", None, HOME), "Arch at {other}."),
        (Courted(HOME, f"Free {PLACE}", False), "Free {other} declines"),
        (StoodDown(HOME, 1, f"{PLACE} belongs to {OTHER}.", HOME, 1), f"{{other}} belongs to {MET}."),
    ],
)
def test_a_story_follows_a_renamed_system_and_keeps_its_name_as_text(event, words):
    assert words in told(event, names=Frozen({HOME: "{other}"}))


def test_every_event_that_holds_an_empire_makes_its_name_known():
    holders = [kind for kind in event_kinds() if {Who, Who | None} & set(kind.__annotations__.values())]
    assert Capitulated in holders
    assert [kind for kind in holders if "named" not in vars(kind)] == []


@pytest.mark.parametrize("who", [3, -3])
def test_a_saved_event_must_name_an_empire_that_exists(who):
    with pytest.raises(BadData, match="no empire has this seat"):
        check_game(with_empire(GAME, news=(Capitulated(1, who),)))


def test_a_finished_great_work_gives_its_system_by_number():
    game = with_plenty(fresh(rules=rules_with('[great_works.arch]\nname = "Arch"\ncost = { credits = 1 }')))
    home = empire(game).home
    game = with_empire(game, queue=(Project(90, Plan(ProjectKind.GREAT_WORK, "arch", home)),), next_id=91)
    assert Finished("Arch", None, home) in empire(passed(game)).news
