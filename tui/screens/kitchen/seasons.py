"""Where and when each known food is to be had."""

from functools import partial

from engine.colonies.effects import ColonyView
from engine.food.gathering_odds import gather_chance, haul, presence
from engine.state.food import Find
from engine.surface.grid import terrains_by_letter
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.kitchen.tab import figure_cell, food_name
from tui.text.numbers import brief
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Cell, Column
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span

AHEAD = 12  # turns
COLUMNS = (
    Column("Food", 17, stretch=True),
    Column("Season", 6, "right"),
    Column("Now", 4, "right"),
    Column("Turns ahead", AHEAD, optional=True),
    Column("Terrain", 17, optional=True),
    Column("Odds", 4, "right", optional=True),
    Column("Haul", 4, "right", optional=True),
    Column("Larder", 6, "right", optional=True),
    Column("Planet", 14, optional=True),
)


def paint_food_seasons(canvas: Canvas, scroll: Scroll, view: View, colony_view: ColonyView) -> None:
    inside = canvas.box("Almanac", "what is to be had")
    if finds := sorted(colony_view.colony.kitchen.finds, key=lambda find: find.food.name):
        scroll.table(inside, COLUMNS, [_row(view, colony_view, find) for find in finds])
        scroll.paint_hint(canvas)
    else:
        inside.paragraph(
            0, 0, "Each food that is found is listed here, with its season and its home.", Ink.DIM
        )


def _row(view: View, colony_view: ColonyView, find: Find) -> list[Cell]:
    food, here = find.food, presence(colony_view, view.turn, find.planet, find.food)
    terrain = terrains_by_letter(view.rules).get(food.terrain or "")
    return [
        food_name(food),
        Span("any", Ink.DIM) if food.season is None else str(food.season + 1),
        figure_cell(here, Span(here.text, Ink.WARN if here.parts else Ink.GOOD)) if find.wild else "†",
        partial(_paint_ahead, view.turn, colony_view, find) if find.wild else Span("extinct", Ink.BAD),
        terrain.name.lower() if terrain else Span("anywhere", Ink.DIM),
        figure_cell(gather_chance(view.rules, food)),
        figure_cell(haul(colony_view, view.turn, find)),
        brief(find.larder),
        Span(view.chart.systems[colony_view.colony.system].planet_name(find.planet), Ink.DIM),
    ]


def _paint_ahead(turn: int, colony_view: ColonyView, find: Find, canvas: Canvas) -> None:
    """Marks each coming turn on which a full haul of the food is to be had."""
    lacks = (presence(colony_view, turn + step, find.planet, find.food).parts for step in range(AHEAD))
    canvas.text(0, 0, [Span("·", Ink.FAINT) if lack else Span("■", Ink.GREEN) for lack in lacks])
