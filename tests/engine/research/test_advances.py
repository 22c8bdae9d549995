from decimal import Decimal
from statistics import mean

import pytest
import tomli

from engine.base.dice import Dice
from engine.forecast.finishing_turns import Finish, finishing_turns
from engine.orders.designs import ShapeDesign
from engine.orders.projects import PauseProject
from engine.projects.queue_listings import listings
from engine.research.suggested_designs import planned
from engine.rules.loading import changed_rules
from engine.state.news import Designed
from engine.state.projects import Queue
from engine.turn.research_rolls import chance, chances
from saves.codec import decode, encode
from tests.builders.states import (
    ahead,
    empire,
    fresh,
    give,
    goods,
    news,
    passed,
    queued,
    researching,
    view,
    with_colony,
    with_empire,
)


def odds(game):
    return [figure.value for figure in chances(ahead(game)).values()]


@pytest.mark.parametrize(("paid", "percent"), [(0, 0), (50, 0), (60, 20), (100, 100), (120, 100)])
def test_the_chance_is_paid_over_cost_less_100_percent(paid, percent):
    assert chance(paid, 50).value == percent


@pytest.mark.parametrize(
    ("options", "kind", "cost"),
    [([], "advance", 24), ([], "variant", 12), (["slow_research"], "advance", 48)],
)
def test_research_is_taken_up_to_twice_a_cost_that_follows_output(options, kind, cost):
    game = researching(kind=kind, game=fresh(rules=changed_rules({}, options)))
    assert listings(view(game), Queue())[0].cost == goods(research=2 * cost)
    assert listings(view(with_colony(game, productivity=3)), Queue())[0].cost == goods(research=cost)


def test_the_roll_is_made_at_the_chance_that_was_shown():
    game = researching(24)
    assert odds(game) == [25]
    assert [empire(passed(game, research=face)).advances for face in (25, 26)] == [1, 0]
    assert empire(passed(give(researching(40), PauseProject(3)), research=1)).advances == 0


def test_an_advance_is_certain_by_its_finishing_turn_and_then_starts_again():
    game = researching()
    assert finishing_turns(ahead(game)) == {3: Finish(8)}
    game = passed(game, 7)
    assert not game.designs and odds(game) == [100]
    game = passed(game, research=1)
    assert len(game.designs) == empire(game).advances == len(news(game, Designed)) == 1
    assert [(p.plan.kind, p.paid) for p in empire(game).queue] == [("advance", {})]


def test_a_variant_is_of_the_present_level_and_does_not_count():
    game = passed(researching(24, "variant", with_empire(fresh(), advances=6)))
    assert [design.level for design in game.designs.values()] == [1]
    assert (empire(game).advances, empire(game).queue) == (6, ())


def test_the_sixth_design_opens_the_next_level():
    game = passed(researching(48, game=with_empire(fresh(), advances=5)))
    assert news(game, Designed)[0].opens_level and planned(view(game), "advance").level == 2


def test_a_funded_empire_averages_an_advance_about_every_six_turns():
    game, shown = researching(), []
    for _ in range(8):
        shown, game = shown + odds(game), passed(game)
    assert shown == [0, 0, 0, 0, 25, 50, 75, 100]

    def turns(seed):
        rolls = (Dice(seed, turn).rolls("research", 0, "advance").chance(c) for turn, c in enumerate(shown))
        return list(rolls).index(True) + 1

    assert mean(map(turns, range(500))) == pytest.approx(6.2, abs=0.2)


def test_designs_blueprints_and_their_projects_survive_a_save():
    game = passed(researching(48))
    game = give(game, ShapeDesign("variant", planned(view(game), "variant")))
    game = queued(game, Queue(0), "unit", next(iter(game.designs)))
    assert decode(tomli.loads(encode(game).decode(), parse_float=Decimal)) == game
