"""What every tab of the Empire page has in common."""

from typing import ClassVar

from engine.attention.places import Place
from engine.view.own import View
from tui.screens.page import Page
from tui.widgets.canvas import Canvas

LONGEST_SEARCH = 40
WHILE_TYPING = ("go", "visit", "stop_typing")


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


class SearchedTab(Tab):
    """A tab whose list is narrowed by typed words. Only the actions of `WHILE_TYPING` work meanwhile."""

    _typing = False

    @property
    def is_typing(self) -> bool:
        return self._typing

    @property
    def search(self) -> str:
        raise NotImplementedError

    def look_for(self, search: str) -> None:
        """Narrows the list to these words, and redraws it."""
        raise NotImplementedError

    def type(self, text: str) -> None:
        self.look_for((self.search + text)[:LONGEST_SEARCH])

    def erase(self) -> None:
        self.look_for(self.search[:-1])

    def action_search(self) -> None:
        self._typing = True
        self.page.say("")
        self.look_for("")

    def action_stop_typing(self) -> None:
        self._typing = False
        self.redraw()
