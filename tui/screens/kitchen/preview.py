"""What a menu does each turn, against what the ordered one did."""

from engine.colonies.effects import ColonyView
from engine.explain.kitchens import Meal, skill
from engine.food.menus import most_happiness
from engine.rules.kitchens import BEST
from engine.state.food import Service
from tui.look.inks import Ink
from tui.screens.kitchen.tab import mark, paint_bar
from tui.widgets.canvas import Canvas

GAUGE_ROWS = 3


def paint_gauges(canvas: Canvas, colony_view: ColonyView, shown: Meal, ordered: Meal) -> None:
    rules, cooks = colony_view.local_rules.kitchens, skill(colony_view)
    # Each is a label, the figure, what it was, the top of its bar and its ink.
    gauges = (
        ("Stamina", shown.stamina, ordered.stamina, rules.most_stamina, Ink.GREEN),
        ("Happiness", shown.happiness, ordered.happiness, most_happiness(rules), Ink.PINK),
        ("Rations", shown.rations, ordered.rations, 0, Ink.SAND)
        if colony_view.colony.kitchen.service is Service.RATIONS or not rules.most_meal
        else ("Of the meal", shown.stands_in, ordered.stands_in, rules.most_meal, Ink.SAND),
        ("Buff/debuff", shown.upset, ordered.upset, rules.upset, Ink.VIOLET),
        ("Sickness", shown.sickness, ordered.sickness, rules.sickness, Ink.RED),
        ("Cooks' skill", cooks, cooks, BEST, Ink.CYAN),
    )
    half = canvas.width // 2
    for index, (label, figure, was, top, ink) in enumerate(gauges):
        row = canvas.sub(index // GAUGE_ROWS * (half + 1), index % GAUGE_ROWS, half - 1, 1)
        row.text(0, 0, label)
        row.text(12, 0, figure.text, Ink.BRIGHT, bold=True, width=5, align="right")
        if top:
            paint_bar(row.sub(18, 0, row.width - 27), figure.value / top, ink)
        if figure.value != was.value:
            row.text(row.width - 8, 0, f"was {was.text}", Ink.AMBER)
        mark(row, figure, current=not index)
