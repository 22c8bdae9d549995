"""What every dialog shares: a framed sheet in the middle of the screen, and Escape to go back."""

from collections.abc import Callable
from typing import TypeVar

from textual import events
from textual.app import ComposeResult
from textual.screen import ModalScreen

from tui.keys import actions_of, bindings
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.footer import hints_width, paint_keys
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Line, width_of

Answer = TypeVar("Answer")
LEAST_WIDTH = 40
# The border and padding take four columns; the border and the row of keys take three rows.
FRAME_WIDTH, FRAME_HEIGHT = 4, 3


class Sheet(LivePanel):
    def __init__(self, painter: Callable[[Canvas], None]) -> None:
        super().__init__()
        self._painter = painter

    def paint(self, canvas: Canvas) -> None:
        self._painter(canvas)


class Dialog(ModalScreen[Answer | None]):
    """A framed dialog. Override `wanted_width`, `wanted_height` and `paint`. Going back answers None."""

    DEFAULT_CSS = "Dialog { align: center middle; background: $background 55%; }"
    BINDINGS = bindings("dialog")

    def __init__(self, heading: Line) -> None:
        super().__init__()
        self.heading = heading
        self.sheet = Sheet(self._paint_sheet)

    def wanted_width(self) -> int:
        return LEAST_WIDTH

    def wanted_height(self, width: int) -> int:
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        yield self.sheet

    def on_mount(self) -> None:
        self._fit()

    def on_resize(self) -> None:
        self._fit()

    def _fit(self) -> None:
        room = self.app.size
        wanted = max(LEAST_WIDTH, self.wanted_width(), width_of(self.heading) + 2)
        width = max(1, min(wanted, room.width - 2 - FRAME_WIDTH))
        self.sheet.styles.width = width + FRAME_WIDTH
        self.sheet.styles.height = max(1, min(self.wanted_height(width) + FRAME_HEIGHT, room.height - 2))

    def _paint_sheet(self, canvas: Canvas) -> None:
        canvas.fill(Ink.PANEL)
        body, keys = canvas.box(self.heading, focused=True).split_y(-1)
        self.paint(body)
        actions = sorted(actions_of(self), key=lambda action: action.binding.action == "back")
        # What the row has no room for goes on the frame beneath, where a mouse can still reach it.
        if crowded_out := paint_keys(keys, actions):
            width = min(hints_width(crowded_out) + 2, canvas.width - 2)
            edge = canvas.sub(1, canvas.height - 1, width)
            edge.glyphs(0, 0, " " * width)
            paint_keys(edge.sub(1, 0, width - 2), crowded_out)

    def on_click(self, event: events.Click) -> None:
        if not self.sheet.region.contains(*event.screen_offset) and event.chain == 1:
            self.action_back()

    def answer(self, answer: Answer | None) -> None:
        """Closes with an answer, once, however many keys or clicks were already on their way."""
        if self.is_active:
            self.dismiss(answer)

    def action_back(self) -> None:
        self.answer(None)
