"""Each choice of each secret gives what its rule says."""

from functools import cache

import pytest

from engine.base.errors import BadData, Refused
from engine.base.records import replace
from engine.fleets.moving import voyage
from engine.galaxy.chart import whole_chart
from engine.orders.secrets import AnswerSecret
from engine.rules.effects import Effects
from engine.rules.loading import default_rules
from engine.state.secrets import SecretNews, SecretStep, Stage
from engine.view.own import view_of
from tests.builders.saved_games import reloaded
from tests.builders.secrets import FAR, HERE, claimed, known, uncovered
from tests.builders.states import (
    empire,
    fresh,
    give,
    news,
    owned,
    rule_file,
    settled,
    view,
    with_empire,
    with_plenty,
    with_stock,
)
from tests.builders.wars import with_rival

CHOICES = [(key, choice) for key, kind in default_rules().secrets.items() for choice in kind.choices]


@cache
def start():
    return with_plenty(fresh(rules=default_rules()))


@pytest.mark.parametrize(("key", "choice"), CHOICES)
def test_a_choice_gives_its_reward_and_nothing_else(key, choice):
    before = claimed(key, start())
    kind, after = before.rules.secrets[key], give(before, AnswerSecret(HERE, choice))
    reward, old, new = kind.choices[choice], empire(before), empire(after)
    for good in before.rules.resources:
        change = reward.goods.get(good, 0) - reward.cost.get(good, 0)
        assert new.stock.get(good, 0) == old.stock.get(good, 0) + change
    for design in before.rules.designs:
        assert owned(after, design) == owned(before, design) + reward.ships.get(design, 0)
    assert tuple(before.rules.studies[s].field for s in new.studies[len(old.studies) :]) == reward.discoveries
    ends = before.turn + reward.turns if reward.turns else None
    assert [(s.effects, s.last_turn) for s in new.granted] == [(reward.effects, ends)] * (
        reward.effects != Effects()
    )
    assert new.census - old.census == min(reward.census, 2)  # an unimportant system has room for 2
    near = {s for s, jumps in whole_chart(before.galaxy).jumps_from(HERE).items() if jumps <= reward.maps}
    assert new.explored == old.explored | near | ({FAR} if reward.lane else set())
    opened = after.galaxy.lanes[len(before.galaxy.lanes) :]
    assert [lane.kind for lane in opened] == [reward.lane] * bool(reward.lane)
    assert replace(new, news=(), secrets=()) != replace(old, news=(), secrets=())
    with pytest.raises(Refused, match="No find awaits"):
        give(after, AnswerSecret(HERE, choice))


def test_a_wormhole_is_one_jump_for_anyone_who_knows_both_ends_and_it_saves():
    game = give(claimed("wormhole", with_rival(systems=(3,))), AnswerSecret(HERE, "open"))
    assert voyage(view(game), empire(game).fleet(1), FAR).legs == ((FAR,),)
    assert FAR in view_of(game, 1).chart.neighbours[HERE]
    assert reloaded(game).galaxy == game.galaxy
    assert reloaded(game).secrets == game.secrets


def test_a_lost_colony_joins_a_colony_that_is_there_as_far_as_it_has_room():
    game = settled(claimed("lost_colony"), HERE)
    assert empire(give(game, AnswerSecret(HERE, "welcome"))).colony(HERE).census == 2
    with pytest.raises(Refused, match="no room"):
        give(settled(claimed("lost_colony"), HERE, census=2), AnswerSecret(HERE, "welcome"))


def test_a_choice_that_is_unknown_or_too_dear_is_refused():
    game = with_stock(claimed("derelict"), credits=24)
    with pytest.raises(Refused, match="takes 25 credits, and you have 24"):
        give(game, AnswerSecret(HERE, "study"))
    with pytest.raises(Refused, match="refit, strip, study"):
        give(game, AnswerSecret(HERE, "sell"))


def test_silence_takes_the_first_choice_after_three_turns():
    game = claimed("derelict")
    assert known(uncovered(replace(game, turn=game.turn + 2))).stage is Stage.CLAIMED
    late = uncovered(replace(game, turn=game.turn + 3))
    assert owned(late, "cyclops") == 2
    assert news(late, SecretNews)[-1] == SecretNews(SecretStep.DEFAULTED, "derelict", HERE, "refit")


@pytest.mark.parametrize(
    ("toml", "problem"),
    [
        ("secrets.derelict.choices.refit.goods.food = 1", "cannot move goods"),
        ('secrets.lost_fleet.leads_to = "lifeboat"', "circle"),
        ('secrets.probe.choices.read.lane = "major"', "only a wormhole"),
    ],
)
def test_rules_that_could_not_be_played_are_refused(toml, problem):
    with pytest.raises(BadData, match=problem):
        rule_file(toml)


def test_a_find_does_not_bring_a_fallen_empire_back():
    game = with_empire(claimed("lost_colony"), colonies=(), fleets=(), out_on=2)
    late = uncovered(replace(game, turn=game.turn + 3))
    assert (empire(late).colonies, late.secrets[0].stage) == ((), Stage.OPEN)
