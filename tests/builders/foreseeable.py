"""Seeded games in which every phase that a forecast runs has something to do."""

import random
from contextlib import suppress
from functools import cache

from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.orders.deals import AnswerDeal
from engine.orders.fleets import Colonise, MoveFleet, ReturnForRepair
from engine.orders.gathering import JoinFleet
from engine.plots.auctions import appraisal
from engine.state.colony import Auction, Built, Job
from engine.state.market import StandingOrder
from engine.state.market_day import Posting
from engine.state.projects import Queue
from tests.builders.beacons import lit
from tests.builders.deals import offered, supply, traders, tribute
from tests.builders.dilemmas import triggering, waiting
from tests.builders.kitchens import food, kitchen
from tests.builders.late_start import eve
from tests.builders.market_days import seal
from tests.builders.random_empires import random_empire
from tests.builders.random_play import melee, wander
from tests.builders.states import (
    empire,
    fresh,
    give,
    home,
    queued,
    rules_with,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
    with_stock,
)
from tests.builders.voyages import CALONARA, HOME, NOREORA, PERA, TALON, fielding, worn
from tests.builders.wars import besieged, fleet, long_war, with_rival


def stirred(seed):
    """Returns a random empire with some of what could upset a quiet turn."""
    dice, game = random.Random(seed), random_empire(seed, modded=seed % 2)

    def sometimes():
        return dice.random() < 0.25

    game = replace(game, turn=dice.randint(1, 24))
    if seed % 3 == 0:
        game = with_plenty(game)
    if sometimes():
        game = with_colony(game, stamina=dice.choice([-20, 20]))
    if sometimes():
        game = with_empire(game, standing=Frozen(food=StandingOrder(buy_below=dice.randint(1, 9000))))
    if sometimes():
        game = with_colony(game, auction=Auction(home(game).sites[0].planet, 0, dice.randint(1, 900)))
    if sometimes():
        game = with_colony(game, keep_patrolled=True)
    if sometimes():
        game = besieged(game, empire(game).colonies[-1].system)
    if sometimes():
        crippled = worn(fleet(90, dice.choice([PERA, NOREORA]), "3 crete"), crippled=True)
        game = _with_fleet(game, crippled, ReturnForRepair(90))
    if sometimes():
        game = _with_fleet(game, fleet(91, dice.choice([HOME, TALON]), "1 convoy"), Colonise(91, TALON))
    if sometimes():
        game = _with_fleet(game, fleet(92, CALONARA, "4 crete"))  # far beyond supply
    return game


def _with_fleet(game, added, *orders):
    game = with_empire(game, fleets=(*empire(game).fleets, added), next_id=100)
    with suppress(Refused):
        game = give(game, *orders)
    return game


def in_disorder(turn):
    """Returns a quiet home that the year's end will bring back into good order."""
    return replace(with_colony(with_plenty(fresh()), morale=(home(fresh()).census - 1) // 2), turn=turn)


def bidding_narrowly():
    """Returns a home whose bid can just win, until energy runs low and a standing order lifts its price."""
    game, site = with_stock(fresh(), credits=500, food=500, energy=100, smithore=40), home(fresh()).sites[0]
    lowest = appraisal(view(game), site, 0).value * (100 - game.rules.auctions.whim) // 100 + 1
    game = with_empire(game, fleets=(), standing=Frozen(energy=StandingOrder(buy_below=6000)))
    return with_colony(game, auction=Auction(site.planet, 0, lowest))


def raided_bare():
    """Returns raiders over a colony that eats nothing, and has nothing to steal as yet."""
    game = with_stock(fresh(rules=rules_with("races.human.diet = {food = 0}")))
    game = settled(with_empire(game, fleets=()), PERA, troubled=True)
    return with_plenty(besieged(game, PERA))


def overbuilding(system):
    """Returns a colony that has the depot which it has queued."""
    game = settled(with_plenty(fresh()), system)
    game = queued(game, Queue(system), "building", "depot")
    return with_colony(game, system, buildings=(Built("depot"),))


def fitting(square):
    """Returns a home whose field crew will fit a MULE as the turn ends."""
    job = Job(planet=home(fresh()).sites[0].planet, square=square, ticks=1, good="energy")
    return with_colony(with_plenty(fresh()), jobs=(job,))


def docked(ships):
    """Returns crippled ships at a home that has a dry dock."""
    game = fielding(worn(fleet(1, HOME, f"{ships} crete"), crippled=True))
    return with_colony(game, buildings=(Built("dry_dock"),))


def stranded(units, wear):
    """Returns a fleet far beyond supply, whose stores are gone."""
    cut_off = worn(fleet(1, CALONARA, units), unsupplied=True, stores_used=9, supply_level=wear)
    return with_plenty(fielding(cut_off))


def at_market(side):
    """Returns a market day on which the player has an order, and only the Store comes."""
    game = with_plenty(fresh())
    board = Frozen({good: Posting(stall.price, (0,)) for good, stall in game.market.stalls.items()})
    game = replace(game, turn=4, market=replace(game.market, board=board))
    return give(game, seal(side, 5, 9 if side == "buy" else 0.01))


def following(start):
    """Returns a fleet that is to join another, which has since been sent elsewhere."""
    game = fielding(fleet(1, start, "2 crete"), fleet(2, HOME, "1 crete"))
    return give(game, JoinFleet(2, 1), MoveFleet(1, PERA))


@cache
def varied_games():
    return [
        *map(stirred, range(80)),
        *map(in_disorder, (5, 11, 12)),
        bidding_narrowly(),
        raided_bare(),
        *(settled(fresh(), PERA, census=3, restless=turns) for turns in (1, 2)),
        *(long_war(with_rival(), turns) for turns in (47, 50)),
        *(give(offered(traders(), [supply(3)], [tribute(n)]), AnswerDeal(1, True)) for n in (1, 2)),
        *map(following, (NOREORA, TALON)),
        *map(fitting, (0, 1)),
        *(with_plenty(waiting(triggering(key), key)) for key in ("forger", "jubilee")),
        *(lit(with_rival(war=False), held=3, energy=energy) for energy in (10, 900)),
        *map(docked, (2, 9)),
        *(
            stranded(units, wear)
            for units in ("2 crete", "3 macedon", "1 crete, 1 macedon")
            for wear in (0, 1)
        ),
        *map(at_market, ("buy", "sell")),
        *map(overbuilding, (PERA, NOREORA)),
        *(kitchen(food(), larder=larder, selling=True) for larder in (100, 200)),
        *(campaign.game for seed in range(3) for campaign in wander(seed, 12)),
        *(ready for _, _, ready in melee(eve(), 1, 6)),
    ]
