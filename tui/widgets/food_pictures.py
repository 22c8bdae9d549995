"""Small pictures of native foods."""

from engine.food.describing import colour_group
from engine.rules.kitchens import FoodKind
from engine.state.food import Food, Variant
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span

GLYPHS = {FoodKind.MEAT: "♞", FoodKind.FISH: "∝", FoodKind.FRUIT: "●", FoodKind.VEGETABLE: "♣"}


def food_glyph(food: Food, variant: Variant) -> Span:
    return Span(GLYPHS[food.kind], Ink(colour_group(variant).hue))


def paint_food(canvas: Canvas, food: Food, variant: Variant) -> None:
    canvas.text(0, canvas.height // 2, [food_glyph(food, variant)], align="center")
