"""The whole truth of a campaign."""

from engine.records import Record, put, replace
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.galaxy import Deposit, Galaxy, Surface
from engine.state.market import Market

PLAYER = 0  # the player's seat
MOST_EMPIRES = 12


class Game(Record, frozen=True):
    name: str
    seed: int
    turn: int
    rules: Rules
    galaxy: Galaxy
    empires: tuple[Empire, ...]
    deposits: tuple[Deposit, ...]
    market: Market
    independents: tuple[Colony, ...] = ()  # colonies that answer to no empire
    surfaces: tuple[Surface, ...] = ()

    def with_empire(self, empire: Empire) -> "Game":
        return replace(self, empires=put(self.empires, empire.seat, empire))
