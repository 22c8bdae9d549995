"""The guide on the game screen: a strip with the step in hand, the result of a choice, or a note."""

from engine.base.records import replace
from engine.state.guide_progress import Lessons
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.screens.guide import progress
from tui.screens.guide.chapters import CHAPTERS
from tui.screens.guide.contents import Wish, chapter_menu, contents, notes_menu
from tui.screens.guide.follower import Follower
from tui.screens.guide.steps import Chapter, Step
from tui.screens.guide.wording import inked, tick, worded
from tui.screens.pages import PagedScreen
from tui.widgets.canvas import Canvas
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Span, width_of, wrap

LINES = 2  # kept even for a short ask, so that the page does not jump from step to step


class GuideStrip(LivePanel):
    DEFAULT_CSS = "GuideStrip { height: 3; }"

    def __init__(self, game: PagedScreen) -> None:
        super().__init__()
        self._game, self._guide = game, Follower(game.session)
        self._deeds: set[str] = set()
        self._folded = False
        self.display = False

    @property
    def is_waiting(self) -> bool:
        """Returns whether the guide is hidden with steps still to do."""
        return self._guide.lessons.hidden and self._guide.step is not None

    def on_mount(self) -> None:
        # A page sends this whenever it repaints, whether a key or the mouse was the cause.
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.observe())
        self.observe()

    def on_resize(self) -> None:
        self._fit()

    def note(self, deed: str) -> None:
        self._deeds.add(deed)

    def observe(self) -> None:
        """Checks the player's progress. Under a dialog the step stays, since it may say how to leave it."""
        if not self._game.is_active:
            return
        deeds, self._deeds = self._deeds, set()
        self._guide.look(self._game.page, deeds)
        self._fit()
        if self.display:
            self.redraw()

    def _words(self) -> list[Span]:
        guide = self._guide
        if guide.result:
            return [Span(guide.result.text, Ink.BRIGHT)]
        ask = guide.note.ask if guide.note else guide.ask
        return worded(ask, self._game.page.TITLE) if ask else []

    @property
    def _is_one_line(self) -> bool:
        return self._folded and self._guide.ask is not None

    def _fit(self) -> None:
        words = self._words()
        self.display = bool(words) and not self._guide.lessons.hidden
        if words:
            rows = wrap(words, max(1, self.app.size.width - 2))
            self.styles.height = 1 if self._is_one_line else 1 + max(LINES, len(rows))

    def paint(self, canvas: Canvas) -> None:
        if not (words := self._words()):
            return
        canvas.fill(Ink.PANEL)
        canvas.hotspot(canvas.rect, self.answer)
        canvas = canvas.sub(1, 0, canvas.width - 2)
        label = " close" if self._guide.note else " guide"
        key = [Span(f" {key_for('game.guide')}", Ink.ACCENT, bold=True), Span(label, Ink.DIM)]
        if self._is_one_line:
            canvas.pair(0, 0, words[1:], key, Ink.BRIGHT, Ink.DIM)
            return
        canvas.rule(0)
        x = canvas.text(0, 0, [*self._heading(), " "])
        if self._guide.result:
            again = ", or {game.undo} to choose again" * self._guide.can_choose_again
            canvas.text(x + 1, 0, inked(f" Press {{game.guide}} to go on{again} "))
        else:
            canvas.text(canvas.width - width_of(key), 0, key)
        apart = len(words) > 1 and max(width_of(words[0]) - 1, width_of(words[1:])) <= canvas.width
        canvas.paragraph(0, 1, [words[0], "\n" * apart, *words[1:]])

    def _heading(self) -> list[Span]:
        guide = self._guide
        step = guide.result.step if guide.result else guide.step
        if step is None:
            title = f"Guide note: {guide.note.title}" if guide.note else "Guide finished"
            return [Span(title, Ink.ACCENT, bold=True)]
        chapter = progress.chapter_of(step)
        title = f"Guide {CHAPTERS.index(chapter) + 1}/{len(CHAPTERS)} {chapter.title} "
        ink = Ink.GOOD if guide.result else Ink.ACCENT
        return [Span(title, ink, bold=True), *(tick(guide.lessons, each) for each in chapter.steps)]

    def answer(self) -> None:
        """Answers the guide's key, or a click on the strip."""
        guide = self._guide
        if not self._game.is_active:
            return
        if guide.result:
            guide.go_on()
            self._game.redraw()
        elif guide.note:
            guide.note = None
            self._game.redraw()
            self._game.say(
                keyed("That note will not come again. {game.guide} lists the notes, or turns them off.")
            )
        else:
            lessons = guide.lessons if guide.is_guided else None
            self.app.push_screen(contents(lessons, self._folded, guide.notes.off), self._grant)

    def _grant(self, wish: Wish | Chapter | None) -> None:
        guide = self._guide
        lessons, step = guide.lessons, guide.step
        if isinstance(wish, Chapter):
            self.app.push_screen(chapter_menu(lessons, wish), self._go_to)
        elif wish is Wish.READ_NOTES:
            self.app.push_screen(notes_menu(guide.notes.read))
        elif wish is Wish.SWITCH_NOTES:
            guide.keep_notes(replace(guide.notes, off=not guide.notes.off))
            self._game.say(f"The notes are {'off' if guide.notes.off else 'on'}, in every campaign.")
        elif wish is Wish.FOLD:
            self._folded = not self._folded
        elif wish in (Wish.HIDE, Wish.SHOW):
            self._move(replace(lessons, hidden=wish is Wish.HIDE))
            if wish is Wish.HIDE:
                self._game.say(keyed("The guide is hidden. Press {game.guide} to bring it back."))
        elif wish and step:
            steps = [step] if wish is Wish.SKIP_STEP else progress.chapter_of(step).steps
            self._move(progress.skipping(lessons, steps))

    def _go_to(self, step: Step | None) -> None:
        if step:
            self._move(progress.going_to(self._guide.lessons, step))
        else:
            self.call_later(self.answer)

    def _move(self, lessons: Lessons) -> None:
        self._guide.move_to(lessons)
        self._game.redraw()
        self._game.report_file_problem(self._game.session.open_campaign.problem)
