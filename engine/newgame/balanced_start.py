"""The balanced start: the systems near a home look random, but their total worth is chosen."""

from collections.abc import Sequence

from engine.base.dice import Rolls
from engine.base.errors import Refused
from engine.colonies.sliders import spread
from engine.galaxy.worth import worth_points
from engine.newgame.system_rolls import SystemRoller
from engine.rules.model import Rules
from engine.state.galaxy import System

_ROUNDS = 6


def distribute(rolls: Rolls, constant: int, count: int, lowest: int, highest: int) -> list[int]:
    """Returns random targets that sum exactly to the constant, each within the bounds."""
    targets = dict.fromkeys(map(str, range(count)), lowest)
    # Two dice, so that a dud or a jewel is possible but not usual.
    weights = {key: rolls.die(10) + rolls.die(10) - 1 for key in targets}
    while left := constant - sum(targets.values()):
        for key, more in spread(left, {k: w for k, w in weights.items() if targets[k] < highest}).items():
            targets[key] = min(highest, targets[key] + more)
    return list(targets.values())


def balanced(
    roller: SystemRoller, race: str, systems: Sequence[System], targets: Sequence[int], constant: int
) -> list[System]:
    """Rolls each system to its target. Each miss is carried into the next, and the last must come closer."""
    rules, wanted = roller.rules, sum(targets)
    allowed = constant * rules.balance.total_tolerance // 100
    rolled: list[System] = []
    for place, system in enumerate(systems):
        target = sum(targets[: place + 1]) - _total(rules, race, rolled)
        tolerance = max(rules.balance.least_tolerance, target * rules.balance.tolerance // 100)
        last = place == len(systems) - 1
        rolled.append(roller.aimed(system, race, target, min(tolerance, allowed) if last else tolerance))
    for place in [*range(len(rolled))] * _ROUNDS:
        if abs(miss := wanted - _total(rules, race, rolled)) <= allowed:
            return rolled
        rolled[place] = roller.nudged(
            rolled[place], race, worth_points(rules, race, rolled[place]) + miss, allowed
        )
    raise Refused(
        f"These rules make no {len(systems)} systems that are worth {wanted} together to the "
        f"{rules.races[race].name}. Raise balance.total_tolerance, or choose the random start."
    )


def _total(rules: Rules, race: str, systems: Sequence[System]) -> int:
    return sum(worth_points(rules, race, system) for system in systems)
