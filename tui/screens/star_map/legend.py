"""The row under the map, which says what its chief signs mean, and the full key to them."""

from collections.abc import Iterable

from tui.look.inks import Ink
from tui.screens.star_map.overlays import Entry, map_signs
from tui.screens.star_map.roster import Roster
from tui.widgets.spans import Line, Span, width_of

GAP = Span("  ")


def legend(groups: Iterable[list[Entry]], width: int) -> list[Span]:
    """Returns one row, with each group of signs that there is still room for."""
    row: list[Span] = []
    for group in groups:
        spans = [span for sign, word in group for span in (GAP, sign, Span(f" {word}", Ink.DIM))]
        if width_of([*row, *spans][1:]) <= width:
            row += spans
    return row[1:]


def full_key(roster: Roster) -> list[Line]:
    """Returns a line for every sign, and for each holder of a known system."""
    holders = [(holder.emblem, holder.name) for holder in dict.fromkeys(roster.holders.values())]
    return [
        [sign, Span(" " * (4 - width_of(sign)) + words[:1].upper() + words[1:])]
        for sign, words in (*holders, *map_signs(roster))
    ]
