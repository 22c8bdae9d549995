"""What a campaign remembers: its turning points, the news of recent turns, and how its borders moved."""

from enum import StrEnum

from engine.base.field_types import Count, Prose, Seat, SystemId, SystemKey
from engine.base.records import Frozen, Record
from engine.rules.leaders import Occasion
from engine.state.news import Event, Who
from engine.state.peace import Motive, Settlement, WarCause
from engine.state.war import Outcome


class Kind(StrEnum):
    """A kind of turning point. Beside each is what its entry holds."""

    COLONY = "colony"  # the first founded, or one that made a round `count` of colonies
    CONTACT = "contact"  # seats: the empire met
    WAR = "war"  # seats: the enemy, then any ally that drew one side in. by: who began it. cause
    PEACE = "peace"  # seats: the former enemy. terms
    FOREIGN_WAR = (
        "foreign_war"  # seats: two other empires. by: the one that began it, which is the first. cause
    )
    FOREIGN_PEACE = "foreign_peace"  # seats: two other empires. count: the turns of their war. terms
    BROKEN_TRUCE = "broken_truce"  # seats: the breaker, then its victim
    RELEASE = "release"  # seats: an overlord, then the tributary that it freed
    COALITION = "coalition"  # seats: its target, then those who took the step. name: the step
    DESERTION = "desertion"  # seats: who called, then the enemy. by: who refused
    PROTECTION = "protection"  # seats: the protector, then its ward
    COUNCIL = "council"  # it formed. count: the turn of its first meeting
    LAW = "law"  # it passed a resolution. seats: the sponsor, then any target. name: the resolution's
    ELECTION = "election"  # seats: the candidate. by: the same, if it was elected. count: its votes
    DEFIANCE = "defiance"  # seats: who defied the Council. name: the resolution's
    ALLIANCE = "alliance"  # seats: the ally
    BETRAYAL = "betrayal"  # seats: who broke a treaty. name: the treaty
    BATTLE = "battle"  # seats: the foes. outcome, count (of the units in it), our_losses, their_losses
    CONQUEST = "conquest"  # the player took a colony. seats: its last holder. count: its Census
    LOSS = "loss"  # the player lost a colony. seats: its conqueror
    RAZING = "razing"  # a colony was bombarded to nothing. by: the player, unless it was theirs
    UNION = "union"  # a colony of no empire joined the player
    SECESSION = "secession"
    REVOLT = "revolt"  # a restless colony of the player's rose. by: the empire that it went back to, if any
    RETURN = "return"  # a colony came back. seats: its conqueror. name: the resolution, unless it rose
    FAMINE = "famine"  # system: the first colony that starved. count: how many did
    GREAT_WORK = "great_work"  # name
    TECH_LEVEL = "tech_level"  # count: the level that opened
    LEAD = "lead"  # seats: who has taken the lead, among the empires met. count: its score
    FALL = "fall"  # seats: the empire that is out. by: the one that it capitulated to, with `count` colonies
    SECRET = "secret"  # the player took a great secret. name: its key. count: the place of the choice
    WORLD = "world"  # seats: who has come to hold the guarded world. name: its key
    BEACON = "beacon"  # seats: its builder, unless that is a stranger. name: a BeaconDeed
    DILEMMA = "dilemma"  # seats: any neighbour in it. name: what came of it, with blanks for names
    VERDICT = "verdict"


class BeaconDeed(StrEnum):
    BEGUN = "begun"
    LIT = "lit"
    PUT_OUT = "put_out"  # by a blockade
    UNPOWERED = "unpowered"
    ABANDONED = "abandoned"
    DESTROYED = "destroyed"


class Entry(Record, frozen=True):
    """One turning point, as the player knew it. The interface words it."""

    turn: Count
    kind: Kind
    system: SystemId | None = None
    seats: tuple[Who, ...] = ()
    by: Seat | None = None
    name: Prose = ""
    count: Count = 0
    outcome: Outcome | None = None
    our_losses: Count = 0
    their_losses: Count = 0
    cause: WarCause | None = None
    terms: Settlement | None = None
    motive: Motive | None = None  # of a peace without terms. `by` is the side that it is about

    @property
    def losses(self) -> int:
        return self.our_losses + self.their_losses

    @property
    def named(self) -> tuple[int, ...]:
        third = *(self.cause.named if self.cause else ()), *(self.terms.forsaken if self.terms else ())
        return (*self.seats, *third) if self.by is None else (*self.seats, self.by, *third)


class Speech(Record, frozen=True):
    """A leader spoke to the player. The interface has the words."""

    turn: Count
    seat: Seat
    occasion: Occasion


class Chronicle(Record, frozen=True):
    since: Count | None = None  # the first turn that it covers, once that is known
    noted: Count = 0  # how many of the player's present news items it has seen. Orders add more
    entries: tuple[Entry, ...] = ()
    speeches: tuple[Speech, ...] = ()


class TurnNews(Record, frozen=True):
    """The player's news of one earlier turn."""

    turn: Count
    news: tuple[Event, ...]


class BorderChange(Record, frozen=True):
    """The systems that had changed hands when `turn` ended. No view holds it."""

    turn: Count
    taken: Frozen[SystemKey, Seat] = Frozen()
    lost: tuple[SystemId, ...] = ()  # these are no empire's any more
