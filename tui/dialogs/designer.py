"""The designer: shapes a design that is to come, or one that has never been built."""

from collections.abc import Callable
from functools import partial

from engine.base.records import replace
from engine.orders.designs import ShapeDesign, name_fault
from engine.orders.order import Order
from engine.research import designer
from engine.research.designer import KINDS, Stat
from engine.research.suggested_designs import planned, shapeable, suggestion
from engine.research.tech_levels import DESIGN_WORKS
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.wording import design_text, goods_text, upkeep_text
from engine.war.counters import design_verdict
from engine.war.design_names import fitting_name, has_given_name
from engine.war.hulls import hull_class
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.prompt import Prompt
from tui.keys import bindings, keyed
from tui.look.inks import Ink
from tui.session import Session
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.spans import Span

CHOSEN, FREE = Span("■", stand_in="*"), Span("□")
NAME, KIND, COST = "Name", "Kind", "Cost"
ROWS: tuple[str, ...] = (NAME, KIND, COST, *Stat, *Ability)
LABEL, VALUE, LEFT = 11, 4, 37
STATS = {
    Stat.DV: ("Defence", Ink.GOOD, "The damage that cripples it, and the turns it lasts out of supply."),
    Stat.AS: ("Guns", Ink.BAD, "Its fire on ships, bases, troops and colonies."),
    Stat.AF: ("Flak", Ink.WARN, "Its fire on flights."),
    Stat.CV: ("Berths", Ink.ACCENT, "The flights and troops that it carries, in any mix."),
}
HINTS = {
    NAME: "Press {designer.toggle} to rename it.",
    KIND: "Flights and troops travel in berths. A base stays where it is built.",
    COST: "A dearer hull has more points and resists small guns, but not flights.",
}


class Designer(Dialog[Order], Helped):
    """Answers with the order. `target` is one of `shapeable(view)`: by default, the first."""

    SUBJECT = "Designer"
    INTRO = (
        "Shape a unit that research will bring, or one that has not yet been built or queued. Its cost "
        "sets the points that you share among defence, attack, berths and abilities."
    )
    BINDINGS = bindings("designer")

    def __init__(self, session: Session, target: str | None = None) -> None:
        super().__init__("Designer")
        view = session.campaign.view
        self._view, self._rules, self._drafts = view, view.rules, session.drafts.designs
        self._row: str = COST
        self._open(target or shapeable(view)[0])

    def _open(self, target: str) -> None:
        self._target, self._suggested = target, 0
        self._planned = planned(self._view, target)
        self._design = self._drafts.get((target, self._planned), self._planned)
        # The design whose name follows the hull, until the player gives a name.
        self._named_after = self._design if has_given_name(self._view, self._design) else None

    def _title(self, target: str) -> str:
        return f"The next {target}" if target in DESIGN_WORKS else "New, and not built"

    @property
    def _order(self) -> ShapeDesign:
        return ShapeDesign(self._target, self._design)

    def wanted_width(self) -> int:
        return 74

    def wanted_height(self, width: int) -> int:
        return 19

    def paint(self, canvas: Canvas) -> None:
        design, rules = self._design, self._rules
        canvas.text(
            0, 0, [Span(self._title(self._target), Ink.BRIGHT), f" · Tech Level {design.level}"], Ink.DIM
        )
        if design != self._planned:
            canvas.text(0, 0, keyed("a draft, until {designer.accept}"), Ink.WARN, align="right")
        hull, abilities = canvas.sub(0, 1, LEFT, 11), canvas.sub(LEFT + 2, 1, height=11)
        self._paint_hull(hull)
        self._paint_abilities(abilities)
        canvas.rule(12)
        canvas.text(0, 13, [Span("Build  ", Ink.DIM), goods_text(rules, design.cost)])
        canvas.text(0, 14, [Span("Upkeep ", Ink.DIM), upkeep_text(rules, design)])
        refusal = self._order.refusal(self._view)
        canvas.sub(0, 15, height=2).paragraph(0, 0, design_verdict(self._view, design), Ink.TEAL)
        canvas.text(0, 17, Span(f"! {refusal}", Ink.WARN) if refusal else Span(self._hint(), Ink.DIM))
        canvas.rule(18)

    def _hint(self) -> str:
        if isinstance(self._row, Ability):
            return self._rules.abilities[self._row].about
        return STATS[self._row][2] if isinstance(self._row, Stat) else keyed(HINTS[self._row])

    def _line(self, canvas: Canvas, y: int, row: str, click: Callable[[], object] | None = None) -> Canvas:
        """Returns a row that the cursor can rest on, without the cursor's own columns."""
        line = canvas.sub(0, y, height=1)
        if row == self._row:
            line.fill(Ink.SELECTED)
            line.text(0, 0, "▸", Ink.ACCENT)
        line.hotspot(line.rect, click or partial(self._point, row), wheel=partial(self._wheel, row))
        return line.sub(2, 0)

    def _paint_hull(self, canvas: Canvas) -> None:
        design, rules = self._design, self._rules
        canvas.rule(0, f"Hull: {hull_class(rules.war, design)}")
        line = self._line(canvas, 1, NAME, self.action_rename)
        line.text(0, 0, NAME, Ink.DIM)
        line.text(5, 0, design.name, Ink.BRIGHT, bold=True)
        line, x = self._line(canvas, 2, KIND), 5
        line.text(0, 0, KIND, Ink.DIM)
        for kind in KINDS:
            name, chosen = rules.hulls[kind].name, kind is design.kind
            end = line.text(x, 0, f"[{name}]" if chosen else f" {name} ", Ink.ACCENT if chosen else Ink.DIM)
            line.hotspot((x, 0, end - x, 1), partial(self._set_kind, kind))
            x = end
        self._slider(canvas, 3, COST, COST, rules.hulls[design.kind].most_cost, Ink.BRIGHT)
        total, left = designer.points(rules, design), designer.points_left(rules, design)
        canvas.rule(5, f"{total} points, {left or 'none'} left")
        for y, (stat, (label, ink, _)) in enumerate(STATS.items(), 6):
            most = total if stat in designer.stats_of(rules, design.kind) else 0
            self._slider(canvas, y, stat, f"{stat.name} {label}", most, ink)

    def _slider(self, canvas: Canvas, y: int, row: str, label: str, most: int, ink: Ink) -> None:
        line, value = self._line(canvas, y, row), self._value(row)
        line.text(0, 0, label, Ink.TEXT if most else Ink.FAINT)
        track = line.sub(LABEL, 0, line.width - LABEL - VALUE)
        if not most:
            track.text(0, 0, "not for this kind", Ink.FAINT)
            return
        last = max(1, track.width - 1)
        knob = value * last // most
        track.text(0, 0, [Span("━" * knob + "●", ink), Span("─" * (last - knob), Ink.BORDER)])
        line.text(LABEL + track.width, 0, str(value), Ink.BRIGHT, width=VALUE - 1, align="right")

        def drag(step: Drag) -> None:
            self._set(row, round(step.x * most / last))

        track.hotspot(track.rect, drag=drag)

    def _paint_abilities(self, canvas: Canvas) -> None:
        canvas.rule(0, f"Abilities, up to {self._rules.designer.most_abilities}")
        for y, ability in enumerate(Ability, 1):
            line = self._line(canvas, y, ability, partial(self._toggle, ability))
            has = ability in self._design.abilities
            obstacle = designer.ability_obstacle(self._rules, self._design, ability)
            mark, ink = (
                (CHOSEN, Ink.ACCENT) if has else (REFUSED, Ink.FAINT) if obstacle else (FREE, Ink.TEXT)
            )
            x = line.text(0, 0, [mark, f" {self._rules.abilities[ability].name}"], ink, bold=has)
            line.text(x + 1, 0, obstacle or "", Ink.FAINT, align="right")

    def _value(self, row: str) -> int:
        return row.of(self._design) if isinstance(row, Stat) else self._design.price

    def _show(self, design: Design, row: str | None = None) -> None:
        self._design, self._row = design, row or self._row
        self._drafts[self._target, self._planned] = design
        self.sheet.redraw()

    def _reshape(self, design: Design, row: str) -> None:
        if self._named_after:
            design = replace(design, name=fitting_name(self._view, self._target, self._named_after, design))
        self._show(design, row)

    def _point(self, row: str) -> None:
        self._show(self._design, row)

    def _set(self, row: str, value: int) -> None:
        if isinstance(row, Stat):
            self._reshape(designer.with_stat(self._rules, self._design, row, value), row)
        else:
            self._reshape(designer.fitted(self._rules, self._design, value), row)

    def _set_kind(self, kind: UnitKind) -> None:
        self._reshape(designer.fitted(self._rules, replace(self._design, kind=kind)), KIND)

    def _toggle(self, ability: Ability) -> None:
        self._reshape(designer.toggled(self._rules, self._design, ability), ability)

    def _wheel(self, row: str, step: int) -> None:
        self._point(row)
        self.action_adjust(-step)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "accept":
            return self._order.refusal(self._view) is None
        return action != "spend" or designer.points_left(self._rules, self._design) > 0

    def action_go(self, step: int) -> None:
        self._point(ROWS[(ROWS.index(self._row) + step) % len(ROWS)])

    def action_adjust(self, step: int) -> None:
        row = self._row
        if isinstance(row, Ability):
            if (row in self._design.abilities) != (step > 0):
                self._toggle(row)
        elif row == KIND:
            self._set_kind(KINDS[(KINDS.index(self._design.kind) + step) % len(KINDS)])
        elif row != NAME:
            self._set(row, self._value(row) + step)

    def action_press(self) -> None:
        if isinstance(self._row, Ability):
            self._toggle(self._row)
        elif self._row == NAME:
            self.action_rename()

    def action_spend(self) -> None:
        self._show(designer.fitted(self._rules, self._design))

    def action_suggest(self) -> None:
        self._suggested += suggestion(self._view, self._target, self._suggested) == self._design
        self._named_after = suggestion(self._view, self._target, self._suggested)
        self._show(self._named_after)

    def action_rename(self) -> None:
        def renamed(name: str | None) -> None:
            if name:
                self._named_after = None
                self._show(replace(self._design, name=name))

        check = partial(name_fault, self._view, self._target)
        self.app.push_screen(Prompt("Name the design", self._design.name, check), renamed)

    def action_other(self) -> None:
        def picked(target: str | None) -> None:
            if target and target != self._target:
                self._open(target)
                self.sheet.redraw()

        designs = {target: planned(self._view, target) for target in shapeable(self._view)}
        choices = [
            Choice(target, design.name, self._title(target), f"{design_text(self._rules, design)}.")
            for target, design in designs.items()
        ]
        self.app.push_screen(Menu("Shape which design?", choices, self._target), picked)

    def action_accept(self) -> None:
        self._drafts.pop((self._target, self._planned), None)
        self.answer(self._order)
