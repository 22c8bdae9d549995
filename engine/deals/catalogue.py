"""Every kind of item that can go on the table, and a deal's terms in words."""

from collections.abc import Sequence

from engine.deals import discoveries, goods, holdings, promises, votes
from engine.deals.kind import ItemRules
from engine.state.deals import Item, ItemKind, Terms
from engine.view.own import View

# Items change hands in this order, so that maps are copied before a colony or an Alliance adds to them.
_KINDS: tuple[ItemRules, ...] = (
    goods.Credits(),
    goods.Tribute(),
    goods.Goods(),
    goods.GoodsEachTurn(),
    goods.Delicacies(),
    holdings.Maps(),
    holdings.Licence(),
    discoveries.Teaching(),
    holdings.Cession(),
    votes.Backing(),
    votes.CouncilVote(),
    promises.BreakAlliance(),
    promises.Signature(),
    promises.Submission(),
    promises.Embargo(),
    promises.JoinWar(),
)
ITEM_RULES: dict[ItemKind, ItemRules] = {rules.kind: rules for rules in _KINDS}


def item_text(view: View, item: Item) -> str:
    """Returns the item as words within a sentence, such as "5 food a turn for 10 turns"."""
    return ITEM_RULES[item.kind].text(view, item)


def items_text(view: View, items: Sequence[Item]) -> str:
    *others, last = [item_text(view, item) for item in items] or ["nothing"]
    return f"{', '.join(others)} and {last}" if others else last


def terms_text(view: View, terms: Terms) -> str:
    """Returns what the empire would get, and for what."""
    return f"{items_text(view, terms.takes)} for {items_text(view, terms.gives)}"
