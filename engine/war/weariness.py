"""A long war wears on Morale, and on the attacker's most."""

from engine.base.figures import Figure, Unit, count
from engine.economy.morale import set_morale
from engine.rules.model import Rules
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.relations import Relation
from engine.state.war import Wearied
from engine.view.own import View

MOST_WEARINESS = 100


def war_length(relation: Relation, turn: int) -> int:
    """Returns the turns for which a war has lasted. It is 0 in peace, or if its start is not on record."""
    return max(0, turn - relation.began) if relation.war and relation.began is not None else 0


def weariness(rules: Rules, relation: Relation, seat: int, turn: int) -> int:
    """Returns how weary one side is of a war, from 0 to 100. Both sides know both figures."""
    return weariness_figure(rules, relation, seat, turn).value


def weariness_figure(rules: Rules, relation: Relation, seat: int, turn: int) -> Figure:
    """Returns `weariness` with its parts."""
    tiring = rules.weariness
    if relation.aggressor == seat:
        role, rate, most = "as the attacker", tiring.attacker, MOST_WEARINESS
    elif relation.aggressor is None:
        role, rate, most = "begun by neither", tiring.shared, tiring.defender_most
    else:
        role, rate, most = "as the defender", tiring.defender, tiring.defender_most
    turns = max(0, war_length(relation, turn) - tiring.grace)
    lost = relation.colonies_lost(seat) if relation.war else 0
    time = (
        count(f"Turns of war after the first {tiring.grace}", turns),
        count(f"For each, {role}", rate),
    )
    parts = (
        Figure("The war's length", min(most, turns * rate), Unit.COUNT, time, f"multiplied, up to {most}"),
        count(f"Colonies lost: {lost}", lost * tiring.colony),
    )
    value = min(MOST_WEARINESS, sum(part.value for part in parts))
    return Figure("War weariness", value, Unit.COUNT, parts, f"added up, to at most {MOST_WEARINESS}")


def weariest_war(view: View) -> Relation | None:
    """Returns the war of which the empire is most weary. Only that one tells on its Morale."""
    wars = (relation for relation in view.relations if relation.war)
    return max(wars, key=lambda war: weariness(view.rules, war, view.empire.seat, view.turn), default=None)


def empire_weariness(view: View) -> int:
    war = weariest_war(view)
    return weariness(view.rules, war, view.empire.seat, view.turn) if war else 0


def felt_weariness(view: View) -> int:
    """Returns the part of the empire's weariness that tells on its Morale."""
    weary = empire_weariness(view)
    return weary and max(0, weary - view.bonus("resolve"))


def weary_morale(rules: Rules, census: int, weary: int) -> int:
    """Returns the Morale to which this weariness drags a colony down."""
    return max(1, census - census * weary * rules.weariness.morale // (100 * MOST_WEARINESS))


def wears_now(view: View) -> bool:
    return view.turn % view.rules.weariness.every == 0 and view.is_at_war


def wear_morale(view: View) -> Empire:
    """Takes a point from each colony whose Morale is higher than the empire's weariness allows."""
    if not wears_now(view) or not (weary := felt_weariness(view)):
        return view.empire
    worn = [c for c in view.empire.colonies if c.morale > weary_morale(view.rules, c.census, weary)]
    if not worn:
        return view.empire
    draft = Draft(view.empire)
    draft.report(Wearied(empire_weariness(view), len(worn)))
    for colony in worn:
        set_morale(view.rules, draft, colony, colony.morale - 1)
    return draft.done()
