"""Bringing the table of an older save up to today's format."""

from collections.abc import Callable
from functools import reduce

from engine.base.errors import BadData, within
from engine.rules.loading import override_tables
from engine.rules.tables import Table, merged
from engine.rules.upgrading import released_defaults, without_replaced
from saves.format_1_deals import with_news_of_deals, with_waiting_deal
from saves.format_1_news import with_news_by_seat

Step = Callable[[Table], Table]


def _from_format_1(table: Table) -> Table:
    """Fills in the rules, turns names into seats and bargains into deals, and begins the chronicle."""
    with within("rules"):
        rules = reduce(merged, override_tables(table.get("rules", {})), released_defaults())
    empires = [with_news_of_deals(empire, seat) for seat, empire in enumerate(with_news_by_seat(table))]
    if "relations" in table:
        table = {**table, "relations": [with_waiting_deal(relation) for relation in table["relations"]]}
    # The news that the save holds is from before the chronicle's first turn.
    news = empires[0].get("news")
    chronicle = {"since": table["turn"], **({"noted": len(news)} if news else {})}
    return {**table, "rules": without_replaced(rules), "empires": empires, "chronicle": chronicle}


# STEPS[n] turns a table of format n into one of format n + 1. Adding a step raises the format.
# docs/saves.md says when one is needed, and what else to do.
STEPS: dict[int, Step] = {1: _from_format_1}
FORMAT = len(STEPS) + 1


class NewerFormat(BadData):
    """A later version of the game wrote the save, so it is not damaged."""


def refuse_newer(format_: int) -> None:
    if format_ > FORMAT:
        raise NewerFormat(
            f"it has save format {format_}, and this game reads up to {FORMAT}; upgrade Farlanes"
        )


def migrated(table: Table, format_: int) -> Table:
    """Raises BadData."""
    for older in range(format_, len(STEPS) + 1):
        try:
            table = {**STEPS[older](table), "format": older + 1}
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # A step meets the table before anything has checked it.
            raise BadData(f"it is not laid out as a save of format {older} ({error!r})") from None
    return table
