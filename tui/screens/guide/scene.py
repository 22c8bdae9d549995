"""What the guide can see: the game, what has changed in it, and the screen."""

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
    before: Moment  # as the step came in hand, or as the turn opened if that is later
    page: Page
    deeds: Set[str] = frozenset()  # the actions just taken that leave no mark on the game
    was_asked: bool = True  # whether the player has seen the step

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
        return self.view.turn > self.before.view.turn

    @property
    def let_pass(self) -> bool:
        """Returns whether the player saw the step, and chose to end the turn instead."""
        return self.was_asked and self.turn_ended

    def ordered(self, part: Callable[[View], object]) -> bool:
        """Returns whether an order, and not the turn's end, has changed this part of the view."""
        return not self.turn_ended and part(self.view) != part(self.before.view)

    def on(self, title: str) -> bool:
        return title == self.page.TITLE

    def shows(self, title: str, words: str) -> bool:
        return self.on(title) and any(words in line for line in self.page.canvas.lines())

    def lacks(self, title: str, action: str) -> bool:
        """Returns whether that page is open, on a tab or in a mode that has no such "screen.action"."""
        screen = self.page.screen
        return self.on(title) and all(offered.name != action for offered in actions_of(screen))
