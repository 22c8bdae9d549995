"""The phases before the economy, foreseen once for a run of slider steps."""

from copy import copy

from engine.base.records import replace
from engine.dilemmas.settling import waiting_case
from engine.forecast.this_turn import Forecast, forecast_from
from engine.state.empire import Empire
from engine.turn.phase_types import Foresight
from engine.turn.phases import foresee_early
from engine.view.own import View


class EarlyPhases:
    """Serves views that differ only in their empire, as they do after a slider has moved.

    Of those phases only a dilemma's default can depend on a slider, and moving every fleet again would be
    most of a step's cost.
    """

    def __init__(self) -> None:
        self._last: tuple[Empire, Empire, Foresight] | None = None  # before them, and after

    def forecast(self, view: View) -> Forecast:
        last = self._last  # another thread may replace it
        if last and not waiting_case(view) and _with_shares(last[0], view.empire) == view.empire:
            return forecast_from(view.empire, view.of(_with_shares(last[1], view.empire)), copy(last[2]))
        early, foresight = foresee_early(view)
        self._last = view.empire, early.empire, copy(foresight)
        return forecast_from(view.empire, early, foresight)


def _with_shares(empire: Empire, model: Empire) -> Empire:
    """Returns the empire with its sliders set as the model's are."""
    shares = {colony.system: colony.shares for colony in model.colonies}
    colonies = [
        colony
        if (wanted := shares.get(colony.system, colony.shares)) is colony.shares
        else replace(colony, shares=wanted)
        for colony in empire.colonies
    ]
    return replace(empire, colonies=tuple(colonies))
