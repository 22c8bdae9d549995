"""A run does not stop for what it has told the player, or for what a governor sees to."""

from engine.attention.concerns import ConcernKind as Kind
from engine.attention.stopping import KnownConcerns, accepted_by_running, reasons_to_stop
from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.campaign import Moment
from engine.rules.minds import Layer
from engine.state.council import Motion, MotionPut
from engine.state.deals import Item, ItemKind, Offer, Terms
from engine.state.peace import Grievance, WarCause
from engine.state.relations import Treaty, WarBegun
from engine.state.victory import Ascendant, Way
from engine.state.war import MayCapitulate
from tests.builders.attention import listed, stops
from tests.builders.council import MEETS, debating
from tests.builders.governors import all_governed
from tests.builders.met_rivals import related
from tests.builders.secrets import claimed
from tests.builders.states import empire, fresh, neighbours, view, with_colony, with_empire, with_plenty
from tests.builders.wars import with_besieged_colony


def test_a_find_stops_a_run_only_on_the_turn_that_it_is_made():
    game = claimed("derelict")
    later = with_empire(game, news=())
    assert Kind.FIND in stops(game) and Kind.FIND not in stops(later) and Kind.FIND in listed(later)


def test_a_demand_to_capitulate_stops_a_run_once():
    war = related(tension=100, war=True)
    game, known = with_empire(war, news=(MayCapitulate(1),)), KnownConcerns(view(war))
    stopped = []
    for turn in range(2, 2 + game.rules.colonies.year):
        known.open_turn(view(now := replace(game, turn=turn)))
        stopped += [turn] * (Kind.CAPITULATION in stops(now, known=known))
    assert stopped == [2]


def test_a_rivals_candidacy_has_one_row_and_a_second_stop_only_if_it_would_win():
    def rows(turn, wins_on, *news):
        warning = Ascendant((1,), 7, 9, Way.COUNCIL, wins_on)
        game = with_empire(replace(debating(Motion(1)), turn=turn), news=(warning, *news))
        known = () if news else KnownConcerns(view(game))
        return [kind for kind in stops(game, known=known) if kind in (Kind.VOTE, Kind.NEAR_VICTORY)]

    assert rows(MEETS - 2, None, MotionPut(Motion(1), MEETS)) == [Kind.NEAR_VICTORY]
    assert (rows(MEETS, None), rows(MEETS, MEETS)) == ([], [Kind.VOTE])


def test_a_trade_of_goods_stops_no_run_under_a_governor_of_the_store():
    def stopped(layers, item, demand=False):
        offer = Offer(1, Terms((item,), (Item(ItemKind.CREDITS, UNIT),)), demand)
        return Kind.OFFER in stops(with_empire(related(deal=offer), governed=frozenset(layers)))

    food, store = Item(ItemKind.GOODS, UNIT, "food"), [Layer.STORE]
    assert not stopped(store, food)
    assert stopped([], food) and stopped(store, food, demand=True) and stopped(store, Item(ItemKind.MAPS))


def test_an_enemy_that_keeps_offering_terms_stops_a_governed_run_once():
    def stopped(layers):
        calm = with_empire(related(war=True), governed=frozenset(layers))
        known, turns = KnownConcerns(view(calm)), []
        for turn in 2, 6, 10:
            terms = Terms(
                (Item(ItemKind.CREDITS, turn * UNIT), Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE))
            )
            known.open_turn(view(now := related(replace(calm, turn=turn), war=True, deal=Offer(1, terms))))
            turns += [turn] * (Kind.OFFER in stops(now, known=known))
        return turns

    assert (stopped([Layer.WAR]), stopped([])) == ([2], [2, 6, 10])


def test_a_siege_stops_a_run_once_and_not_at_all_under_a_governor_of_war():
    game = with_colony(with_besieged_colony(with_plenty(fresh())), neighbours(fresh())[0], stock=Frozen())
    concerns = Moment(game).concerns
    assert Kind.STARVING in stops(game)
    assert not [c for c in reasons_to_stop(concerns, accepted_by_running(concerns)) if c.kind.is_harm]
    governed = with_empire(game, governed=empire(game).governed | {Layer.WAR})
    assert Kind.STARVING not in stops(governed) and Kind.STARVING in listed(governed)


def test_a_shortage_that_governors_cannot_mend_stops_a_run_once():
    def again(game):
        concerns = Moment(game).concerns
        assert Kind.STARVING in stops(game)
        return Kind.STARVING in stops(game, accepted_by_running(concerns))

    hungry = with_plenty(fresh(), food=0)
    governed = all_governed(hungry)
    own_order = replace(empire(governed).governing, player_wares=frozenset(["food"]))
    assert not again(governed)
    assert again(hungry) and again(with_empire(governed, governing=own_order))


def test_a_war_that_the_player_chose_is_left_to_a_governor_of_war():
    def stopped(event, layers=(Layer.WAR,)):
        return Kind.WAR in stops(with_empire(related(war=True), governed=frozenset(layers), news=(event,)))

    assert not stopped(WarBegun(1, by=0)) and stopped(WarBegun(1, by=0), layers=())
    assert stopped(WarBegun(1, by=1)) and stopped(WarBegun(1))
    assert stopped(WarBegun(1, by=0, cause=WarCause(Grievance.PROTECTION)))
