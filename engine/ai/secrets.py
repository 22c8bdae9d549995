"""The planners of secrets: sending Scouts to them, digging in ruins, and choosing among rewards."""

from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.roles import Role, fleets_for
from engine.base.amounts import FULL, UNIT
from engine.base.errors import Refused
from engine.fleets.sight import dangers
from engine.fleets.supply import supplied, turns_left
from engine.galaxy.hexes import toward
from engine.orders.fleets import Explore, MoveFleet
from engine.orders.secrets import AnswerSecret, Dig
from engine.rules.effects import Effects
from engine.rules.minds import Layer
from engine.rules.secrets import Nature, Reward
from engine.secrets.digging import best_trench
from engine.secrets.rewards import why_cannot_choose
from engine.state.fleet import Fleet, Task
from engine.state.secrets import KnownSecret, Stage
from engine.surface.grid import square_name
from engine.units.squads import is_idle
from engine.view.own import View

_HORIZON = 40  # the most turns of a reward's effects that it counts


def plan_finds(context: PlanningContext) -> None:
    for known in context.view.empire.secrets:
        if known.stage is Stage.CLAIMED:
            _choose(context, known)
        elif known.stage is Stage.OPEN:
            _visit(context, known)
        elif (
            known.stage is Stage.RUMOURED
            and context.view.rules.secrets[known.kind].nature is not Nature.HAVEN
        ):
            _follow(context, known)


def plan_digs(context: PlanningContext) -> None:
    """Digs one trench a turn in each ruin, with the field time that the MULEs have left."""
    for known in context.view.empire.secrets:
        if known.stage is not Stage.BURIED or known.planet is None:
            continue
        colony, fee = context.view.empire.colony(known.system), context.view.rules.hiding.dig_fee
        if not colony or colony.blockaded or (context.governing and Layer.PLOTS not in colony.governed):
            continue
        if fee > context.outlook.mule_credits:
            context.lack_credits("a trench in the ruin")
            continue
        order = Dig(known.system, known.planet, best_trench(known.trenches))
        try:
            order.paid_for(context.view)
        except Refused:
            continue
        context.give(order, known.system, f"dug at {square_name(order.square)}, in search of the vault")
        context.outlook.spend(fee, now=True)


def _choose(context: PlanningContext, known: KnownSecret) -> None:
    """A governor waits for the last turn, and then moves no goods, since the stocks were forecast."""
    view = context.view
    if context.governing and view.turn < known.until:
        return
    kind = view.rules.secrets[known.kind]
    worths = {
        key: _worth(context, known, reward)
        for key, reward in kind.choices.items()
        if not (context.governing and reward.moves_goods)
        and not why_cannot_choose(view, known.system, reward)
    }
    if worths:
        best = max(worths, key=worths.__getitem__)
        why = f'chose "{kind.choices[best].name}" for the {kind.name.lower()}, since time was running out'
        context.give(AnswerSecret(known.system, best), why=why)


def _worth(context: PlanningContext, known: KnownSecret, reward: Reward) -> int:
    """Returns a reward's worth in credits, as the leader leans."""
    view, planner, character = context.view, context.planners.secrets, context.character

    def priced(goods: dict[str, int]) -> int:
        stalls = view.market.stalls
        return (
            sum(n * (stalls[good].price if good in stalls else FULL) for good, n in goods.items())
            // FULL
            // UNIT
        )

    ships = sum(count * priced(view.designs[design].cost) for design, count in reward.ships.items())
    turns = min(_HORIZON, reward.turns or _HORIZON) * (reward.effects != Effects())
    return (
        (priced(reward.goods) + priced(known.hoard) * reward.hoard) * character.commerce
        + ships * character.arms * (1 + view.is_at_war)
        + len(reward.discoveries) * planner.discovery * character.research
        + (reward.census * planner.census + reward.maps * planner.chart) * character.expansion
        + (turns * planner.effects + planner.lane * (reward.lane is not None) - priced(reward.cost)) * 100
    )


def _scouts(context: PlanningContext) -> list[Fleet]:
    parties = fleets_for(context.view, Role.SCOUT)
    return [f for f in parties if context.commands(f) and (is_idle(f) or f.task is Task.EXPLORE)]


def _visit(context: PlanningContext, known: KnownSecret) -> None:
    view, system = context.view, known.system
    if system in dangers(view) or any(fleet.goal == system for fleet in view.empire.fleets):
        return
    jumps, most = view.chart.jumps_from(system), context.planners.secrets.errand
    near = (fleet for fleet in _scouts(context) if jumps.get(fleet.system, most + 1) <= most)
    able = [fleet for fleet in near if _can_return(view, fleet, system, jumps[fleet.system])]
    name = view.rules.secrets[known.kind].name.lower()
    context.give_first(
        *(MoveFleet(fleet.id, system) for fleet in sorted(able, key=lambda fleet: jumps[fleet.system])),
        why=f"sent {FLEETS} to the {name} at {view.chart.systems[system].name}",
    )


def _can_return(view: View, fleet: Fleet, system: int, jumps: int) -> bool:
    reached, away = supplied(view), view.chart.jumps_from(system)
    out_of_supply = min((away[point] for point in reached if point in away), default=jumps)
    return (left := turns_left(view, fleet)) is None or 2 * out_of_supply <= left


def _follow(context: PlanningContext, known: KnownSecret) -> None:
    """Sends Scouts to the supplied, unexplored lane that points nearest to a rumour, if that is close."""
    view, most = context.view, context.planners.secrets.errand
    if not (parties := [fleet for fleet in _scouts(context) if not fleet.insists]):
        return

    def miss(q: int, r: int) -> int:
        return max(abs(q - known.q), abs(r - known.r), abs(q + r - known.q - known.r))

    systems, safe = view.chart.systems, supplied(view) - dangers(view)
    misses = {
        lane: miss(*toward((systems[lane.system].q, systems[lane.system].r), lane.heading))
        for lane in view.chart.unexplored_lanes
        if lane.system in safe
    }
    lane = min(misses, key=misses.__getitem__, default=None)
    if lane is None or misses[lane] > 1:
        return
    if any((fleet.goal, fleet.heading) == (lane.system, lane.heading) for fleet in view.empire.fleets):
        return
    jumps = view.chart.jumps_from(lane.system)
    near = sorted(
        (f for f in parties if jumps.get(f.system, most + 1) <= most), key=lambda f: jumps[f.system]
    )
    context.give_first(
        *(Explore(fleet.id, lane.system, lane.heading) for fleet in near),
        why=f"sent {FLEETS} in search of the {view.rules.secrets[known.kind].name.lower()}",
    )
