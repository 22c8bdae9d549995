"""The language in which dilemmas are written: when one arises, and what each answer costs and does."""

from enum import StrEnum
from typing import Annotated, Literal

from engine.base.field_types import (
    Amount,
    BuildingKey,
    Count,
    DesignKey,
    Goods,
    Key,
    Name,
    Number,
    Percent,
    Positive,
    Prose,
    Ref,
    ResourceKey,
    Shift,
    Small,
    TerrainKey,
    TraitKey,
)
from engine.base.records import Frozen, Record
from engine.rules.effects import Effects
from engine.rules.memory import Deed

DilemmaKey = Annotated[str, Ref("dilemmas", "dilemma")]
Step = Annotated[int, Number(-10, 10)]
# The fields of a leader's character that can draw it to an answer.
Leaning = Literal[
    "merciful", "warlike", "faithful", "sociable", "trade", "defences", "expansion", "research", "great_works"
]


class Topic(StrEnum):
    """The layer of the game that a dilemma belongs to."""

    GALAXY = "galaxy"
    SYSTEM = "system"
    SLIDERS = "sliders"
    PLANETS = "planets"
    QUEUES = "queues"
    FLEETS = "fleets"


class Luck(StrEnum):
    GOOD = "good"
    MIXED = "mixed"
    BAD = "bad"


class Reach(StrEnum):
    COLONY = "colony"
    EMPIRE = "empire"


class ColonyIs(StrEnum):
    HOME = "home"
    OUTLYING = "outlying"
    YOUNG = "young"
    ROOMY = "roomy"
    FULL = "full"
    HUNGRY = "hungry"
    UNHAPPY = "unhappy"
    RESTLESS = "restless"
    FOREIGN = "foreign"
    BUILDING = "building"
    UNDERWORKED = "underworked"


class EmpireIs(StrEnum):
    AT_PEACE = "at_peace"
    AT_WAR = "at_war"
    RESEARCHING = "researching"
    EXPLORING = "exploring"
    ARMED = "armed"


class GoodIs(StrEnum):
    MADE = "made"
    GLUT = "glut"
    DEAR = "dear"
    CHEAP = "cheap"
    LEAN = "lean"


class FoodIs(StrEnum):
    FOUND = "found"
    SERVED = "served"
    SCARCE = "scarce"


class NeighbourIs(StrEnum):
    PEACEFUL = "peaceful"
    FRIENDLY = "friendly"
    TENSE = "tense"
    LARGER = "larger"
    SMALLER = "smaller"
    ENEMY = "enemy"


class Trigger(Record, frozen=True):
    """All that is set must hold. The largest colony that fits is the {place}."""

    from_turn: Count = 0  # the first turn on which it can arise
    to_turn: Count | None = None  # the last
    colonies: Small = 1  # the fewest colonies that the empire has
    empire: tuple[EmpireIs, ...] = ()  # what the empire is; an armed one names its chief warship, as {ship}
    colony: tuple[ColonyIs, ...] = ()  # what the colony is
    census: Small = 1  # the least Census of the colony
    building: BuildingKey | None = None  # one that stands there
    trait: TraitKey | None = None  # one that its system has
    terrain: TerrainKey | None = None  # that of a plot which it holds
    good: GoodIs | None = None  # what a ware is, which is named as {good}
    among: tuple[ResourceKey, ...] = ()  # the wares that it may be; with none, any
    food: FoodIs | None = None  # what one of the colony's native foods is, which is named as {food}
    neighbour: NeighbourIs | None = None  # what a known empire is, which is named as {other}


class Outcome(Record, frozen=True):
    """Amounts are for each point of Output within the dilemma's reach."""

    told: Prose = ""  # what the news and the chronicle say of it
    gains: Goods = Frozen()  # received at the colony
    gains_good: Amount = 0  # the same, in the named good
    morale: Step = 0  # Morale gained or lost by each colony within reach, which never takes the last point
    census: Step = 0  # Census that the named colony gains as room allows, or loses short of its last
    productivity: Step = 0  # Productivity that the named colony gains or loses
    unrest: Shift = 0  # turns added to the named colony's restlessness, if it is restless
    wild: Annotated[int, Number(-99, 1000)] = 0  # percent more of the named food in the wild
    effects: Effects = Effects()  # a source of effects on all within reach
    yields: Shift = 0  # percent more from the MULEs of the named good, as part of that source
    turns: Small = 0  # how long that source lasts; with 0, for good
    incident: Deed | None = None  # what the named neighbour remembers
    units: Frozen[DesignKey, Positive] = Frozen()  # that appear at the colony, whatever the Output
    ships: Amount = 0  # credits' worth of the named warship that appear there, and at least one
    sequel: DilemmaKey | None = None  # the dilemma that follows, about the same things and at the same Output
    after: Positive = 8  # turns until it does


class Answer(Outcome, frozen=True, kw_only=True):
    label: Name  # what the player picks
    price: Goods = Frozen()  # paid at once, for each point of Output
    price_good: Amount = 0  # the same, in the named good
    chance: Percent = 0  # makes it a gamble, with this percent chance of `won`
    won: Outcome = Outcome()  # what a gamble adds if it comes off
    lost: Outcome = Outcome()  # what it adds otherwise
    suits: Leaning | None = None  # the part of a leader's character that favours it

    @property
    def gambles(self) -> list[tuple[int, Outcome]]:
        """Returns each way that its gamble can fall, with the percent chance."""
        ways = (self.chance, self.won), (100 - self.chance, self.lost)
        return [way for way in ways if way[0] and self.chance]

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return (self, self.won, self.lost) if self.chance else (self,)


class Dilemma(Record, frozen=True):
    name: Name  # what the player sees
    text: Prose  # what has happened
    layer: Topic  # the part of the game that it belongs to
    default: Key  # the answer that silence gives, which has no price and is no gamble
    answers: Frozen[Key, Answer]  # two or three
    when: Trigger = Trigger()  # the state in which it can arise
    reach: Reach = Reach.COLONY  # whose Output scales it, and who feels its Morale and effects
    luck: Luck = Luck.MIXED  # good luck comes oftener to those behind, and bad luck to those ahead
    weight: Small = 10  # its odds against the others that could arise; with 0, it comes only as a sequel
    notable: bool = False  # whether it enters the chronicle


class FortuneRules(Record, frozen=True):
    every: Small  # turns between an empire's dilemmas, on average; with 0, there are none
    slows_every: Small  # turns after which that average grows by one, until it has doubled; with 0, never
    spread: Small  # turns by which a gap may be shorter or longer
    first_turn: Count  # the first turn on which one can arise
    lean: Percent  # percent more good luck and less bad for the last in score, and the reverse for the first
    least_output: Positive  # the Output by which amounts are scaled, where the true one is less
    young: Small  # the most Census of a young colony
    glut: Amount  # the stock of a ware, for each point of the empire's Output, that makes a glut
    cheap: Percent  # percent of its opening price up to which a ware is cheap
    friendly: Percent  # the Tension up to which a neighbour is friendly


class DilemmaPlanning(Record, frozen=True):
    """A rival weighs answers in percent of a turn's Output within the dilemma's reach."""

    morale: Small  # the worth of a point of Morale
    disorder: Small  # what it adds if the point decides a colony's good order
    growth: Small  # the worth of a point of Census or Productivity, times the colony's Census
    effect: Small  # the worth, each turn, of a point of an effect that is not a percentage
    mules: Percent  # percent of the Output that one good's MULEs are worth
    opinion: Small  # the worth of ten points of a neighbour's opinion
    horizon: Positive  # the turns for which it counts an effect that never ends
    leaning: Small  # the most that its character adds to an answer, or takes from it
    spends: Percent  # the most of a stock, in percent, that it pays
