"""The guide on the game screen: it watches what the player does, and shows the step in hand."""

from engine.base.records import replace
from engine.state.guide_progress import Lessons
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.screens.guide import progress
from tui.screens.guide.chapters import CHAPTERS, FAREWELL
from tui.screens.guide.contents import Wish, chapter_menu, contents
from tui.screens.guide.scene import Scene
from tui.screens.guide.steps import Ask, Chapter, Step
from tui.screens.guide.wording import tick, worded
from tui.screens.pages import PagedScreen
from tui.widgets.canvas import Canvas
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Span, width_of, wrap

LINES = 2  # kept even for a short ask, so that the page does not jump from step to step


class GuideStrip(LivePanel):
    DEFAULT_CSS = "GuideStrip { height: 3; }"

    def __init__(self, game: PagedScreen) -> None:
        super().__init__()
        self._game, self._session = game, game.session
        self._seen = self._session.campaign.view
        self._deeds: set[str] = set()
        self._ask: Ask | None = None
        self._passed: Span | None = None  # what became of the step before
        self._folded = False
        self._parting = False  # the last step was done this turn
        self.display = False

    @property
    def lessons(self) -> Lessons:
        return self._session.campaign.game.lessons or Lessons()

    @property
    def is_waiting(self) -> bool:
        """Returns whether the guide is hidden with steps still to do."""
        return self.lessons.hidden and progress.in_hand(self.lessons) is not None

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
        now, lessons = self._session.campaign.now, self.lessons
        scene = Scene(now, self._seen, self._game.page, self._deeds)
        self._seen, self._deeds = now.view, set()
        was = progress.in_hand(lessons)
        self._session.open_campaign.learn(lessons := progress.after(lessons, scene))
        step = progress.in_hand(lessons)
        if was and was is not step:
            done = was.key in lessons.done
            self._passed = (
                Span(f"✓ {was.title}", Ink.GOOD) if done else Span(f"Skipped: {was.title}", Ink.DIM)
            )
            self._parting = step is None
        elif scene.turn_ended:
            self._passed, self._parting = None, False
        self._ask = step.asks(scene) if step else FAREWELL if self._parting else None
        self._fit()
        self.redraw()

    def _fit(self) -> None:
        self.display = self._ask is not None and not self.lessons.hidden
        if self._ask:
            rows = wrap(worded(self._ask, self._game.page.TITLE), max(1, self.app.size.width - 2))
            self.styles.height = 1 if self._folded else 1 + max(LINES, len(rows))

    def paint(self, canvas: Canvas) -> None:
        if self._ask is None:
            return
        canvas.fill(Ink.PANEL)
        canvas.hotspot(canvas.rect, self.open_contents)
        canvas, words = canvas.sub(1, 0, canvas.width - 2), worded(self._ask, self._game.page.TITLE)
        key = [Span(f" {key_for('game.guide')}", Ink.ACCENT, bold=True), Span(" guide", Ink.DIM)]
        if self._folded:
            canvas.pair(0, 0, words[1:], key, Ink.BRIGHT, Ink.DIM)
            return
        canvas.rule(0)
        x = canvas.text(0, 0, [*self._place(), " "])
        if self._passed:
            canvas.text(x + 1, 0, [" ", self._passed, " "])
        canvas.text(canvas.width - width_of(key), 0, key)
        apart = max(width_of(words[0]) - 1, width_of(words[1:])) <= canvas.width
        canvas.paragraph(0, 1, [words[0], "\n" * apart, *words[1:]])

    def _place(self) -> list[Span]:
        step = progress.in_hand(self.lessons)
        if step is None:
            return [Span("Guide finished", Ink.ACCENT, bold=True)]
        chapter = progress.chapter_of(step)
        title = f"Guide {CHAPTERS.index(chapter) + 1}/{len(CHAPTERS)} {chapter.title} "
        return [Span(title, Ink.ACCENT, bold=True), *(tick(self.lessons, each) for each in chapter.steps)]

    def open_contents(self) -> None:
        if self._game.is_active:
            self.app.push_screen(contents(self.lessons, self._folded), self._grant)

    def _grant(self, wish: Wish | Chapter | None) -> None:
        lessons, step = self.lessons, progress.in_hand(self.lessons)
        if isinstance(wish, Chapter):
            self.app.push_screen(chapter_menu(lessons, wish), self._go_to)
        elif wish is Wish.FOLD:
            self._folded = not self._folded
        elif wish in (Wish.HIDE, Wish.SHOW):
            self._move(replace(lessons, hidden=wish is Wish.HIDE))
            if wish is Wish.HIDE:
                self._game.say(keyed("The guide is hidden. Press {game.guide} to bring it back."))
        elif wish and step:
            steps = [step] if wish is Wish.SKIP_STEP else progress.chapter_of(step).steps
            self._move(lessons := progress.skipping(lessons, steps))
            self._parting = progress.in_hand(lessons) is None

    def _go_to(self, step: Step | None) -> None:
        if step:
            self._move(progress.going_to(self.lessons, step))
        else:
            self.call_later(self.open_contents)

    def _move(self, lessons: Lessons) -> None:
        self._session.open_campaign.learn(lessons)
        self._passed = None
        self._game.redraw()
        self._game.report_file_problem(self._session.open_campaign.problem)
