"""What holds while every empire gives orders of every kind at random."""

import random
from collections import Counter
from functools import cache
from importlib import import_module
from itertools import combinations
from pkgutil import iter_modules

import pytest

import engine.orders
from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.dilemmas.amounts import gains_of
from engine.economy.ledger import INCOME, OUTGOINGS
from engine.fleets.exploring import explore
from engine.fleets.moving import voyage
from engine.fleets.sight import update_sightings
from engine.fleets.supply import draw_supply
from engine.forecast.this_turn import forecast
from engine.newgame.game_checks import check_game
from engine.orders.deals import AnswerBargain, AnswerDeal, Haggle, OfferDeal
from engine.orders.dilemmas import AnswerDilemma
from engine.orders.diplomacy import Gift
from engine.orders.order import Order
from engine.orders.war import Bombard, Invade
from engine.rules.loading import default_rules
from engine.state.bonds import with_coalition
from engine.state.fleet_news import Imperilled, Perished
from engine.state.politics import Coalition
from engine.state.relations import Treaty
from engine.state.war import Battle, Blockaded, Bombarded, Conquered, Raided
from engine.turn.phases import end_turn
from engine.units.squads import size
from engine.view.own import view_of
from engine.war.engagements import fight_battles
from engine.war.intercepting import move_everyone
from engine.war.odds import attack_odds
from engine.war.raids import raid
from engine.war.sieges import lay_sieges
from tests.builders.council import enacted, open_floor
from tests.builders.hidden_facts import veiled
from tests.builders.late_start import CINDER, GRAND_FLEET, eve
from tests.builders.met_rivals import related
from tests.builders.random_play import melee, order_for, ordered
from tests.builders.saved_games import reloaded
from tests.builders.states import generated, give
from tui.news import stories

pytestmark = pytest.mark.slow


def crowded(seed):
    """Returns a small galaxy of four empires that have all met, so that they can deal and fight at once."""
    game = generated(seed, 20, rivals=3)
    for a, b in combinations(range(4), 2):
        game = related(game, a, b)
    return game


def entangled(seed):
    """Returns the same with a coalition and a tributary."""
    game = related(crowded(seed), 2, 3, 10, Treaty.NON_AGGRESSION, overlord=2)
    return with_coalition(game, Coalition(2, (0, 1), game.turn))


STARTS = {
    "late_start": lambda seed: give(replace(eve(), seed=seed), Invade(GRAND_FLEET, CINDER)),
    "crowded": crowded,
}
each_start = pytest.mark.parametrize("start", STARTS)


@cache
def played(start):
    return list(melee(STARTS[start](1), 1, 40))


def views(game):
    return [view_of(game, empire.seat) for empire in game.empires]


def holdings(*empires):
    """All that is in stock, paid into projects or held for a bid."""
    held = Counter()
    for empire in empires:
        held.update(empire.stock)
        for colony in empire.colonies:
            held.update(colony.stock)
            held["credits"] += colony.auction.bid if colony.auction else 0
        for _, projects in empire.queues():
            for project in projects:
                held.update(project.paid)
    return held


def check_reload(game):
    check_game(game)
    loaded = reloaded(game)
    assert loaded == game and end_turn(loaded) == end_turn(game)


def test_every_unit_that_war_peril_or_want_takes_is_told():
    def count(game):
        return [sum(size(fleet.squads) for fleet in empire.fleets) for empire in game.empires]

    def toll(event):
        match event:
            case Battle():
                # A colony's own defenders are in no fleet.
                sieges = default_rules().sieges
                units = (
                    t for t in event.ours.forces if t.name not in (sieges.militia.name, sieges.battery.name)
                )
                return sum(tally.destroyed for tally in units)
            case Raided():
                return event.convoys
            case Imperilled():
                return event.lost
            case Perished(crippled=False):
                return event.count
        return 0

    def by_seat(phase):
        return lambda game, dice: replace(game, empires=tuple(phase(v, game, dice) for v in views(game)))

    exploring = by_seat(lambda view, game, dice: explore(view, game.galaxy, view.empire, dice))
    wanting = by_seat(lambda view, *_: draw_supply(view))
    losses = 0
    for game, _, _ in (turn for start in STARTS for turn in played(start)):
        dice, game = Dice(game.seed, game.turn), move_everyone(game)
        for phase in (exploring, fight_battles, lay_sieges, raid, wanting):
            before = replace(game, empires=tuple(replace(empire, news=()) for empire in game.empires))
            game = phase(before, dice)
            for empire, had, has in zip(game.empires, count(before), count(game), strict=True):
                # A battle's report counts an ally's losses too.
                allied = any(isinstance(e, Battle) and e.ours.owners != (empire.seat,) for e in empire.news)
                told = sum(map(toll, empire.news))
                assert told >= had - has if allied else told == had - has
                losses += has < had
    assert losses >= 10


def check_books(game):
    for view in views(game):
        holders = (view.empire, *view.empire.colonies)
        assert all(amount >= 0 for holder in holders for amount in holder.stock.values())
        for good, account in forecast(view).ledger.items():
            income, outgoings = ([getattr(account, line) for line in lines] for lines in (INCOME, OUTGOINGS))
            assert account.opening == sum(holder.stock.get(good, 0) for holder in holders)
            assert account.opening + sum(income) - sum(outgoings) == account.closing
            assert min(account.closing, *income, *outgoings) >= 0


def check_spending(game, given):
    """Only the Store and a dilemma's gains add to what the empires hold, and a gift or a deal takes nothing.

    Returns how many deals and how many other orders it checked.
    """
    checked = Counter()
    for seat, order in given:
        before, game = game, order.apply(game, seat)
        if isinstance(order, Gift | Haggle | AnswerBargain | OfferDeal | AnswerDeal):
            assert +holdings(*game.empires) == +holdings(*before.empires), order
            checked["deals"] += 1
        elif isinstance(order, AnswerDilemma):
            case = before.empires[seat].fortune.waiting
            answer = game.rules.dilemmas[case.dilemma].answers[order.answer]
            gained = holdings(*game.empires) - holdings(*before.empires)
            promised = (gains_of(case, answer), gains_of(case, answer.won), gains_of(case, answer.lost))
            sure, won, lost = map(Counter, promised)
            assert gained <= sure + won or gained <= sure + lost, order
            assert game.empires[seat].fortune.waiting is None
        elif game.market == before.market and game.independents == before.independents:
            assert not holdings(*game.empires) - holdings(*before.empires), order
            checked["others"] += 1
    return checked


def refusal(order, game, seat):
    try:
        order.apply(game, seat)
    except Refused as refused:
        return str(refused)
    return None


def shown(game, seat):
    """The routes, odds, forecast, refusals and reports that the empire can have."""
    view, dice = view_of(update_sightings(game), seat), random.Random(game.turn)
    fleets, seen = view.empire.fleets[:3], [sighting.system for sighting in view.empire.sightings][:1]
    return (
        view,
        [voyage(view, fleet, system) for fleet in fleets for system in view.chart.systems],
        [attack_odds(view, fleets, system) for system in seen],
        forecast(view).ledger,
        [refusal(order_for(view, dice), game, seat) for _ in range(30)],
        stories(view),
    )


def check_secrets(game, seat):
    """Says whether there was anything to hide."""
    other = veiled(game, seat)
    assert shown(other, seat) == shown(game, seat)
    # Market day shows what the others need, and their hidden fleets are part of that.
    game = replace(game, market=replace(game.market, board=Frozen()))
    ours, theirs = (end_turn(each).empires[seat].news for each in (game, veiled(game, seat, meeting=True)))
    assert ours == theirs
    return other.empires != game.empires


def kinds_of(order=Order):
    below = order.__subclasses__()
    return {kind for each in below for kind in kinds_of(each)} if below else {order}


def test_orders_of_every_kind_are_tried_and_the_play_comes_to_war():
    for module in iter_modules(engine.orders.__path__):
        import_module(f"engine.orders.{module.name}")
    dice, turns = random.Random(1), played("late_start")
    tried = {type(order_for(view, dice)) for view in views(turns[0][0]) for _ in range(1500)}
    assert tried == kinds_of(), "a new kind of order needs a line in tests/builders/random_play.py"
    allowed = {type(order) for start in STARTS for _, given, _ in played(start) for _, order in given}
    allowed |= {
        type(order) for seed in range(8) for _, order in ordered(entangled(seed), random.Random(seed), 50)[1]
    }
    # These orders wait for a moment that aimless play seldom reaches.
    for game in (open_floor(), enacted("rearmament"), entangled(1)):
        for view in views(game):
            orders = (order_for(view, dice) for _ in range(400))
            allowed |= {
                type(order)
                for order in orders
                if type(order) not in allowed and not refusal(order, game, view.empire.seat)
            }
    assert len(allowed) > 0.8 * len(tried)
    told = {type(event) for game, _, _ in turns for empire in game.empires for event in empire.news}
    assert told >= {Battle, Blockaded, Conquered, Raided}


def test_random_play_goes_on_soundly_through_a_bombardment():
    """Aimless orders seldom keep a fleet over a colony, so this start sends one."""
    turns = list(melee(give(eve(), Bombard(GRAND_FLEET, CINDER)), 1, 3))
    shelled = [ready for _, _, ready in turns if any(isinstance(e, Bombarded) for e in ready.empires[0].news)]
    assert shelled
    check_books(shelled[0])
    check_reload(shelled[0])
    assert all(story.text for view in views(shelled[0]) for story in stories(view))


@each_start
def test_a_save_is_sound_and_plays_on_as_the_same_game(start):
    for _, _, ready in played(start)[7::8]:
        check_reload(ready)


@each_start
def test_ledgers_balance_and_no_stock_is_negative(start):
    for _, _, ready in played(start):
        check_books(ready)


@each_start
def test_no_order_makes_or_spends_anything_twice(start):
    checked = sum((check_spending(game, given) for game, given, _ in played(start)[::2]), Counter())
    assert checked["deals"] >= 5 and checked["others"] >= 100, checked


@each_start
def test_all_the_news_can_be_worded(start):
    texts = [story.text for _, _, ready in played(start) for view in views(ready) for story in stories(view)]
    assert len(texts) >= 200 and all(texts)


@each_start
def test_what_an_empire_cannot_see_changes_nothing_that_it_is_shown(start):
    hidden = [check_secrets(ready, seat % 4) for seat, (_, _, ready) in enumerate(played(start)[::5])]
    assert any(hidden)


def test_the_veil_changes_the_planets_traits_and_far_lanes_of_every_unexplored_system():
    game = played("crowded")[0][2]
    explored, other = game.empires[0].explored, veiled(game, 0).galaxy
    for was, now in zip(game.galaxy.systems, other.systems, strict=True):
        assert was == now if was.id in explored else was.planets != now.planets and was.traits != now.traits
    far = {lane for lane in game.galaxy.lanes if explored.isdisjoint((lane.a, lane.b))}
    assert far and far.isdisjoint(other.lanes)
