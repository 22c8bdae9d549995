"""What every page of a campaign has in common."""

from typing import ClassVar

from textual.message import Message

from engine.errors import Refused
from engine.forecast import Forecast
from engine.orders.order import Order
from engine.view import View
from tui.dialogs.dialog import Dialog
from tui.session import Session
from tui.theme import Colour, Ink
from tui.widgets.footer import FooterScreen
from tui.widgets.live import LivePanel
from tui.widgets.spans import Line


class Page(LivePanel, can_focus=True):
    """A page keeps only its cursor. It paints everything else from the session."""

    TITLE: ClassVar[str]
    KEY: ClassVar[str]
    INTRO: ClassVar[str]  # opens the page's help

    class Changed(Message):
        """The game has changed."""

    class Wanted(Message):
        """Another page is asked for, by its title."""

        def __init__(self, title: str) -> None:
            super().__init__()
            self.title = title

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    @property
    def view(self) -> View:
        return self.session.campaign.view

    @property
    def forecast(self) -> Forecast:
        return self.session.campaign.forecast

    def enter(self) -> None:
        """The page is about to be shown."""

    def give(self, order: Order, gesture: object = None) -> bool:
        """Gives an order and repaints, or says why it was refused."""
        try:
            self.session.campaign.give(order, gesture)
        except Refused as refused:
            self.say(str(refused), Ink.WARN)
            return False
        self.redraw()
        self.post_message(self.Changed())
        return True

    def ask(self, dialog: Dialog[Order]) -> None:
        """Gives the order that is picked."""

        def answered(order: Order | None) -> None:
            if order:
                self.give(order)

        self.app.push_screen(dialog, answered)

    def refusal(self, order: Order) -> str | None:
        return self.session.campaign.refusal(order)

    def allows(self, order: Order) -> bool:
        return self.refusal(order) is None

    def show(self, title: str) -> None:
        self.post_message(self.Wanted(title))

    def say(self, message: Line, ink: Colour = Ink.BRIGHT) -> None:
        assert isinstance(self.screen, FooterScreen)
        self.screen.say(message, ink)
