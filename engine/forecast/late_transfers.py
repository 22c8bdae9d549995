"""Goods that move after the economy: refunds of dropped projects, and blockades that begin or lift."""

from collections.abc import Hashable, Sequence

from engine.economy.commit import deliveries
from engine.economy.ledger import Transfer
from engine.forecast.this_turn import Forecast
from engine.state.news import Dropped


class LateTransfers:
    """Serves forecasts that differ only in their sliders.

    Foreseeing the later phases would double the cost of a slider step. Sliders bear on those phases only
    through what is finished and what is lost, so an ending that once moved nothing is not foreseen again.
    """

    def __init__(self) -> None:
        self._quiet: set[Hashable] = set()

    def of(self, forecast: Forecast) -> Sequence[Transfer]:
        finished = tuple(
            (flow.sheet.entries[row].project.id, count)
            for flow in forecast.flows
            for row, count in deliveries(flow).items()
        )
        ending = finished, tuple(forecast.setbacks), tuple(hunger.system for hunger in forecast.hungry)
        if ending in self._quiet:
            return ()
        transfers = list(filter(_may_move_goods, forecast.late_transfers))
        if not transfers:
            self._quiet.add(ending)
        return transfers


def _may_move_goods(transfer: Transfer) -> bool:
    before, after = transfer.before, transfer.after
    dropped = any(isinstance(event, Dropped) for event in after.news[len(before.news) :])
    return dropped or [c.blockaded for c in before.colonies] != [c.blockaded for c in after.colonies]
