"""The research rolls, which follow the economy, and the designs that come of them."""

from collections.abc import Sequence

from engine.base.dice import Dice
from engine.base.figures import Figure, Unit
from engine.base.records import replace
from engine.economy.statement import Statement
from engine.projects.research import base_cost
from engine.research.suggested_designs import planned
from engine.research.tech_levels import DESIGN_WORKS, own_designs
from engine.rules.economy import RESEARCH
from engine.state.draft import Draft
from engine.state.game import GameState
from engine.state.news import Designed
from engine.state.projects import Project, ProjectKind
from engine.view.own import view_of


def chance(paid: int, cost: int) -> Figure:
    percent = max(0, min(100, 100 * paid // cost - 100))
    parts = Figure("Paid by the turn's end", paid), Figure("Cost", cost)
    return Figure("Chance this turn", percent, Unit.PERCENT, parts, "paid ÷ cost − 100%")


def chances(statement: Statement) -> dict[int, Figure]:
    """Returns the chance of each advance and variant that is being funded, by project id."""
    return {
        entry.project.id: chance(
            entry.project.paid.get(RESEARCH, 0) + statement.funding(entry.project.id).get(RESEARCH, 0),
            base_cost(entry.cost[RESEARCH]),
        )
        for entry in statement.flows[0].sheet.backlogs[0].entries
        if entry.project.plan.kind in DESIGN_WORKS
    }


def roll_research(game: GameState, economies: Sequence[Statement], dice: Dice) -> GameState:
    """Rolls for advances and variants, at the odds that this turn's `economies` showed in the forecast."""
    for empire in game.empires:
        if not (odds := chances(economies[empire.seat])):
            continue
        won = [
            project
            for project in empire.queue
            if project.id in odds
            and dice.rolls("research", empire.seat, project.plan.kind).chance(odds[project.id].value)
        ]
        draft = Draft(empire)
        again = [Project(draft.new_id(), project.plan, repeat=True) for project in won if project.repeat]
        queue = (*(project for project in empire.queue if project not in won), *again)
        game = game.with_empire(replace(draft.empire, queue=queue, breakthroughs=()))
        # A variant comes first, at the level that its row showed.
        for kind in sorted((*empire.breakthroughs, *(project.plan.kind for project in won)), reverse=True):
            game = with_new_design(game, empire.seat, kind)
    return game


def with_new_design(game: GameState, seat: int, kind: ProjectKind) -> GameState:
    view = view_of(game, seat)
    empire, counts = view.empire, kind is ProjectKind.ADVANCE
    key = f"design_{seat}_{len(own_designs(view)) + 1}"
    while key in game.designs or key in game.rules.designs:
        key += "b"
    advances = empire.advances + counts
    empire = replace(
        empire,
        advances=advances,
        blueprints=empire.blueprints.without(kind),
        known_designs=empire.known_designs | {key},
        prototypes=empire.prototypes | {key},
        news=(*empire.news, Designed(key, counts and advances % game.rules.research.per_level == 0)),
    )
    return replace(game.with_empire(empire), designs=game.designs.having(key, planned(view, kind)))
