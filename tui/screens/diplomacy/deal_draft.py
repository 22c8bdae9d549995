"""The terms that the player is putting together, as rows that can be stepped or typed."""

from typing import Literal, NamedTuple

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.deals.table import Choice, DealTable
from engine.state.deals import Item, ItemKind, Terms

NO_CREDITS = Item(ItemKind.CREDITS)


class Slot(NamedTuple):
    """One row of a side: an item, its term of turns, or the place to add another."""

    field: Literal["amount", "turns", "item", "add"]
    item: Item = NO_CREDITS


class DealDraft:
    """Each side always has a row for credits. An item whose amount is 0 is not on the table."""

    def __init__(self, table: DealTable, terms: Terms) -> None:
        self.table = table
        self.lay_out(terms)

    def lay_out(self, terms: Terms) -> None:
        self._sides = {
            taking: {NO_CREDITS: NO_CREDITS} | {item.subject: item for item in items}
            for taking, items in ((False, terms.gives), (True, terms.takes))
        }
        self._counted = {NO_CREDITS, *(item.subject for item in terms.items if item.amount)}

    @property
    def terms(self) -> Terms:
        gives, takes = (
            tuple(item for item in side.values() if item.amount or item.subject not in self._counted)
            for side in self._sides.values()
        )
        return Terms(gives, takes)

    def slots(self, taking: bool) -> list[Slot]:
        slots = []
        for subject, item in self._sides[taking].items():
            slots.append(Slot("amount" if subject in self._counted else "item", item))
            slots += [Slot("turns", item)] * bool(item.turns)
        return [*slots, Slot("add")]

    def choices(self, taking: bool) -> list[Choice]:
        """Returns what could still go on this side. Treaties bind both, so they lead either list."""
        treaties = [choice for choice in self.table.can_take if choice.item.treaty]
        catalogue = self.table.can_take if taking else self.table.can_give
        return [
            *(choice for choice in treaties if choice.item.subject not in self._sides[True]),
            *(c for c in catalogue if not c.item.treaty and c.item.subject not in self._sides[taking]),
        ]

    def add(self, taking: bool, item: Item) -> None:
        if item.amount:
            self._counted.add(item.subject)
        self._put(taking, item)

    def remove(self, taking: bool, item: Item) -> None:
        if item.subject == NO_CREDITS:
            self._sides[taking][NO_CREDITS] = NO_CREDITS
        else:
            del self._sides[taking][item.subject]

    def set(self, taking: bool, slot: Slot, value: int) -> None:
        """Sets a row's amount or term, as near to `value` as the giver can go."""
        if slot.field == "amount":
            self._put(
                taking, replace(slot.item, amount=max(0, min(value, self.table.most(slot.item, taking))))
            )
        elif slot.field == "turns":
            longest = max(choice.longest for choice in (*self.table.can_give, *self.table.can_take))
            self._put(taking, replace(slot.item, turns=max(1, min(value, longest))))

    def step(self, taking: bool, slot: Slot, steps: int) -> None:
        self.set(
            taking,
            slot,
            slot.item.turns + steps if slot.field == "turns" else slot.item.amount + steps * UNIT,
        )

    def _put(self, taking: bool, item: Item) -> None:
        """Puts an item on one side. An amount can go only one way, so it leaves the other."""
        self._sides[taking][item.subject] = item
        if item.amount and item.subject in self._sides[not taking]:
            self.remove(not taking, item)
