"""The evaluator: what a system is worth to one race, from 0 (worthless) to 100 (ideal)."""

from collections.abc import Iterator

from engine.base.figures import Figure, Unit, count, total
from engine.base.records import replace
from engine.rules.effects import ColonyEffect
from engine.rules.model import Rules
from engine.state.galaxy import System

IDEAL = 100


def worth_points(rules: Rules, race: str, system: System) -> int:
    return min(IDEAL, sum(points for _, _, points in _parts(rules, race, system)))


def worth(rules: Rules, race: str, system: System) -> Figure:
    """Returns the system's worth to the race, with its reasons."""
    parts = (count(label.format(*details), points) for label, details, points in _parts(rules, race, system))
    figure = total("Worth", *parts, unit=Unit.COUNT)
    return (
        replace(figure, value=IDEAL, note=f"no system is worth over {IDEAL}")
        if figure.value > IDEAL
        else figure
    )


def _parts(rules: Rules, race_key: str, system: System) -> Iterator[tuple[str, tuple[object, ...], int]]:
    """Yields the parts of the worth.

    Labels stay unformatted, since making a galaxy values thousands of systems.
    """
    points, race, importance = rules.worth, rules.races[race_key], rules.importances[system.importance]
    traits = [rules.traits[key] for key in system.traits]
    capacity = importance.capacity + sum(trait.effects.capacity for trait in traits)
    raw = importance.raw + sum(trait.effects.raw for trait in traits)
    census = race.room(capacity)
    yield "Room for {} Census", (census,), points.census * max(0, census - points.plain_census)
    yield "RAW {}", (raw,), points.raw * (raw - 1)
    output = min(census, capacity) * raw  # Productivity stops at Capacity
    yield "Full output of {}", (output,), points.output * output // 100
    for key in system.planets:
        kind = rules.planet_types[key]
        if key in race.likes:
            yield "{} planet, liked", (kind.name,), kind.worth + points.liked
        elif key not in race.hates:
            yield "{} planet", (kind.name,), kind.worth
    for size in system.belts:
        yield "Belt of size {}", (size,), points.belt * size
    for trait in traits:
        yield "{}", (trait.name,), trait.worth


def capacity(rules: Rules, system: System) -> Figure:
    return _with_traits(rules, system, "Capacity", "capacity")


def raw(rules: Rules, system: System) -> Figure:
    return _with_traits(rules, system, "RAW", "raw")


def _with_traits(rules: Rules, system: System, label: str, effect: ColonyEffect) -> Figure:
    importance, traits = rules.importances[system.importance], (rules.traits[key] for key in system.traits)
    base = count(f"{importance.name} system", getattr(importance, effect))
    return total(label, base, *(count(t.name, getattr(t.effects, effect)) for t in traits), unit=Unit.COUNT)
