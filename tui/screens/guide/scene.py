"""What the guide can see: the game, what has just changed in it, and the screen."""

from collections.abc import Callable, Set
from dataclasses import dataclass

from engine.campaign import Moment
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.view.own import View
from tui.keys import actions_of
from tui.screens.page import Page


@dataclass(frozen=True)
class Scene:
    now: Moment
    before: View  # when the guide last looked
    page: Page
    deeds: Set[str]  # the actions taken since then that leave no mark on the game

    @property
    def view(self) -> View:
        return self.now.view

    @property
    def empire(self) -> Empire:
        return self.view.empire

    @property
    def colony(self) -> Colony | None:
        """Returns the selected colony."""
        return self.page.session.colony

    @property
    def system(self) -> int:
        return self.page.session.system

    @property
    def turn_ended(self) -> bool:
        return self.view.turn > self.before.turn

    def ordered(self, part: Callable[[View], object]) -> bool:
        """Returns whether an order, and not the turn's end, has just changed this part of the view."""
        return self.view is not self.before and not self.turn_ended and part(self.view) != part(self.before)

    def on(self, title: str) -> bool:
        return title == self.page.TITLE

    def shows(self, title: str, words: str) -> bool:
        return self.on(title) and any(words in line for line in self.page.canvas.lines())

    def lacks(self, title: str, action: str) -> bool:
        """Returns whether that page is open, on a tab or in a mode that has no such "screen.action"."""
        screen = self.page.screen
        return self.on(title) and all(offered.name != action for offered in actions_of(screen))
