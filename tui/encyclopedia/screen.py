"""The encyclopedia's screen: shelves and their entries, or a search, beside the open page."""

from textual.app import ComposeResult

from tui.dialogs.helped import Helped
from tui.encyclopedia.book import Book, Found
from tui.encyclopedia.entry import Entry, Section
from tui.encyclopedia.page import Page
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.entry import Entry as Field
from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.lists import ListCursor
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Span

SHELF_WIDTH, LIST_WIDTH = 20, 28
WIDE = 112  # from which the shelves have a column of their own
SCROLL_STEP = 3


class Library(LivePanel, can_focus=True):
    DEFAULT_CSS = f"""
    Library Input, Library Input:focus {{
        margin: 1 0 0 4; width: {LIST_WIDTH - 6}; padding: 0; background: $panel; display: none;
    }}
    """
    BINDINGS = bindings("encyclopedia")

    def __init__(self, book: Book, entry: Entry) -> None:
        super().__init__()
        self._book, self.page = book, Page(book, entry)
        self._shelves = list(book.shelves)
        self._trail: list[Page] = []
        self._input = Field(placeholder="Type a word", compact=True)
        self._typed = ""
        self._found: list[Found] | None = None  # None unless searching
        self._cursor, self._shelf_cursor = ListCursor(), ListCursor()

    def compose(self) -> ComposeResult:
        yield self._input

    @property
    def _listed(self) -> list[Entry]:
        """Returns what up and down step through."""
        if self._found is not None:
            return [found.entry for found in self._found]
        return [entry for shelved in self._book.shelves.values() for entry in shelved]

    def paint(self, canvas: Canvas) -> None:
        wide = canvas.width >= WIDE
        side, frame = canvas.split_x(LIST_WIDTH + SHELF_WIDTH * wide)
        if self._found is not None:
            self._paint_search(side, self._found)
        elif wide:
            self._paint_columns(side)
        else:
            self._paint_folded(side)
        self.page.paint(frame, self._follow)

    def _paint_columns(self, side: Canvas) -> None:
        shelves, entries = side.split_x(SHELF_WIDTH)
        shelf, shelved = self.page.entry.shelf, self._book.shelves[self.page.entry.shelf]
        self._shelf_cursor.index = self._shelves.index(shelf)
        inside = shelves.box("Encyclopedia", pad=0)
        for index, row in self._shelf_cursor.rows(
            inside, len(self._shelves), focused=False, click=self._open_shelf
        ):
            row.text(0, 0, self._shelves[index], Ink.BRIGHT if self._shelves[index] is shelf else Ink.DIM)
        inside.hotspot(inside.rect, wheel=self._step_shelf)
        self._cursor.index = shelved.index(self.page.entry)
        for index, row in self._rows(entries.box(shelf, str(len(shelved)), pad=0), shelved):
            row.text(0, 0, shelved[index].title)

    def _paint_folded(self, side: Canvas) -> None:
        """Paints one list, in which only the page's own shelf is open."""
        shelf, shelved = self.page.entry.shelf, self._book.shelves[self.page.entry.shelf]
        first = self._shelves.index(shelf) + 1
        items: list[Section | Entry] = [*self._shelves[:first], *shelved, *self._shelves[first:]]
        opened = [self._book.shelves[item][0] if isinstance(item, Section) else item for item in items]
        inside, cursor = side.box("Encyclopedia", pad=0), self._cursor
        cursor.index = items.index(self.page.entry)
        # Keep as much of the open shelf in view as fits.
        cursor.top = min(first - 1, max(cursor.top, first + len(shelved) - inside.height))
        for index, row in self._rows(inside, opened):
            if isinstance(item := items[index], Section):
                row.text(0, 0, item, Ink.BRIGHT if item is shelf else Ink.DIM, bold=item is shelf)
            else:
                row.text(0, 0, [Span("╰ " if item is shelved[-1] else "│ ", Ink.FAINT), item.title])

    def _paint_search(self, side: Canvas, found: list[Found]) -> None:
        inside = side.box("Search", f"{len(found)} found", focused=self._input.has_focus, pad=0)
        inside.text(1, 0, key_for("encyclopedia.search"), Ink.ACCENT, bold=True)
        inside.rule(1)
        if not found:
            inside.paragraph(1, 2, "No entry has all of these words.", Ink.DIM)
        for index, row in self._rows(inside.sub(0, 2), self._listed):
            entry, in_title = found[index]
            x = row.text(0, 0, entry.title, Ink.BRIGHT if in_title else Ink.TEXT, bold=in_title)
            note = (entry.kind or entry.shelf).lower() if in_title else "in the text"
            if x + len(note) < row.width:
                row.text(x + 1, 0, note, Ink.FAINT, align="right")

    def _rows(self, canvas: Canvas, entries: list[Entry]) -> list[tuple[int, Canvas]]:
        rows = self._cursor.rows(canvas, len(entries), click=lambda index: self._turn_to(entries[index]))
        canvas.hotspot(canvas.rect, wheel=lambda step: self.action_go("down" if step > 0 else "up"))
        return rows

    def _turn_to(self, entry: Entry) -> None:
        if entry is not self.page.entry:
            self.page = Page(self._book, entry)
        self.redraw()
        self.refresh_bindings()

    def _open_shelf(self, index: int) -> None:
        self._turn_to(self._book.shelves[self._shelves[index % len(self._shelves)]][0])

    def _follow(self, key: str) -> None:
        self._trail.append(self.page)
        self._end_search()
        self._turn_to(self._book.entries[key])

    def _end_search(self) -> None:
        self._found, self._input.display = None, False
        self.screen.set_focus(self)

    def _catch_up(self) -> None:
        """Searches for the text as it is now, since a key can arrive before the event that it changed."""
        if self._found is not None and self._typed != self._input.value:
            self._look_up()

    def _look_up(self) -> None:
        self._typed = self._input.value
        self._found = self._book.search(self._typed)
        self._cursor = ListCursor(count=len(self._found))
        self._turn_to(self._found[0].entry if self._found and self._typed.strip() else self.page.entry)

    def on_input_changed(self) -> None:
        self._catch_up()

    def on_input_submitted(self) -> None:
        self._catch_up()
        self.screen.set_focus(self)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        typing = self._input.has_focus
        return {
            "shelf": self._found is None,
            "link": self.page.has_links,
            "follow": self.page.link is not None,
            "back": bool(self._trail),
            "search": not typing,
            "read_on": self.page.scroll.hidden > 0,
        }.get(action.removeprefix("previous_").removeprefix("next_"), True)

    def action_go(self, way: str) -> None:
        self._catch_up()
        if way in ("pageup", "pagedown") and self.page.scroll.hidden:
            self.page.scroll.turn_page(1 if way == "pagedown" else -1)
            self.redraw()
        elif listed := self._listed:
            at = self._cursor.index if self._found is not None else listed.index(self.page.entry)
            cursor = ListCursor(at, count=len(listed), height=self._cursor.height)
            cursor.go(way)
            self._cursor.index = cursor.index
            self._turn_to(listed[cursor.index])

    def action_previous_shelf(self) -> None:
        self._step_shelf(-1)

    def action_next_shelf(self) -> None:
        self._step_shelf(1)

    def _step_shelf(self, step: int) -> None:
        self._open_shelf(self._shelves.index(self.page.entry.shelf) + step)

    def action_previous_link(self) -> None:
        self._step_link(-1)

    def action_next_link(self) -> None:
        self._step_link(1)

    def _step_link(self, step: int) -> None:
        self.screen.set_focus(self)
        self.page.step_link(step)
        self.redraw()

    def action_follow(self) -> None:
        if self.page.link:
            self._follow(self.page.link.to)

    def action_back(self) -> None:
        self._end_search()
        self.page = self._trail.pop()
        self.redraw()

    def action_read_on(self, step: int) -> None:
        self.page.scroll.move(step * SCROLL_STEP)
        self.redraw()

    def action_search(self) -> None:
        if self._found is None:
            self._trail.append(self.page)
            self._input.value, self._input.display = "", True
            self._look_up()
            self._cursor.index = self._listed.index(self.page.entry)
        self.screen.set_focus(self._input)
        self.redraw()

    def action_close(self) -> None:
        if self._found is None:
            if self.screen.is_active:
                self.screen.dismiss()
        else:
            if self._trail[-1] is self.page:
                self._trail.pop()
            self._end_search()
            self.redraw()


class Encyclopedia(FooterScreen, Helped):
    SUBJECT = "Encyclopedia"
    INTRO = (
        "Every entry is written from the rules in force. Words in bold are links: pick one and follow it, or "
        "click it. A search looks through the titles first, and then the text."
    )

    def __init__(self, book: Book, topic: str | None) -> None:
        super().__init__()
        self.library = Library(book, book.entries[topic] if topic else next(iter(book.entries.values())))

    def compose(self) -> ComposeResult:
        yield self.library
        yield KeyFooter()
