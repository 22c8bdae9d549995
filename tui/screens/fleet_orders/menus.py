"""The choices of lane to explore, planet to settle, stance to take and fleet to join."""

from collections.abc import Sequence

from engine.economy.colony_sites import by_gain, site_payback
from engine.fleets.auto_explore import next_lane
from engine.fleets.exploring import explore_chance
from engine.galaxy.chart import UnexploredLane
from engine.galaxy.planets import planet_type, type_key
from engine.orders.fleets import Colonise, Explore, MergeFleets
from engine.orders.gathering import JoinFleet, JoinFleets
from engine.orders.many_fleets import Command, CommandFleets
from engine.orders.order import Order
from engine.orders.war import SetStance
from engine.rules.model import Rules
from engine.rules.war import Stance
from engine.state.fleet import Fleet
from engine.units.squads import can_scout, size
from tui.dialogs.menu import Choice, Menu
from tui.keys import character_for
from tui.look.inks import Ink
from tui.screens.star_map.lanes import SAMPLES
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import HATED, LIKED, bearing, brief_fleet_line, fleet_number, task_word
from tui.text.numbers import counted, signed
from tui.text.paybacks import payback_text
from tui.text.summaries import NAMED_IN, fleet_name
from tui.widgets.spans import Line, Span

STATS = {
    "anti_ship": "anti-ship fire (AS)",
    "anti_fighter": "anti-fighter fire (AF)",
    "defence": "defence (DV)",
}


def _start(roster: Roster, fleet: Fleet, system: int) -> str:
    name = roster.view.chart.systems[system].name
    return name if system == fleet.system else f"{name}: {roster.arrival(fleet, system)}"


def explore_menu(roster: Roster, fleet: Fleet, system: int, start: UnexploredLane | None) -> Menu[Order]:
    """Returns the menu of lanes to explore: the nearest, then those of the selected system."""
    chart, chance = roster.view.chart, explore_chance(roster.view, fleet)
    odds = [
        Span(f"{chance.label}: {chance.text} a turn ({chance.note}). It then goes on exploring by itself.")
    ]
    designs = roster.view.designs
    if escort := size(squad for squad in fleet.squads if not can_scout(designs[squad.design])):
        risk = f"! {counted(escort, 'other unit')} will go too. To send Scouts alone, detach them first."
        odds.append(Span(f"\n{risk}", Ink.WARN))
    entries: list[Choice[Order] | str] = []
    if nearest := next_lane(roster.view, fleet.holding()):
        where = f"from {_start(roster, fleet, nearest.goal)}"
        entries.append(
            Choice(Explore(fleet.id), "Nearest lane", where, odds, key=character_for("orders.explore"))
        )
    if unexplored := chart.frontier.get(system):
        entries.append(f"From {_start(roster, fleet, system)}")
        for unexplored_lane in unexplored:
            label = [SAMPLES[unexplored_lane.kind], Span(f" {bearing(unexplored_lane.heading).capitalize()}")]
            order = Explore(fleet.id, system, unexplored_lane.heading)
            entries.append(Choice(order, label, f"{unexplored_lane.kind} lane", odds, roster.refusal(order)))
    chosen = Explore(fleet.id, system, start.heading) if start else None
    return Menu(f"Explore with #{fleet.id}, {fleet_name(roster.view.rules, fleet)}", entries, chosen)


def landing_menu(roster: Roster, fleet: Fleet, target: int) -> Menu[Order]:
    rules, system = roster.view.rules, roster.view.chart.systems[target]
    entries: list[Choice[Order]] = []
    for planet in by_gain(roster.view, target):
        payback = site_payback(roster.view, target, planet)
        kind = planet_type(rules, system, planet, None)
        label = [Span("● ", Ink(kind.hue)), Span(system.planet_name(planet))]
        taste = rules.races[roster.view.empire.race].taste(type_key(system, planet, None))
        label += [LIKED] * (taste > 0) + [HATED] * (taste < 0)
        name = kind.name if entries else f"{kind.name}, the most promising"
        about = f"{kind.about}\n{payback_text(payback)}."
        detail = f"{name}  {signed(payback.gain.value):>4} Cr"
        entries.append(Choice(Colonise(fleet.id, target, planet), label, detail, about))
    return Menu("Land on", entries)


def stance_menu(rules: Rules, fleet: Fleet, *others: Fleet) -> Menu[Order]:
    def order(stance: Stance) -> Order:
        ids = tuple(each.id for each in (fleet, *others))
        return CommandFleets(ids, Command.STANCE, stance=stance) if others else SetStance(fleet.id, stance)

    entries: list[Choice[Order]] = [
        Choice(
            order(stance),
            stance.title(),
            f"retreats at {tactics.retreat}% lost",
            f"Each Scout adds up to {rules.war.scout_bonus}% to its own {STATS[tactics.scouts]}.",
            key=stance[0],
        )
        for stance, tactics in rules.war.stances.items()
    ]
    return Menu("Stance", entries, order(fleet.stance))


def _fleet_choice(roster: Roster, order: Order, fleet: Fleet, detail: Line, about: str) -> Choice[Order]:
    label = [fleet_number(fleet), *brief_fleet_line(roster.view.rules, fleet, NAMED_IN)]
    return Choice(order, label, detail, about, roster.refusal(order))


def merge_menu(roster: Roster, fleet: Fleet) -> Menu[Order]:
    """Returns the menu of fleets to join: those alongside, then those elsewhere, the strongest first."""
    view, alongside = roster.view, {other.id for other in roster.alongside(fleet)}
    entries: list[Choice[Order] | str] = [
        _fleet_choice(
            roster, MergeFleets(fleet.id, other.id), other, task_word(view, other), roster.orders(other)
        )
        for other in roster.listed
        if other.id in alongside
    ]
    if distant := [other for other in roster.listed if other.system != fleet.system]:
        entries.append("Elsewhere")
    for other in distant:
        about = f"It would join {roster.meeting(fleet, other)}. It follows if that fleet moves."
        place = view.chart.systems[other.system].name
        entries.append(_fleet_choice(roster, JoinFleet(fleet.id, other.id), other, place, about))
    return Menu(f"Merge #{fleet.id}, {fleet_name(view.rules, fleet)}, into", entries)


def leader_menu(roster: Roster, marked: Sequence[Fleet]) -> Menu[Order]:
    """Returns the menu of fleets for the marked ones to join, those that are marked first."""
    ids, entries = tuple(fleet.id for fleet in marked), list[Choice[Order] | str]()
    others = [fleet for fleet in roster.listed if fleet.id not in ids and not roster.routine(fleet)]
    for heading, fleets in ("One of them", marked if marked[1:] else []), ("Another fleet", others):
        entries += [heading] * bool(fleets)
        for fleet in fleets:
            about = f"{roster.orders(fleet)} The others follow it until they have joined it."
            place = roster.view.chart.systems[fleet.system].name
            entries.append(_fleet_choice(roster, JoinFleets(ids, fleet.id), fleet, place, about))
    return Menu(f"Merge {counted(len(marked), 'marked fleet')} into", entries)
