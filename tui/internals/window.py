"""An app that minds its window: the screens never see one that is too small, nor an error's traceback."""

from collections.abc import Callable
from time import monotonic, sleep

from rich.console import RenderableType
from rich.control import Control
from textual import events
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.screen import UPDATE_PERIOD, Screen
from textual.worker import WorkerFailed

from tui.internals.repaint import TerminalCells, erases_in_colour
from tui.look import Look

SMALLEST = Size(80, 24)
HANDOVER = 0.0002  # seconds in which the thread that writes a frame can take the interpreter


class WindowedApp(App[None]):
    """An app that draws a notice in a window that is too small, while its screens go on unseen.

    A notice that was itself a screen would come between a dialog and whoever closes it.
    """

    look = Look()
    _window = SMALLEST
    _drawn_at = 0.0
    _fail: Callable[[BaseException], None] | None = None

    def __init__(self) -> None:
        super().__init__()
        self._mirror = TerminalCells(erases_in_colour())
        # The game shows neither, and every screen would mount and style a widget for each.
        self._disable_tooltips = self._disable_notifications = True

    def run_on(self, driver: type[Driver], fail: Callable[[BaseException], None]) -> None:
        """Runs the app, and hands any internal error to `fail`."""
        self.driver_class, self._fail = driver, fail
        self.run()

    @property
    def is_cramped(self) -> bool:
        return self._window.width < SMALLEST.width or self._window.height < SMALLEST.height

    async def on_event(self, event: events.Event) -> None:
        if not isinstance(event, events.Resize) or self.is_headless:
            await super().on_event(event)
            return
        self._window = width, height = event.size
        size = Size(max(width, SMALLEST.width), max(height, SMALLEST.height))
        await super().on_event(events.Resize(size, size))
        # Even at the size that it had, the terminal has lost the picture: to the notice, or to a shell.
        self.draw_afresh()

    def draw_afresh(self) -> None:
        self._mirror.forget()
        if self.is_cramped:
            self._draw_notice()
        elif self.screen_stack:
            self.screen.refresh()

    def draw_now(self) -> None:
        """Sends what the panels have painted, ahead of the messages that would otherwise come first.

        It keeps to Textual's rate of frames, so that the steps of a held key still share them.
        """
        screen = self.screen
        if monotonic() - self._drawn_at < UPDATE_PERIOD or self._batch_count:
            return
        for widget in screen.children:
            if widget._repaint_required and widget.display:
                widget._repaint_required = False
                screen._dirty_widgets.add(widget)
        screen._on_timer_update()
        sleep(HANDOVER)

    def _draw_notice(self) -> None:
        width, height = self._window
        lines = [
            "Window too small",
            f"{width}x{height}; needs {SMALLEST.width}x{SMALLEST.height}",
            "",
            "Enlarge it to play on.",
            "q saves and quits.",
        ][:height]
        assert self._driver
        self._driver.write(f"\x1b[0m{Control.clear()}")
        for y, line in enumerate(lines, (height - len(lines)) // 2):
            self._driver.write(f"{Control.move_to(max(0, width - len(line)) // 2, y)}{line[:width]}")

    def _display(self, screen: Screen[object], renderable: RenderableType | None) -> None:
        if isinstance(renderable, LayoutUpdate | ChopsUpdate):
            size, viewport = screen._compositor.size, getattr(screen.focused, "viewport", None)
            renderable = self._mirror.instead_of(renderable, size, self.look.ascii, viewport)  # type: ignore[assignment]
        self._drawn_at = monotonic()
        super()._display(screen, None if self.is_cramped else renderable)

    def _handle_exception(self, error: Exception) -> None:
        if self._fail:
            self._fail(error.error if isinstance(error, WorkerFailed) else error)
        else:
            super()._handle_exception(error)
