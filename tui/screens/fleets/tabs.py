"""What the tabs of the Fleets page share."""

from typing import ClassVar

from tui.screens.fleets.marking import MarkedOrders
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import ListFilter
from tui.widgets.lists import ListCursor
from tui.widgets.scroll import Scroll

WIDE = 112


class FilteredOrders(ListFilter, MarkedOrders):
    """A page that commands fleets, and whose tabs' lists share one filter."""

    def refilter(self) -> None:
        self.redraw()


class Tab:
    TITLE: ClassVar[str]

    def __init__(self, page: FilteredOrders) -> None:
        self.page, self.cursor, self.scroll = page, ListCursor(), Scroll()

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def go(self, way: str) -> None:
        self.cursor.go(way)

    @property
    def place(self) -> int | None:
        """Returns the system that the cursor stands for."""
        return None

    def locate(self) -> None:
        if (system := self.place) is not None:
            self.page.session.select(system)
            self.page.show("Galaxy")
