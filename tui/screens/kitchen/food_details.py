"""One food's plate in the field guide."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.colonies.effects import ColonyView
from engine.explain.kitchens import wild_share
from engine.food.describing import describe
from engine.food.gathering_odds import gather_chance, haul, is_scarce, presence
from engine.food.surplus import portion_price
from engine.rules.model import Rules
from engine.state.food import Find, Variant
from engine.state.galaxy import NUMERALS
from engine.surface.grid import terrains_by_letter
from engine.view.own import View
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.kitchen.attributes import JOBS, LABEL_WIDTH, paint_card, paint_grade
from tui.screens.kitchen.tab import TALL, paint_bar, paint_figure
from tui.text.numbers import brief
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import food_glyph, paint_food
from tui.widgets.lists import Cell, Column, table
from tui.widgets.spans import Line, Span, fitting, width_of

BOX_EDGES = 9  # cells around a box's title and note
FACTS, CARD = 4, 16  # rows
CARD_WIDTH = 22


def plight(rules: Rules, find: Find, endangered: bool) -> tuple[Span, str]:
    """Returns a sign and words for a food that is scarce or extinct."""
    if not find.wild:
        return Span("†", Ink.BAD, True), "extinct"
    if endangered:
        return Span("‼", Ink.BAD, True), "may die out now"
    if find.spared:
        return Span("○", Ink.TEAL, True), "spared"
    return (Span("!", Ink.WARN, True), "scarce") if is_scarce(rules, find) else (Span(" ", Ink.GREEN), "")


def paint_reserves(canvas: Canvas, find: Find, sign: Span) -> None:
    paint_bar(canvas, wild_share(find), sign.ink or Ink.GREEN)


@dataclass(frozen=True)
class FoodDetails:
    view: View
    colony_view: ColonyView
    find: Find
    variant: Variant
    endangered: bool
    pick: Callable[[int], object]

    def paint(self, canvas: Canvas) -> None:
        food, tall = self.find.food, canvas.height >= TALL
        parent = (
            None
            if food.parent is None
            else self.colony_view.colony.kitchen.find(self.find.planet, food.parent)
        )
        kind = f"rare {food.kind}, kin to {parent.food.name}" if parent else str(food.kind)
        title: Line = [food_glyph(food, self.variant), " ", Span(self.variant.name, Ink.BRIGHT)]
        note = fitting(canvas.width - width_of(title) - BOX_EDGES, kind, kind.partition(",")[0], "")
        inside = canvas.box(title, note)
        width, height = (24, 10) if tall and inside.width >= 69 else (12, 5)
        paint_food(inside.sub(0, 0, width, height), food, self.variant)
        beside = inside.sub(width + 2, int(tall), height=height - tall)
        if height > FACTS * 2:
            beside, facts = beside.split_y(-FACTS)
            below = inside.sub(0, height + 1)
        else:
            facts, below = inside.sub(0, height).split_y(FACTS)
        beside.paragraph(0, 0, describe(food, self.variant))
        self._paint_facts(facts)
        below.rule(0)
        forms = [variant.form.capitalize() for variant in food.variants]
        keys = key_for("kitchen.previous_variant", "kitchen.next_variant")
        paint_switch(below, keys, forms, food.variants.index(self.variant), self.pick)
        self._paint_attributes(below.sub(0, 1 + tall))
        rest = below.sub(0, len(JOBS) + 3)
        if len(food.variants) > 1 and rest.height >= CARD and rest.width >= CARD_WIDTH * len(food.variants):
            self._paint_cards(rest.sub(0, 0, height=min(rest.height, CARD + 5)))
        elif rest.height > len(food.variants) + 1 > 2:
            rest.rule(0, "Side by side")
            self._paint_variants(rest.sub(0, 1))

    def _paint_facts(self, canvas: Canvas) -> None:
        view, find, colony = self.view, self.find, self.colony_view.colony
        rules, food = view.rules, find.food
        home = [view.chart.systems[colony.system].planet_name(find.planet)]
        if terrain := terrains_by_letter(rules).get(food.terrain or ""):
            home.append(terrain.name.lower())
        if food.season is not None:
            home.append(f"season {food.season + 1}")
        elif not terrain:
            home.append("anywhere, all year")
        if width_of(", ".join(home)) > canvas.width - 7:
            home[0] = f"Planet {NUMERALS[find.planet]}"
        canvas.text(0, 0, [Span("Home   ", Ink.DIM), ", ".join(home)])
        here = presence(self.colony_view, view.turn, find.planet, food)
        lacks = "; ".join(part.label.lower() for part in here.parts)
        now = Span(lacks, Ink.WARN) if lacks else Span("in season and in reach", Ink.GOOD)
        canvas.text(0, 1, [Span("Now    ", Ink.DIM), now])
        canvas.explains((0, 1, canvas.width, 1), partial(haul, self.colony_view, view.turn, find))
        sign, words = plight(rules, find, self.endangered)
        canvas.text(0, 2, "Wild", Ink.DIM)
        paint_reserves(canvas.sub(7, 2, 10), find, sign)
        canvas.text(18, 2, [f"{brief(find.wild)}/{food.reserves} ", sign, Span(f" {words}", sign.ink, True)])
        x = canvas.text(0, 3, [Span("Larder ", Ink.DIM), Span(brief(find.larder), Ink.BRIGHT, bold=True)])
        x = paint_figure(canvas, x + 3, 3, "Gather", gather_chance(rules, food), current=True)
        paint_figure(canvas, x + 3, 3, "Price", portion_price(rules, view.market, find))

    def _paint_attributes(self, canvas: Canvas) -> None:
        roomy = canvas.width >= 64
        end = min(70, canvas.width - (34 if roomy else 19))
        for y, (name, job) in enumerate(JOBS.items()):
            canvas.text(0, y, name.capitalize())
            paint_grade(canvas.sub(LABEL_WIDTH, y, end - LABEL_WIDTH), self.variant, name)
            canvas.text(end + 1, y, job.full if roomy else job.brief, Ink.DIM)

    def _paint_cards(self, canvas: Canvas) -> None:
        food = self.find.food
        width = min(2 * CARD_WIDTH, canvas.width // len(food.variants))
        for index, variant in enumerate(food.variants):
            card, shown = canvas.sub(index * width, 0, width), variant is self.variant
            paint_card(card.box("▸ " * shown + variant.name, focused=shown), food, variant)
            card.hotspot(card.rect, partial(self.pick, index))

    def _paint_variants(self, canvas: Canvas) -> None:
        food = self.find.food
        columns = [Column("", 12, stretch=True), *(Column(job.heading, 4) for job in JOBS.values())]
        rows: list[list[Cell]] = []
        for index, variant in enumerate(food.variants):
            shown = variant is self.variant
            title = ["▸ " if shown else "  ", food_glyph(food, variant), Span(f" {variant.name}", bold=shown)]
            rows.append([title, *(partial(paint_grade, variant=variant, name=name) for name in JOBS)])
            canvas.hotspot((0, index + 1, canvas.width, 1), partial(self.pick, index))
        table(canvas, columns, rows)
