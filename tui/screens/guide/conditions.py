"""How the guide tells, from a scene, what the player has done and what stands in the way."""

from engine.diplomacy.treaty_chances import gift_price, most_gift, why_cannot_propose
from engine.plots.allowances import may_hold_more, mule_cost
from engine.research.deck import hand_of
from engine.rules.economy import CREDITS
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.state.colony import BARE, UNCLAIMED, UNREAD, Colony
from engine.state.fleet import Fleet, Readiness, Task
from engine.state.projects import Project, ProjectKind
from engine.state.relations import Treaty
from engine.units.squads import exploring_bonus, is_warship
from engine.view.own import View
from tui.screens.guide.scene import Scene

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


def has_warships(scene: Scene) -> bool:
    return any(is_warship(scene.view.designs, squad) for fleet in _active(scene) for squad in fleet.squads)


def ships_queued(scene: Scene) -> bool:
    plans = (project.plan for project in _projects(scene) if not project.paused)
    return any(plan.kind is ProjectKind.UNIT and plan.what != CONVOY for plan in plans)


def patrolling(scene: Scene) -> bool:
    return _tasked(scene, Task.PATROL)


def knows_free_system(scene: Scene) -> bool:
    view = scene.view
    return any(id not in view.foreign and not view.empire.colony(id) for id in view.chart.systems)


def no_room(scene: Scene) -> bool:
    """Returns whether the empire has no second colony, and nowhere left for one."""
    return not (new_colonies(scene) or knows_free_system(scene) or scene.view.chart.unexplored_lanes)


def convoy_queued(scene: Scene) -> bool:
    return any(project.plan.what == CONVOY for project in _projects(scene))


def convoy_held_up(scene: Scene) -> bool:
    """Returns whether a convoy is queued, but paused or behind something else."""
    firsts = (queue[0] for _, queue in scene.empire.queues() if queue)
    return convoy_queued(scene) and not any(p.plan.what == CONVOY and not p.paused for p in firsts)


def has_spare_convoy(scene: Scene) -> bool:
    return any(fleet.count(CONVOY) and fleet.task is not Task.TRADE for fleet in _active(scene))


def settling(scene: Scene) -> bool:
    return _tasked(scene, Task.COLONISE)


def new_colonies(scene: Scene) -> list[Colony]:
    return [colony for colony in scene.empire.colonies if colony.system != scene.empire.home]


def at_home(scene: Scene) -> bool:
    return scene.colony is not None and scene.colony.system == scene.empire.home


def _builds_productivity(colony: Colony) -> bool:
    return any(project.plan.kind is ProjectKind.PRODUCTIVITY for project in colony.queue)


def productivity_queued(scene: Scene) -> bool:
    return any(map(_builds_productivity, scene.empire.colonies))


def new_colony_works(scene: Scene) -> bool:
    return any(colony.productivity or _builds_productivity(colony) for colony in new_colonies(scene))


def can_reorder(scene: Scene) -> bool:
    return any(len(queue) > 1 for _, queue in scene.empire.queues())


def _project_ids(view: View) -> list[int]:
    return [project.id for _, queue in view.empire.queues() for project in queue]


def reordered(scene: Scene) -> bool:
    return scene.ordered(_project_ids) and not scene.ordered(lambda view: set(_project_ids(view)))


def slid(scene: Scene) -> bool:
    return scene.ordered(lambda view: {colony.system: colony.shares for colony in view.empire.colonies})


def overreached(scene: Scene) -> bool:
    """Returns whether there is a shortage or, where stocks are too deep for one, a slider at its top."""
    colony = scene.colony
    free = (
        [share for key, share in colony.shares.items() if share and key not in colony.locks] if colony else []
    )
    return slid(scene) and (bool(scene.now.forecast.short) or len(free) == 1)


def can_undo(scene: Scene) -> bool:
    return scene.page.session.campaign.before is not None


def undid(scene: Scene) -> bool:
    return "undo" in scene.deeds and not (scene.now.forecast.short and can_undo(scene))


def assayed(scene: Scene) -> bool:
    colonies = scene.empire.colonies
    return any(job.good is None for colony in colonies for job in colony.jobs) or any(
        len(site.readings) - site.readings.count(UNREAD) > len(site.mined)
        for colony in colonies
        for site in colony.sites
    )


def _mules(colony: Colony) -> set[tuple[int, int, str]]:
    """Returns the colony's MULEs, both those at work and those on their way."""
    plots = ((site.planet, *plot) for site in colony.sites for plot in enumerate(site.plots))
    coming = {(job.planet, job.square, job.good) for job in colony.jobs if job.good}
    return {plot for plot in plots if plot[2] not in (UNCLAIMED, BARE)} | coming


def placed_mule(scene: Scene) -> bool:
    before = scene.before.empire
    return scene.ordered(lambda view: view.empire.colonies) and any(
        _mules(colony) - _mules(before.colony(colony.system) or colony) for colony in scene.empire.colonies
    )


def may_claim(scene: Scene) -> bool:
    colony = scene.colony
    return colony is not None and not colony.claimed and may_hold_more(scene.view.at(colony))


def has_free_plot(scene: Scene) -> bool:
    colony = scene.colony
    return colony is not None and (may_claim(scene) or any(BARE in site.plots for site in colony.sites))


def new_colony_farms(scene: Scene) -> bool:
    outfit = scene.view.rules.outfits.get("food")
    farms = "food", outfit and outfit.letter  # as a job has it, and as a plot does
    return any(kind in farms for colony in new_colonies(scene) for *_, kind in _mules(colony))


def has_river(scene: Scene) -> bool:
    river, colony = scene.view.rules.terrains.get("river"), scene.colony
    return bool(river and colony and any(river.letter in site.terrain for site in colony.sites))


def _credits(scene: Scene) -> int:
    return scene.empire.stock.get(CREDITS, 0)


def can_afford_mule(scene: Scene) -> bool:
    return _credits(scene) >= max(mule_cost(scene.view, good).value for good in scene.view.rules.outfits)


def traded(scene: Scene) -> bool:
    return scene.ordered(lambda view: view.market.stalls)


def researching(scene: Scene) -> bool:
    return any(project.plan.kind in _RESEARCH for project in scene.empire.queue)


def designing(scene: Scene) -> bool:
    """Returns whether an advance or a variant has first call on the research."""
    kinds = (project.plan.kind for project in scene.empire.queue if not project.paused)
    return next((kind for kind in kinds if kind in _RESEARCH), ProjectKind.STUDY) is not ProjectKind.STUDY


def advanced_a_turn(scene: Scene) -> bool:
    return scene.turn_ended and designing(scene) and not research_stalled(scene)


def has_learnt(scene: Scene) -> bool:
    return bool(scene.empire.studies or scene.empire.advances)


def hand_waits(scene: Scene) -> bool:
    """Returns whether a discovery is made, and research stands idle until the player picks the next."""
    empire = scene.empire
    is_idle = not researching(scene) and Layer.RESEARCH not in empire.governed
    return bool(empire.studies and hand_of(empire)) and is_idle


def research_stalled(scene: Scene) -> bool:
    return not any(colony.shares.get("research") for colony in scene.empire.colonies)


def research_paused(scene: Scene) -> bool:
    return all(project.paused for project in scene.empire.queue)


def teams_out(scene: Scene) -> bool:
    return any(colony.kitchen.focus or colony.kitchen.automatic for colony in scene.empire.colonies)


def found_food(scene: Scene) -> bool:
    return any(colony.kitchen.finds for colony in scene.empire.colonies)


def cooking(scene: Scene) -> bool:
    return any(colony.kitchen.automatic or colony.kitchen.menu for colony in scene.empire.colonies)


def gave_gift(scene: Scene) -> bool:
    return scene.ordered(lambda view: [relation.goodwill for relation in view.relations])


def gift_would_help(scene: Scene) -> bool:
    return any(most_gift(scene.view, relation) for relation in scene.view.relations if not relation.war)


def can_afford_gift(scene: Scene) -> bool:
    return _credits(scene) >= gift_price(scene.view.rules, 1)


def proposed(scene: Scene) -> bool:
    return any(relation.treaties for relation in scene.view.relations) or scene.ordered(
        lambda view: [relation.proposed for relation in view.relations]
    )


def can_propose(scene: Scene) -> bool:
    view = scene.view
    return any(
        why_cannot_propose(view, relation, treaty) is None for relation in view.relations for treaty in Treaty
    )


def proposed_this_turn(scene: Scene) -> bool:
    return any(relation.proposed for relation in scene.view.relations)


def governed(scene: Scene) -> frozenset[Layer]:
    return scene.empire.governed.union(*(colony.governed for colony in scene.empire.colonies))
