"""What a source, such as a building, a trait or a study, does for a colony or an empire."""

from typing import Literal

from engine.base.field_types import Goods, RegionKey, ResourceKey, Shift, Small
from engine.base.records import Frozen, Record

# The fields of `Effects` that a colony has.
ColonyEffect = Literal[
    "gives", "regions", "free", "runs", "mules", "shelters", "capacity", "raw", "growth", "morale", "plots",
    "field_time", "supply_range", "sight", "assay_reach", "slips", "cooking", "foraging", "defences",
]  # fmt: skip
# Those that an empire's fleets and proposals have. Both colonies and fleets have sight.
EmpireEffect = Literal["explore", "endurance", "sight", "treaty"]
Effect = ColonyEffect | EmpireEffect


class Effects(Record, frozen=True):
    """Effects from several sources add up."""

    gives: Goods = Frozen()  # made each turn, from nothing
    regions: Frozen[RegionKey, Shift] = Frozen()  # percent more from a region, needing more inputs to match
    free: Frozen[RegionKey, Small] = Frozen()  # percent more from a region, needing nothing
    runs: Frozen[RegionKey, Small] = Frozen()  # how many of a region without a slider the colony runs
    mules: Frozen[ResourceKey, Shift] = Frozen()  # percent more from the MULEs of a good
    shelters: Goods = Frozen()  # kept safe from spoiling
    capacity: Small = 0  # added to Capacity
    raw: Small = 0  # added to RAW
    growth: Shift = 0  # added to the growth roll
    morale: Small = 0  # Morale gained each year
    plots: Small = 0  # more plots that a colony may hold
    field_time: Shift = 0  # more ticks of field time a turn
    explore: Small = 0  # added to the exploring roll of every fleet
    supply_range: Small = 0  # more jumps that the colony's supply reaches, if it reaches beyond its system
    endurance: Small = 0  # more turns out of supply that do no harm to any fleet
    sight: Small = 0  # more jumps that the colony sees; from a great work, a study or a race, fleets too
    treaty: Small = 0  # points added to the chance that a rival signs a treaty, or that natives join
    assay_reach: Small = 0  # plots around an assay that it reads too
    # more points of ships that the colony's shipyard works on each turn; a building with any is a shipyard
    slips: Small = 0
    cooking: Small = 0  # added to the cooks' skill
    foraging: Small = 0  # percent more in each haul
    defences: Small = 0  # levels of defences against a landing
