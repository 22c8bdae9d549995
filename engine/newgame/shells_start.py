"""The `shells` start, which also balances each ring of jump distance around each home."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence

from engine.galaxy.chart import whole_chart
from engine.galaxy.worth import worth_points
from engine.newgame.system_rolls import SystemRoller
from engine.state.galaxy import Galaxy, System

HOME_RANGE = 2
_SWEEPS, _TRIES, _SAMPLE = 3, 3, 300


def balance_shells(
    roller: SystemRoller,
    galaxy: Galaxy,
    seats: Sequence[tuple[str, int, int]],
    fixed: Collection[int],
    progress: Callable[[int, int], object],
) -> list[System]:
    """Rerolls the systems outside the homes' ranges until each ring around each home is near its target.

    `seats` has each empire's race, home and constant. The `fixed` systems count, but do not change. A system
    lies in one ring of every empire, and counts there by its worth to that race. A reroll is kept if it
    brings the system's rings, taken together, nearer to their targets.
    """
    rules, systems = roller.rules, list(galaxy.systems)
    chart = whole_chart(galaxy)
    jumps = [chart.jumps_from(home) for _, home, _ in seats]
    races = [race for race, _, _ in seats]
    rings = [[(seat, far[s.id]) for seat, far in enumerate(jumps) if far[s.id] > HOME_RANGE] for s in systems]
    sizes = Counter(ring for own in rings for ring in own)

    def scores(system: System) -> list[int]:
        by_race = {race: worth_points(rules, race, system) for race in dict.fromkeys(races)}
        return [by_race[races[seat]] for seat, _ in rings[system.id]]

    sample = [roller.rolled(systems[0]) for _ in range(_SAMPLE)]
    plain = {
        race: sum(worth_points(rules, race, system) for system in sample) for race in dict.fromkeys(races)
    }
    mean = sum(constant for _, _, constant in seats) // len(seats)
    misses = {}
    for (seat, distance), size in sizes.items():
        # Far rings are everyone's, so an empire's edge over the mean fades with distance.
        aim = mean + (seats[seat][2] - mean) * HOME_RANGE // (distance - 1)
        misses[seat, distance] = -size * plain[races[seat]] * aim // (mean * _SAMPLE)
    held = [scores(system) for system in systems]
    for own, points in zip(rings, held, strict=True):
        for ring, point in zip(own, points, strict=True):
            misses[ring] += point

    def error(id: int, points: list[int]) -> int:
        changes = zip(rings[id], points, held[id], strict=True)
        return sum(
            (misses[ring] + new - old) ** 2 * len(systems) // sizes[ring] for ring, new, old in changes
        )

    free = [system.id for system in systems if system.id not in fixed]
    for step, id in enumerate(free * _SWEEPS):
        progress(step, len(free) * _SWEEPS)
        for candidate in (
            roller.furnished(systems[id]),
            *(roller.rolled(systems[id]) for _ in range(_TRIES - 1)),
        ):
            if error(id, points := scores(candidate)) < error(id, held[id]):
                for ring, new, old in zip(rings[id], points, held[id], strict=True):
                    misses[ring] += new - old
                systems[id], held[id] = candidate, points
    return systems
