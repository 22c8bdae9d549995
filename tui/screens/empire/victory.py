"""The Victory tab: how near each known empire and alliance is to each way to win."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from engine.attention.places import Place
from engine.campaign import Moment
from engine.state.victory import Way
from engine.victory.race import Alliance, Race, race
from engine.victory.ways import progress
from engine.view.names import name_of
from tui.look.inks import Ink
from tui.screens.empire.race import date_lines, emblem, ink_of, name_span
from tui.screens.page import Page
from tui.screens.tab import Tab
from tui.text.beacons import beacon_text, building_text
from tui.text.race import alliance_state, place_text
from tui.text.ways_to_win import goals, verdict_text
from tui.widgets.abridging import abridged
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Line, Span, fitting, thin_bar, wrap

NAME, LEAST_WAY, MOST_WAY, SCORE, FIGURE = 30, 13, 26, 6, 5  # cells
MOST_NAME = 40  # cells, beyond which the ways take what is left
LEAST_NOTES, FULL_NOTES, LEAST_PARTS = 9, 13, 8  # rows


class Row(NamedTuple):
    seats: tuple[int, ...]
    name: Line
    score: int | None
    ways: Mapping[Way, int]
    ink: Ink
    alliance: Alliance | None = None


class VictoryTab(Tab):
    TITLE = "Victory"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._cursor = ListCursor()
        self._read: tuple[Moment, Race] | None = None

    @property
    def _race(self) -> Race:
        now = self.session.campaign.now
        if self._read is None or self._read[0] is not now:
            self._read = now, race(now.view)
        return self._read[1]

    def _rows(self) -> list[Row]:
        view, by_seat = self.view, {one.empire.seat: one for one in self._race.contenders}
        rows = [
            Row(
                (seat,),
                [emblem(view, one), " ", name_span(view, one)],
                one.score,
                one.ways,
                ink_of(view, one),
            )
            for seat, one in by_seat.items()
        ]
        for each in self._race.alliances:
            ink = Ink.BRIGHT if each.counts else Ink.DIM
            marks = (emblem(view, by_seat[seat]) for seat in each.seats)
            name = [*marks, Span(f" Allies, {alliance_state(view, each)}", ink)]
            rows.append(Row(each.seats, name, each.score, each.ways, ink, each))
        # An alliance that does not count is no part of the ranking.
        return sorted(
            rows, key=lambda row: (bool(row.alliance and not row.alliance.counts), -(row.score or 0))
        )

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        rows, now = self._rows(), self._race
        table, notes = canvas.split_y(min(len(rows) + 3, canvas.height - LEAST_NOTES))
        unmet = f"{now.unmet} not yet met" * bool(now.unmet)
        header, body = table.box(place_text(now), unmet, focused=True, pad=0).split_y(1)
        header, count = header.sub(2, 0, header.width - 3), max(1, len(now.ways))
        each = max(LEAST_WAY, min(MOST_WAY, (header.width - NAME - SCORE) // count))
        each = max(each, (header.width - MOST_NAME - SCORE) // count)
        left = header.width - each * len(now.ways)
        header.text(0, 0, "Score", Ink.DIM, width=left, align="right")
        for place, way in enumerate(now.ways):
            header.text(left + place * each + 2, 0, way.capitalize(), Ink.DIM)
        for index, line in self._cursor.rows(body, len(rows), double=self.action_visit):
            row = rows[index]
            line.text(0, 0, row.name, width=left - SCORE)
            line.text(
                0, 0, "?" if row.score is None else str(row.score), Ink.BRIGHT, width=left, align="right"
            )
            for place, way in enumerate(now.ways):
                cell = line.sub(left + place * each + 2, 0, each - 2)
                self._paint_way(cell, row, way)
                explained = partial(progress, self.view, way, row.seats)
                cell.explains(cell.rect, explained, current=index == self._cursor.index)
        chosen = rows[self._cursor.index]
        if notes.height >= FULL_NOTES + LEAST_PARTS:
            notes, parts = notes.split_y(FULL_NOTES)
            for place, way in enumerate(now.ways):
                start, end = (parts.width * edge // count for edge in (place, place + 1))
                self._paint_parts(parts.sub(start, 0, end - start), chosen, way)
        self._paint_notes(notes, chosen)

    def _paint_parts(self, canvas: Canvas, row: Row, way: Way) -> None:
        """Paints what makes up the selected side's progress on one way."""
        figure = progress(self.view, way, row.seats)
        inside = canvas.box(way.capitalize(), Span(f"{row.ways[way]}%", row.ink, bold=True))
        inside.text(0, 0, row.name)
        parts = [(part, 0) for part in figure.parts]
        deeper = [each for part in figure.parts for each in ((part, 0), *((sub, 2) for sub in part.parts))]
        for y, (part, indent) in enumerate(deeper if len(deeper) < inside.height else parts, 1):
            ink = Ink.DIM if indent else Ink.TEXT
            label = abridged(part.label, inside.width - indent - len(part.text) - 1)
            inside.pair(indent, y, label, part.text, ink, ink)
        if figure.note:
            canvas.text(2, canvas.height - 1, f" {abridged(figure.note, canvas.width - 6)} ", Ink.DIM)

    def _paint_way(self, cell: Canvas, row: Row, way: Way) -> None:
        date = next((e.wins_on for e in self._race.dates if (e.seats, e.way) == (row.seats, way)), None)
        if date is None:
            percent = row.ways[way]
            cell.text(
                0, 0, f"{percent}%", Ink.BRIGHT if percent else Ink.DIM, width=FIGURE - 1, align="right"
            )
            cell.text(FIGURE, 0, thin_bar(percent / 100, cell.width - FIGURE, row.ink))
        else:
            ink = Ink.GOOD if self.view.empire.seat in row.seats else Ink.BAD
            cell.text(0, 0, Span(f"Wins on {date}", ink, bold=True))

    def _paint_notes(self, canvas: Canvas, row: Row) -> None:
        inside, y = canvas.box("The ways to win"), 0
        for note in self._notes(row, inside.width):
            if y + len(wrap(note, inside.width)) <= inside.height:
                y = inside.paragraph(0, y, note)

    def _notes(self, row: Row, width: int) -> Iterator[Line]:
        """Yields what is pressing first, since a small window has no room for all the rules."""
        view, rules = self.view, self.view.rules.victory
        if view.verdict:
            yield Span(verdict_text(view, view.verdict), Ink.BRIGHT)
        elif self._race.dates:
            yield fitting(width, *date_lines(view, self._race.dates[0]))
        if row.alliance:
            names = " and ".join("You" if s == view.empire.seat else name_of(view, s) for s in row.seats)
            age = f"from turn {row.alliance.counts_from}, and " * (row.alliance.counts_from > view.turn)
            share = f"while each has {rules.partner}% of the largest's Census"
            yield Span(f"{names} share a victory {age}{share}.", Ink.ACCENT)
        for seat, beacon in view.foreign_view.beacons.items():
            yield Span(beacon_text(view, seat, beacon, in_full=seat in row.seats), Ink.AMBER)
        yield from goals(view).values()
        if Way.BEACON in self._race.ways and (text := building_text(view)):
            yield Span(text, Ink.DIM)

    def action_go(self, way: str) -> None:
        self._cursor.go(way)
        self.redraw()

    def action_visit(self) -> None:
        """Goes to the side's Beacon if it has one, and otherwise to its page."""
        view, rows = self.view, self._rows()
        seats = rows[min(self._cursor.index, len(rows) - 1)].seats
        seat = next((seat for seat in seats if seat != view.empire.seat), None)
        if len(seats) == 1 and (beacon := view.foreign_view.beacons.get(seats[0])):
            self.page.go_to(Place("Projects" if seat is None else "Galaxy", beacon.system))
        elif seat is None:
            self.page.go_to(Place("Empire", tab="Charts"))
        else:
            self.page.go_to(Place("Diplomacy", what=name_of(view, seat)))
