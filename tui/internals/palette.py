"""Textual's command palette, made safe for keys that come faster than it searches or closes."""

from contextlib import suppress

from textual import command, events
from textual.message import Message
from textual.widgets import Input, OptionList
from textual.worker import WorkerCancelled


class CommandPalette(command.CommandPalette):
    async def _on_message(self, message: Message) -> None:
        if isinstance(message, Input.Submitted):
            # Until the search ends, the list answers what was typed before.
            for search in [worker for worker in self.workers if worker.node is self]:
                with suppress(WorkerCancelled):
                    await search.wait()
        closes = isinstance(message, Input.Submitted | OptionList.OptionSelected | events.Click)
        if not closes or self in self.app.screen_stack:
            await super()._on_message(message)
