"""All-computer games, and what can be measured in them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from msgspec import Struct, field

from engine.ai.desk import Deed
from engine.ai.playing import play_turn
from engine.ai.rivals import play_rivals
from engine.economy.ledger import INCOME, OUTGOINGS, Account
from engine.forecast import Forecast, forecast
from engine.records import Record, replace
from engine.rules.economy import INDUSTRY
from engine.state.empire import Empire
from engine.state.game import PLAYER, Game
from engine.state.news import Rung, Setback, Starved
from engine.victory.score import score_of, wealth
from engine.view import view_of

# The turns at whose ends the balance table takes its readings.
EARLY, SETTLED, MIDDLE, LATE = 20, 50, 80, 100


class Fate(Record, frozen=True):
    race: str
    skill: str
    colonies: int
    advances: int
    score: int
    out_on_turn: int | None


class Readings(Struct):
    """For the balance table. Shares run from 0 to 1, and a list has one for each empire."""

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


class Crash(Record, frozen=True):
    turn: int  # 0 while the galaxy is made
    error: str
    hung: bool = False

    @classmethod
    def of(cls, turn: int, error: Exception) -> "Crash":
        return cls(turn, repr(error), isinstance(error, Hung))


class Hung(Exception):
    """Raised into a turn that has taken too long, by whoever keeps the clock."""


class Part(Record, frozen=True):
    """What a game counts towards: a trial, what is on trial, and the seat in which it sits."""

    trial: str
    subject: str = ""
    seat: int = 0
    step: int = 0  # of a difficulty, from the easiest


class Turn(Record, frozen=True):
    """`books` has each seat's economy as it was really run."""

    before: Game
    after: Game
    books: list[Forecast]


class Outcome(Struct):
    """One game, filled in as it is played."""

    seed: int
    winner: int | None = None
    last_turn: int = 0
    turn_seconds: list[float] = field(default_factory=list)
    empires: list[Fate] = field(default_factory=list)
    refused_orders: int = 0
    ledger_errors: int = 0
    wars: int = 0
    conquests: int = 0
    faults: list[str] = field(default_factory=list)  # each refused order and ledger error, in words
    crash: Crash | None = None
    readings: Readings = field(default_factory=Readings)
    parts: tuple[Part, ...] = ()  # none outside a trial


def simulate(
    game: Game,
    minds: Mapping[int, str],
    turns: int,
    timer: Callable[[], float],
    each_turn: Callable[[Turn], object] = lambda turn: None,
    *,
    readings: bool = True,
    past_verdict: bool = True,
) -> Outcome:
    """A crash ends the game, and what was measured before it is kept. Readings cost a forecast a turn."""
    rivals = (e if e.seat == PLAYER else replace(e, mind=minds[e.seat]) for e in game.empires)
    game, outcome = replace(game, empires=tuple(rivals)), Outcome(game.seed)
    try:
        for _ in range(turns):
            log, books = list[Deed](), list[Forecast]()
            began = timer()
            after = play_turn(game, minds[PLAYER], log, books)
            outcome.turn_seconds.append(timer() - began)
            _audit(outcome, game, after, log, books)
            if readings:
                # After the turn, so that nothing worked out here is in a cache when the turn is timed.
                _read_turn(outcome.readings, game, after, _forecasts(game))
                _read_milestone(outcome.readings, game, after, minds)
            each_turn(Turn(game, after, books))
            outcome.last_turn, game = game.turn, after
            if game.verdict and not past_verdict:
                break
    except Exception as error:
        outcome.crash = Crash.of(game.turn, error)
    outcome.empires = [
        Fate(e.race, minds[e.seat], len(e.colonies), e.advances, score_of(game.rules, e), e.out_on)
        for e in game.empires
    ]
    outcome.winner = None if outcome.crash else _winner(game, outcome.empires)
    return outcome


def unbalanced(ledger: Mapping[str, Account]) -> Iterator[str]:
    for good, account in ledger.items():
        income, outgoings = (sum(getattr(account, entry) for entry in side) for side in (INCOME, OUTGOINGS))
        if income - outgoings != account.change or account.closing < 0:
            yield f"its account of {good} does not balance"


def overdrawn(empire: Empire) -> Iterator[str]:
    for stock in (empire.stock, *(colony.stock for colony in empire.colonies)):
        yield from (f"it holds less than no {good}" for good, held in stock.items() if held < 0)


def income(economy: Forecast) -> int:
    """Credits and goods made."""
    resources = economy.view.rules.resources
    return sum(account.made for good, account in economy.ledger.items() if resources[good].stored)


def _winner(game: Game, fates: Sequence[Fate]) -> int:
    if game.verdict:
        return game.verdict.standings[0].seat
    return max(range(len(fates)), key=lambda seat: (fates[seat].out_on_turn is None, fates[seat].score))


def _forecasts(game: Game) -> dict[int, Forecast]:
    return {e.seat: forecast(view_of(game, e.seat)) for e in game.empires if e.out_on is None}


def wars(game: Game) -> set[tuple[int, int]]:
    return {(relation.a, relation.b) for relation in game.relations if relation.war}


def owners(game: Game) -> dict[int, int]:
    return {colony.system: empire.seat for empire in game.empires for colony in empire.colonies}


def _audit(
    outcome: Outcome, before: Game, after: Game, log: Sequence[Deed], books: Sequence[Forecast]
) -> None:
    refusals = [f"{deed.order!r} was refused: {deed.refusal}" for deed in log if deed.refusal is not None]
    errors = [f"seat {seat}: {error}" for seat, book in enumerate(books) for error in unbalanced(book.ledger)]
    errors += [f"seat {empire.seat}: {error}" for empire in after.empires for error in overdrawn(empire)]
    outcome.refused_orders += len(refusals)
    outcome.ledger_errors += len(errors)
    outcome.faults += [f"turn {before.turn}: {fault}" for fault in (*refusals, *errors)]
    outcome.wars += len(wars(after) - wars(before))
    held = owners(before)
    outcome.conquests += sum(held.get(system, seat) != seat for system, seat in owners(after).items())


def _read_turn(readings: Readings, before: Game, after: Game, economies: Mapping[int, Forecast]) -> None:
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


def largest_war(pairs: Iterable[tuple[int, int]]) -> int:
    """The most empires that a chain of wars links together."""
    linked: list[set[int]] = []
    for pair in pairs:
        joined = set(pair).union(*(war for war in linked if not war.isdisjoint(pair)))
        linked = [*(war for war in linked if war.isdisjoint(pair)), joined]
    return max(map(len, linked), default=0)


def _is_ruined(empire: Empire) -> bool:
    return any(
        isinstance(event, Starved)
        or (isinstance(event, Setback) and event.rung not in (Rung.SWITCH_OFF, Rung.RESERVE))
        for event in empire.news
    )


def _read_milestone(readings: Readings, before: Game, after: Game, minds: Mapping[int, str]) -> None:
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
