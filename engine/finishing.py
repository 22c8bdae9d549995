"""When each project will finish, found by running the real steps forward without dice."""

from fractions import Fraction

from engine.economy.commit import commit
from engine.economy.run import Flow, run
from engine.fleets.colonising import colonise, is_landing
from engine.forecast import Forecast, forecast
from engine.records import Record, replace
from engine.state.colony import Site
from engine.state.empire import Empire
from engine.surface.grid import SQUARES
from engine.surface.jobs import rest_crews


class Finish(Record, frozen=True):
    """The turn at whose end a project is done; past the horizon, None and the resource it lacks most."""

    turn: int | None
    waits_for: str | None = None


def finishing_turns(ahead: Forecast) -> dict[int, Finish]:
    """By project id. Paused projects have none."""
    view, flow = ahead.view, ahead.flow
    waiting = {entry.project.id for entry in flow.sheet.entries}
    finishes: dict[int, Finish] = {}
    last = view.turn + view.rules.colonies.horizon - 1
    for turn in range(view.turn, last + 1):
        done = {flow.sheet.entries[row].project.id for row in flow.finished.nonzero()[0].tolist()}
        finishes |= dict.fromkeys(done & waiting, Finish(turn))
        waiting -= done
        if not waiting or turn == last:
            break
        if done or _is_stirring(view.empire):
            empire = commit(replace(view, turn=turn), flow)
            empire = rest_crews(colonise(view.rules, empire, _unseen_site))
            ahead = forecast(replace(view, turn=turn + 1, empire=replace(empire, news=())))
            view, flow = ahead.view, ahead.flow
        else:
            # Going through the records costs ten times as much.
            flow = run(flow.next_sheet())
    return finishes | _unfinished(flow, waiting)


def _is_stirring(empire: Empire) -> bool:
    moving = any(fleet.destination is not None or is_landing(fleet) for fleet in empire.fleets)
    return moving or any(colony.jobs for colony in empire.colonies)


def _unseen_site(system: int, planet: int) -> Site:
    # A new colony has no MULEs, so its terrain changes nothing.
    return Site(planet, "." * len(SQUARES))


def _unfinished(flow: Flow, waiting: set[int]) -> dict[int, Finish]:
    finishes = {}
    for entry, wants in zip(flow.sheet.entries, (flow.sheet.wants - flow.funded).tolist(), strict=True):
        if entry.project.id in waiting:
            lacks = flow.sheet.layout.bundle(max(0, want) for want in wants)
            scarcest = max((Fraction(want, entry.cost[good]), good) for good, want in lacks.items())[1]
            finishes[entry.project.id] = Finish(None, scarcest)
    return finishes
