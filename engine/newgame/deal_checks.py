"""What must hold of the deals in a game that was read from a file, so that each can be worded and struck."""

from engine.base.errors import require
from engine.deals.catalogue import ITEM_RULES
from engine.state.deals import Terms


def check_terms(terms: Terms, *path: str | int) -> None:
    for side, items in (("gives", terms.gives), ("takes", terms.takes)):
        for place, item in enumerate(items):
            for key in ITEM_RULES[item.kind].fields:
                require(getattr(item, key) is not None, f"the key {key!r} is missing", *path, side, place)
