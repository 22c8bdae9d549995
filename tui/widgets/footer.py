"""The bottom row: the keys that work now, or a message until the next key."""

from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby, takewhile

from textual import events
from textual.screen import Screen

from tui.keys import LiveAction, actions_of, joined
from tui.look.inks import Colour, Ink
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Line, Span, width_of

ALWAYS_SHOWN = ("game.attention", "game.end_turn", "attention.end_turn", "anywhere.help")
GAP = 2
# A story gives up no more than this for the hints beside it, and none below `LEAST_STORY`.
KEPT_ROOM, LEAST_STORY = 36, 78


def _hint(group: list[LiveAction]) -> list[Span]:
    keys = joined([action.keys[0] for action in group])
    label = f" {group[0].binding.description}"
    # In ASCII the mark of grave trouble is an X, which here would pass for a key.
    return [Span(keys, Ink.ACCENT, bold=True), Span(label, Ink.DIM, stand_in=label.replace("‼", "!"))]


def hints_width(actions: list[LiveAction]) -> int:
    return sum(width_of(_hint(group)) + GAP for group in _groups(actions)) - GAP


def _groups(actions: list[LiveAction]) -> list[list[LiveAction]]:
    shown = [action for action in actions if action.is_hinted]
    return [list(group) for _, group in groupby(shown, lambda action: action.binding.description)]


def story_width(window: int) -> int:
    """Returns the room for a message that can be abridged."""
    return window - 2 - KEPT_ROOM * (window - 2 - KEPT_ROOM >= LEAST_STORY)


def paint_keys(canvas: Canvas, actions: list[LiveAction]) -> list[LiveAction]:
    """Draws clickable key hints on one row, dropping the last until they fit. Returns those dropped."""
    groups = _groups(actions)
    kept = [group for name in ALWAYS_SHOWN for group in groups if group[0].name == name]
    others = [group for group in groups if group not in kept]

    kept_width = sum(width_of(_hint(group)) + GAP for group in kept) - GAP
    ends = accumulate(width_of(_hint(group)) + GAP for group in others)
    fitting = len(list(takewhile(lambda end: end + kept_width <= canvas.width, ends)))
    for x, row in ((0, others[:fitting]), (canvas.width - kept_width, kept)):
        for group in row:
            keys, label = _hint(group)
            end = canvas.text(x, 0, [keys, label])
            # Each key's hotspot runs to the end of the hint, under those of the keys after it.
            for action in group:
                start = x + keys.text.find(action.keys[0])
                canvas.hotspot((start, 0, end - start, 1), partial(action.node.call_later, action.run))
            x = end + GAP
    return [action for group in others[fitting:] for action in group]


class KeyFooter(LivePanel):
    DEFAULT_CSS = "KeyFooter { dock: bottom; height: 1; }"

    _message: tuple[Line, Colour] | None = None
    _follow: Handler | None = None
    _featured: tuple[str, str | None] = "", None

    def feature(self, name: str, label: str | None) -> None:
        """Shows an action that has no hint of its own, for as long as it has a label."""
        if self._featured != (name, label):
            self._featured = name, label
            self.redraw()

    def _actions(self) -> list[LiveAction]:
        (name, label), actions = self._featured, actions_of(self.screen)
        for action in actions:
            if label and action.name == name:
                action.binding = replace(action.binding, description=label, show=True)
        return actions

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw())

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Keeps a message until the click, which would otherwise land on a hint that it was hiding."""
        event.stop()

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        super().on_click(event)
        self.say("")

    def say(self, message: Line, ink: Colour = Ink.BRIGHT, follow: Handler | None = None) -> None:
        self._follow = follow
        if message or self._message:
            self._message = (message, ink) if message else None
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.fill(Ink.SELECTED if self._message else Ink.PANEL)
        row = canvas.sub(1, 0, canvas.width - 2)
        if self._message:
            end = row.text(0, 0, *self._message)
            row.hotspot((0, 0, end, 1), self._follow)
            kept = [action for action in self._actions() if action.name in ALWAYS_SHOWN]
            if end + GAP + hints_width(kept) <= row.width:
                paint_keys(row, kept)
        else:
            paint_keys(row, self._actions())


class FooterScreen(Screen[None]):
    """A screen that composes a `KeyFooter`, and can speak through it."""

    def say(self, message: Line, ink: Colour = Ink.BRIGHT, follow: Handler | None = None) -> None:
        """Shows a message in place of the keys, until the next key or click. A click on it calls `follow`."""
        self.query_one(KeyFooter).say(message, ink, follow)

    def on_key(self) -> None:
        self.say("")

    def on_mouse_down(self) -> None:
        self.say("")
