"""The field guide: every food that a colony has found."""

from collections.abc import Callable
from functools import partial

from engine.food.ranges import endangered
from engine.food.tallies import unknown_foods
from engine.orders.kitchens import SetFocus, SetPolicy, SpareFood
from engine.state.food import Find, Focus, Policy, Service
from tui.keys import key_for
from tui.numbers import brief
from tui.screens.galaxy.legend import paint_buttons
from tui.screens.kitchen.plate import Plate, paint_reserves, plight
from tui.screens.kitchen.tab import WIDE, Tab, key, mark, no_care
from tui.screens.page import Page
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import food_glyph
from tui.widgets.lists import Cell, Column, table
from tui.widgets.spans import Line, Span

SORTS: dict[str, Callable[[Find], str | float]] = {
    "name": lambda find: find.food.name.casefold(),
    "kind": lambda find: find.food.kind,
    "wild": lambda find: find.wild / find.food.reserves,
    "larder": lambda find: -find.larder,
    "nutrients": lambda find: -max(variant.nutrients for variant in find.food.variants),
    "looks": lambda find: -max(variant.looks for variant in find.food.variants),
}
COLUMNS = (
    Column("Food", 17, stretch=True),
    Column("Kind", 5, optional=True),
    Column("Wild", 5, optional=True),
    Column("Larder", 6, "right"),
)
MOST_PLANETS = 4
WELCOME = (
    "MULEs grow the staple that keeps people alive. Out past the plots grow stranger things, and a good "
    "dinner of them makes a colony work harder and live happier."
)
POT = (
    ("   ) ) )   ", Ink.FAINT),
    ("   ( ( (   ", Ink.DIM),
    ("▗▄▄▄▄▄▄▄▄▄▖", Ink.SAND),
    ("╺█████████╸", Ink.BROWN),
    (" ▝▀▀▀▀▀▀▀▘ ", Ink.BROWN),
    ("  ▴▲▴▲▴▲▴  ", Ink.ORANGE),
)


class GuideTab(Tab):
    TITLE = "Field guide"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._sort = self._variant = 0
        self._picked: tuple[int, int] | None = None

    @property
    def _listed(self) -> list[Find]:
        return sorted(self.kitchen.finds, key=list(SORTS.values())[self._sort])

    @property
    def find(self) -> Find:
        """The cursor keeps to its food when the list changes."""
        return (self._picked and self.kitchen.find(*self._picked)) or self._listed[0]

    def actions(self) -> set[str]:
        if not self.kitchen.finds:
            return set() if self.kitchen.focus else {"send", "delegate"}
        variants = {"variant"} if len(self.find.food.variants) > 1 else set()
        return {"go", "sort", *variants, *(["spare"] if self.find.wild else [])}

    def go(self, way: str) -> None:
        super().go(way)
        self._pick(self.cursor.index)

    def _pick(self, index: int) -> None:
        self.cursor.select(index)
        find = self._listed[self.cursor.index]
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
            self._paint_welcome(canvas)
            return
        view, find = self.page.view, self.find
        at_risk = endangered(self.estate, view.turn, self.care)
        left, right = canvas.split_x(46 if canvas.width >= WIDE else 30)
        foods, planets = left.split_y(-2 - min(MOST_PLANETS, max(1, len(self.kitchen.surveys))))
        self._paint_list(foods, at_risk)
        self._paint_planets(planets.box("Still unknown"))
        variant = find.food.variants[self._variant % len(find.food.variants)]
        Plate(view, self.estate, find, variant, find in at_risk, self._show_variant).paint(right)
        if find.wild:
            label = "gather it again " if find.spared else "spare it "
            paint_buttons(
                right.sub(2, right.height - 1, right.width - 4),
                [(key_for("kitchen.spare"), label, self.spare)],
            )

    def _paint_list(self, canvas: Canvas, at_risk: list[Find]) -> None:
        listed = self._listed
        inside = canvas.box("Foods", f"{len(listed)} found", focused=True, pad=0)
        rows: list[list[Cell]] = []
        for find in listed:
            food, (sign, _) = find.food, plight(self.page.view.rules, find, find in at_risk)
            name = Span(f" {food.name}", None if food.parent is None else Ink.AMBER)
            rows.append(
                [
                    [
                        food_glyph(food, food.variants[0]),
                        name,
                        Span("*" * (food.parent is not None), Ink.AMBER),
                    ],
                    Span(food.kind if len(food.kind) <= COLUMNS[1].width else "veg", Ink.DIM),
                    partial(paint_reserves, find=find, sign=sign),
                    [sign, f"{brief(find.larder):>5}"],
                ]
            )
        self.cursor.index = listed.index(self.find)
        table(inside, COLUMNS, rows, self.cursor, click=self._pick, sort=self._sort_by)
        inside.hotspot(inside.rect, wheel=lambda step: self._pick(self.cursor.index + step))
        order = f"sort by {list(SORTS)[self._sort]} "
        paint_buttons(
            canvas.sub(2, canvas.height - 1, canvas.width - 4), [(key_for("kitchen.sort"), order, self.sort)]
        )

    def _paint_planets(self, canvas: Canvas) -> None:
        """The selected food's planet comes first. The Away teams tab lists them all."""
        for y, survey in enumerate(sorted(self.kitchen.surveys, key=lambda s: s.planet != self.find.planet)):
            unknown = unknown_foods(self.page.view.rules, self.kitchen, survey)
            canvas.text(0, y, self.planet_name(survey.planet), width=canvas.width - 5)
            canvas.text(0, y, unknown.text if unknown.value else "none", Ink.BRIGHT, align="right")
            mark(canvas.sub(0, y, height=1), unknown)

    def _paint_welcome(self, canvas: Canvas) -> None:
        inside = canvas.box("Field guide", "no foods found", focused=True)
        sheet = inside.sub((inside.width - 64) // 2, max(0, (inside.height - 16) // 2), 64)
        for y, (art, ink) in enumerate(POT):
            sheet.glyphs(0, y, art, ink)
        sheet.text(15, 0, "What's for dinner?", Ink.BRIGHT, bold=True)
        sheet.paragraph(15, 2, WELCOME)
        if self.kitchen.focus:
            sheet.text(0, 8, "The away teams are out looking.", Ink.GOOD, bold=True)
            sheet.text(
                0,
                9,
                [
                    "End the turn with ",
                    key(key_for("game.end_turn")),
                    ", and what they find is entered here.",
                ],
            )
        else:
            offers: list[tuple[Line, Callable[[], None]]] = [
                (
                    [
                        key(f" {key_for('kitchen.send_teams'):<5} "),
                        " Send this colony's away teams to find foods",
                    ],
                    self.send,
                ),
                (
                    [
                        key(f" {key_for('kitchen.automatic'):<5} "),
                        " Or let all of your kitchens run themselves",
                    ],
                    self.delegate,
                ),
            ]
            for y, (line, click) in zip((8, 10), offers, strict=True):
                button = sheet.sub(0, y, height=1)
                button.fill(Ink.SELECTED)
                button.text(0, 0, line, Ink.BRIGHT)
                button.hotspot(button.rect, click)
        y = sheet.paragraph(0, 12, "All of this is optional: a colony with no menu loses nothing.", Ink.DIM)
        if not self.care:
            sheet.paragraph(0, y + 1, no_care())
