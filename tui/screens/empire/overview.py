"""The Overview tab: the whole empire at a glance."""

from tui.screens.tab import Tab
from tui.widgets.canvas import Canvas


class OverviewTab(Tab):
    TITLE = "Overview"

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        canvas.box(self.view.empire.name)
