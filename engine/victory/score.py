"""An empire's score, in whole points. Each part is rounded down."""

from functools import lru_cache

from engine.base.amounts import LIMIT, UNIT
from engine.base.figures import Figure, Unit, count
from engine.base.records import Record
from engine.colonies.levels import level_cost
from engine.plots.allowances import plots_held
from engine.rules.model import Rules
from engine.state.empire import Empire
from engine.state.victory import ScorePart

MOST_POINTS = LIMIT // UNIT
_LABELS = {source: source.replace("_", " ").capitalize() for source in ScorePart}


class _Term(Record, frozen=True):
    """A part of the score: so many things at so many points or, with a `label`, a percent of an amount."""

    amount: int
    worth: int
    label: str = ""

    @property
    def points(self) -> int:
        return min(self.amount * self.worth // (100 * UNIT if self.label else 1), MOST_POINTS)

    @property
    def factors(self) -> tuple[Figure, Figure]:
        if self.label:
            return Figure(self.label, self.amount), Figure("Counted", self.worth, Unit.PERCENT)
        return count("In the empire", self.amount), count("Points for each", self.worth)


def score_of(rules: Rules, empire: Empire) -> int:
    return sum([term.points for term in _terms(rules, empire).values()])


def score(rules: Rules, empire: Empire) -> Figure:
    parts = tuple(score_parts(rules, empire).values())
    return Figure("Score", sum([part.value for part in parts]), Unit.COUNT, parts)


def score_parts(rules: Rules, empire: Empire) -> dict[ScorePart, Figure]:
    return {
        source: Figure(_LABELS[source], term.points, Unit.COUNT, term.factors, "multiplied")
        for source, term in _terms(rules, empire).items()
    }


def wealth(rules: Rules, empire: Empire) -> int:
    """Returns the empire's credits and goods, including those that blockaded colonies hold."""
    stocks = (empire.stock, *[colony.stock for colony in empire.colonies if colony.stock])
    return sum([held for stock in stocks for good, held in stock.items() if rules.resources[good].stored])


def _terms(rules: Rules, empire: Empire) -> dict[ScorePart, _Term]:
    worth, colonies = rules.score, empire.colonies
    plots = sum(map(plots_held, colonies))
    works = sum([sum(rules.great_works[key].cost.values()) for c in colonies for key in c.great_works])
    terms = {
        ScorePart.CENSUS: _Term(empire.census, worth.census),
        ScorePart.PRODUCTIVITY: _Term(sum([colony.productivity for colony in colonies]), worth.productivity),
        ScorePart.ADVANCES: _Term(empire.advances, worth.advance),
        ScorePart.PLOTS: _Term(plots, worth.plot),
        ScorePart.BUILDINGS: _Term(_built(rules, empire), worth.buildings, "Their levels' cost"),
        ScorePart.GREAT_WORKS: _Term(works, worth.great_works, "Their cost"),
        ScorePart.WEALTH: _Term(wealth(rules, empire), worth.wealth, "Credits and goods"),
    }
    return {part: terms[part] for part in parts_scored(rules)}


def parts_scored(rules: Rules) -> list[ScorePart]:
    return [part for part in ScorePart if part is not ScorePart.BUILDINGS or rules.score.buildings]


def _built(rules: Rules, empire: Empire) -> int:
    """Returns the cost of every level that stands in the empire."""
    rules = rules.without_designs
    return sum([_cost_up_to(rules, b.building, b.level) for c in empire.colonies for b in c.buildings])


@lru_cache(maxsize=1024)
def _cost_up_to(rules: Rules, building: str, level: int) -> int:
    return sum(sum(level_cost(rules, building, below + 1).values()) for below in range(level))
