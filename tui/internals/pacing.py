"""Gives the app one key at a time, so that a burst does what the same keys do when typed slowly.

Textual sends every key of a burst to the widget that had the focus before the first one. They would then
reach a dialog that has closed, or miss one that has opened.
"""

import asyncio
from collections import deque
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.message import Message

PATIENCE = 1.0  # seconds, for a widget that is busy
MOST_ROUNDS = 8  # of messages that one key leads to; a screen that keeps changing must not hold up the next
_MOVES = ("up", "down", "left", "right", "pageup", "pagedown")


async def _catch_up(node: DOMNode) -> None:
    """Waits until the node has handled the messages that it has now, or has closed."""
    reached = asyncio.get_running_loop().create_future()
    # Textual would parse the signature of a built-in method afresh at each call.
    if node._task and node.call_later(lambda: reached.set_result(None)):
        await asyncio.wait([reached, node._task], timeout=PATIENCE, return_when=asyncio.FIRST_COMPLETED)


def _route(app: App[Any]) -> list[DOMNode]:
    """Returns the nodes that a key passes through, from the focus up to the app."""
    return (app.focused or app.screen).ancestors_with_self if app.screen_stack else []


async def settle(app: App[Any]) -> None:
    """Follows an event down to the focus and back, so that the next one meets what it led to."""
    await _catch_up(app)
    for _ in range(MOST_ROUNDS):
        route = _route(app)
        for node in route:
            await _catch_up(node)
        widgets = app.screen.walk_children(DOMNode, with_self=True) if app.screen_stack else []
        busy = [node for node in (*widgets, app) if node.message_queue_size]
        if not busy and route == _route(app):
            return
        for node in busy:
            await _catch_up(node)


class Pacer:
    """Hands input to the app one event at a time. Use it only in the app's event loop."""

    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: deque[Message] = deque()
        self._giving: asyncio.Task[None] | None = None

    def add(self, message: Message) -> None:
        self._waiting.append(message)
        if self._giving is None or self._giving.done():
            self._giving = asyncio.create_task(self._give())

    async def _give(self) -> None:
        while self._waiting and self._app.return_code is None:
            message = self._waiting.popleft()
            await self._app._post_message(message)
            if isinstance(message, events.Key | events.MouseUp | events.Paste) and not self._repeats(message):
                await settle(self._app)

    def _repeats(self, message: Message) -> bool:
        """Returns whether an arrow is held down. It goes on at once, so that its steps share a frame."""
        following = self._waiting[0] if self._waiting else None
        if isinstance(message, events.Key) and isinstance(following, events.Key):
            return message.key == following.key and message.key in _MOVES
        return False
