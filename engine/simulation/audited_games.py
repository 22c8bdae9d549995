"""All-computer games, audited as they are played."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from msgspec import Struct, field

from engine.ai.planning_context import GivenOrder
from engine.ai.whole_turn import play_turn
from engine.base.records import Record, replace
from engine.economy.ledger import INCOME, OUTGOINGS, Account
from engine.economy.running import EconomyRun
from engine.simulation.balance_measures import Measures, owners, read_economy, read_turn, wars
from engine.simulation.first_seats import Person, is_in_grace, planned_as_a_person
from engine.simulation.pace_measures import Pace, with_all_governed
from engine.state.empire import Empire
from engine.state.game import PLAYER, GameState
from engine.state.victory import Way
from engine.victory.score import score_of
from engine.view.own import View


class EmpireResult(Record, frozen=True):
    race: str
    skill: str
    colonies: int
    advances: int
    score: int
    out_on_turn: int | None


class Crash(Record, frozen=True):
    turn: int  # 0 while the galaxy is made
    error: str
    hung: bool = False

    @classmethod
    def of(cls, turn: int, error: Exception) -> "Crash":
        return cls(turn, repr(error), isinstance(error, Hung))


class Hung(Exception):
    """Interrupts a turn that has taken too long. Whoever keeps the clock raises it."""


class TrialRole(Record, frozen=True):
    """What a game counts towards: a trial, what is on trial, and the seat in which it sits."""

    trial: str
    subject: str = ""
    seat: int = 0
    step: int = 0  # of a difficulty, from the easiest
    against: str = ""  # the skill in a duel, or the difficulty that a recipe meets
    race: str = ""  # of a recipe's seat, which the game that it is paired with shares


class PlayedTurn(Record, frozen=True):
    """One turn as it was played. `books` has each seat's economy as it was really run."""

    before: GameState
    after: GameState
    books: list[EconomyRun]


class GameResult(Struct):
    """One game, filled in as it is played."""

    seed: int
    winner: int | None = None
    way: Way | None = None  # these three are of the verdict, if the game reached one
    won_on: int | None = None
    winners: tuple[int, ...] = ()
    last_turn: int = 0
    turn_seconds: list[float] = field(default_factory=list)
    empires: list[EmpireResult] = field(default_factory=list)
    refused_orders: int = 0
    ledger_errors: int = 0
    wars: int = 0
    conquests: int = 0
    faults: list[str] = field(default_factory=list)  # each refused order and ledger error, in words
    crash: Crash | None = None
    readings: Measures = field(default_factory=Measures)
    parts: tuple[TrialRole, ...] = ()  # none outside a trial


def simulate(
    game: GameState,
    minds: Mapping[int, str],
    turns: int,
    timer: Callable[[], float],
    each_turn: Callable[[PlayedTurn], object] = lambda turn: None,
    *,
    readings: bool = True,
    past_verdict: bool = True,
    watched: Collection[int] = (),
    has_card: Callable[[View], bool] | None = None,
    person: Person | None = None,
    graced: bool = False,
) -> GameResult:
    """Plays a game, and returns what was measured. A crash ends it, and keeps the measures so far.

    Once all the `watched` seats are out, the game stops undecided. A `person` gives the first seat's orders
    in place of its mind, and a mind that is `graced` is spared at first as a person would be. With
    `has_card`, that seat's pace is measured, and governors play it unless there is a `person`.
    """
    rivals = (e if e.seat == PLAYER else replace(e, mind=minds[e.seat]) for e in game.empires)
    game, outcome = replace(game, empires=tuple(rivals)), GameResult(game.seed)
    try:
        pace = has_card and Pace(game, has_card)
        person = person or (with_all_governed if pace else None)
        for _ in range(turns):
            log, books = list[GivenOrder](), list[EconomyRun]()
            began = timer()
            if person:
                after = play_turn(person(game), None, log, books)
            elif graced and is_in_grace(game):
                after = play_turn(planned_as_a_person(game, minds[PLAYER], log), None, log, books)
            else:
                after = play_turn(game, minds[PLAYER], log, books)
            outcome.turn_seconds.append(timer() - began)
            _audit(outcome, game, after, log, books)
            if readings:
                # After the turn, so that nothing worked out here is in a cache when the turn is timed.
                read_turn(outcome.readings, game, after)
                read_economy(outcome.readings, game, after, books, log, minds)
            if pace:
                pace.open_turn(after)
                outcome.readings.gaps = pace.gaps
            each_turn(PlayedTurn(game, after, books))
            outcome.last_turn, game = game.turn, after
            if (game.verdict and not past_verdict) or _all_out(game, watched):
                break
    except OSError:  # the engine opens nothing, so this is the caller's: a closed pipe, say
        raise
    except Exception as error:
        outcome.crash = Crash.of(game.turn, error)
    outcome.empires = [
        EmpireResult(e.race, minds[e.seat], len(e.colonies), e.advances, score_of(game.rules, e), e.out_on)
        for e in game.empires
    ]
    if verdict := game.verdict:
        outcome.way, outcome.won_on, outcome.winners = verdict.way, verdict.turn, verdict.winners
    undecided = outcome.crash or (_all_out(game, watched) and not game.verdict)
    outcome.winner = None if undecided else _winner(game, outcome.empires)
    return outcome


def ledger_faults(ledger: Mapping[str, Account]) -> Iterator[str]:
    for good, account in ledger.items():
        income, outgoings = (sum(getattr(account, entry) for entry in side) for side in (INCOME, OUTGOINGS))
        if income - outgoings != account.change or account.closing < 0:
            yield f"its account of {good} does not balance"


def _overdrawn(empire: Empire) -> Iterator[str]:
    for stock in (empire.stock, *(colony.stock for colony in empire.colonies)):
        yield from (f"it holds less than no {good}" for good, held in stock.items() if held < 0)


def _all_out(game: GameState, seats: Collection[int]) -> bool:
    return bool(seats) and all(game.empires[seat].out_on is not None for seat in seats)


def _winner(game: GameState, fates: Sequence[EmpireResult]) -> int:
    if game.verdict:
        return game.verdict.standings[0].seat
    return max(range(len(fates)), key=lambda seat: (fates[seat].out_on_turn is None, fates[seat].score))


def _audit(
    outcome: GameResult,
    before: GameState,
    after: GameState,
    log: Sequence[GivenOrder],
    books: Sequence[EconomyRun],
) -> None:
    refusals = [f"{deed.order!r} was refused: {deed.refusal}" for deed in log if deed.refusal is not None]
    errors = [
        f"seat {seat}: {error}" for seat, book in enumerate(books) for error in ledger_faults(book.ledger)
    ]
    errors += [f"seat {empire.seat}: {error}" for empire in after.empires for error in _overdrawn(empire)]
    outcome.refused_orders += len(refusals)
    outcome.ledger_errors += len(errors)
    outcome.faults += [f"turn {before.turn}: {fault}" for fault in (*refusals, *errors)]
    outcome.wars += len(wars(after) - wars(before))
    held = owners(before)
    outcome.conquests += sum(held.get(system, seat) != seat for system, seat in owners(after).items())
