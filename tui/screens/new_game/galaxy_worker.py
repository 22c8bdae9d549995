"""Makes a galaxy in a thread, so that the keys keep working."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Lock

from textual.widget import Widget

from engine.base.errors import Refused
from engine.newgame.first_turn import new_game
from engine.newgame.galaxy import Start, make_galaxy
from engine.newgame.setup import Entrant, Setup, entrants
from engine.state.game import GameState

PROGRESS_STEPS = 20
# Each busy thread slows the keys, and work that is abandoned while it waits never begins.
_ONE_AT_A_TIME = Lock()


class _Abandoned(Exception):
    pass


@dataclass
class GalaxyWorker:
    """The work on one setup. It ends with a `game` or a `refusal`, unless it is abandoned."""

    setup: Setup
    seats: list[Entrant] = field(default_factory=list)
    share: float = 0
    starts: tuple[Start, ...] = ()
    game: GameState | None = None
    refusal: str | None = None
    abandoned: bool = False

    def start(self, owner: Widget, name: str, changed: Callable[[], object]) -> None:
        """Starts making the galaxy, or refuses its settings at once. `changed` runs on the owner's thread."""
        try:
            self.seats = entrants(self.setup)
        except Refused as refused:
            self.refusal = str(refused)
        else:
            owner.run_worker(lambda: self._work(name, lambda: owner.call_later(changed)), thread=True)

    def _stop_if_abandoned(self) -> None:
        if self.abandoned:
            raise _Abandoned

    def _work(self, name: str, tell: Callable[[], object]) -> None:
        def progress(done: int, steps: int) -> None:
            self._stop_if_abandoned()
            # One step more, for settling the homes.
            share = PROGRESS_STEPS * (done + 1) // (steps + 1) / PROGRESS_STEPS
            if share > self.share:
                self.share = share
                tell()

        with _ONE_AT_A_TIME, suppress(_Abandoned):
            try:
                self._stop_if_abandoned()
                creation = make_galaxy(self.setup, progress)
                self._stop_if_abandoned()
                self.starts, self.game = creation.starts, new_game(name, self.setup, creation)
            except Refused as refused:
                self.refusal = str(refused)
            tell()
