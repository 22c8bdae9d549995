"""The new-game screen: a form whose galaxy is made while it is filled in."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from textual.app import ComposeResult

from engine.base import records
from engine.base.errors import Refused
from engine.newgame.codes import daily_setup
from engine.newgame.setup import playable_races
from engine.state.game import GameState
from saves.files import FileProblem
from tui.dialogs.help import Help
from tui.dialogs.menu import Menu
from tui.dialogs.prompt import Prompt
from tui.keys import bindings
from tui.look.inks import Ink
from tui.screens.new_game.form import Form, fresh_seed
from tui.screens.new_game.galaxy_worker import GalaxyWorker
from tui.screens.new_game.panels import paint_empires, paint_race, paint_races
from tui.screens.new_game.sample_map import paint_sample
from tui.screens.new_game.settings import Setting, code_row, makeup, options, settings, ways_to_win
from tui.text.galaxy_codes import today
from tui.text.numbers import counted
from tui.widgets.canvas import Canvas
from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.lists import ListCursor
from tui.widgets.live_panel import LivePanel
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Span, width_of

INTRO = (
    "Press {new_game.start} to play, or change anything first. Each empire has a target, its constant: "
    "what the systems within two jumps of its home are worth to its race, in all. The map is random, but "
    "that total is chosen, so there is no need to restart for a good neighbourhood."
)
VALUE_AT = 11
BUTTON_WIDTH = 22
RACE_ROWS, MOST_RACE_ROWS = 15, 24  # for the chosen race, above the table of them all
ROOMY = 30  # rows, from which the empires stand in one column


def _rows_of(form: Form) -> list[Setting]:
    return [*settings(form), *makeup(form), *ways_to_win(form), *options(form)]


class NewGameForm(LivePanel, can_focus=True):
    """The form for a new campaign. `play` is given the finished game."""

    BINDINGS = bindings("new_game")

    def __init__(self, play: Callable[[GameState], object]) -> None:
        super().__init__()
        self._play = play
        self.form = Form()
        self.galaxy_worker = GalaxyWorker(self.form.setup)
        self._listed = self.form, _rows_of(self.form)  # one paint asks for the rows several times
        self._cursor = ListCursor(index=1)
        self._scroll = Scroll()
        self._eager = False  # Enter came before the galaxy was ready

    def on_mount(self) -> None:
        self.galaxy_worker.start(self, self.form.name, self._advance)
        self.redraw()

    def on_unmount(self) -> None:
        self.galaxy_worker.abandoned = True

    @property
    def _rows(self) -> list[Setting]:
        if self._listed[0] is not self.form:
            self._listed = self.form, _rows_of(self.form)
        return self._listed[1]

    @property
    def _selected(self) -> Setting:
        return self._rows[self._cursor.index]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "step":
            return self._selected.after is not None
        reads_on = self._scroll.hidden > 0 and not self._selected.sampled
        return {"start": not self.galaxy_worker.refusal, "read_on": reads_on}.get(action, True)

    def paint(self, canvas: Canvas) -> None:
        rules, seats = self.form.setup.rules, self.form.setup.rival_count + 1
        upper, foot = canvas.split_y(-2)
        if canvas.height >= ROOMY:
            left, right = upper.split_x(max(34, min(44, canvas.width // 3)))
            race, empires = right.split_y(-2 - max(3, seats))
        else:
            upper, empires = upper.split_y(-2 - max(3, -(-seats // 2)))
            left, race = upper.split_x(32)
        self._paint_rows(left)
        if self._selected.sampled:
            paint_sample(race, rules, self.form.seed)
        else:
            self._paint_races(race)
        paint_empires(empires, self.galaxy_worker)
        note, button = foot.split_x(-BUTTON_WIDTH if canvas.height >= ROOMY else -12)
        note.paragraph(1, 0, self._selected.about, Ink.DIM, note.width - 2)
        self._paint_button(button.sub(0, 0, button.width - 1))

    def _paint_races(self, race: Canvas) -> None:
        rules = self.form.setup.rules
        races = playable_races(rules)
        key = self.form.race or races[0]
        if race.height >= RACE_ROWS + len(races) + TABLE_FRAME:
            race, all_races = race.split_y(min(MOST_RACE_ROWS, race.height - len(races) - TABLE_FRAME))
            paint_races(all_races, rules, key, lambda key: self._take(replace(self.form, race=key)))
        paint_race(race, rules, key, self._scroll, race.look.has_gradients)

    def _paint_rows(self, canvas: Canvas) -> None:
        rows, on = self._rows, len(self.form.options)
        box = canvas.box("New campaign", counted(on, "option") if on else "", focused=True, pad=0)
        for index, row in self._cursor.rows(box, len(rows), click=self._click_row):
            setting = rows[index]
            if setting.on is not None:
                mark = Span("[x] ", Ink.GOOD, bold=True) if setting.on else Span("[ ] ", Ink.FAINT)
                row.text(0, 0, [mark, Span(setting.label, Ink.BRIGHT if setting.on else Ink.DIM)])
                continue
            row.text(0, 0, setting.label)
            value = row.sub(VALUE_AT, 0)
            if setting.after is None and width_of(setting.value) > value.width - 2:
                value = row.sub(width_of(setting.label), 0)  # with no arrows, a long value can take more room
            value.text(1, 0, setting.value, Ink.BRIGHT, bold=True, width=value.width - 2, align="center")
            for step, x, arrow in ((-1, 0, "◂ "), (1, value.width - 2, " ▸")) if setting.after else ():
                ink = Ink.ACCENT if index == self._cursor.index else Ink.FAINT
                value.glyphs(x + (step > 0), 0, arrow.strip(), ink)
                value.hotspot((x, 0, len(arrow), 1), partial(self._click_arrow, index, step))

    def _paint_button(self, canvas: Canvas) -> None:
        if self.galaxy_worker.refusal:
            canvas.text(0, 0, "× Start", Ink.FAINT, align="center")
            return
        canvas.hotspot(canvas.rect, self.action_start)
        if self.galaxy_worker.game:
            canvas.sub(0, 0, height=1).fill(Ink.ACCENT)
            canvas.text(0, 0, "Start ▸", Ink.PAPER, bold=True, align="center")
        else:
            canvas.meter(0, 0, canvas.width, self.galaxy_worker.share)
            canvas.text(0, 1, "Starting…" if self._eager else "Charting…", Ink.DIM, align="center")

    def _click_row(self, index: int) -> None:
        self.action_edit()

    def _click_arrow(self, index: int, step: int) -> None:
        self._cursor.select(index)
        self.action_step(step)

    def _take(self, form: Form | None) -> None:
        if form is None:
            return
        self.form, self._eager = form, False
        if form.setup != self.galaxy_worker.setup:
            self.galaxy_worker.abandoned, self.galaxy_worker = True, GalaxyWorker(form.setup)
            self.galaxy_worker.start(self, form.name, self._advance)
        self.redraw()

    def _advance(self) -> None:
        self.redraw()
        if self._eager and self.galaxy_worker.game and self.screen.is_active:
            self._eager = False
            self._play(records.replace(self.galaxy_worker.game, name=self.form.name))

    def action_start(self) -> None:
        self._eager = True
        self._advance()

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()

    def action_read_on(self, step: int) -> None:
        self._scroll.turn_page(step)
        self.redraw()

    def action_step(self, step: int) -> None:
        if onward := self._selected.after if step > 0 else self._selected.before:
            self._take(onward())

    def action_reroll(self) -> None:
        self._take(replace(self.form, seed=fresh_seed()))

    def action_daily(self) -> None:
        self._take(self.form.taking(daily_setup(today())))

    def action_code(self) -> None:
        self._edit(code_row(self.form))

    def action_edit(self) -> None:
        self._edit(self._selected)

    def _edit(self, setting: Setting) -> None:
        self._eager = False
        if read := setting.read:

            def problem(text: str) -> str | None:
                try:
                    read(text)
                except (Refused, FileProblem) as error:
                    return str(error)
                return None

            prompt = Prompt(setting.label, setting.typed, problem, setting.about)
            self.app.push_screen(prompt, lambda text: None if text is None else self._take(read(text)))
        elif setting.choices:
            now = next(choice.value for choice in setting.choices if choice.label == setting.value)
            self.app.push_screen(Menu(setting.label, setting.choices, now), self._take)
        else:
            self.action_step(1)

    def action_back(self) -> None:
        self._eager = False
        if self.screen.is_active:
            self.app.pop_screen()

    def action_palette(self) -> None:
        self._eager = False
        self.app.action_command_palette()

    def action_help(self) -> None:
        self._eager = False
        self.app.push_screen(Help("New campaign", INTRO, self.screen))


class NewGameScreen(FooterScreen):
    def __init__(self, play: Callable[[GameState], object]) -> None:
        super().__init__()
        self.panel = NewGameForm(play)

    def compose(self) -> ComposeResult:
        yield self.panel
        yield KeyFooter()
