"""What a project on offer would bring, and what is wrong with it, in words."""

from engine.base.figures import Figure
from engine.economy.building_gains import todays_prices
from engine.explain.offers import WeighedOffer
from engine.rules.model import Rules
from engine.rules.wording import product_name
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.projects.rows import cost_text
from tui.widgets.spans import Span


def gain_text(view: View, weighed: WeighedOffer) -> Span:
    """Returns the gain for a column. What can never be finished shows no payback."""
    if weighed.unobtainable:
        return Span(f"! You make no {product_name(view.rules, weighed.unobtainable)}", Ink.BAD)
    if weighed.level is None:
        return Span(weighed.offer.brings, Ink.WARN if weighed.offer.caution else Ink.TEXT)
    prices = todays_prices(view)
    gain, turns = _signed(weighed.level.gain(prices)), weighed.level.turns_to_repay(prices)
    if weighed.idle:
        return Span(f"{gain}: {product_name(view.rules, weighed.idle[0])} idle", Ink.WARN)
    if turns is None:
        return Span(f"{gain} a turn", Ink.DIM)
    return Span(f"{gain}, repays in {turns}", Ink.GOOD)


def gain_figure(view: View, weighed: WeighedOffer) -> Figure:
    assert weighed.level is not None
    prices = todays_prices(view)
    return weighed.level.gain(prices) if weighed.unobtainable else weighed.level.explained(prices)


def no_supply(rules: Rules, good: str) -> str:
    return f"It will wait until you get {product_name(rules, good)}: you make none, and the Store sells none."


def description(view: View, weighed: WeighedOffer) -> list[Span]:
    """Returns the cost, any warnings, what the project does, and the parts of its gain."""
    rules, offer = view.rules, weighed.offer
    warnings = [
        weighed.unobtainable and no_supply(rules, weighed.unobtainable),
        offer.caution,
        *(
            f"Spare {product_name(rules, good)} is being converted, so more adds little."
            for good in weighed.idle
        ),
        weighed.successor and f"Obsolete: the {view.designs[weighed.successor].name} does all that it does.",
    ]
    return [
        Span(f"Costs {cost_text(rules, offer)}. ", Ink.BRIGHT),
        *(Span(f"! {warning} ", Ink.WARN) for warning in warnings if warning),
        Span(offer.about),
        Span(_parts(view, weighed), Ink.DIM),
    ]


def _parts(view: View, weighed: WeighedOffer) -> str:
    if weighed.level is None:
        return ""
    prices = todays_prices(view)
    parts = weighed.level.gain(prices).parts
    listed = ", ".join(f"{part.label[0].lower()}{part.label[1:]} ({_signed(part)})" for part in parts)
    outlay = weighed.level.outlay(prices).text
    return f" Its cost is worth {outlay} credits." + f" Each turn: {listed}." * bool(listed)


def _signed(figure: Figure) -> str:
    return "+" * (figure.value > 0) + figure.text
