"""What an order of the player's takes from the governors, and what then stays the player's."""

from collections.abc import Iterator

from engine.ai.conflicting_orders import BARGAINING, without_leftovers
from engine.ai.ownership import EXPANDING, governed_wares, is_busy, is_commanded, layers_of
from engine.ai.planning_context import fleets_in
from engine.ai.roles import fleet_role, role_of
from engine.base.records import replace
from engine.orders import (
    colonies,
    diplomacy,
    fleets,
    kitchens,
    plots,
    politics,
    projects,
    sliders,
    store,
    war,
)
from engine.orders.gathering import FillBerths, JoinFleet, JoinFleets
from engine.orders.governors import Govern
from engine.orders.many_fleets import HOSTILE_COMMANDS, Command, CommandFleets
from engine.orders.many_queues import AddProjects, queue_taking
from engine.orders.order import Order
from engine.orders.peace import Rise
from engine.orders.secrets import Dig
from engine.rules.economy import CREDITS
from engine.rules.minds import COLONY_LAYERS, Layer
from engine.state.fleet import Fleet
from engine.state.game import PLAYER, GameState
from engine.state.governing import Governing, Switch
from engine.state.projects import Project, ProjectKind, Queue
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import enemies_of, relation_between
from engine.view.own import View, view_of

_SETTLING = fleets.Explore | fleets.Colonise | fleets.Trade
_FIGHTING = war.Attack | war.Bombard | war.Invade | war.InvadeInTurn | fleets.Patrol | fleets.Mothball
_GATHERING = JoinFleet | JoinFleets | FillBerths
_HANDLING = _GATHERING | fleets.SplitFleet | fleets.MergeFleets | fleets.Transfer | fleets.Gather
_ON_A_FLEET = _SETTLING | _FIGHTING | fleets.MoveFleet | fleets.ReturnForRepair | fleets.Wake | war.SetStance
_ON_A_PROJECT = (
    projects.MoveProject
    | projects.SendProject
    | projects.PauseProject
    | projects.RepeatProject
    | projects.CancelProject
    | projects.SetCount
)


_CUTTING = projects.PauseProject | projects.CancelProject | projects.SetCount


def take_over(before: View, game: GameState, order: Order) -> GameState:
    """Returns the game after a manual order, with the layers that it touched taken from their governors."""
    view, touched = view_of(game, PLAYER), list(_touched(before, order))
    if isinstance(order, BARGAINING) and _wares(view) != _wares(before):
        touched.append((Layer.STORE, set()))
    for layer, systems in touched:
        empire = view.empire
        held = tuple(c.system for c in empire.colonies if c.system in systems and layer in c.governed)
        if held or (layer not in COLONY_LAYERS and layer in empire.governed):
            view = view.of(Govern(frozenset([layer]), held, on=False).change(view))
    record = _noting(before, view, _after_switching(before, view), order)
    if record != view.empire.governing:
        view = view.of(replace(view.empire, governing=record))
    empire = without_leftovers(before, view, order)
    return game if empire is game.empires[PLAYER] else game.with_empire(empire)


def _wares(view: View) -> dict[str, int]:
    """Leaves out credits, since paying for a treaty gives the governor of the Store nothing to undo."""
    return {good: amount for good, amount in view.empire.stock.items() if good != CREDITS}


def _after_switching(before: View, view: View) -> Governing:
    """Sorts the orders in force into the player's and the governor's, as a layer changes hands."""
    empire, record = view.empire, view.empire.governing
    handed, taken = empire.governed - before.empire.governed, before.empire.governed - empire.governed
    if handed:
        busy = {f.id for f in empire.fleets if is_busy(view, f) and layers_of(view, f) & handed}
        record = replace(record, player_fleets=record.player_fleets | (busy - record.fleets))
    if taken:
        busy = {f.id for f in before.empire.fleets if is_busy(before, f) and is_commanded(before, f)}
        record = replace(record, fleets=record.fleets | busy)
    if Layer.STORE in handed:
        record = replace(record, player_wares=frozenset(empire.standing) - record.wares, wares=frozenset())
    if Layer.STORE in taken:
        record = replace(record, wares=governed_wares(before.empire), player_wares=frozenset())
    return record


def _noting(before: View, view: View, record: Governing, order: Order) -> Governing:
    """Marks the fleet, project, ware, switch or war that the order names as the player's."""
    if ids := frozenset(fleets_in(order)):
        busy = {fleet.id for fleet in view.empire.fleets if fleet.id in ids and is_busy(view, fleet)}
        record = replace(record, fleets=record.fleets - ids, player_fleets=record.player_fleets - ids | busy)
    if foes := {foe for step in _steps(order) if (foe := _chosen_foe(before, step)) is not None}:
        record = replace(record, player_wars=record.player_wars | foes)
    match order:
        case store.SetStandingOrder():
            return replace(record, wares=record.wares - {order.good})
        case colonies.SwitchBuilding():
            switch = Switch(order.system, order.building, order.planet)
            switches = tuple(dict.fromkeys((*record.player_switches, switch)))
            return replace(
                record, player_switches=switches, rested=tuple(s for s in record.rested if s != switch)
            )
        case war.SetStance():
            return replace(record, player_stances=record.player_stances | ids)
        case CommandFleets(command=Command.STANCE):
            return replace(record, player_stances=record.player_stances | frozenset(order.fleets))
        case fleets.KeepPatrolled(on=True):
            return replace(record, unpatrolled=record.unpatrolled - {order.system})
        case fleets.KeepPatrolled():
            return replace(record, unpatrolled=record.unpatrolled | {order.system})
        case projects.AddProject(queue, plan) if plan.kind is ProjectKind.REFIT:
            # The refit would be dropped if a governor sent its ships away.
            in_port = (fleet for fleet in view.empire.fleets if fleet.system == queue.system)
            waiting = {f.id for f in in_port if any(s.is_worn and s.design == plan.what for s in f.squads)}
            return replace(record, player_fleets=record.player_fleets | waiting)
        case projects.MoveProject() | projects.SendProject(place=int()):
            # The whole queue is then in the player's order.
            queues = ({project.id for project in queued} for _, queued in view.empire.queues())
            arranged = next((queue for queue in queues if order.project in queue), set())
            return replace(record, projects=record.projects - arranged)
    if isinstance(order, _ON_A_PROJECT):
        return replace(record, projects=record.projects - {order.project})
    return record


def _steps(order: Order) -> list[Order]:
    """Returns an order for several fleets or several targets as the single attacks that it comes to."""
    match order:
        case war.InvadeInTurn():
            return [war.Invade(order.fleet, system) for system in order.systems]
        case CommandFleets(system=int(system)) if order.command in HOSTILE_COMMANDS:
            return [war.Attack(id, system) for id in order.fleets]
    return [order]


def _chosen_foe(view: View, order: Order) -> int | None:
    """Returns the empire that the order starts a war with, or refuses an armistice to."""
    match order:
        case diplomacy.DeclareWar() | Rise():
            return order.other
        case politics.RallyCoalition():
            return ours.target if (ours := view.politics.coalition_of(PLAYER)) else None
        case politics.AnswerCall(accept=True):
            calls = (call for call in view.politics.calls if call.caller == order.other)
            return next((call.enemy for call in calls if order.against in (None, call.enemy)), None)
        case diplomacy.Answer(accept=False):
            relation = relation_between(view.relations, PLAYER, order.other)
            return order.other if relation and relation.offer is Treaty.ARMISTICE else None
        case war.Attack() | war.Bombard() | war.Invade() if order.system in view.foreign:
            seat = view.foreign[order.system].seat
            return None if seat in enemies_of(view.relations, PLAYER) else seat
    return None


def _is_for_expansion(view: View, project: Project) -> bool:
    plan = project.plan
    return plan.kind is ProjectKind.UNIT and role_of(view.designs[str(plan.what)]) in EXPANDING


def _touched(view: View, order: Order) -> Iterator[tuple[Layer, set[int]]]:
    match order:
        case plots.ClaimPlot() | plots.PlaceMule() | plots.SwapMules() | plots.SellMule() | plots.Bid():
            yield Layer.PLOTS, {order.system}
        case Dig():
            yield Layer.PLOTS, {order.system}
        case sliders.SetShare() | sliders.LockShare():
            yield Layer.SLIDERS, {order.system}
        case sliders.SetShares() | colonies.SetCommons():
            yield Layer.SLIDERS, set(order.systems)
        case colonies.SwitchBuilding() | colonies.Demolish() | fleets.KeepPatrolled():
            yield Layer.QUEUES, {order.system}
        case projects.AddProject() | projects.SendProject():
            yield _of_queue(order.queue)
        case AddProjects():
            yield Layer.QUEUES, {system for system in order.systems if queue_taking(view, system, order.plan)}
        case kitchens.SetFocus() | kitchens.SetMenu() | kitchens.SellSurplus() | kitchens.RunKitchen():
            yield Layer.KITCHEN, {order.system}
        case kitchens.SetPolicy():
            yield Layer.KITCHEN, {colony.system for colony in view.empire.colonies}
        case store.SetStandingOrder() | store.Buy() | store.Sell():
            yield Layer.STORE, set()
        # The governor of war would sue for peace, or invade the natives who are being courted.
        case diplomacy.DeclareWar() | Rise() | diplomacy.GiftToNatives() | diplomacy.InviteNatives():
            yield Layer.WAR, set()
        case diplomacy.Answer(accept=False):
            relation = relation_between(view.relations, PLAYER, order.other)
            if relation and relation.offer is Treaty.ARMISTICE:
                yield Layer.WAR, set()
    if isinstance(order, _ON_A_PROJECT):
        yield from (
            _of_queue(q) for q, queued in view.empire.queues() if any(p.id == order.project for p in queued)
        )
    if isinstance(order, _CUTTING) and Layer.EXPANSION in view.empire.governed:
        # That governor builds in any queue, and would only order the convoy or the Scouts again.
        cut = (p for _, queued in view.empire.queues() for p in queued if p.id == order.project)
        if any(p.id in view.empire.governing.projects and _is_for_expansion(view, p) for p in cut):
            yield Layer.EXPANSION, set()
    if isinstance(order, _ON_A_FLEET) and (fleet := view.empire.fleet(order.fleet)):
        # Whatever the order is, the governor that commands such a fleet would give it another.
        yield _of_fleet(view, fleet), set()
    if isinstance(order, CommandFleets) and order.command is not Command.REINFORCE:
        for fleet in filter(None, map(view.empire.fleet, order.fleets)):
            layers = {_of_fleet(view, fleet)} if order.command is Command.MOVE else layers_of(view, fleet)
            yield from ((layer, set()) for layer in sorted(layers))
    if isinstance(order, _SETTLING | _HANDLING):
        yield Layer.EXPANSION, set()
    if isinstance(order, _FIGHTING | _HANDLING):
        yield Layer.WAR, set()


def _of_fleet(view: View, fleet: Fleet) -> Layer:
    return Layer.EXPANSION if fleet_role(view, fleet) in EXPANDING else Layer.WAR


def _of_queue(queue: Queue) -> tuple[Layer, set[int]]:
    return (Layer.RESEARCH, set()) if queue.system is None else (Layer.QUEUES, {queue.system})
