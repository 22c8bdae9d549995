"""The planner of exploring, settling and trading convoys."""

from engine.ai.desk import Desk
from engine.ai.ordering import on_order, order
from engine.ai.roles import Role, best_design, fleets_at, fleets_for
from engine.ai.yards import yard
from engine.economy.output import at_work
from engine.fleets.sight import dangers
from engine.fleets.supply import supplied
from engine.fleets.units import is_idle, scouting, scouts
from engine.galaxy.worth import score
from engine.orders.fleets import Colonise, Explore, MergeFleets, MoveFleet, ReturnForRepair, Trade
from engine.rules.fleets import CONVOY
from engine.state.fleet import Fleet, Task
from engine.state.projects import Plan, Queue, WorkKind
from engine.view import View

_PARTY = 8  # points added to the roll: a larger party meets less peril for each lane that it opens
_SMALL_PARTY = _PARTY - 2  # one with fewer would rather join another
_PARTIES, _WHEN_RICH = 2, 4
_JUMP = 5  # points of worth that each jump from a colony takes off a system
_TRADE = 2  # Utilized Productivity at which a trading convoy pays


def plan_expansion(desk: Desk) -> None:
    if desk.view.empire.colonies:
        _send_scouts(desk)
    _send_convoys(desk)


def sites(view: View) -> list[int]:
    """The free systems that no convoy is bound for, the best first."""
    rules, race, free = view.rules, view.empire.race, _free(view)
    return sorted(free, key=lambda id: _JUMP * free[id] - score(rules, race, view.chart.systems[id]))


def _free(view: View) -> dict[int, int]:
    """Each with the jumps to it from the first colony."""
    empire, settling = view.empire, Task.COLONISE
    taken = {
        *view.foreign,
        *dangers(view),
        *[c.system for c in empire.colonies],
        *[f.goal for f in empire.fleets if f.task is settling],
    }
    jumps = view.chart.jumps_from(empire.colonies[0].system if empire.colonies else empire.home)
    return {system: away for system, away in jumps.items() if system not in taken}


def _markets(view: View) -> list[int]:
    served = {fleet.goal for fleet in view.empire.fleets if fleet.task is Task.TRADE}
    own = (c for c in view.empire.colonies if not c.blockaded and c.system not in served)
    earns = {colony.system: at_work(view.rules, colony) for colony in own}
    earns |= {s: host.trade for s, host in view.foreign.items() if host.trade and view.welcomes_convoys(s)}
    return sorted(
        (s for s in earns if s not in served and earns[s] >= _TRADE), key=lambda system: -earns[system]
    )


def _awaits_more(view: View, fleet: Fleet) -> bool:
    """Whether the rest of its party is on the slips."""
    colony, designs = view.empire.colony(fleet.system), {squad.design for squad in fleet.squads}
    return colony is not None and any(project.plan.what in designs for project in colony.queue)


def _send_scouts(desk: Desk) -> None:
    for fleet in filter(is_idle, fleets_for(desk.view, Role.SCOUT)):
        mates = (f for f in fleets_at(desk.view, fleet.system, Role.SCOUT) if f.id != fleet.id)
        if scouts(desk.view.rules, fleet) < _SMALL_PARTY:
            if desk.give_first(*(MergeFleets(fleet.id, mate.id) for mate in mates)):
                continue
            if desk.view.turn > 3 and _awaits_more(desk.view, fleet):
                continue
        home = MoveFleet(fleet.id, desk.view.empire.colonies[0].system)
        why = "gave idle Scouts new orders"
        sent = desk.give_first(Explore(fleet.id), ReturnForRepair(fleet.id), why=why)
        if not sent and fleet.system not in supplied(desk.view):
            desk.give_first(home, why=why)


def _send_convoys(desk: Desk) -> None:
    for fleet in fleets_for(desk.view, Role.CONVOY):
        lost = fleet.task is Task.COLONISE and fleet.goal in desk.view.foreign
        if is_idle(fleet) or lost or not desk.view.empire.colonies:
            why, free = "sent a convoy where it will earn most", sites(desk.view)[:3]
            if desk.give_first(*(Colonise(fleet.id, s) for s in free), why=why):
                continue
            markets = _markets(desk.view)[:3]
            if not (free or markets):
                return  # nor is there anywhere for the rest
            desk.give_first(*(Trade(fleet.id, s) for s in markets), why=why)


def plan_convoys(desk: Desk) -> None:
    """Builds a convoy for each place that wants one, and enough Scouts to find more."""
    view = desk.view
    if not view.empire.colonies:
        return
    queue, convoy = Queue(yard(view).system), Plan(WorkKind.UNIT, CONVOY)
    coming = sum([p.count for colony in view.empire.colonies for p in colony.queue if p.plan == convoy])
    coming += sum(map(is_idle, fleets_for(view, Role.CONVOY)))
    # New colonies eat before they farm.
    fed = all(
        desk.outlook.made[good] * 10 >= desk.outlook.forecast.ledger[good].eaten * 11
        for good in view.rules.races[view.empire.race].diet
        if good in view.rules.outfits
    )
    if coming < 2 and (wanted := len(_free(view)) * fed + len(_markets(view)) - coming) > 0:
        order(desk, queue, convoy, "to settle or trade", count=min(wanted, 2 - coming), saving_up=not coming)
    _plan_scouts(desk, queue)


def _plan_scouts(desk: Desk, queue: Queue) -> None:
    view, parties = desk.view, fleets_for(desk.view, Role.SCOUT)
    design = best_design(view, Role.SCOUT)
    if design is None or not view.chart.stubs or len(_free(view)) > 3:
        return
    each, plan = scouting(view.designs[design]), Plan(WorkKind.UNIT, design)
    have = sum(squad.count * scouting(view.designs[squad.design]) for f in parties for squad in f.squads)
    most = min(len(view.chart.stubs), _WHEN_RICH if desk.outlook.is_rich else _PARTIES)
    busy = sum(map(is_idle, parties)) <= any(f.system == queue.system for f in parties)
    if busy and have + _PARTY // 2 <= most * _PARTY and not on_order(desk, queue, plan):
        order(desk, queue, plan, "to find more systems", count=-(-min(_PARTY, most * _PARTY - have) // each))
