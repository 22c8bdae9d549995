"""The planner of exploring, settling and trading convoys."""

from collections.abc import Mapping, Sequence

from engine.ai.budget import count_queued, queue_project
from engine.ai.ownership import layers_of, player_targets
from engine.ai.planning_context import FLEETS, PlanningContext
from engine.ai.roles import Role, best_design, best_shipyard, fleets_at, fleets_for
from engine.base.amounts import UNIT
from engine.colonies.output import utilized_of
from engine.economy.colony_sites import likely_landing, site_payback
from engine.fleets.barred_lanes import open_jumps
from engine.fleets.repairs import sent_for_repair
from engine.fleets.sight import dangers
from engine.fleets.supply import supplied
from engine.orders.fleets import Colonise, Explore, MergeFleets, MoveFleet, ReturnForRepair, Trade
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.rules.planners import ExpansionPlanner
from engine.rules.secrets import Nature
from engine.rules.wording import product_name
from engine.state.fleet import Fleet, Task
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.secrets import Stage
from engine.units.foreign_trade import convoy_gains
from engine.units.squads import design_exploring_bonus, exploring_bonus, is_idle
from engine.view.own import View


def plan_expansion(context: PlanningContext) -> None:
    if context.view.empire.colonies:
        _send_scouts(context)
    _send_convoys(context)
    if context.governing:
        _explain_waiting(context)


def _explain_waiting(context: PlanningContext) -> None:
    view, sites = context.view, colony_sites(context.view)
    for fleet in filter(is_idle, [*fleets_for(view, Role.CONVOY), *fleets_for(view, Role.SCOUT)]):
        if not layers_of(view, fleet) <= view.empire.governed:
            context.hold_up(
                f"leaves fleet {fleet.id} alone, since it holds your forces. Split them off, or hand over war"
            )
        elif fleet.count(CONVOY) and sites:
            context.hold_up("has a convoy that cannot reach a free system. Open or clear a way to one")
    for system in sorted(view.barred):
        context.hold_up(
            f"keeps clear of the hostile natives of {view.chart.systems[system].name}, and settles nothing "
            "beside or behind them. Pay their toll, court them or beat them"
        )
    if not sites and _free_systems(view):
        turns = context.planners.expansion.payback
        context.hold_up(
            f"passes over the free systems, since none would repay its cost within {turns} turns. "
            "To settle one anyway, send a convoy yourself"
        )
    elif not sites and not any(fleet.task in (Task.COLONISE, Task.EXPLORE) for fleet in view.empire.fleets):
        remedy = (
            "It needs Scouts within range of an unexplored lane"
            if view.chart.unexplored_lanes
            else "Every lane is explored"
        )
        context.hold_up(f"knows of no free system that is safe to settle. {remedy}")


def colony_sites(view: View, planner: ExpansionPlanner | None = None) -> list[int]:
    """Returns the free systems that would pay and that no convoy is bound for, the best first."""
    planner, merits = planner or view.rules.planners.expansion, {}
    for system, jumps in _free_systems(view).items():
        site = site_payback(view, system, likely_landing(view, system))
        # An empire with no colony must settle or fall.
        if (site.turns is not None and site.turns <= planner.payback) or not view.empire.colonies:
            merits[system] = site.gain.value * 100 // (100 + planner.jump * jumps)
    for known in view.empire.secrets:
        is_prize = known.stage is Stage.BURIED or view.rules.secrets[known.kind].nature is Nature.WORLD
        if is_prize and known.system in merits:
            merits[known.system] += abs(merits[known.system]) * view.rules.planners.secrets.site // 100
    return sorted(merits, key=lambda system: -merits[system])


def _free_systems(view: View) -> dict[int, int]:
    """Returns the systems that nobody holds or is bound for, each with its jumps from the first colony."""
    empire, settling = view.empire, Task.COLONISE
    taken = {
        *view.foreign,
        *dangers(view),
        *[beside for system in view.barred for beside in view.chart.neighbours[system]],  # they are raided
        *[c.system for c in empire.colonies],
        *[f.goal for f in empire.fleets if f.task is settling],
    }
    return {system: away for system, away in _open_systems(view).items() if system not in taken}


def _open_systems(view: View) -> Mapping[int, int]:
    empire = view.empire
    return open_jumps(view, empire.colonies[0].system if empire.colonies else empire.home)


def _trading_places(context: PlanningContext) -> list[int]:
    """Returns where a convoy would pay, the best first. A leader's `trade` weighs the markets abroad."""
    view = context.view
    served = {fleet.goal for fleet in view.empire.fleets if fleet.task is Task.TRADE}
    own = (c for c in view.empire.colonies if not c.blockaded and c.system not in served)
    earns = {colony.system: utilized_of(view.rules, colony) for colony in own}
    unserved = (s for s, host in view.foreign.items() if host.trade and s not in served)
    abroad = filter(view.welcomes_convoys, unserved)
    keenness = context.character.trade
    earns |= {s: gain * keenness // (100 * UNIT) for s, gain in convoy_gains(view, abroad).items()}
    if view.barred:
        served |= earns.keys() - _open_systems(view).keys()
    return sorted(
        (s for s in earns if s not in served and earns[s] >= view.rules.planners.expansion.least_trade),
        key=lambda system: -earns[system],
    )


def _awaits_more(view: View, fleet: Fleet) -> bool:
    """Returns whether more ships for this party of Scouts are being built where it lies."""
    colony, designs = view.empire.colony(fleet.system), {squad.design for squad in fleet.squads}
    return colony is not None and any(project.plan.what in designs for project in colony.queue)


def _mend_scouts(context: PlanningContext, fleet: Fleet) -> bool:
    if not context.can(order := ReturnForRepair(fleet.id)):
        return False
    if (sent := sent_for_repair(context.view, fleet)) and sent.destination is None:
        context.give(order, fleet.system, f"queued repairs for the worn Scouts of {FLEETS}")
    else:
        context.give(order, why=f"sent {FLEETS} to have worn Scouts mended")
    return True


def _send_scouts(context: PlanningContext) -> None:
    for fleet in filter(is_idle, fleets_for(context.view, Role.SCOUT)):
        mates = (f for f in fleets_at(context.view, fleet.system, Role.SCOUT) if f.id != fleet.id)
        if exploring_bonus(context.view.rules, fleet) < context.planners.expansion.small_party:
            if context.give_first(*(MergeFleets(fleet.id, mate.id) for mate in mates)):
                continue
            if context.view.turn > context.planners.expansion.waits_after and _awaits_more(
                context.view, fleet
            ):
                continue
        home = MoveFleet(fleet.id, context.view.empire.colonies[0].system)
        sent = context.give_first(Explore(fleet.id), why=f"sent {FLEETS} to explore, to find more systems")
        sent = sent or _mend_scouts(context, fleet)
        if not sent and fleet.system not in supplied(context.view):
            context.give_first(home, why=f"called {FLEETS} home, with no lane left in range")


def _send_convoys(context: PlanningContext) -> None:
    for fleet in filter(context.commands, fleets_for(context.view, Role.CONVOY)):
        lost = fleet.task is Task.COLONISE and fleet.goal in context.view.foreign
        if is_idle(fleet) or lost or not context.view.empire.colonies:
            free = colony_sites(context.view, context.planners.expansion)[
                : context.planners.expansion.choices
            ]
            landings = [Colonise(fleet.id, s, likely_landing(context.view, s)) for s in free]
            if _send(context, landings, "settle", "the best free system in reach"):
                continue
            avoided = player_targets(context.view) if context.governing else ()
            markets = [system for system in _trading_places(context) if system not in avoided][
                : context.planners.expansion.choices
            ]
            if not (free or markets):
                return  # nor is there anywhere for the rest
            _send(context, [Trade(fleet.id, s) for s in markets], "trade at", "where it will earn most")


def _send(context: PlanningContext, choices: Sequence[Colonise | Trade], aim: str, why: str) -> bool:
    names = context.view.chart.systems
    return any(
        context.give_first(c, why=f"sent {FLEETS} to {aim} {names[c.system].name}, {why}") for c in choices
    )


def plan_convoys(context: PlanningContext) -> None:
    """Builds a convoy for each place that wants one, and enough Scouts to find more."""
    view = context.view
    if not view.empire.colonies:
        return
    queue, convoy = Queue(best_shipyard(view).system), Plan(ProjectKind.UNIT, CONVOY)
    coming = sum([p.count for colony in view.empire.colonies for p in colony.queue if p.plan == convoy])
    coming += sum(is_idle(fleet) and context.commands(fleet) for fleet in fleets_for(view, Role.CONVOY))
    # New colonies eat before they farm.
    scarce = [
        good
        for good in view.rules.races[view.empire.race].diet
        if good in view.rules.outfits
        and context.outlook.made[good] * 100
        < context.outlook.forecast.ledger[good].eaten * context.planners.expansion.fed
    ]
    if context.governing and not _may_build(context, scarce):
        return
    room = context.planners.expansion.convoys - coming
    if room > 0 and (wanted := _places_for_convoys(context, settling=not scarce) - coming) > 0:
        queue_project(
            context, queue, convoy, "to settle or trade", count=min(wanted, room), saving_up=not coming
        )
    _plan_scouts(context, queue)


def _places_for_convoys(context: PlanningContext, settling: bool) -> int:
    sites = colony_sites(context.view, context.planners.expansion) if settling else ()
    # A convoy that is ready when the Scouts find a system may be there before a rival's.
    is_hopeful = context.strategy and settling and context.view.chart.unexplored_lanes
    spare = context.view.rules.look_ahead.spare_convoys if is_hopeful else 0
    return spare + len(sites) + len(_trading_places(context))


def _may_build(context: PlanningContext, scarce: list[str]) -> bool:
    """Notes what keeps a governor from building convoys, and returns whether it may queue anything."""
    view, port = context.view, best_shipyard(context.view)
    name = view.chart.systems[port.system].name
    if scarce and colony_sites(view):
        good = product_name(view.rules, scarce[0])
        fed = context.planners.expansion.fed
        context.hold_up(
            f"builds no convoy to settle until you make {fed}% of the {good} that is eaten. Make more {good}"
        )
    for project in (p for p in port.queue if p.plan.what == CONVOY):
        if project.paused:
            context.hold_up(f"is waiting for the convoy that you paused at {name}. Resume or cancel it")
        elif not context.outlook.forecast.funding(project.id):
            context.hold_up(f"has a convoy at {name} that gets no funding. Move it up, or make more industry")
    # A system's queue is funded before those of its planets.
    passed = [p for site in port.sites for p in site.queue if not p.paused and not context.owns(p)]
    if passed and Layer.QUEUES not in port.governed:
        context.hold_up(f"builds nothing at {name} until your projects on its planets are finished or paused")
        return False
    return True


def _would_take_scouts(context: PlanningContext) -> Fleet | None:
    """Returns a fleet of the player's that new ships could join."""
    port = best_shipyard(context.view).system
    here = (f for role in (Role.LINE, Role.SCOUT, Role.GUARD) for f in fleets_at(context.view, port, role))
    return next((fleet for fleet in here if is_idle(fleet) and not context.commands(fleet)), None)


def _plan_scouts(context: PlanningContext, queue: Queue) -> None:
    view, parties = context.view, fleets_for(context.view, Role.SCOUT)
    design, planner = best_design(view, Role.SCOUT), context.planners.expansion
    if design is None or not view.chart.unexplored_lanes:
        return
    each, plan = design_exploring_bonus(view.rules, view.designs[design]), Plan(ProjectKind.UNIT, design)
    # With a plan, it replaces a party that is away for repairs, unless it has one to spare already.
    replaces = context.strategy is not None and len(parties) <= planner.parties
    have = sum(
        squad.count * design_exploring_bonus(view.rules, view.designs[squad.design])
        for f in parties
        if not (replaces and f.task is Task.REPAIR)
        for squad in f.squads
    )
    most = min(
        len(view.chart.unexplored_lanes),
        planner.parties_when_rich if context.outlook.is_rich else planner.parties,
    )
    busy = sum(map(is_idle, parties)) <= any(f.system == queue.system for f in parties)
    if busy and have + planner.party // 2 <= most * planner.party and not count_queued(context, queue, plan):
        if not context.strategy and len(colony_sites(view, planner)) > planner.enough_sites:
            return
        if context.governing and (host := _would_take_scouts(context)):
            context.hold_up(
                f"builds no Scouts, since they would join your idle fleet {host.id} at the shipyard. "
                "Give that fleet an order, such as to patrol"
            )
            return
        queue_project(
            context,
            queue,
            plan,
            "to find more systems",
            count=-(-min(planner.party, most * planner.party - have) // each),
        )
