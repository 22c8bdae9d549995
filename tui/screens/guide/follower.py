"""Follows the player through the chapters and the notes, and decides what the guide has to say."""

from collections.abc import Set
from contextlib import suppress

from engine.base.records import replace
from engine.state.guide_progress import Lessons
from saves.files import FileProblem
from saves.notes_read import NotesRead, load_notes, save_notes
from tui.screens.guide import progress
from tui.screens.guide.chapters import FAREWELL, STEPS
from tui.screens.guide.notes import Note, first_due
from tui.screens.guide.progress import Result
from tui.screens.guide.scene import Scene
from tui.screens.guide.steps import Ask, Step
from tui.screens.page import Page
from tui.session import Session

_NO_CHAPTERS = Lessons(skipped=frozenset(step.key for step in STEPS))


class Follower:
    """At most one of `result`, `ask` and `note` is set."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._seen = self._before = session.campaign.now
        self._page: Page | None = None
        self._noted_on = (
            session.campaign.view.turn
        )  # a campaign opens with no note, and a turn has one at most
        self._parted_on: int | None = None  # the turn on which the last step was done
        self.result: Result | None = None
        self.ask: Ask | None = None
        self.note: Note | None = None
        self.notes = load_notes()

    @property
    def is_guided(self) -> bool:
        return self._session.campaign.game.lessons is not None

    @property
    def lessons(self) -> Lessons:
        return self._session.campaign.game.lessons or _NO_CHAPTERS

    @property
    def step(self) -> Step | None:
        return progress.in_hand(self.lessons)

    @property
    def can_choose_again(self) -> bool:
        """Returns whether undo would take back the choice whose result is on show."""
        campaign = self._session.campaign
        return bool(self.result and self.result.before is not campaign.now and campaign.before)

    def look(self, page: Page, deeds: Set[str]) -> None:
        now, had_steps = self._session.campaign.now, self.step is not None
        was_asked = self.result is None and not self.lessons.hidden
        if self.result:
            self._follow_result(self.result, page, deeds)
        if not self.result and self.step:
            lessons, self.result = progress.advanced(
                self.lessons, Scene(now, self._before, page, deeds, was_asked)
            )
            if lessons != self.lessons or now.view.turn != self._before.view.turn:
                self._before = now
            self._session.open_campaign.learn(lessons)
        if self.lessons.hidden:
            self.result = None
        if had_steps and not self.step:
            self._part()
        self._seen, self._page, step = now, page, self.step
        if self.result:
            self.ask = None
        elif step:
            self.ask = step.asks(Scene(now, self._before, page))
        else:
            self.ask = FAREWELL if self._parted_on == now.view.turn else None
        self._find_note()

    def _follow_result(self, result: Result, page: Page, deeds: Set[str]) -> None:
        """Keeps the result true to further orders, until the player undoes the choice or goes on."""
        now, seen, following = self._session.campaign.now, self._seen, self.step
        goes_on = (
            following is not None
            and (now is not seen or deeds)
            and following.done(Scene(now, seen, page, deeds, was_asked=False))
            and not following.done(Scene(seen, seen, page))
        )
        if goes_on or page is not self._page or now.view.turn != seen.view.turn:
            self.go_on()
        elif now is not seen:
            scene = Scene(now, result.before, page)
            if not result.step.done(scene):
                self._session.open_campaign.learn(progress.reopened(self.lessons, result.step))
                self.result, self._before = None, result.before
            elif text := result.step.result(scene):
                self.result = result._replace(text=text)

    def go_on(self) -> None:
        self.result, self._before = None, self._seen

    def move_to(self, lessons: Lessons) -> None:
        had_steps = self.step is not None
        self._session.open_campaign.learn(lessons)
        self.go_on()
        if had_steps and not self.step:
            self._part()

    def _part(self) -> None:
        self._parted_on = self._session.campaign.view.turn
        if not self.lessons.hidden:
            self.keep_notes(self.notes)  # the file brings the notes to later campaigns too

    def _find_note(self) -> None:
        view = self._session.campaign.view
        if self.ask or self.result or self.lessons.hidden or self.notes.off:
            self.note, self._noted_on = None, view.turn
        elif view.turn != self._noted_on:
            self.note, self._noted_on = first_due(view, self.notes.read), view.turn
            if self.note:
                self.keep_notes(replace(self.notes, read=self.notes.read | {self.note.key}))

    def keep_notes(self, notes: NotesRead) -> None:
        self.notes = notes
        with suppress(FileProblem):  # at worst a note comes again, which is not worth a warning
            save_notes(notes)
