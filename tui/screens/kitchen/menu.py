"""The menu, and a preview of what it does."""

from engine.explain.commons import spared_by_menu
from engine.explain.kitchens import (
    Meal,
    meal,
    palling,
    portions,
    stamina_gain,
    suitability,
    turns_in_larder,
    waste,
)
from engine.food.menus import Course, is_stale, rations_are_blockaded, servable_dishes
from engine.food.suggested_menus import suggest_menu
from engine.orders.kitchens import RunKitchen, SetFocus, SetMenu
from engine.rules.wording import goods_text
from engine.state.food import Dish, Focus, Policy, Service
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.screens.kitchen.attributes import paint_card
from tui.screens.kitchen.dish_builder import DishBuilder
from tui.screens.kitchen.preview import GAUGE_ROWS, paint_gauges
from tui.screens.kitchen.tab import TALL, Tab, figure_cell, no_care
from tui.screens.page import Page
from tui.text.numbers import brief, signed
from tui.widgets.abridging import listed
from tui.widgets.buttons import paint_buttons, paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import food_glyph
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
PREVIEW, PARTS, LEAST_CARD, MOST_CARD = GAUGE_ROWS + 3, 12, 8, 12  # rows


class MenuTab(Tab):
    TITLE = "Menu"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._draft: tuple[object, DishBuilder] | None = None

    @property
    def builder(self) -> DishBuilder:
        """Returns the draft of a dish.

        It lasts only while the kitchen, the place and the game stay the same.
        """
        occasion = self.page.session.campaign.now, self.colony.system, self.cursor.index
        if self._draft is None or self._draft[0] != occasion:
            self._draft = occasion, DishBuilder(self.page.view, self.colony_view, self.cursor.index)
        return self._draft[1]

    def actions(self) -> set[str]:
        if not self.kitchen.finds:
            return set()
        if self.builder.editing:
            return {"go", "part", "close", *([] if self.builder.problem else ["serve"])}
        filled = self.cursor.index < len(self.kitchen.menu)
        by_hand = [] if self.kitchen.automatic else ["delegate"]
        return {"go", "edit", "suggest", "service", *by_hand, *(["drop"] if filled else [])}

    def go(self, way: str) -> None:
        if self.builder.editing:
            self.builder.go(way)
        else:
            super().go(way)

    def edit(self) -> None:
        self.cursor.select(self.builder.place)
        self.builder.editing = True
        self.builder.dish = self.page.session.drafts.dishes.pop(self._begun, self.builder.dish)

    @property
    def _begun(self) -> tuple[int, int, tuple[Dish, ...], int]:
        return self.page.view.turn, self.colony.system, self.kitchen.menu, self.builder.place

    def close(self) -> None:
        self.page.session.drafts.dishes[self._begun] = self.builder.dish
        self._draft = None

    def _set(self, menu: tuple[Dish, ...], service: Service | None = None) -> None:
        if self.page.give(SetMenu(self.colony.system, menu, service or self.kitchen.service)):
            self._draft = None

    def serve(self) -> None:
        self._set(self.builder.menu)

    def drop(self) -> None:
        self._set(tuple(dish for place, dish in enumerate(self.kitchen.menu) if place != self.cursor.index))

    def suggest(self) -> None:
        if menu := suggest_menu(self.page.view, self.colony_view, self.kitchen.service):
            self._set(menu)
            # Samples last a turn or two, so a menu with nobody gathering for it soon runs out.
            unfed = self.kitchen.menu == menu and self.kitchen.focus not in (Focus.GATHER, Focus.RANGE)
            if unfed and self.page.give(SetFocus(self.colony.system, Focus.GATHER)):
                self.page.say("The menu is served, and the away teams now gather for it.")
        elif self.kitchen.menu and not self.kitchen.automatic:
            self._set(())
            self.page.say("Nothing in the larder is worth cooking, so the menu is cleared.", Ink.WARN)
        else:
            self.page.say("Nothing in the larder is worth cooking. Have the away teams gather.", Ink.WARN)

    def delegate(self) -> None:
        # An automatic kitchen plans after the meal, which is too late for a dish that is stale today.
        self._set(suggest_menu(self.page.view, self.colony_view, self.kitchen.service))
        if self.page.give(RunKitchen(self.colony.system, Policy(self.kitchen.service, self.kitchen.selling))):
            self.page.say("This kitchen now runs itself, and rotates its foods.")

    def _serve_for(self, index: int) -> None:
        self._set(servable_dishes(self.page.view, self.colony_view), list(Service)[index % len(Service)])

    def switch_service(self) -> None:
        self._serve_for(list(Service).index(self.kitchen.service) + 1)

    def paint(self, canvas: Canvas) -> None:
        if not self.kitchen.finds:
            inside = canvas.box("Menu", focused=True)
            words = "There is nothing to cook until the away teams have found a food."
            inside.text(0, inside.height // 2 - 1, words, align="center")
            if not self.kitchen.focus:
                words = keyed("Send them out from the Away teams tab: {kitchen.previous_tab} goes there.")
                inside.text(0, inside.height // 2, words, Ink.DIM, align="center")
            return
        builder, service = self.builder, self.kitchen.service
        ordered = meal(self.colony_view, servable_dishes(self.page.view, self.colony_view), service)
        drafted = builder.editing and not builder.problem
        shown = meal(self.colony_view, builder.menu, service) if drafted else ordered
        places = self.colony_view.local_rules.kitchens.dishes
        dishes, rest = canvas.split_y(places + 3)
        if canvas.height >= TALL:
            pictures, rest = rest.split_y(max(LEAST_CARD, min(MOST_CARD, rest.height - PREVIEW - PARTS)))
            self._paint_table(pictures, shown)
        parts, preview = rest.split_y(-PREVIEW)
        self._paint_dishes(dishes, shown)
        builder.paint(parts, self.serve)
        gain, note = stamina_gain(self.colony_view, shown.stamina.value), "while the larder holds out"
        inside = preview.box(
            "Preview" if builder.editing else "Each turn",
            f"{signed(gain.value)} output, {note}" if gain.value else note,
        )
        paint_gauges(inside, self.colony_view, shown, ordered)
        inside.text(0, GAUGE_ROWS, self._advice(shown, inside.width), Ink.DIM)

    def _paint_dishes(self, canvas: Canvas, shown: Meal) -> None:
        editing = self.builder.editing
        note = f"stamina in force {self.colony.stamina:+}%"
        if self.colony.from_cantina:
            note += f" · feeds {self.colony.from_cantina}% of the meal"
        inside = canvas.box("Menu", note, focused=not editing, pad=0)
        rows = [_row(course) for course in shown.courses]
        empty: list[Cell] = [Span("+ add a dish", Ink.FAINT), *[""] * (len(COLUMNS) - 1)]
        places = self.colony_view.local_rules.kitchens.dishes
        rows += [empty] * (places - len(rows))
        table(inside, COLUMNS, rows, self.cursor, focused=not editing, double=self.edit)
        edge, services = canvas.sub(2, canvas.height - 1, canvas.width - 4), list(Service)
        paint_switch(
            edge,
            key_for("kitchen.switch_service"),
            [s.capitalize() for s in services],
            services.index(self.kitchen.service),
            self._serve_for,
        )
        buttons = {
            "edit": (key_for("kitchen.build_dish"), "build ", self.edit),
            "serve": (key_for("kitchen.serve"), "serve ", self.serve),
            "close": (key_for("kitchen.close"), "back ", self.close),
            "drop": (key_for("kitchen.drop"), "drop ", self.drop),
            "suggest": (key_for("kitchen.suggest"), "suggest ", self.suggest),
        }
        paint_buttons(edge, [button for action, button in buttons.items() if action in self.actions()])

    def _paint_table(self, canvas: Canvas, shown: Meal) -> None:
        places = self.colony_view.local_rules.kitchens.dishes
        width = canvas.width // places
        for place in range(places):
            setting = canvas.sub(place * width, 0, width)
            if place >= len(shown.courses):
                setting.box().text(0, canvas.height // 2 - 2, "an empty plate", Ink.FAINT, align="center")
                continue
            course = shown.courses[place]
            paint_card(setting.box(course.variant.name), course.find.food, course.variant)

    def _naming(self, lead: str, courses: list[Course], width: int) -> str:
        """Names some dishes, and offers a kitchen that changes them by itself."""
        offer = keyed(" Press {kitchen.automatic} to automate the menu.") * ("delegate" in self.actions())
        names = listed([course.find.food.name for course in courses], width - len(f"{lead} .{offer}"))
        return f"{lead} {names}.{offer}"

    def _warning(self, lead: str, courses: list[Course], width: int) -> Line:
        return Span(self._naming(f"! {lead}", courses, width), Ink.WARN)

    def _palling(self, dull: list[Course], width: int) -> Line:
        """Warns only of the dishes that the cooks would take off, so that it agrees with their suggestion."""
        best = suggest_menu(self.page.view, self.colony_view, self.kitchen.service)
        kept = {(dish.planet, dish.food) for dish in best}
        if spent := [course for course in dull if (course.dish.planet, course.dish.food) not in kept]:
            return self._warning("The diners tire of", spent, width)
        return self._naming("Palling, but worth serving:", dull, width)

    def _advice(self, shown: Meal, width: int) -> Line:
        if self.builder.editing and (problem := self.builder.problem):
            return Span(f"× {problem}", Ink.WARN)
        if not self.care:
            return no_care()
        if rations_are_blockaded(self.colony):
            return Span("! No rations are packed until the blockade lifts.", Ink.WARN)
        rules = self.colony_view.local_rules.kitchens
        is_felt = rules.letdown and self.kitchen.service is Service.CANTINA
        if bare := [course for course in shown.courses if not turns_in_larder(course).value]:
            cost = f", -{rules.letdown}% stamina each" if is_felt else ""
            return self._warning(f"Run out{cost}:", bare, width)
        if self.kitchen.service is Service.RATIONS:
            return (
                f"Rations keep fleets going out of supply. {brief(self.page.view.empire.rations)} in stock."
            )
        if is_felt and (stale := [course for course in shown.courses if is_stale(rules, course.find)]):
            return self._warning(f"Stale, -{rules.letdown}% stamina each:", stale, width)
        if dull := [course for course in shown.courses if palling(rules, course)]:
            return self._palling(dull, width)
        if shown.stands_in.value:
            saved = goods_text(self.page.view.rules, spared_by_menu(self.colony_view, shown.stands_in.value))
            if shown.rations.value:
                return f"Saves {saved} a turn, and packs {shown.rations.text} rations from the leftovers."
            return f"Saves {saved} a turn. Stamina adds to output, and happiness to Morale."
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
