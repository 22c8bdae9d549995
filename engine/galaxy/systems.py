"""What a system offers before anything is built in it."""

from engine.figures import Figure, Unit, count, total
from engine.rules.effects import Effect
from engine.rules.model import Rules
from engine.state.galaxy import System


def capacity(rules: Rules, system: System) -> Figure:
    return _with_traits(rules, system, "Capacity", "capacity")


def raw(rules: Rules, system: System) -> Figure:
    return _with_traits(rules, system, "RAW", "raw")


def _with_traits(rules: Rules, system: System, label: str, effect: Effect) -> Figure:
    importance, traits = rules.importances[system.importance], (rules.traits[key] for key in system.traits)
    base = count(f"{importance.name} system", getattr(importance, effect))
    return total(label, base, *(count(t.name, getattr(t.effects, effect)) for t in traits), unit=Unit.COUNT)
