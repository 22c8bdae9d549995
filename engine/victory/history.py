"""The figures that are noted at the end of each turn, for the charts."""

from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.colonies.output import output_of
from engine.state.empire import Empire
from engine.state.victory import History, Measure
from engine.victory.score import MOST_POINTS, score_of, wealth
from engine.view.own import View

STOCK_TURNS = 24  # enough for a sparkline


def measures(view: View) -> dict[Measure, int]:
    empire, designs = view.empire, view.designs
    worths = [designs[squad.design].price * squad.count for fleet in empire.fleets for squad in fleet.squads]
    return {
        Measure.SCORE: score_of(view.rules, empire),
        Measure.CENSUS: empire.census,
        Measure.COLONIES: len(empire.colonies),
        Measure.OUTPUT: sum(output_of(view.at(colony)) for colony in empire.colonies),
        Measure.FLEET_WORTH: sum(worths),
        Measure.ADVANCES: empire.advances,
        Measure.WEALTH: wealth(view.rules, empire) // UNIT,
    }


def note_history(view: View) -> Empire:
    past = view.empire.history
    noted = {
        key: f"{past.get(key, '')} {min(now, MOST_POINTS)}".strip() for key, now in measures(view).items()
    }
    stocks = {
        good: " ".join(map(str, stock_history(view.empire, good)[-STOCK_TURNS:]))
        for good, resource in view.rules.resources.items()
        if resource.held_by == "empire" and resource.stored
    }
    return replace(view.empire, history=Frozen(noted), past_stocks=Frozen(stocks))


def stock_history(empire: Empire, good: str) -> tuple[int, ...]:
    """Returns the whole units of a stock at the end of each recent turn, and last of all now."""
    return *read_series(empire.past_stocks.get(good, "")), min(empire.stock.get(good, 0) // UNIT, MOST_POINTS)


def values_of(history: History, measure: Measure) -> tuple[int, ...]:
    """Returns the history of one measure, oldest first."""
    return read_series(history.get(measure, ""))


def read_series(series: str) -> tuple[int, ...]:
    return tuple([int(value.partition(".")[0]) for value in series.split()])
