"""The balance table's rows on the shape of a campaign."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean, median

from engine.rules.war import HullClass
from engine.simulation.audited_games import GameResult
from engine.simulation.balance_measures import EARLY, MIDDLE, SETTLED
from engine.state.victory import Way
from tui.commands.balance_rows.row import FULL_LENGTH, Row
from tui.commands.estimates import Estimate, pooled, resampled, share_of_games
from tui.text.ways_to_win import way_name

_HULLS = {HullClass.LIGHT: "light hulls", HullClass.HEAVY: "heavy hulls", HullClass.CARRIER: "carrier wings"}


def errors(games: Sequence[GameResult]) -> Iterator[Row]:
    for measure, counts in (
        ("Crashes", [int(game.crash is not None and not game.crash.hung) for game in games]),
        ("Hangs", [int(game.crash is not None and game.crash.hung) for game in games]),
        ("Refused orders", [game.refused_orders for game in games]),
        ("Ledger errors", [game.ledger_errors for game in games]),
    ):
        found = share_of_games([count > 0 for count in counts])._replace(value=sum(counts))
        yield Row(measure, found, ",", "0", lambda count: count == 0, "{:.1%} to {:.1%} of games")


def campaign(games: Sequence[GameResult]) -> Iterator[Row]:
    middle, full = ([game for game in games if game.last_turn >= turn] for turn in (MIDDLE, FULL_LENGTH))
    colonies = resampled(median, ((game.seed, game.readings.early_colonies) for game in games))
    yield Row(f"Median colonies on turn {EARLY}", colonies, ".3g", "5 or more", lambda n: n >= 5)
    settled = resampled(
        fmean, ((g.seed, [g.readings.settled]) for g in games if g.readings.settled is not None)
    )
    yield Row(f"Systems settled by turn {SETTLED}", settled, ".1%", "70% or more", lambda n: n >= 0.7)
    fallen = pooled((game.seed, _fallen(game), len(game.empires)) for game in middle)
    yield Row(f"Empires out by turn {MIDDLE}", fallen, ".1%", "25% to 33%", lambda n: 0.25 <= n <= 0.33)
    great = share_of_games([game.readings.great_war for game in full])
    yield Row(f"Games with most at war after turn {MIDDLE}", great, ".1%", "50% or more", lambda n: n >= 0.5)
    advances = resampled(
        median, ((g.seed, [e.advances for e in g.empires if e.out_on_turn is None]) for g in full)
    )
    yield Row("Advances of the median survivor", advances, ".3g", "16 to 28", lambda n: 16 <= n <= 28)
    length = resampled(median, ((game.seed, game.readings.war_lengths) for game in games))
    yield Row("Turns from war to capitulation", length, ".3g", "15 or more", lambda n: n >= 15)
    read = [(game.seed, hulls) for game in games if (hulls := game.readings.hulls)]
    for hull, name in _HULLS.items():
        share = pooled((seed, hulls.get(hull, 0), sum(hulls.values())) for seed, hulls in read)
        yield Row(f"Warships' cost in {name}", share, ".0%", "15% or more", lambda n: n >= 0.15)


def victories(games: Sequence[GameResult]) -> Iterator[Row]:
    decided = [game for game in games if game.way]
    read = (game for game in decided if game.readings.early_leader is not None)
    kept = share_of_games([game.readings.early_leader in game.winners for game in read])
    yield Row(
        f"The leader on turn {SETTLED} goes on to win", kept, ".1%", "40% to 60%", lambda n: 0.4 <= n <= 0.6
    )
    for way in (Way.CENSUS, Way.COUNCIL, Way.BEACON, Way.SURVIVAL, Way.SCORE):
        share = share_of_games([game.way is way for game in decided])
        row = Row(f"Campaigns won by {way_name(way)}", share, ".1%", "15% to 50%", lambda n: 0.15 <= n <= 0.5)
        is_sought = way not in (Way.SURVIVAL, Way.SCORE)
        yield row if is_sought else row._replace(target="50% or less", meets=lambda n: n <= 0.5)


def races(games: Sequence[GameResult], measure: str) -> Iterator[Row]:
    """Yields each race's share of the wins. Its fair share is its share of the seats."""
    seats = Counter(empire.race for game in games for empire in game.empires)
    winners = [game.empires[game.winner].race for game in games if game.winner is not None]
    for race, count in sorted(seats.items()):
        yield _fair(
            f"{measure}: {race}", share_of_games([won == race for won in winners]), count / seats.total()
        )


def _fair(measure: str, won: Estimate, fair: float) -> Row:
    low, high = fair / 2, min(1, fair * 3 / 2)
    return Row(measure, won, ".1%", f"{low:.0%} to {high:.0%}", lambda n: low <= n <= high)


def pace(games: Sequence[GameResult]) -> Iterator[Row]:
    if paced := [(game.seed, game.readings.gaps) for game in games if game.readings.gaps]:
        name = "Turns between decisions or great moments"
        yield Row(f"{name}, median", resampled(median, paced), ".3g", "2 to 6", lambda n: 2 <= n <= 6)
        longest = Estimate(max(max(gaps) for _, gaps in paced), None, len(paced))
        yield Row(f"{name}, most", longest, ".0f", "15 or fewer", lambda n: n <= 15)


def _fallen(game: GameResult) -> int:
    return sum(e.out_on_turn is not None and e.out_on_turn <= MIDDLE for e in game.empires)
