"""Sends the terminal only the cells that changed.

Textual writes a changed row from the widget's left edge, however narrow the change. A page is one
widget, so that would cost a whole row for each cell. This replaces the one method that does it.
"""

from rich.console import Console
from rich.control import Control
from textual._compositor import ChopsUpdate
from textual.widget import Widget

from tui.lettering import cells_of


def render_changed_cells(self: ChopsUpdate, console: Console) -> str:
    output = []
    for y, first, last in self.spans:
        for end, (x, strip) in zip(self.chop_ends[y], self.chops[y].items(), strict=False):
            if strip is None or x >= last or end <= first:
                continue
            # Cropping could halve a wide character, so a row that has one is sent whole.
            start, stop = x, end
            if "" not in cells_of(strip.text):
                start, stop = max(x, first), min(end, last)
            output += [
                Control.move_to(start, y).segment.text,
                strip.crop(start - x, stop - x).render(console),
            ]
    return "".join(output)


def install() -> None:
    ChopsUpdate.render_segments = render_changed_cells  # type: ignore[method-assign]


def forget_dirt(widget: Widget) -> None:
    """A widget marked dirty while hidden stays so once drawn, and its next change would resend it all."""
    if not widget._repaint_required and widget not in widget.screen._dirty_widgets:
        widget._repaint_regions.clear()
