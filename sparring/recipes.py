"""Every recipe, by name. A recipe makes a new player for each game, which gives one turn's orders a call."""

from collections.abc import Callable

from sparring.amnesty.player import Amnesty
from sparring.bluff.player import Bluffer
from sparring.debtor.player import Debtor
from sparring.gnats.player import Gnats
from sparring.hulls import Hull
from sparring.one_stack.player import OneStack
from sparring.peaceful.beacon import FastBeacon
from sparring.peaceful.coattails import ride_coattails
from sparring.peaceful.corner import corner_a_ware
from sparring.peaceful.council import buy_the_council
from sparring.peaceful.elder import Elder
from sparring.peaceful.fleece import fleece
from sparring.peaceful.lamplighter import Lamplighter
from sparring.peaceful.landlord import buy_them_out
from sparring.peaceful.magnate import Magnate
from sparring.peaceful.merchant import Merchant
from sparring.peaceful.pioneer import Pioneer
from sparring.peaceful.statesman import Statesman
from sparring.seat import Seat
from sparring.snatch.player import Snatch
from sparring.truce.eve import EveOfTheVote
from sparring.truce.hornets import Hornets
from sparring.truce.lobby import Lobbyist
from sparring.truce.player import TruceBuyer
from sparring.truce.ransom import Ransomer
from sparring.truce.scarecrow import Scarecrow
from sparring.warlike.land_grab import LandGrab
from sparring.warlike.one_colony import keep_to_one_colony
from sparring.warlike.overlord import Overlord
from sparring.warlike.rush import Rush

Player = Callable[[Seat], None]

_WALL = Hull("Wall", 2, (1, 4), defence=7)
_GUN = Hull("Gun", 2, (1, 4), defence=1, anti_ship=6)
_GNAT = Hull("Gnat", 1, (1, 6), defence=2, anti_ship=3)
_DESTROYER = Hull("Lancer", 3, (1, 3), defence=4, anti_ship=4, anti_fighter=1)
_HEAVY = Hull("Heavy", 16, (4, 2), defence=22, anti_ship=21, anti_fighter=4, abilities=("slow",))
_HUNTER = Hull("Hunter", 3, (1, 3), defence=4, anti_ship=5, abilities=("atmospheric", "scout"))
_BOMBER = Hull("Bomber", 1, (1, 10), defence=2, anti_ship=3, kind="flight")
_CARRIER = Hull("Deck", 1, (1, 6), defence=3, carries=2)

RECIPES: dict[str, Callable[[], Player]] = {
    "light": lambda: OneStack({_WALL: 2, _GUN: 2}),
    "swarm": lambda: OneStack({_GNAT: 6}),
    "destroyers": lambda: OneStack({_DESTROYER: 1}),
    "heavy": lambda: OneStack({_HEAVY: 1}),
    "carriers": lambda: OneStack({_BOMBER: 4, _CARRIER: 2}),
    "scouts": lambda: OneStack({_HUNTER: 1}, "aggressive"),
    "gnats": Gnats,
    "rush": Rush,
    "overlord": Overlord,
    "snatch": Snatch,
    "debtor": Debtor,
    "bluff": Bluffer,
    "amnesty": Amnesty,
    "land_grab": LandGrab,
    "one_colony": lambda: keep_to_one_colony,
    "council": lambda: buy_the_council,
    "landlord": lambda: buy_them_out,
    "coattails": lambda: ride_coattails,
    "beacon": FastBeacon,
    "fleece": lambda: fleece,
    "corner": lambda: corner_a_ware,
    "merchant": Merchant,
    "statesman": Statesman,
    "magnate": Magnate,
    "lamplighter": Lamplighter,
    "pioneer": Pioneer,
    "elder": Elder,
    "truce": TruceBuyer,
    "lobby": Lobbyist,
    "eve": EveOfTheVote,
    "ransom": Ransomer,
    "hornets": Hornets,
    "scarecrow": Scarecrow,
}
