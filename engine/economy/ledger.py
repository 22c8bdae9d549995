"""Where every unit of a resource came from and went, in one turn."""

from collections.abc import Mapping

from engine.base.records import Record
from engine.state.empire import Empire

INCOME = ("made", "bought", "recovered", "deals", "blockade")
OUTGOINGS = (
    "stolen",
    "eaten",
    "upkeep",
    "ruling",
    "used",
    "invested",
    "sold",
    "converted",
    "spoiled",
    "lost",
)
CONSUMED = ("eaten", "upkeep", "used")


class Adjustment(Record, frozen=True):
    """Goods that come or go just before the economy runs. `entry` is their line in the ledger."""

    entry: str
    label: str
    goods: Mapping[str, int]


class Transfer(Record, frozen=True):
    """An empire on either side of a step that moves its goods. `entry` is the step's line in the ledger."""

    entry: str
    label: str
    before: Empire
    after: Empire


class Account(Record, frozen=True):
    """One resource's turn. The opening stock plus the income less the outgoings is exactly the closing."""

    opening: int = 0
    made: int = 0
    bought: int = 0
    recovered: int = 0
    deals: int = 0  # what standing deals bring less what they send, so it may be below 0
    blockade: int = 0  # from one stock to another, so it may be below 0
    stolen: int = 0
    eaten: int = 0
    upkeep: int = 0
    ruling: int = 0
    used: int = 0
    invested: int = 0
    sold: int = 0
    converted: int = 0
    spoiled: int = 0
    lost: int = 0
    closing: int = 0

    @property
    def change(self) -> int:
        return self.closing - self.opening

    @property
    def consumed(self) -> int:
        return sum(getattr(self, entry) for entry in CONSUMED)

    @property
    def other(self) -> int:
        """Returns the part of the change that is neither made nor consumed."""
        return self.change - self.made + self.consumed
