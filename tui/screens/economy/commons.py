"""A colony's commons: the switch under its sliders, and the menu that weighs the settings."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.economy.statement import Statement
from engine.explain.commons import CommonsQuote, extra_cost, meal_eaten, quote
from engine.orders.colonies import SetCommons
from engine.orders.order import Order
from engine.rules.commons import Commons
from engine.rules.wording import goods_text, product_name
from engine.state.colony import Colony
from tui.dialogs.menu import Choice, Menu
from tui.keys import key_for
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.text.numbers import brief, signed
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of


def _price(cost: int) -> str:
    return f"{'costs' if cost > 0 else 'saves'} {brief(abs(cost))}" if cost else ""


def paint_commons(edge: Canvas, page: Page, colony: Colony, open_menu: Callable[[], object]) -> None:
    """Paints each setting with its price in credits a turn. A click on one picks it."""
    x = edge.text(
        0, 0, [Span(f" {key_for('economy.commons')} ", Ink.ACCENT, True), Span("Commons ", Ink.DIM)]
    )
    edge.hotspot((0, 0, x, 1), open_menu)
    for commons in Commons:
        cost = extra_cost(page.view, [colony], commons)
        title = f"{commons.capitalize()} {_price(cost.value)}".strip()
        chosen = commons is colony.commons
        label = Span(f"[{title}]", Ink.BRIGHT, True, Ink.SELECTED) if chosen else Span(f" {title} ", Ink.DIM)
        start, x = x, edge.text(x, 0, label)
        edge.hotspot((start, 0, x - start, 1), partial(page.give, SetCommons((colony.system,), commons)))
        edge.explains((start, 0, x - start, 1), partial(extra_cost, page.view, [colony], commons))
    x = edge.text(x, 0, " ")
    meal = meal_eaten(page.forecast, colony.system)
    eats = f" eats {brief(meal.value)} "
    if (start := edge.width - width_of(eats)) >= x:
        edge.text(start, 0, eats, Ink.DIM)
        edge.explains((start, 0, width_of(eats), 1), lambda: meal)


def commons_menu(statement: Statement, colonies: Sequence[Colony]) -> Menu[Order]:
    systems, choices = tuple(colony.system for colony in colonies), list[Choice[Order]]()
    for number, commons in enumerate(Commons, 1):
        quoted = quote(statement, colonies, commons)
        detail = [f"{_price(quoted.cost)} credits"] * bool(quoted.cost)
        detail += [f"eats {goods_text(statement.view.rules, quoted.eaten)}"]
        detail += [f"growth {quoted.growth.text}"] if quoted.growth else []
        order, about = SetCommons(systems, commons), _about(statement, quoted)
        choices.append(Choice(order, commons.label, " · ".join(detail), about, key=str(number)))
    whom = statement.view.chart.systems[systems[0]].name if len(systems) == 1 else f"{len(systems)} colonies"
    return Menu(f"Commons for {whom}", choices, SetCommons(systems, colonies[0].commons))


def _about(statement: Statement, quoted: CommonsQuote) -> str:
    if quoted.commons is Commons.FULL:
        return "The usual meal. The others show what they cost or save each turn, at the Store's prices."
    rules, fare = statement.view.rules, quoted.fare
    gains = [f"{signed(gain)} {product_name(rules, good)}" for good, gain in quoted.output.items() if gain]
    made = f": {', '.join(gains)} a turn" if gains else ""
    effects = f"Regions make {fare.output:+}%{made}. Morale moves by {fare.morale:+}% of a point a turn."
    if not (fare.output or fare.morale):
        effects = "Output and Morale are as usual."
    return f"{effects} A whole year of it is {fare.growth:+} on the growth roll."
