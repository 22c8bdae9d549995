"""Running until something needs the player: the count of turns, and then the reasons for stopping."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from textual import events

from engine.ai.attention import Call, fallen, offer_call
from engine.campaign import Moment
from engine.diplomacy.treaty_chances import relation_with
from engine.orders.shortages import lacking
from engine.rules.minds import Layer
from engine.rules.wording import product_name
from engine.state.fleet_news import Perished
from engine.state.news import Hungry, Setback
from engine.state.war import Conquered
from engine.view.own import View
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.dialogs.menu import Choice, Menu
from tui.keys import bindings, character_for, keyed
from tui.look.inks import Ink
from tui.news import warning
from tui.news.diplomacy import treaty_text
from tui.news.governors import page_of
from tui.news.story import system_name
from tui.text.numbers import counted
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of

MOST_HARMS = 2
ROW_WIDTH = 64  # that the smallest window shows whole; a longer reason is repeated in its note


class Onward(Enum):
    """The answers other than going to a call."""

    RUN = auto()
    RECAP = auto()
    FILL = auto()


class Running(Dialog[None]):
    """Any key or click interrupts. Whoever runs the turns closes it."""

    BINDINGS = bindings("running")

    def __init__(self, now: Moment) -> None:
        super().__init__("Running until something needs you")
        self._first = self._turn = now.view.turn
        self.endured = endured_at(now)
        self.interrupted = False

    @property
    def count(self) -> int:
        return self._turn - self._first

    def reach(self, turn: int) -> None:
        self._turn = turn
        self.sheet.redraw()

    def wanted_height(self, width: int) -> int:
        return 4

    def paint(self, canvas: Canvas) -> None:
        turn = Span(f"Turn {self._turn}", Ink.BRIGHT, bold=True)
        canvas.text(0, 1, [turn, f" · {counted(self.count, 'turn')} ended"], align="center")
        hint = "Stopping…" if self.interrupted else "Any key or click stops."
        canvas.text(0, 2, hint, Ink.DIM, align="center")

    def on_key(self, event: events.Key) -> None:
        event.stop()
        self.action_back()

    def on_click(self, event: events.Click) -> None:
        # The second half of the double click that began the run is no interruption.
        if event.chain == 1:
            self.action_back()

    def action_back(self) -> None:
        self.interrupted = True
        self.sheet.redraw()


class CallMenu(Menu[Call | Onward], Helped):
    SUBJECT = "Why the run stopped"
    INTRO = (
        "A run ends turns until there is a threat, or a decision that no governor or standing order will "
        "make. Choose a reason to go to its place, or run on and leave it as it is."
    )


def starved_by_siege(now: Moment) -> frozenset[int]:
    """The blockaded colonies that will go hungry, if that is all the harm: no slider or purchase mends it."""
    cut_off = {colony.system for colony in now.view.empire.colonies if colony.blockaded}
    harms = now.forecast.harms
    besieged = [harm.system for harm in harms if isinstance(harm, Hungry) and harm.system in cut_off]
    return frozenset(besieged if len(besieged) == len(harms) else ())


def endured_at(now: Moment) -> frozenset[int | Setback]:
    """What a player accepts by running on: hunger in these systems, and these buildings switched off."""
    return frozenset([*starved_by_siege(now), *now.forecast.switched_off])


def calls_past(now: Moment, endured: frozenset[int | Setback]) -> list[Call]:
    """Hunger under blockade is a matter of war. What the player chose to endure is no reason to stop."""
    stopped = [setback for setback in now.forecast.switched_off if setback not in endured]
    unpaid = [Call(warning(now.view, setback), Layer.SLIDERS, setback.system) for setback in stopped]
    if not (starving := starved_by_siege(now)):
        return [*now.calls, *unpaid]
    sieges = (
        Call(f"{system_name(now.view, system)} is starving under blockade.", Layer.WAR, system)
        for system in sorted(starving - endured)
    )
    return [*sieges, *(call for call in now.calls if call.layer is not Layer.SLIDERS), *unpaid]


def asides(view: View, calls: Sequence[Call]) -> Iterator[Call]:
    """What would not stop a run by itself, but is worth knowing now that it has stopped."""
    for event in view.empire.news:
        if isinstance(event, Conquered) and event.ours and (call := fallen(view, event)) not in calls:
            yield call
    for envoy in view.envoys:
        relation = relation_with(view, envoy.seat)
        if relation.offer and offer_call(view, relation) is None:
            yield Call(f"{envoy.name} offers {treaty_text(relation.offer)}, this turn only.", Layer.DIPLOMACY)


def page_for(call: Call) -> str:
    """A threat to a place is best seen on the map."""
    return "Galaxy" if call.layer is Layer.WAR and call.system is not None else page_of(call.layer)


def call_menu(title: str, calls: Sequence[Call], now: Moment, missed: int) -> Menu[Call | Onward]:
    """`missed` counts the run's earlier stories."""
    view, harms = now.view, [warning(now.view, harm) for harm in now.forecast.harms[:MOST_HARMS]]

    def choice(call: Call) -> Choice[Call | Onward]:
        detail = ""
        if harms and call.layer is Layer.SLIDERS and call.system is None:
            detail = " ".join(harms)
            # No slider saves a fleet that is out of supply.
            if isinstance(first := now.forecast.harms[0], Perished):
                call = Call(call.reason, Layer.WAR, first.system)
        page, mark = page_for(call), Span("! ", Ink.WARN, bold=True)
        if not detail and width_of([mark, call.reason, page]) > ROW_WIDTH:
            detail = call.reason
        return Choice(
            call, [mark, call.reason], page, (detail + keyed(f" {{menu.choose}} goes to {page}.")).lstrip()
        )

    entries = [choice(call) for call in (*calls, *asides(view, calls))]
    if harms and (gaps := lacking(view, now.forecast)):
        goods = ", ".join(f"{gap} {product_name(view.rules, good)}" for good, gap in gaps.items())
        about = keyed("From the Store, as far as its shelves and your credits go. {game.undo} undoes it.")
        entries.append(
            Choice(Onward.FILL, f"Buy {goods}", description=about, key=character_for("store.buy_shortfall"))
        )
    if missed:
        recap = f"· {missed} {'story' if missed == 1 else 'stories'} from the turns between"
        entries.append(
            Choice(Onward.RECAP, recap, "Reports", keyed("{menu.choose} shows what the run passed over."))
        )
    if not harms or starved_by_siege(now):
        entries.append(
            Choice(
                Onward.RUN,
                "Run on anyway",
                description="Leave these as they are.",
                key=character_for("game.run"),
            )
        )
    return CallMenu(title, entries)
