"""What the balance table measures of wars: how long they take, and what they are fought with."""

from collections import Counter
from enum import StrEnum

from engine.rules.fleets import UnitKind
from engine.rules.war import HullClass
from engine.state.game import GameState
from engine.state.peace import PeaceMade
from engine.state.war import Capitulated
from engine.state.wars_and_treaties import relation_between
from engine.units.squads import is_armed
from engine.war.hulls import hull_class


class WarEnding(StrEnum):
    TERMS = "terms"
    ARMISTICE = "armistice"
    CONQUEST = "conquest"  # one side is out


def capitulations(before: GameState, after: GameState) -> list[int]:
    """Returns, for each capitulation of this turn, the turns since the loser's war with the victor began."""
    fallen = {
        (e.loser, e.victor) for empire in after.empires for e in empire.news if isinstance(e, Capitulated)
    }
    wars = (relation_between(before.relations, loser, victor) for loser, victor in sorted(fallen))
    return [before.turn - war.began if war and war.war and war.began is not None else 0 for war in wars]


def war_endings(before: GameState, after: GameState) -> list[WarEnding]:
    """Returns how each war ended that this turn brought to an end."""
    made = dict.fromkeys(e for empire in after.empires for e in empire.news if isinstance(e, PeaceMade))
    settled = {(peace.one, peace.other) for peace in made}
    wars = (war for war in before.relations if war.war and (war.a, war.b) not in settled)
    conquests = sum(relation_between(after.relations, war.a, war.b) is None for war in wars)
    endings = [WarEnding.TERMS if peace.terms else WarEnding.ARMISTICE for peace in made]
    return endings + [WarEnding.CONQUEST] * conquests


def hull_costs(game: GameState) -> Counter[HullClass]:
    """Returns the cost of every empire's warships by class, with patrols, Scouts and bases among them.

    Flights that have berths count as carriers, and so does the part of each carrier that they fill.
    Troopships are no warships unless they are armed, and are then middling.
    """
    costs, designs = Counter[HullClass](), game.all_designs
    for fleet in (fleet for empire in game.empires for fleet in empire.fleets):
        units = [(designs[squad.design], squad.count) for squad in fleet.squads]
        flights = sum(count for design, count in units if design.kind is UnitKind.FLIGHT)
        room = sum(design.carries * count for design, count in units)
        flown = min(flights, room)
        for design, count in units:
            hull, cost = hull_class(game.rules.war, design), design.price * count
            if hull in (HullClass.FLIGHT, HullClass.CARRIER):
                in_wing = cost * flown // max(1, flights if hull is HullClass.FLIGHT else room)
                costs[HullClass.CARRIER] += in_wing
                rest = HullClass.FLIGHT if hull is HullClass.FLIGHT else HullClass.MIDDLING
                costs[rest] += (cost - in_wing) * is_armed(design)
            elif hull is not HullClass.TROOPS and is_armed(design):
                costs[hull] += cost
    return +costs
