"""The boxes around the queues: this turn's funds, the selected project, and what could be added."""

from collections.abc import Mapping
from functools import partial

from engine.base.amounts import units
from engine.base.figures import Figure
from engine.economy.statement import Statement
from engine.explain import colonies
from engine.explain.funds import Fund, progress
from engine.explain.offers import unsupplied
from engine.explain.projects import BEYOND_THE_YARD, cost
from engine.projects.research import base_cost
from engine.research.suggested_designs import planned
from engine.research.tech_levels import DESIGN_WORKS
from engine.rules.economy import RESEARCH
from engine.rules.model import Rules
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.projects.gains import no_supply
from tui.screens.projects.rows import Outlook, Row
from tui.text.numbers import tenths
from tui.text.safe_text import shortened
from tui.text.stocks import in_columns, steps
from tui.widgets.abridging import abridged_to_rows
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, table
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span, width_of

FUNDS = {"stock": 6, "first": 6, "here": 6, "elsewhere": 9, "left": 6}
# With no room for here and elsewhere, one column holds both, so that each row still adds up.
NARROW_FUNDS = {"stock": 6, "first": 6, "spent": 6, "left": 6}
NAME_WIDTH, SHORT_NAME_WIDTH = 8, 4
ROOM_FOR_FUNDS = NAME_WIDTH + sum(FUNDS.values()) + len(FUNDS)
FIRST, NARROW_FIRST = " first: trades, debts, meals, upkeep and work ", " first: upkeep, work and so on "
PROGRESS = (
    Column("", 8),
    Column("cost", 6, "right", optional=True),
    Column("paid", 6, "right"),
    Column("now", 6, "right"),
    Column("lacks", 6, "right"),
)
ROLLED = (PROGRESS[0], Column("sure", 6, "right", optional=True), *PROGRESS[2:])
TITLE_FRAME = 9  # cells around a box's title and note
HOW_IT_WORKS = (
    "Each resource flows down the queue on its own, and each project takes what it still needs. "
    "Drag a row, or press {projects.move_down} or {projects.move_up}, to change what comes first."
)


def _figures(rules: Rules, good: str, *values: int) -> list[Span]:
    kind = rules.resources[good]
    figures = (Span(tenths(value)) if value else Span("·", Ink.FAINT) for value in values)
    return [Span(kind.name, Ink(kind.hue)), *figures]


def paint_funds(
    canvas: Canvas, statement: Statement, system: int, funds: Mapping[str, Fund], scroll: Scroll
) -> None:
    rules, name = statement.view.rules, statement.view.chart.systems[system].name
    alone = statement.pool_of(system) is not None
    inside = canvas.box("For projects", f"{name}'s own" if alone else "this turn", pad=0)
    wide = inside.width > ROOM_FOR_FUNDS + 1  # with a cell for the scroll bar
    titles, names = (FUNDS, NAME_WIDTH) if wide else (NARROW_FUNDS, SHORT_NAME_WIDTH)

    def row(good: str, f: Fund) -> list[Cell]:
        kind, after_here = rules.resources[good], [f.left + f.elsewhere] * wide
        figures = steps(f.stock, f.available, *after_here, f.left)
        label = kind.name if width_of(kind.name) <= names else shortened(kind.short or kind.name, names)
        padded = Span(" " + label + " " * (names + 1 - width_of(label)), Ink(kind.hue))
        return [[padded, in_columns(figures, list(titles.values()))]]

    heading = " " * (names + 2) + in_columns(list(titles), list(titles.values()))
    scroll.table(inside, [Column(heading, 1, stretch=True)], [row(*item) for item in funds.items()])
    canvas.text(2, canvas.height - 1, FIRST if len(FIRST) <= canvas.width - 4 else NARROW_FIRST, Ink.DIM)
    for y, good in enumerate(list(funds)[scroll.top :], 1):
        inside.explains((0, y, inside.width, 1), partial(colonies.fund, statement, system, good))


def paint_detail(canvas: Canvas, statement: Statement, outlook: Outlook, row: Row) -> None:
    if (listing := row.listing) is None:
        canvas.box("How queues work").paragraph(0, 0, keyed(HOW_IT_WORKS), Ink.DIM)
        return
    kind, when = listing.project.plan.kind, outlook.of(listing.project)
    fits = width_of([listing.name, when]) + TITLE_FRAME <= canvas.width
    inside, rules, rolled = (
        canvas.box(listing.name, when if fits else ""),
        outlook.view.rules,
        kind in DESIGN_WORKS,
    )
    parts = progress(statement, listing).items()
    rows = [_figures(rules, good, p.cost, p.paid, p.funded, p.lacking) for good, p in parts]
    table(inside, ROLLED if rolled else PROGRESS, rows)
    for y, (good, _) in enumerate(parts, 1):
        inside.explains((0, y, inside.width, 1), partial(cost, statement, listing, good))
    coming = []
    if rolled:
        certain = listing.cost[RESEARCH]
        coming = [
            Span(f"Costs {units(base_cost(certain))}, sure at {units(certain)}. ", Ink.TEXT),
            Span(planned(outlook.view, kind).name + keyed(" ({projects.design} shapes it). "), Ink.BRIGHT),
        ]
    limits = (_yard_limit(cost(statement, listing, good)) for good, part in parts if part.lacking)
    held = [Span(f"! The shipyard is the limit: {limit.note}. ", Ink.WARN) for limit in limits if limit]
    dry = unsupplied(statement, row.queue.system)
    held += [Span(f"! {no_supply(rules, g)} ", Ink.BAD) for g, part in parts if part.lacking and g in dry]
    repeats = [Span("↻ Repeats. ", Ink.ACCENT)] * listing.project.repeat
    top = len(rows) + 1 + (inside.height > len(rows) + 5)
    about = abridged_to_rows([*held, *coming, *repeats], listing.about, inside.width, inside.height - top)
    inside.paragraph(0, top, about, Ink.DIM)


def _yard_limit(figure: Figure) -> Figure | None:
    found = (_yard_limit(part) for part in figure.parts)
    return figure if figure.label == BEYOND_THE_YARD else next(filter(None, found), None)
