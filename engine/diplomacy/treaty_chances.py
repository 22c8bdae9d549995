"""What an empire can work out before it speaks: the Tension's causes, and the chance of a yes."""

from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.base.figures import Figure, Unit, count
from engine.rules.model import Rules
from engine.rules.races import Manner
from engine.state.game import PLAYER
from engine.state.relations import Cause, Relation, Treaty
from engine.state.wars_and_treaties import relation_between
from engine.view.own import View

TREATY_NAMES = {
    Treaty.ARMISTICE: "Armistice",
    Treaty.NON_AGGRESSION: "Non-aggression",
    Treaty.TRADE: "Trade",
    Treaty.ALLIANCE: "Alliance",
}


def relation_with(view: View, other: int) -> Relation:
    """Raises Refused."""
    relation = relation_between(view.relations, view.empire.seat, other)
    if relation is None or all(known_empire.seat != other for known_empire in view.known_empires):
        raise Refused("You are not in contact with that empire.")
    return relation


def tension(relation: Relation) -> Figure:
    causes = sorted(relation.causes.items(), key=lambda cause: (-abs(cause[1]), cause[0]))
    parts = [count(_cause_name(cause), points) for cause, points in causes if points]
    first = count("At first contact", relation.tension - sum(part.value for part in parts))
    return Figure("Tension", relation.tension, Unit.COUNT, (first, *parts))


def _cause_name(cause: Cause) -> str:
    return cause.replace("_", " ").capitalize()


def limit(rules: Rules, treaty: Treaty) -> int:
    return int(getattr(rules.diplomacy.limits, treaty))


def acceptance_chance(view: View, label: str, *terms: Figure) -> Figure:
    """Returns the chance of a yes: these terms, the proposer's manner and the `treaty` effect."""
    race, manner = view.rules.races[view.empire.race], view.rules.diplomacy.manner
    manners = (count(t.capitalize(), manner if t is Manner.CHARISMATIC else -manner) for t in race.traits)
    parts = (*terms, *manners, *view.bonus_parts("treaty"))
    points = sum(part.value for part in parts)
    held = min(100, max(0, points))
    return Figure(label, held, Unit.PERCENT, parts, "" if held == points else "held between 0% and 100%")


def chance(view: View, relation: Relation, treaty: Treaty) -> Figure:
    return acceptance_chance(
        view,
        f"Chance of {TREATY_NAMES[treaty]}",
        count("Highest Tension", limit(view.rules, treaty)),
        count("Tension now", -relation.tension),
    )


def why_cannot_sign(rules: Rules, relation: Relation, treaty: Treaty) -> str | None:
    """Returns why the two could not sign the treaty, whoever asked, or None if they could."""
    if treaty in relation.treaties:
        return "That treaty is in force."
    if relation.war != (treaty is Treaty.ARMISTICE):
        return "An Armistice must come first." if relation.war else "There is no war to end."
    if relation.tension > limit(rules, treaty):
        return f"Tension must be {limit(rules, treaty)} or less."
    return None


def why_cannot_propose(view: View, relation: Relation, treaty: Treaty) -> str | None:
    """Returns why this empire cannot propose the treaty now, or None if it can."""
    if reason := why_cannot_sign(view.rules, relation, treaty):
        return reason
    if relation.offer is treaty and view.empire.seat == PLAYER:
        return "They offer it: accept."
    if relation.proposed:
        return "One proposal a turn."
    return None if chance(view, relation, treaty).value else "No chance at this Tension."


def most_gift(view: View, relation: Relation) -> int:
    """Returns the points of Tension that a gift could still take off."""
    return max(0, min(relation.tension, view.rules.diplomacy.goodwill - relation.goodwill))


def gift_price(rules: Rules, points: int) -> int:
    """Returns the credits that a gift must be worth to take so many points off the Tension."""
    return points * rules.diplomacy.gift * UNIT
