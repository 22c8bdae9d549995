"""The news of the turn just ended, and the charts of the campaign."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from textual import events
from textual.message import Message

from engine.state.news import Event
from engine.state.victory import Decided
from engine.state.war import Battle
from tui.keys import bindings, is_text, key_for, keyed
from tui.look.inks import Ink
from tui.news import Story, Tone
from tui.places import Place
from tui.screens.page import Page
from tui.screens.reports.battle import BattleReport
from tui.screens.reports.charts import paint_charts
from tui.screens.reports.detail import paint_detail
from tui.screens.reports.digest import Digest, Level, Row
from tui.screens.reports.filters import paint_filters
from tui.screens.reports.headlines import paint_row
from tui.session import Session
from tui.widgets.buttons import paint_buttons, paint_switch
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.lists import ListCursor

Choice = TypeVar("Choice")
TABS = ("News", "Charts")
DETAIL_HEIGHT, DETAIL_WIDTH, TALL, WIDE = 5, 76, 30, 170
TABS_WIDTH, LONGEST_SEARCH = 19, 40
WHILE_TYPING = ("go", "visit", "stop_typing")


def _after(current: Choice | None, choices: Sequence[Choice]) -> Choice | None:
    ring = [None, *choices, None]
    return ring[ring.index(current) + 1]


def _say_in(canvas: Canvas, words: str) -> None:
    canvas.text(0, canvas.height // 2, words, Ink.DIM, align="center")


class ReportsPage(Page):
    TITLE = "Reports"
    INTRO = (
        "What happened when the last turn ended, by subject and worst first. Like stories are folded into "
        "one line, marked [+]. Watch has the threats and openings that stand now, and Earlier the main news "
        "of the turns that a run ({game.run}) passed over. {reports.go_there} goes to the place. "
        "Charts has your history and score."
    )
    BINDINGS = bindings("reports")

    @dataclass
    class PlaceWanted(Message):
        place: Place

    class VerdictWanted(Message):
        """The end screen is asked for."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cursor, self._measure = ListCursor(), ListCursor()
        self._news: tuple[int, tuple[Event, ...]] | None = None
        self._digest = Digest([])
        self._rows: list[Row] = []
        self._charting = self._typing = False

    def enter(self) -> None:
        self._typing = False
        self._catch_up(reword=True)

    def _catch_up(self, reword: bool = False) -> None:
        """Renews the rows. The cursor and filters last for the turn, so stories can be visited one by one."""
        if (news := (self.view.turn, self.view.empire.news)) != self._news:
            self._news, self._digest = news, Digest(self.session.unread.report(self.view))
            self._narrowed()
        elif reword:
            self._digest = replace(self._digest, stories=self.session.unread.report(self.view))
            self._rows = list(self._digest.rows())

    def show_subject(self, subject: str) -> None:
        self._digest = replace(self._digest, tone=None, subject=subject, search="")
        self._charting = False
        self._narrowed()
        self.redraw()

    def _narrowed(self) -> None:
        self._rows = list(self._digest.rows())
        self._cursor = ListCursor(index=min(1, max(0, len(self._rows) - 1)), count=len(self._rows))

    @property
    def _row(self) -> Row | None:
        rows = self._rows[self._cursor.index :][:1]
        return rows[0] if rows and not self._charting else None

    @property
    def _story(self) -> Story | None:
        return row.stories[0] if (row := self._row) and not row.is_heading else None

    def point_at(self, place: Place) -> None:
        if place.what:
            self.show_subject(place.what)

    def paint(self, canvas: Canvas) -> None:
        self._catch_up()
        bar, body = canvas.split_y(1)
        paint_switch(bar, key_for("reports.next_tab"), TABS, self._charting, self._open)
        if self._charting:
            paint_charts(body, self.view, self._measure)
            return
        turn, digest = self.view.turn, self._digest
        title = f"News of turn {turn - 1}" if turn > 1 else "News"
        if not digest.stories:
            quiet = "A quiet turn: nothing to report."
            quiet = quiet if turn > 1 else keyed("News arrives when you end the turn, with {game.end_turn}.")
            _say_in(body.box(title, focused=True), quiet)
            return
        paint_filters(
            bar.sub(TABS_WIDTH, 0),
            digest,
            self._typing,
            tone=self.action_tone,
            subject=self.action_subject,
            search=self.action_search,
        )
        if body.width >= WIDE:
            news, detail = body.split_x(-DETAIL_WIDTH)
        else:
            news, detail = body.split_y(-DETAIL_HEIGHT - (body.height >= TALL))
        self._paint_news(news, title)
        paint_detail(detail, self.view, self._row)
        paint_buttons(detail.sub(2, detail.height - 1, detail.width - 4), self._buttons())

    def _paint_news(self, canvas: Canvas, title: str) -> None:
        digest, rows = self._digest, self._rows
        shown = sum(len(row.stories) for row in rows if row.level is Level.SUBJECT)
        note = f"{shown} of {len(digest.stories)}" if digest.is_narrowed else f"{shown} in all"
        inside = canvas.box(title, note, focused=True, pad=0)
        for index, row in self._cursor.rows(inside, len(rows), click=self._clicked, double=self._doubled):
            paint_row(row, rows[index])
        if not rows:
            way_out = "" if self._typing else keyed(" {reports.show_all} shows them all.")
            _say_in(inside, f"No story matches.{way_out}")
        if digest.is_narrowed:
            stop = key_for("reports.stop_typing"), "stop typing ", self.action_stop_typing
            widen = key_for("reports.show_all"), "show all ", self.action_widen
            paint_buttons(
                canvas.sub(2, canvas.height - 1, canvas.width - 4), [stop if self._typing else widen]
            )

    def _buttons(self) -> list[tuple[str, str, Handler]]:
        row, story, enter = self._row, self._story, key_for("reports.go_there")
        if story is None:
            return [(enter, "fold " if row.open else "unfold ", self.action_fold)] if row else []
        goal = "the verdict" if isinstance(story.event, Decided) else story.page
        rounds = key_for("reports.read_battle"), "round by round ", self.action_battle
        return [*[rounds] * isinstance(story.event, Battle), (enter, f"go to {goal} ", self.action_visit)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self._typing and action not in WHILE_TYPING:
            return False
        story, reading = self._story, bool(self._digest.stories) and not self._charting
        return {
            "go": self._charting or bool(self._rows),
            "visit": self._row is not None,
            "fold": self._row is not None,
            "fold_all": self._row is not None,
            "battle": story is not None and isinstance(story.event, Battle),
            "verdict": self.view.verdict is not None,
            "stop_typing": self._typing,
            "widen": reading and self._digest.is_narrowed,
            "search": reading,
            "tone": reading,
            "subject": reading,
        }.get(action, True)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self._typing and is_text(key, character)

    def on_key(self, event: events.Key) -> None:
        if self._typing and event.key == "backspace":
            self._type(self._digest.search[:-1])
        elif self.check_consume_key(event.key, event.character):
            event.stop()
            self._type(f"{self._digest.search}{event.character}")

    def on_paste(self, event: events.Paste) -> None:
        if self._typing:
            self._type(self._digest.search + event.text)

    def _type(self, search: str) -> None:
        self._digest.search = search[:LONGEST_SEARCH]
        self._narrowed()
        self.redraw()

    def _open(self, tab: int) -> None:
        self._charting, self._typing = bool(tab), False
        self.redraw()

    def _clicked(self, index: int) -> None:
        if self._rows[index].is_heading:
            self.action_fold()

    def _doubled(self) -> None:
        if self._story:
            self.action_visit()

    def action_next_tab(self) -> None:
        self._open(not self._charting)

    def action_go(self, way: str) -> None:
        (self._measure if self._charting else self._cursor).go(way)
        self.redraw()

    def action_search(self) -> None:
        self._typing = True
        self.say("")
        self._type("")

    def action_stop_typing(self) -> None:
        self._typing = False
        self.redraw()

    def action_widen(self) -> None:
        self._digest = replace(self._digest, tone=None, subject=None, search="")
        self._narrowed()
        self.redraw()

    def action_tone(self) -> None:
        digest = self._digest
        tones: list[Tone] = sorted({story.tone for story in digest.stories})
        digest.tone = _after(digest.tone, tones)
        self._narrowed()
        self.redraw()

    def action_subject(self) -> None:
        self._digest.subject = _after(self._digest.subject, self._digest.subjects)
        self._narrowed()
        self.redraw()

    def action_fold(self) -> None:
        if row := self._row:
            self._digest.toggled ^= {row.fold}
            self._rows = list(self._digest.rows())
            self._cursor.index = [other.fold for other in self._rows].index(row.fold)
            self.redraw()

    def action_fold_all(self) -> None:
        subjects = [row for row in self._rows if row.level is Level.SUBJECT]
        self._digest.toggled ^= {row.fold for row in [row for row in subjects if row.open] or subjects}
        self._narrowed()
        self._cursor.index = 0
        self.redraw()

    def action_battle(self) -> None:
        if (story := self._story) and isinstance(battle := story.event, Battle) and self.screen.is_active:
            self.app.push_screen(BattleReport(self.view, battle))

    def action_verdict(self) -> None:
        self.post_message(self.VerdictWanted())

    def action_visit(self) -> None:
        self._typing = False
        if (story := self._story) is None:
            self.action_fold()
        elif isinstance(story.event, Decided):
            self.action_verdict()
        else:
            self.post_message(self.PlaceWanted(story.place))
