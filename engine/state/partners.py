"""Which allies have earned a share in each other's victory."""

from collections.abc import Container, Iterable, Sequence

from engine.rules.victory import VictoryRules
from engine.state.relations import Relation, Treaty


def counts_from(rules: VictoryRules, alliance: Relation) -> int:
    """Returns the first turn at whose end an Alliance is old enough to share a victory.

    One that the campaign began with is old enough from the start.
    """
    return 0 if alliance.allied_on is None else alliance.allied_on + rules.allied_turns


def are_well_matched(rules: VictoryRules, censuses: Sequence[int]) -> bool:
    return min(censuses) * 100 >= max(censuses) * rules.partner


def joint_score(rules: VictoryRules, scores: Sequence[int]) -> int:
    """Returns the score of a side: its best, and a part of the rest."""
    best = max(scores, default=0)
    return best + (sum(scores) - best) * rules.ally_score // 100


def are_partners(rules: VictoryRules, relation: Relation, censuses: Sequence[int], turn: int) -> bool:
    """Returns whether two empires with these Censuses would share a victory that came as this turn ended."""
    is_old = Treaty.ALLIANCE in relation.treaties and turn >= counts_from(rules, relation)
    return is_old and are_well_matched(rules, censuses)


def groups(seats: Iterable[int], pairs: Container[tuple[int, int]]) -> list[tuple[int, ...]]:
    """Returns each seat alone, and each group in which every two are one of the pairs, the lower first."""
    found: list[tuple[int, ...]] = []
    for seat in sorted(seats):
        found += [(*side, seat) for side in ((), *found) if all((other, seat) in pairs for other in side)]
    return found
