"""The word and the colour for the Tension between two empires."""

from engine.state.relations import Relation, Treaty
from tui.look.inks import Ink
from tui.widgets.spans import Span

MOODS = (
    (20, "warm", Ink.GOOD),
    (40, "civil", Ink.TEAL),
    (60, "wary", Ink.AMBER),
    (80, "hostile", Ink.ORANGE),
    (100, "on the brink", Ink.BAD),
)


def mood(relation: Relation) -> Span:
    if relation.war:
        return Span("at war", Ink.BAD, bold=True)
    if Treaty.ALLIANCE in relation.treaties:
        return Span("allied", Ink.GOOD, bold=True)
    return next(Span(word, ink) for most, word, ink in MOODS if relation.tension <= most)


def heat(tension: int) -> Ink:
    return next(ink for most, _, ink in MOODS if tension <= most)
