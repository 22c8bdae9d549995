"""The cards that wait to be seen, and what a key or a click does while one is up.

A card asks nothing, so it takes no key that was meant for the game. Enter, Space, Escape and a click close
it. Any other key puts the cards away and then does what it always does.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, cast

from textual import events

from engine.chronicle.reading import last_turns_entries
from engine.state.chronicle import Kind
from engine.view.own import View
from tui.base_app import BaseApp
from tui.keys import keys_in_force
from tui.screens.pages import PagedScreen

if TYPE_CHECKING:
    from tui.screens.cards.face import CardFace
    from tui.screens.cards.wording import Card

MOST_CARDS = 2


class Deck:
    def __init__(self, screen: PagedScreen) -> None:
        self._screen = screen
        self._cards: list[Card] = []  # the greatest first
        self._face: CardFace | None = None
        self._shown_at = 0.0
        self._then: Callable[[], object] | None = None

    @property
    def is_showing(self) -> bool:
        return self._face is not None

    def note(self, view: View) -> None:
        """Adds the cards of the turn just ended. However many turns pass, only the greatest few are kept."""
        # A war that a run has seen begin and end is no longer news.
        self._cards = [card for card in self._cards if card.kind is not Kind.WAR or view.is_at_war]
        if cast(BaseApp, self._screen.app).settings.moments == "off" or not (
            entries := last_turns_entries(view)
        ):
            return
        from tui.screens.cards.wording import GREATEST, card_for

        cards = [*self._cards, *filter(None, (card_for(view, entry) for entry in entries))]
        cards.sort(key=lambda card: (GREATEST.index(card.kind), -card.size, -card.turn))
        # Three conquests on one turn make one moment.
        firsts = {card.kind: card for card in reversed(cards)}
        self._cards = [card for card in cards if card is firsts[card.kind]][:MOST_CARDS]

    def show(self, then: Callable[[], object] | None = None) -> None:
        """Shows the cards that wait. `then` brings up a question once they have been seen."""
        if self._cards and not self._face:
            from tui.screens.cards.face import CardFace

            self._face = CardFace(self._cards[0], len(self._cards) - 1)
            self._shown_at = events.Event().time
            self._screen.mount(self._face)
        if self._face:
            self._then = then or self._then
        elif then:
            then()

    def hide(self) -> None:
        """Takes the card off the screen as a turn begins to end. It comes back, since it was not seen."""
        if self._face:
            self._face.display = False
            self._face.remove()
        self._face = self._then = None

    def takes(self, event: events.InputEvent, quits: bool) -> bool:
        """Acts on a key or a click, and returns whether the game must not get it."""
        if self._face is None or not self._screen.is_active or event.is_forwarded:
            return False
        if event.time < self._shown_at:
            return False  # it was on its way before there was a card to see
        if isinstance(event, events.Key):
            if event.key in ("escape", *keys_in_force("menu.choose")):
                self._close(1 if event.key != "escape" else MOST_CARDS)
                return True
            if quits:
                self._then = None
            is_asking = self._then is not None
            self._close(MOST_CARDS)
            return is_asking  # the key must not answer a question that the player has yet to see
        if isinstance(event, events.MouseUp):
            self._screen.app.capture_mouse(None)  # its press may have come before the card
            self._close(1)
        return isinstance(event, events.MouseEvent)

    def _close(self, count: int) -> None:
        del self._cards[:count]
        if self._face and self._cards:
            self._face.show(self._cards[0], len(self._cards) - 1)
            return
        then = self._then
        self.hide()
        if then:
            then()
