"""What an empire can work out before it speaks: the Tension's causes, and the chance of a yes."""

from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.base.figures import Figure, Unit, count
from engine.base.records import replace
from engine.diplomacy.memory import has_quarrel, incident_name, incidents, opinion
from engine.diplomacy.shared_victory import has_other_ally, has_victory_to_share
from engine.diplomacy.war_balance import armistice_modifiers
from engine.rules.model import Rules
from engine.rules.races import Manner
from engine.state.game import PLAYER
from engine.state.relations import Cause, Parley, Rebuff, Relation, Treaty, TreatyStep
from engine.state.wars_and_treaties import relation_between
from engine.view.own import View

TREATY_NAMES = {
    Treaty.ARMISTICE: "Armistice",
    Treaty.NON_AGGRESSION: "Non-aggression",
    Treaty.TRADE: "Trade",
    Treaty.ALLIANCE: "Alliance",
}
_TENSION_NOW = "Tension now"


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
        count(_TENSION_NOW, -relation.tension),
        *_feelings(view, relation, treaty),
        *(armistice_modifiers(view, relation) if treaty is Treaty.ARMISTICE else ()),
    )


def _feelings(view: View, relation: Relation, treaty: Treaty) -> list[Figure]:
    """Returns what each incident that the other remembers adds to the chance, and what its warning takes."""
    rules, other = view.rules.memory, relation.other(view.empire.seat)
    percent = rules.armistice if treaty is Treaty.ARMISTICE else 100
    parts = [count(p.label, (p.value * percent + 50) // 100) for p in opinion(view, relation, other).parts]
    if has_quarrel(relation, other, view.turn):
        parts.append(count("A warning not heeded", -rules.quarrel))
    if treaty is Treaty.ALLIANCE and has_victory_to_share(view, other, view.empire.seat):
        parts.append(count("They would have a victory to share", -view.rules.victory.share_chance))
    if treaty is Treaty.ALLIANCE and has_other_ally(view, view.empire.seat, other):
        parts.append(count("An ally that is not theirs", -view.rules.victory.share_chance))
    return [part for part in parts if part.value]


def main_reason(view: View, relation: Relation, treaty: Treaty) -> str:
    """Returns what weighs most against the treaty. The Tension counts only by its greatest cause."""
    against = [p for p in chance(view, relation, treaty).parts if p.value < 0 and p.label != _TENSION_NOW]
    worst = min(against, key=lambda part: part.value, default=None)
    cause = max(tension(relation).parts[1:], key=lambda part: part.value, default=None)
    if worst and (cause is None or relation.war or -worst.value >= min(cause.value, relation.tension)):
        return worst.label
    has_risen = relation.tension > tension(relation).parts[0].value
    source = f", raised by {cause.label.lower()}" if cause and has_risen else ""
    return f"Tension of {relation.tension}{source}"


def refusal(view: View, relation: Relation, treaty: Treaty) -> Parley:
    """Returns the news that the other declines. An incident is kept as data, so its names stay right."""
    other, reason = relation.other(view.empire.seat), main_reason(view, relation, treaty)
    grudges = (i for i in incidents(relation, other, view.turn) if incident_name(view, i) == reason)
    grudge = next(grudges, None)
    return Parley(other, treaty, TreatyStep.DECLINED, None if grudge else reason, grudge)


def why_cannot_sign(rules: Rules, relation: Relation, treaty: Treaty) -> str | None:
    """Returns why the two could not sign the treaty, whoever asked, or None if they could."""
    if treaty in relation.treaties:
        return "That treaty is in force."
    if relation.opposed and treaty is not Treaty.ARMISTICE:
        return "The coalition's embargo forbids it."
    if treaty is Treaty.ALLIANCE and relation.overlord is not None:
        return "A tributary cannot be its overlord's ally."
    for pledge in relation.pledges:
        if treaty is (Treaty.TRADE if pledge.embargo else Treaty.ARMISTICE):
            return (
                f"A deal binds this {'embargo' if pledge.embargo else 'war'} until turn {pledge.last_turn}."
            )
    if relation.war != (treaty is Treaty.ARMISTICE):
        return "An Armistice must come first." if relation.war else "There is no war to end."
    if relation.tension > limit(rules, treaty):
        return f"Tension must be {limit(rules, treaty)} or less."
    return None


def reopening_chance(rules: Rules, rebuff: Rebuff) -> int:
    """Returns the chance at which the other thinks again, though its refusal has not run out."""
    return min(100, rebuff.chance + rules.diplomacy.reopens)


def standing_rebuff(view: View, relation: Relation, treaty: Treaty) -> Rebuff | None:
    """Returns the refusal that the player would get again, by proposing the treaty now."""
    for rebuff in relation.rebuffs if view.empire.seat == PLAYER else ():
        if rebuff.treaty is treaty and view.turn <= rebuff.until:
            is_reopened = chance(view, relation, treaty).value >= reopening_chance(view.rules, rebuff)
            return None if is_reopened else rebuff
    return None


def rebuffed(view: View, relation: Relation, treaty: Treaty) -> Relation:
    """Returns the relation with a new refusal of the treaty, if refusals stand under these rules."""
    if not (turns := view.rules.diplomacy.refusal_stands):
        return relation
    others = (old for old in relation.rebuffs if old.treaty is not treaty and view.turn <= old.until)
    rebuff = Rebuff(treaty, chance(view, relation, treaty).value, view.turn + turns)
    return replace(relation, rebuffs=(*others, rebuff))


def rebuff_text(rules: Rules, rebuff: Rebuff) -> str:
    return (
        f"Refused until turn {rebuff.until + 1}. A gift or lower Tension reopens it, "
        f"at a chance of {reopening_chance(rules, rebuff)}%."
    )


def why_cannot_propose(view: View, relation: Relation, treaty: Treaty) -> str | None:
    """Returns why no proposal of the treaty can succeed now, or None if one can."""
    rebuff = standing_rebuff(view, relation, treaty)
    if rebuff and relation.offer is not treaty and not why_cannot_sign(view.rules, relation, treaty):
        return rebuff_text(view.rules, rebuff)
    return why_cannot_ask(view, relation, treaty)


def why_cannot_ask(view: View, relation: Relation, treaty: Treaty) -> str | None:
    """Returns why the order to propose is not taken. It is taken, and declined, while a refusal stands."""
    if reason := why_cannot_sign(view.rules, relation, treaty):
        return reason
    if relation.offer is treaty and view.empire.seat == PLAYER:
        return "They offer it: accept."
    if relation.proposed:
        return "One proposal a turn."
    if chance(view, relation, treaty).value:
        return None
    reason = main_reason(view, relation, treaty)
    return "No chance at this Tension." if reason.startswith("Tension") else f"No chance. {reason}."


def most_gift(view: View, relation: Relation) -> int:
    """Returns the points of Tension that a gift could still take off."""
    return max(0, min(relation.tension, view.rules.diplomacy.goodwill - relation.goodwill))


def gift_price(rules: Rules, points: int) -> int:
    """Returns the credits that a gift must be worth to take so many points off the Tension."""
    return points * rules.diplomacy.gift * UNIT
