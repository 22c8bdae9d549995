"""What every page of a campaign has in common."""

from typing import TYPE_CHECKING, ClassVar, cast

from textual import events
from textual.message import Message

from engine.attention.concerns import Concern
from engine.attention.places import Place
from engine.base.errors import Refused
from engine.forecast.this_turn import Forecast
from engine.orders.governors import Govern
from engine.orders.order import Order
from engine.rules.minds import EMPIRE_LAYERS, Layer
from engine.state.empire import Empire
from engine.state.secrets import SecretNews, Stage, known_at
from engine.view.own import View
from tui.internals.window import WindowedApp
from tui.keys import declared_by, keyed, keys_in_force
from tui.look.inks import Colour, Ink
from tui.session import Session
from tui.widgets.canvas import Canvas
from tui.widgets.footer import FooterScreen
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Line, Span, width_of

if TYPE_CHECKING:
    from tui.dialogs.dialog import Dialog


def _taken_over(before: Empire, after: Empire) -> list[Layer]:
    held = {colony.system: colony.governed for colony in after.colonies}
    local = (colony.governed - held.get(colony.system, colony.governed) for colony in before.colonies)
    return sorted((before.governed - after.governed).union(*local))


class Page(LivePanel, can_focus=True):
    """A page keeps only its cursor. It paints everything else from the session."""

    TITLE: ClassVar[str]
    INTRO: ClassVar[str]  # opens the page's help
    LAYER: ClassVar[Layer | None] = None  # the one of a colony's layers that it shows
    # The empire's layer that the Governors dialog opens on: the page's own, or the last that it took over.
    empire_layer: Layer | None = None

    class Changed(Message):
        """The game has changed. `taken` are the layers that the order took from their governors."""

        def __init__(self, taken: list[Layer]) -> None:
            super().__init__()
            self.taken = taken

    class GovernorsWanted(Message):
        """The Governors dialog is asked for."""

    class VerdictWanted(Message):
        """The end screen is asked for."""

    class PlaceWanted(Message):
        def __init__(self, place: Place) -> None:
            super().__init__()
            self.place = place

    class ConcernWanted(Message):
        """The player wants to see to something that needs attention."""

        def __init__(self, concern: Concern) -> None:
            super().__init__()
            self.concern = concern

    class Wanted(Message):
        """A request for another page, by its title."""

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
        """Runs just before the page is shown."""

    def point_at(self, place: Place) -> None:
        """Puts the cursor on the thing that a story or a concern is about."""

    def give(self, order: Order, gesture: object = None) -> bool:
        """Gives an order and repaints, or says why it was refused."""
        before = self.view.empire
        try:
            self.session.check_open()
            self.session.open_campaign.give(order, gesture)
        except Refused as refused:
            self.say(str(refused), Ink.WARN)
            return False
        self.redraw()
        self.session.on_order()  # a message would leave the top bar a frame behind
        taken = [] if isinstance(order, Govern) else _taken_over(before, self.view.empire)
        if taken:
            self.empire_layer = next((layer for layer in taken if layer in EMPIRE_LAYERS), None)
        self.post_message(self.Changed(taken))
        return True

    def draw_now(self) -> None:
        """Sends the frame at once. The footer, which seldom changes, follows if it has."""
        cast(WindowedApp, self.app).draw_now()

    def ask(self, dialog: "Dialog[Order]") -> None:
        """Gives the order that is picked."""

        def answered(order: Order | None) -> None:
            if order:
                self.give(order)

        self.app.push_screen(dialog, answered)

    def ask_about_find(self, system: int | None) -> None:
        """Poses the choice that the find in this system awaits, if there is one, and says what came of it."""
        from tui.dialogs.secrets import FindMenu, outcome_reader

        def answered(order: Order | None) -> None:
            told = len(self.view.empire.news)
            if order and self.give(order):
                fresh = [e for e in self.view.empire.news[told:] if isinstance(e, SecretNews)]
                self.app.push_screen(outcome_reader(self.view, fresh))

        if (known := known_at(self.view.empire.secrets, system)) and known.stage is Stage.CLAIMED:
            self.app.push_screen(FindMenu(self.view, known), answered)

    def refusal(self, order: Order) -> str | None:
        return self.session.campaign.refusal(order)

    def allows(self, order: Order) -> bool:
        return self.refusal(order) is None

    def why_not(self, action: str) -> str | None:
        """Returns the reason that a binding's action is refused, if there is one to give."""
        return None

    def on_key(self, event: events.Key) -> None:
        """Gives the reason when the key of a refused action is pressed."""
        for binding in declared_by(type(self)):
            if event.key in keys_in_force(binding.id or "") and (reason := self.why_not(binding.action)):
                event.stop()
                self.say(reason, Ink.WARN)

    def show(self, title: str) -> None:
        self.post_message(self.Wanted(title))

    def go_to(self, place: Place) -> None:
        self.post_message(self.PlaceWanted(place))

    def show_governors(self) -> None:
        self.post_message(self.GovernorsWanted())

    def badge(self, canvas: Canvas, x: int) -> list[Span]:
        """Returns the badge to draw at `x` on the top row, if this page's layer of the colony is governed."""
        colony = self.session.colony
        if colony is None or self.LAYER not in colony.governed:
            return []
        badge = Span(keyed(" {game.governors} governed "), Ink.TEAL, bold=True, on=Ink.TEAL.tint)
        canvas.hotspot((x, 0, width_of(badge), 1), self.show_governors)
        return [badge]

    def badged(self, frame: Canvas, title: list[str | Span]) -> list[str | Span]:
        """Returns a box's title, with the badge after it."""
        badge = self.badge(frame, width_of(title) + 4)
        return [*title, " " * len(badge), *badge]

    def say(self, message: Line, ink: Colour = Ink.BRIGHT) -> None:
        assert isinstance(self.screen, FooterScreen)
        self.screen.say(message, ink)
