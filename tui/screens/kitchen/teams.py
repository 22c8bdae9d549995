"""The away teams: their focus, where they go, and the planets' seasons."""

from engine.base.figures import Figure
from engine.explain.kitchens import unknown_foods
from engine.food.gathering_odds import (
    endangered,
    gather_chance,
    gathering_targets,
    haul,
    searching_teams,
    season,
    teams,
)
from engine.orders.kitchens import SetFocus
from engine.state.food import Find, Focus, Survey
from tui.look.inks import Ink
from tui.screens.kitchen.food_details import plight
from tui.screens.kitchen.seasons import paint_food_seasons
from tui.screens.kitchen.tab import (
    GRAND,
    TALL,
    WIDE,
    Tab,
    figure_cell,
    food_name,
    no_care,
    paint_figure,
    radio,
)
from tui.screens.page import Page
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import paint_food
from tui.widgets.lists import Cell, Column
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Line, Span

FOCUSES: dict[Focus | None, tuple[str, str]] = {
    Focus.FIND: ("Find", "Each team looks for one unknown food."),
    Focus.GATHER: ("Gather", "Fill the larder, with the menu's foods first."),
    Focus.RARE: ("Seek rare", "Look for rare variants of the foods you know."),
    Focus.RANGE: ("Range farther", "Some search and some gather, all over the system."),
    None: ("Stay at home", "Nothing is found or gathered, and the wild regrows."),
}
ERRANDS = (
    Column("Food", 12, stretch=True),
    Column("Teams", 5, "right"),
    Column("Odds", 4, "right"),
    Column("Haul", 4, "right"),
)
FOCUS_WIDTH = 80
LEAST_PICTURE, PICTURE_HEIGHT = 5, 8
PLANETS = (
    Column("Planet", 12, stretch=True),
    Column("Season", 11),
    Column("Unknown", 7, "right"),
    Column("Wildlife", 8, "right", optional=True),
    Column("Plants", 6, "right", optional=True),
)


class TeamsTab(Tab):
    TITLE = "Away teams"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._errands, self._planets = Scroll(), Scroll()
        self.scrolls += self._errands, self._planets

    def enter(self) -> None:
        self.cursor.index = list(FOCUSES).index(self.kitchen.focus or Focus.FIND)

    @property
    def _order(self) -> SetFocus:
        return SetFocus(self.colony.system, list(FOCUSES)[self.cursor.index])

    def actions(self) -> set[str]:
        return {"go", "choose"} if self.page.allows(self._order) else {"go"}

    def choose(self) -> None:
        self.page.give(self._order)

    def paint(self, canvas: Canvas) -> None:
        height = len(FOCUSES) + 4 + (canvas.height >= TALL)
        if canvas.width >= GRAND:
            left, almanac = canvas.split_x(FOCUS_WIDTH)
            focus, left = left.split_y(height)
        else:
            focus, lower = canvas.split_y(height)
            left, almanac = lower.split_x(48 if canvas.width >= WIDE else 42)
        surveys = TABLE_FRAME + max(1, len(self.kitchen.surveys))
        planets, errands = left.split_y(min(left.height - TABLE_FRAME - 2, surveys))
        self._paint_focus(focus, teams(self.page.view.rules, self.care))
        self._paint_planets(planets)
        self._paint_errands(errands)
        paint_food_seasons(almanac, self.scroll, self.page.view, self.colony_view)

    def _paint_focus(self, canvas: Canvas, number: Figure) -> None:
        note = "choosing takes this kitchen over" * self.kitchen.automatic
        inside = canvas.box("Focus", note, focused=True, pad=0)
        x = paint_figure(inside, 2, 0, "Away teams", number, current=True)
        if self.care:
            figures = Span("☻ " * number.value, Ink.SAND if self.kitchen.focus else Ink.FAINT)
            inside.text(x + 2, 0, [figures, Span(" staffed by care, from Agriculture", Ink.DIM)])
        else:
            inside.paragraph(x + 2, 0, no_care())
        listing = inside.sub(0, 2, height=len(FOCUSES))
        for index, row in self.cursor.rows(listing, len(FOCUSES), click=lambda _: self.choose()):
            focus, (name, words) = list(FOCUSES.items())[index]
            if refusal := self.page.refusal(SetFocus(self.colony.system, focus)):
                row.text(0, 0, f" ×  {name:<17}{refusal}", Ink.FAINT)
            else:
                row.text(0, 0, radio(focus is self.kitchen.focus, name))
                row.text(21, 0, words, Ink.DIM)

    def _paint_planets(self, canvas: Canvas) -> None:
        rows = [self._planet_row(survey) for survey in self.kitchen.surveys]
        inside = canvas.box("Planets surveyed")
        if rows:
            self._planets.table(inside, PLANETS, rows)
            self._planets.paint_hint(canvas)
        else:
            inside.paragraph(0, 0, "None. A planet is surveyed when a team first works it.", Ink.DIM)

    def _paint_errands(self, canvas: Canvas) -> None:
        view, colony_view = self.page.view, self.colony_view
        sent, at_risk = (
            gathering_targets(colony_view, self.care),
            endangered(colony_view, view.turn, self.care),
        )
        searching = searching_teams(view.rules, self.kitchen, self.care, len(sent))
        inside = canvas.box("This turn", f"{len(sent)} gather · {searching} search")
        rows: list[list[Cell]] = []
        for find in dict.fromkeys(sent):
            food, (sign, words) = find.food, plight(view.rules, find, find in at_risk)
            name: Line = [*food_name(food), Span(f" {sign.text}" * bool(words), sign.ink, True)]
            odds, load = gather_chance(view.rules, food), haul(colony_view, view.turn, find)
            rows.append([name, str(sent.count(find)), figure_cell(odds), figure_cell(load)])
        if rows:
            self._errands.table(inside, ERRANDS, rows)
            self._errands.paint_hint(canvas)
            self._paint_quarry(inside.sub(0, len(rows) + 2), list(dict.fromkeys(sent)))
        elif searching:
            inside.paragraph(
                0, 0, "Every team is searching. What they find goes in the field guide.", Ink.DIM
            )
        else:
            inside.paragraph(0, 0, "Nobody is out. That costs the colony nothing.", Ink.DIM)

    def _paint_quarry(self, canvas: Canvas, finds: list[Find]) -> None:
        """Paints the foods that the teams are after, as many as fit."""
        height = min(PICTURE_HEIGHT, canvas.height - 1)
        width = height * 12 // 5
        if height < LEAST_PICTURE:
            return
        shown = finds[: canvas.width // (width + 1)]
        for place, find in enumerate(shown):
            pitch, food = canvas.width // len(shown), find.food
            stand = canvas.sub(place * pitch, (canvas.height - height - 1) // 2, pitch)
            paint_food(stand.sub((pitch - width) // 2, 0, width, height), food, food.variants[0])
            stand.text(0, height, food.name, Ink.DIM, align="center")

    def _planet_row(self, survey: Survey) -> list[Cell]:
        view = self.page.view
        now = season(view.rules, view.turn, survey.seasons)
        wheel = Span("".join("●" if one == now else "○" for one in range(survey.seasons)), Ink.AMBER)
        return [
            self.planet_name(survey.planet),
            [f"{now + 1} of {survey.seasons} ", wheel],
            figure_cell(unknown_foods(view.rules, self.kitchen, survey)),
            str(survey.wildlife),
            str(survey.plantlife),
        ]
