"""News of deals, standing supplies and embargoes."""

from engine.base.amounts import units
from engine.deals.catalogue import items_text, terms_text
from engine.diplomacy.contracts import is_last_chance
from engine.rules.wording import product_name
from engine.state import deals
from engine.state.deals import Contract, ContractStep, DealStep, Offer, Terms
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import Story, Tone, tell

_CHANGES = {
    ContractStep.ENDING: (Tone.WARNING, "Your standing deal with {other} has its last delivery this turn"),
    ContractStep.FULFILLED: (Tone.PLAIN, "Your standing deal with {other} has run its term"),
    ContractStep.HALTED: (Tone.BAD, "A blockade has halted your standing deal with {other}"),
    ContractStep.RESUMED: (Tone.GOOD, "Your standing deal with {other} runs again"),
    ContractStep.MISSED: (Tone.BAD, "{who} could not deliver, so nothing moved in your deal with {them}"),
    ContractStep.BROKEN: (Tone.BAD, "{who} broke your standing deal with {them}"),
    ContractStep.WAR: (Tone.BAD, "War has ended your standing deal with {other}"),
    ContractStep.NO_TRADE: (Tone.BAD, "Your standing deal with {other} has ended with the Trade treaty"),
    ContractStep.COLONY_LOST: (
        Tone.BAD,
        "A colony has been lost, and so {other} pays no more for it",
    ),
}


def _proposal(view: View, terms: Terms, demand: bool) -> str:
    if demand:
        return f"demands {items_text(view, terms.gives)}"
    if not terms.takes:
        return f"asks for {items_text(view, terms.gives)}"
    return f"offers {terms_text(view, terms) if terms.gives else items_text(view, terms.takes)}"


def offer_text(view: View, offer: Offer) -> str:
    """Returns the words that follow the maker's name, such as "offers 5 food for 3 credits"."""
    return _proposal(view, offer.terms_for(view.empire.seat), offer.demand)


def refusal_cost(view: View, offer: Offer) -> str:
    if not offer.demand:
        return "Declining costs nothing."
    rules = view.rules.deals.demands
    return f"Paying buys {rules.spares} turns of peace. Refusing adds {rules.tension} Tension and a grudge."


def contract_text(view: View, contract: Contract) -> str:
    """Returns what moves each turn, such as "you get 5 food and send 3 credits a turn"."""
    sides = []
    for verb, ours in (("get", False), ("send", True)):
        supplies = (s for s in contract.supplies if (s.giver == view.empire.seat) == ours)
        if lots := [f"{units(s.amount)} {product_name(view.rules, s.good)}" for s in supplies]:
            sides.append(f"{verb} {', '.join(lots)}")
    return f"you {' and '.join(sides)} a turn"


@tell.register
def _dealt(event: deals.Dealt, view: View) -> Story:
    other, terms = name_of(view, event.other), event.terms
    match event.step:
        case DealStep.STRUCK:
            tone, text = Tone.GOOD, f"A deal with {other}: you get {terms_text(view, terms)}."
        case DealStep.YIELDED if terms.takes:
            tone, text = Tone.GOOD, f"{other} yields {items_text(view, terms.takes)}."
        case DealStep.YIELDED:
            tone, text = Tone.WARNING, f"You have yielded {items_text(view, terms.gives)} to {other}."
        case DealStep.REFUSED:
            tone, text = Tone.PLAIN, f"{other} will not deal. {event.reason}".strip()
        case _:
            is_demand = event.step is DealStep.DEMANDED
            tone, text = (
                Tone.WARNING if is_demand else Tone.PLAIN,
                f"{other} {_proposal(view, terms, is_demand)}.",
            )
    return Story(tone, text, "Diplomacy", what=other)


@tell.register
def _contract_changed(event: deals.ContractChanged, view: View) -> Story:
    (tone, words), other = _CHANGES[event.step], name_of(view, event.other)
    ours = event.by == view.empire.seat
    text = words.format(other=other, who="You" if ours else other, them=other if ours else "them")
    text += f" ({contract_text(view, event.contract)})."
    if event.step is ContractStep.MISSED and is_last_chance(view.rules, event.contract):
        text += " Another miss will break it."
    if event.refund:
        text += f" {units(event.refund)} credits paid in advance went back."
    return Story(tone, text, "Diplomacy", what=other)


@tell.register
def _embargoed(event: deals.Embargoed, view: View) -> Story:
    other = name_of(view, event.other)
    text = (
        f"{other} has laid an embargo on you until turn {event.last_turn}. It will not trade with you, and "
        "the Store's terms are worse."
    )
    return Story(Tone.BAD, text, "Diplomacy", what=other)
