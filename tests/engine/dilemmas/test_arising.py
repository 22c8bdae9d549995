from itertools import pairwise

from engine.base.dice import Dice
from engine.base.records import replace
from engine.dilemmas.arising import how_far_behind, odds_of, raise_dilemmas, usual_gap
from engine.dilemmas.settling import settle_by_default
from engine.orders.dilemmas import AnswerDilemma
from engine.rules.loading import whole_rules
from engine.rules.upgrading import released_defaults
from engine.state.dilemmas import DilemmaArose
from engine.state.wars_and_treaties import with_relation
from tests.builders.dilemmas import (
    OUTPOST,
    armed,
    census,
    mining,
    neighbour,
    outpost,
    quiet,
    triggering,
    waiting,
)
from tests.builders.states import blockaded, empire, give, news, with_empire, with_plenty


def opened(game, turn):
    return raise_dilemmas(replace(game, turn=turn), Dice(game.seed, turn))


def dilemmas_until(game, last):
    found = {}
    for turn in range(game.turn, last):
        game = opened(game, turn)
        if case := empire(game).fortune.waiting:
            found[turn] = case.dilemma
        game = settle_by_default(game)
    return found


def lively():
    return armed(neighbour()(outpost(3)(mining(census(4)(quiet())))))


def test_they_come_from_turn_9_ever_further_apart_and_never_twice():
    found = dilemmas_until(lively(), 120)
    # Each gap is 4 to 8 turns, and one more for every 20 turns since the first.
    gaps = [later - turn - (turn - 9) // 20 for turn, later in pairwise(found)]
    assert min(found) == 9
    assert len(found) >= 11
    assert len(set(found.values())) == len(found)
    assert all(4 <= gap <= 8 for gap in gaps)


def test_the_usual_gap_grows_until_it_has_doubled():
    rules = lively().rules.fortune
    assert [usual_gap(rules, turn) for turn in (9, 28, 29, 89, 129, 500)] == [6, 6, 7, 10, 12, 12]
    assert usual_gap(replace(rules, slows_every=0), 500) == 6


def test_the_seed_decides_which_come():
    assert dilemmas_until(lively(), 40) == dilemmas_until(lively(), 40)
    assert dilemmas_until(lively(), 40) != dilemmas_until(replace(lively(), seed=2), 40)


def test_the_rules_of_the_first_release_have_none():
    rules = whole_rules(released_defaults())
    assert not rules.dilemmas
    assert not dilemmas_until(replace(lively(), rules=rules), 30)


def test_a_blockaded_colony_has_none():
    assert not news(opened(blockaded(quiet(), 0), 9), DilemmaArose)


def test_luck_leans_toward_the_last_in_score():
    game = neighbour(people=6)(quiet())
    assert [how_far_behind(game, seat) for seat in (0, 1)] == [100, -100]
    assert how_far_behind(quiet(), 0) == 0
    good, mixed, bad = (game.rules.dilemmas[key] for key in ("loan", "dam", "forger"))
    assert [odds_of(game.rules.fortune, each, 100) for each in (good, mixed, bad)] == [1400, 1000, 600]
    assert [odds_of(game.rules.fortune, each, -100) for each in (good, mixed, bad)] == [600, 1000, 1400]


def test_a_sequel_comes_on_its_turn_at_the_first_dilemmas_output():
    game = give(waiting(quiet(), "loan"), AnswerDilemma("borrow"))
    game = with_empire(census(6)(game), fortune=replace(empire(game).fortune, due=99))
    assert empire(opened(game, 14)).fortune.waiting is None
    case = empire(opened(game, 15)).fortune.waiting
    assert (case.dilemma, case.output) == ("loan_due", 8)


def test_a_sequel_is_dropped_with_its_colony_or_the_peace():
    chartered = give(waiting(triggering("charter"), "charter"), AnswerDilemma("grant"))
    lost = with_empire(
        chartered, colonies=tuple(c for c in empire(chartered).colonies if c.system != OUTPOST)
    )
    helped = give(with_plenty(waiting(triggering("blight_abroad"), "blight_abroad")), AnswerDilemma("give"))
    at_war = with_relation(helped, replace(helped.relations[0], war=True))
    for game in (lost, at_war):
        assert empire(game).fortune.sequels
        fortune = empire(opened(game, 17)).fortune
        assert not fortune.sequels
        assert not fortune.seen & {"charter_day", "debt_of_honour"}
