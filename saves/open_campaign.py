"""A campaign in play, and the files that keep it: the save, its journal, its lock and its earlier turns."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from engine.base import schema
from engine.base.errors import BadData
from engine.campaign import Campaign
from engine.orders.catalogue import written_order
from engine.orders.order import Order
from engine.state.game import GameState
from engine.state.guide_progress import Lessons
from saves import backups, folder, hall_of_fame, moved_saves
from saves.files import FileProblem, annex, naming_file, read_bytes
from saves.journal import (
    End,
    Give,
    Journal,
    Learn,
    Redo,
    StaleJournal,
    Step,
    Undo,
    digest_of,
    set_aside,
    steps_after,
)
from saves.lock import Hold
from saves.replaying import Replay, not_replayed, replay
from saves.writing import write_atomically


def read_campaign(path: Path, tell: Callable[[str], object] = lambda misfit: None) -> Campaign:
    """Returns the campaign as its player last saw it. It changes no file and needs no lock.

    `tell` is called with a message if the journal does not fit the save. Raises FileProblem.
    """
    game, digest = folder.read(path)
    try:
        replayed = _replay_journal(path, game, digest)
    except OSError as error:
        replayed = not_replayed(game, f"their journal cannot be read ({error.strerror})")
    if replayed.misfit:
        tell(replayed.misfit)
    return replayed.campaign


def _replay_journal(path: Path, game: GameState, digest: str) -> Replay:
    try:
        return replay(game, steps_after(moved_saves.former_path(path, game, digest) or path, digest))
    except StaleJournal as misfit:
        return not_replayed(game, misfit)


class OpenCampaign:
    """A campaign that this process holds, with every step written to its journal.

    Opening raises FileProblem, or InUse if another process has it and `take_over` is not set. If another
    process takes it over later, it `is_lost` and writes nothing more.
    """

    def __init__(self, path: Path, take_over: bool = False) -> None:
        backups.refuse_backup(path)
        self.path = path
        self.resumed = 0  # steps that the journal brought back
        self.misfit: str | None = None  # what became of a journal that did not fit
        self.problem: str | None = None  # why the latest steps are only in memory
        self._notices: deque[str] = deque()  # added to by the thread that saves
        self._is_in_hall = False  # or the player has been told why not
        self._hold: Hold | None = None
        self._writer = ThreadPoolExecutor(1, "saving")
        self._writing: Future[None] | None = None
        self._journal = Journal(path, "", [])
        self._attempt_hold(take_over)
        try:
            self._saved, digest = folder.read(path)
            with naming_file(path):
                self._resume(digest)
        except BaseException:
            self.close()
            raise

    @property
    def is_lost(self) -> bool:
        return self._hold is not None and self._hold.is_lost

    def take_notices(self) -> list[str]:
        """Returns what the player has yet to be told about files that were kept or moved."""
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def give(self, order: Order, gesture: object = None) -> None:
        """Gives the order as `Campaign.give` does. It is in the journal before this returns."""
        before, continues = self.campaign.now, self.campaign.continues(gesture)
        self.campaign.give(order, gesture)
        if self.campaign.now is not before:
            self._add_to_journal(Give(written_order(order), continues))

    def undo(self) -> None:
        self.campaign.undo()
        self._add_to_journal(Undo())

    def redo(self) -> None:
        self.campaign.redo()
        self._add_to_journal(Redo())

    def learn(self, lessons: Lessons) -> None:
        """Records the guide's progress, in the journal too."""
        if lessons != self.campaign.game.lessons:
            self.campaign.learn(lessons)
            self._add_to_journal(Learn(schema.write(lessons)))

    def open_turn(self, game: GameState) -> Future[None]:
        """Goes on to the next turn, and saves it in the background. The future raises FileProblem."""
        self.campaign.open(game)
        self._add_to_journal(End())
        return self._save_later(self.campaign.game, self._journal.place, [self.campaign.game])

    def save(self, openings: list[GameState] | None = None) -> None:
        """Saves the game as it stands, which ends undo. `openings` are turns to keep. Raises FileProblem."""
        self.wait()
        if self.campaign.game is not self._saved or self._journal.has_steps or self._is_replaced():
            self._write(self.campaign.game, self._journal.place, openings or [])
            self.campaign.open(self.campaign.game)

    def move(self, path: Path) -> None:
        """Goes on in a new file, and leaves the old as it is. Raises FileProblem."""
        self.wait()
        backups.refuse_backup(path)
        with naming_file(path), folder.new_save(path):
            data, hold = folder.encoded(self.campaign.game), Hold(path)
            try:
                write_atomically(path, data, like=self.path)
            except OSError:
                hold.release()
                raise
        self.close()
        self.path, self._hold, self._saved, self.problem = path, hold, self.campaign.game, None
        self._digest = digest_of(data)
        self._journal = Journal(path, self._digest, [])
        self.campaign.open(self.campaign.game)
        self._enter_hall(self._saved)

    def wait(self) -> None:
        """Waits until no save is being written."""
        if self._writing:
            self._writing.exception()

    def close(self) -> None:
        """Lets another process have the campaign. What was not saved is in the journal."""
        self.wait()
        self._journal.close()
        if self._hold:
            self._hold.release()

    def _attempt_hold(self, take_over: bool = False) -> None:
        """Takes the lock if it can. The campaign still opens where nothing can be written."""
        try:
            self._hold = Hold(self.path, take_over) if self.path.is_file() else None
        except OSError as error:
            self.problem = f"{self.path}: {error.strerror}"

    def _resume(self, digest: str) -> None:
        if self._hold and (notice := moved_saves.adopt(self.path, self._saved, digest)):
            self._notices.append(notice)
        self.campaign, steps, openings, place, misfit = _replay_journal(self.path, self._saved, digest)
        if misfit:
            self.misfit = misfit + (f" They are kept in {set_aside(self.path)}." if self._hold else "")
        self._digest, self._journal, self.resumed = digest, Journal(self.path, digest, steps), len(steps)
        self._replayed = list(steps)
        if misfit and steps and self._hold:  # the steps that fit are in no journal now
            self.campaign.open(self.campaign.game)
            self._save_later(self.campaign.game, len(steps), openings)
        elif openings:
            self._save_later(openings[-1], place, openings)
        elif self._hold:
            self._enter_hall(self._saved)

    def _enter_hall(self, game: GameState) -> None:
        if not self._is_in_hall and hall_of_fame.verdict_for_player(game):
            self._is_in_hall = True
            try:
                hall_of_fame.enter(game, self.path)
            except FileProblem as problem:
                self._notices.append(f"This campaign could not be entered in the hall of fame. {problem}")

    def _check(self) -> None:
        """Raises a FileProblem or OSError unless this process may write."""
        self._held().check()

    def _held(self) -> Hold:
        """Takes the lock now, if nothing could be written when the campaign was opened."""
        if self._hold is None:
            hold = Hold(self.path)
            try:
                self._check_unchanged()
            except BaseException:
                hold.release()
                raise
            self._hold = hold
        return self._hold

    def _check_unchanged(self) -> None:
        """Makes sure that nothing is overwritten which was written while the campaign had no lock."""
        if digest_of(self.path.read_bytes()) != self._digest:
            raise FileProblem(f"{self.path}: the save has changed since it was opened.")
        with suppress(StaleJournal):
            if steps_after(self.path, self._digest) in ([], self._replayed):
                return
        self._notices.append(f"Orders that this game has not played are kept in {set_aside(self.path)}.")

    def _replacement(self) -> bytes | None:
        """Returns the save's file if it is not the one that this game last read or wrote."""
        try:
            data = read_bytes(self.path)
        except FileNotFoundError:
            return None
        return None if digest_of(data) == self._digest else data

    def _is_replaced(self) -> bool:
        with naming_file(self.path):
            return self._hold is not None and not self.is_lost and self._replacement() is not None

    def _keep_replacement(self) -> None:
        """Runs just before the save is replaced, and keeps any file that was put there from outside."""
        self._check()
        if (data := self._replacement()) is not None:
            kept = folder.keep_apart(self.path, data, self._saved.name)
            self._notices.append(
                f"{self.path} was replaced or edited while the campaign was open. Both are kept: "
                f"the game that you are playing is saved there, and the other is the campaign in {kept}."
            )

    def _add_to_journal(self, step: Step) -> None:
        try:
            with naming_file(self.path):
                self._journal.append(step, self._check)
            self.problem = None
        except FileProblem as problem:
            self.problem = str(problem)

    def _save_later(self, game: GameState, place: int, openings: list[GameState]) -> Future[None]:
        self._writing = self._writer.submit(self._write, game, place, openings)
        return self._writing

    def _write(self, game: GameState, place: int, openings: list[GameState]) -> None:
        before = self._saved.turn
        with naming_file(self.path):
            data = folder.encoded(game)
            self._check()
            annex(self.path).mkdir(parents=True, exist_ok=True)
            with self._held().saving():
                self._journal.expect(digest := digest_of(data), place)
                write_atomically(self.path, data, check=self._keep_replacement)
                self._saved, self._digest = game, digest
                self._journal.landed(digest, place)
                # The save has landed, so a backup that finds no room is no loss.
                with suppress(OSError, BadData):
                    if game.turn > before:
                        self._leave_turns_after(before)
                    for opening in openings:
                        whole = data if opening is game else folder.encoded(opening)
                        backups.keep(self.path, opening.turn, whole)
        self._enter_hall(game)

    def _leave_turns_after(self, turn: int) -> None:
        if left := backups.set_aside_after(self.path, turn):
            turns = f"turn {left[0]}" if len(left) == 1 else f"turns {left[0]} to {left[-1]}"
            self._notices.append(
                f"You have played on from turn {turn}, though this campaign had gone further. What was "
                f"kept of {turns} is in {annex(self.path)}, under names that begin with abandoned."
            )
