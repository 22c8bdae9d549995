"""The panel beside the map: the selected system, the fleets, and the picked fleet's orders."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.economy.output import output
from engine.galaxy.worth import worth
from engine.state.fleet import Fleet
from engine.state.galaxy import System
from tui.keys import Action, key_for
from tui.screens.galaxy.overlays import worth_span
from tui.screens.galaxy.roster import BELT, BLOCKADE_MARK, Roster, fleet_line, task_word, worlds
from tui.screens.galaxy.territory import COLONY_MARK
from tui.summaries import worth_of
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.planets import paint_planet
from tui.widgets.spans import Line, Span, width_of
from tui.widgets.stars import star_mark

SYSTEM_ROWS, PORTRAIT_ROWS = 9, 4


def _pair(label: str, value: object) -> list[Span]:
    return [Span(f"{label} ", Ink.DIM), Span(f"{value}  ", Ink.BRIGHT, bold=True)]


def paint_system(canvas: Canvas, roster: Roster, system: System) -> None:
    view, rules = roster.view, roster.view.rules
    box = canvas.box([star_mark(rules, system), f" {system.name}"], rules.importances[system.importance].name)
    planets, colony = range(len(system.planets)), view.empire.colony(system.id)
    if canvas.height > SYSTEM_ROWS + PORTRAIT_ROWS:
        faces, box = box.split_y(PORTRAIT_ROWS)
        for planet in planets:
            paint_planet(
                faces.sub(planet * (2 * PORTRAIT_ROWS + 1), 0, 2 * PORTRAIT_ROWS),
                rules,
                system,
                planet,
                colony,
                smooth=False,  # shading would double the bytes of every step from star to star
            )
    else:
        box.text(0, 0, worlds(view, system), align="right")
    end = box.text(0, 0, [Span("Worth ", Ink.DIM), worth_span(roster.score(system.id))])
    box.explains((0, 0, end, 1), partial(worth, rules, view.empire.race, system), current=True)
    box.text(0, 1, [span for figure in worth_of(view, system) for span in _pair(figure.label, figure.text)])
    features = [Span(rules.traits[trait].name, Ink.TEAL) for trait in system.traits[:2]]
    if system.belts:
        sizes = " and ".join(map(str, system.belts))
        features.append(Span(f"{BELT} Belt{'s' * (len(system.belts) > 1)} of size {sizes}", Ink.SAND))
    for y, feature in enumerate(features, 2):
        box.text(0, y, feature)
    y = 2 + len(features)
    if colony:
        figures = [*_pair("Census", colony.census), *_pair("Output", output(view.estate(colony)).text)]
        box.text(0, y, [COLONY_MARK, " ", *figures])
        if colony.blockaded:
            y += 1
            box.text(0, y, [BLOCKADE_MARK, " Blockaded"], Ink.BAD)
    elif foreign := view.foreign.get(system.id):
        holder = roster.holders[system.id]
        box.text(0, y, [holder.emblem, Span(f" {foreign.name}", holder.ink, bold=True)])
        y += 1
        trade = _pair("Trade", f"{foreign.trade} Cr") if foreign.trade else []
        box.text(2, y, [*_pair("Census", foreign.census), *trade])
    else:
        box.text(0, y, "Unsettled", Ink.DIM)
    lines: list[Line] = [roster.force_line(sighting) for sighting in roster.seen.get(system.id, ())]
    if stubs := len(view.chart.frontier.get(system.id, ())):
        lines.append(Span(f"? {stubs} unexplored lane{'s' * (stubs > 1)}", Ink.DIM))
    lines += [fleet_line(rules, fleet) for fleet in roster.at.get(system.id, ())]
    shown = lines[: max(0, box.height - y - 1)]
    for row, line in enumerate(shown, y + 1):
        box.text(0, row, line)
    if more := len(lines) - len(shown):
        canvas.sub(0, 0, canvas.width - 2).text(
            0, canvas.height - 1, f" {more} more ", Ink.DIM, align="right"
        )


def paint_fleets(
    canvas: Canvas,
    roster: Roster,
    picked: Fleet | None,
    cursor: ListCursor,
    pick: Callable[[Fleet], object],
    actions: Sequence[Action],
) -> None:
    view, fleets = roster.view, roster.listed
    box = canvas.box(
        "Fleets",
        [Span(key_for("galaxy.next_fleet"), Ink.ACCENT, bold=True), " next"] if fleets else "",
        pad=0,
    )
    if picked is None:
        box.sub(1, 0, box.width - 2).paragraph(
            0, 0, "You have no fleets. Build ships in Projects (key 3).", Ink.DIM
        )
        return
    listing, below = box.split_y(-4 - max(2, min(4, box.height // 3)))
    cursor.index = fleets.index(picked)
    for index, row in cursor.rows(listing, len(fleets), click=lambda index: pick(fleets[index])):
        fleet = fleets[index]
        state = [task_word(view, fleet)]
        if row.width > 40:
            state.insert(0, Span(f"{view.chart.systems[fleet.system].name} ", Ink.FAINT))
        row.text(0, 0, state, align="right")
        row.text(0, 0, fleet_line(view.rules, fleet), width=row.width - width_of(state) - 1)
    listing.hotspot(listing.rect, wheel=lambda step: pick(fleets[(cursor.index + step) % len(fleets)]))
    below = below.sub(1, 0, below.width - 2)
    below.rule(0, f"At {view.chart.systems[picked.system].name}")
    below.sub(0, 1, height=3).paragraph(0, 0, roster.orders(picked))
    paint_orders(below.sub(0, 4), actions)


def paint_orders(canvas: Canvas, actions: Sequence[Action]) -> None:
    """As many buttons as fit. If some do not, the last one is the key that lists them all."""
    orders = [action for action in actions if action.binding.action != "orders"]
    more = [action for action in actions if action not in orders]
    x = y = 0
    for action in orders:
        if x + _button_width(action) > canvas.width and y + 1 < canvas.height:
            x, y = 0, y + 1
        kept = sum(map(_button_width, more)) + 2 if y + 1 == canvas.height and action != orders[-1] else 0
        if x + _button_width(action) + kept > canvas.width:
            for last in more:
                paint_button(canvas.sub(x, y), last)
            return
        x += paint_button(canvas.sub(x, y), action) + 2


def _button_width(action: Action) -> int:
    return width_of(f"{action.keys[0]} {action.binding.description}")


def paint_button(canvas: Canvas, action: Action) -> int:
    label = [Span(action.keys[0], Ink.ACCENT, bold=True), Span(f" {action.binding.description}")]
    end = canvas.text(0, 0, label)
    canvas.hotspot((0, 0, end, 1), partial(action.node.call_later, action.run))
    return end
