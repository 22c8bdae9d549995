"""The menu, and a preview of what it does."""

from engine.food.menus import Course, Meal, dish_problem, meal, skill, suggest_menu, suitability
from engine.food.tallies import portions, turns_in_larder, waste
from engine.orders.kitchens import SetMenu
from engine.rules.kitchens import BEST
from engine.state.food import Dish, Service
from tui.keys import key_for
from tui.numbers import brief
from tui.screens.galaxy.legend import paint_buttons, paint_switch
from tui.screens.kitchen.builder import Builder
from tui.screens.kitchen.plate import JOBS
from tui.screens.kitchen.tab import TALL, Tab, figure_cell, mark, no_care, paint_bar
from tui.screens.page import Page
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import food_glyph, paint_food
from tui.widgets.lists import Cell, Column, table
from tui.widgets.spans import Line, Span

COLUMNS = (
    Column("Dish", 30, stretch=True),
    Column("Kind", 9, optional=True),
    Column("Waste", 5, "right"),
    Column("Suits", 5, "right"),
    Column("Uses", 4, "right"),
    Column("Larder", 6, "right"),
    Column("Turns", 5, "right"),
)
PREVIEW, PICTURES = 6, 8  # rows


class MenuTab(Tab):
    TITLE = "Menu"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._draft: tuple[object, Builder] | None = None

    @property
    def builder(self) -> Builder:
        """A draft holds only for the kitchen, the place and the moment that it was begun for."""
        occasion = self.page.session.campaign.now, self.colony.system, self.cursor.index
        if self._draft is None or self._draft[0] != occasion:
            self._draft = occasion, Builder(self.page.view, self.estate, self.cursor.index)
        return self._draft[1]

    def actions(self) -> set[str]:
        if not self.kitchen.finds:
            return set()
        if self.builder.editing:
            return {"go", "part", "close", *([] if self.builder.problem else ["serve"])}
        filled = self.cursor.index < len(self.kitchen.menu)
        return {"go", "edit", "suggest", "service", *(["drop"] if filled else [])}

    def go(self, way: str) -> None:
        if self.builder.editing:
            self.builder.go(way)
        else:
            super().go(way)

    def edit(self) -> None:
        self.cursor.select(self.builder.place)
        self.builder.editing = True

    def close(self) -> None:
        self._draft = None

    def _set(self, menu: tuple[Dish, ...], service: Service | None = None) -> None:
        if self.page.give(SetMenu(self.colony.system, menu, service or self.kitchen.service)):
            self.close()

    def serve(self) -> None:
        self._set(self.builder.menu)

    def drop(self) -> None:
        self._set(tuple(dish for place, dish in enumerate(self.kitchen.menu) if place != self.cursor.index))

    def suggest(self) -> None:
        if menu := suggest_menu(self.page.view, self.estate, self.kitchen.service):
            self._set(menu)
        else:
            self.page.say("Nothing in the larder is worth cooking. Have the away teams gather.", Ink.WARN)

    def _serve_for(self, index: int) -> None:
        self._set(self._cookable(self.kitchen.menu), list(Service)[index % len(Service)])

    def switch_service(self) -> None:
        self._serve_for(list(Service).index(self.kitchen.service) + 1)

    def _cookable(self, menu: tuple[Dish, ...]) -> tuple[Dish, ...]:
        return tuple(dish for dish in menu if not dish_problem(self.page.view, self.estate, dish))

    def paint(self, canvas: Canvas) -> None:
        if not self.kitchen.finds:
            inside = canvas.box("Menu", focused=True)
            words = "There is nothing to cook until the away teams have found a food."
            inside.text(0, inside.height // 2 - 1, words, Ink.DIM, align="center")
            return
        builder, service = self.builder, self.kitchen.service
        ordered = meal(self.estate, self._cookable(self.kitchen.menu), service)
        drafted = builder.editing and not builder.problem
        shown = meal(self.estate, builder.menu, service) if drafted else ordered
        dishes, rest = canvas.split_y(self.page.view.rules.kitchens.dishes + 3)
        if canvas.height >= TALL:
            pictures, rest = rest.split_y(PICTURES)
            self._paint_table(pictures, shown)
        parts, preview = rest.split_y(-PREVIEW)
        self._paint_dishes(dishes, shown)
        builder.paint(parts, self.serve)
        self._paint_preview(preview, shown, ordered)

    def _paint_dishes(self, canvas: Canvas, shown: Meal) -> None:
        editing = self.builder.editing
        note = f"stamina in force {self.colony.stamina:+}%"
        inside = canvas.box("Menu", note, focused=not editing, pad=0)
        rows = [_row(course) for course in shown.courses]
        empty: list[Cell] = [Span("+ add a dish", Ink.FAINT), *[""] * (len(COLUMNS) - 1)]
        rows += [empty] * (self.page.view.rules.kitchens.dishes - len(rows))
        table(inside, COLUMNS, rows, self.cursor, focused=not editing, double=self.edit)
        edge, services = canvas.sub(2, canvas.height - 1, canvas.width - 4), list(Service)
        paint_switch(
            edge,
            key_for("kitchen.service"),
            [s.capitalize() for s in services],
            services.index(self.kitchen.service),
            self._serve_for,
        )
        buttons = {
            "serve": (key_for("kitchen.serve"), "serve ", self.serve),
            "close": ("esc", "cancel ", self.close),
            "drop": (key_for("kitchen.drop"), "drop ", self.drop),
            "suggest": (key_for("kitchen.suggest"), "suggest ", self.suggest),
        }
        paint_buttons(edge, [button for action, button in buttons.items() if action in self.actions()])

    def _paint_table(self, canvas: Canvas, shown: Meal) -> None:
        width = canvas.width // self.page.view.rules.kitchens.dishes
        for place in range(self.page.view.rules.kitchens.dishes):
            setting = canvas.sub(place * width, 0, width)
            if place >= len(shown.courses):
                setting.box().text(0, PICTURES // 2 - 2, "an empty plate", Ink.FAINT, align="center")
                continue
            course = shown.courses[place]
            inside, variant = setting.box(course.variant.name), course.variant
            paint_food(inside.sub(0, 0, 14), course.find.food, variant)
            for y, name in enumerate(("nutrients", "looks", "exotism", "heaviness", "toxicity", "fragility")):
                inside.text(16, y, name.capitalize(), Ink.DIM)
                paint_bar(inside.sub(26, y), getattr(variant, name) / BEST, JOBS[name][0])

    def _paint_preview(self, canvas: Canvas, shown: Meal, ordered: Meal) -> None:
        rules, editing = self.page.view.rules.kitchens, self.builder.editing
        inside = canvas.box("Preview" if editing else "Each turn", "while the larder holds out")
        cooks = skill(self.estate)
        # Each is a label, the figure, what it was, the top of its bar and its ink.
        gauges = (
            ("Stamina", shown.stamina, ordered.stamina, rules.most_stamina, Ink.GREEN),
            (
                "Happiness",
                shown.happiness,
                ordered.happiness,
                rules.dishes * (rules.looks + rules.exotism),
                Ink.PINK,
            ),
            ("Rations", shown.rations, ordered.rations, 0, Ink.SAND),
            ("Buff/debuff", shown.upset, ordered.upset, rules.upset, Ink.VIOLET),
            ("Sickness", shown.sickness, ordered.sickness, rules.sickness, Ink.RED),
            ("Cooks' skill", cooks, cooks, BEST, Ink.CYAN),
        )
        half = inside.width // 2
        for index, (label, figure, was, top, ink) in enumerate(gauges):
            row = inside.sub(index // 3 * (half + 1), index % 3, half - 1, 1)
            row.text(0, 0, label)
            row.text(12, 0, figure.text, Ink.BRIGHT, bold=True, width=5, align="right")
            if top:
                paint_bar(row.sub(18, 0, row.width - 27), figure.value / top, ink)
            if figure.value != was.value:
                row.text(row.width - 8, 0, f"was {was.text}", Ink.AMBER)
            mark(row, figure, current=not index)
        inside.text(0, 3, self._advice(shown), Ink.DIM)

    def _advice(self, shown: Meal) -> Line:
        if self.builder.editing and (problem := self.builder.problem):
            return Span(f"× {problem}", Ink.WARN)
        if not self.care:
            return no_care()
        if bare := [course.find.food.name for course in shown.courses if not turns_in_larder(course).value]:
            return Span(f"! Too little in the larder: {', '.join(bare)}.", Ink.WARN)
        if self.kitchen.service is Service.RATIONS:
            return (
                f"Rations keep fleets going out of supply. {brief(self.page.view.empire.rations)} in stock."
            )
        return "Stamina adds to output and field time. Happiness is a chance of +1 Morale."


def _row(course: Course) -> list[Cell]:
    food, variant, turns = course.find.food, course.variant, turns_in_larder(course)
    return [
        [food_glyph(food, variant), f" {course.name}"],
        Span(food.kind, Ink.DIM),
        figure_cell(waste(course)),
        figure_cell(suitability(course)),
        figure_cell(portions(course)),
        brief(course.find.larder),
        figure_cell(turns, turns.text if turns.value else Span("! 0", Ink.WARN, bold=True)),
    ]
