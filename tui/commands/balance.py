"""The balance table: what a run of games measured, beside what a good campaign looks like."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple

from engine.rules.minds import IDLE, STANDARD
from engine.rules.war import HullClass
from engine.simulation.audited_games import GameResult
from engine.simulation.balance_measures import EARLY, MIDDLE, SETTLED
from engine.simulation.economy_measures import ACT_LENGTH, ACTS, ActMeasures, price_peaks, price_swing
from engine.simulation.leader_measures import LeaderMeasures
from engine.simulation.trials import DUELS, Trial
from engine.simulation.war_measures import WarEnding
from engine.state.victory import Way
from tui.commands.columns import aligned
from tui.commands.discovery_rows import pick_shares, survivors_picks
from tui.commands.estimates import Estimate, pooled, resampled, share_of_games
from tui.text.ways_to_win import way_name

FULL_LENGTH = 120
_HULLS = {HullClass.LIGHT: "light hulls", HullClass.HEAVY: "heavy hulls", HullClass.CARRIER: "carrier wings"}
_ENDINGS = {
    WarEnding.TERMS: ("on terms", 0.15),
    WarEnding.ARMISTICE: ("by a bare Armistice", 0.0),
    WarEnding.CONQUEST: ("by conquest", 0.15),
}

# Games, each with the seat that is on trial in it.
Entries = list[tuple[GameResult, int]]


class Row(NamedTuple):
    measure: str
    found: Estimate
    style: str
    target: str = ""
    meets: Callable[[float], bool] = lambda value: True
    interval_form: str = ""  # where the interval is not in the result's units

    @property
    def cells(self) -> tuple[str, ...]:
        value, interval, games = self.found
        if value is None:
            return self.measure, "-", "", "", self.target, ""
        form = self.interval_form or f"{{:{self.style}}} to {{:{self.style}}}"
        span, mark = form.format(*interval) if interval else "-", "" if self.meets(value) else "MISS"
        return self.measure, f"{value:{self.style}}", span, f"{games:,}", self.target, mark


def balance_table(games: Sequence[GameResult]) -> Iterator[str]:
    whole = [game for game in games if not game.crash]
    plain = [game for game in whole if not game.parts]
    campaigns, equal = (
        [game for game, _ in _entered(whole, trial).get("", [])] for trial in (Trial.CAMPAIGN, Trial.RACES)
    )
    rows = [*_errors(games)]
    if read := plain + campaigns:
        rows += [*_campaign(read), *_victories(read), *_wars(read), *_discoveries(read)]
        rows += [*_personalities(read), *_economy(read)]
    rows += [*_races(plain, "Wins by race"), *_skills(plain), *_races(equal, "Wins from equal starts")]
    rows += [*_duels(whole), *_strategies(whole), *_layers(whole), *_economies(whole), *_difficulties(whole)]
    rows += _pace(whole)
    return aligned(
        [("Measure", "Result", "95% interval", "n", "Target", ""), *(r.cells for r in rows)], "<><><<"
    )


def _errors(games: Sequence[GameResult]) -> Iterator[Row]:
    for measure, counts in (
        ("Crashes", [int(game.crash is not None and not game.crash.hung) for game in games]),
        ("Hangs", [int(game.crash is not None and game.crash.hung) for game in games]),
        ("Refused orders", [game.refused_orders for game in games]),
        ("Ledger errors", [game.ledger_errors for game in games]),
    ):
        found = share_of_games([count > 0 for count in counts])._replace(value=sum(counts))
        yield Row(measure, found, ",", "0", lambda count: count == 0, "{:.1%} to {:.1%} of games")


def _campaign(games: Sequence[GameResult]) -> Iterator[Row]:
    middle, full = ([game for game in games if game.last_turn >= turn] for turn in (MIDDLE, FULL_LENGTH))
    colonies = resampled(median, ((game.seed, game.readings.early_colonies) for game in games))
    yield Row(f"Median colonies on turn {EARLY}", colonies, ".3g", "5 or more", lambda n: n >= 5)
    settled = resampled(
        fmean, ((g.seed, [g.readings.settled]) for g in games if g.readings.settled is not None)
    )
    yield Row(f"Systems settled by turn {SETTLED}", settled, ".1%", "70% or more", lambda n: n >= 0.7)
    warlike = share_of_games([game.readings.early_war for game in middle])
    yield Row(f"Games with a war by turn {MIDDLE}", warlike, ".1%", "90% or more", lambda n: n >= 0.9)
    fallen = pooled((game.seed, _fallen(game), len(game.empires)) for game in middle)
    yield Row(f"Empires out by turn {MIDDLE}", fallen, ".1%", "25% to 33%", lambda n: 0.25 <= n <= 0.33)
    great = share_of_games([game.readings.great_war for game in full])
    yield Row(f"Games with most at war after turn {MIDDLE}", great, ".1%", "50% or more", lambda n: n >= 0.5)
    opposed = share_of_games([game.readings.coalition for game in full])
    yield Row("Games where a coalition acts on the leader", opposed, ".1%", "over half", lambda n: n > 0.5)
    yield Row("Wars in a game", pooled((game.seed, game.wars, 1) for game in games), ".1f")
    yield Row("Colonies taken in a game", pooled((game.seed, game.conquests, 1) for game in games), ".1f")
    advances = resampled(
        median, ((g.seed, [e.advances for e in g.empires if e.out_on_turn is None]) for g in full)
    )
    yield Row("Advances of the median survivor", advances, ".3g", "16 to 28", lambda n: 16 <= n <= 28)


def _victories(games: Sequence[GameResult]) -> Iterator[Row]:
    decided = [game for game in games if game.way]
    read = (game for game in decided if game.readings.early_leader is not None)
    kept = share_of_games([game.readings.early_leader in game.winners for game in read])
    yield Row(
        f"The leader on turn {SETTLED} goes on to win", kept, ".1%", "40% to 60%", lambda n: 0.4 <= n <= 0.6
    )
    for way in (Way.CENSUS, Way.COUNCIL, Way.BEACON, Way.SURVIVAL, Way.SCORE):
        row = Row(f"Campaigns won by {way_name(way)}", share_of_games([g.way is way for g in decided]), ".1%")
        is_sought = way not in (Way.SURVIVAL, Way.SCORE)
        yield row._replace(target="15% to 50%", meets=lambda n: 0.15 <= n <= 0.5) if is_sought else row
    yield Row("Turn of the verdict", resampled(median, ((g.seed, [g.won_on or 0]) for g in decided)), ".3g")


def _wars(games: Sequence[GameResult]) -> Iterator[Row]:
    length = resampled(median, ((game.seed, game.readings.war_lengths) for game in games))
    yield Row("Turns from war to capitulation", length, ".3g", "15 or more", lambda n: n >= 15)
    ended = [(game.seed, endings) for game in games if (endings := game.readings.war_endings)]
    for ending, (name, target) in _ENDINGS.items():
        share = pooled((seed, endings.count(ending), len(endings)) for seed, endings in ended)
        yield Row(f"Wars ended {name}", share, ".0%", f"{target:.0%} or more" * bool(target), target.__le__)
    read = [(game.seed, hulls) for game in games if (hulls := game.readings.hulls)]
    for hull, name in _HULLS.items():
        share = pooled((seed, hulls.get(hull, 0), sum(hulls.values())) for seed, hulls in read)
        yield Row(f"Warships' cost in {name}", share, ".0%", "15% or more", lambda n: n >= 0.15)


def _discoveries(games: Sequence[GameResult]) -> Iterator[Row]:
    whole = ((game.seed, survivors_picks(game)) for game in games if game.last_turn >= FULL_LENGTH)
    yield Row(
        "Picks of the median survivor", resampled(median, whole), ".3g", "12-18", lambda n: 12 <= n <= 18
    )
    for measure, share in pick_shares(games).items():
        yield Row(measure, share, ".0%", "15-60%", lambda n: 0.15 <= n <= 0.6)


def _personalities(games: Sequence[GameResult]) -> Iterator[Row]:
    led = [(game, seat, one) for game in games for seat, one in enumerate(game.readings.leaders)]
    measures: tuple[tuple[str, str, Callable[[LeaderMeasures], tuple[int, int]]], ...] = (
        ("Wars begun in 100 turns", ".2f", lambda one: (100 * one.wars_begun, one.turns)),
        ("Treaties kept", ".0%", lambda one: (one.treaties_kept, one.treaties_signed)),
        ("Deals struck in 100 turns", ".1f", lambda one: (100 * one.deals, one.turns)),
        ("Convoys trading abroad", ".2f", lambda one: (one.convoys_abroad, one.turns)),
    )
    kinds = sorted({one.personality for _, _, one in led})
    for measure, style, read in measures:
        for kind in kinds:
            found = pooled((game.seed, *read(one)) for game, _, one in led if one.personality == kind)
            yield Row(f"{measure}: {kind}", found, style)
    for kind in kinds:
        wins = ((game.seed, game.winner == seat, 1) for game, seat, one in led if one.personality == kind)
        yield Row(f"Wins by personality: {kind}", pooled(wins), ".1%")


def _fallen(game: GameResult) -> int:
    return sum(e.out_on_turn is not None and e.out_on_turn <= MIDDLE for e in game.empires)


def _economy(games: Sequence[GameResult]) -> Iterator[Row]:
    acts = [
        (
            f"turns {n * ACT_LENGTH + 1}-{(n + 1) * ACT_LENGTH}",
            [(g.seed, g.readings.acts[n]) for g in reached],
        )
        for n in range(ACTS)
        if (reached := [game for game in games if len(game.readings.acts) > n])
    ]
    by_act = [[row._replace(measure=f"{row.measure}, {name}") for row in _act(read)] for name, read in acts]
    for rows in zip(*by_act, strict=True):
        yield from rows
    full = [game for game in games if game.last_turn >= FULL_LENGTH]
    for good in dict.fromkeys(good for game in full for good in game.readings.staple_prices):
        prices = [(game.seed, game.readings.staple_prices[good]) for game in full]
        swing = resampled(median, ((seed, [price_swing(series)]) for seed, series in prices))
        yield Row(
            f"Price of {good}, 90th percentile over median", swing, ".2f", "1.5 or more", lambda n: n >= 1.5
        )
        peaks = resampled(median, ((seed, [price_peaks(series)]) for seed, series in prices))
        yield Row(f"Price of {good}, peaks in a campaign", peaks, ".3g", "3 or more", lambda n: n >= 3)


def _act(read: Sequence[tuple[int, ActMeasures]]) -> Iterator[Row]:
    made = pooled((seed, act.staples, act.income) for seed, act in read)
    yield Row("Staples against income", made, ".0%", "45% to 100%", lambda n: 0.45 <= n <= 1)
    hoard = resampled(median, ((seed, act.hoards) for seed, act in read))
    yield Row("Turns of income held", hoard, ".1f", "4 or fewer", lambda n: n <= 4)
    idle = pooled((seed, act.idle_industry, act.industry) for seed, act in read)
    yield Row("Industry converted", idle, ".0%", "under a third", lambda n: n < 1 / 3)
    scarce = pooled((seed, act.scarce_turns, act.turns) for seed, act in read)
    yield Row("Turns short or buying dearly", scarce, ".1%", "15% to 30%", lambda n: 0.15 <= n <= 0.3)
    payback = resampled(median, ((seed, act.paybacks) for seed, act in read))
    yield Row("Turns for a MULE to repay", payback, ".1f", "4 to 10", lambda n: 4 <= n <= 10)
    order = pooled((seed, act.queue_order_mattered, act.queue_samples) for seed, act in read)
    yield Row("Turns when queue order matters", order, ".0%", "over half", lambda n: n > 0.5)
    ruin = pooled((seed, act.ruinous_turns, act.peace_turns) for seed, act in read)
    yield Row("Starving or scrapping at peace", ruin, ".1%", "under 1%", lambda n: n < 0.01)


def _races(games: Sequence[GameResult], measure: str) -> Iterator[Row]:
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


def _skills(games: Sequence[GameResult]) -> Iterator[Row]:
    winners = [game.empires[game.winner].skill for game in games if game.winner is not None]
    if len(skills := sorted({empire.skill for game in games for empire in game.empires})) > 1:
        for skill in skills:
            yield Row(f"Wins by skill: {skill}", share_of_games([won == skill for won in winners]), ".1%")


def _entered(games: Sequence[GameResult], trial: Trial) -> dict[str, Entries]:
    """Returns the games and seats of a trial, by what is on trial."""
    found: dict[str, Entries] = {}
    for game in games:
        for part in (part for part in game.parts if part.trial == trial):
            found.setdefault(part.subject, []).append((game, part.seat))
    return found


def _won(entries: Entries) -> Estimate:
    return share_of_games([game.winner == seat for game, seat in entries])


def _pace(games: Sequence[GameResult]) -> Iterator[Row]:
    if paced := [(game.seed, game.readings.gaps) for game in games if game.readings.gaps]:
        name = "Turns between decisions or great moments"
        yield Row(f"{name}, median", resampled(median, paced), ".3g", "2 to 6", lambda n: 2 <= n <= 6)
        longest = Estimate(max(max(gaps) for _, gaps in paced), None, len(paced))
        yield Row(f"{name}, most", longest, ".0f", "15 or fewer", lambda n: n <= 15)


def _duels(games: Sequence[GameResult]) -> Iterator[Row]:
    entered = _entered(games, Trial.DUELS)
    for better, worse in DUELS.items():
        if entries := entered.get(better):
            least, target = (1.0, "100%") if worse == IDLE else (0.8, "80% or more")
            yield Row(f"Wins of {better} against {worse}", _won(entries), ".1%", target, least.__le__)


def _strategies(games: Sequence[GameResult]) -> Iterator[Row]:
    for mind, entries in _entered(games, Trial.STRATEGIES).items():
        fair = len(entries) / sum(len(game.empires) for game, _ in entries)
        yield Row(f"Wins by strategy: {mind}", _won(entries), ".1%", f"{fair:.1%} or less", fair.__ge__)


def _layers(games: Sequence[GameResult]) -> Iterator[Row]:
    entered = _entered(games, Trial.LAYERS)
    usual = {(game.seed, seat): game.empires[seat].score for game, seat in entered.pop(STANDARD, [])}
    for mind, entries in entered.items():
        pairs = (
            (g.seed, g.empires[seat].score, usual[g.seed, seat])
            for g, seat in entries
            if (g.seed, seat) in usual
        )
        yield _lower(f"Score against standard's: {mind}", pooled(pairs))


def _economies(games: Sequence[GameResult]) -> Iterator[Row]:
    """Yields how often each economy scores more than all the others, in the same seat on the same seed."""
    scores = {
        mind: {game.seed: game.empires[seat].score for game, seat in entries}
        for mind, entries in _entered(games, Trial.ECONOMIES).items()
    }
    seeds = [seed for seed in scores.get(STANDARD, {}) if all(seed in each for each in scores.values())]
    for mind, own in scores.items():
        others = [each for other, each in scores.items() if other != mind]
        best = share_of_games([all(own[seed] > each[seed] for each in others) for seed in seeds])
        yield Row(f"Best economy: {mind}", best, ".1%", "15% or more", lambda n: n >= 0.15)


def _lower(measure: str, ratio: Estimate) -> Row:
    surely = ratio.interval is not None and ratio.interval[1] < 1
    return Row(measure, ratio, ".1%", "interval under 100%", lambda _: surely)


def _difficulties(games: Sequence[GameResult]) -> Iterator[Row]:
    entered = _entered(games, Trial.DIFFICULTY)
    steps = {p.subject: p.step for game in games for p in game.parts if p.trial == Trial.DIFFICULTY}
    levels = sorted(entered, key=steps.__getitem__)
    above: float | None = None
    for level in levels:
        row = Row(f"First seat's wins: {level}", won := _won(entered[level]), ".1%")
        yield row if above is None else row._replace(target=f"under {above:.1%}", meets=above.__gt__)
        above = won.value
    for level in levels:
        shares = ((game.seed, [_score_share(game, seat)]) for game, seat in entered[level])
        yield Row(f"First seat's share of score: {level}", resampled(fmean, shares), ".1%")


def _score_share(game: GameResult, seat: int) -> float:
    """Returns the seat's share of all the scores. An empire that is out has none."""
    scores = [empire.score if empire.out_on_turn is None else 0 for empire in game.empires]
    return scores[seat] / max(1, sum(scores))
