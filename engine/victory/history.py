"""The figures that are noted at the end of each turn, for the charts."""

from engine.base.amounts import UNIT
from engine.base.records import Frozen, replace
from engine.colonies.output import output_of
from engine.state.empire import Empire
from engine.state.victory import History, Measure
from engine.victory.score import MOST_POINTS, score_of, wealth
from engine.view.own import View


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
    return replace(view.empire, history=Frozen(noted))


def values_of(history: History, measure: Measure) -> tuple[int, ...]:
    """Returns the history of one measure, oldest first."""
    return tuple(int(value.partition(".")[0]) for value in history.get(measure, "").split())
