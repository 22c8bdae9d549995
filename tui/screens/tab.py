"""What every tab of the Empire page has in common."""

from typing import ClassVar

from engine.attention.places import Place
from engine.view.own import View
from tui.screens.page import Page
from tui.widgets.canvas import Canvas


class Tab:
    """A key whose call in the table is `tab('fold')` runs the `action_fold` of the tab that is on show."""

    TITLE: ClassVar[str]

    def __init__(self, page: Page) -> None:
        self.page, self.session = page, page.session

    @property
    def view(self) -> View:
        return self.page.view

    @property
    def is_typing(self) -> bool:
        """Returns whether letters are text for `type`, and not commands."""
        return False

    def type(self, text: str) -> None:
        """Takes text that is typed or pasted."""

    def erase(self) -> None:
        """Erases the last letter that was typed."""

    def enter(self) -> None:
        """Runs just before the tab is shown."""

    def point_at(self, place: Place) -> None:
        """Puts the cursor on the thing that a link is about."""

    def allows(self, action: str) -> bool:
        """Returns whether one of the tab's own actions works now."""
        return True

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        """Paints the tab. `bar` is the rest of the row of titles."""
        raise NotImplementedError

    def redraw(self) -> None:
        self.page.redraw()
