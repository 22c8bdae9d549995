"""Keys and clicks that come while a turn is ending. They wait, and then go to the new turn in order."""

from collections.abc import Callable
from typing import Any

from textual import events
from textual.app import App
from textual.screen import Screen

from tui.internals.pacing import settle

# These actions give no order, and so need not wait.
LOOKING = ("game.open_", "game.previous_colony", "game.next_colony")


class Typeahead:
    def __init__(
        self, screen: Screen[Any], is_shut: Callable[[], bool], caught_up: Callable[[], None]
    ) -> None:
        self._screen, self._is_shut, self._caught_up = screen, is_shut, caught_up
        self._held: list[events.InputEvent] = []
        self._asked_at = 0.0
        self.is_replaying = False

    def is_blind(self, event: events.InputEvent) -> bool:
        """Returns whether a key was typed before the last question came up, and was still on its way."""
        return isinstance(event, events.Key) and event.time < self._asked_at

    def holds(self, event: events.InputEvent) -> bool:
        """Takes the event if it has to wait."""
        if isinstance(event, events.MouseEvent) and event.is_forwarded:
            return False
        if isinstance(event, events.MouseMove) and not event.button:
            return False
        # A forwarded key has come back for its binding: it was either typed in a burst, or is being replayed.
        if self._is_shut():
            waits = bool(self._held) or not self._only_looks(event)
        else:
            waits = self.is_replaying and not event.is_forwarded
        if waits:
            self._held.append(event)
            self._held.sort(key=lambda held: held.time)
        return waits

    def _only_looks(self, event: events.InputEvent) -> bool:
        active = self._screen.active_bindings.get(event.key) if isinstance(event, events.Key) else None
        return active is not None and (active.binding.id or "").startswith(LOOKING)

    def drop(self) -> set[str]:
        """Drops the waiting keys and returns them, so that nothing typed ahead answers a question."""
        held, self._held, self._asked_at = self._held, [], events.Event().time
        return {event.key for event in held if isinstance(event, events.Key)}

    def release(self) -> None:
        """Replays what has waited, and then calls `caught_up`."""
        if self.is_replaying:
            return
        if self._held:
            self.is_replaying = True
            self._screen.run_worker(self._replay(), group="typeahead")
        else:
            self._caught_up()

    async def _replay(self) -> None:
        app = self._screen.app
        while self._held and not self._is_shut():
            app.call_later(App.on_event, app, self._held.pop(0))
            await settle(app)
        self.is_replaying = False
        self._caught_up()
