"""How the guide tells, from a scene, what the player has done and what stands in the way."""

from engine import hindsight
from engine.economy.market_needs import is_market_day, next_market_day
from engine.plots.allowances import may_hold_more, mule_cost
from engine.research.deck import hand_of
from engine.rules.economy import CREDITS, INDUSTRY
from engine.rules.fleets import CONVOY
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, Layer
from engine.state.colony import BARE, Colony
from engine.state.fleet import Fleet, Readiness, Task
from engine.state.projects import Project, ProjectKind
from engine.state.relations import Relation
from engine.units.squads import exploring_bonus
from engine.view.own import View
from tui.screens.guide.scene import Scene

SHORT_WAIT = 2  # turns
_RESEARCH = (ProjectKind.STUDY, ProjectKind.ADVANCE, ProjectKind.VARIANT)


def _tasked(scene: Scene, task: Task) -> bool:
    return any(
        fleet.task is task or (task is Task.EXPLORE and fleet.resumes) for fleet in scene.empire.fleets
    )


def _active(scene: Scene) -> list[Fleet]:
    return [fleet for fleet in scene.empire.fleets if fleet.readiness is Readiness.ACTIVE]


def _projects(scene: Scene) -> list[Project]:
    return [project for _, queue in scene.empire.queues() for project in queue]


def exploring(scene: Scene) -> bool:
    return _tasked(scene, Task.EXPLORE)


def has_explored(scene: Scene) -> bool:
    return len(scene.empire.explored) > 1


def has_scouts(scene: Scene) -> bool:
    return any(exploring_bonus(scene.view.rules, fleet) for fleet in _active(scene))


def ships_queued(scene: Scene) -> bool:
    plans = (project.plan for project in _projects(scene) if not project.paused)
    return any(plan.kind is ProjectKind.UNIT and plan.what != CONVOY for plan in plans)


def knows_free_system(scene: Scene) -> bool:
    view = scene.view
    return any(id not in view.foreign and not view.empire.colony(id) for id in view.chart.systems)


def no_room(scene: Scene) -> bool:
    """Returns whether the empire has no second colony, and nowhere left for one."""
    return not (new_colonies(scene) or knows_free_system(scene) or scene.view.chart.unexplored_lanes)


def convoy_queued(scene: Scene) -> bool:
    return any(project.plan.what == CONVOY for project in _projects(scene))


def convoy_held_up(scene: Scene) -> bool:
    """Returns whether a convoy is queued, but paused or too far down its queue to be worth waiting for."""
    finishes = (scene.now.finishing.get(p.id) for p in _projects(scene) if p.plan.what == CONVOY)
    soon = scene.view.turn + SHORT_WAIT
    return convoy_queued(scene) and not any(each and each.turn and each.turn <= soon for each in finishes)


def has_spare_convoy(scene: Scene) -> bool:
    return any(fleet.count(CONVOY) and fleet.task is not Task.TRADE for fleet in _active(scene))


def settling(scene: Scene) -> bool:
    return _tasked(scene, Task.COLONISE)


def new_colonies(scene: Scene) -> list[Colony]:
    return [colony for colony in scene.empire.colonies if colony.system != scene.empire.home]


def may_claim(scene: Scene) -> bool:
    colony = scene.colony
    return colony is not None and not colony.claimed and may_hold_more(scene.view.at(colony))


def has_free_plot(scene: Scene) -> bool:
    colony = scene.colony
    return colony is not None and (may_claim(scene) or any(BARE in site.plots for site in colony.sites))


def _credits(scene: Scene) -> int:
    return scene.empire.stock.get(CREDITS, 0)


def can_afford_mule(scene: Scene) -> bool:
    return _credits(scene) >= max(mule_cost(scene.view, good).value for good in scene.view.rules.outfits)


def researching(scene: Scene) -> bool:
    return any(project.plan.kind in _RESEARCH for project in scene.empire.queue)


def has_learnt(scene: Scene) -> bool:
    return bool(scene.empire.studies or scene.empire.advances)


def placed_mule(scene: Scene) -> bool:
    return not scene.turn_ended and bool(hindsight.new_mules(scene.before.view, scene.view))


def assayed(scene: Scene) -> bool:
    return not scene.turn_ended and bool(hindsight.new_readings(scene.before.view, scene.view))


def longest_queue(scene: Scene) -> tuple[Project, ...]:
    return max(
        (queue for place, queue in scene.empire.queues() if place.system is not None), key=len, default=()
    )


def is_short(scene: Scene) -> bool:
    return bool(scene.now.forecast.short)


def all_in_industry(scene: Scene) -> bool:
    return any(colony.shares.get(INDUSTRY) == 100 for colony in scene.empire.colonies)


def _mines(view: View) -> list[int]:
    queued = (project for _, queue in view.empire.queues() for project in queue)
    return [project.id for project in queued if project.plan.kind is ProjectKind.BELT_MINE]


def makes_more(scene: Scene) -> bool:
    """Returns whether the player has added a MULE for a good that was short, or a Belt Mine."""
    short, fitted = scene.before.forecast.short, hindsight.new_mules(scene.before.view, scene.view)
    return not scene.turn_ended and (any(mule.good in short for mule in fitted) or scene.ordered(_mines))


def bought(scene: Scene) -> bool:
    was, now = scene.before.view.empire.stock, scene.empire.stock
    return not scene.turn_ended and any(now.get(g, 0) > was.get(g, 0) for g in scene.before.forecast.short)


def cured(scene: Scene) -> bool:
    if not scene.before.forecast.short:
        return False
    return scene.let_pass or bought(scene) or makes_more(scene) or not (scene.turn_ended or is_short(scene))


def has_hand(scene: Scene) -> bool:
    return bool(hand_of(scene.empire))


def rival(scene: Scene) -> Relation | None:
    """Returns the relation with the first empire that has been met, and is not out."""
    seats = {known.seat for known in scene.view.known_empires}
    return next((r for r in scene.view.relations if r.other(scene.empire.seat) in seats), None)


def approached(scene: Scene) -> bool:
    return scene.let_pass or scene.ordered(lambda view: view.relations)


def is_market_open(scene: Scene) -> bool:
    return is_market_day(scene.view)


def has_no_market(scene: Scene) -> bool:
    return next_market_day(scene.view) is None


def market_cleared(scene: Scene) -> bool:
    return scene.turn_ended and is_market_day(scene.before.view)


def has_bid(scene: Scene) -> bool:
    """Returns whether the player has sealed an order, or has chosen to leave the default ones."""
    return bool(scene.empire.sealed) or (scene.let_pass and market_cleared(scene))


def governors(view: View) -> list[frozenset[Layer]]:
    return [view.empire.governed, *(colony.governed for colony in view.empire.colonies)]


def kept_layers(scene: Scene) -> list[Layer]:
    """Returns the layers that no governor runs, in the empire or in some colony."""
    kept = (EMPIRE_LAYERS - scene.empire.governed).union(
        *(COLONY_LAYERS - colony.governed for colony in scene.empire.colonies)
    )
    return [layer for layer in Layer if layer in kept]
