"""Figures for a colony's defenders, and for a restless colony's garrison and chance of a revolt."""

from engine.base.figures import Figure, Unit, count, negated, total
from engine.colonies.defenders import Defenders
from engine.state.colony import Colony
from engine.units.strength import strength
from engine.view.names import name_of
from engine.view.own import View
from engine.war import landings
from engine.war.restless import garrison_at, garrison_needed, returns_to, revolt_chance
from engine.war.weariness import felt_weariness, weariest_war, weariness_figure, weary_morale


def militia(view: View, system: int, defenders: Defenders) -> Figure:
    rules, colony = view.rules.sieges, view.empire.colony(system)
    people = (count("Census", colony.census), count("Morale", colony.morale)) if colony else ()
    more = view.at(colony).bonus_parts("militia", unit=Unit.PERCENT) if colony else []
    share = rules.per_census + sum(part.value for part in more)
    how = f"{share}% of the Census and {rules.per_morale}% of the Morale; none if it is restless"
    parts = Figure("Raised", defenders.raised, Unit.COUNT, (*people, *more), how), _worn(view, defenders)
    return Figure("Militia", defenders.militia, Unit.COUNT, parts, "those raised, less the wear")


def batteries(view: View, defenders: Defenders) -> Figure:
    rules = view.rules.sieges
    parts = _levels(view, defenders), count("Batteries for each", rules.batteries), _worn(view, defenders)
    return Figure("Batteries", defenders.batteries(rules), Unit.COUNT, parts, "multiplied, less the wear")


def shield(view: View, system: int, defenders: Defenders) -> Figure:
    rules = view.rules.sieges
    parts: tuple[Figure, ...] = (
        _levels(view, defenders),
        count("Turns for each", rules.shield),
        count("Turns of siege so far", defenders.siege),
    )
    note = "multiplied, less the siege so far"
    if faster := view.bonus_parts("siege") if system in view.foreign else []:
        pace = total("Each turn of yours counts for", count("Any siege", 1), *faster, unit=Unit.COUNT)
        parts, note = (*parts, pace), f"{note}, at your pace"
    turns = landings.turns_to_land(view, system)
    return Figure("Turns of siege before troops can land", turns, Unit.COUNT, parts, note)


def on_the_ground(view: View, system: int, defenders: Defenders) -> Figure:
    """Returns the strength of a colony's garrison, militia and batteries together."""
    troops = strength(view.designs, landings.known_garrison(view, system), troops=True)
    known = "The garrison's strength" + ", as last seen" * (view.empire.colony(system) is None)
    parts = count(known, troops), militia(view, system, defenders), batteries(view, defenders)
    note = "the root of all their AS times all their DV"
    return Figure(
        "Strength on the ground", landings.ground_strength(view, system, defenders), Unit.COUNT, parts, note
    )


def troops_needed(view: View, system: int) -> Figure:
    parts = (
        on_the_ground(view, system, landings.defenders_at_landing(view, system)),
        Figure("With a margin for the dice", view.rules.sieges.margin, Unit.PERCENT),
    )
    note = "against the defenders as they will be when troops can land"
    return Figure(
        "Strength of troops to take it", landings.troops_needed(view, system), Unit.COUNT, parts, note
    )


def restless(view: View, colony: Colony) -> Figure:
    rules = view.rules.restless
    parts = (
        Figure("Utilized Productivity that it keeps", rules.output, Unit.PERCENT),
        Figure("Added to the cost of ruling", rules.ruling * colony.census),
        revolt(view, colony),
    )
    return Figure(
        "Turns of restlessness left", colony.restless, Unit.COUNT, parts, "what it costs until then"
    )


def garrison(view: View, colony: Colony) -> Figure:
    parts = count("Census", colony.census), Figure("For each", view.rules.restless.garrison, Unit.PERCENT)
    return Figure("Garrison needed", garrison_needed(view.rules, colony), Unit.COUNT, parts, "multiplied")


def revolt(view: View, colony: Colony) -> Figure:
    old = returns_to(view, colony)
    parts = (
        Figure("With no garrison", view.rules.restless.revolt, Unit.PERCENT),
        garrison(view, colony),
        count("Strength of the troops that stay here", garrison_at(view, colony.system)),
    )
    fate = "go free" if old is None else f"go back to {name_of(view, old)}"
    note = f"by the share of the garrison that is missing; it would {fate}"
    if len(view.empire.colonies) == 1:
        note = "an empire's last colony never revolts"
    return Figure("Chance of a revolt this turn", revolt_chance(view, colony), Unit.PERCENT, parts, note)


def weary(view: View, colony: Colony) -> Figure:
    """Returns the Morale to which war weariness is dragging a colony down."""
    rules, war = view.rules, weariest_war(view)
    tired = weariness_figure(rules, war, view.empire.seat, view.turn) if war else count("War weariness", 0)
    most = Figure("Of the Census, taken off at full weariness", rules.weariness.morale, Unit.PERCENT)
    note = f"Morale above this loses a point every {rules.weariness.every} turns"
    parts = count("Census", colony.census), tired, *map(negated, view.bonus_parts("resolve")), most
    value = weary_morale(rules, colony.census, felt_weariness(view))
    return Figure("Morale that the war allows", value, Unit.COUNT, parts, note)


def _levels(view: View, defenders: Defenders) -> Figure:
    note = f"those built, and {view.rules.sieges.home_defences} more at an empire's own home"
    return Figure("Levels of defences", defenders.levels, Unit.COUNT, note=note)


def _worn(view: View, defenders: Defenders) -> Figure:
    rules = view.rules.sieges
    note = f"{rules.wear}% for each turn of siege, up to {rules.most_wear}%, and what landings destroyed"
    return Figure("Worn down", defenders.worn, Unit.PERCENT, note=note)
