"""An empire's score, in whole points. Each part is rounded down."""

from engine.amounts import LIMIT, UNIT
from engine.figures import Figure, Unit, count
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED
from engine.state.empire import Empire
from engine.state.victory import Source

MOST_POINTS = LIMIT // UNIT
LABELS = {source: source.replace("_", " ").capitalize() for source in Source}


def score(rules: Rules, empire: Empire) -> Figure:
    parts = tuple(score_parts(rules, empire).values())
    return Figure("Score", sum(part.value for part in parts), Unit.COUNT, parts)


def score_parts(rules: Rules, empire: Empire) -> dict[Source, Figure]:
    worth, colonies = rules.score, empire.colonies
    plots = sum(len(site.plots) - site.plots.count(UNCLAIMED) for c in colonies for site in c.sites)
    works = sum(sum(rules.great_works[key].cost.values()) for c in colonies for key in c.great_works)
    factors = {
        Source.CENSUS: _each(empire.census, worth.census),
        Source.PRODUCTIVITY: _each(sum(colony.productivity for colony in colonies), worth.productivity),
        Source.ADVANCES: _each(empire.advances, worth.advance),
        Source.PLOTS: _each(plots, worth.plot),
        Source.GREAT_WORKS: _share("Their cost", works, worth.great_works),
        Source.WEALTH: _share("Credits and goods", wealth(rules, empire), worth.wealth),
    }
    return {
        source: Figure(LABELS[source], min(points, MOST_POINTS), Unit.COUNT, parts, "multiplied")
        for source, (points, parts) in factors.items()
    }


def wealth(rules: Rules, empire: Empire) -> int:
    """Credits and goods, with those that blockaded colonies hold."""
    stocks = (empire.stock, *(colony.stock for colony in empire.colonies))
    return sum(held for stock in stocks for good, held in stock.items() if rules.resources[good].stored)


def _each(number: int, points: int) -> tuple[int, tuple[Figure, ...]]:
    return number * points, (count("In the empire", number), count("Points for each", points))


def _share(label: str, amount: int, percent: int) -> tuple[int, tuple[Figure, ...]]:
    return amount * percent // (100 * UNIT), (Figure(label, amount), Figure("Counted", percent, Unit.PERCENT))
