"""The dialog that sets a fleet's wanted make-up, and the words for what it lacks."""

from collections.abc import Sequence
from functools import lru_cache, partial

from textual import events

from engine.base.records import Frozen, replace
from engine.fleets.reinforcing import Batch, Muster, best_batches, cost_of, muster, stranded, wantable
from engine.orders.makeups import Reinforce, SetMakeup
from engine.orders.order import Order
from engine.rules.wording import goods_text
from engine.state.fleet import MOST_WANTED, Fleet
from engine.units.squads import berths, cargo
from engine.view.own import View
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.keys import bindings
from tui.look.inks import Ink
from tui.text.numbers import counted
from tui.text.summaries import fleet_title
from tui.widgets.abridging import listed
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column, ListCursor, table
from tui.widgets.spans import Line, Span, width_of

WIDTH, NOTE_ROWS = 74, 3
WRAPPING = 8  # columns that a row of the note may lose where it breaks between words
COLUMNS = (
    Column("Design", 20, stretch=True),
    Column("Wanted", 7, "right"),
    *(Column(title, len(title), "right") for title in ("Has", "Coming", "Queued", "Missing")),
)


def batches_text(view: View, batches: Sequence[Batch], room: int) -> str:
    """Returns what is built where. If that would not fit the room, it counts the units instead."""
    places: dict[str, list[str]] = {}
    for batch in batches:
        place = view.chart.systems[batch.system].name
        places.setdefault(place, []).append(f"{batch.count} {view.designs[batch.design].name}")
    in_full = "; ".join(f"{', '.join(units)} at {place}" for place, units in places.items())
    if width_of(in_full) <= room:
        return in_full
    units = f"{counted(sum(batch.count for batch in batches), 'unit')} at "
    return units + listed(list(places), room - len(units))


def makeup_note(view: View, fleet: Fleet) -> list[Span]:
    """Returns how the fleet stands against its make-up, in a few words."""
    if not fleet.wanted:
        return []
    lines = muster(view, fleet)
    if lacking := sum(line.missing for line in lines):
        return [Span(f"{lacking} missing", Ink.WARN, bold=True)]
    if ashore := sum(stranded(view, fleet).values()):
        return [Span(f"{ashore} left ashore", Ink.WARN, bold=True)]
    awaited = sum(max(0, line.wanted - line.present) for line in lines)
    return [Span(f"{awaited} on order" if awaited else "at full strength", Ink.DIM)]


class MakeupDialog(Dialog[tuple[Order, ...]], Helped):
    SUBJECT = "Make-up"
    INTRO = (
        "Say how many of each design this fleet should have. Type a number, or step it."
        " {orders.reinforce} then orders what is missing from the yards that would get it there soonest."
    )
    BINDINGS = bindings("makeup")

    def __init__(self, view: View, fleet: Fleet) -> None:
        super().__init__(f"Make-up of {fleet_title(fleet)}")
        self._view, self._fleet, able = view, fleet, wantable(view)
        self._wanted = {key: fleet.wanted.get(key, 0) if fleet.wanted else fleet.count(key) for key in able}
        self._wanted = {key: min(count, MOST_WANTED) for key, count in self._wanted.items()}
        self._designs = sorted(able, key=lambda key: not (self._wanted[key] or fleet.count(key)))
        everything = muster(view, replace(fleet, wanted=Frozen(dict.fromkeys(able, 1))))
        self._standing = {line.design: line for line in everything}
        self._cursor, self._typing = ListCursor(), False
        self._batches = lru_cache(maxsize=1)(partial(best_batches, view))

    @property
    def _planned(self) -> Fleet:
        return replace(self._fleet, wanted=Frozen({key: n for key, n in self._wanted.items() if n}))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "reinforce" or bool(self._batches(self._planned))

    def wanted_width(self) -> int:
        return WIDTH

    def wanted_height(self, width: int) -> int:
        return len(self._designs) + NOTE_ROWS + 3

    def paint(self, canvas: Canvas) -> None:
        listing, below = canvas.split_y(-NOTE_ROWS - 2)
        lines = [replace(self._standing[key], wanted=self._wanted[key]) for key in self._designs]
        table(listing, COLUMNS, [self._row(line) for line in lines], self._cursor)
        below.rule(0)
        below.sub(0, 1, height=NOTE_ROWS).paragraph(0, 0, self._note(lines))
        below.rule(below.height - 1)

    def _note(self, lines: Sequence[Muster]) -> Line:
        view, fleet = self._view, self._planned
        room, aboard = (count(view.designs, fleet.wanted_squads) for count in (berths, cargo))
        warnings = [f"! {aboard} flights and troops would have {room} berths.\n"] * (aboard > room)
        if ashore := stranded(view, fleet):
            places = listed([view.chart.systems[system].name for system in ashore], WIDTH // 4)
            warnings = [f"! {sum(ashore.values())} left ashore at {places}: send a ship with berths.\n"]
        lead = [Span(warning, Ink.WARN) for warning in warnings]
        if batches := self._batches(fleet):
            opening = f"What is missing costs {goods_text(view.rules, cost_of(view, batches))}: "
            left = (NOTE_ROWS - len(lead)) * (WIDTH - WRAPPING) - len(opening)
            return [*lead, Span(f"{opening}{batches_text(view, batches, left)}.")]
        if any(line.missing for line in lines):
            return [*lead, Span("No colony that can build what is missing has a way to it.", Ink.WARN)]
        return [*lead, Span("Nothing is missing. Type how many it should have of each design.", Ink.DIM)]

    def _row(self, line: Muster) -> list[Cell]:
        figures = (
            Span(str(n or "-"), Ink.TEXT if n else Ink.FAINT)
            for n in (line.present, line.coming, line.queued)
        )
        lacks = Span(str(line.missing), Ink.WARN, bold=True) if line.missing else Span("-", Ink.FAINT)
        name = Span(self._view.designs[line.design].name, Ink.TEXT if line.wanted else Ink.DIM)
        return [name, partial(self._paint_count, line), *figures, lacks]

    def _paint_count(self, line: Muster, canvas: Canvas) -> None:
        count = Span(f"{line.wanted:^5}", Ink.BRIGHT if line.wanted else Ink.FAINT, bold=True)
        canvas.text(0, 0, [Span("-", Ink.ACCENT), count, Span("+", Ink.ACCENT)])
        canvas.hotspot((0, 0, 2, 1), partial(self._set, line.design, line.wanted - 1))
        canvas.hotspot((5, 0, 2, 1), partial(self._set, line.design, line.wanted + 1))

    def _set(self, design: str, count: int, typing: bool = False) -> None:
        self._cursor.index, self._typing = self._designs.index(design), typing
        self._wanted[design] = max(0, min(count, MOST_WANTED))
        self.refresh_bindings()
        self.sheet.redraw()

    def on_key(self, event: events.Key) -> None:
        """Types a number. The first digit replaces what was there."""
        if event.character and event.character in "0123456789" and self._designs:
            event.stop()
            design = self._designs[self._cursor.index]
            self._set(design, self._wanted[design] * 10 * self._typing + int(event.character), typing=True)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self._typing = False
        self.sheet.redraw()

    def action_shift(self, step: int) -> None:
        for design in self._designs[self._cursor.index :][:1]:
            self._set(design, self._wanted[design] + step)

    def action_clear(self) -> None:
        self.answer((SetMakeup(self._fleet.id),))

    def action_accept(self) -> None:
        self.answer((SetMakeup(self._fleet.id, self._planned.wanted),))

    def action_reinforce(self) -> None:
        self.answer((SetMakeup(self._fleet.id, self._planned.wanted), Reinforce(self._fleet.id)))
