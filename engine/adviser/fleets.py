"""Advice on where to send convoys, Scouts and warships."""

from collections.abc import Iterator, Sequence

from engine.adviser.advice import Advice, Topic, about, capitalised
from engine.adviser.colonies import repays
from engine.adviser.study import Study, Tracing
from engine.ai.expansion import plan_expansion
from engine.ai.fleet_groups import split_by_role
from engine.ai.planning_context import FLEETS, GivenOrder, fleets_in
from engine.ai.safe_routes import hold_back
from engine.ai.secrets import plan_finds
from engine.ai.war import plan_war
from engine.attention.concerns import ConcernKind
from engine.attention.places import Place
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.output import utilized_of
from engine.economy.colony_sites import best_landing, site_payback
from engine.fleets.moving import voyage
from engine.fleets.sight import dangers
from engine.orders.fleets import (
    Colonise,
    Explore,
    MergeFleets,
    MoveFleet,
    Patrol,
    ReturnForRepair,
    SplitFleet,
    Trade,
    Transfer,
)
from engine.orders.order import Order
from engine.orders.war import Attack, Bombard, Invade
from engine.rules.minds import Layer
from engine.state.fleet import Fleet
from engine.units.foreign_trade import convoy_gain
from engine.units.strength import strength
from engine.war.border_threats import hostile_at

_PREPARING = SplitFleet | MergeFleets | Transfer
_SENDING = Colonise | Trade | Explore | Attack | Bombard | Invade | MoveFleet | Patrol | ReturnForRepair
_PLANNERS = (
    (Topic.EXPANSION, Layer.EXPANSION, (split_by_role, plan_finds, plan_expansion)),
    (Topic.WAR, Layer.WAR, (plan_war, hold_back)),
)
# A governor reports in the past tense.
_COMMANDS = {"sent": "Send", "called": "Call", "put": "Put", "kept": "Keep", "held": "Hold", "moved": "Move"}


def errands(study: Study) -> Iterator[Advice]:
    """Yields each fleet's errand, with any orders that must first split, merge or load it."""
    for topic, layer, planners in _PLANNERS:
        if layer in study.view.empire.governed:
            continue
        context = study.context(layer)
        for plan in planners:
            plan(context)
        sent = ((place, deed) for place, deed in enumerate(context.deeds) if deed.refusal is None)
        last = {fleets_in(deed.order)[0]: place for place, deed in sent if isinstance(deed.order, _SENDING)}
        for id, place in last.items():
            context.deeds[place] = _with_best_landing(study, context.deeds[place])
            fleet, orders = context.view.empire.fleet(id), _orders(study, context, place)
            start = study.view.empire.fleet(id) or study.view.empire.fleet(fleets_in(orders[0])[0])
            if fleet and start and not _runs_into_guns(study, fleet, context.deeds[place].order):
                who = f"{'part of ' * (start.id != id)}fleet {start.id}"
                if found := _errand(study, topic, context.deeds[place], fleet, who):
                    kind, text, reason, worth = found
                    where = Place("Galaxy", start.system, fleet=start.id)
                    yield Advice(topic, kind, text, reason + _steps_text(study, orders), worth, where, orders)


def _runs_into_guns(study: Study, fleet: Fleet, order: Order) -> bool:
    """Returns whether a convoy's way leads through warships in sight, which would turn it back."""
    view = study.view
    if not (isinstance(order, Colonise | Trade) and view.empire.colonies):
        return False
    trip = voyage(view, fleet, order.system)
    return any(hostile_at(view, system) for system in dangers(view).intersection(trip.route if trip else ()))


def _with_best_landing(study: Study, deed: GivenOrder) -> GivenOrder:
    """A planner weighs one planet of each system. The player is told the one that would gain most."""
    if not isinstance(order := deed.order, Colonise):
        return deed
    return replace(deed, order=replace(order, planet=best_landing(study.view, order.system)))


def _orders(study: Study, context: Tracing, last: int) -> tuple[Order, ...]:
    """Returns an errand after the steps that it rests on. New fleets take the numbers that come next."""
    ids, places = set(fleets_in(context.deeds[last].order)), [last]
    for place in reversed(range(last)):
        deed = context.deeds[place]
        named = fleets_in(deed.order)
        if deed.refusal is None and isinstance(deed.order, _PREPARING):
            is_needed = context.formed.get(place) in ids or not ids.isdisjoint(named)
            ids, places = (ids.union(named), [place, *places]) if is_needed else (ids, places)
    formed = [context.formed[place] for place in places if place in context.formed]
    numbers = {id: study.view.empire.next_id + count for count, id in enumerate(formed)}

    def renumbered(order: Order) -> Order:
        fields = (name for name in ("fleet", "into") if getattr(order, name, None) in numbers)
        return replace(order, **{name: numbers[getattr(order, name)] for name in fields})

    return tuple(renumbered(context.deeds[place].order) for place in places)


def _steps_text(study: Study, orders: Sequence[Order]) -> str:
    match orders[:-1]:
        case []:
            return ""
        case [MergeFleets(fleet=fleet, into=into)]:
            return f" First merge fleet {fleet} into fleet {into}."
        case [SplitFleet(units=units) | Transfer(units=units) as step]:
            ships = ", ".join(f"{n} × {study.view.designs[design].name}" for design, n in units.items())
            return f" First {'detach' if isinstance(step, SplitFleet) else 'load'} {ships}."
    return f" First regroup the fleets there, which takes {len(orders) - 1} more orders."


def _errand(
    study: Study, topic: Topic, deed: GivenOrder, fleet: Fleet, who: str
) -> tuple[str, str, str, int] | None:
    """Returns the kind, the deed, the reason and the worth."""
    view, scale, order = study.view, study.scale, deed.order
    match order:
        case Colonise(system=system):
            payback = site_payback(view, system, order.planet)
            reason = (
                f"A colony there would gain {repays(payback)}." if payback.turns else "You need a colony."
            )
            worth = scale.convoy + max(0, study.yearly(payback.gain.value))
            return "settle", f"Send {who} to settle {study.name(system)}", reason, worth
        case Trade(system=system):
            own = view.empire.colony(system)
            gain = UNIT * utilized_of(view.rules, own) if own else convoy_gain(view, system)
            reason = f"Its convoy is idle, and would earn {about(gain)} credits a turn there."
            return "trade", f"Send {who} to trade at {study.name(system)}", reason, study.yearly(gain)
        case Explore(system=None):
            lanes = len(view.chart.unexplored_lanes)
            reason = f"Its Scouts are idle. Lanes that may lead to free systems: {lanes}."
            return "explore", f"Send {who} to explore", reason, scale.convoy
    verb, _, rest = deed.why.replace(FLEETS, who).partition(" ")
    if verb not in _COMMANDS:
        return None
    text, _, why = f"{_COMMANDS[verb]} {rest}".partition(", ")
    reason, worth = _stake(study, order, fleet)
    if why.startswith("since "):
        reason = f"{capitalised(why.removeprefix('since '))}. {reason}"
    elif why:
        text = f"{text}, {why}"
    if topic is Topic.EXPANSION:
        return "scouts_errand", text, reason, scale.convoy // 2
    return "fleet", text, reason, worth


def _stake(study: Study, order: Order, fleet: Fleet) -> tuple[str, int]:
    """Returns the figures behind a warship's errand, and its worth."""
    view, scale, system = study.view, study.scale, getattr(order, "system", None)
    force, cost = f"The fleet's strength is {strength(view.designs, fleet.squads)}", scale.units(fleet.squads)
    seen = (squad for s in view.empire.sightings if s.system == system for squad in s.squads)
    if against := strength(view.designs, list(seen)):
        force += f", against {against} last seen there"
    threats = study.concerns(ConcernKind.BLOCKADE, ConcernKind.MASSING, ConcernKind.REVOLT)
    if threat := next((one for one in threats if one.system == system), None):
        at_risk = f"{about(threat.stake.credits)} credits' worth is at risk"
        # A fleet that only adds to the guard saves a part of it.
        worth = threat.stake.credits if isinstance(order, Attack) else min(threat.stake.credits, cost)
        return f"{force}, and {at_risk}.", worth
    if isinstance(order, Invade):
        return f"{force}. The colony is worth about {about(scale.colony(system))} credits.", scale.colony(
            system
        )
    is_needed = view.is_at_war or isinstance(order, Attack | Bombard)
    return f"{force}.", cost // (scale.season if is_needed else scale.year)
