"""A game in play: orders, undo and the forecast, from the player's seat."""

from collections.abc import Callable
from functools import cached_property

from engine.ai.whole_turn import play_turn
from engine.attention.concerns import Concern
from engine.attention.decisions import Decision, pending_decisions
from engine.attention.ranking import find_concerns
from engine.base.errors import Refused
from engine.base.records import replace
from engine.economy.books import Books
from engine.forecast.early_phases import EarlyPhases
from engine.forecast.finishing_turns import Finish, finishing_turns, finishing_turns_while
from engine.forecast.late_transfers import LateTransfers
from engine.forecast.prospects import Prospect, prospect
from engine.forecast.this_turn import Forecast
from engine.orders.order import Order
from engine.orders.projects import AddProject
from engine.orders.sliders import SetShare
from engine.projects.queue_listings import find_queue
from engine.state.game import PLAYER, GameState
from engine.state.guide_progress import Lessons
from engine.victory.foregone import Foregone, foregone_result
from engine.view.own import View, view_of


class Moment:
    """One state of the game, with what follows from it worked out when first asked for."""

    def __init__(self, game: GameState, alike: "Moment | None" = None) -> None:
        """Takes from a moment that is `alike` but for a slider all that sliders do not bear on."""
        self.game = game
        self._early: EarlyPhases = alike._early if alike else EarlyPhases()
        self._late: LateTransfers = alike._late if alike else LateTransfers()

    @cached_property
    def view(self) -> View:
        return view_of(self.game, PLAYER)

    @cached_property
    def forecast(self) -> Forecast:
        return self._early.forecast(self.view)

    @cached_property
    def books(self) -> Books:
        return Books(self.forecast, self._late.of(self.forecast))

    @cached_property
    def finishing(self) -> dict[int, Finish]:
        return finishing_turns(self.forecast)

    def finishing_while(self, is_wanted: Callable[[], bool]) -> dict[int, Finish] | None:
        """Returns `finishing`, or None as soon as it is no longer wanted."""
        if "finishing" not in vars(self):
            if (turns := finishing_turns_while(self.forecast, is_wanted)) is None:
                return None
            self.finishing = turns
        return self.finishing

    def next_finishes_while(self, is_wanted: Callable[[], bool]) -> dict[int, Finish] | None:
        """Returns enough of `finishing` to tell what each colony finishes next, which is quicker to find."""
        known: dict[int, Finish] | None = vars(self).get("finishing")
        return known or finishing_turns_while(self.forecast, is_wanted, only_next=True)

    @cached_property
    def decisions(self) -> list[Decision]:
        return pending_decisions(self.game, self.view)

    @cached_property
    def concerns(self) -> list[Concern]:
        """Returns all that needs attention, worst first."""
        return find_concerns(self.view, self.forecast, self.decisions)

    @cached_property
    def foregone(self) -> Foregone | None:
        return foregone_result(self.view)

    def after(self, order: Order) -> "Moment":
        """Returns where the order leads, with the layers that it takes from governors. Raises Refused."""
        # The first screen needs no planner, so they are imported when first wanted.
        from engine.ai.governors import take_over

        game = take_over(self.view, order.apply(self.game, PLAYER), order)
        return Moment(game, self if isinstance(order, SetShare) else None)

    def prospect(self, order: AddProject) -> Prospect:
        """Returns how the project would fare if it were added now. Raises Refused."""
        after, old = self.after(order), {project.id for project in find_queue(self.view, order.queue)[1]}
        (new,) = (project.id for project in find_queue(after.view, order.queue)[1] if project.id not in old)
        return prospect(after.forecast, new)


class Campaign:
    def __init__(self, game: GameState) -> None:
        self.now = Moment(game)
        self.opened = game  # as it was before this turn's orders, which no undo need reach
        self._past: list[Moment] = []
        self._undone: list[Moment] = []
        self._gesture: object = None

    @property
    def game(self) -> GameState:
        return self.now.game

    @property
    def view(self) -> View:
        return self.now.view

    @property
    def forecast(self) -> Forecast:
        return self.now.forecast

    @property
    def books(self) -> Books:
        return self.now.books

    @property
    def before(self) -> Moment | None:
        """Returns the moment that undo would lead to, if there is one."""
        return self._past[-1] if self._past else None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def continues(self, gesture: object) -> bool:
        """Returns whether an order of this gesture would replace the last one."""
        return gesture is not None and gesture == self._gesture

    def give(self, order: Order, gesture: object = None) -> None:
        """Raises Refused, and then nothing has changed.

        Orders in a row with the same `gesture` replace each other, so a whole drag is one step to undo.
        """
        continues = self.continues(gesture)
        start = self._past[-1] if continues else self.now
        after = start.after(order)
        if continues:
            self._past.pop()
        self.now, self._gesture = start, None
        if after.game == start.game:
            return
        if order.reveals(start.view, after.view):
            self._past.clear()
        else:
            self._past.append(start)
            self._gesture = gesture
        self.now = after
        self._undone.clear()

    def preview(self, order: Order) -> Moment:
        """Returns where an order that reveals nothing would lead, without giving it. Raises Refused."""
        return self.now.after(order)

    def refusal(self, order: Order) -> str | None:
        """Returns why the order would be refused, or None if it can be given."""
        try:
            order.apply(self.game, PLAYER)
        except Refused as refused:
            return str(refused)
        return None

    def learn(self, lessons: Lessons) -> None:
        """Records the progress of a guided campaign. It is no step to undo, and no undo takes it back."""
        # No view holds the lessons, so all that a moment has worked out still stands.
        for moment in (*self._past, self.now, *self._undone):
            moment.game = replace(moment.game, lessons=lessons)

    def undo(self) -> None:
        self._step(
            self._past,
            self._undone,
            "There is nothing to undo: an ended turn stands, as does what was revealed.",
        )

    def redo(self) -> None:
        self._step(self._undone, self._past, "There is nothing to redo.")

    def end_turn(self, stand_in: str | None = None) -> None:
        """Ends the turn. A `stand_in` is a skill that gives this turn's orders in the player's place."""
        self.open(play_turn(self.game, stand_in))

    def open(self, game: GameState) -> None:
        """Goes on to a new turn, which may have been worked out in another thread."""
        if game.lessons != self.game.lessons:
            game = replace(game, lessons=self.game.lessons)
        self.now, self.opened = Moment(game), game
        self._past, self._undone, self._gesture = [], [], None

    def _step(self, source: list[Moment], target: list[Moment], otherwise: str) -> None:
        if not source:
            raise Refused(otherwise)
        target.append(self.now)
        self.now, self._gesture = source.pop(), None
