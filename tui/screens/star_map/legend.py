"""The rows under the map, which say what its signs mean."""

from collections.abc import Iterable

from tui.look.inks import Ink
from tui.screens.star_map.overlays import Entry
from tui.screens.star_map.roster import Roster
from tui.widgets.spans import Span, width_of


def legend(roster: Roster, signs: list[Entry], width: int, most: int) -> list[list[Span]]:
    """Returns the legend in `most` rows or fewer. The empires met come before the last of the signs."""
    held = dict.fromkeys(roster.holders.values())
    named = [(holder.emblem, holder.name) for holder in held]
    if len(named) <= 1:
        return _rows([*named, *signs], width)[:most]
    empires = _rows(named, width)
    if len(empires) > 1:
        empires = _rows(((holder.emblem, holder.short) for holder in held), width)
    apart, together = [*empires[: most - 1], *_rows(signs, width)], _rows([*named, *signs], width)
    return together if len(together) < len(apart) <= most else apart[:most]


def _rows(entries: Iterable[Entry], width: int) -> list[list[Span]]:
    """Packs the entries into rows, splitting none."""
    rows: list[list[Span]] = [[]]
    for sign, word in entries:
        spans = [sign, Span(f" {word}", Ink.DIM)]
        if rows[-1] and width_of(rows[-1] + spans) + 2 > width:
            rows.append([])
        rows[-1] += [Span("  "), *spans] if rows[-1] else spans
    return rows
