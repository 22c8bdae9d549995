"""A concern is one thing that may need the player. Its stake gives its rank."""

from collections.abc import Hashable
from enum import Enum, IntEnum, auto

from engine.attention.council import CouncilVote
from engine.attention.decisions import DealOffer, Decision
from engine.attention.stakes import NO_STAKE, Stake
from engine.base.records import Record
from engine.state.dilemmas import Sequel
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.news import Hungry, Setback
from engine.state.politics import CoalitionChanged, Invitation
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Way
from engine.war.border_threats import Massing


class ConcernKind(IntEnum):
    """The kinds, in the order that settles a tie between stakes."""

    STARVING = auto()
    PERISHING = auto()
    SCRAPPING = auto()
    EXTINCTION = auto()
    FALLEN = auto()
    WAR = auto()
    CALL = auto()
    WARNING = auto()
    COALITION = auto()
    CAPITULATION = auto()
    RIVAL_CAPITULATED = auto()
    DECIDED = auto()
    NEAR_VICTORY = auto()
    BEACON_DARK = auto()
    BLOCKADE = auto()
    MASSING = auto()
    ENEMY_NEAR = auto()
    REVOLT = auto()
    UNSUPPLIED = auto()
    WAR_FLEET = auto()
    BRINK = auto()
    SHORTAGE = auto()
    SWITCHED_OFF = auto()
    VOTE = auto()
    FLOOR = auto()
    CANDIDACY = auto()
    INVITATION = auto()
    PLEA = auto()
    OFFER = auto()
    DILEMMA = auto()
    SEQUEL = auto()
    RUNNING_OUT = auto()
    LEAN = auto()
    AUCTION = auto()
    FIND = auto()
    RUIN = auto()
    MARKET_DAY = auto()
    FOREIGN_SCOUTS = auto()
    TREATY_CHANCE = auto()
    DEAR_WARE = auto()
    CONVOY = auto()
    SCOUTS = auto()
    PICK = auto()
    BEACON_STAGE = auto()
    NO_RESEARCH = auto()
    EMPTY_QUEUE = auto()
    NEW_COLONY = auto()
    LETDOWN = auto()
    BARE_PLOT = auto()
    FREE_PLOT = auto()
    DESIGN = auto()
    SPOILING = auto()

    @property
    def is_harm(self) -> bool:
        """Returns whether ending the turn would do damage that does not mend by itself."""
        return self <= ConcernKind.EXTINCTION

    @property
    def is_chance(self) -> bool:
        """Returns whether to ignore it only wastes something, and risks nothing."""
        return self >= ConcernKind.AUCTION


class Stop(Enum):
    """When a concern stops a run of turns."""

    NEVER = auto()
    MENTION = auto()  # never, but it is shown once something else has stopped the run
    WITH_OTHERS = auto()  # it can wait, and so joins the reasons of the next stop, once
    WHEN_NEW = auto()  # on the turn that it arises; it does not keep a run from starting
    UNTIL_ACCEPTED = auto()  # unless the player began the run in spite of it
    ALWAYS = auto()


def peace_key(enemy: int) -> Hashable:
    """Identifies an enemy's offers of peace, whatever their terms."""
    return ConcernKind.OFFER, enemy


def invitation_key(target: int) -> Hashable:
    """Identifies the invitations to a coalition against one empire, whoever sends them."""
    return ConcernKind.INVITATION, target


class Concern(Record, frozen=True):
    """`what` is a good's key, a design's key or an empire's name. The kind says what `amount` measures.

    A concern that is not `listed` is left out of the attention list and its count. One that is `optional`
    stops no run for a player who let the last of its kind go by.
    """

    kind: ConcernKind
    system: int | None = None
    planet: int | None = None
    square: int | None = None
    fleet: int | None = None
    what: str = ""
    amount: int = 0
    harm: Hungry | Setback | Perished | FoodScarce | None = None
    cause: Decision | Massing | Ascendant | CoalitionChanged | Treaty | Sequel | None = None
    listed: bool = True
    stop: Stop = Stop.NEVER
    optional: bool = False
    despite_governors: bool = False  # a harm that they have bought and planned against, in vain
    stake: Stake = NO_STAKE  # the ranking fills it in

    @property
    def key(self) -> Hashable:
        """Identifies the concern from turn to turn, while its figures change."""
        if self.kind is ConcernKind.SWITCHED_OFF and isinstance(self.harm, Setback):
            return self.kind, self.harm.resource  # one lack, whichever buildings it reaches this turn
        if self.despite_governors:
            return self.kind, None  # one shortage, whichever colonies and ships it reaches this turn
        if self.kind.is_harm and self.stop is Stop.UNTIL_ACCEPTED:
            return ConcernKind.BLOCKADE, self.system  # one siege, whatever it costs this turn
        detail: Hashable
        match self.cause:
            case Massing(sighting=sighting):
                detail = sighting.owner
            case Ascendant(seats=seats, way=way, wins_on=wins_on):
                # One side at most leads in Census, though its allies come and go and its date slips.
                side = self.listed if way is Way.CENSUS else (seats, self.listed)
                return self.kind, way, side, wins_on is not None
            case Decision(subject=Invitation(target=target)):
                return invitation_key(target)
            case Decision(subject=DealOffer(offer=offer)) if offer.seeks_peace:
                return peace_key(offer.by)
            case Decision(subject=CouncilVote(motion=motion, meets=meets)) if motion.resolution:
                detail = meets  # one agenda, whichever resolution matters this turn
            case Decision(subject=subject):
                detail = subject
            case _:
                detail = self.harm if isinstance(self.harm, Setback) else self.cause
        return self.kind, self.system, self.fleet, self.what, detail
