"""Concerns about waste: idle fleets, empty queues and unworked plots. Governors see to their own."""

from collections.abc import Iterator

from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.base.errors import Refused
from engine.base.records import replace
from engine.fleets.supply import turns_left, unsupplied_fleets
from engine.food.menus import lets_down, servable_dishes
from engine.forecast.this_turn import Forecast
from engine.orders.fleets import Explore
from engine.plots.allowances import may_hold_more
from engine.research.deck import current_pick, hand_of
from engine.research.suggested_designs import shapeable, suggestion
from engine.rules.economy import INDUSTRY, RESEARCH
from engine.rules.fleets import CONVOY
from engine.rules.minds import Layer
from engine.secrets.digging import best_trench
from engine.state.colony import BARE, UNCLAIMED, Colony
from engine.state.empire import queues_of
from engine.state.food import Service
from engine.state.news import Designed, Finished, Founded
from engine.state.projects import ProjectKind
from engine.state.secrets import SecretNews, SecretStep, Stage
from engine.units.squads import is_idle
from engine.view.own import View

_RESEARCHED = (ProjectKind.ADVANCE, ProjectKind.VARIANT, ProjectKind.STUDY)


def idle_fleets(view: View) -> Iterator[Concern]:
    """Yields idle convoys and Scouts. They stop a run only if they have somewhere to go."""
    if Layer.EXPANSION in view.empire.governed:
        return
    for fleet in filter(is_idle, view.empire.fleets):
        if fleet.count(CONVOY):
            from engine.ai.expansion import colony_sites  # the first screen seldom needs a planner

            stop = Stop.ALWAYS if colony_sites(view) or _can_explore(view, fleet.id) else Stop.NEVER
            yield Concern(ConcernKind.CONVOY, fleet.system, fleet=fleet.id, stop=stop)
        elif _can_explore(view, fleet.id):
            yield Concern(ConcernKind.SCOUTS, fleet.system, fleet=fleet.id, stop=Stop.ALWAYS)


def _can_explore(view: View, fleet: int) -> bool:
    try:
        Explore(fleet).change(view)
    except Refused:
        return False
    return True


def supply_concerns(view: View) -> Iterator[Concern]:
    """Yields the idle fleets that can last only one more turn out of supply."""
    for fleet in unsupplied_fleets(view) if Layer.WAR not in view.empire.governed else ():
        if is_idle(fleet) and turns_left(view, fleet) == 1:
            yield Concern(ConcernKind.UNSUPPLIED, fleet.system, fleet=fleet.id)


def research(view: View, forecast: Forecast) -> Iterator[Concern]:
    empire = view.empire
    if Layer.RESEARCH in empire.governed or not empire.colonies:
        return
    account, must_pick = forecast.ledger[RESEARCH], hand_of(empire) and not current_pick(empire)
    is_new = must_pick and empire.deck.dealt == view.turn  # then the pick is a decision, with its own concern
    if must_pick and account.invested and not is_new:
        yield Concern(ConcernKind.PICK)
    # Research is spent on the turn after it is made, so new labour on a new project shows nothing yet.
    is_starting = account.made and any(
        not project.paused and project.plan.kind in _RESEARCHED for project in empire.queue
    )
    if not account.invested and not is_new and not is_starting:
        stop = Stop.ALWAYS if not empire.queue and _has_just_finished(view, None) else Stop.NEVER
        if must_pick and not empire.queue and view.turn == 1:
            stop = Stop.UNTIL_ACCEPTED  # no run deals the first hand, so nothing else would tell of it
        yield Concern(ConcernKind.NO_RESEARCH, amount=account.converted, stop=stop)
    # A design is raised on the turn that it arrives, since leaving it as suggested is a fair answer.
    arrived = {event.design for event in empire.news if isinstance(event, Designed)}
    for key in filter(arrived.__contains__, shapeable(view) if arrived else ()):
        if replace(view.designs[key], about="") == replace(suggestion(view, key), about=""):
            yield Concern(ConcernKind.DESIGN, what=key)


def empty_queues(view: View) -> Iterator[Concern]:
    """Yields the colonies with no project under way. One stops a run on the turn that it runs out."""
    for colony in view.empire.colonies:
        projects = (project for _, queue in queues_of(colony) for project in queue)
        if Layer.QUEUES not in colony.governed and all(project.paused for project in projects):
            stop = Stop.ALWAYS if _has_just_finished(view, colony.system) else Stop.NEVER
            yield Concern(ConcernKind.EMPTY_QUEUE, colony.system, stop=stop)


def unused_industry(view: View, forecast: Forecast) -> Iterator[Concern]:
    """Yields the empty queues, each with the industry that it wastes. One that wastes none is not listed."""
    for concern in empty_queues(view):
        assert concern.system is not None
        flow, row = forecast.place(concern.system)
        unused = int(flow.converted[1 + row, forecast.layout.index[INDUSTRY]])
        yield replace(concern, amount=unused, listed=bool(unused))


def _has_just_finished(view: View, system: int | None) -> bool:
    """Returns whether a project was finished last turn in that system, or for None in the empire's queue."""
    return any(isinstance(event, Finished) and event.system == system for event in view.empire.news)


def plots(view: View) -> Iterator[Concern]:
    founded = {event.system for event in view.empire.news if isinstance(event, Founded)}
    for colony in view.empire.colonies:
        if Layer.PLOTS in colony.governed:
            continue
        if colony.system in founded:
            yield Concern(ConcernKind.NEW_COLONY, colony.system, listed=False, stop=Stop.WHEN_NEW)
        # A blockade shuts the Store, and so leaves nothing to do on the land.
        if not colony.blockaded:
            yield from _unworked_land(view, colony)


def ruins(view: View) -> Iterator[Concern]:
    """Yields each ruin that the player could dig. One stops a run on the turn that it is surveyed."""
    for ruin in view.empire.secrets:
        colony = view.empire.colony(ruin.system) if ruin.stage is Stage.BURIED else None
        if colony and ruin.planet is not None and Layer.PLOTS not in colony.governed:
            is_new = SecretNews(SecretStep.SURVEYED, ruin.kind, ruin.system) in view.empire.news
            place = ruin.system, ruin.planet, best_trench(ruin.trenches)
            yield Concern(
                ConcernKind.RUIN, *place, what=ruin.kind, stop=Stop.WHEN_NEW if is_new else Stop.NEVER
            )


def letdowns(view: View) -> Iterator[Concern]:
    """Yields each cantina that is run by hand and whose menu will cost stamina, with the percent lost."""
    for colony in view.empire.colonies:
        kitchen = colony.kitchen
        if kitchen.menu and kitchen.service is Service.CANTINA and not kitchen.automatic:
            colony_view = view.at(colony)
            rules = colony_view.local_rules.kitchens
            menu = servable_dishes(view, colony_view)
            if bad := sum([lets_down(rules, colony.census, kitchen, dish) for dish in menu]):
                yield Concern(ConcernKind.LETDOWN, colony.system, amount=min(100, bad * rules.letdown))


def _unworked_land(view: View, colony: Colony) -> Iterator[Concern]:
    coming = {(job.planet, job.square) for job in colony.jobs if job.good}
    bare = [
        (site.planet, square)
        for site in colony.sites
        if BARE in site.plots
        for square, plot in enumerate(site.plots)
        if plot == BARE and (site.planet, square) not in coming
    ]
    if bare:
        yield Concern(ConcernKind.BARE_PLOT, colony.system, *bare[0], amount=len(bare))
    # The Store's own square counts as unclaimed.
    roomy = next((site for site in colony.sites if site.plots.count(UNCLAIMED) > 1), None)
    if roomy and not colony.claimed and may_hold_more(view.at(colony)):
        yield Concern(ConcernKind.FREE_PLOT, colony.system, roomy.planet)
