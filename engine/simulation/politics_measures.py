"""What the balance table measures of coalitions."""

from engine.state.game import GameState
from engine.state.politics import CoalitionChanged, CoalitionStep, Subsidised


def leader_is_opposed(before: GameState, after: GameState) -> bool:
    """Returns whether a coalition acted this turn against the empire with the largest Census in the galaxy.

    It acts when it takes two or more members to war together, or when one pays for another's war.
    Being declared does not count, and nor do the pacts and the embargo that come with that.
    """
    leader = max(before.empires, key=lambda empire: empire.census).seat
    coalition = after.politics.coalition_against(leader)
    return coalition is not None and any(
        isinstance(event, Subsidised)
        or (
            isinstance(event, CoalitionChanged)
            and (event.step, event.target) == (CoalitionStep.STRUCK, leader)
        )
        for member in coalition.members
        for event in after.empires[member].news
    )
