"""What a building, a great work, a trait or a race does for a colony."""

from typing import Literal

from engine.base.field_types import Goods, RegionKey, ResourceKey, Shift, Small
from engine.base.records import Frozen, Record

# The fields of `Effects` that a colony feels.
Effect = Literal[
    "gives", "regions", "free", "runs", "mules", "shelters", "capacity", "raw", "growth", "morale", "plots",
    "field_time", "assay_reach", "slips", "cooking", "foraging",
]  # fmt: skip


class Effects(Record, frozen=True):
    """Effects from several sources add up."""

    gives: Goods = Frozen()  # made each turn, from nothing
    regions: Frozen[RegionKey, Shift] = Frozen()  # percent more from a region, needing more inputs to match
    free: Frozen[RegionKey, Small] = Frozen()  # percent more from a region, needing nothing
    runs: Frozen[RegionKey, Small] = Frozen()  # how many of a region without a slider it runs
    mules: Frozen[ResourceKey, Shift] = Frozen()  # percent more from the MULEs of a good
    shelters: Goods = Frozen()  # kept safe from spoiling
    capacity: Small = 0  # added to Capacity
    raw: Small = 0  # added to RAW
    growth: Shift = 0  # added to the growth roll
    morale: Small = 0  # Morale gained each year
    plots: Small = 0  # more plots that a colony may hold
    field_time: Shift = 0  # more ticks of field time a turn
    explore: Small = 0  # added to the exploring roll
    supply_range: Small = 0  # more jumps that supply reaches
    endurance: Small = 0  # turns out of supply that do no harm
    sight: Small = 0  # more jumps of sight
    treaty: Small = 0  # points added to the chance that a proposal is accepted
    assay_reach: Small = 0  # plots around an assay that it reads too
    slips: Small = 0  # points of ships that a shipyard works on each turn; a building with any is one
    cooking: Small = 0  # added to the cooks' skill
    foraging: Small = 0  # percent more in each haul
