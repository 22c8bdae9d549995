"""The signs and words for fleets, forces and planets, on the map and in lists."""

from engine.base.amounts import UNIT
from engine.galaxy.hexes import COMPASS
from engine.rules.fleets import CONVOY
from engine.rules.model import Rules
from engine.state.fleet import HOSTILE_TASKS, Fleet, Heading, Readiness, Task
from engine.state.galaxy import System
from engine.units.patrols import is_guard
from engine.units.squads import berths, cargo, is_garrison, is_idle, stranded
from engine.view.own import View
from tui.look import Look
from tui.look.inks import Blend, Ink
from tui.text.numbers import brief, counted
from tui.text.summaries import fleet_name, force_summary, units
from tui.widgets.planets import planet_ink
from tui.widgets.spans import Line, Span, width_of

SHIPS_MARK, CONVOY_MARK = Span("▲", Ink.ACCENT, bold=True), Span("■", Ink.SAND, bold=True, stand_in="&")
RESERVE_MARK = Span("△", Ink.DIM, stand_in="z")
BELT = "∴"
LIKED, HATED = Span(" ♥ liked", Ink.GOOD), Span(" × hated", Ink.BAD)
RAIDER_MARK, HOSTILE_MARK, STRANGER_MARK = (
    Span("†", Ink.BAD, True, stand_in="R"),
    Span("►", Ink.BAD, True, stand_in="W"),
    Span("▻", Ink.VIOLET, True, stand_in="p"),
)
NATIVE_FORCE_MARK = Span("▵", Ink.SAND, bold=True, stand_in="n")
HOSTILE_NATIVE_MARK = Span("▴", Ink.BAD, bold=True, stand_in="h")
FRONT_MARK, BORDER_MARK = (
    Span("▒", Blend(Ink.PAPER, Ink.BAD, 0.7), stand_in="!"),
    Span("░", Ink.DIM, stand_in=";"),
)
BLOCKADE_MARK = Span("#", Ink.BAD, bold=True)
# A task's word in a list, and the start of its sentence.
TASKS = {
    Task.EXPLORE: ("exploring", "Exploring from"),
    Task.COLONISE: ("settling", "Settling"),
    Task.TRADE: ("trading", "Trading at"),
    Task.ATTACK: ("attacking", "Attacking"),
    Task.BOMBARD: ("bombarding", "Bombarding"),
    Task.INVADE: ("invading", "Invading"),
    Task.PATROL: ("patrolling", "Patrolling"),
    Task.JOIN: ("rallying", "Rallying at"),
    Task.REPAIR: ("repairing", "Repairing at"),
}
MOVING = "moving", "Moving to"


def worlds(view: View, system: System) -> list[Span]:
    """Returns a dot for each planet, then the belts."""
    colony = view.empire.colony(system.id)
    inks = (planet_ink(view.rules, system, n, colony) for n in range(len(system.planets)))
    planets = (Span("●", ink, stand_in="o") for ink in inks)
    return [*planets, Span(BELT * len(system.belts), Ink.SAND)]


def worlds_sign(view: View, system: System, look: Look) -> Line:
    """Returns the planets as dots, or as words in ASCII, where any dot would pass for a digit or a star."""
    return Span(counted(len(system.planets), "planet"), Ink.DIM) if look.ascii else worlds(view, system)


def fleet_number(fleet: Fleet) -> Span:
    """Returns the fleet's number, as the news and the Fleets screen give it."""
    return Span(f"#{fleet.id} ", Ink.DIM)


def fleet_mark(fleet: Fleet) -> Span:
    if fleet.readiness is not Readiness.ACTIVE:
        return RESERVE_MARK
    return CONVOY_MARK if fleet.count(CONVOY) else SHIPS_MARK


def strength_text(strength: int) -> str:
    return brief(strength * UNIT)


def with_strength(mark: Span, strength: int) -> list[Span]:
    """Returns a side's mark and its strength, in one colour. A force that cannot fire has no figure."""
    return [mark, Span(strength_text(strength), mark.ink, mark.bold)] if strength else [mark]


def arrow(start: System, end: System) -> str:
    east, south = 2 * (end.q - start.q) + end.r - start.r, end.r - start.r
    return ("↖←↙", "↗→↘")[east > 0][1 + (south > 0) - (south < 0)]


def fleet_line(rules: Rules, fleet: Fleet) -> list[Span]:
    name = [Span(f" {fleet.name}:", bold=True)] if fleet.name else []
    return [fleet_mark(fleet), *name, Span(f" {units(rules, fleet)}")]


def fitted_fleet_line(rules: Rules, fleet: Fleet, width: int) -> list[Span]:
    """Returns the fleet's line, with its units summed up by duty where their list is too long."""
    lead = fleet_line(rules, fleet)[:-1]
    return [*lead, Span(f" {force_summary(rules, fleet.squads, width - width_of(lead) - 1)}")]


def brief_fleet_line(rules: Rules, fleet: Fleet, width: int) -> list[Span]:
    return [fleet_mark(fleet), Span(f" {fleet_name(rules, fleet, width - 2)}")]


def task_word(view: View, fleet: Fleet) -> Span:
    if fleet.readiness is not Readiness.ACTIVE:
        return Span(fleet.readiness.value, Ink.BLUE)
    if is_guard(view, fleet):
        return Span("guarding", Ink.DIM)
    if fleet.joins is not None:
        return Span(f"joining #{fleet.joins}", Ink.DIM)
    if is_idle(fleet):
        return Span("garrison", Ink.DIM) if is_garrison(view, fleet) else Span("idle", Ink.WARN)
    return Span(TASKS.get(fleet.task, MOVING)[0], Ink.ORANGE if fleet.task in HOSTILE_TASKS else Ink.DIM)


def berth_span(view: View, fleet: Fleet) -> Span:
    """Returns the flights and troops, and the room for them. A garrison needs none."""
    aboard, room = cargo(view.designs, fleet.squads), berths(view.designs, fleet.squads)
    if aboard and not room and view.empire.colony(fleet.system):
        return Span("ashore", Ink.DIM)
    if stranded(view.designs, fleet.squads):
        return Span(f"{aboard}/{room}!", Ink.WARN)
    return Span(f"{aboard}/{room}" if room else "-", Ink.DIM)


def bearing(heading: Heading) -> str:
    return f"{'far ' if heading.far else ''}{COMPASS[heading.direction]}"
