"""Orders and knowledge end with their reason."""

import pytest

from engine.base.records import replace
from engine.diplomacy.natives import join_empire, with_courtship
from engine.diplomacy.treaties import break_treaty, sign
from engine.fleets.sight import update_sightings
from engine.orders.fleets import Colonise, Patrol, ReturnForRepair, Trade
from engine.orders.war import Attack, Bombard, Invade
from engine.state.fleet import Task
from engine.state.fleet_news import StoodDown
from engine.state.relations import Courtship, Relation, Treaty
from engine.state.war import NATIVES, Battle, Conquered, Sighting
from engine.state.wars_and_treaties import at_war, relation_between, with_relation
from engine.turn.phases import end_turn
from engine.war.annexing import annex
from engine.war.native_forces import raise_native_forces
from engine.war.war_state import WarState
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.met_rivals import changed
from tests.builders.states import Calm, empire, give, home, news, passed, settled, view, with_colony
from tests.builders.voyages import CALONARA, DARON, HALORA, HOME, KALAS, NOREORA, NORIS, PERA, first, worn
from tests.builders.wars import fleet, with_fleets, with_rival
from tui.news import stories

INVADERS = "14 minotaur, 14 marines"


def three_empires(*fleets):
    """Seat 1, at war with the player, holds DARON. Seat 2 is at peace."""
    game = with_rival(with_rival(systems=(CALONARA, DARON)), systems=(HALORA,), war=False)
    return update_sightings(with_fleets(game, *fleets))


def taken(game, system, by, owner):
    annex(war_state := WarState(game), by, owner, system)
    return war_state.done()


def reason(game):
    (event,) = news(game, StoodDown)
    assert (first(game).task, first(game).destination) == (Task.HOLD, None)
    (story,) = (story for story in stories(view(game)) if story.event == event)
    return story.text.partition(". ")[2]


def with_free_colony(game, system):
    game = settled(game, system)
    *own, free = empire(game).colonies
    return raise_native_forces(replace(changed(game, 0, colonies=tuple(own)), independents=(free,)))


@pytest.mark.parametrize("order", [Attack, Bombard, Invade])
@pytest.mark.parametrize("start", [HOME, NOREORA, DARON])
def test_a_fleet_stands_down_when_its_target_changes_hands(order, start):
    game = give(three_empires(fleet(1, start, INVADERS)), order(1, DARON))
    game = passed(taken(game, DARON, 2, 1))
    assert "changed hands" in reason(game) and first(game).system == start
    game = passed(game, 3)
    assert game.empires[2].colony(DARON) and not at_war(game.relations, 0, 2)


def test_an_invader_does_not_land_on_one_who_took_the_colony_that_same_turn():
    game = give(three_empires(fleet(1, DARON, "2 minotaur, 2 marines")), Invade(1, DARON))
    game = with_relation(game, Relation(1, 2, 100, war=True))
    game = passed(changed(game, 2, fleets=(fleet(1, DARON, INVADERS, task=Task.INVADE),)))
    assert game.empires[2].colony(DARON) and not news(game, Conquered)
    assert "changed hands" in reason(game) and not at_war(game.relations, 0, 2)


def test_a_save_remembers_whom_a_fleet_was_sent_against():
    game = give(three_empires(fleet(1, HOME, INVADERS)), Invade(1, DARON))
    assert "changed hands" in reason(passed(decode(parse(encode(taken(game, DARON, 2, 1))))))


def test_an_attack_that_names_no_foe_never_sails_against_a_partner():
    game = three_empires(fleet(1, HOME, INVADERS, task=Task.INVADE, destination=HALORA))
    assert reason(passed(with_relation(game, Relation(0, 2, 15, treaties=frozenset({Treaty.TRADE})))))


def test_an_attack_on_forces_that_have_left_spares_a_newcomer():
    game = changed(three_empires(fleet(1, HOME, "9 crete")), 1, fleets=(fleet(1, PERA, "1 crete"),))
    game = give(update_sightings(game), Attack(1, PERA))
    game = passed(changed(changed(game, 1, fleets=()), 2, fleets=(fleet(1, PERA, "1 crete"),)))
    assert not news(game, Battle) and "are gone" in reason(game)


@pytest.mark.parametrize(
    ("treaty", "seat", "goal"), [(Treaty.ARMISTICE, 1, DARON), (Treaty.TRADE, 2, HALORA)]
)
def test_a_treaty_calls_off_an_attack_and_says_so(treaty, seat, goal):
    game = give(three_empires(fleet(1, HOME, INVADERS)), Invade(1, goal))
    assert "treaty" in reason(sign(game, seat, 0, treaty))


def test_an_invasion_with_no_troops_left_stands_down():
    game = three_empires(fleet(1, DARON, "3 minotaur", task=Task.INVADE))
    assert "no troops" in reason(passed(game))


def test_a_convoy_stops_on_its_way_to_a_system_that_is_settled():
    game = give(three_empires(fleet(1, HOME, "1 convoy")), Colonise(1, NORIS))
    game = passed(with_rival(game, systems=(NORIS,), war=False))
    assert "settled already" in reason(game) and first(game).system == HOME


def test_a_trading_convoy_stops_when_its_host_or_its_treaty_is_gone():
    game = sign(three_empires(fleet(1, HOME, "1 convoy")), 0, 2, Treaty.TRADE)
    game = give(game, Trade(1, HALORA))
    assert "no Trade treaty" in reason(passed(taken(game, HALORA, 1, 2)))
    assert "has ended" in reason(break_treaty(game, 2, 0, Treaty.TRADE))


@pytest.mark.parametrize("order", [Patrol(1, NORIS), Trade(1, NORIS), ReturnForRepair(1)])
def test_a_fleet_bound_for_a_colony_that_is_lost_stands_down(order):
    game = three_empires(worn(fleet(1, CALONARA, "1 macedon, 1 convoy"), supply_level=1))
    game = give(settled(game, NORIS, productivity=1), order)
    assert first(game).destination == NORIS
    assert "is lost" in reason(taken(game, NORIS, 1, 0))


def test_a_lost_colony_is_no_longer_an_heir():
    game = taken(with_colony(settled(three_empires(), PERA), heir=PERA), PERA, 1, 0)
    assert home(game).heir is None
    assert any("spare growth" in story.text for story in stories(view(game)))


def seen_at(game, system):
    return {seen.owner: seen.squads for seen in empire(game).sightings if seen.system == system}


def remembering(game, system, owner):
    return changed(game, 0, sightings=(Sighting(system, game.turn, owner, fleet(1, 0, "3 crete").squads),))


def test_a_fallen_empire_leaves_no_sighting_blockade_or_courtship():
    game = remembering(with_free_colony(three_empires(), KALAS), NORIS, 1)
    game = with_courtship(game, Courtship(1, KALAS, gifts=5))
    game = passed(changed(game, 1, colonies=(), fleets=(fleet(1, HOME, "3 crete"),)))
    assert game.empires[1].out_on and not relation_between(game.relations, 0, 1)
    assert (seen_at(game, NORIS), home(game).blockaded, game.courtships) == ({}, False, ())


def test_the_garrison_of_a_colony_that_was_taken_is_forgotten():
    assert not seen_at(passed(taken(remembering(three_empires(), DARON, 1), DARON, 2, 1)), DARON)


def test_natives_who_join_a_rival_are_forgotten_and_their_suitor_is_told():
    game = remembering(with_free_colony(three_empires(), KALAS), KALAS, NATIVES)
    game = join_empire(with_courtship(game, Courtship(0, KALAS, gifts=5)), 2, KALAS)
    assert not seen_at(game, KALAS)
    assert any("favour there is lost" in story.text for story in stories(view(game)))


def test_a_fleet_that_is_destroyed_reports_what_it_fought():
    game = remembering(three_empires(fleet(1, NORIS, "1 macedon")), NORIS, 1)
    game = passed(changed(game, 1, fleets=(fleet(1, NORIS, "40 minotaur"),)))
    assert first(game) is None and seen_at(game, NORIS)[1][0].design == "minotaur"


def test_an_offer_that_can_no_longer_be_signed_is_withdrawn():
    def offering(tension):
        offer = Relation(0, 2, tension, greeted=True, offer=Treaty.ALLIANCE)
        game = three_empires()
        game = end_turn(game, Calm(game.seed, game.turn), lambda game: with_relation(game, offer))
        return relation_between(game.relations, 0, 2).offer

    assert (offering(10), offering(90)) == (Treaty.ALLIANCE, None)
