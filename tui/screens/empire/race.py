"""The Overview's panel of the race to win, and its chart of scores."""

from functools import partial

from engine.attention.places import Place
from engine.campaign import Moment
from engine.diplomacy.treaty_chances import relation_with
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Way
from engine.victory.race import Contender, Race, race
from engine.victory.score import score
from engine.victory.ways import progress
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.diplomacy.moods import heat
from tui.screens.empire.panel import Panel
from tui.screens.star_map.holders import COLONY_MARK, emblem_of
from tui.text.race import is_behind, place_text, race_notes
from tui.text.ways_to_win import way_name
from tui.widgets.canvas import Canvas
from tui.widgets.chart import Series, line_chart
from tui.widgets.lists import Column, scroll_thumb
from tui.widgets.spans import Line, Span, fitting, spans_of, thin_bar, width_of

# The closest first, since a row has room for one.
TREATIES = {
    Treaty.ALLIANCE: "allied",
    Treaty.NON_AGGRESSION: "pact",
    Treaty.TRADE: "trade",
    Treaty.ARMISTICE: "armistice",
}
COLUMNS = (
    Column("Empire", 32, stretch=True),
    Column("Score", 5, "right"),
    Column("Trend", 5, "right"),
    Column("Census", 8, "right"),
    Column("Strength", 8, "right"),
    Column("With you", 10),
    Column("Nearest", 12, "right", optional=True),
    Column("Charted", 7, "right", optional=True),
)
SCORE, CENSUS, NEARNESS = 1, 3, 6
LEAST_BAR, TITLE = 4, 30  # cells


def ink_of(view: View, one: Contender) -> Ink:
    return Ink.ACCENT if one.empire.seat == view.empire.seat else Ink(view.rules.races[one.empire.race].hue)


def emblem(view: View, one: Contender) -> Span:
    return (
        COLONY_MARK if one.empire.seat == view.empire.seat else emblem_of(one.empire.seat, ink_of(view, one))
    )


def name_span(view: View, one: Contender) -> Span:
    return Span("You", Ink.BRIGHT, True) if one.empire.seat == view.empire.seat else Span(one.empire.name)


def _named(view: View, one: Contender, room: int) -> list[Span]:
    """Returns what follows an empire's emblem. A coalition against it shows as `!` if words do not fit."""
    name = name_span(view, one)
    if view.politics.coalition_against(one.empire.seat) is None:
        return [Span(" "), name]
    ink = Ink.BAD if one.empire.seat == view.empire.seat else Ink.WARN
    whole = [Span(" "), name, Span(" vs coalition", ink)]
    return whole if width_of(whole) <= room else [Span("!", ink, bold=True), Span(name.text, ink)]


def date_lines(view: View, event: Ascendant) -> list[Span]:
    """Returns the notice of a coming victory, in longer and shorter words."""
    is_ours = view.empire.seat in event.seats
    who, ink = ("You win", Ink.GOOD) if is_ours else ("A rival wins", Ink.BAD)
    wordings = (
        f"{who} by {way_name(event.way)} on turn {event.wins_on}, unless stopped",
        f"{who} by {way_name(event.way)} on turn {event.wins_on}",
        f"{event.way.capitalize()} on turn {event.wins_on}",
    )
    return [Span(wording, ink, bold=True) for wording in wordings]


def _nearest(one: Contender) -> Way | None:
    return max(one.ways, key=one.ways.__getitem__, default=None)


def _relation(view: View, seat: int) -> Line:
    if seat == view.empire.seat:
        return ""
    relation = relation_with(view, seat)
    if relation.war:
        return Span("AT WAR", Ink.BAD, bold=True)
    if relation.opposed:
        return Span("embargo", Ink.WARN)
    if (ours := view.politics.coalition_of(view.empire.seat)) and seat in ours.members:
        return Span("coalition", Ink.GOOD)
    for treaty, word in TREATIES.items():
        if treaty in relation.treaties:
            return Span(word, Ink.GOOD)
    return [Span("Tension ", Ink.DIM), Span(str(relation.tension), heat(relation.tension))]


class RacePanel(Panel):
    race: Race

    @property
    def count(self) -> int:
        return len(self.race.contenders)

    def read(self, now: Moment) -> None:
        self.race = race(now.view)

    def visit(self) -> None:
        empire = self.race.contenders[self.cursor.index].empire
        is_ours = empire.seat == self.view.empire.seat
        self.page.go_to(Place("Empire", tab="Charts") if is_ours else Place("Diplomacy", what=empire.name))

    def aims(self, width: int) -> Line:
        """Returns what it takes to win, or as much of that as fits."""
        rules, verdict = self.view.rules.victory, self.view.verdict
        if verdict:
            return fitting(width, f"It was decided on turn {verdict.turn}", "")
        if self.view.empires == 1:
            return fitting(width, f"It is scored on turn {rules.last_turn}", "")
        if self.race.dates:
            return fitting(width, *date_lines(self.view, self.race.dates[0]), "")
        ways = ", ".join(way.capitalize() for way in self.race.ways)
        if not ways:
            return fitting(width, f"To win: the best score on turn {rules.last_turn}", "")
        return fitting(
            width,
            f"To win: {ways}, or the best score on turn {rules.last_turn}",
            f"To win: {ways} or score",
            f"Scored on turn {rules.last_turn}",
            "",
        )

    @property
    def _title(self) -> Span:
        place, now = place_text(self.race), self.race
        if not self.boxed and self.count > 1 and (now.unmet or now.allied_score):
            note = f"{now.unmet} unmet" if now.unmet else f"allied {now.allied_score}"
            wordings = (f"{place} ({note})", f"{place.removeprefix('You are ')} ({note})", place)
            return Span(
                next((w for w in wordings if len(w) <= TITLE), place), Ink.WARN if is_behind(now) else None
            )
        return Span(place, Ink.WARN if is_behind(now) else None)

    def _listed(self, body: Canvas) -> list[tuple[int, Canvas]]:
        """Where not all fit, keeps the leader, the player and enemies in sight until the cursor comes."""
        if self.focused or self.count <= body.height:
            return self.rows(body)
        view, seats = self.view, [one.empire.seat for one in self.race.contenders]
        foes = {relation.other(view.empire.seat) for relation in view.relations if relation.war}
        wanted = sorted(
            range(self.count), key=lambda i: (i > 0, seats[i] != view.empire.seat, seats[i] not in foes)
        )
        listed = [
            (index, body.sub(2, y, body.width - 3, 1))
            for y, index in enumerate(sorted(wanted[: body.height]))
        ]
        for index, row in listed:
            row.hotspot(row.rect, partial(self.clicked, index))
        body.hotspot(body.rect, wheel=lambda _: self._focus(self))
        scroll_thumb(body, 0, self.count)
        return listed

    def paint(self, canvas: Canvas) -> None:
        view, contenders = self.view, self.race.contenders
        _, body, places = self.frame_table(canvas, self._title, " · ".join(race_notes(self.race)), COLUMNS)
        if self.boxed:
            canvas.text(2, canvas.height - 1, [" ", *spans_of(self.aims(canvas.width - 6)), " "], Ink.DIM)
        best = max(1, *(one.score or 0 for one in contenders))
        lead = len(str(self.count)) + 2  # the rank and the emblem
        named = places[0][2] - lead
        longest = lead + 1 + max(width_of(_named(view, one, named)) for one in contenders)
        for index, row in self._listed(body):
            one, cells = contenders[index], self._cells(index, named)
            for place, x, width in places:
                row.text(x, 0, cells[place], width=width, align=COLUMNS[place].align)
                way = {CENSUS: Way.CENSUS, NEARNESS: _nearest(one)}.get(place)
                if way and way in one.ways:
                    near = partial(progress, view, way, (one.empire.seat,))
                    row.explains((x, 0, width, 1), near, current=self.focused and index == self.cursor.index)
                elif place == SCORE and one.empire.seat == view.empire.seat:
                    row.explains((x, 0, width, 1), partial(score, view.rules, view.empire))
            if (room := places[0][2] - longest) >= LEAST_BAR:
                row.text(longest, 0, thin_bar((one.score or 0) / best, room, ink_of(view, one)))

    def _cells(self, index: int, named: int) -> list[Line]:
        view, one = self.view, self.race.contenders[index]
        arrow, ink = ("▲", Ink.GOOD) if one.trend > 0 else ("▼", Ink.BAD)
        return [
            [
                Span(f"{index + 1:{len(str(self.count))}} ", Ink.DIM),
                emblem(view, one),
                *_named(view, one, named),
            ],
            Span("?" if one.score is None else str(one.score), Ink.BRIGHT, bold=True),
            Span(f"{arrow}{abs(one.trend)}", ink) if one.trend else Span("·", Ink.FAINT),
            [str(one.census), Span(f" {one.share:2}%", Ink.DIM)],
            Span("unseen", Ink.DIM) if one.strength is None else str(one.strength),
            _relation(view, one.empire.seat),
            f"{way.capitalize()} {one.ways[way]}%" if (way := _nearest(one)) else "",
            str(one.colonies),
        ]


def paint_scores(canvas: Canvas, view: View, now: Race) -> None:
    """Paints the score of every known empire by turn, with the player's on top."""
    ours_last = sorted(now.contenders, key=lambda one: one.empire.seat == view.empire.seat)
    marks = (emblem(view, one) for one in ours_last)
    lines = [
        Series(one.scores, ink_of(view, one), (canvas.look.ascii and mark.stand_in) or mark.text)
        for one, mark in zip(ours_last, marks, strict=True)
    ]
    if any(line.values for line in lines):
        line_chart(canvas, lines, view.turn - 1, from_zero=True)
    else:
        canvas.text(0, canvas.height // 2, "The chart begins when you end the turn.", Ink.DIM, align="center")
