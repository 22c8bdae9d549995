"""Plain-text tables and paragraphs, measured in cells."""

from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from tui.text.safe_text import drawn

_CONSOLE = Console()


def aligned(rows: Sequence[Sequence[str]], sides: str) -> Iterator[str]:
    rows = [[drawn(text) for text in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, sides, widths, strict=True)
        yield "  ".join(f"{t:{side}{width + len(t) - cell_len(t)}}" for t, side, width in cells).rstrip()


def folded(prose: str, width: int) -> list[str]:
    return [line.plain.rstrip() for line in Text(drawn(prose)).wrap(_CONSOLE, width)]
