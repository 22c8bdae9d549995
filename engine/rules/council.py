"""The rules of the Council, and its resolutions."""

from enum import StrEnum
from typing import Annotated

from engine.base.field_types import Amount, Name, Percent, Positive, Prose, Ref, Shift, Small
from engine.base.records import Frozen, Record
from engine.rules.effects import Effects

ResolutionKey = Annotated[str, Ref("resolutions", "resolution")]


class Reach(StrEnum):
    """Whom a resolution falls on."""

    ALL = "all"
    TARGET = "target"  # the one empire that its sponsor names
    LARGE = "large"  # those with more than the members' average Census
    SMALL = "small"  # the rest


class Interest(StrEnum):
    """Something about a member that gives it a stake in a resolution."""

    TOUCHED = "touched"  # the resolution falls on it
    SPARED = "spared"  # it falls only on others
    AT_WAR = "at_war"
    WINNING = "winning"  # it has taken more colonies than it has lost, in the wars that it is in
    LOSING = "losing"
    LARGE = "large"
    SMALL = "small"
    MINER = "miner"  # more of its MULEs dig ore than the members' do
    FARMER = "farmer"  # more of them grow food
    WARLIKE = "warlike"  # this and the next three are its leader's nature
    PEACEABLE = "peaceable"
    TRADER = "trader"
    SCHOLAR = "scholar"
    DEAR_WARES = "dear_wares"  # a ware costs more than the resolution's cap
    SHIELDS = "shields"  # it would keep the member from another empire that is about to win


class Resolution(Record, frozen=True):
    """What the Council can pass. It holds until the next meeting."""

    name: Name  # what the player sees
    about: Prose = ""  # a line of description
    reach: Reach = Reach.ALL  # whom it falls on: `all`, a `target`, or the `large` or `small` empires
    effects: Effects = Effects()  # what it changes for them
    cap: Small = 0  # percent of its opening price above which no ware's price can stand; 0 sets no cap
    embargo: bool = False  # whether the other members end their trade with them
    peace: bool = False  # whether their wars end, and a truce binds them to every member
    hands_back: bool = False  # whether that peace undoes conquests in wars begun since the agenda was fixed
    interests: Frozen[Interest, Shift] = Frozen()  # points for it, or against, from each stake in it


class RegardRules(Record, frozen=True):
    opinion: Small  # percent of a member's opinion of an empire that counts
    alliance: Shift  # points for an ally, divided by the number of that empire's allies
    enemys_ally: Shift  # for an empire that is allied with one of its enemies
    pact: Shift  # for a partner in Non-aggression
    trade: Shift  # for a partner in Trade
    protector: Shift  # for its protector
    overlord: Shift  # for the empire to which it pays tribute
    fellow: Shift  # for a member of its coalition
    war: Shift  # for an enemy
    hostile: Shift  # for an empire with which it is at peace, but tense
    tense: Percent  # the Tension above which that counts
    opposed: Shift  # for the target of its coalition, or a member of one against it
    sponsor: Percent  # percent of these points that count for a resolution's sponsor
    target: Small  # percent of them that count against a resolution, for its target


class ElectionRules(Record, frozen=True):
    from_turn: Small  # the first turn on which a meeting can elect a ruler
    share: Positive  # a ruler needs `share` in every `share_of` of all the votes
    share_of: Positive  # see `share`
    others: Percent  # and this percent of the votes that are not its own
    pride: Small  # points against any ruler
    most_pride: Small  # the most that a leader who seldom yields raises them to
    largest: Small  # points against the largest empire, from all the others
    most_votes: Positive  # percent of the members' Census that one of them can cast, at most
    ambition: Small  # points against any ruler, from one that leads in Census, score or the Beacon
    clear_lead: Small  # percent of the next empire's Census that the largest needs, to have that hope
    peer: Percent  # percent of a member's Census that a candidate needs, not to be looked down on
    disdain: Small  # points against the candidate for each percent that it falls short of that
    most_disdain: Small  # the most that those points come to
    stature: Small  # points for each 100% by which a candidate leads or trails the best of the others
    most_awe: Small  # the most that those points come to, for a candidate that leads in Census and score
    most_doubt: Small  # the most that they come to, against one that trails in either
    shelter: Small  # points for any other ruler, from an empire that the largest overshadows
    overshadowed: Percent  # the most Census that such an empire has, in percent of the largest's


class VotePrices(Record, frozen=True):
    base: Small  # points that a rival charges for, even if it would vote that way unpaid
    vote: Amount  # credits for each point that it must be moved, for each of its votes
    backing: Amount  # the same, to vote for or against a ruler
    decisive: Positive  # percent of that price, if the votes would elect the ruler
    never: Small  # points against a ruler from which it will not be bought
    recants: Positive  # points against a ruler from which it takes back a vote that it has sold
    worth: Small  # the most points at which a rival values a vote that it buys from a person


class CouncilRivals(Record, frozen=True):
    purse: Percent  # percent of its credits that a rival spends on a resolution
    throne_purse: Percent  # percent that it spends to win an election, or to stop one
    hope: Small  # percent of its credits that the votes it lacks may cost, for it to stand for ruler
    vain_hope: Small  # the same for a leader who bullies; any other's rises with its `sociable`
    long_shot: Percent  # percent of the votes needed from which it stands, though it cannot buy the rest
    courts_for: Small  # turns before the first election from which it courts the members; 0 for never
    courts_from: Small  # points against it as ruler from which a member is not worth courting
    whim: Small  # the most points that chance adds to a resolution, when it picks one to propose
    most_liking: Small  # the most points of its own leaning that count, as it chooses what to propose
    defies: Small  # points against a resolution from which it defies it, at the usual `faithful`
    most_patience: Small  # the most that a faithful leader raises those points to
    warlike: Small  # the leader's `warlike` from which it counts as warlike in a debate
    peaceable: Small  # the leader's `warlike` up to which it counts as peaceable


class CouncilRules(Record, frozen=True):
    allowed: bool  # whether the Council forms
    settled: Percent  # percent of the systems that must be settled for that
    fewest: Positive  # empires that must be left, for it to form or to elect a ruler
    every: Positive  # turns between meetings
    notice: Small  # turns before a meeting for which its agenda is fixed
    sponsors: Small  # members who may each put one resolution to a meeting; they take turns
    sway: Positive  # points from which a member votes for or against, and does not abstain
    anger: Percent  # Tension between an empire that defies a resolution and each that voted for it
    regard: RegardRules  # what sways a member for or against an empire
    election: ElectionRules  # how a ruler is elected
    prices: VotePrices  # what votes cost on the table
    rivals: CouncilRivals  # how rivals act in the Council
