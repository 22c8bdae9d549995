"""How an empire loses a colony: it breaks away, or is given up to a conqueror."""

from engine.base.dice import Dice
from engine.base.records import replace
from engine.colonies.stocks import receive, storable_part
from engine.fleets.standing_down import stand_down
from engine.projects.catalogue import PROJECT_RULES
from engine.rules.model import Rules
from engine.state.colony import UNREAD, Colony
from engine.state.draft import Draft
from engine.state.empire import queues_of
from engine.state.fleet import Task
from engine.state.food import Kitchen
from engine.state.game import GameState
from engine.state.news import PLACE, BrokeAway, Dropped, HeirLost
from engine.view.own import view_of


def may_break_away(rules: Rules, colony: Colony, home: int, colonies: int) -> bool:
    """Tells whether a colony may leave an empire of so many.

    It may at Morale 0, unless it is the last, or is a home under blockade, which must be taken by a siege.
    """
    if colony.morale or colonies <= 1:
        return False
    return not (rules.sieges.home_holds and colony.blockaded and colony.system == home)


def break_away(game: GameState, dice: Dice) -> GameState:
    """Rolls for each colony that may leave its empire."""
    for empire in game.empires:
        draft = Draft(empire)
        for colony in empire.colonies:
            if not may_break_away(game.rules, colony, empire.home, len(draft.colonies)):
                continue
            if dice.rolls("breakaway", empire.seat, colony.system).chance(game.rules.colonies.breakaway):
                morale = -(-colony.census * game.rules.colonies.free_morale // 100)
                free = replace(give_up(game, draft, colony.system), morale=morale)
                draft.report(BrokeAway(colony.system))
                game = replace(game.with_empire(draft.done()), independents=(*game.independents, free))
    return game


def give_up(game: GameState, draft: Draft, system: int) -> Colony:
    """Takes a colony out of its empire. Its people, plots and buildings are all that it keeps."""
    colony = draft.colonies.pop(system)
    view = view_of(game, draft.empire.seat)
    for project in (project for _, projects in queues_of(colony) for project in projects):
        receive(game.rules, draft, None, storable_part(game.rules, project.paid))
        draft.report(
            Dropped(PROJECT_RULES[project.plan.kind].name(view, project.plan), "Its colony is lost.", system)
        )
    _call_off(draft, system)
    sites = tuple(replace(site, queue=(), readings=UNREAD * len(site.readings)) for site in colony.sites)
    bare = Colony(system, colony.people, colony.morale, colony.productivity, colony.shares, sites)
    return replace(
        bare,
        buildings=colony.buildings,
        great_works=colony.great_works,
        belt_mines=colony.belt_mines,
        kitchen=Kitchen(surveys=colony.kitchen.surveys, finds=colony.kitchen.finds),
    )


def _call_off(draft: Draft, system: int) -> None:
    """Ends the orders that counted on a lost colony. Explorers look for another yard by themselves."""
    for fleet in [fleet for fleet in draft.fleets.values() if fleet.goal == system]:
        if fleet.resumes:
            draft.set_fleet(replace(fleet.holding(), task=Task.EXPLORE))
        elif fleet.task in (Task.TRADE, Task.PATROL, Task.REPAIR):
            stand_down(draft, fleet, f"Your colony at {PLACE} is lost.", system)
    for colony in [colony for colony in draft.colonies.values() if colony.heir == system]:
        draft.set_colony(replace(colony, heir=None))
        draft.report(HeirLost(colony.system, system))
