"""The will to fight, which keeps a beaten empire from capitulating until time and losses have worn it out."""

from engine.base.figures import Figure, Unit, count
from engine.rules.model import Rules
from engine.state.relations import Relation
from engine.war.weariness import war_length


def will_to_fight(rules: Rules, war: Relation, seat: int, turn: int) -> Figure:
    """Returns what is left of one side's will in a war. Both sides know both figures."""
    will, turns = rules.capitulation, war_length(war, turn)
    lost, taken = war.colonies_lost(seat), war.colonies_lost(war.other(seat))
    parts = (
        count("As a war begins", will.will),
        count(f"Turns of war: {turns}", -turns * will.turn_of_war),
        count(f"Colonies lost: {lost}", -lost * will.colony_lost),
        count(f"Colonies taken: {taken}", taken * will.colony_taken),
    )
    value = max(0, sum(part.value for part in parts))
    return Figure("Will to fight", value, Unit.COUNT, parts, "added up; at 0, a beaten empire capitulates")
