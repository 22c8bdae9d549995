"""A campaign in play, and the files that keep it: the save, its journal, its lock and its earlier turns."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from engine import schema
from engine.campaign import Campaign
from engine.errors import BadData, Refused
from engine.orders.catalogue import stored_order, written_order
from engine.orders.order import Order
from engine.state.game import Game
from engine.state.lessons import Lessons
from saves import backups, store
from saves.codec import encode
from saves.files import FileProblem, annex, blaming, write_atomically
from saves.journal import (
    End,
    Give,
    Journal,
    Learn,
    Misfit,
    Redo,
    Step,
    Undo,
    digest_of,
    set_aside,
    steps_after,
)
from saves.lock import Hold


def peek(path: Path, tell: Callable[[str], object] = lambda misfit: None) -> Campaign:
    """The campaign as its player last saw it. Changes no file, and needs no lock. Raises FileProblem.

    `tell` hears of a journal that does not fit.
    """
    game, digest = store.read(path)
    try:
        return _replay(game, steps_after(path, digest))[0]
    except Misfit as misfit:
        tell(_not_replayed(misfit))
    except OSError as error:
        tell(_not_replayed(f"their journal cannot be read ({error.strerror})"))
    return Campaign(game)


def _not_replayed(reason: object) -> str:
    return f"The orders given since the last save were not replayed, because {reason}."


class Keeper:
    """Opening raises FileProblem: InUse if another process has the campaign and it may not `take_over`.

    Once another process has taken it over in turn, it `is_lost` and writes nothing more.
    """

    def __init__(self, path: Path, take_over: bool = False) -> None:
        backups.refuse_kept(path)
        self.path = path
        self.resumed = 0  # steps that the journal brought back
        self.misfit: str | None = None  # what became of a journal that did not fit
        self.problem: str | None = None  # why the latest steps are only in memory
        self._hold: Hold | None = None
        self._writer = ThreadPoolExecutor(1, "saving")
        self._writing: Future[None] | None = None
        self._journal = Journal(path, "", [])
        self._attempt_hold(take_over)
        try:
            self._saved, digest = store.read(path)
            with blaming(path):
                self._resume(digest)
        except BaseException:
            self.close()
            raise

    @property
    def is_lost(self) -> bool:
        return self._hold is not None and self._hold.is_lost

    def give(self, order: Order, gesture: object = None) -> None:
        """As `Campaign.give`. The order is in the journal before this returns."""
        before, continues = self.campaign.now, self.campaign.continues(gesture)
        self.campaign.give(order, gesture)
        if self.campaign.now is not before:
            self._note(Give(written_order(order), continues))

    def undo(self) -> None:
        self.campaign.undo()
        self._note(Undo())

    def redo(self) -> None:
        self.campaign.redo()
        self._note(Redo())

    def learn(self, lessons: Lessons) -> None:
        """As `Campaign.learn`."""
        if lessons != self.campaign.game.lessons:
            self.campaign.learn(lessons)
            self._note(Learn(schema.write(lessons)))

    def open_turn(self, game: Game) -> Future[None]:
        """Goes on to the next turn, and saves it in the background. The future raises FileProblem."""
        self.campaign.open(game)
        self._note(End())
        return self._save_later(self.campaign.game, self._journal.place, [self.campaign.game])

    def save(self, openings: list[Game] | None = None) -> None:
        """Saves the game as it stands, which ends undo. `openings` are turns to keep. Raises FileProblem."""
        self.wait()
        if self.campaign.game is not self._saved or self._journal.has_steps:
            self._write(self.campaign.game, self._journal.place, openings or [])
            self.campaign.open(self.campaign.game)

    def move(self, path: Path) -> None:
        """Goes on in a new file, and leaves the old as it is. Raises FileProblem."""
        self.wait()
        with blaming(path):
            if path.exists():
                raise FileProblem(f"{path}: there is a file there already.")
            path.parent.mkdir(parents=True, exist_ok=True)
            hold, data = Hold(path), encode(self.campaign.game)
            try:
                store.disown_annex(path)
                write_atomically(path, data, annex(path))
            except OSError:
                hold.release()
                raise
        self.close()
        self.path, self._hold, self._saved, self.problem = path, hold, self.campaign.game, None
        self._journal = Journal(path, digest_of(data), [])
        self.campaign.open(self.campaign.game)

    def wait(self) -> None:
        """Until no save is being written."""
        if self._writing:
            self._writing.exception()

    def close(self) -> None:
        """Lets another process have the campaign. What was not saved is in the journal."""
        self.wait()
        self._journal.close()
        if self._hold:
            self._hold.release()

    def _attempt_hold(self, take_over: bool = False) -> None:
        """Where nothing can be written, the campaign still opens."""
        try:
            self._hold = Hold(self.path, take_over) if self.path.is_file() else None
        except OSError as error:
            self.problem = f"{self.path}: {error.strerror}"

    def _resume(self, digest: str) -> None:
        try:
            steps = steps_after(self.path, digest)
            self.campaign, openings, place = _replay(self._saved, steps)
        except Misfit as misfit:
            self.campaign, steps, openings, place = Campaign(self._saved), [], [], 0
            kept = f" They are kept in {set_aside(self.path)}." if self._hold else ""
            self.misfit = _not_replayed(misfit) + kept
        self._digest, self._journal, self.resumed = digest, Journal(self.path, digest, steps), len(steps)
        if openings:
            self._save_later(openings[-1], place, openings)

    def _check(self) -> None:
        """Raises TakenOver, InUse or OSError unless this process may write."""
        if self._hold is None:
            hold = Hold(self.path)
            if digest_of(self.path.read_bytes()) != self._digest:
                hold.release()
                raise FileProblem(f"{self.path}: the save has changed since it was opened.")
            self._hold = hold
        self._hold.check()

    def _note(self, step: Step) -> None:
        try:
            with blaming(self.path):
                self._journal.append(step, self._check)
            self.problem = None
        except FileProblem as problem:
            self.problem = str(problem)

    def _save_later(self, game: Game, place: int, openings: list[Game]) -> Future[None]:
        self._writing = self._writer.submit(self._write, game, place, openings)
        return self._writing

    def _write(self, game: Game, place: int, openings: list[Game]) -> None:
        data = encode(game)
        with blaming(self.path):
            self._check()
            annex(self.path).mkdir(parents=True, exist_ok=True)
            self._journal.expect(digest := digest_of(data), place)
            write_atomically(self.path, data, annex(self.path), self._check)
            self._saved, self._digest = game, digest
            self._journal.landed(digest, place)
        # The save has landed, so a backup that finds no room is no loss.
        with suppress(OSError):
            for opening in openings:
                backups.keep(self.path, opening.turn, data if opening is game else encode(opening))


def _replay(game: Game, steps: list[Step]) -> tuple[Campaign, list[Game], int]:
    """Also the game as each turn opened, and the steps up to the last of those. Raises Misfit."""
    campaign, openings, place, gesture = Campaign(game), list[Game](), 0, object()
    try:
        for number, step in enumerate(steps, 1):
            match step:
                case Give(order, continues):
                    gesture = gesture if continues else object()
                    campaign.give(stored_order(order, campaign.view.rules), gesture)
                case Undo():
                    campaign.undo()
                case Redo():
                    campaign.redo()
                case Learn(lessons):
                    campaign.learn(schema.read(Lessons, lessons, {}))
                case End():
                    campaign.end_turn()
                    openings, place = [*openings, campaign.game], number
    except (BadData, Refused) as problem:
        raise Misfit(f"step {number} is refused ({problem})") from None
    return campaign, openings, place
