"""Incidents: how they are noticed, how they fade, and what they change."""

import pytest

from engine.base.records import Frozen, replace
from engine.diplomacy.memory import incidents, opinion, opinion_points, remember
from engine.diplomacy.tension_and_offers import drift_tension
from engine.diplomacy.treaty_chances import chance, main_reason, refusal, why_cannot_propose
from engine.orders.diplomacy import BreakTreaty, Gift
from engine.rules.memory import Deed
from engine.state.fleet import Task
from engine.state.market_day import Posting
from engine.state.news import Founded
from engine.state.relations import Met, Treaty
from engine.state.war import Conquered
from tests.builders.met_rivals import changed, pair, related
from tests.builders.quarrels import next_door, noticed
from tests.builders.saved_games import reloaded
from tests.builders.states import empire, give, view
from tests.builders.wars import fleet, with_fleets, with_rival
from tui.news import tell


def held(game, holder=1, about=0):
    relation = pair(game, holder, about)
    return {i.kind: i.points(game.turn) for i in incidents(relation, holder, game.turn)}


@pytest.mark.parametrize(("personality", "lasts"), [("honourable", 50), ("proud", 85), ("mercantile", 30)])
def test_a_grudge_fades_at_its_holders_pace(personality, lasts):
    game = remember(next_door(personality), 1, 0, Deed.COLONY_TAKEN, system=1)
    left = [opinion_points(pair(game), 1, game.turn + turns) for turns in (0, lasts // 5, lasts - 1, lasts)]
    assert left == [-25, -20, -1, 0]
    assert not pair(noticed(game, lasts)).incidents


def test_gifts_do_not_stack_and_a_small_one_does_not_replace_a_large_one():
    assert held(give(next_door(), Gift(1, 10), Gift(1, 5))) == {Deed.GIFT: 7}
    assert held(give(next_door(), Gift(1, 15))) == {Deed.GIFT: 12}


def test_a_betrayal_is_known_to_all_who_know_the_betrayer_and_to_those_who_meet_it_later():
    game = related(related(None, 0, 1, 10, Treaty.NON_AGGRESSION), 0, 2)
    game = give(game, BreakTreaty(1, Treaty.NON_AGGRESSION))
    assert (held(game), held(game, 2)) == ({Deed.BROKEN_TREATY: -40}, {Deed.BETRAYAL: -15})
    assert pair(game, 0, 3) is None
    game = noticed(changed(related(game, 0, 3), 3, news=(Met(0),)), 8)
    assert held(game, 3) == {Deed.BETRAYAL: -12}
    assert reloaded(game).relations == game.relations


@pytest.mark.parametrize(("system", "points"), [(1, -14), (0, -7), (7, None)])
def test_a_fleet_counts_at_the_border_and_half_at_its_own_colony(system, points):
    game = noticed(with_fleets(next_door(), fleet(1, system, "20 crete")))
    assert held(game).get(Deed.FLEET_AT_BORDER) == points


@pytest.mark.parametrize("is_known", [True, False])
def test_a_settled_system_is_resented_only_by_an_empire_that_knows_it(is_known):
    game = next_door(fleets=[fleet(1, 1, "1 convoy", task=Task.COLONISE, destination=4)])
    game = changed(game, 1, explored=frozenset({0, 1, 4} if is_known else {0, 1}))
    assert (Deed.COVETED_SYSTEM in held(noticed(changed(game, 0, news=(Founded(4),))))) == is_known


@pytest.mark.parametrize(("percent", "theirs", "noted"), [(150, -5, True), (149, -5, False), (150, 0, False)])
def test_a_hoard_of_a_dear_ware_is_a_corner_to_those_who_lack_it(percent, theirs, noted):
    game = next_door()
    board = Frozen(food=Posting(game.rules.wares["food"].price * percent // 100, (40, theirs)))
    game = noticed(replace(game, market=replace(game.market, board=board)))
    assert (Deed.CORNERED_MARKET in held(game)) == noted


@pytest.mark.parametrize(("census", "noted"), [(39, False), (40, True)])
def test_the_largest_empire_is_too_large_from_forty_census(census, noted):
    assert (Deed.TOO_LARGE in held(noticed(next_door(turn=44, census=census)), 0, 1)) == noted


def test_a_conquest_is_a_grudge_to_its_victim_and_help_to_the_victims_enemy():
    game = related(with_rival(next_door(), systems=(7,)), 1, 2, 100, war=True)
    game = changed(changed(game, 0, news=(Conquered(6, 2),)), 2, news=(Conquered(6, 0, ours=True),))
    assert held(noticed(game)) == {Deed.HELP_IN_WAR: 20}
    assert held(noticed(game), 2) == {Deed.COLONY_TAKEN: -25}
    assert not held(noticed(changed(game, 1, explored=frozenset({0, 1}))))


def test_incidents_are_named_parts_of_the_roll_and_the_worst_is_the_reason_for_a_refusal():
    game = next_door()
    plain = chance(view(game), pair(game), Treaty.NON_AGGRESSION).value
    assert main_reason(view(game), pair(game), Treaty.TRADE) == "Tension of 30"
    game = remember(remember(game, 1, 0, Deed.GIFT), 1, 0, Deed.COLONY_TAKEN, system=1)
    name = f"A colony taken ({game.galaxy.systems[1].name})"
    figure = chance(view(game), pair(game), Treaty.NON_AGGRESSION)
    assert figure.value == plain + 12 - 25
    assert {(name, -25), ("A gift", 12)} <= {(part.label, part.value) for part in figure.parts}
    assert opinion(view(game), pair(game), 1).value == -13
    declined = refusal(view(game), pair(game), Treaty.NON_AGGRESSION)
    assert tell(declined, view(game)).text.endswith(f"Main reason: {name}.")
    assert why_cannot_propose(view(game), pair(game), Treaty.TRADE) == f"No chance. {name}."
    game = changed(game, 0, news=(*empire(game).news, declined))
    assert empire(reloaded(game)).news == empire(game).news


@pytest.mark.parametrize(
    ("holder", "deed", "tension", "change"),
    [
        (1, Deed.COLONY_TAKEN, 30, 1),
        (1, Deed.COLONY_TAKEN, 71, 0),
        (1, Deed.HELP_IN_WAR, 30, -1),
        (1, Deed.GIFT, 30, 0),
        (0, Deed.COLONY_TAKEN, 30, 0),
    ],
)
def test_a_rivals_strong_opinion_moves_the_tension_but_never_near_war(holder, deed, tension, change):
    game = related(next_door(turn=44), 0, 1, tension)
    swayed = drift_tension(remember(game, holder, 1 - holder, deed))
    assert pair(swayed).tension - pair(drift_tension(game)).tension == change
