"""The forecasts of the turns to come, with no dice, no new orders and today's prices."""

import dataclasses
from collections.abc import Iterator

from engine.base.records import Frozen, replace
from engine.colonies.lean_seasons import lean_goods
from engine.economy.commit import deliveries
from engine.economy.nine_steps import can_pay_upkeep, run
from engine.economy.store_trades import standing_trades
from engine.forecast.this_turn import Forecast, forecast
from engine.rules.commons import Commons
from engine.turn.phase_types import Foresight
from engine.turn.phases import AFTER_ECONOMY, BEFORE_ECONOMY, PHASES
from engine.view.own import View

_SKIPPED_FORMS = [form for p in PHASES if not p.in_arrays and (form := p.forecast or p.look_ahead)]
_DUE_THIS_TURN = [p.when for p in AFTER_ECONOMY if p.when and p.forecast]
_DUE_NEXT_TURN = [p.when for p in PHASES if p.when and (p.look_ahead or p in BEFORE_ECONOMY)]


def turns_ahead(ahead: Forecast) -> Iterator[Forecast]:
    """Yields this forecast, and then that of each later turn without end."""
    was_quiet = False
    while True:
        yield ahead
        # A quiet turn leaves the empire as it was, so the phases that were idle in it are idle still.
        may_be_quiet = _only_moves_stocks(ahead) and not (
            _is_phase_due(ahead.view) or _source_ends(ahead.view)
        )
        quiet = next_in_arrays(ahead) if may_be_quiet and (was_quiet or _are_idle(ahead.view)) else None
        ahead, was_quiet = quiet or next_by_phases(ahead), quiet is not None


def next_by_phases(ahead: Forecast) -> Forecast:
    """Returns the next turn's forecast, by running every phase that the look-ahead has a form of."""
    view, foresight = ahead.closed, Foresight(ahead.view.market)
    for phase in AFTER_ECONOMY:
        if phase.look_ahead:
            view = phase.look_ahead(view, foresight)
    return forecast(view)


def next_in_arrays(ahead: Forecast) -> Forecast | None:
    """Returns the forecast that follows a quiet turn, or None if its upkeep cannot be paid.

    A turn is quiet if it changes only stocks and payments. This shortcut keeps those in the economy's arrays,
    which is about ten times as fast as the phases. It advances the date and fills standing orders by itself.
    """
    view = ahead.view
    sheets = [flow.next_sheet(lean_goods(view.seasons, view.turn + 1)) for flow in ahead.flows]
    if view.empire.standing:
        trades = standing_trades(view, Frozen(ahead.layout.bundle(sheets[0].stock)))
        sheets[0] = dataclasses.replace(sheets[0], stock=ahead.layout.vector(trades.stock.items()))
    if not all(map(can_pay_upkeep, sheets)):
        return None
    return Forecast(replace(view, turn=view.turn + 1), [run(sheet) for sheet in sheets])


def _only_moves_stocks(ahead: Forecast) -> bool:
    """Returns whether the economy itself changes nothing but stocks and payments."""
    empire = ahead.view.empire
    if any(map(deliveries, ahead.flows)) or ahead.hungry or ahead.setbacks:
        return False
    return not any(colony.hungry or colony.commons is not Commons.FULL for colony in empire.colonies)


def _is_phase_due(view: View) -> bool:
    """Returns whether a phase that has a `when` may act between this economy and the next."""
    following = replace(view, turn=view.turn + 1)
    return any(when(view) for when in _DUE_THIS_TURN) or any(when(following) for when in _DUE_NEXT_TURN)


def _source_ends(view: View) -> bool:
    """Returns whether this is the last turn of a source of effects."""
    return any(source.last_turn == view.turn for source in view.empire.granted)


def _are_idle(view: View) -> bool:
    """Tries each phase that the shortcut would skip, and returns whether none changes the empire."""
    foresight = Foresight(view.market)
    return all(form(view, foresight).empire == view.empire for form in _SKIPPED_FORMS)
