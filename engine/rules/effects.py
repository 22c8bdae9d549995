"""What a building or a race does for a colony."""

from engine.kinds import Goods, RegionKey, Shift
from engine.records import Frozen, Record


class Effects(Record, frozen=True):
    """Effects from several sources add up."""

    gives: Goods = Frozen()  # made each turn, from nothing
    regions: Frozen[RegionKey, Shift] = Frozen()  # percent more
