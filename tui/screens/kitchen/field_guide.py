"""The field guide: every food that a colony has found."""

from collections.abc import Callable
from functools import partial

from engine.explain.kitchens import unknown_foods, wild_share
from engine.food.gathering_odds import endangered
from engine.orders.kitchens import SetFocus, SetPolicy, SpareFood
from engine.state.food import Find, Focus, Policy, Service
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.kitchen.food_details import FoodDetails, paint_reserves, plight
from tui.screens.kitchen.tab import GRAND, WIDE, Tab, food_name, mark
from tui.screens.kitchen.welcome import paint_welcome
from tui.screens.page import Page
from tui.text.numbers import brief
from tui.widgets.buttons import paint_buttons
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import NO_MATCH, ListFilter
from tui.widgets.lists import Cell, Column, table
from tui.widgets.spans import Span


def _best(find: Find, attribute: str) -> int:
    return int(max(getattr(variant, attribute) for variant in find.food.variants))


# In the order of the columns, which a click sorts by.
SORTS: dict[str, Callable[[Find], str | float]] = {
    "name": lambda find: find.food.name.casefold(),
    "kind": lambda find: find.food.kind,
    "wild": wild_share,
    "larder": lambda find: -find.larder,
    "nutrients": lambda find: -_best(find, "nutrients"),
    "looks": lambda find: -_best(find, "looks"),
}
COLUMNS = (
    Column("Food", 17, stretch=True),
    Column("Kind", 9, optional=True),
    Column("Wild", 4, optional=True),
    Column("Larder", 6, "right"),
    Column("Nutrients", 9, "right", optional=True),
    Column("Looks", 5, "right", optional=True),
)
MOST_PLANETS = 4


class FieldGuideTab(Tab):
    TITLE = "Field guide"

    def __init__(self, page: Page, list_filter: ListFilter) -> None:
        super().__init__(page)
        self._filter = list_filter
        self._sort = self._variant = 0
        self._picked: tuple[int, int] | None = None

    @property
    def _listed(self) -> list[Find]:
        finds = (f for f in self.kitchen.finds if self._filter.passes_filter(f.food.name, f.food.kind))
        return sorted(finds, key=list(SORTS.values())[self._sort])

    @property
    def find(self) -> Find:
        """Returns the selected food. The cursor keeps to it when the list changes."""
        picked, listed = self._picked and self.kitchen.find(*self._picked), self._listed
        if picked and (picked in listed or not listed):
            return picked
        return (listed or self.kitchen.finds)[0]

    def actions(self) -> set[str]:
        if not self.kitchen.finds:
            return set() if self.kitchen.focus else {"send", "delegate"}
        if not self._listed:
            return set()
        variants = {"variant"} if len(self.find.food.variants) > 1 else set()
        return {"go", "sort", *variants, *(["spare"] if self.find.wild else [])}

    def go(self, way: str) -> None:
        super().go(way)
        self._pick(self.cursor.index)

    def _pick(self, index: int) -> None:
        self.cursor.select(index)
        find = self._listed[self.cursor.index]
        self._picked, self._variant = (find.planet, find.food.number), 0

    def show(self, name: str) -> None:
        for find in self.kitchen.finds:
            if find.food.name == name:
                self._picked, self._variant = (find.planet, find.food.number), 0

    def _show_variant(self, index: int) -> None:
        self._variant = index

    def step_variant(self, step: int) -> None:
        self._variant += step

    def _sort_by(self, index: int) -> None:
        self._picked = self.find.planet, self.find.food.number
        self._sort = index % len(SORTS)

    def sort(self) -> None:
        self._sort_by(self._sort + 1)

    def spare(self) -> None:
        find = self.find
        self.page.give(SpareFood(self.colony.system, find.planet, find.food.number, not find.spared))

    def send(self) -> None:
        self.page.give(SetFocus(self.colony.system, Focus.FIND))

    def delegate(self) -> None:
        self.page.give(SetPolicy(Policy(Service.CANTINA, self.page.view.empire.policy.selling)))

    def paint(self, canvas: Canvas) -> None:
        if not self.kitchen.finds:
            offers = [
                (key_for("kitchen.send_teams"), "Send this colony's away teams to find foods", self.send),
                (key_for("kitchen.automatic"), "Or let all of your kitchens run themselves", self.delegate),
            ]
            paint_welcome(canvas, [] if self.kitchen.focus else offers, bool(self.care))
            return
        view, find = self.page.view, self.find
        at_risk = endangered(self.colony_view, view.turn, self.care)
        left, right = canvas.split_x(72 if canvas.width >= GRAND else 47 if canvas.width >= WIDE else 30)
        foods, planets = left.split_y(-2 - min(MOST_PLANETS, max(1, len(self.kitchen.surveys))))
        self._paint_list(foods, at_risk)
        self._paint_planets(planets.box("Still unknown"))
        variant = find.food.variants[self._variant % len(find.food.variants)]
        FoodDetails(view, self.colony_view, find, variant, find in at_risk, self._show_variant).paint(right)
        if find.wild:
            label = "gather it again " if find.spared else "spare it "
            paint_buttons(
                right.sub(2, right.height - 1, right.width - 4),
                [(key_for("kitchen.spare"), label, self.spare)],
            )

    def _paint_list(self, canvas: Canvas, at_risk: list[Find]) -> None:
        listed = self._listed
        inside = canvas.box(f"Foods ({len(listed)})", focused=True, pad=0)
        self._filter.paint_filter(canvas.sub(0, 0, canvas.width - 2, 1))
        if not listed:
            inside.text(1, 0, NO_MATCH, Ink.DIM)
            return
        rows: list[list[Cell]] = []
        for find in listed:
            food, (sign, _) = find.food, plight(self.page.view.rules, find, find in at_risk)
            rows.append(
                [
                    [*food_name(food), Span("*" * (food.parent is not None), Ink.AMBER)],
                    Span(food.kind, Ink.DIM),
                    partial(paint_reserves, find=find, sign=sign),
                    [sign, f"{brief(find.larder):>5}"],
                    str(_best(find, "nutrients")),
                    str(_best(find, "looks")),
                ]
            )
        self.cursor.index = listed.index(self.find)
        table(inside, COLUMNS, rows, self.cursor, click=self._pick, sort=self._sort_by)
        inside.hotspot(inside.rect, wheel=lambda step: self._pick(self.cursor.index + step))
        order = f"sorted by {list(SORTS)[self._sort]} "
        paint_buttons(
            canvas.sub(2, canvas.height - 1, canvas.width - 4), [(key_for("kitchen.sort"), order, self.sort)]
        )

    def _paint_planets(self, canvas: Canvas) -> None:
        """Paints the planets, the selected food's first. The Away teams tab lists them all."""
        for y, survey in enumerate(sorted(self.kitchen.surveys, key=lambda s: s.planet != self.find.planet)):
            unknown = unknown_foods(self.page.view.rules, self.kitchen, survey)
            canvas.text(0, y, self.planet_name(survey.planet), width=canvas.width - 5)
            canvas.text(0, y, unknown.text if unknown.value else "none", Ink.BRIGHT, align="right")
            mark(canvas.sub(0, y, height=1), unknown)
