"""How things stand with every empire at once."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.diplomacy.treaty_chances import TREATY_NAMES
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import MOST_TENSION
from tui.look.inks import Ink
from tui.screens.diplomacy.parties import MOODS, Party, heat, mood
from tui.widgets.abridging import listed
from tui.widgets.canvas import Canvas
from tui.widgets.spans import gauge

ROWS = 3  # for each empire


def summary_height(met: Sequence[Party]) -> int:
    """Returns the least height with the frame, or 0 if a single empire's own boxes say it all."""
    empires = sum(party.relation is not None for party in met)
    return ROWS * empires + 2 if empires > 1 else 0


def paint_summary(canvas: Canvas, met: Sequence[Party], pick: Callable[[int], object]) -> None:
    inside = canvas.box("At a glance")
    empires = [(index, party, party.relation) for index, party in enumerate(met) if party.relation]
    pitch = min(ROWS + 1, (inside.height + 1) // len(empires))
    length = inside.width - 3 - max(len(word) for _, word, _ in MOODS)
    for place, (index, party, relation) in enumerate(empires):
        card, word = inside.sub(0, place * pitch, height=ROWS), mood(relation)
        card.text(0, 0, [party.emblem, " ", party.name], party.ink)
        card.text(2, 1, gauge(relation.tension, MOST_TENSION, length, heat(relation.tension)))
        card.text(3 + length, 1, word)
        signed = [TREATY_NAMES[treaty] for treaty in reversed(Treaty) if treaty in relation.treaties]
        card.text(2, 2, listed(signed, card.width - 2) or "No treaties", Ink.TEXT if signed else Ink.DIM)
        card.hotspot(card.rect, partial(pick, index))
