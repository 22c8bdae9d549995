"""A variant's attributes: what each is for, and a card that shows them beside its picture."""

from typing import NamedTuple

from engine.rules.kitchens import BEST
from engine.state.food import Food, Variant
from tui.look.inks import Ink
from tui.screens.kitchen.tab import paint_bar
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import paint_food


class Job(NamedTuple):
    ink: Ink
    heading: str
    brief: str
    full: str


# Those that matter most to a diner come first, since a low card leaves out the last.
JOBS = {
    "nutrients": Job(Ink.GREEN, "Nutr", "stamina, rations", "stamina, the meal and rations"),
    "looks": Job(Ink.PINK, "Look", "happiness", "happiness in the cantina"),
    "exotism": Job(Ink.AMBER, "Exot", "novelty, price", "happiness while new, and price"),
    "heaviness": Job(Ink.ORANGE, "Hvy", "fills; can tire", "fills up; too much costs stamina"),
    "toxicity": Job(Ink.VIOLET, "Tox", "buffs and sickness", "buffs, debuffs and sickness"),
    "fragility": Job(Ink.ICE, "Frag", "waste in cooking", "waste, against the cooks' skill"),
    "texture": Job(Ink.TEAL, "Text", "which method suits", "which method suits it"),
    "size": Job(Ink.SAND, "Size", "which recipes fit", "which recipes it fits"),
}
LABEL_WIDTH, GRADE_WIDTH = 10, 5


def paint_grade(canvas: Canvas, variant: Variant, name: str) -> None:
    """Paints a bar, and the number if that leaves it room."""
    value, numbered = getattr(variant, name), canvas.width >= 2 * GRADE_WIDTH - 1
    paint_bar(canvas.sub(0, 0, canvas.width - GRADE_WIDTH * numbered), value / BEST, JOBS[name].ink)
    if numbered:
        canvas.text(0, 0, str(value), Ink.BRIGHT, align="right")


def paint_card(canvas: Canvas, food: Food, variant: Variant) -> None:
    """Paints a food's picture above its attributes if there is room, and otherwise beside them."""
    if (above := canvas.height - len(JOBS) - 1) >= 5:
        width = min(canvas.width, above * 12 // 5)
        picture, grades = canvas.sub((canvas.width - width) // 2, 0, width, above), canvas.sub(0, above + 1)
    else:
        width = min(canvas.height * 12 // 5, canvas.width // 2 - 2)
        picture, grades = canvas.sub(0, 0, width), canvas.sub(width + 2, max(0, (above + 1) // 2))
    paint_food(picture, food, variant)
    for y, name in enumerate(JOBS):
        grades.text(0, y, name.capitalize(), Ink.DIM)
        paint_grade(grades.sub(LABEL_WIDTH, y), variant, name)
