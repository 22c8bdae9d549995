"""Lays an entry out in rows."""

import re
from itertools import pairwise, zip_longest

from engine.base.records import replace
from tui.encyclopedia.book import Book
from tui.encyclopedia.entry import Entry, Facts, Link, Paragraph, link
from tui.encyclopedia.formatting import joined
from tui.look.inks import Ink
from tui.widgets.spans import Line, Span, spans_of, width_of, wrap

Row = list[Span]
MOST_GISTS = 14
_STOPS = re.compile(r"[,.;:]")


def _wrapped(line: Line, width: int) -> list[Row]:
    """Wraps a line. A full stop after a link stays with it, in a column that is kept for that."""
    rows = wrap(line, max(1, width - 1))
    for above, row in pairwise(rows):
        if row and _STOPS.fullmatch(row[0].text):
            above.append(row.pop(0))
            while row and row[0].text.isspace():
                del row[0]
    return [row for row in rows if row]


def _gist(entry: Entry) -> str:
    """Returns the entry's first sentence, if it opens with one."""
    if not isinstance(entry.body[0], Paragraph):
        return entry.kind
    return re.split(r"(?<=\.) ", "".join(span.text for span in next(entry.lines())))[0]


class Article:
    """An entry laid out in rows. `picture` is the room to leave free at the top right."""

    def __init__(
        self, book: Book, entry: Entry, width: int, height: int = 0, picture: tuple[int, int] = (0, 0)
    ) -> None:
        self._width, self._picture = width, picture
        self.rows: list[Row] = []
        self.links: list[Link] = []
        for block in entry.body:
            self.rows += [[]] * bool(self.rows)
            if isinstance(block, Paragraph):
                self.rows += _wrapped(self._counted(block.words), self._room)
            else:
                self._add_facts(block)
        self.rows += [[]] * (picture[1] - len(self.rows))
        self._add_further(book, entry, height)
        # The row on which each link begins.
        self.starts = {
            span.place: y
            for y, row in reversed(list(enumerate(self.rows)))
            for span in row
            if isinstance(span, Link)
        }

    @property
    def _room(self) -> int:
        columns, rows = self._picture
        return self._width - columns * (len(self.rows) < rows)

    def _counted(self, line: Line) -> Row:
        row = spans_of(line)
        for index, span in enumerate(row):
            if isinstance(span, Link):
                row[index] = counted = replace(span, place=len(self.links))
                self.links.append(counted)
        return row

    def _add_further(self, book: Book, entry: Entry, height: int) -> None:
        """Adds the entries to see also. With room, each has its first sentence, and linked ones follow."""
        linked = [*(each.to for each in self.links), *book.mentions.get(entry.key, ())]
        keys = dict.fromkeys([*entry.see, *(key for key in linked if key != entry.key)])
        others = [book.entries[key] for key in keys][: max(MOST_GISTS, len(entry.see))]
        gists = [(link(other.title, other.key), Span(_gist(other), Ink.DIM)) for other in others]
        rows, links, least = list(self.rows), list(self.links), max(1, len(set(entry.see)))
        for count in range(min(len(gists), height - len(rows) - 2), least - 1, -1):
            heading = [Span("See also ", Ink.DIM), Span("─" * (self._width - len("See also ")), Ink.BORDER)]
            self.rows += [[], heading]
            self._add_facts(Facts(tuple(gists[:count])))
            if len(self.rows) <= height:
                return
            self.rows, self.links = list(rows), list(links)
        if entry.see:
            self.rows.append([])
            self._add_facts(Facts((("See also", joined(title for title, _ in gists[:least])),)))

    def _add_facts(self, facts: Facts) -> None:
        margin = min(max((width_of(label) for label, _ in facts.rows), default=0) + 1, self._room // 2)
        for label, words in facts.rows:
            heads = _wrapped(
                [replace(span, ink=span.ink or Ink.DIM) for span in self._counted(label)], margin
            )
            tails = _wrapped(self._counted(words), self._room - margin - 1)
            for head, tail in zip_longest(heads, tails, fillvalue=list[Span]()):
                self.rows.append([*head, Span(" " * (margin + 1 - width_of(head))), *tail])


def excerpt(book: Book, entry: Entry, width: int, height: int) -> list[Row]:
    """Returns an entry's opening rows. They are dim, since their links cannot be followed."""
    rows = [*Article(book, replace(entry, see=()), width).rows, []]
    end = max((y for y, row in enumerate(rows[: height + 1]) if not row), default=0)
    return [[Span(span.text, Ink.DIM) for span in row] for row in rows[:end]]
