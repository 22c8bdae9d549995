"""What the tabs of the Kitchen page share."""

from typing import ClassVar

from engine.base.figures import Figure
from engine.colonies.effects import ColonyView
from engine.state.colony import Colony
from engine.state.food import Food, Kitchen
from tui.keys import keyed
from tui.look.inks import Colour, Ink
from tui.screens.page import Page
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import food_glyph
from tui.widgets.lists import Cell, ListCursor
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Line, Span, thin_bar

WIDE, GRAND, TALL = 112, 160, 28


class Tab:
    TITLE: ClassVar[str]

    def __init__(self, page: Page) -> None:
        self.page, self.cursor, self.scroll = page, ListCursor(), Scroll()
        self.scrolls = [self.scroll]

    @property
    def colony(self) -> Colony:
        colony = self.page.session.colony
        assert colony is not None
        return colony

    @property
    def kitchen(self) -> Kitchen:
        return self.colony.kitchen

    @property
    def colony_view(self) -> ColonyView:
        return self.page.view.at(self.colony)

    @property
    def care(self) -> int:
        return self.page.forecast.care.get(self.colony.system, 0)

    def planet_name(self, planet: int) -> str:
        return self.page.view.chart.systems[self.colony.system].planet_name(planet)

    def enter(self) -> None:
        """Runs just before the tab is shown."""

    def actions(self) -> set[str]:
        """Returns those of the page's actions that work on this tab now."""
        raise NotImplementedError

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def go(self, way: str) -> None:
        self.cursor.go(way)


def no_care() -> Span:
    words = "! Teams and cooks need Agriculture, on Economy ({game.open_economy})."
    return Span(keyed(words), Ink.WARN)


def food_name(food: Food) -> list[Span]:
    return [food_glyph(food, food.variants[0]), Span(f" {food.name}")]


def radio(on: bool, label: str) -> list[Span]:
    return [
        Span("(•) " if on else "( ) ", Ink.GOOD if on else Ink.FAINT),
        Span(label, Ink.BRIGHT if on else None, on),
    ]


def paint_figure(canvas: Canvas, x: int, y: int, label: str, figure: Figure, current: bool = False) -> int:
    """Returns the next column."""
    end = canvas.text(x, y, [Span(f"{label} ", Ink.DIM), Span(figure.text, Ink.BRIGHT, bold=True)])
    mark(canvas.sub(x, y, end - x, 1), figure, current)
    return end


def figure_cell(figure: Figure, line: Line = "") -> Cell:
    def paint(cell: Canvas) -> None:
        cell.text(0, 0, line or figure.text, align="right")
        mark(cell, figure)

    return paint


def paint_bar(canvas: Canvas, share: float, ink: Colour) -> None:
    """Paints a bar that is thinner than a meter, so that a stack of them stays apart."""
    canvas.text(0, 0, thin_bar(max(0, share), canvas.width, ink))


def mark(canvas: Canvas, figure: Figure, current: bool = False) -> None:
    canvas.explains(canvas.rect, lambda: figure, current=current)
