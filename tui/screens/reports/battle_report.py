"""The battle report: why it went as it did, a picture of each round, and then the whole account."""

from functools import partial

from engine.state.war import Battle
from engine.view.own import View
from engine.war.reasons import reason_for
from tui.dialogs.dialog import Dialog
from tui.keys import bindings
from tui.look.inks import Ink
from tui.news.story import side_name
from tui.news.war import battlefield, verdict_of
from tui.screens.reports import battle_picture as picture
from tui.screens.reports.battle import battle_rows, paint_rows
from tui.screens.reports.headlines import INKS
from tui.widgets.canvas import Canvas
from tui.widgets.lists import scroll_thumb
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span, width_of, wrap

WIDEST, WIDEST_ACCOUNT = 108, 84
BAND, LEAST_PICTURE = 5, 10  # rows for a design, and for them all
ACCOUNT = "Account"


class BattleReport(Dialog[None]):
    """A battle that was recorded without its lines has only the account."""

    BINDINGS = bindings("battle")

    def __init__(self, view: View, battle: Battle) -> None:
        tone, verdict = verdict_of(battle)
        super().__init__([Span(verdict, INKS[tone], bold=True), f" {battlefield(view, battle)}"])
        self._view, self._battle, self._scroll = view, battle, Scroll()
        self._reason = reason_for(view.rules.war, battle)
        self._rounds = len(battle.ours.volleys) if picture.has_picture(battle) else 0
        self._shown = 0  # a round, or the account after the last

    def wanted_width(self) -> int:
        return WIDEST if self._rounds else WIDEST_ACCOUNT

    def wanted_height(self, width: int) -> int:
        if self._reason is None:
            return len(battle_rows(self._view, self._battle, width - 1)) + 1
        rows = max(LEAST_PICTURE, BAND * picture.most_designs(self._battle))
        return len(wrap(self._reason.text, width)) + rows + 3

    def paint(self, canvas: Canvas) -> None:
        window, below = canvas.split_y(-1)
        below.rule(0)
        if self._reason:
            y = window.paragraph(0, 0, self._reason.text, Ink.BRIGHT)
            self._paint_steps(window.sub(0, y, height=1))
            window = window.sub(0, y + 1)
        if self._shown < self._rounds:
            self._paint_round(window, below)
        else:
            rows = battle_rows(self._view, self._battle, window.width - 1)
            paint_rows(self._scroll.sheet(window.sub(0, 0, window.width - 1), len(rows)), rows)
            scroll_thumb(window, self._scroll.top, len(rows))

    def _paint_steps(self, row: Canvas) -> None:
        """Paints a tab for each round and one for the account. A long battle shows those near this one."""
        row.rule(0, "Round")
        fit = max(1, (row.width - len(ACCOUNT) - 10) // 4)
        first = max(0, min(self._shown - fit // 2, self._rounds - fit))
        x = len("Round ")
        for step in (*range(first, min(first + fit, self._rounds)), self._rounds):
            label = ACCOUNT if step == self._rounds else str(step + 1)
            chosen = Span(f"[{label}]", Ink.BRIGHT, True, Ink.SELECTED)
            end = row.text(x, 0, chosen if step == self._shown else Span(f" {label} ", Ink.DIM))
            row.hotspot((x, 0, end - x, 1), partial(self._show, step))
            x = end

    def _paint_round(self, canvas: Canvas, below: Canvas) -> None:
        battle, (heads, field) = self._battle, canvas.split_y(1)
        for place, side in enumerate((battle.ours, battle.theirs)):
            volley, half = side.volleys[self._shown], heads.split_x(heads.width // 2)[place]
            roll = [Span("rolls ", Ink.DIM), Span(str(volley.roll), Ink.ACCENT, bold=True)]
            roll += [Span(", retreats", Ink.WARN, bold=True)] * volley.retreated
            name = Span(side_name(self._view, side.owners, battle.system), picture.HUES[place], bold=True)
            half = half.sub(place, 0, half.width - 1)
            room = half.width - width_of(roll) - 1
            half.text(0, 0, roll, align="left" if place else "right")
            half.text(place * (half.width - room), 0, name, width=room, align="right" if place else "left")
        layout = picture.lay_out(field, battle)
        field.hotspot(field.rect, partial(self.action_step, 1))
        sheet = self._scroll.sheet(field, max(field.height, layout.height))
        picture.paint_round(
            sheet.sub(0, max(0, field.height - layout.height) // 2), battle, self._shown, layout
        )
        scroll_thumb(field, self._scroll.top, layout.height)
        if not self._scroll.hidden:
            field.hotspot(field.rect, wheel=self.action_step)
        below.text(0, 0, picture.legend(canvas, layout), Ink.DIM, align="center")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {"go": bool(self._scroll.hidden), "step": bool(self._rounds)}.get(action, True)

    def _show(self, step: int) -> None:
        step = max(0, min(step, self._rounds))
        if (step == self._rounds) != (self._shown == self._rounds):
            self._scroll.top = 0
        self._shown = step
        self.sheet.redraw()

    def action_step(self, by: int) -> None:
        self._show(self._shown + by)

    def action_go(self, way: str) -> None:
        scroll = self._scroll
        reach = 1 if way in ("up", "down") else scroll.height if way.startswith("page") else scroll.hidden
        scroll.move(-reach if way in ("up", "pageup", "home") else reach)
        self.sheet.redraw()
