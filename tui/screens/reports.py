"""The news of the turn just ended, and where it leaves the stocks."""

from tui.keys import bind, list_keys
from tui.news import Story, Tone, stories
from tui.screens.page import Page
from tui.session import Session
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

MARKS = {
    Tone.BAD: Span("‼ ", Ink.BAD, bold=True),
    Tone.WARNING: Span("! ", Ink.WARN, bold=True),
    Tone.GOOD: Span("+ ", Ink.GOOD, bold=True),
    Tone.PLAIN: Span("· ", Ink.DIM),
}
DETAIL_HEIGHT = 4


def headline(story: Story) -> list[Span]:
    return [MARKS[story.tone], Span(story.text, Ink.DIM if story.tone is Tone.PLAIN else Ink.TEXT)]


class ReportsPage(Page):
    TITLE, KEY = "Reports", "0"
    INTRO = "What happened when the last turn ended, worst first. Enter goes to the place."
    BINDINGS = [
        *list_keys("reports"),
        bind("reports.visit", "enter", "go there", "Go to the place in the news."),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cursor = ListCursor()

    def enter(self) -> None:
        self._cursor.index = 0

    def paint(self, canvas: Canvas) -> None:
        news, turn = stories(self.view), self.view.turn
        title = f"News of turn {turn - 1}" if turn > 1 else "News"
        if not news:
            quiet = (
                "A quiet turn: nothing to report."
                if turn > 1
                else "News arrives when you end the turn, with n."
            )
            inside = canvas.box(title, focused=True)
            inside.text(0, inside.height // 2, quiet, Ink.DIM, align="center")
            return
        above, below = canvas.split_y(-DETAIL_HEIGHT)
        inside = above.box(title, f"{len(news)} in all", focused=True, pad=0)
        for index, row in self._cursor.rows(inside, len(news), double=self.action_visit):
            row.text(0, 0, headline(news[index]))
        story = news[self._cursor.index]
        below.box("In full", f"enter: {story.page}").paragraph(0, 0, story.text)
        below.hotspot(below.rect, self.action_visit)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("go", "visit") or bool(self.view.empire.news)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()

    def action_visit(self) -> None:
        story = stories(self.view)[self._cursor.index]
        if story.system is not None:
            self.session.select(story.system, story.planet)
        self.show(story.page)
