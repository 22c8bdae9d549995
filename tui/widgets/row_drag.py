"""The hold on a list's row while it is dragged."""

from collections.abc import Callable

from textual.timer import Timer
from textual.widget import Widget

from tui.widgets.canvas import Drag
from tui.widgets.lists import ListCursor

SCROLL_SECONDS = 0.12


class RowDrag:
    """The hold on a dragged row. `carry` moves it by some places, and keeps going past the list's edge."""

    def __init__(self, owner: Widget, carry: Callable[[int], object]) -> None:
        self._owner, self._carry = owner, carry
        self._past = 0
        self.gesture: Timer | None = None  # new for each drag, so that each is one step to undo

    def follow(self, step: Drag, cursor: ListCursor, take: Callable[[int], bool]) -> None:
        """Follows the drag. `take` selects the row under the pointer, and says whether it can be moved."""
        index = cursor.top + max(0, min(step.y, cursor.height - 1))
        if step.phase == "move":
            if self.gesture:
                self._past = (step.y >= cursor.height) - (step.y < 0)
                self._carry(index - cursor.index)
            return
        self.let_go()
        if step.phase == "start" and index < cursor.count and take(index):
            self.gesture = self._owner.set_interval(SCROLL_SECONDS, self._creep)

    def let_go(self) -> None:
        if self.gesture:
            self.gesture.stop()
        self.gesture, self._past = None, 0

    def _creep(self) -> None:
        if self._past:
            self._carry(self._past)
