"""How much industry a colony's projects could take, which is less than they cost if ships wait for slips."""

from engine.ai.planning_context import PlanningContext
from engine.colonies.output import has_shipyard, output_of, shipyard_work
from engine.projects.catalogue import PROJECT_RULES, priced
from engine.rules.economy import INDUSTRY
from engine.state.colony import Colony
from engine.state.empire import queues_of


def industry_wanted(context: PlanningContext, colony: Colony, players_only: bool = False) -> int:
    """Returns what its projects still need. Ships count for what the slips can take before the next plan."""
    rules, ashore, on_slips = context.view.rules, 0, 0
    for _, projects in queues_of(colony):
        for project, cost in priced(rules, colony, projects) if projects else ():
            owed = cost.get(INDUSTRY, 0) - project.paid.get(INDUSTRY, 0)
            if owed <= 0 or project.paused or (players_only and context.owns(project)):
                continue
            if PROJECT_RULES[project.plan.kind].needs_yard(rules, project.plan):
                on_slips += owed
            else:
                ashore += owed
    return ashore + (
        on_slips and min(on_slips, shipyard_work(context.view.at(colony)) * context.mind.replans)
    )


def lack_of_industry(context: PlanningContext, colony: Colony, players_only: bool = False) -> int:
    """Returns what its projects need beyond what it holds and its shipyard gives before the next plan."""
    given = context.view.at(colony).bonus("gives", INDUSTRY) * (context.mind.replans - 1)
    return industry_wanted(context, colony, players_only) - colony.stock.get(INDUSTRY, 0) - given


def player_waits(context: PlanningContext, colony: Colony) -> bool:
    """Returns whether projects that the player queued need labour in Industry."""
    return context.governing and lack_of_industry(context, colony, players_only=True) > 0


def is_too_slow(context: PlanningContext, colony: Colony) -> bool:
    """Returns whether a rival with a plan passes the colony over, since credits would lie in its queue."""
    view = context.view
    if context.strategy is None or has_shipyard(view.rules, colony):
        return False
    return output_of(view.at(colony)) < view.rules.look_ahead.least_output
