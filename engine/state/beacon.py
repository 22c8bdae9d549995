"""An empire's Beacon, of which everyone knows, and the news of it."""

from enum import StrEnum

from engine.base.field_types import Goods, Seat, Small, SystemId
from engine.base.records import Frozen, Record
from engine.rules.beacon import BeaconStage
from engine.rules.model import Rules
from engine.state.news import News


class Beacon(Record, frozen=True):
    system: SystemId
    stages: Small = 0  # those that are built
    paid: Goods = Frozen()  # toward the next stage, as the last turn ended
    held: Small = 0  # the turns for which it has shone
    dark: bool = False  # it was finished, but did not shine last turn


class BeaconStep(StrEnum):
    BEGUN = "begun"
    RAISED = "raised"  # a stage is built
    UNPOWERED = "unpowered"
    BLOCKADED = "blockaded"
    ABANDONED = "abandoned"  # before its first stage was built
    DESTROYED = "destroyed"


class BeaconChanged(News, frozen=True):
    """Everyone hears this, so it makes no name known."""

    seat: Seat
    system: SystemId
    step: BeaconStep
    stages: Small = 0


def is_finished(rules: Rules, beacon: Beacon) -> bool:
    return beacon.stages >= len(rules.beacon_stages)


def next_stage(rules: Rules, beacon: Beacon | None) -> str | None:
    """Returns the key of the stage to build next, or None if all are built."""
    return next(iter(list(rules.beacon_stages)[beacon.stages if beacon else 0 :]), None)


def stages_left(rules: Rules, beacon: Beacon | None) -> list[BeaconStage]:
    return list(rules.beacon_stages.values())[beacon.stages if beacon else 0 :]


def lacking(rules: Rules, beacon: Beacon) -> dict[str, int]:
    """Returns the wares that the next stage still lacked as the last turn ended."""
    cost = next((stage.cost for stage in stages_left(rules, beacon)), Frozen[str, int]())
    owed = {good: amount - beacon.paid.get(good, 0) for good, amount in cost.items() if good in rules.wares}
    return {good: amount for good, amount in owed.items() if amount > 0}


def turns_to_hold(rules: Rules) -> int:
    return max(rules.beacon.hold, rules.victory.notice)


def is_too_late(rules: Rules, lit_on: int) -> bool:
    """Returns whether a Beacon that is finished on this turn cannot shine for long enough to win."""
    return lit_on + turns_to_hold(rules) > rules.victory.last_turn


def is_alarming(rules: Rules, beacon: Beacon) -> bool:
    return beacon.stages >= rules.beacon.alarm or is_finished(rules, beacon)
