"""The News tab: what happened when the last turn ended."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from engine.attention.places import Place
from engine.chronicle.earlier_news import as_it_was_read
from engine.state.chronicle import TurnNews
from engine.state.news import Event
from engine.state.victory import Decided
from engine.state.war import Battle
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.news import Story, Tone
from tui.screens.page import Page
from tui.screens.reports.battle_report import BattleReport
from tui.screens.reports.detail import paint_detail
from tui.screens.reports.digest import Digest, Level, Row
from tui.screens.reports.filters import LEAST_BAR, paint_filters
from tui.screens.reports.headlines import paint_row
from tui.screens.tab import WHILE_TYPING, SearchedTab
from tui.voice.audience import voiced_stories
from tui.widgets.buttons import paint_buttons
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.lists import ListCursor
from tui.widgets.spans import width_of

Choice = TypeVar("Choice")
DETAIL_HEIGHT, DETAIL_WIDTH, TALL, WIDE = 5, 76, 30, 170
QUOTED_HEIGHT = 8


def _after(current: Choice | None, choices: Sequence[Choice]) -> Choice | None:
    ring = [None, *choices, None]
    # A filter stays on from turn to turn, and so may be none of this turn's choices.
    return ring[ring.index(current) + 1] if current in ring else None


def _say_in(canvas: Canvas, words: str) -> None:
    canvas.text(0, canvas.height // 2, words, Ink.DIM, align="center")


class NewsTab(SearchedTab):
    TITLE = "News"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._cursor = ListCursor()
        self._news: tuple[int, tuple[Event, ...]] | None = None
        self._digest = Digest([])
        self._rows: list[Row] = []
        self._earlier: TurnNews | None = None  # on show in place of the latest

    def enter(self) -> None:
        self._typing = False
        self._catch_up(reword=True)

    def _catch_up(self, reword: bool = False) -> None:
        """Renews the rows. The cursor and filters last for the turn, so stories can be visited one by one."""
        if (news := (self.view.turn, self.view.empire.news)) != self._news:
            self._news, self._earlier = news, None
            self._digest = Digest(self._stories())
            self._narrowed()
        elif reword:
            self._digest = replace(self._digest, stories=self._stories())
            self._rows = list(self._digest.rows())

    def _stories(self) -> list[Story]:
        if self._earlier:
            return voiced_stories(as_it_was_read(self.view, self._earlier), self._earlier.turn)
        return self.session.unread.report(self.view)

    def _turn_to(self, earlier: TurnNews | None) -> None:
        self._earlier = earlier
        self._digest = replace(self._digest, stories=self._stories())
        self._narrowed()
        self.redraw()

    def action_step_turn(self, step: int) -> None:
        turns = [*self.session.campaign.game.earlier_news, None]
        self._turn_to(turns[max(0, min(turns.index(self._earlier) + step, len(turns) - 1))])

    def _paint_steps(self, frame: Canvas, title: str) -> None:
        """Paints the ways to the turns before and after, beside the frame's title."""
        kept = self.session.campaign.game.earlier_news
        buttons: list[tuple[str, str, Handler]] = []
        if kept and self._earlier is not kept[0]:
            buttons.append((key_for("reports.earlier_turn"), "earlier ", partial(self.action_step_turn, -1)))
        if self._earlier:
            buttons.append((key_for("reports.later_turn"), "later ", partial(self.action_step_turn, 1)))
        width = sum(width_of(f" {key} {word}") for key, word, _ in buttons)
        paint_buttons(frame.sub(len(title) + 5, 0, width), buttons)

    def show_subject(self, subject: str) -> None:
        self._digest = replace(self._digest, tone=None, subject=subject, search="")
        self._narrowed()
        self.redraw()

    def _narrowed(self) -> None:
        self._rows = list(self._digest.rows())
        self._cursor = ListCursor(index=min(1, max(0, len(self._rows) - 1)), count=len(self._rows))

    @property
    def _row(self) -> Row | None:
        rows = self._rows[self._cursor.index :][:1]
        return rows[0] if rows else None

    @property
    def _story(self) -> Story | None:
        return row.stories[0] if (row := self._row) and not row.is_heading else None

    def point_at(self, place: Place) -> None:
        if self._earlier:
            self._turn_to(None)
        if place.what:
            self.show_subject(place.what)

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        self._catch_up()
        turn, digest = self.view.turn, self._digest
        title = f"News of turn {self._earlier.turn if self._earlier else turn - 1}" if turn > 1 else "News"
        if not digest.stories:
            quiet = "A quiet turn: nothing to report."
            quiet = quiet if turn > 1 else keyed("News arrives when you end the turn, with {game.end_turn}.")
            _say_in(canvas.box(title, focused=True), quiet)
            self._paint_steps(canvas, title)
            return
        if bar.width < LEAST_BAR:  # the tabs have left too little of their row
            bar, canvas = canvas.split_y(1)
        paint_filters(
            bar,
            digest,
            self._typing,
            tone=self.action_tone,
            subject=self.action_subject,
            search=self.action_search,
        )
        if canvas.width >= WIDE:
            news, detail = canvas.split_x(-DETAIL_WIDTH)
        else:
            news, detail = canvas.split_y(-self._detail_height(canvas.height))
        self._paint_news(news, title)
        paint_detail(detail, self.view, self._row)
        paint_buttons(detail.sub(2, detail.height - 1, detail.width - 4), self._buttons())

    def _detail_height(self, room: int) -> int:
        """Returns the rows for the story in full. A turn on which a leader speaks needs more."""
        if any(story.quote for story in self._digest.stories):
            return QUOTED_HEIGHT + 2 * (room >= TALL)
        return DETAIL_HEIGHT + (room >= TALL)

    def _paint_news(self, canvas: Canvas, title: str) -> None:
        digest, rows = self._digest, self._rows
        shown = sum(len(row.stories) for row in rows if row.level is Level.SUBJECT)
        note = f"{shown} of {len(digest.stories)}" if digest.is_narrowed else f"{shown} in all"
        inside = canvas.box(title, note, focused=True, pad=0)
        self._paint_steps(canvas, title)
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

    def allows(self, action: str) -> bool:
        if self._typing and action not in WHILE_TYPING:
            return False
        story, reading = self._story, bool(self._digest.stories)
        return {
            "go": bool(self._rows),
            "visit": self._row is not None,
            "fold": self._row is not None,
            "fold_all": self._row is not None,
            "battle": story is not None and isinstance(story.event, Battle),
            "stop_typing": self._typing,
            "widen": reading and self._digest.is_narrowed,
            "search": reading,
            "step_turn": bool(self.session.campaign.game.earlier_news),
            "tone": reading,
            "subject": reading,
        }.get(action, True)

    @property
    def search(self) -> str:
        return self._digest.search

    def look_for(self, search: str) -> None:
        self._digest.search = search
        self._narrowed()
        self.redraw()

    def _clicked(self, index: int) -> None:
        if self._rows[index].is_heading:
            self.action_fold()

    def _doubled(self) -> None:
        if self._story:
            self.action_visit()

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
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
        if (
            (story := self._story)
            and isinstance(battle := story.event, Battle)
            and self.page.screen.is_active
        ):
            self.page.app.push_screen(BattleReport(self.view, battle))

    def action_visit(self) -> None:
        self._typing = False
        if (story := self._story) is None:
            self.action_fold()
        elif isinstance(story.event, Decided):
            self.page.post_message(Page.VerdictWanted())
        else:
            self.page.go_to(story.place)
