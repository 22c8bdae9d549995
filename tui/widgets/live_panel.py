"""A widget that paints itself on a canvas and repaints only what changed."""

from collections.abc import Iterator, Sequence
from itertools import compress
from operator import ne, or_

from textual import events
from textual.filter import ANSIToTruecolor, LineFilter
from textual.geometry import Offset, Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from tui.internals.scrolling import Viewport
from tui.look import Look
from tui.look.styles import Reduced, segment
from tui.widgets.canvas import Canvas, Drag, DragPhase, Hotspot, Mark, Painting

RIGHT_BUTTON = 3


def changes(old: Painting, new: Painting) -> Iterator[Region]:
    """Yields the rows that differ between two paintings of one size."""
    for y, glyphs in enumerate(new.glyphs):
        if (old.glyphs[y], old.pens[y], old.papers[y]) != (glyphs, new.pens[y], new.papers[y]):
            yield Region(0, y, len(glyphs), 1)


def _strip(painting: Painting, y: int) -> Strip:
    look, glyphs, pens, papers = painting.look, painting.glyphs[y], painting.pens[y], painting.papers[y]
    width = len(glyphs)
    changing = map(or_, map(ne, pens, pens[1:]), map(ne, papers, papers[1:]))
    segments, start = [], 0
    for end in (*compress(range(1, width), changing), width) if width else ():
        ink, bold = pens[start]
        segments.append(segment(look, "".join(glyphs[start:end]), ink, papers[start], bold))
        start = end
    return Strip(segments, width)


class LivePanel(Widget):
    """A widget that paints a canvas.

    Override `paint`, and call `redraw` after a change outside the mouse's.
    """

    ALLOW_SELECT = False
    DEFAULT_CSS = "LivePanel { width: 1fr; height: 1fr; }"

    class Asked(Message):
        """A figure was clicked with the right button."""

        def __init__(self, mark: Mark) -> None:
            super().__init__()
            self.mark = mark

    _canvas: Canvas | None = None
    _strips: dict[int, Strip]  # the canvas's rows, as far as they have been rendered
    _dragged: Hotspot | None = None
    _drag_at = Offset()
    _drag_moved = False

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def wheel(self, step: int, x: int, y: int) -> None:
        """Handles a turn of the wheel (1 is down) over a cell where no hotspot takes it."""

    @property
    def look(self) -> Look:
        look: Look = getattr(self.app, "look", Look())
        return look

    @property
    def canvas(self) -> Canvas:
        """Returns the current painting."""
        size, look = self.size, self.look
        if self._canvas is None or self._canvas.area.size != size or self._canvas.look != look:
            canvas = Canvas.blank(*size, look=look)
            if size:
                self.paint(canvas)
            self._canvas, self._strips = canvas, {}
        return self._canvas

    @property
    def viewport(self) -> Viewport | None:
        """Returns the part of the screen in which it shows a picture that scrolls, if it does."""
        own = self._canvas.painting.viewport if self._canvas else None
        return own and own._replace(area=own.area.translate(self.content_region.offset))

    def redraw(self) -> None:
        old, self._canvas = self._canvas, None
        if not self.is_attached:
            return
        if old is None or old.area.size != self.size:
            self.refresh()
        else:
            strips, canvas = self._strips, self.canvas
            regions = list(changes(old.painting, canvas.painting))
            if old.look == canvas.look:
                self._strips = strips
            for region in regions:
                self._strips.pop(region.y, None)
            if regions:
                self.refresh(*regions)
        if self.has_focus:
            self.refresh_bindings()

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Leaves out Textual's colour filters, since a panel's colours already suit the terminal."""
        converters = ANSIToTruecolor | Reduced
        return [each for each in super().get_line_filters() if not isinstance(each, converters)]

    def render_lines(self, crop: Region) -> list[Strip]:
        """Goes round Textual's styling of each row, which a panel with no border or padding does not need."""
        canvas = self.canvas
        if (
            canvas.area.size != self.outer_size
            or not canvas.area.contains_region(crop)
            or self.get_line_filters()
        ):
            return super().render_lines(crop)
        for y in crop.line_range:
            if y not in self._strips:
                self._strips[y] = _strip(canvas.painting, y)
        strips = [self._strips[y] for y in crop.line_range]
        return strips if crop.width == canvas.width else [strip.crop(crop.x, crop.right) for strip in strips]

    def render_line(self, y: int) -> Strip:
        canvas = self.canvas
        return _strip(canvas.painting, y) if y < canvas.height else Strip.blank(canvas.width)

    def _pointer(self, event: events.MouseEvent) -> Offset:
        return event.screen_offset - self.content_region.offset

    def _under(self, event: events.MouseEvent) -> list[Hotspot]:
        point = self._pointer(event)
        return [spot for spot in reversed(self.canvas.painting.hotspots) if spot.area.contains(*point)]

    def _drag(self, phase: DragPhase, at: Offset) -> None:
        if self._dragged and self._dragged.drag:
            self._drag_at = at
            self._dragged.drag(Drag(phase, *(at - self._dragged.origin)))
            self.redraw()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button != 1 or self._dragged:
            return
        self._drag_moved = False
        top = next((spot for spot in self._under(event) if spot.drag or spot.click), None)
        if top and top.drag:
            self._dragged = top
            self.capture_mouse()
            self._drag("start", self._pointer(event))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._dragged and self._pointer(event) != self._drag_at:
            self._drag_moved = True
            self._drag("move", self._pointer(event))

    def on_mouse_up(self, event: events.MouseUp) -> None:
        if self._dragged:
            self.release_mouse()
            self._let_go(self._pointer(event))

    def on_mouse_release(self) -> None:
        """Ends a drag when a key or a dialog takes the mouse, since no release will come."""
        if self.app.mouse_captured is not self:
            self._let_go(self._drag_at)

    def _let_go(self, at: Offset) -> None:
        self._drag("end", at)
        self._dragged = None

    def on_click(self, event: events.Click) -> None:
        if event.button == RIGHT_BUTTON:
            point = self._pointer(event)
            if marks := [mark for mark in self.canvas.painting.marks if mark.area.contains(*point)]:
                self.post_message(self.Asked(marks[-1]))
        if self._drag_moved or event.button != 1:
            return
        for spot in self._under(event):
            if handler := (spot.double if event.chain == 2 else None) or spot.click:
                handler()
                self.redraw()
                return

    def _turn_wheel(self, step: int, event: events.MouseEvent) -> None:
        event.stop()
        if handler := next((spot.wheel for spot in self._under(event) if spot.wheel), None):
            handler(step)
        else:
            self.wheel(step, *self._pointer(event))
        self.redraw()

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._turn_wheel(1, event)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._turn_wheel(-1, event)
