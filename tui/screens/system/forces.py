"""A system's defence, the threats to it and the fleets there, as sections of the System screen."""

from collections.abc import Callable

from engine.state.fleet import Fleet
from engine.state.galaxy import System
from engine.units.launching import rally_of
from engine.units.patrols import full_patrol, guards
from engine.units.strength import strength
from engine.view.names import name_of
from engine.view.own import View
from engine.war.nearby_forces import Force, Threat, defence, threats_to
from tui.look.inks import Ink
from tui.screens.fleet_orders.rally_menus import rally_text
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import brief_fleet_line, fleet_line, task_word
from tui.screens.system.conquest import ground_forms
from tui.screens.system.defence_odds import DefenceOdds
from tui.screens.system.facts import Fact, detail, headline, key_span
from tui.screens.system.sections import Section
from tui.text.numbers import counted
from tui.text.safe_text import elided
from tui.text.summaries import counts_by_name, force_summary, forces
from tui.widgets.spans import Span, width_of

Click = Callable[[], object]
RALLY_WIDTH = 13
THREAT_ROWS = 3  # a list of units that would run to more than this is summed up by duty


def defended(roster: Roster, system: System, toggle: Click, rally: Click) -> Section:
    """Returns a colony's strength in space and on the ground, its patrol and its rally point."""
    view, own = roster.view, defence(roster.view, system.id)
    colony = view.empire.colony(system.id)
    assert colony is not None
    state = Span("on", Ink.GOOD, bold=True) if colony.keep_patrolled else Span("off", Ink.DIM)
    space = Fact("In space", Span(str(own.space), Ink.BRIGHT, bold=True))
    patrol = [
        _patrol(roster, system),
        Fact([key_span("system.keep_patrolled"), Span(" keep patrolled", Ink.DIM)], state, click=toggle),
    ]
    if rally_of(view, colony):
        point = Span(elided(rally_text(view, colony), RALLY_WIDTH))
        patrol.append(Fact([key_span("system.rally"), Span(" rally", Ink.DIM)], point, click=rally))
    return Section(
        "Defence", [[space, *ground, *patrol] for ground in ground_forms(view, system.id)], 2, "strength"
    )


def _patrol(roster: Roster, system: System) -> Fact:
    view = roster.view
    need = full_patrol(view, system.id, view.empire.colony(system.id))
    held = guards(view).get(system.id, 0)
    return headline(
        "Patrol", f"{held}, needs {need.text}" if held > need.value else f"{held} of {need.text}", need
    )


def _raid_risk(roster: Roster, system: System) -> list[Fact]:
    risk = roster.raid_risks.get(system.id)
    return [Fact(Span("! Raid risk", Ink.WARN), Span(f"{risk}%", Ink.WARN))] if risk else []


def threatened(
    roster: Roster, system: System, width: int, go: Callable[[int], object], odds: DefenceOdds
) -> Section:
    """Returns the forces within a jump of a colony, worst first, its odds against them and its raid risk."""
    threats, raid = threats_to(roster.view, system.id), _raid_risk(roster, system)
    if not threats:
        return Section("Threats", [raid or [Fact(Span("None is in sight.", Ink.DIM))]])
    own = defence(roster.view, system.id)
    entries = [_threat(roster, system, threat, own, width, go) for threat in threats]
    forms = [[row for entry in entries for row in entry[:rows]] for rows in (4, 3, 2)]
    places = [
        _by_place(roster, system, threat, entry[0], width)
        for threat, entry in zip(threats, entries, strict=True)
    ]
    forms.append(places)
    for shown in range(len(threats) - 2, 0, -1):
        rest = threats[shown:]
        others = Fact(Span(counted(len(rest), "other force"), Ink.DIM), str(sum(t.force.space for t in rest)))
        forms.append([*places[:shown], others])
    chance = Fact(Span("! No armed ships here", Ink.BAD))
    if own.space:
        chance = Fact("Win if attacked", odds.chance(roster.view, system.id))
    return Section("Threats", [[*form, chance, *raid] for form in forms], need=3, note="strength")


def _threat(
    roster: Roster, system: System, threat: Threat, own: Force, width: int, go: Callable[[int], object]
) -> list[Fact]:
    """Returns a threat's rows, of which the first two say the most."""
    view, seen = roster.view, threat.sighting
    ink = Ink.TEXT if threat.force.space <= own.space else Ink.BAD if threat.hostile else Ink.WARN
    figure = Span(str(threat.force.space), ink, bold=True)
    name = elided(name_of(view, seen.owner), width - width_of(figure) - 3)
    stance = "hostile" if threat.hostile else "at peace"
    age = f"T{seen.turn}" if seen.turn < view.turn else stance
    rows = [
        Fact([roster.force_mark(seen), f" {name}"], figure),
        detail(elided(_where(roster, system, threat), width - len(age) - 2), age),
        *[detail(" On the ground", threat.force.ground)] * bool(threat.force.ground),
        detail(f" {force_summary(view.rules, seen.squads, THREAT_ROWS * width)}"),
    ]
    return [row._replace(click=lambda: go(seen.system)) for row in rows]


def _by_place(roster: Roster, system: System, threat: Threat, first: Fact, width: int) -> Fact:
    """Returns a threat's first row, with where it is in place of whose it is."""
    where = elided(_where(roster, system, threat), width - width_of(first.value) - 2)
    return first._replace(label=[roster.force_mark(threat.sighting), where])


def _where(roster: Roster, system: System, threat: Threat) -> str:
    seen_at = threat.sighting.system
    return " here" if seen_at == system.id else f" at {roster.view.chart.systems[seen_at].name}"


def sighted(roster: Roster, system: System, title: str, harmless: bool = False) -> Section | None:
    """Returns the others' forces in a system. `harmless` leaves out those that are listed as threats."""
    listed = {threat.sighting for threat in threats_to(roster.view, system.id)} if harmless else set()
    rows = [
        (
            Fact(
                roster.force_name(seen),
                Span(str(strength(roster.view.designs, seen.squads)), Ink.BRIGHT, bold=True),
            ),
            detail(forces(roster.view.rules, seen.squads)),
        )
        for seen in roster.seen.get(system.id, ())
        if seen not in listed
    ]
    if not rows:
        return None
    return Section(
        title, [[row for pair in rows for row in pair], [first for first, _ in rows]], 2, "strength"
    )


def _fleet_in_full(view: View, fleet: Fleet, task: Span, width: int) -> list[Fact]:
    """Returns a fleet's row and, if that cannot name all its units, a row for each design."""
    room = width - width_of(task) - 1
    if width_of(line := fleet_line(view.rules, fleet)) <= room:
        return [Fact(line, task)]
    designs = [detail(f" {name}", count) for name, count in counts_by_name(view.rules, fleet.squads).items()]
    is_told = len(designs) == 1 and not fleet.name  # its one design is in its short name
    return [Fact(brief_fleet_line(view.rules, fleet, room), task), *([] if is_told else designs)]


def fleets(roster: Roster, system: System, width: int, show: Click) -> Section | None:
    """Returns the empire's fleets in a system: every unit, or a row for each fleet, or their number."""
    view, here = roster.view, roster.fleets_at.get(system.id)
    if not here:
        return None
    exposed = system.id in roster.raid_risks and system.id not in roster.settled
    guard = [_patrol(roster, system), *_raid_risk(roster, system)] if exposed else []
    tasks = [(fleet, task_word(view, fleet)) for fleet in here]
    idle = sum(fleet in roster.idle for fleet in here)
    forms = (
        [
            row._replace(click=show)
            for fleet, task in tasks
            for row in _fleet_in_full(view, fleet, task, width)
        ],
        [Fact(brief_fleet_line(view.rules, f, width - width_of(t) - 1), t, click=show) for f, t in tasks],
        [Fact(counted(len(here), "fleet"), Span(f"{idle} idle" * bool(idle), Ink.WARN), click=show)],
    )
    return Section("Fleets", [[*form, *guard] for form in forms], need=1)
