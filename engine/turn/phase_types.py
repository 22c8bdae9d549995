"""What a phase is, what phases hand on to each other, and how a rule's function becomes a phase."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from engine.base.dice import Dice
from engine.economy.ledger import Adjustment, Transfer
from engine.economy.running import EconomyRun
from engine.food.surplus import Sale
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.market import Market
from engine.store.trading import Deal
from engine.surface.deposits import KnownGround, TrueGround
from engine.view.own import View, view_of


class Turn:
    """What the phases of one real turn share, besides the game."""

    def __init__(self, game: GameState, dice: Dice, rivals: Callable[[GameState], GameState]) -> None:
        self.dice, self.rivals = dice, rivals
        self.before_rivals = game  # the game that the player's forecast saw
        self.after_rivals = game  # the game once every order has been given
        self.economies: list[EconomyRun] = []  # by seat, once the economy has run

    @cached_property
    def ground(self) -> TrueGround:
        return TrueGround(self.after_rivals)


@dataclass
class Foresight:
    """What the phases of one forecast share, besides the view."""

    market: Market  # as the empire's own standing orders leave it
    ground: KnownGround = field(default_factory=KnownGround)
    sales: Sequence[Sale] = ()
    deals: Sequence[Deal] = ()
    late_deals: list[Deal] = field(default_factory=list)  # those of market day
    adjustments: list[Adjustment] = field(default_factory=list)
    transfers: list[Transfer] = field(default_factory=list)
    economy: EconomyRun = field(init=False)  # once the economy has run


RealForm = Callable[[GameState, Turn], GameState]
ForeseenForm = Callable[[View, Foresight], View]


@dataclass(frozen=True)
class Phase:
    """One phase of a turn. `name` is its row in the manual, and `run` changes the real game.

    `forecast` is the phase as one empire foresees it, without dice or secrets. The forecast and the
    look-ahead for finishing turns both run it. `look_ahead` is a form that only the look-ahead runs.

    The look-ahead tries each form once. If none does anything, it skips them all for as long as only stocks
    and payments change. So a form that depends on those, or on the date, needs `when`, which says whether
    it may act on a turn. `in_arrays` marks the few phases that this shortcut carries out by itself.

    `entry` is the line of the ledger, and the label, for the goods that its forecast moves.
    """

    name: str
    run: RealForm
    forecast: ForeseenForm | None = None
    look_ahead: ForeseenForm | None = None
    when: Callable[[View], bool] | None = None
    in_arrays: bool = False
    entry: tuple[str, str] | None = None


def whole(rule: Callable[[GameState], GameState]) -> RealForm:
    """Runs a rule on the whole game."""
    return lambda game, turn: rule(game)


def rolled(rule: Callable[[GameState, Dice], GameState]) -> RealForm:
    """Runs a rule on the whole game, with the turn's dice."""
    return lambda game, turn: rule(game, turn.dice)


def each(rule: Callable[[View], Empire]) -> RealForm:
    """Runs a rule on each empire."""
    return lambda game, turn: for_each_empire(game, rule)


def each_with(rule: Callable[[View, Turn], Empire]) -> RealForm:
    """Runs a rule on each empire, with what the turn's phases share."""
    return lambda game, turn: for_each_empire(game, lambda view: rule(view, turn))


def own(rule: Callable[[View], Empire]) -> ForeseenForm:
    """Runs a rule on the empire whose forecast it is."""
    return lambda view, foresight: view.of(rule(view))


def for_each_empire(
    game: GameState, rule: Callable[[View], Empire], order: Iterable[int] | None = None
) -> GameState:
    """Applies a rule to one empire after another. A rule under which they compete needs a fair `order`."""
    for seat in order or range(len(game.empires)):
        if (empire := rule(view_of(game, seat))) is not game.empires[seat]:
            game = game.with_empire(empire)
    return game
