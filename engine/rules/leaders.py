"""The personalities, ambitions and names from which leaders are drawn."""

import re
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from engine.base.field_types import Name, Positive, Prose, Ref, Small
from engine.base.records import Frozen, Record

PersonalityKey = Annotated[str, Ref("personalities", "personality")]
AmbitionKey = Annotated[str, Ref("ambitions", "ambition")]


class Character(Record, frozen=True):
    """How a leader departs from the usual. Left as they are, these numbers change nothing."""

    warlike: Positive = 100  # percent of the usual readiness to begin a war
    faithful: Positive = 100  # percent of the usual reluctance to break a pact
    sociable: Small = 100  # percent of the usual effort to get treaties
    trade: Small = 100  # percent of the usual effort in trading convoys and Trade treaties
    boldness: Positive = 100  # percent of the usual readiness to attack, once at war
    arms: Small = 100  # percent of the usual spending on warships
    defences: Small = 100  # percent of the usual defences at a colony under threat
    expansion: Small = 100  # percent of the usual effort in exploring and settling
    research: Small = 100  # percent of the usual effort in research
    commerce: Small = 100  # percent of the usual worth of a credit, when it sets its sliders
    great_works: Positive = 100  # percent of the usual eagerness for great works
    merciful: Small = 100  # percent of the usual readiness to make peace, and to spare a beaten empire
    warns: bool = True  # whether it gives a warning before it declares war
    yields: Small = 100  # percent of the usual readiness to heed a warning
    grudges: Positive = 100  # percent of the usual time for which it holds a grudge
    fearful: Small = 100  # percent of the usual alarm at fleets, and at empires that outgrow it
    covetous: Small = 100  # percent of the usual grudge over a coveted system
    envious: Small = 100  # percent of the usual grudge over a cornered market
    greed: Small = 0  # percent that it adds to its price in a deal
    yielding: Small = 100  # percent of the usual readiness to meet a demand
    bullies: bool = False  # whether it demands tribute of weaker neighbours
    courts_natives: bool = False  # whether it wins natives over with gifts, however bold it is


class Voice(StrEnum):
    """A manner of speaking for which the game has lines."""

    HONOURABLE = "honourable"
    RUTHLESS = "ruthless"
    WARY = "wary"
    TREACHEROUS = "treacherous"
    MERCANTILE = "mercantile"
    PROUD = "proud"


class Occasion(StrEnum):
    """A moment at which a leader speaks."""

    GREETING = "greeting"
    AUDIENCE = "audience"
    WARTIME = "wartime"
    WARNING = "warning"
    DEMAND = "demand"
    OFFER = "offer"
    REFUSAL = "refusal"
    THANKS = "thanks"
    COMPLAINT = "complaint"
    DECLARATION = "declaration"
    DEFIANCE = "defiance"
    GLOATING = "gloating"
    LOSS = "loss"
    TRIUMPH = "triumph"
    DEFEAT = "defeat"
    PLEA = "plea"
    PEACE = "peace"
    BETRAYAL = "betrayal"
    BETRAYED = "betrayed"
    CALL = "call"
    COALITION = "coalition"
    MOTION = "motion"
    CANDIDACY = "candidacy"
    OUTLAW = "outlaw"
    FAREWELL = "farewell"


SLOT = re.compile(r"\{ *+(\w*) *+}")
# The facts that a line can name: on any occasion, and on each.
COMMON_FACTS = ("us", "you", "aim")
FACTS: dict[Occasion, tuple[str, ...]] = {
    Occasion.GREETING: (),
    Occasion.AUDIENCE: ("census",),
    Occasion.WARTIME: ("turns",),
    Occasion.WARNING: ("cause", "demand", "turn"),
    Occasion.DEMAND: ("terms",),
    Occasion.OFFER: ("terms",),
    Occasion.REFUSAL: ("terms", "cause"),
    Occasion.THANKS: ("cause",),
    Occasion.COMPLAINT: ("cause",),
    Occasion.DECLARATION: ("cause",),
    Occasion.DEFIANCE: (),
    Occasion.GLOATING: ("place",),
    Occasion.LOSS: ("place",),
    Occasion.TRIUMPH: ("place", "losses"),
    Occasion.DEFEAT: ("place", "losses"),
    Occasion.PLEA: ("turns",),
    Occasion.PEACE: ("turns",),
    Occasion.BETRAYAL: ("treaty",),
    Occasion.BETRAYED: ("treaty",),
    Occasion.CALL: ("enemy",),
    Occasion.COALITION: (),
    Occasion.MOTION: ("terms",),
    Occasion.CANDIDACY: ("turn",),
    Occasion.OUTLAW: ("terms",),
    Occasion.FAREWELL: ("turns",),
}


class Personality(Record, frozen=True):
    name: Name  # what the player sees
    about: Prose = ""  # a line of description
    drawn: bool = True  # whether the seed can draw it; a scenario can always set it
    voice: Voice = Voice.HONOURABLE  # whose lines it speaks
    lines: Frozen[Occasion, tuple[Prose, ...]] = Frozen()  # lines of its own, in place of that voice's
    character: Character = Character()  # what it changes in the planners


class Ambition(Record, frozen=True):
    name: Name  # what the player sees
    aim: Name  # the words that follow "wants", such as "to be rich"
    about: Prose = ""  # a line of description
    drawn: bool = True  # whether the seed can draw it; a scenario can always set it
    character: Character = Character()  # what it changes in the planners


class LeaderNames(Record, frozen=True):
    """The parts of a name. A leader gets one from each list that is not empty."""

    titles: tuple[Name, ...] = ()  # such as "Admiral"
    first: tuple[Name, ...] = ()  # given names
    last: tuple[Name, ...] = ()  # family names and epithets


NEUTRAL = Character()


@lru_cache(maxsize=256)
def combined(one: Character, other: Character) -> Character:
    """Returns both at once. Percents multiply, points add, and a switch is on if either turns it on."""

    def both(usual: int, a: int, b: int) -> int:
        if isinstance(usual, bool):
            return usual if a == b == usual else not usual
        return max(min(a, b, 1), a * b // 100) if usual == 100 else a + b - usual

    numbers = {
        name: both(getattr(NEUTRAL, name), getattr(one, name), getattr(other, name))
        for name in Character.__struct_fields__
    }
    return Character(**numbers)  # type: ignore[arg-type]
