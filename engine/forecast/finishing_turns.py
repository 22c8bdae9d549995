"""When each project will finish, found by running the real steps forward at today's prices, without dice."""

from collections.abc import Callable
from fractions import Fraction

from engine.base.records import Record
from engine.forecast.look_ahead import turns_ahead
from engine.forecast.this_turn import Forecast
from engine.state.empire import queues_of
from engine.state.projects import ProjectKind
from engine.view.own import View


class Finish(Record, frozen=True):
    """The turn at whose end a project is done; past the horizon, None and the resource it lacks most."""

    turn: int | None
    waits_for: str | None = None


def last_foreseen(view: View) -> int:
    """Returns the last turn within the horizon."""
    return view.turn + view.rules.colonies.horizon - 1


def queued_stages(view: View) -> set[int]:
    """Returns the ids of the Beacon's queued stages, which may get nothing until an earlier one is done."""
    queued = (project for colony in view.empire.colonies for project in colony.queue)
    return {p.id for p in queued if p.plan.kind is ProjectKind.BEACON and not p.paused}


def finishing_turns(first: Forecast) -> dict[int, Finish]:
    """Returns when each project finishes, by id. One that is paused, or that will be dropped, is left out."""
    return finishing_turns_while(first, lambda: True) or {}


def finishing_turns_while(
    first: Forecast, is_wanted: Callable[[], bool], only_next: bool = False
) -> dict[int, Finish] | None:
    """Returns the finishing turns, or None if they stop being wanted before they are all known.

    With `only_next`, it looks no further than the turn by which each colony has finished something.
    """
    waiting = {entry.project.id for flow in first.flows for entry in flow.sheet.entries} | queued_stages(
        first.view
    )
    finishes: dict[int, Finish] = {}
    last = last_foreseen(first.view)
    colonies = first.view.empire.colonies
    queued = [{p.id for _, queue in queues_of(colony) for p in queue} & waiting for colony in colonies]
    for ahead in turns_ahead(first):
        done = {
            flow.sheet.entries[row].project.id
            for flow in ahead.flows
            for row in flow.finished.nonzero()[0].tolist()
        }
        finishes |= dict.fromkeys(done & waiting, Finish(ahead.view.turn))
        waiting -= done
        if not waiting or ahead.view.turn == last:
            break
        if only_next and not any(ids and ids <= waiting for ids in queued):
            return finishes
        if not is_wanted():
            return None
    return finishes | _unfinished(ahead, waiting)


def _unfinished(ahead: Forecast, waiting: set[int]) -> dict[int, Finish]:
    finishes = dict.fromkeys(waiting & queued_stages(ahead.view), Finish(None))
    for flow in ahead.flows:
        for entry, wants in zip(flow.sheet.entries, (flow.sheet.wants - flow.funded).tolist(), strict=True):
            if entry.project.id in waiting:
                lacks = ahead.layout.bundle(max(0, want) for want in wants)
                scarcest = max((Fraction(want, entry.cost[good]), good) for good, want in lacks.items())[1]
                finishes[entry.project.id] = Finish(None, scarcest)
    return finishes
