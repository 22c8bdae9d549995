"""Running until something needs the player: the count of turns, and then the reasons for stopping."""

from collections.abc import Container, Hashable, Sequence
from enum import Enum, auto

from textual import events

from engine.attention.concerns import Concern
from engine.attention.places import Place
from engine.attention.stopping import accepted_by_running, forbids_running, worth_mentioning
from engine.campaign import Moment
from engine.orders.shortages import lacking
from engine.rules.wording import product_name
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.dialogs.menu import Choice, Menu
from tui.keys import bindings, character_for, keyed
from tui.look.inks import Ink
from tui.news.concerns import sentence
from tui.news.marks import mark_of
from tui.news.stops import HARM, SUMMED_UP, reason
from tui.text.numbers import counted
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of

MOST_HARMS = 2
ROW_WIDTH = 64  # that the smallest window shows whole; a longer reason is repeated in its note


class Onward(Enum):
    """The answers other than going to a place."""

    RUN = auto()
    RECAP = auto()
    FILL = auto()


class Running(Dialog[None]):
    """The dialog that counts the turns of a run. Any key or click interrupts, and the run closes it."""

    BINDINGS = bindings("running")

    def __init__(self, now: Moment, shown: Container[Hashable] = ()) -> None:
        super().__init__("Running until something needs you")
        self._first = self._turn = now.view.turn
        self.accepted = accepted_by_running(now.concerns, shown)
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


class StopMenu(Menu[Place | Onward], Helped):
    SUBJECT = "Why the run stopped"
    INTRO = (
        "A run ends turns until there is a threat, or a decision that no governor or standing order will "
        "make. Choose a reason to go to its place, or run on and leave it as it is."
    )


def stop_menu(title: str, concerns: Sequence[Concern], now: Moment, missed: int) -> Menu[Place | Onward]:
    """Returns the menu of the concerns that stopped a run. `missed` counts the run's earlier stories."""
    view = now.view
    harms = [sentence(view, concern) for concern in now.concerns if concern.kind.is_harm]
    # Reasons that read alike share a row, which leads to the first of them.
    reasons: dict[str, tuple[Place, Span]] = {}
    cases = {HARM: harms}  # of the rows that sum several up
    for concern in (*concerns, *worth_mentioning(now.concerns)):
        found = reason(view, concern)
        reasons.setdefault(found.text, (found.place, mark_of(concern)))
        if concern.kind in SUMMED_UP and found.text != HARM:
            cases.setdefault(found.text, []).append(sentence(view, concern))

    def choice(text: str, place: Place, mark: Span) -> Choice[Place | Onward]:
        detail = " ".join(cases.get(text, [])[:MOST_HARMS])
        if not detail and width_of([mark, text, place.page]) > ROW_WIDTH:
            detail = text
        note = detail + keyed(f" {{menu.choose}} goes to {place.page}.")
        return Choice(place, [mark, text], place.page, note.lstrip())

    entries = [choice(text, *found) for text, found in reasons.items()]
    if harms and (gaps := lacking(view, now.forecast)):
        goods = ", ".join(f"{gap} {product_name(view.rules, good)}" for good, gap in gaps.items())
        about = keyed("From the Store, as far as its shelves and your credits go. {game.undo} undoes it.")
        entries.append(
            Choice(Onward.FILL, f"Buy {goods}", description=about, key=character_for("store.buy_shortfall"))
        )
    if missed:
        recap = f"· {missed} {'story' if missed == 1 else 'stories'} from the turns between"
        entries.append(
            Choice(Onward.RECAP, recap, "News", keyed("{menu.choose} shows what the run passed over."))
        )
    if not any(map(forbids_running, now.concerns)):
        entries.append(
            Choice(
                Onward.RUN,
                "Run on anyway",
                description="Leave these as they are.",
                key=character_for("game.run"),
            )
        )
    return StopMenu(title, entries)
