"""The Designs tab: what the empire can build, what it has seen, and how its research stands."""

from engine.research.levels import buildable, tech_level
from engine.research.suggesting import shapeable
from engine.rules.wording import goods_text
from tui.dialogs.designer import Designer
from tui.keys import key_for
from tui.screens.fleets import rows
from tui.screens.fleets.tabs import Tab
from tui.screens.galaxy.legend import paint_buttons
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, table
from tui.widgets.spans import Span

COLUMNS = (
    Column("Design", 20),
    Column("Have", 4, "right"),
    Column("Cr", 2, "right"),
    *rows.STAT_COLUMNS,
    Column("Upk", 4, "right"),
    Column("Abilities", 12, stretch=True),
    Column("Kind", 6, optional=True),
)
NOTE_ROWS = 5


class DesignsTab(Tab):
    TITLE = "Designs"

    @property
    def listed(self) -> list[str]:
        """The empire's own, the most advanced first, and then those only seen."""
        view = self.page.view
        ours = buildable(view)
        seen = {squad.design for sighting in view.empire.sightings for squad in sighting.squads}
        known = {*ours, *seen, *rows.by_design(view.empire.fleets), *view.empire.known_designs}
        return sorted(known, key=lambda k: (k not in ours, -view.designs[k].level, view.designs[k].name, k))

    def design(self) -> None:
        """Opens on the selected design, if that can still be shaped."""
        key, view = self.listed[self.cursor.index], self.page.view
        self.page.ask(Designer(view, key if key in shapeable(view) else None))

    def paint(self, canvas: Canvas) -> None:
        view, listed = self.page.view, self.listed
        ours, have = buildable(view), rows.by_design(view.empire.fleets)
        lines: list[list[Cell]] = []
        for key in listed:
            design = view.designs[key]
            name = Span(design.name, Ink.TEXT if key in ours else Ink.VIOLET)
            count = (
                Span(str(have[key]), Ink.BRIGHT, True)
                if have[key]
                else Span("-" if key in ours else "seen", Ink.DIM)
            )
            figures = [str(design.price), *rows.stats(design), rows.upkeep(design)]
            lines.append([name, count, *figures, rows.abilities(design), Span(design.kind, Ink.DIM)])
        upper, lower = canvas.split_y(-NOTE_ROWS)
        per_level = view.rules.research.per_level
        done = view.empire.advances % per_level
        progress: list[str | Span] = [
            f"Tech Level {tech_level(view)}  ",
            Span("●" * done, Ink.ACCENT),
            "○" * (per_level - done),
        ]
        progress.append(f" {view.empire.advances} advances")
        table(upper.box("Designs", progress, focused=True, pad=0), COLUMNS, lines, self.cursor)
        edge = upper.sub(2, upper.height - 1, upper.width - 4)
        paint_buttons(edge, [(key_for("fleets.design"), "designer ", self.design)])
        design = view.designs[key := listed[self.cursor.index]]
        box = lower.box(
            design.name, [f"{design.kind}{': ' * bool(design.abilities)}", rows.abilities(design)]
        )
        source = "Build it in Projects (key 3)." if key in ours else "You cannot build it."
        box.text(0, 0, f"Costs {goods_text(view.rules, design.cost)}. {source}")
        box.paragraph(0, 1, design.about, Ink.DIM)
