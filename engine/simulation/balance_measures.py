"""What the balance table measures in an all-computer game."""

from collections.abc import Iterable, Mapping

from msgspec import Struct, field

from engine.ai.rivals import play_rivals
from engine.economy.statement import Statement
from engine.forecast.this_turn import Forecast, forecast
from engine.rules.economy import INDUSTRY
from engine.state.empire import Empire
from engine.state.game import PLAYER, GameState
from engine.state.news import Rung, Setback, Starved
from engine.victory.score import wealth
from engine.view.own import view_of

# The turns at whose ends the balance table takes its readings.
EARLY, SETTLED, MIDDLE, LATE = 20, 50, 80, 100


class Measures(Struct):
    """The measures of one game. Shares run from 0 to 1, and a list has an entry for each empire."""

    early_colonies: list[int] = field(default_factory=list)
    settled: float | None = None
    early_war: bool = False
    great_war: bool = False
    hoards: list[float] = field(default_factory=list)  # in turns of income
    industry_used: list[float] = field(default_factory=list)
    empire_turns: int = 0
    scarce_turns: int = 0
    peace_turns: int = 0
    ruinous_turns: int = 0  # of those at peace
    prices: int = 0  # turns on which they were read
    pinned_prices: int = 0


def read_turn(readings: Measures, before: GameState, after: GameState) -> None:
    economies = _forecasts(before)
    fronts = {seat for war in wars(before) | wars(after) for seat in war}
    readings.early_war |= before.turn <= MIDDLE and bool(fronts)
    readings.great_war |= before.turn > MIDDLE and 2 * largest_war(wars(before)) > len(economies)
    for seat, economy in economies.items():
        readings.empire_turns += 1
        readings.scarce_turns += bool(economy.short) or any(deal.units > 0 for deal in economy.deals)
        if seat not in fronts:
            readings.peace_turns += 1
            readings.ruinous_turns += _is_ruined(after.empires[seat])
    counter = view_of(after, PLAYER).counter
    readings.prices += 1
    readings.pinned_prices += any(s.price in counter.bounds(good) for good, s in after.market.stalls.items())


def read_milestone(readings: Measures, before: GameState, after: GameState, minds: Mapping[int, str]) -> None:
    if before.turn == EARLY:
        readings.early_colonies = [len(empire.colonies) for empire in after.empires]
    elif before.turn == SETTLED:
        readings.settled = (len(owners(after)) + len(after.independents)) / len(after.galaxy.systems)
    elif before.turn == LATE:
        # Industry looks idle until the turn's orders have refilled the queues.
        for seat, economy in _forecasts(play_rivals(before, minds, [])).items():
            readings.hoards.append(wealth(before.rules, before.empires[seat]) / max(1, income(economy)))
            industry = economy.ledger[INDUSTRY]
            readings.industry_used.append((industry.invested + industry.used) / max(1, industry.opening))


def income(economy: Statement) -> int:
    """Returns the credits and goods made in the turn."""
    resources = economy.view.rules.resources
    return sum(account.made for good, account in economy.ledger.items() if resources[good].stored)


def wars(game: GameState) -> set[tuple[int, int]]:
    return {(relation.a, relation.b) for relation in game.relations if relation.war}


def owners(game: GameState) -> dict[int, int]:
    return {colony.system: empire.seat for empire in game.empires for colony in empire.colonies}


def largest_war(pairs: Iterable[tuple[int, int]]) -> int:
    """Returns the most empires that a chain of wars links together."""
    linked: list[set[int]] = []
    for pair in pairs:
        joined = set(pair).union(*(war for war in linked if not war.isdisjoint(pair)))
        linked = [*(war for war in linked if war.isdisjoint(pair)), joined]
    return max(map(len, linked), default=0)


def _forecasts(game: GameState) -> dict[int, Forecast]:
    return {e.seat: forecast(view_of(game, e.seat)) for e in game.empires if e.out_on is None}


def _is_ruined(empire: Empire) -> bool:
    return any(
        isinstance(event, Starved)
        or (isinstance(event, Setback) and event.rung not in (Rung.SWITCH_OFF, Rung.RESERVE))
        for event in empire.news
    )
