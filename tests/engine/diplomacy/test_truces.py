"""The causes of a war, and the truce that follows it."""

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.deals.striking import strike
from engine.diplomacy.memory import incident_of, remember
from engine.diplomacy.treaties import declare_war, join_war, sign
from engine.diplomacy.truces import truce_turns, void_truces
from engine.orders.diplomacy import DeclareWar
from engine.orders.war import Attack
from engine.rules.memory import Deed
from engine.state.deals import Item, ItemKind, Terms
from engine.state.peace import Grievance, Motive, PeaceMade, TruceBroken, TruceEnded, WarCause, WarHeardOf
from engine.state.relations import Cause, Treaty, WarBegun
from engine.state.wars_and_treaties import provoke
from tests.builders.beacons import with_beacon
from tests.builders.peace import between, in_truce, with_third, with_war
from tests.builders.states import give, news, passed, view
from tests.builders.wars import fleet, long_war, with_fleets, with_rival
from tui.news import tell


def holds(game, seat, deed):
    return bool(incident_of(between(game, 0, seat), seat, deed, game.turn))


def test_a_war_is_declared_for_a_real_grievance_and_the_weightiest_is_the_default():
    game = remember(with_third(with_rival(war=False)), 0, 1, Deed.COLONY_TAKEN, system=1)
    game = remember(game, 0, 1, Deed.FLEET_AT_BORDER, system=1)
    for stated, given in ((None, Grievance.LOST_COLONY), (Grievance.FLEET, Grievance.FLEET)):
        after = give(game, DeclareWar(1, stated))
        assert between(after).war_cause == news(after, WarBegun)[0].cause == WarCause(given, 1)
        assert WarHeardOf(0, 1, WarCause(given, 1), declared=True) in after.empires[2].news
        assert not holds(after, 2, Deed.UNJUST_WAR)
    with pytest.raises(Refused, match=r"no such grievance.*lost_colony, fleet"):
        give(game, DeclareWar(1, Grievance.BETRAYAL))


def test_everyone_holds_a_war_without_cause_against_the_attacker():
    game = give(with_third(with_rival(war=False)), DeclareWar(1, Grievance.NONE))
    assert holds(game, 1, Deed.UNJUST_WAR) and holds(game, 2, Deed.UNJUST_WAR)


PEACE, CASH, MAPS = (
    Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE),
    Item(ItemKind.CREDITS, 100),
    Item(ItemKind.MAPS),
)


@pytest.mark.parametrize(
    ("turns", "aggressor", "gives", "takes", "expected"),
    [
        (0, 0, (CASH,), (), 1),
        (0, None, (CASH,), (), 1),
        (3, 1, (), (), 4),
        (30, 0, (CASH,), (), 10),
        (0, 1, (CASH,), (), 10),
        (0, 0, (), (CASH,), 10),
        (0, 0, (MAPS,), (CASH,), 1),
    ],
)
def test_a_truce_is_no_longer_than_its_war_unless_the_attacker_was_bought_off(
    turns, aggressor, gives, takes, expected
):
    game = strike(long_war(with_rival(), turns, aggressor), 0, 1, Terms((PEACE, *gives), takes))
    assert truce_turns(between(game), game.turn) == news(game, PeaceMade)[0].truce == expected


def test_a_peace_that_the_council_orders_brings_a_whole_truce():
    game = sign(long_war(with_rival(), 0), 0, 1, Treaty.ARMISTICE, motive=Motive.COUNCIL)
    assert truce_turns(between(game), game.turn) == 10


def test_the_tension_stops_at_99_for_the_ten_turns_of_a_truce():
    game = provoke(in_truce(), 0, 1, Cause.BORDERS, 100)
    assert between(game).tension == 99
    last = passed(replace(game, turn=game.turn + 8))
    assert between(provoke(last, 0, 1, Cause.BORDERS, 100)).tension == 99 and not between(last).war
    over = passed(last)
    assert news(over, TruceEnded) and between(provoke(over, 0, 1, Cause.BORDERS, 100)).tension == 100
    assert not news(give(over, DeclareWar(1)), TruceBroken)


def by_declaring(game):
    return give(game, DeclareWar(1))


def by_an_attack_that_is_wiped_out(game):
    game = game.with_empire(replace(game.empires[1], fleets=(fleet(1, 1, "60 crete"),)))
    return passed(give(with_fleets(game, fleet(1, 1, "1 crete")), Attack(1, 1)))


def by_an_allys_war(game):
    return join_war(declare_war(game, 2, 1, 2), 0, 2, 1)


@pytest.mark.parametrize("route", [by_declaring, by_an_attack_that_is_wiped_out, by_an_allys_war])
def test_to_break_a_truce_is_a_betrayal_known_to_all(route):
    game = route(in_truce(with_third(with_rival())))
    assert between(game).war and not between(game).truce_until
    assert news(game, TruceBroken) == [TruceBroken(0, 1)]
    assert holds(game, 1, Deed.BROKEN_TREATY) and holds(game, 2, Deed.BETRAYAL)


def test_an_alliance_drags_nobody_into_breaking_a_truce():
    game = sign(in_truce(with_third(with_rival())), 0, 2, Treaty.ALLIANCE)
    game = passed(declare_war(game, 1, 2, 1))
    assert between(game).truce_until and not between(game).war


def test_a_truce_is_void_once_a_side_is_about_to_win_and_a_later_one_when_its_count_begins():
    before = with_beacon(in_truce(), stages=1)
    assert between(void_truces(before, in_truce())).truce_until
    spire = with_beacon(before, stages=2)
    void = void_truces(spire, before)
    assert not between(void).truce_until
    assert tell(news(void, TruceEnded)[0], view(void)).text.endswith("is void, since you are about to win.")
    assert between(passed(spire)).truce_until
    assert not between(void_truces(with_beacon(spire, stages=3), spire)).truce_until


def test_a_tributarys_truce_outlasts_its_overlords_beacon_but_not_its_own():
    before = with_war(in_truce(), overlord=0)
    assert between(void_truces(with_beacon(before, stages=2), before)).truce_until
    assert not between(void_truces(with_beacon(before, seat=1, stages=2), before)).truce_until
