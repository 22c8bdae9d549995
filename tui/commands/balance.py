"""The balance table: what a run of games measured, beside what a good campaign looks like."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from engine.simulation import EARLY, LATE, MIDDLE, SETTLED, Outcome
from tui.commands.columns import aligned

FULL_LENGTH = 120


class Row(NamedTuple):
    """`value` is None when the games were too short to show it."""

    measure: str
    value: float | None
    style: str
    target: str = ""
    meets: Callable[[float], bool] = lambda value: True

    @property
    def cells(self) -> tuple[str, ...]:
        if self.value is None:
            return self.measure, "-", self.target, ""
        return (
            self.measure,
            f"{self.value:{self.style}}",
            self.target,
            "" if self.meets(self.value) else "MISS",
        )


def balance_table(games: Sequence[Outcome]) -> Iterator[str]:
    whole = [game for game in games if not game.crash]
    rows = [*_errors(games), *_campaign(whole), *_economy(whole), *_wins(whole)]
    return aligned([("Measure", "Result", "Target", ""), *(row.cells for row in rows)], "<><<")


def _median(values: Sequence[float]) -> float | None:
    return median(values) if values else None


def _mean(values: Sequence[float]) -> float | None:
    return fmean(values) if values else None


def _share(pairs: Sequence[tuple[int, int]]) -> float | None:
    whole = sum(whole for _, whole in pairs)
    return sum(part for part, _ in pairs) / whole if whole else None


def _errors(games: Sequence[Outcome]) -> Iterator[Row]:
    for measure, count in (
        ("Crashes", sum(game.crash is not None for game in games)),
        ("Refused orders", sum(game.refused_orders for game in games)),
        ("Ledger errors", sum(game.ledger_errors for game in games)),
    ):
        yield Row(measure, count, ",", "0", lambda count: count == 0)


def _campaign(games: Sequence[Outcome]) -> Iterator[Row]:
    middle, full = ([game for game in games if game.last_turn >= turn] for turn in (MIDDLE, FULL_LENGTH))
    colonies = _median([count for game in games for count in game.readings.early_colonies])
    yield Row(f"Median colonies on turn {EARLY}", colonies, "g", "6 or more", lambda n: n >= 6)
    settled = _mean([game.readings.settled for game in games if game.readings.settled is not None])
    yield Row(f"Systems settled by turn {SETTLED}", settled, ".1%", "75% or more", lambda n: n >= 0.75)
    warlike = _mean([game.readings.early_war for game in middle])
    yield Row(f"Games with a war by turn {MIDDLE}", warlike, ".1%", "90% or more", lambda n: n >= 0.9)
    fallen = [e.out_on_turn is not None and e.out_on_turn <= MIDDLE for game in middle for e in game.empires]
    yield Row(
        f"Empires out by turn {MIDDLE}", _mean(fallen), ".1%", "25% to 33%", lambda n: 1 / 4 <= n <= 1 / 3
    )
    great = _mean([game.readings.great_war for game in full])
    yield Row(f"Games with most at war after turn {MIDDLE}", great, ".1%", "50% or more", lambda n: n >= 0.5)
    yield Row("Wars in a game", _mean([game.wars for game in games]), ".1f")
    yield Row("Colonies taken in a game", _mean([game.conquests for game in games]), ".1f")
    advances = _median([e.advances for game in full for e in game.empires if e.out_on_turn is None])
    yield Row("Advances of the median survivor", advances, "g", "16 to 28", lambda n: 16 <= n <= 28)


def _economy(games: Sequence[Outcome]) -> Iterator[Row]:
    read = [game.readings for game in games]
    scarce = _share([(one.scarce_turns, one.empire_turns) for one in read])
    yield Row("Turns with a purchase or shortage", scarce, ".1%", "10% to 25%", lambda n: 0.1 <= n <= 0.25)
    pinned = _share([(one.pinned_prices, one.prices) for one in read])
    yield Row("Prices at floor or ceiling", pinned, ".1%", "under 10%", lambda n: n < 0.1)
    hoard = _median([turns for one in read for turns in one.hoards])
    yield Row(f"Turns of income held on turn {LATE}", hoard, ".1f", "under 10", lambda n: n < 10)
    used = _median([share for one in read for share in one.industry_used])
    yield Row(f"Industry used on turn {LATE}", used, ".1%", "over a third", lambda n: n > 1 / 3)
    ruin = _share([(one.ruinous_turns, one.peace_turns) for one in read])
    yield Row("Turns at peace starving or scrapping", ruin, ".1%", "under 1%", lambda n: n < 0.01)


def _wins(games: Sequence[Outcome]) -> Iterator[Row]:
    """A race's fair share is its share of the seats."""
    seats = [empire for game in games for empire in game.empires]
    winners = [game.empires[game.winner] for game in games if game.winner is not None]
    for race, count in sorted(Counter(empire.race for empire in seats).items()):
        yield _fair(race, sum(e.race == race for e in winners) / len(games), count / len(seats))
    if len(skills := sorted({empire.skill for empire in seats})) > 1:
        for skill in skills:
            yield Row(f"Wins by skill: {skill}", _mean([e.skill == skill for e in winners]), ".1%")


def _fair(race: str, won: float, fair: float) -> Row:
    low, high = fair / 2, min(1, fair * 3 / 2)
    return Row(f"Wins by race: {race}", won, ".1%", f"{low:.0%} to {high:.0%}", lambda n: low <= n <= high)
