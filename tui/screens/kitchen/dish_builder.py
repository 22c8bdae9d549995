"""Putting a dish together: a food, its variant, a recipe and a method."""

from collections.abc import Callable
from functools import partial

from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.explain.kitchens import meal
from engine.food.menus import fits, menu_problem
from engine.food.suggested_menus import best_dish
from engine.state.food import Dish, Find, Service, Variant
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.kitchen.tab import WIDE, food_name
from tui.text.numbers import brief
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span, width_of

HEADINGS = ("Food", "Variant", "Recipe", "Method")
SHARES = (34, 22, 21, 23)  # percent of the width
YIELD_WIDTH = 6
# Its label, a detail, and the dish that it leads to.
Option = tuple[list[Span], str, Callable[[], Dish]]


class DishBuilder:
    """A draft of the dish in one place on the menu. Nothing is ordered until it is served."""

    def __init__(self, view: View, colony_view: ColonyView, place: int) -> None:
        self.view, self.colony_view, self.kitchen = view, colony_view, colony_view.colony.kitchen
        menu = self.kitchen.menu
        self.place, self.column, self.editing = min(place, len(menu)), 0, False
        self._finds = sorted(self.kitchen.finds, key=lambda find: (not find.larder, find.food.name))
        self._cursors = [ListCursor() for _ in HEADINGS]
        self._best: dict[Find, Dish] = {}
        free = (dish for dish in map(self._best_of, self._finds) if not self._problem(dish))
        self.dish = menu[place] if place < len(menu) else next(free, self._best_of(self._finds[0]))

    @property
    def menu(self) -> tuple[Dish, ...]:
        return self._with(self.dish)

    @property
    def problem(self) -> str | None:
        return self._problem(self.dish)

    def _with(self, dish: Dish) -> tuple[Dish, ...]:
        return (*self.kitchen.menu[: self.place], dish, *self.kitchen.menu[self.place + 1 :])

    def _problem(self, dish: Dish) -> str | None:
        return menu_problem(self.view, self.colony_view, self._with(dish))

    def _best_of(self, find: Find) -> Dish:
        if find not in self._best:
            rules, best = self.view.rules, best_dish(self.view, self.colony_view, find, self.kitchen.service)
            first = find.food.variants[0].form, next(iter(rules.recipes)), next(iter(rules.methods))
            self._best[find] = best.dish if best else Dish(find.planet, find.food.number, *first)
        return self._best[find]

    def _as(self, variant: Variant) -> Dish:
        """Keeps the recipe if it still fits."""
        recipes = self.view.rules.recipes
        fitting = (key for key in (self.dish.recipe, *recipes) if fits(recipes[key], variant))
        return replace(self.dish, form=variant.form, recipe=next(fitting, self.dish.recipe))

    def _options(self, column: int) -> tuple[list[Option], int]:
        """Returns a column's options, and the index of the one that the draft has."""
        rules, dish = self.view.rules, self.dish
        find = self.kitchen.find(dish.planet, dish.food)
        assert find is not None
        if column == 0:
            return [
                (
                    food_name(f.food),
                    brief(f.larder),
                    partial(self._best_of, f),
                )
                for f in self._finds
            ], self._finds.index(find)
        if column == 1:
            variants = find.food.variants
            index = [variant.form for variant in variants].index(dish.form)
            return [([Span(v.form.capitalize())], "", partial(self._as, v)) for v in variants], index
        if column == 2:
            return [
                ([Span(recipe.name)], "", partial(replace, dish, recipe=key))
                for key, recipe in rules.recipes.items()
            ], list(rules.recipes).index(dish.recipe)
        return [
            ([Span(method.name)], "", partial(replace, dish, method=key))
            for key, method in rules.methods.items()
        ], list(rules.methods).index(dish.method)

    def go(self, way: str) -> None:
        cursor = self._cursors[self.column]
        cursor.go(way)
        self._pick(self.column, cursor.index)

    def step(self, step: int) -> None:
        self.column = (self.column + step) % len(HEADINGS)

    def _pick(self, column: int, index: int) -> None:
        options, current = self._options(column)
        self.column, self.editing = column, True
        if index != current and 0 <= index < len(options):
            self.dish = options[index][2]()

    def _turn(self, column: int, step: int) -> None:
        self._pick(column, self._cursors[column].index + step)

    @property
    def _aim(self) -> str:
        return "rations" if self.kitchen.service is Service.RATIONS else "stamina"

    def _yield(self, dish: Dish) -> str:
        served = meal(self.colony_view, self._with(dish), self.kitchen.service)
        return (served.rations if self.kitchen.service is Service.RATIONS else served.stamina).text

    def paint(self, canvas: Canvas, serve: Handler) -> None:
        """Paints the columns. In a wide window, each option shows what the menu would yield with it."""
        x, wide = 0, canvas.width >= WIDE
        for column, (heading, cursor) in enumerate(zip(HEADINGS, self._cursors, strict=True)):
            end = canvas.width * sum(SHARES[: column + 1]) // 100
            focused = self.editing and column == self.column
            notes = ["larder"] * (not column) + [self._aim] * wide
            inside = canvas.sub(x, 0, end - x).box(heading, " · ".join(notes), focused=focused, pad=0)
            options, cursor.index = self._options(column)
            pick = partial(self._pick, column)
            for index, row in cursor.rows(inside, len(options), focused=focused, click=pick, double=serve):
                label, detail, dish = options[index]
                if self._problem(dish()):
                    label, detail = [Span(span.text, Ink.FAINT) for span in label], "×"
                elif wide:
                    detail += f"{self._yield(dish()):>{YIELD_WIDTH}}"
                row.text(0, 0, label, bold=index == cursor.index, width=row.width - width_of(detail) - 1)
                row.text(0, 0, detail, Ink.DIM, align="right")
            inside.hotspot(inside.rect, wheel=partial(self._turn, column))
            x = end
