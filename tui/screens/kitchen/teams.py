"""The away teams: their focus, where they go, and the planets' seasons."""

from engine.food.ranges import assignments, endangered, gather_chance, haul, presence, season, teams
from engine.food.tallies import unknown_foods
from engine.orders.kitchens import SetFocus
from engine.state.food import Focus, Survey
from engine.surface.grid import terrains_by_letter
from tui.screens.kitchen.plate import plight
from tui.screens.kitchen.tab import TALL, Tab, figure_cell, no_care, paint_figure, radio
from tui.screens.page import Page
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import food_glyph
from tui.widgets.lists import Cell, Column
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Line, Span

FOCUSES: dict[Focus | None, tuple[str, str]] = {
    Focus.FIND: ("Find", "Each team looks for one unknown food."),
    Focus.GATHER: ("Gather", "Fill the larder, with the menu's foods first."),
    Focus.RARE: ("Seek rare", "Look for rare variants of the foods you know."),
    Focus.RANGE: ("Range farther", "Half search and half gather, all over the system."),
    None: ("Stay at home", "Nothing is found or gathered, and the wild regrows."),
}
ERRANDS = (
    Column("Food", 12, stretch=True),
    Column("Teams", 5, "right"),
    Column("Odds", 4, "right"),
    Column("Haul", 4, "right"),
)
ALMANAC = (
    Column("Food", 16, stretch=True),
    Column("Terrain", 17, optional=True),
    Column("Season", 6, "right"),
    Column("Now", 4, "right"),
)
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
        tall = canvas.height >= TALL
        upper, lower = canvas.split_y(len(FOCUSES) + 4 + tall)
        inside = upper.box(
            "Focus", "choosing takes this kitchen over" * self.kitchen.automatic, focused=True, pad=0
        )
        number = teams(self.page.view.rules, self.care)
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
        left, right = lower.split_x(lower.width // 2)
        planets, errands = left.split_y(
            min(left.height - TABLE_FRAME - 2, TABLE_FRAME + max(1, len(self.kitchen.surveys)))
        )
        self._paint_errands(errands, number.value)
        self._paint_almanac(right)
        rows = [self._planet_row(survey) for survey in self.kitchen.surveys]
        inside = planets.box("Planets surveyed")
        if rows:
            self._planets.table(inside, PLANETS, rows)
            self._planets.paint_hint(planets)
        else:
            inside.paragraph(0, 0, "None. A planet is surveyed when a team first works it.", Ink.DIM)

    def _paint_errands(self, canvas: Canvas, number: int) -> None:
        view, estate = self.page.view, self.estate
        sent, at_risk = assignments(estate, self.care), endangered(estate, view.turn, self.care)
        searching = number - len(sent) if self.kitchen.focus else 0
        inside = canvas.box("This turn", f"{len(sent)} gather · {searching} search")
        rows: list[list[Cell]] = []
        for find in dict.fromkeys(sent):
            food, (sign, _) = find.food, plight(view.rules, find, find in at_risk)
            name: Line = [food_glyph(food, food.variants[0]), f" {food.name} ", sign]
            odds, load = gather_chance(view.rules, food), haul(estate, view.turn, find)
            rows.append([name, str(sent.count(find)), figure_cell(odds), figure_cell(load)])
        if rows:
            self._errands.table(inside, ERRANDS, rows)
            self._errands.paint_hint(canvas)
        elif searching:
            inside.paragraph(
                0, 0, "Every team is searching. What they find goes in the field guide.", Ink.DIM
            )
        else:
            inside.paragraph(0, 0, "Nobody is out. That costs the colony nothing.", Ink.DIM)

    def _paint_almanac(self, canvas: Canvas) -> None:
        view, estate = self.page.view, self.estate
        rows: list[list[Cell]] = []
        for find in sorted(self.kitchen.finds, key=lambda find: find.food.name):
            food, here = find.food, presence(estate, view.turn, find.planet, find.food)
            terrain = terrains_by_letter(view.rules).get(food.terrain or "")
            rows.append(
                [
                    [food_glyph(food, food.variants[0]), f" {food.name}"],
                    terrain.name.lower() if terrain else Span("anywhere", Ink.DIM),
                    Span("any", Ink.DIM) if food.season is None else str(food.season + 1),
                    figure_cell(here, Span(here.text, Ink.WARN if here.parts else Ink.GOOD))
                    if find.wild
                    else "†",
                ]
            )
        inside = canvas.box("Almanac", "what is to be had")
        self.scroll.table(inside, ALMANAC, rows)
        self.scroll.paint_hint(canvas)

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
