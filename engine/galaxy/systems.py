"""What a system offers before anything is built in it."""

from engine.figures import Figure, Unit, count, total
from engine.rules.model import Rules
from engine.state.galaxy import System


def capacity(rules: Rules, system: System) -> Figure:
    importance = rules.importances[system.importance]
    traits = (count(rules.traits[key].name, rules.traits[key].effects.capacity) for key in system.traits)
    return total(
        "Capacity", count(f"{importance.name} system", importance.capacity), *traits, unit=Unit.COUNT
    )


def raw(rules: Rules, system: System) -> Figure:
    importance = rules.importances[system.importance]
    traits = (count(rules.traits[key].name, rules.traits[key].effects.raw) for key in system.traits)
    return total("RAW", count(f"{importance.name} system", importance.raw), *traits, unit=Unit.COUNT)
