"""The rules of what empires remember of each other, and of warnings before war."""

from enum import StrEnum

from engine.base.field_types import Name, Percent, Positive, Shift, Small
from engine.base.records import Frozen, Record


class Deed(StrEnum):
    """A kind of incident."""

    GIFT = "gift"
    FAIR_DEAL = "fair_deal"
    HELP_IN_WAR = "help_in_war"
    HEEDED = "heeded"
    BROKEN_TREATY = "broken_treaty"
    BETRAYAL = "betrayal"
    BROKEN_DEAL = "broken_deal"
    FLEET_AT_BORDER = "fleet_at_border"
    ATTACKED = "attacked"
    COLONY_TAKEN = "colony_taken"
    COVETED_SYSTEM = "coveted_system"
    CORNERED_MARKET = "cornered_market"
    TOO_LARGE = "too_large"
    THREATENED = "threatened"
    DEFIED = "defied"
    ABANDONED = "abandoned"
    EMBARGO = "embargo"
    UNJUST_WAR = "unjust_war"
    KINDNESS = "kindness"
    INSULT = "insult"
    BACKED = "backed"
    CENSURED = "censured"
    OUTLAW = "outlaw"
    PRETENDER = "pretender"


class DeedRules(Record, frozen=True):
    name: Name  # what the player sees
    opinion: Shift  # points of opinion while it is fresh; a grudge is below 0
    lasts: Positive  # turns in which it fades to nothing


class NoticeRules(Record, frozen=True):
    at_home: Percent  # percent that a fleet at the border counts, if it stands at its owner's colony
    coveted: Percent  # the worth from which an empire covets a system near its colonies
    coveted_jumps: Small  # the jumps from a colony within which it does
    corner_price: Small  # percent of a ware's opening price from which a hoard of it is a corner
    corner_share: Percent  # percent of all the surplus on market day's board that makes a corner
    too_large: Positive  # percent of its own Census from which the largest empire that it knows is too large
    large_from: Small  # the Census below which no empire is too large
    lesser_treaty: Percent  # percent that a broken treaty counts, if it did not forbid attacks


class UltimatumRules(Record, frozen=True):
    notice: Small  # turns that a warned empire has to answer; with 0, rivals give no warning
    spares: Small  # turns for which an empire that heeds a warning is left in peace
    lapses: Positive  # turns after which a warning that was not heeded can be given again
    calms: Percent  # Tension taken off when a warning is heeded
    per_census: Positive  # credits asked for each Census of the warned empire
    per_grudge: Small  # percent on that price for each point of bad opinion
    dearer: Small  # percent on that price for each warning heeded before
    cedes_share: Percent  # the most of its Census, in percent, that an empire is asked to cede


class MemoryRules(Record, frozen=True):
    sways: Small  # points of opinion, good or bad, from which it moves the Tension a point a step
    bitter: Percent  # the Tension above which grudges add nothing
    armistice: Percent  # percent of an opinion that counts towards an Armistice
    quarrel: Percent  # points off the chance of a treaty with an empire whose warning has not been heeded
    notice: NoticeRules  # when a deed is noticed
    warnings: UltimatumRules  # warnings before war
    deeds: Frozen[Deed, DeedRules]  # the kinds of incident
