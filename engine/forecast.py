"""The diceless heart of a turn. The turn runs it on the truth, and a forecast on what one empire knows."""

from engine.economy.commit import commit
from engine.economy.gather import gather
from engine.economy.run import run
from engine.economy.statement import Statement
from engine.fleets.moving import move_fleets
from engine.records import replace
from engine.state.empire import Empire
from engine.surface.jobs import Deposits, work_fields
from engine.view import View


class Forecast(Statement):
    """One empire's field jobs and economy. Without deposits, unassayed crystite is a guess."""

    def __init__(self, view: View, deposits: Deposits) -> None:
        self.view = replace(view, empire=work_fields(view.rules, view.empire, deposits))
        super().__init__(run(gather(self.view, deposits)))

    def outcome(self) -> Empire:
        return commit(self.view, self.flow)


def forecast(view: View) -> Forecast:
    return Forecast(replace(view, empire=move_fleets(view.empire, view.chart)), {})
