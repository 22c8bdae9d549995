"""The whole truth of a campaign."""

from engine.base.field_types import Name, Prose
from engine.base.records import Frozen, Record, put, replace
from engine.rules.fleets import Design
from engine.rules.minds import IDLE
from engine.rules.model import Rules
from engine.state.chronicle import BorderChange, Chronicle, TurnNews
from engine.state.colony import Colony
from engine.state.council import Council
from engine.state.empire import Empire
from engine.state.fleet import Fleet
from engine.state.food import Biota
from engine.state.galaxy import Deposit, Galaxy, Surface
from engine.state.guide_progress import Lessons
from engine.state.market import Market
from engine.state.politics import Politics
from engine.state.relations import Courtship, Relation
from engine.state.secrets import Secret
from engine.state.victory import CensusHold, EndOffered, Verdict

PLAYER = 0  # the player's seat
MOST_EMPIRES = 12


class Origin(Record, frozen=True):
    """How a campaign began. Renaming, copying and going back leave it as it is."""

    name: Name
    difficulty: Name  # as the player saw it
    code: Prose | None = None  # of its seed and settings, unless a file set any of them
    daily: Name | None = None  # the date whose galaxy it is


class GameState(Record, frozen=True):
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
    biotas: tuple[Biota, ...] = ()
    designs: Frozen[str, Design] = Frozen()  # those that empires have researched
    relations: tuple[Relation, ...] = ()
    politics: Politics = Politics()
    council: Council = Council()
    courtships: tuple[Courtship, ...] = ()
    raiders: tuple[Fleet, ...] = ()  # these two kinds of fleet have their system for an id
    native_forces: tuple[Fleet, ...] = ()
    hostile_natives: frozenset[int] = frozenset()  # their systems
    census_holds: tuple[CensusHold, ...] = ()
    secrets: tuple[Secret, ...] = ()
    verdict: Verdict | None = None
    downfall: Verdict | None = None  # if the player was out before anyone won
    end_offer: EndOffered | None = None  # once the player has been told that the campaign may be ended
    lessons: Lessons | None = None  # of a guided campaign
    chronicle: Chronicle = Chronicle()  # the player's
    earlier_news: tuple[TurnNews, ...] = ()  # the player's, oldest first
    borders: tuple[BorderChange, ...] = ()
    origin: Origin | None = None

    @property
    def all_designs(self) -> Frozen[str, Design]:
        return Frozen({**self.rules.designs, **self.designs})

    @property
    def person(self) -> int | None:
        """Returns the seat that a person plays, or None while a planner stands in for the player."""
        return PLAYER if self.empires[PLAYER].mind == IDLE else None

    def with_empire(self, empire: Empire) -> "GameState":
        return replace(self, empires=put(self.empires, empire.seat, empire))
