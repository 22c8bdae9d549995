"""Turns the cells that a terminal shows into those that are wanted, in few bytes.

A colour costs up to 17 bytes and a move of the cursor about 6, so all the changes in one pair of colours go
together. A cell that has yet to be drawn may be drawn over meanwhile. So wide stretches of paper are erased
first, straight across whatever will stand on them.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import compress
from operator import ne

from tui.internals.pens import RESET, Cell, Pen, change_pen, in_order
from tui.internals.scrolling import move, repeated

SHORT_MOVE, USUAL_MOVE = len("\x1b[9C"), len("\v\x1b[9D")
ERASURE = len("\v\b\b\x1b[10X")  # with the move to it, which is usually from the erasure above
NEAR = (0, 1, -1)  # the rows from the cursor that are cheap to reach

_Runs = dict[int, list[tuple[int, int]]]  # by row, the first column of each and the one after its last


class Strokes:
    """One frame. `erases` says whether the terminal erases to the paper in use."""

    def __init__(self, shown: list[list[Cell]], wanted: list[list[Cell]], erases: bool) -> None:
        self._rows, self._erases = wanted, erases
        self._due: dict[int, bytearray] = {}  # by row, 1 for each cell that has yet to be drawn
        self._runs: defaultdict[Pen, _Runs] = defaultdict(dict)
        self._output: list[str] = []
        self._held = Pen()
        self._cursor: tuple[int, int] | None = None
        for y, (old, new) in enumerate(zip(shown, wanted, strict=True)):
            if old is not new and old != new:
                self._due[y] = bytearray(map(ne, old, new))
                self._find_runs(y)

    def _find_runs(self, y: int) -> None:
        row, due = self._rows[y], self._due[y]
        start = end = due.index(1)
        held = row[start][1]
        for x in compress(range(len(row)), due):
            pen = row[x][1]
            if x != end or pen != held:
                self._runs[held].setdefault(y, []).append((start, end))
                start, held = x, pen
            end = x + 1
        self._runs[held].setdefault(y, []).append((start, end))

    def text(self) -> str:
        for pens in in_order(self._runs):
            if self._erases and pens[-1].ink is None:
                self._erase(pens[-1], pens[0])
            for pen in pens:
                self._write(pen)
        return "".join(self._output) + RESET if self._output else ""

    def _take(self, pen: Pen) -> None:
        if not self._held.draws(pen):
            sequence, self._held = change_pen(self._held, pen)
            self._output.append(sequence)

    def _erase(self, blank: Pen, following: Pen) -> None:
        """Erases the blanks that would cost more to write. It takes the `following` pen, if that will do."""
        for y, runs in self._runs[blank].items():
            row, due = self._rows[y], self._due[y]
            for start, end in self._worth_erasing(y, runs, blank):
                self._take(following if following.draws(blank) else blank)
                # Erasing leaves the cursor where it is, so the next row is cheapest from the same column.
                if (
                    self._cursor
                    and self._cursor[0] < start
                    and self._may_erase(y, self._cursor[0], start, blank)
                ):
                    start = self._cursor[0]
                self._output += move(self._cursor, start, y), repeated(end - start, "X")
                self._cursor = start, y
                due[start:end] = [pen != blank for _, pen in row[start:end]]

    def _worth_erasing(self, y: int, runs: list[tuple[int, int]], blank: Pen) -> Iterator[tuple[int, int]]:
        row, due = self._rows[y], self._due[y]
        first, last, saving = runs[0][0], runs[0][0], 0
        for start, end in runs:
            if not self._may_erase(y, last, start, blank):
                if saving > ERASURE:
                    yield first, last
                first, saving = start, 0
            # Blanks beside a glyph on the same paper are written with it, and need no move of their own.
            beside = sum(0 <= x < len(row) and due[x] and row[x][1].draws(blank) for x in (start - 1, end))
            last = end
            saving += max(0, end - start - SHORT_MOVE * (beside == 2)) + USUAL_MOVE * (not beside)
        if saving > ERASURE:
            yield first, last

    def _may_erase(self, y: int, start: int, end: int, blank: Pen) -> bool:
        cells = zip(self._rows[y][start:end], self._due[y][start:end], strict=True)
        return all(is_due or pen == blank for (_, pen), is_due in cells)

    def _write(self, pen: Pen) -> None:
        strokes = {y: found for y, runs in self._runs[pen].items() if (found := self._strokes(y, runs, pen))}
        if strokes:
            self._take(pen)
        while strokes:
            y, stroke = self._nearest(strokes)
            strokes[y].remove(stroke)
            if not strokes[y]:
                del strokes[y]
            start, end, text = stroke
            self._output += move(self._cursor, start, y), text
            # Terminals differ on where the cursor is after the last column, or a wide character.
            cells = self._rows[y]
            sure = end < len(cells) and all(glyph for glyph, _ in cells[start : end + 1])
            self._cursor = (end, y) if sure else None

    def _nearest(self, strokes: dict[int, list[tuple[int, int, str]]]) -> tuple[int, tuple[int, int, str]]:
        """Returns a stroke that is a short move away, or else the first that is left."""
        top = next(iter(strokes))
        best, cursor = (top, strokes[top][0]), self._cursor
        if cursor:
            least = len(move(cursor, best[1][0], top))
            for y in (cursor[1] + down for down in NEAR):
                for stroke in strokes.get(y, ()):
                    if (cost := len(move(cursor, stroke[0], y))) < least:
                        best, least = (y, stroke), cost
        return best

    def _strokes(self, y: int, runs: list[tuple[int, int]], pen: Pen) -> list[tuple[int, int, str]]:
        """Returns the columns and text of a pen's runs in a row, with the blanks and short gaps by them."""
        row, due = self._rows[y], self._due[y]
        strokes: list[tuple[int, int, str]] = []
        for first, last in runs:
            if (start := due.find(1, first, last)) < 0:
                continue
            end = last
            while start and due[start - 1] and pen.draws(row[start - 1][1]):
                start -= 1
            while end < len(row) and due[end] and pen.draws(row[end][1]):
                end += 1
            text = "".join([glyph for glyph, _ in row[start:end]])
            due[start:end] = bytes(end - start)
            if strokes and (gap := self._bridge(y, strokes[-1][1], start, pen)) is not None:
                start, _, before = strokes.pop()
                text = before + gap + text
            strokes.append((start, end, text))
        return strokes

    def _bridge(self, y: int, start: int, end: int, pen: Pen) -> str | None:
        """Returns what to write across a gap, if that does no harm and is shorter than a move."""
        if end - start > SHORT_MOVE:
            return None
        text = ""
        for (glyph, own), is_due in zip(self._rows[y][start:end], self._due[y][start:end], strict=True):
            if not (glyph and (is_due or pen.draws(own))):
                return None
            text += " " if is_due else glyph
        return text if len(text.encode()) <= SHORT_MOVE else None
