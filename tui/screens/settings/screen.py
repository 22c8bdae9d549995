"""The Settings screen. A change shows, and is saved, at once."""

from typing import cast

from textual import events
from textual.app import ComposeResult

from engine.base.errors import Refused
from engine.base.field_types import LONGEST_NAME
from saves.settings import MOST_KEYS, settings_path
from tui.base_app import BaseApp
from tui.dialogs.helped import Helped
from tui.dialogs.reader import Reader
from tui.keys import bindings, is_text, rebinding
from tui.keys.sections.action import Action
from tui.keys.table import ACTIONS
from tui.look.inks import Colour, Ink
from tui.screens.settings.general import OPTIONS, OPTIONS_HEIGHT, paint_options
from tui.screens.settings.listing import keys_text, matching, paint_actions, paint_screens, step_screen
from tui.screens.settings.questions import KeyCatcher, Question
from tui.screens.settings.sample import look_text, paint_sample
from tui.text.numbers import counted
from tui.widgets.buttons import paint_tabs
from tui.widgets.canvas import Canvas
from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.lists import ListCursor
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Line, Span, wrap

TABS = GENERAL, KEYS = "General", "Keys"
MOST_NOTICE_ROWS = 5
WIDEST, SCREENS_WIDTH = 150, 20
KEPT = "A change here keeps that file under another name."


def _with_keys(name: str, chosen: rebinding.Chosen) -> list[Span]:
    keys = keys_text(rebinding.keys_of(name, chosen))
    return [Span(f"{ACTIONS[name].full_title}: "), Span(keys, Ink.ACCENT, bold=True)]


class SettingsPanel(LivePanel, can_focus=True):
    BINDINGS = bindings("settings")

    def __init__(self) -> None:
        super().__init__()
        self._tab = GENERAL
        self._cursors = {GENERAL: ListCursor(count=len(OPTIONS)), KEYS: ListCursor()}
        self._search, self._typing = "", False

    @property
    def _farlanes(self) -> BaseApp:
        return cast(BaseApp, self.app)

    @property
    def _chosen(self) -> rebinding.Chosen:
        return rebinding.chosen_in(self._farlanes.settings)

    @property
    def _selected(self) -> Action | None:
        shown = matching(self._search, self._chosen) if self._tab == KEYS else []
        return shown[min(self._cursors[KEYS].index, len(shown) - 1)] if shown else None

    def paint(self, canvas: Canvas) -> None:
        top, body = canvas.split_y(1)
        top.fill(Ink.PANEL)
        x = top.text(1, 0, "Settings ", Ink.ACCENT, bold=True)
        x += paint_tabs(top.sub(x, 0), TABS, TABS.index(self._tab), self._open)
        top.text(x, 0, f"{settings_path()} ", Ink.DIM, align="right")
        body = body.sub(max(0, body.width - WIDEST) // 2, 0, min(body.width, WIDEST))
        preferences = self._farlanes.preferences
        if notice := preferences.notice or (preferences.fault and f"{preferences.fault}\n{KEPT}"):
            rows = min(MOST_NOTICE_ROWS, len(wrap(notice, body.width - 4)))
            above, body = body.split_y(rows)
            above.text(1, 0, "!", Ink.WARN, bold=True)
            above.paragraph(3, 0, notice, Ink.WARN, body.width - 4)
        (self._paint_general if self._tab == GENERAL else self._paint_keys)(body)

    def _paint_general(self, canvas: Canvas) -> None:
        options, sample = canvas.split_y(OPTIONS_HEIGHT + 2)
        app = self._farlanes
        inside = options.box(GENERAL, focused=True)
        paint_options(inside, app.settings, self._cursors[GENERAL], self._pick, app.ascii_flag)
        paint_sample(sample.box("Sample", look_text(self.look)))

    def _paint_keys(self, canvas: Canvas) -> None:
        chosen = self._chosen
        shown = matching(self._search, chosen)
        note = f"{counted(len(shown), 'action')}{', * changed' * bool(chosen)}"
        if canvas.width == WIDEST:
            side, canvas = canvas.split_x(SCREENS_WIDTH)
            paint_screens(side.box("Screens", pad=0), shown, self._cursors[KEYS])
        field, listing = canvas.box(KEYS, note, focused=True).split_y(1)
        typed = self._search + "▏" * self._typing
        words = Span(typed, Ink.BRIGHT) if typed else Span("search by words, or for one key", Ink.DIM)
        field.text(0, 0, [Span("/ ", Ink.ACCENT, bold=True), words])
        field.hotspot(field.rect, self.action_search)
        paint_actions(listing, shown, chosen, self._cursors[KEYS], lambda: self.action_rebind(False))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("go", "back", "next_tab"):
            return True
        if self._tab == GENERAL or action == "step":
            return self._tab == GENERAL and action == "step"
        if self._typing:
            return action == "rebind" and not parameters[0] and self._selected is not None
        if action in ("search", "reset_all"):
            return action == "search" or bool(self._chosen)
        if (selected := self._selected) is None:
            return False
        return action != "reset" or rebinding.keys_of(selected.name, self._chosen) != selected.defaults

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self._typing and is_text(key, character)

    def on_key(self, event: events.Key) -> None:
        if self._typing and event.key == "backspace":
            self._type(self._search[:-1])
        elif self.check_consume_key(event.key, event.character):
            event.stop()
            self._type(f"{self._search}{event.character}")

    def on_paste(self, event: events.Paste) -> None:
        if self._typing:
            self._type(self._search + event.text)

    def _type(self, search: str) -> None:
        self._search, self._cursors[KEYS].index = search[:LONGEST_NAME], 0
        self.redraw()

    def _say(self, message: Line, ink: Colour = Ink.BRIGHT) -> None:
        cast(FooterScreen, self.screen).say(message, ink)

    def _open(self, index: int) -> None:
        self._tab, self._typing = TABS[index], False
        self.redraw()

    def action_next_tab(self) -> None:
        self._open(1 - TABS.index(self._tab))

    def action_go(self, way: str) -> None:
        self._typing = False
        self._cursors[self._tab].go(way)
        self.redraw()

    def action_step_screen(self, step: int) -> None:
        step_screen(matching(self._search, self._chosen), self._cursors[KEYS], step)
        self.redraw()

    def action_search(self) -> None:
        self._typing = True
        self._type("")

    def action_back(self) -> None:
        if self._tab == KEYS and (self._typing or self._search):
            self._typing = False
            self._type("")
        elif self.screen.is_active:
            self.screen.dismiss()

    def _pick(self, index: int, value: str) -> None:
        self._cursors[GENERAL].select(index)
        self._farlanes.change_settings(**{OPTIONS[index].key: value})

    def action_step(self, step: int) -> None:
        index = self._cursors[GENERAL].index
        self._pick(index, OPTIONS[index].stepped(self._farlanes.settings, step))

    def action_rebind(self, adding: bool) -> None:
        selected, self._typing = self._selected, False
        self.redraw()
        if selected is None or not self.screen.is_active:
            return
        if adding and len(rebinding.keys_of(selected.name, self._chosen)) >= MOST_KEYS:
            self._say(f"An action has at most {MOST_KEYS} keys.", Ink.WARN)
        else:
            self.app.push_screen(
                KeyCatcher(selected, adding), lambda key: self._offer(selected.name, key, adding)
            )

    def _offer(self, name: str, key: str | None, adding: bool) -> None:
        if key is None:
            return
        try:
            chosen = rebinding.given(name, key, self._chosen, adding=adding)
        except Refused as refusal:
            self.app.push_screen(Reader("That key cannot be used", [str(refusal)]))
            return
        if not (holders := rebinding.holders(name, key, self._chosen)):
            self._choose(name, chosen)
            return
        lines: list[Line] = [f"It belongs to {', '.join(ACTIONS[each].full_title for each in holders)}."]
        lines += ["", "Take it anyway? The keys would be:"]
        lines += [["  ", *_with_keys(each, chosen)] for each in (name, *holders)]
        question = Question(f"{keys_text((key,))} is taken on the same screen", lines)
        self.app.push_screen(question, lambda agreed: self._choose(name, chosen) if agreed else None)

    def action_reset(self) -> None:
        if selected := self._selected:
            self._choose(selected.name, rebinding.reset(selected.name, self._chosen))

    def action_reset_all(self) -> None:
        question = Question("Reset every key?", ["Every action gets its default keys again."])
        if self.screen.is_active:
            self.app.push_screen(question, lambda agreed: self._choose(None, {}) if agreed else None)

    def _choose(self, name: str | None, chosen: rebinding.Chosen) -> None:
        before = self._chosen
        self._farlanes.change_settings(keys=rebinding.by_screen(chosen))
        if name is None:
            self._say("Every action has its default keys.")
            return
        others = sorted(each for each in {*before, *chosen} - {name} if before.get(each) != chosen.get(each))
        self._say([part for each in (name, *others) for part in (*_with_keys(each, chosen), Span("   "))])


class SettingsScreen(FooterScreen, Helped):
    SUBJECT = "Settings"
    INTRO = (
        "Choose how the game looks, and give any action other keys. A change shows at once, and is saved in "
        "the file named at the top. On the Keys tab, * marks an action whose keys are not its defaults."
    )

    def compose(self) -> ComposeResult:
        yield SettingsPanel()
        yield KeyFooter()
