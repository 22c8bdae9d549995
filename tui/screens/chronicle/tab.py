"""The Chronicle tab: the campaign's story by year, beside the map where there is room."""

from functools import partial
from typing import NamedTuple

from engine.chronicle.replay import known_territories, replay_of
from engine.state.chronicle import Kind
from engine.view.own import View
from tui.chronicle.chapters import Chapter, Passage, chapters, opening
from tui.chronicle.sentences import titled
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.reports.headlines import MARK_WIDTH, MARKS
from tui.screens.tab import WHILE_TYPING, SearchedTab
from tui.text.safe_text import plain
from tui.widgets.buttons import paint_buttons
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.lists import ListCursor, scroll_thumb
from tui.widgets.spans import Line, Span, width_of, wrap

WIDE, WIDEST_STORY = 116, 100


class _Row(NamedTuple):
    line: Line
    passage: int | None = None  # its place among those on show
    heading: Chapter | None = None


class ChronicleTab(SearchedTab):
    TITLE = "Chronicle"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._cursor, self._top = ListCursor(), 0
        self._search = ""
        self._worded: View | None = None
        self._chapters: list[Chapter] = []
        self._shown: list[Passage] = []
        self._laid_out: tuple[int, list[_Row]] | None = None

    def enter(self) -> None:
        self._typing = False
        self._catch_up()

    def _catch_up(self) -> None:
        """Words the story again if the game has changed. The cursor stays, unless there is more to read."""
        if self._worded is not self.view:
            count, index = len(self._shown), self._cursor.index
            self._worded, self._chapters = self.view, chapters(self.view)
            self._narrow()
            if len(self._shown) == count:
                self._cursor.select(index)

    def _matching(self, chapter: Chapter) -> list[Passage]:
        words = plain(self._search).split()
        return [one for one in chapter.passages if all(word in plain(one.text) for word in words)]

    def _narrow(self) -> None:
        self._shown = [passage for chapter in self._chapters for passage in self._matching(chapter)]
        self._cursor = ListCursor(max(0, len(self._shown) - 1), count=len(self._shown))
        self._laid_out, self._top = None, 0

    @property
    def _passage(self) -> Passage | None:
        return self._shown[self._cursor.index] if self._shown else None

    def _rows(self, width: int) -> list[_Row]:
        rows = [] if self._search else [_Row(row) for row in wrap(Span(opening(self.view), Ink.DIM), width)]
        margin, place = max((len(passage.turns) for passage in self._shown), default=0) + 1, 0
        for chapter in self._chapters:
            if passages := self._matching(chapter):
                rows += [*[_Row("")] * bool(rows), _Row("", heading=chapter)]
            for passage in passages:
                lead = [Span(f"{passage.turns} ".rjust(margin), Ink.DIM), MARKS[passage.tone]]
                room = width - margin - MARK_WIDTH
                said = wrap(Span(passage.quote.text, Ink.DIM), room) if passage.quote else []
                for line in (*wrap(passage.text, room), *said):
                    rows.append(_Row([*lead, *line], place))
                    lead = [Span(" " * (margin + MARK_WIDTH))]
                place += 1
        if not self._shown:
            empty = "Nothing matches." if self._search else "Turning points are written here as they happen."
            rows += [_Row(""), _Row(Span(empty, Ink.DIM))]
        return rows

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        self._catch_up()
        words = self._search + "▏" * self._typing
        search = self.action_widen if self._search else self.action_search
        if self._chapters:
            paint_buttons(bar, [(key_for("reports.search"), f"{words or 'filter'} ", search)])
        if canvas.width >= WIDE:
            canvas, side = canvas.split_x(min(WIDEST_STORY, canvas.width * 2 // 3))
            self._paint_map(side)
        title = f"The chronicle of {titled(self.view, self.view.empire.name)}"
        self._paint_story(canvas.box(title, "by turn", focused=True, pad=0))
        paint_buttons(canvas.sub(2, canvas.height - 1, canvas.width - 4), self._buttons())

    def _paint_story(self, canvas: Canvas) -> None:
        width, cursor = canvas.width - 3, self._cursor
        if self._laid_out is None or self._laid_out[0] != width:
            self._laid_out = width, self._rows(width)
        rows = self._laid_out[1]
        own = [y for y, row in enumerate(rows) if row.passage == cursor.index] or [0]
        # The row above is the year's heading, if the passage is the year's first.
        first = own[0] - 1 if cursor.index else 0
        self._top = max(0, min(self._top, first, len(rows) - canvas.height), own[-1] - canvas.height + 1)
        visible = rows[self._top : self._top + canvas.height]
        cursor.height = len({row.passage for row in visible})
        canvas.hotspot(canvas.rect, wheel=cursor.move)
        for y, row in enumerate(visible):
            strip = canvas.sub(0, y, canvas.width - 1, 1)
            if row.passage == cursor.index:
                strip.fill(Ink.SELECTED)
                strip.glyphs(0, 0, "▸" * (self._top + y == own[0]), Ink.ACCENT)
            if row.passage is not None:
                strip.hotspot(strip.rect, partial(cursor.select, row.passage), double=self.action_visit)
            if row.heading:
                _paint_heading(strip.sub(2, 0), row.heading)
            strip.text(2, 0, row.line)
        scroll_thumb(canvas, self._top, len(rows))

    def _paint_map(self, canvas: Canvas) -> None:
        from tui.screens.chronicle.borders import emblem, paint_borders

        territories, passage = known_territories(self.view), self._passage
        picture, legend = canvas.box("Known space today").split_y(-len(territories.empires))
        named = [entry.system for entry in passage.entries if entry.system is not None] if passage else []
        paint_borders(picture, self.view, territories, named)
        picture.hotspot(picture.rect, self.action_visit)
        for y, empire in enumerate(territories.empires):
            legend.text(0, y, [emblem(self.view, empire), " ", empire.name])

    def _buttons(self) -> list[tuple[str, str, Handler]]:
        buttons: list[tuple[str, str, Handler]] = []
        if self.allows("replay"):
            buttons.append((key_for("reports.replay"), "replay ", self.action_replay))
        if (passage := self._passage) and self.allows("visit"):
            goal = passage.place.page if passage.place else "the verdict"
            buttons.append((key_for("reports.go_there"), f"go to {goal} ", self.action_visit))
        return buttons

    def allows(self, action: str) -> bool:
        if self._typing and action not in WHILE_TYPING:
            return False
        passage = self._passage
        return {
            "go": passage is not None,
            "visit": passage is not None and (bool(passage.place) or passage.entries[0].kind is Kind.VERDICT),
            "stop_typing": self._typing,
            "widen": bool(self._search),
            "search": bool(self._chapters),
            "replay": self.view.verdict is not None,
        }.get(action, True)

    @property
    def search(self) -> str:
        return self._search

    def look_for(self, search: str) -> None:
        self._search = search
        self._narrow()
        self.redraw()

    def action_widen(self) -> None:
        self._typing = False
        self.look_for("")

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()

    def action_visit(self) -> None:
        self._typing = False
        if (passage := self._passage) and passage.place:
            self.page.go_to(passage.place)
        elif self.allows("visit"):
            self.page.post_message(Page.VerdictWanted())

    def action_replay(self) -> None:
        from tui.screens.chronicle.replay import ReplayScreen

        if (replay := replay_of(self.session.campaign.game)) and self.page.screen.is_active:
            self.page.app.push_screen(ReplayScreen(self.view, replay))


def _paint_heading(canvas: Canvas, chapter: Chapter) -> None:
    title = [
        Span(f"Year {chapter.year}: ", Ink.ACCENT, bold=True),
        Span(f"{chapter.title} ", Ink.BRIGHT, True),
    ]
    canvas.rule(0)
    end = canvas.text(0, 0, title)
    if chapter.standing and end + width_of(chapter.standing) + 2 < canvas.width:
        canvas.text(0, 0, f" {chapter.standing}", Ink.DIM, align="right")
