"""The Research tab: the empire's queue and what is known, with the next design and its chances."""

from collections.abc import Sequence

from engine.base.amounts import units
from engine.economy.statement import Statement
from engine.explain.funds import progress
from engine.projects.queue_listings import Listing, offer_of
from engine.projects.research import base_cost
from engine.research.deck import always_on_offer
from engine.research.studies import study_text
from engine.research.suggested_designs import planned, shapeable
from engine.research.tech_levels import DESIGN_WORKS, advances_made, next_level
from engine.rules.economy import RESEARCH
from engine.rules.wording import design_text, goods_text, upkeep_text
from engine.state.projects import Plan, ProjectKind, Queue
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.projects.panels import paint_detail
from tui.screens.projects.rows import HEADING, PLACE_WIDTH, Outlook, Row, rows_of
from tui.text.discoveries import page_for
from tui.text.numbers import tenths
from tui.widgets.abridging import abridged
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.spans import Line, Span, width_of, wrap

_OFFERED, _KNOWN = "Always on offer", "Known"


def research_rows(view: View) -> list[Row]:
    """Returns the empire's queue, then any studies outside the deck, and then what is known, newest first."""
    queued = {project.plan.what for project in view.empire.queue if project.plan.kind is ProjectKind.STUDY}
    offered = [key for key in always_on_offer(view.rules, view.empire) if key not in queued]
    offered.sort(key=lambda key: why_not_studied(view, key) is not None)
    rows = rows_of(view, Queue())
    for heading, keys in ((_OFFERED, offered), (_KNOWN, view.empire.studies[::-1])):
        rows += [Row(Queue(), HEADING, study=heading)] * bool(keys)
        rows += [Row(Queue(), place, study=key) for place, key in enumerate(keys)]
    return rows


def why_not_studied(view: View, key: str) -> str | None:
    offer = offer_of(view, Queue(), Plan(ProjectKind.STUDY, key))
    return offer.obstacle if offer else "You know it already."


def paint_study_row(canvas: Canvas, view: View, row: Row) -> None:
    studies, key = view.rules.studies, str(row.study)
    if row.place == HEADING:
        canvas.rule(0, f"{key} · {len(view.empire.studies)} of {len(studies)}" if key == _KNOWN else key)
        return
    known, obstacle = key in view.empire.studies, why_not_studied(view, key)
    canvas.text(
        0, 0, Span("✓", Ink.GOOD) if known else Span("×", Ink.FAINT) if obstacle else Span("+", Ink.ACCENT)
    )
    canvas.text(PLACE_WIDTH, 0, studies[key].name, Ink.DIM if obstacle and not known else Ink.TEXT)
    x = PLACE_WIDTH + max(width_of(study.name) for study in studies.values()) + 2
    if known:
        canvas.text(x, 0, abridged(study_text(view.rules, key), canvas.width - x), Ink.DIM)
        return
    canvas.text(x, 0, goods_text(view.rules, studies[key].cost), Ink.DIM, width=12, align="right")
    about = abridged(obstacle or study_text(view.rules, key), canvas.width - x - 14)
    canvas.text(x + 14, 0, about, Ink.FAINT if obstacle else Ink.DIM)


def _paint_study(canvas: Canvas, view: View, key: str) -> None:
    obstacle = why_not_studied(view, key)
    step = Span(obstacle, Ink.WARN) if obstacle else Span(keyed("Press {projects.add} to queue it."), Ink.DIM)
    if key in view.empire.studies:
        study = view.rules.studies[key]
        use = keyed(f"Press {{projects.add}} to use it on {page_for(study)}.")
        step = Span(use if study.used_in else "You know it.", Ink.DIM)
    inside = canvas.box(view.rules.studies[key].name)
    inside.paragraph(0, inside.paragraph(0, 0, study_text(view.rules, key)), step)


def _paint_chances(canvas: Canvas, statement: Statement, outlook: Outlook, listing: Listing | None) -> None:
    """Says how an advance or a variant stands. `listing` is None if neither is queued."""
    if listing is None:
        words = keyed(
            "No advance is queued, so no new design will come. Press {projects.add} in the queue above."
        )
        canvas.box("Chances").paragraph(0, 0, words, Ink.WARN)
        return
    inside, y = canvas.box(f"{listing.name}: its chances"), 0
    for line in _chances(statement, outlook, listing):
        y = inside.paragraph(0, y, line)


def _chances(statement: Statement, outlook: Outlook, listing: Listing) -> list[Line]:
    part, id = progress(statement, listing)[RESEARCH], listing.project.id
    sums = (
        f"It has {tenths(part.paid)} research, and gets {tenths(part.funded)} this turn. "
        f"Past {units(base_cost(part.cost))} it can come on any turn, "
        f"and at {units(part.cost)} it is certain."
    )
    if id not in outlook.chances:
        return [Span("It is paused, so it cannot come.", Ink.WARN), Span(sums, Ink.DIM)]
    odds, finish = outlook.chances[id].value, outlook.finishes.get(id)
    if not part.lacking:
        return [Span("It is certain this turn.", Ink.GOOD), Span(sums, Ink.DIM)]
    now = f"It has a chance of {odds} in 100 this turn." if odds else "It cannot come this turn."
    later: Line = ""
    if not part.funded:
        later = Span("No research reaches it this turn.", Ink.WARN)
    elif finish:
        later = (
            f"It is certain by turn {finish.turn}."
            if finish.turn
            else "It will not be certain for a long time."
        )
    return [Span(now, Ink.BRIGHT), later, Span(sums, Ink.DIM)]


def _paint_next_design(canvas: Canvas, view: View, kind: ProjectKind) -> None:
    design, rules = planned(view, kind), view.rules
    inside = canvas.box("The next design", keyed("{projects.design} shapes it"))
    lines: list[Line] = [Span(design.name, Ink.BRIGHT, bold=True), design_text(rules, design)]
    if fresh := [view.designs[key].name for key in shapeable(view) if key not in DESIGN_WORKS]:
        lines.append(Span(f"{fresh[0]} has come, and can still be shaped.", Ink.ACCENT))
    lines += [Span(f"Costs {goods_text(rules, design.cost)}.", Ink.DIM)]
    lines += [Span(f"Upkeep {upkeep_text(rules, design)}.", Ink.DIM)]
    y = 0
    for line in lines:
        if y + len(wrap(line, inside.width)) > inside.height:
            break
        y = inside.paragraph(0, y, line)


def level_title(view: View) -> list[str | Span]:
    """Returns the Tech Level that is being researched, with a mark for each of its advances."""
    marks = ("●" * advances_made(view)).ljust(view.rules.research.per_level, "○")
    return [f"Tech Level {next_level(view, ProjectKind.ADVANCE)} ", Span(marks, Ink.ACCENT)]


def paint_panels(
    canvas: Canvas, statement: Statement, outlook: Outlook, rows: Sequence[Row], design: Handler
) -> None:
    """Paints the boxes beneath the list. The first of `rows` is the selected one."""
    view, row = outlook.view, rows[0]
    listed = (each.listing for each in rows if each.listing)
    coming = next((item for item in listed if item.project.plan.kind in DESIGN_WORKS), None)
    left, right = canvas.split_x(canvas.width * 11 // 20)
    if row.study:
        _paint_study(left, view, row.study)
    elif row.listing and row.listing is not coming:
        paint_detail(left, statement, outlook, row)
    else:
        _paint_chances(left, statement, outlook, coming)
    _paint_next_design(right, view, coming.project.plan.kind if coming else ProjectKind.ADVANCE)
    right.hotspot(right.rect, design)
