"""When each project will finish, found by running the real steps forward at today's prices, without dice."""

import dataclasses
from fractions import Fraction

from engine.base.records import Frozen, Record, replace
from engine.colonies.lean_seasons import lean_goods
from engine.economy.commit import deliveries
from engine.economy.growth import ends_year
from engine.economy.nine_steps import can_pay_upkeep, run
from engine.economy.standing_orders import standing_trades
from engine.fleets.colonising import is_landing
from engine.fleets.standing_orders import carry_on
from engine.fleets.supply import wasting
from engine.forecast.this_turn import Forecast, forecast, has_last_meal
from engine.state.empire import Empire
from engine.state.fleet import Readiness
from engine.state.war import RAIDERS
from engine.view.own import View


class Finish(Record, frozen=True):
    """The turn at whose end a project is done; past the horizon, None and the resource it lacks most."""

    turn: int | None
    waits_for: str | None = None


def last_foreseen(view: View) -> int:
    """The last turn within the horizon."""
    return view.turn + view.rules.colonies.horizon - 1


def finishing_turns(ahead: Forecast) -> dict[int, Finish]:
    """By project id. A project that is paused, or that will be dropped, has none."""
    waiting = {entry.project.id for flow in ahead.flows for entry in flow.sheet.entries}
    finishes: dict[int, Finish] = {}
    first = ahead
    last = last_foreseen(ahead.view)
    while True:
        done = {
            flow.sheet.entries[row].project.id
            for flow in ahead.flows
            for row in flow.finished.nonzero()[0].tolist()
        }
        finishes |= dict.fromkeys(done & waiting, Finish(ahead.view.turn))
        waiting -= done
        if not waiting or ahead.view.turn == last:
            return finishes | _unfinished(ahead, waiting)
        # A blockade that has just lifted lets the colony order its patrol.
        stirring = (
            done or any(map(deliveries, ahead.flows)) or (ahead is first and _keeps_patrols(ahead.view))
        )
        ahead = (not stirring and _next_in_arrays(ahead)) or _next_in_records(ahead)


def _next_in_arrays(ahead: Forecast) -> Forecast | None:
    """Ten times as fast, for a turn that changes only stocks and payments."""
    view = ahead.view
    if ends_year(view) or ahead.hungry or ahead.setbacks or _is_stirring(view.empire) or wasting(view):
        return None
    if any(visitor.owner == RAIDERS for there in view.foreign_view.visitors.values() for visitor in there):
        return None  # they steal every turn
    sheets = [flow.next_sheet(lean_goods(view.seasons, view.turn + 1)) for flow in ahead.flows]
    if view.empire.standing:
        trades = standing_trades(view, Frozen(ahead.layout.bundle(sheets[0].stock)))
        sheets[0] = dataclasses.replace(sheets[0], stock=ahead.layout.vector(trades.stock.items()))
    if not all(map(can_pay_upkeep, sheets)):
        return None
    return Forecast(replace(view, turn=view.turn + 1), [run(sheet) for sheet in sheets])


def _next_in_records(ahead: Forecast) -> Forecast:
    view = replace(ahead.closed, turn=ahead.view.turn + 1)
    return forecast(view.of(carry_on(view)))


def _is_stirring(empire: Empire) -> bool:
    moving = any(
        f.destination is not None or is_landing(f) or f.readiness is Readiness.WAKING for f in empire.fleets
    )
    busy = any(colony.jobs or colony.hungry or has_last_meal(colony) for colony in empire.colonies)
    return moving or busy or empire.owed > 0


def _keeps_patrols(view: View) -> bool:
    return any(colony.keep_patrolled for colony in view.empire.colonies)


def _unfinished(ahead: Forecast, waiting: set[int]) -> dict[int, Finish]:
    finishes = {}
    for flow in ahead.flows:
        for entry, wants in zip(flow.sheet.entries, (flow.sheet.wants - flow.funded).tolist(), strict=True):
            if entry.project.id in waiting:
                lacks = ahead.layout.bundle(max(0, want) for want in wants)
                scarcest = max((Fraction(want, entry.cost[good]), good) for good, want in lacks.items())[1]
                finishes[entry.project.id] = Finish(None, scarcest)
    return finishes
