"""A line to type in."""

from rich.segment import Segment
from textual.strip import Strip
from textual.widgets import Input

from tui.text.safe_text import drawn


class Entry(Input):
    """Keeps the text as it was given, and draws it as a canvas would."""

    def render_line(self, y: int) -> Strip:
        segments = [Segment(drawn(text), style) for text, style, _ in super().render_line(y)]
        return Strip(segments).adjust_cell_length(self.size.width, self.rich_style)
