"""What came of the player's choices for the empire, in the game's own figures and against the alternative."""

from engine import hindsight
from engine.base.amounts import price_text
from engine.diplomacy.treaty_chances import TREATY_NAMES, chance, standing_rebuff, why_cannot_propose
from engine.economy.colony_sites import site_payback
from engine.explain.discoveries import CardOutlook
from engine.research.deck import current_pick
from engine.rules.wording import product_name
from engine.state.fleet import Task
from engine.state.market_day import MarketTraded, Side
from engine.state.relations import Parley, Treaty, TreatyStep
from tui.keys import keyed
from tui.screens.guide import conditions
from tui.screens.guide.scene import Scene
from tui.text.numbers import brief, counted, signed
from tui.text.paybacks import gain_text, repay_text


def _card_text(scene: Scene, card: CardOutlook, worth: int) -> str:
    return f"{scene.view.rules.studies[card.study].name} {signed(worth) if card.gains else 'nothing yet'}"


def discovery(scene: Scene) -> str | None:
    cards, pick = hindsight.cards_by_worth(scene.now), current_pick(scene.empire)
    if not cards or not conditions.researching(scene):
        return None
    others = ", ".join(_card_text(scene, card, worth) for card, worth in cards if card.study != pick)
    if pick is None:
        return f"That is no card, so your hand waits. In credits a turn, its cards would add: {others}."
    card, worth = next(weighed for weighed in cards if weighed[0].study == pick)
    takes = f"takes {counted(card.turns, 'turn')}" if card.turns else "waits for research"
    adds = (
        f"adds goods worth {signed(worth)} Cr a turn"
        if card.gains
        else "adds no goods, so you must put it to use"
    )
    return f"{scene.view.rules.studies[pick].name} {takes}, and {adds}." + f" The others: {others}." * bool(
        others
    )


def dossier(scene: Scene) -> str:
    relation, view = conditions.rival(scene), scene.view
    assert relation is not None
    seat = relation.other(view.empire.seat)
    leader, theirs = view.foreign_view.leader(seat), view.foreign_view.standings[seat].census
    if relation.war:
        danger = "You are at war already."
    elif theirs < view.empire.census:
        danger = "So it is little danger yet: watch for that to change."
    else:
        danger = "So it could be a danger: make friends, or arm."
    return (
        f"Read three things. Character: {leader.personality.name}. Size: Census {theirs} to your "
        f"{view.empire.census}. Tension: {relation.tension}, and 100 means war. {danger}"
    )


def approach(scene: Scene) -> str | None:
    before, now = scene.before.view, conditions.rival(scene)
    was = next((r for r in before.relations if now and (r.a, r.b) == (now.a, now.b)), None)
    if now is None or was is None:
        return None
    if now.war and not was.war:
        return f"You chose war, at a Tension of only {was.tension}. To ask for a treaty was free."
    answers = [e for e in scene.empire.news if isinstance(e, Parley) and e not in before.empire.news]
    possible = (treaty for treaty in Treaty if why_cannot_propose(before, was, treaty) is None)
    treaty = answers[-1].treaty if answers else next(possible, None)
    if treaty is None:
        return None
    name, odds = TREATY_NAMES[treaty], chance(before, was, treaty).value
    price, best = hindsight.chance_after_gifts(before, was, treaty)
    gift = f" A gift of {brief(price)} Cr would have made it {best}%." * bool(price)
    if treaty in now.treaties:
        return f"They signed {name}, which had a {odds}% chance if asked for free.{gift}"
    if answers and answers[-1].step is TreatyStep.DECLINED:
        rebuff = standing_rebuff(scene.view, now, treaty)
        again = f"on turn {rebuff.until + 1}" if rebuff else "next turn"
        return f"They declined {name}, at a {odds}% chance.{gift} You can ask again {again}."
    if scene.turn_ended:
        return f"You waited, and spent nothing. To ask for {name} was free too, with a {odds}% chance."
    return (
        f"Tension went from {was.tension} to {now.tension}, so the chance of {name} went from {odds}% to "
        f"{chance(scene.view, now, treaty).value}%. "
        + keyed("To ask is free: {diplomacy.propose} proposes it.")
    )


def _store_text(scene: Scene, good: str, side: Side, units: int) -> str:
    credits = hindsight.at_the_store(scene.before.view, good, side, units)
    if credits is None:
        return "The Store has too few."
    return f"The Store's everyday {'price' if side is Side.BUY else 'offer'} comes to {brief(credits)}."


def bid(scene: Scene) -> str | None:
    if scene.turn_ended:
        return None
    sealed = [(good, order) for good, order in scene.empire.sealed.items() if order.units]
    if not sealed:
        return "You stay out, so you keep that ware. But goods spoil, and other days pay less."
    good, order = max(sealed, key=lambda each: hindsight.at_the_limit(each[1]))
    verb, bound = ("bid for", "at most") if order.side is Side.BUY else ("offer", "at least")
    return (
        f"You {verb} {order.units} {product_name(scene.view.rules, good)}: {bound} "
        f"{brief(hindsight.at_the_limit(order))} Cr, if anyone meets your limit of "
        f"{price_text(order.limit)}. " + _store_text(scene, good, order.side, order.units)
    )


def clearing(scene: Scene) -> str:
    before, seat = scene.before.view, scene.empire.seat
    own = [
        (good, floor, stand)
        for good, floor in scene.view.market.floors.items()
        for stand in floor.stands
        if floor.turn == before.turn and stand.seat == seat and stand.units
    ]
    if not own:
        return "You had no order on the floor. Unless you set one, a default order sells what you can spare."
    good, floor, stand = max(
        own, key=lambda each: (each[0] in before.empire.sealed, each[2].traded, each[2].units)
    )
    name, is_buying = product_name(before.rules, good), stand.side is Side.BUY
    if stand.traded:
        deal = next(e for e in scene.empire.news if isinstance(e, MarketTraded) and e.good == good)
        return (
            f"You {'bought' if is_buying else 'sold'} {stand.traded} of {stand.units} {name} at "
            f"{price_text(floor.price)} each, for {brief(deal.credits)} Cr. "
            + _store_text(scene, good, stand.side, stand.traded)
        )
    missed = f"Your {name} did not trade at {price_text(stand.limit)}, and you lost nothing."
    others = [other for other in floor.stands if other.side is not stand.side and other.seat is not None]
    if not others:
        return f"{missed} No empire took the other side. The board shows who may, and the Store always will."
    limits = [other.limit for other in others]
    best = f"offer was {price_text(min(limits))}" if is_buying else f"bid was {price_text(max(limits))}"
    return f"{missed} The best {best}, so a limit nearer that would have done better."


def site(scene: Scene) -> str | None:
    view = scene.view
    convoy = next((fleet for fleet in view.empire.fleets if fleet.task is Task.COLONISE), None)
    if convoy is None:
        return None
    system = convoy.system if convoy.destination is None else convoy.destination
    own, name = site_payback(view, system, convoy.planet), view.chart.systems[system].name
    yours = f"Once grown, {name} should gain {gain_text(own)}; it {repay_text(own)}."
    other = next((each for each in hindsight.free_sites(view) if each[0] != system), None)
    if other is None:
        return f"{yours} You know no other free star, so keep exploring."
    return (
        f"{yours} {view.chart.systems[other[0]].name} would gain {signed(other[1].gain.value)}, and "
        f"{repay_text(other[1])}. Settle both, in time."
    )


def governors(scene: Scene) -> str:
    kept = conditions.kept_layers(scene)
    if not kept:
        return (
            "Governors now run every layer, and leave you treaties and dilemmas. Give an order in any layer, "
            "and it is yours again."
        )
    return f"You keep {', '.join(kept)}. To keep up with it, " + keyed(
        "ask the adviser ({game.adviser}) every turn."
    )
