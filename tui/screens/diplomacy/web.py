"""The web of wars, treaties and coalitions: a grid with a row and a column for each empire."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from engine.base.figures import Figure
from engine.diplomacy.web import Tie, Web
from engine.state.relations import Treaty
from engine.view.own import View
from tui.look.inks import Ink
from tui.news.politics import coalition_text, names
from tui.screens.diplomacy.parties import Party
from tui.screens.diplomacy.rows import Row, height_of, paint_rows, spaced
from tui.widgets.canvas import Canvas
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Line, Span

YOU = Span("●", Ink.BRIGHT, bold=True, stand_in="@")
NAME_WIDTH, WIDEST_CELL, WORDS_FROM = 24, 10, 7
# A tie's sign tells it apart without colour. Where a tie is several of these, the first one shows.
SIGNS = {
    "war": Span("X", Ink.BAD, True, Ink.BAD.tint),
    "pays": Span("v", Ink.VIOLET, True),
    "rules": Span("^", Ink.VIOLET, True),
    "embargo": Span("!", Ink.ORANGE, True),
    "allies": Span("#", Ink.GOOD, True, Ink.GOOD.tint),
    "coalition": Span("&", Ink.CYAN, True),
    "guards": Span(">", Ink.BLUE, True),
    "ward": Span("<", Ink.BLUE, True),
    "truce": Span("~", Ink.AMBER, True),
    "pact": Span("=", Ink.TEAL, True),
    "trade": Span("$", Ink.SAND, True),
    "met": Span("·", Ink.DIM),
}
PHRASES = {
    "war": "At war with",
    "pays": "Pays tribute to",
    "rules": "Takes tribute from",
    "embargo": "Embargo with",
    "allies": "Allied with",
    "coalition": "In a coalition with",
    "guards": "Protects",
    "ward": "Protected by",
    "truce": "Truce with",
    "pact": "Non-aggression with",
    "trade": "Trades with",
}


def kinds(tie: Tie | None, seat: int) -> list[str]:
    """Returns all that a tie is, as one of its two empires sees it, the weightiest first."""
    if tie is None:
        return []
    holds = {
        "war": tie.war,
        "pays": tie.overlord not in (None, seat),
        "rules": tie.overlord == seat,
        "embargo": tie.opposed,
        "allies": Treaty.ALLIANCE in tie.treaties,
        "coalition": tie.fellows,
        "guards": tie.protector == seat,
        "ward": tie.protector not in (None, seat),
        "truce": tie.truce_until is not None,
        "pact": Treaty.NON_AGGRESSION in tie.treaties,
        "trade": Treaty.TRADE in tie.treaties,
    }
    return [kind for kind, is_so in holds.items() if is_so] or ["met"]


def _cell(found: Sequence[str], width: int) -> Line:
    """Returns as much of a tie as fits: a word, or two signs, or one."""
    if width < WORDS_FROM or found[:1] in ([], ["met"]):
        return [SIGNS[kind] for kind in found[: min(2, width - 1)]]
    first = SIGNS[found[0]]
    word = Span(f" {found[0]}" if len(found[0]) < width - 2 else "", first.ink, on=first.on)
    second = [Span(" "), SIGNS[found[1]]] if found[1:] and len(word.text) < width - 3 else []
    return [first, word, *second]


def paint_grid(
    canvas: Canvas, web: Web, met: Sequence[Party], selected: int | None, pick: Callable[[int], object]
) -> None:
    """Paints a row for each empire, with its name if there is room."""
    empires = {party.id: party for party in met if party.relation}
    emblems = [empires[seat].emblem if seat in empires else YOU for seat in web.seats]
    count = len(web.seats)
    left = NAME_WIDTH if canvas.width >= NAME_WIDTH + 2 * count else 2
    width = max(2, min(WIDEST_CELL, (canvas.width - left) // count))
    width = width if width >= WORDS_FROM else min(width, 4)
    for place, (seat, emblem) in enumerate(zip(web.seats, emblems, strict=True)):
        canvas.text(left + place * width, 0, emblem)
        row, party = canvas.sub(0, place + 1, height=1), empires.get(seat)
        if seat == selected:
            row.fill(Ink.SELECTED)
            row.text(0, 0, "▸", Ink.ACCENT)
        if left == NAME_WIDTH:
            name = Span(f" {party.name}", party.ink) if party else Span(" You", Ink.BRIGHT)
            row.text(2, 0, [emblem, name], width=left - 3)
        else:
            row.text(0, 0, emblem)
        for column, other in enumerate(web.seats):
            tie = Span("╲", Ink.FAINT) if other == seat else _cell(kinds(web.tie(seat, other), seat), width)
            row.text(left + column * width, 0, tie)
        if party:
            row.hotspot(row.rect, partial(pick, seat))


def _legend(web: Web) -> Row:
    """Explains the signs that are in the grid."""
    shown = {kind for tie in web.ties for seat in (tie.a, tie.b) for kind in kinds(tie, seat)}
    # A space that does not break keeps each sign with its word.
    entries = ([sign, Span(f"\u00a0{kind}  ", Ink.DIM)] for kind, sign in SIGNS.items() if kind in shown)
    return Row([span for entry in entries for span in entry])


def _coalitions(view: View, web: Web) -> Iterator[Row]:
    for coalition in web.coalitions:
        yield Row(Span(coalition_text(view, coalition), Ink.CYAN))
        for words, figure in (
            ("The target's Census is {} of the largest other empire's.", coalition.lead),
            ("The members' Census is {} of the target's.", coalition.strength),
        ):
            yield Row(Span(words.format(figure.text), Ink.DIM), indent=2, figure=partial(_same, figure))


def _same(figure: Figure) -> Figure:
    return figure


def _ties(view: View, web: Web, party: Party) -> Iterator[Row]:
    found = {seat: kinds(web.tie(party.id, seat), party.id) for seat in web.seats if seat != party.id}
    if not any(kind in PHRASES for held in found.values() for kind in held):
        yield Row([party.emblem, Span(" No war or treaty that you know of.", Ink.DIM)])
    for kind, phrase in PHRASES.items():
        if seats := [seat for seat in found if kind in found[seat]]:
            yield Row([party.emblem, Span(f" {phrase} ", SIGNS[kind].ink), f"{names(view, seats)}."])


def paint_web(
    canvas: Canvas,
    view: View,
    web: Web,
    met: Sequence[Party],
    party: Party,
    pick: Callable[[int], object],
    scroll: Scroll,
) -> None:
    """Paints the grid, its legend, the coalitions, and each empire's ties, or only the selected one's."""
    inside = canvas.box("Wars, treaties and coalitions", "a row shows how that empire stands", focused=True)
    grid, below = inside.split_y(len(web.seats) + 1)
    paint_grid(grid, web, met, party.id if party.relation else None, pick)
    groups = [
        [_legend(web)],
        list(_coalitions(view, web)),
        list(_ties(view, web, party)) if party.relation else [],
    ]
    everyone = [
        [Row(Span(each.name, each.ink, bold=True)), *_ties(view, web, each)]
        for each in sorted(met, key=lambda each: each.id != party.id)
        if each.relation
    ]
    rows = [Row(), *spaced([*groups[:2], *everyone])]
    if height_of(rows, below.width) > below.height:
        rows = [Row(), *spaced(groups)]
    if height_of(rows, below.width) > below.height:
        rows = spaced(groups, gap=False)
    paint_rows(scroll.sheet(below, height_of(rows, below.width)), rows)
    scroll.paint_hint(canvas)
