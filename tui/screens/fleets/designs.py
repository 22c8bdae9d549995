"""The Designs tab: what the empire can build, what it has seen, and how its research stands."""

from collections.abc import Iterator, Sequence
from functools import partial

from engine.research.suggested_designs import shapeable
from engine.research.tech_levels import advances_made, buildable, tech_level
from engine.rules.fleets import Design
from engine.rules.wording import goods_text, upkeep_text
from engine.view.own import View
from engine.war.counters import best_answer, design_verdict
from engine.war.hulls import hull_class
from tui.dialogs.designer import LABEL, STATS, Designer
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.screens.fleets import rows
from tui.screens.fleets.tabs import WIDE, Tab
from tui.text.numbers import counted
from tui.widgets.buttons import paint_buttons
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import NO_MATCH
from tui.widgets.lists import Cell, Column, table
from tui.widgets.spans import Line, Span, gauge

COLUMNS = (
    Column("Design", 20),
    Column("Have", 4, "right"),
    Column("Cr", 2, "right"),
    *rows.STAT_COLUMNS,
    Column("Upk", 4, "right"),
    Column("Kind", 8, optional=True),
    Column("Abilities", 18, stretch=True),
)
NOTE_ROWS = 8
LEAST_SIDE = 38


class DesignsTab(Tab):
    TITLE = "Designs"

    @property
    def listed(self) -> list[str]:
        """Returns the empire's own designs, the most advanced first, and then those only seen."""
        view = self.page.view
        ours = buildable(view)
        seen = {squad.design for sighting in view.empire.sightings for squad in sighting.squads}
        known = {*ours, *seen, *rows.by_design(view.empire.fleets), *view.empire.known_designs}
        designs, passes = view.designs, self.page.passes_filter
        kinds = {k: f"{designs[k].kind} {hull_class(view.rules.war, designs[k])}" for k in known}
        known = {k for k in known if passes(designs[k].name, kinds[k], rows.abilities(designs[k]))}
        return sorted(known, key=lambda k: (k not in ours, -view.designs[k].level, view.designs[k].name, k))

    def design(self) -> None:
        """Opens on the selected design, if that can still be shaped."""
        key, view = next(iter(self.listed[self.cursor.index :]), None), self.page.view
        self.page.ask(Designer(self.page.session, key if key in shapeable(view) else None))

    def paint(self, canvas: Canvas) -> None:
        view, listed = self.page.view, self.listed
        if not listed:
            canvas.box("Designs", focused=True).text(0, 0, NO_MATCH, Ink.DIM)
            return
        ours, have = buildable(view), rows.by_design(view.empire.fleets)
        lines: list[list[Line]] = []
        for key in listed:
            design = view.designs[key]
            name = Span(design.name, Ink.TEXT if key in ours else Ink.VIOLET)
            count = (
                Span(str(have[key]), Ink.BRIGHT, True)
                if have[key]
                else Span("-" if key in ours else "seen", Ink.DIM)
            )
            figures = [str(design.price), *rows.stats(design), rows.upkeep(design)]
            hull = Span(hull_class(view.rules.war, design), Ink.DIM)
            lines.append([name, count, *figures, hull, rows.abilities(design)])
        beside = canvas.width >= WIDE
        side = max(LEAST_SIDE, canvas.width // 3)
        upper, card = canvas.split_x(-side) if beside else canvas.split_y(-NOTE_ROWS)
        done, per_level = advances_made(view), view.rules.research.per_level
        progress: Line = [
            f"Tech Level {tech_level(view)}  ",
            Span("●" * done, Ink.ACCENT),
            "○" * (per_level - done),
            f" {counted(view.empire.advances, 'advance')}",
        ]
        box = upper.box("Designs", progress, focused=True, pad=0)
        cells: list[list[Cell]] = [
            [*line[:-1], partial(rows.paint_abilities, view.designs[key])]
            for key, line in zip(listed, lines, strict=True)
        ]
        table(box, rows.fitted(COLUMNS, lines, box.width - 2), cells, self.cursor)
        rows.paint_gloss(upper)
        edge = upper.sub(2, upper.height - 1, upper.width - 4)
        paint_buttons(edge, [(key_for("fleets.design"), "designer ", self.design)])
        design = view.designs[key := listed[self.cursor.index]]
        inside = card.box(design.name, f"{hull_class(view.rules.war, design)} · TL {design.level}")
        if beside:
            inside = _paint_stats(inside, design, [view.designs[each] for each in listed])
        y = 0
        for line in _notes(view, design, key in ours):
            y = inside.paragraph(0, y, line) + beside


def _paint_stats(canvas: Canvas, design: Design, known: Sequence[Design]) -> Canvas:
    """Returns the rows that are left."""
    canvas.rule(0, "Against the best that you know")
    for y, (stat, (label, ink, _)) in enumerate(STATS.items(), 1):
        canvas.text(0, y, f"{stat.name} {label}")
        canvas.text(LABEL, y, gauge(stat.of(design), max(map(stat.of, known)), canvas.width - LABEL - 4, ink))
        canvas.text(0, y, str(stat.of(design)), Ink.BRIGHT, bold=True, align="right")
    return canvas.sub(0, len(STATS) + 2)


def _notes(view: View, design: Design, ours: bool) -> Iterator[Line]:
    rules = view.rules
    if not ours and (answer := best_answer(view, design)):
        yield [Span("Your best answer: ", Ink.TEAL), f"{answer.name}."]
    elif words := design_verdict(view, design, examples=True):
        yield Span(words, Ink.TEAL)
    yield f"Costs {goods_text(rules, design.cost)}. Upkeep: {upkeep_text(rules, design)}."
    for ability in design.abilities:
        yield [Span(f"{rules.abilities[ability].name}: ", Ink.TEAL), rules.abilities[ability].about]
    source = keyed("Build it in Projects (key {game.open_projects}).") if ours else "You cannot build it."
    yield Span(f"{source} {design.about}", Ink.DIM)
