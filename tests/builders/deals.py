"""Neighbours at the table, as a script meets them. Food opens at 0.30."""

from functools import cache

from engine.api.game import Game, campaign_of
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.catalogue import read_order
from engine.rules.kitchens import FoodKind
from engine.state.empire import ChosenLeader
from engine.state.food import Find, Kitchen
from engine.state.relations import Relation, Treaty
from engine.state.war import Sighting
from engine.state.wars_and_treaties import relation_of, with_relation
from engine.view.own import view_of
from tests.builders.kitchens import food as native_food
from tests.builders.met_rivals import changed
from tests.builders.states import empire, goods, passed, settled
from tests.builders.wars import fleet, with_rival

OUTPOST = 3  # a colony of the player's, near Rival 1


def item(kind, amount=None, **fields):
    return {"kind": kind, **({} if amount is None else {"amount": amount}), **fields}


def cash(amount):
    return item("credits", amount)


def tribute(amount, turns=10):
    return item("tribute", amount, turns=turns)


def food(amount):
    return item("goods", amount, good="food")


def supply(amount, turns=10, good="food"):
    return item("supply", amount, good=good, turns=turns)


def treaty(name):
    return item("treaty", treaty=name)


@cache
def traders():
    """The player has Trade with Rivals 1 and 2, whose leaders take no margin. All hold 1000 of everything.

    Rival 1 has a copy of the player's home, which makes food to spare. Rival 2 has Census 4 and bare plains.
    """
    game = with_rival(with_rival(war=False), systems=(2,), war=False)
    home = empire(game).colonies[0]
    rich = replace(home, system=1, sites=tuple(replace(site, planet=0) for site in home.sites[:1]))
    game = changed(game, 1, colonies=(rich,))
    for seat in (1, 2):
        game = changed(game, seat, leader=ChosenLeader(personality="honourable", ambition="wealth"))
        game = with_relation(game, Relation(0, seat, 30, treaties=frozenset({Treaty.TRADE}), greeted=True))
    return with_relation(game, Relation(1, 2, 30, greeted=True))


def holding(game, seat, **units):
    """Changes only these stocks."""
    kept = {good: amount for good, amount in game.empires[seat].stock.items() if good not in units}
    return changed(game, seat, stock=Frozen(sorted({**kept, **goods(**units)}.items())))


def hungry():
    """Rival 2 has no food, and makes none."""
    return holding(traders(), 2, food=0)


def with_outpost():
    return settled(traders(), OUTPOST, census=2)


def at_odds():
    """Rivals 1 and 2 are at war, and the player has no treaty with Rival 2."""
    return with_relation(
        with_relation(traders(), Relation(1, 2, 100, True)), Relation(0, 2, 30, greeted=True)
    )


def with_design(game, seat):
    """The empire has researched the Lancer, a Crete of Tech Level 1 that costs 5 credits."""
    design = replace(game.rules.designs["crete"], name="Lancer", level=1, seat=seat, cost=goods(credits=5))
    return changed(replace(game, designs=Frozen(lancer=design)), seat, known_designs=frozenset({"lancer"}))


def with_fruit(game, seat, portions):
    home = game.empires[seat].colonies[0]
    finds = (Find(home.sites[0].planet, native_food(kind=FoodKind.FRUIT), 50_000, portions * 100),)
    return game.with_empire(game.empires[seat].with_colony(replace(home, kitchen=Kitchen(finds=finds))))


def feared(game, seat, by):
    """The empire has no ships, and has seen the other's fleet."""
    force = fleet(50, game.empires[by].home, "30 crete")
    seen = Sighting(force.system, game.turn, by, force.squads)
    return changed(changed(game, by, fleets=(force,)), seat, fleets=(), sightings=(seen,))


def offered(game, gives=(), takes=(), demand=False):
    """Rival 1 has put these terms, as it sees them, to the player."""
    order = {"order": "offer_deal", "other": 0, "gives": [*gives], "takes": [*takes], "demand": demand}
    return read_order(order, view_of(game, 1)).apply(game, 1)


def script(game=None):
    return Game(Campaign(game or traders()))


def state(play):
    return campaign_of(play).game


def later(play, turns=1):
    """After calm turns in which the rivals give no orders."""
    return script(passed(state(play), turns))


def held(play, seat=0, good="credits"):
    return state(play).empires[seat].stock.get(good, 0) / 100


def standing(play, other=1):
    return next(relation for relation in play.view()["relations"] if relation["other"] == other)


def parts(play, other=1, **terms):
    return {part["label"]: part["value"] for part in play.weigh_deal(other, **terms)["judgement"]["parts"]}


def has_dealt(play, other=1):
    return relation_of(state(play), 0, other).dealt


def close(play, other=1, **terms):
    """Asks their price and pays it. Returns the terms."""
    asked = play.weigh_deal(other, **terms)["asking"]
    play.give("offer_deal", other=other, **asked)
    assert has_dealt(play, other)
    return asked
