"""The open entry: its article, the link that is picked, and the way back."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Offset

from engine.base.records import replace
from tui.encyclopedia.article import Article
from tui.encyclopedia.book import Book
from tui.encyclopedia.entry import Entry, Link
from tui.encyclopedia.pictures import picture_of
from tui.keys import key_for
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import scroll_thumb
from tui.widgets.scroll import Scroll
from tui.widgets.sky import paint_sky
from tui.widgets.spans import Span

WIDEST = 84  # a longer row is hard to read
LEAST_SKY = 30


class Page:
    def __init__(self, book: Book, entry: Entry) -> None:
        self._book, self.entry = book, entry
        self.scroll = Scroll()
        self._article = Article(book, entry, WIDEST)
        self._picked: int | None = None

    @property
    def has_links(self) -> bool:
        return bool(self._article.links)

    @property
    def link(self) -> Link | None:
        return None if self._picked is None else self._article.links[self._picked]

    def step_link(self, step: int) -> None:
        """Picks the next link, or one in view if the picked one has scrolled away."""
        starts, scroll = self._article.starts, self.scroll
        places = sorted(starts)
        seen = [place for place in places if 0 <= starts[place] - scroll.top < scroll.height] or places
        if self._picked is not None and self._picked in seen:
            self._picked = places[(places.index(self._picked) + step) % len(places)]
        else:
            self._picked = seen[0 if step > 0 else -1]
        row = starts[self._picked]
        scroll.top = max(min(scroll.top, row), row + 1 - scroll.height)

    def paint(self, frame: Canvas, follow: Callable[[str], object]) -> None:
        entry = self.entry
        inside = frame.box(entry.title, entry.kind or entry.shelf, focused=True, pad=0)
        roomy = inside.width > WIDEST * 3 // 4
        inside = inside.sub(roomy, roomy, inside.width - roomy, inside.height - roomy)
        picture = picture_of(self._book.rules, entry) if frame.look.has_pixels else None
        width, rows = min(WIDEST, inside.width - 2), 0
        if (sky := inside.sub(width + 3, 0)).width >= LEAST_SKY:
            paint_sky(sky, Offset())
            if picture:
                size = min(sky.width // 2 - 2, sky.height - 2, 20)
                (place := sky.sub(sky.width // 2 - size, 1, 2 * size, size)).fill()
                picture(place)
        elif picture:
            rows = width // 8
        self._article = Article(self._book, entry, width, inside.height, (2 * rows + 1, rows))
        if self._picked not in self._article.starts:  # a smaller window has fewer links
            self._picked = None
        sheet = self.scroll.sheet(inside, len(self._article.rows))
        if picture and rows:
            picture(sheet.sub(1 + width - 2 * rows, 0, 2 * rows, rows))
        self._paint_rows(sheet, follow)
        scroll_thumb(inside, self.scroll.top, len(self._article.rows))
        self.scroll.paint_hint(frame)
        if self.link:
            title = self._book.entries[self.link.to].title
            leads = [
                Span(f" {key_for('encyclopedia.follow')} ", Ink.ACCENT, bold=True),
                Span(f"▸ {title} ", Ink.BRIGHT),
            ]
            frame.text(2, frame.height - 1, leads, width=frame.width - 20)

    def _paint_rows(self, sheet: Canvas, follow: Callable[[str], object]) -> None:
        for y, row in enumerate(self._article.rows):
            x, picked = 1, []
            for span in row:
                start = x
                is_picked = isinstance(span, Link) and span.place == self._picked
                x = sheet.text(x, y, replace(span, ink=Ink.BRIGHT, on=Ink.SELECTED) if is_picked else span)
                if isinstance(span, Link):
                    sheet.hotspot((start, y, x - start, 1), partial(follow, span.to))
                if is_picked:
                    picked.append(start)
            if picked and self._picked is not None and self._article.starts[self._picked] == y:
                # It takes the space before the link, so that nothing moves.
                sheet.glyphs(picked[0] - 1, y, "▸", Ink.ACCENT)
