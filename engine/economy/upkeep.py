"""What units cost to keep."""

from collections import Counter
from collections.abc import Iterable, Iterator

from engine.figures import Figure
from engine.rules.model import Rules
from engine.state.fleet import Fleet


def unit_upkeep(rules: Rules, fleets: Iterable[Fleet]) -> Iterator[tuple[str, Figure]]:
    """By resource and design. Each started group of a design, across the empire, pays once."""
    counts: Counter[str] = Counter()
    for fleet in fleets:
        for squad in fleet.squads:
            counts[squad.design] += squad.count
    for key, number in counts.items():
        design = rules.designs[key]
        groups = -(-number // design.group)
        for good, amount in design.upkeep.items():
            yield good, Figure(f"{number} × {design.name}", groups * amount)
