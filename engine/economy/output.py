"""What a colony would make with no shortage, each figure with its parts."""

from collections.abc import Iterator

from engine.amounts import FULL, LIMIT, UNIT
from engine.economy.sliders import factor
from engine.figures import Figure, Unit, count, total
from engine.galaxy.systems import raw
from engine.rules.economy import CREDITS
from engine.rules.effects import Effects
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.galaxy import System


def utilized(colony: Colony) -> Figure:
    parts = count("Productivity", colony.productivity), count("Census", colony.census)
    return Figure("Utilized Productivity", min(part.value for part in parts), Unit.COUNT, parts, "the lower")


def output(rules: Rules, system: System, colony: Colony) -> Figure:
    parts = raw(rules, system), utilized(colony)
    return Figure("Output", parts[0].value * parts[1].value, Unit.COUNT, parts, "multiplied")


def effects_on(rules: Rules, colony: Colony) -> Iterator[tuple[str, Effects]]:
    """Each source of effects on this colony, with its name."""
    for built in colony.buildings:
        building = rules.buildings[built.building]
        yield building.name, building.effects


def full_output(rules: Rules, system: System, colony: Colony, key: str) -> Figure:
    """What a region makes when all of its inputs are met."""
    region = rules.regions[key]
    match region.per:
        case "output":
            base = output(rules, system, colony)
        case "utilized":
            base = utilized(colony)
        case _:
            base = count("Census", colony.census)
    share = colony.shares[key]
    labour = Figure(f"Labour at {share}%", factor(rules, share), Unit.FACTOR)
    bonuses = (Figure(name, e.regions.get(key, 0), Unit.PERCENT) for name, e in effects_on(rules, colony))
    bonus = total("Bonus", *bonuses, unit=Unit.PERCENT)
    made = base.value * region.amount * labour.value * max(0, 100 + bonus.value) // (FULL * 100)
    parts = (base, labour, *([bonus] if bonus.parts else []))
    return Figure(f"{region.name} at full rate", min(made, LIMIT), Unit.AMOUNT, parts, "multiplied")


def free_income(rules: Rules, colony: Colony, trades: bool) -> Iterator[tuple[str, Figure]]:
    """What the colony makes with no input, by resource."""
    for good, amount in rules.colonies.gives.items():
        yield good, Figure("The colony itself", amount)
    for name, effects in effects_on(rules, colony):
        for good, amount in effects.gives.items():
            yield good, Figure(name, amount)
    if trades:
        used = utilized(colony)
        yield CREDITS, Figure("Trading convoy", used.value * UNIT, parts=(used,))
