"""Choosing where a colony's new ships go, and which yards send theirs to a fleet."""

from engine.colonies.output import has_shipyard
from engine.orders.gathering import SetRallyPoint
from engine.orders.order import Order
from engine.state.colony import Colony, Rally
from engine.state.fleet import Fleet
from engine.units.launching import is_strangers, rally_of
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import brief_fleet_line, fleet_number
from tui.text.numbers import counted
from tui.text.summaries import NAMED_IN, fleet_title

ABOUT = "New ships set out at once. Scouts, convoys, troops and the ships that a patrol needs stay."


def rally_text(view: View, colony: Colony) -> str:
    rally = rally_of(view, colony)
    if rally and rally.system is not None:
        return view.chart.name(rally.system)
    fleet = view.empire.fleet(rally.fleet) if rally and rally.fleet is not None else None
    return fleet_title(fleet) if fleet else "none"


def yards(view: View) -> list[Colony]:
    """Returns the colonies that have a shipyard or a rally point."""
    return [colony for colony in view.empire.colonies if colony.rally or has_shipyard(view.rules, colony)]


def rally_point_menu(roster: Roster, colony: Colony) -> Menu[Order]:
    view, here = roster.view, (colony.system,)
    entries: list[Choice[Order] | str] = [Choice(SetRallyPoint(here), "None", "they stay here", ABOUT)]
    jumps = view.chart.jumps_from(colony.system)
    if fleets := [fleet for fleet in roster.listed if fleet.system in jumps and not roster.routine(fleet)]:
        entries.append("Join a fleet")
    for fleet in fleets:
        label = [fleet_number(fleet), *brief_fleet_line(view.rules, fleet, NAMED_IN)]
        place = view.chart.systems[fleet.system].name
        entries.append(Choice(SetRallyPoint(here, into=fleet.id), label, f"at {place}", ABOUT))
    if systems := [s for s in jumps if s != colony.system and not is_strangers(view, s)]:
        entries.append("Gather at a star")
    entries += [
        Choice(SetRallyPoint(here, s), roster.place(s), counted(jumps[s], "jump"), ABOUT) for s in systems
    ]
    now = rally_of(view, colony) or Rally()
    title = f"Rally point of {view.chart.systems[colony.system].name}"
    return Menu(title, entries, SetRallyPoint(here, now.system, now.fleet))


def yards_menu(roster: Roster, fleet: Fleet) -> Menu[Order]:
    view = roster.view
    listed = [colony for colony in yards(view) if view.chart.joins(colony.system, fleet.system)]
    sending = tuple(colony.system for colony in listed if colony.rally == Rally(fleet=fleet.id))
    entries: list[Choice[Order] | str] = []
    if len(sending) < len(listed):
        everyone = SetRallyPoint(tuple(colony.system for colony in listed), into=fleet.id)
        entries.append(Choice(everyone, "Every shipyard", str(len(listed)), ABOUT, key="a"))
    if sending:
        entries.append(Choice(SetRallyPoint(sending), "None", f"{len(sending)} do now", ABOUT, key="z"))
    entries.append("One yard")
    for colony in listed:
        name, sends = view.chart.systems[colony.system].name, colony.system in sending
        order = SetRallyPoint((colony.system,), into=None if sends else fleet.id)
        entries.append(
            Choice(order, f"[{'x' if sends else ' '}] {name}", f"now {rally_text(view, colony)}", ABOUT)
        )
    return Menu(f"Send new ships to {fleet_title(fleet)} from", entries)
