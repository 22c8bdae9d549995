"""The boxes that describe one party."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.base.figures import Figure
from engine.diplomacy.natives import favour_price, joining_chance
from engine.diplomacy.treaty_chances import TREATY_NAMES, chance, limit, tension, why_cannot_propose
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import MOST_TENSION
from engine.view.own import View
from engine.war.weariness import weariness_figure
from tui.keys import key_for, keyed
from tui.look.inks import Blend, Ink
from tui.screens.diplomacy.holdings import colonies_of
from tui.screens.diplomacy.parties import Party, heat, mood, paint_seal
from tui.screens.star_map.hostility import answers, hostility, menace
from tui.text.numbers import counted
from tui.widgets.abridging import abridged, listed
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, fitting

NAME_WIDTH, GIVES_WIDTH = 17, 46
SIDE_BY_SIDE, LEAST_REST = 130, 5  # the least columns, and rows worth leaving for another box
FIRST_STEPS = (
    ("Meet", "Send Scouts down unexplored lanes, on the Galaxy screen ({game.open_galaxy})."),
    ("Talk", "Each empire has a Tension with you. Keep it low for treaties."),
    ("Trade", "A Trade treaty opens their systems, and deals in goods."),
    ("Court", "Natives won by gifts and trade may join you, forces and all."),
)


def gives(view: View, treaty: Treaty) -> str:
    return {
        Treaty.ARMISTICE: f"Ends a war, and sets the Tension to {view.rules.diplomacy.armistice}.",
        Treaty.NON_AGGRESSION: "Neither can attack without breaking it.",
        Treaty.TRADE: "Convoys in their systems, and deals in goods.",
        Treaty.ALLIANCE: (
            "Shared supply, maps and wars. Shared victory too, while each has "
            f"{view.rules.victory.partner}% of the other's Census."
        ),
    }[treaty]


def paint_silence(canvas: Canvas) -> None:
    inside = canvas.box("Diplomacy", "no contact", focused=True)
    middle = inside.sub(max(0, (inside.width - 70) // 2), max(0, (inside.height - 11) // 2), 70)
    middle.text(0, 0, ["·   (  ( ", Span("◉", Ink.ACCENT), " )  )   ·"], Ink.FAINT, align="center")
    middle.text(0, 2, "You have no one to talk to.", Ink.BRIGHT, bold=True, align="center")
    for place, (word, advice) in enumerate(FIRST_STEPS):
        middle.text(0, 4 + 2 * place, word, Ink.ACCENT, bold=True)
        middle.text(8, 4 + 2 * place, keyed(advice), Ink.DIM)


def paint_character(canvas: Canvas, view: View, party: Party) -> None:
    traits = [party.race.name, *(trait.capitalize() for trait in party.race.traits)]
    inside = canvas.box([party.emblem, " ", Span(party.name, party.ink)], " · ".join(traits))
    seal, words = inside.split_x(2 * inside.height + 2 if inside.height > 5 else 0)
    paint_seal(seal.sub(0, 0, seal.width - 2), party)
    y = words.paragraph(0, 0, party.race.about, Ink.DIM)
    places = [f"{view.chart.systems[s].name} {view.foreign[s].census}" for s in colonies_of(view, party)]
    if y < words.height:
        x = words.text(0, words.height - 1, "Known Census  ", Ink.DIM)
        words.text(x, words.height - 1, listed(places, words.width - x) or "none found")


def _share(canvas: Canvas, first: int, second: int, least: int) -> tuple[Canvas, Canvas, Canvas]:
    """Returns two boxes of these heights, and the room that is left. The second can shrink to `least`."""
    if canvas.width >= SIDE_BY_SIDE:
        both, rest = canvas.split_y(max(first, second))
        return *both.split_x(canvas.width * 9 // 20), rest
    if canvas.height >= first + least + LEAST_REST:
        second = second if canvas.height >= first + second + LEAST_REST else least
        both, rest = canvas.split_y(first + second)
    else:
        second = second if canvas.height >= first + second else least
        both, rest = canvas.split_y(canvas.height)
    return *both.split_y(-second), rest


def paint_standing(
    canvas: Canvas, view: View, relation: Relation, pick: Callable[[Treaty], object]
) -> Canvas:
    """Returns the room that is left."""
    # As tall for every empire, so that a step through the contacts moves no box.
    causes = max(len(tension(each).parts) for each in view.relations)
    # Two to a row, where that leaves room for more below.
    rows = causes if canvas.width >= SIDE_BY_SIDE else -(-causes // 2)
    meter, treaties, rest = _share(canvas, rows + 4, 2 * len(Treaty) + 2, len(Treaty) + 2)
    _paint_tension(meter, view, relation)
    _paint_treaties(treaties, view, relation, pick)
    return rest


def _paint_tension(canvas: Canvas, view: View, relation: Relation) -> None:
    """Paints the Tension's meter, over the limit for each treaty or, in a war, each side's weariness."""
    figure, ink = tension(relation), heat(relation.tension)
    inside = canvas.box(["Tension ", Span(figure.text, ink)], mood(relation))
    canvas.explains(canvas.rect, lambda: figure, current=True)
    inside.meter(0, 0, inside.width, relation.tension / MOST_TENSION, ink, Ink.SELECTED)
    if relation.war:
        _paint_weariness(inside.sub(0, 1, height=1), view, relation)
    else:
        _paint_limits(inside, view)
    _paint_parts(
        inside.sub(0, 2 + (inside.height > len(figure.parts) + 2)), figure.parts, Ink.ORANGE, Ink.TEAL
    )


def _paint_limits(inside: Canvas, view: View) -> None:
    for treaty, word in (
        (Treaty.ALLIANCE, "ally"),
        (Treaty.TRADE, "trade"),
        (Treaty.NON_AGGRESSION, "peace"),
    ):
        mark = f"{word} {limit(view.rules, treaty)}╵"
        inside.text(limit(view.rules, treaty) * inside.width // MOST_TENSION - len(mark), 1, mark, Ink.DIM)
    inside.text(0, 1, f"war {MOST_TENSION}╵", Ink.DIM, align="right")


def _paint_weariness(row: Canvas, view: View, relation: Relation) -> None:
    """Paints how weary each side is of the war, and who began it."""
    own = view.empire.seat
    x = row.text(0, 0, "Weariness:", Ink.DIM)
    for whose, seat in (("yours", own), (" theirs", relation.other(own))):
        figure = partial(weariness_figure, view.rules, relation, seat, view.turn)
        start = x + 1
        x = row.text(start, 0, [f"{whose} ", Span(figure().text, Ink.BRIGHT, bold=True)], Ink.DIM)
        row.explains((start, 0, x - start, 1), figure)
    if relation.began is not None:
        who = (
            "begun"
            if relation.aggressor is None
            else f"{'you' if relation.aggressor == own else 'they'} began it"
        )
        said = fitting(row.width - x - 2, f"{who} on turn {relation.began}", f"{who}, T{relation.began}", "")
        row.text(0, 0, said, Ink.DIM, align="right")


def _paint_parts(canvas: Canvas, parts: Sequence[Figure], rising: Ink, falling: Ink) -> None:
    """Paints a figure's parts as bars if there is a row for each, and otherwise in two columns."""
    roomy, half = len(parts) <= canvas.height, canvas.width // 2
    most, room = max(1, *(abs(part.value) for part in parts)), 2 * canvas.height
    for place, part in enumerate(parts[:room]):
        ink = rising if part.value > 0 else falling
        if roomy:
            row = canvas.sub(0, place, 26)
            if length := (canvas.width - 28) * abs(part.value) // max(50, most):
                canvas.glyphs(28, place, "━" * length, Blend(Ink.PAPER, ink, 0.7))
        else:
            row = canvas.sub(place % 2 * (half + 1), place // 2, half - 1)
        if place == room - 1 and len(parts) > room:
            row.text(0, 0, f"{key_for('game.explain')} shows {len(parts) - place} more", Ink.DIM)
        else:
            row.text(0, 0, part.label)
            row.text(0, 0, f"{part.value:+}", ink, align="right")


def _paint_treaties(canvas: Canvas, view: View, relation: Relation, pick: Callable[[Treaty], object]) -> None:
    inside = canvas.box("Treaties", "the chance of a yes")
    pitch = max(1, inside.height // len(Treaty))
    indent = NAME_WIDTH + 1 if inside.width > NAME_WIDTH + GIVES_WIDTH else 2
    for place, treaty in enumerate(Treaty):
        row, signed = inside.sub(0, place * pitch, height=pitch), treaty in relation.treaties
        reason, odds = why_cannot_propose(view, relation, treaty), chance(view, relation, treaty)
        mark = Span("●", Ink.GOOD) if signed else REFUSED if reason else Span("○", Ink.ACCENT)
        row.text(0, 0, [mark, " ", TREATY_NAMES[treaty]], Ink.DIM if reason and not signed else Ink.BRIGHT)
        row.text(indent, 1, abridged(gives(view, treaty), row.width - indent), Ink.DIM)
        state = row.sub(NAME_WIDTH + 1, 0, height=1)
        if signed or reason:
            state.text(0, 0, Span("in force", Ink.GOOD, bold=True) if signed else reason or "", Ink.FAINT)
        else:
            state.text(0, 0, odds.text, Ink.BRIGHT, bold=True, width=4, align="right")
            state.meter(5, 0, state.width - 5, odds.value / 100, Ink.ACCENT, Ink.SELECTED)
        if not signed and relation.war == (treaty is Treaty.ARMISTICE):
            state.explains(state.rect, partial(chance, view, relation, treaty))
        row.hotspot(row.rect, partial(pick, treaty))


def paint_hostility(canvas: Canvas, view: View, system: int) -> Canvas:
    """Paints how hostile natives stand with the empire, and its answers. Returns the room that is left."""
    ways = answers(view, system)
    frame, rest = canvas.split_y(len(ways) + 3)
    inside = frame.box(view.foreign[system].name, hostility(view, system))
    inside.text(0, 0, menace(view, system))
    for y, (word, way) in enumerate(ways, 1):
        inside.text(0, y, word, Ink.BRIGHT)
        inside.text(8, y, way, Ink.DIM)
    return rest


def paint_courtship(canvas: Canvas, view: View, system: int) -> Canvas:
    """Returns the room that is left."""
    odds, rules = joining_chance(view, system), view.rules.diplomacy.natives
    above, below, rest = _share(canvas, len(odds.parts) + 4, 6, 6)
    inside = above.box(["Chance that they join ", Span(odds.text, Ink.ACCENT)])
    above.explains(above.rect, lambda: odds, current=True)
    inside.meter(0, 0, inside.width, odds.value / 100, Ink.ACCENT, Ink.SELECTED)
    _paint_parts(inside.sub(0, 2), odds.parts, Ink.TEAL, Ink.ORANGE)
    ways: list[tuple[str, Line]] = [
        ("Gifts", f"{counted(favour_price(view, system), 'credit')} a point, up to {rules.most} points."),
        ("Trade", f"A convoy wins {rules.trade} a turn, up to {rules.most}."),
        ("Attack", "Loses all their favour."),
        ("A yes", "They join, content and with their forces."),
    ]
    inside = below.box("Winning them over")
    for y, (word, way) in enumerate(w for w in ways if view.foreign[system].native or w[0] != "Trade"):
        inside.text(0, y, word, Ink.BRIGHT)
        inside.text(8, y, way, Ink.DIM)
    return rest
