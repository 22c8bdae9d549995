"""What every kind of item on the table must say for itself."""

from collections.abc import Iterable
from typing import ClassVar

from engine.deals.parties import Party
from engine.state.deals import Item, ItemKind, Supply
from engine.state.game import GameState
from engine.view.own import View


class ItemRules:
    """The rules of one kind of item. Every value is in credits, for the whole of the item's term."""

    kind: ClassVar[ItemKind]
    name: ClassVar[str]
    fields: tuple[str, ...] = ()  # those of `Item` that it needs
    is_cargo: ClassVar[bool] = False  # a blockade stops it
    is_ware: ClassVar[bool] = False  # it needs a Trade treaty, unless it is a term of peace or a demand
    is_kept: ClassVar[bool] = True  # the taker keeps it, whatever becomes of the rest of the deal
    strengthens: ClassVar[bool] = False  # a rival asks more for it from a larger empire

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        """Returns the items of this kind that might be given, without amounts. Some may have a `problem`."""
        return [Item(self.kind)]

    def text(self, view: View, item: Item) -> str:
        raise NotImplementedError

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        """Returns why it cannot be given in any amount, in words that suit either side."""
        return None

    def held(self, item: Item, giver: Party, taker: Party) -> int:
        """Returns the largest amount that could be given."""
        return 0

    def spare(self, item: Item, giver: Party, taker: Party) -> int:
        """Returns the largest amount that a rival says that it would give."""
        return 0

    def refusal(self, item: Item, judge: Party, other: Party, giving: bool) -> str | None:
        """Returns why a rival would not give it, or would not take it, at any price."""
        return None

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        """Returns what a rival would pay for it."""
        raise NotImplementedError

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        """Returns the least for which a rival would give it. That is never below what any would pay."""
        raise NotImplementedError

    def own_need(self, item: Item, judge: Party) -> int:
        """Returns the percent that a rival adds because it would miss it."""
        return 0

    def takers_gain(self, item: Item, judge: Party, taker: Party) -> int:
        """Returns the percent that a rival adds because of what it does for the taker."""
        own, envy = max(1, judge.empire.census), judge.rules.deals.envy
        return envy * min(own, max(0, taker.empire.census - own)) // own if self.strengthens else 0

    def turns(self, item: Item, judge: Party, other: Party, giving: bool) -> int:
        """Returns the turns over which a rival counts it as changing hands, or 0 if it does so at once."""
        return item.turns

    def supply(self, item: Item, giver: int) -> Supply | None:
        """Returns the deliveries that it adds to the deal's contract."""
        return None

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        return game
