"""Plain-text tables and paragraphs, measured in cells."""

import sys
from collections.abc import Iterator, Sequence

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tui.text.safe_text import drawn

_CONSOLE = Console()


def aligned(rows: Sequence[Sequence[str]], sides: str) -> Iterator[str]:
    """Yields a table's lines, never wrapped or cut. `sides` has `<` or `>` for each column."""
    table = Table.grid(padding=(0, 2))
    for side in sides:
        table.add_column(justify="right" if side == ">" else "left")
    for row in rows:
        # Rich would read a bare string as markup.
        table.add_row(*(Text(drawn(text)) for text in row))
    for line in _CONSOLE.render_lines(table, _CONSOLE.options.update_width(sys.maxsize), pad=False):
        yield "".join(segment.text for segment in line).rstrip()


def folded(prose: str, width: int) -> list[str]:
    return [line.plain.rstrip() for line in Text(drawn(prose)).wrap(_CONSOLE, width)]
