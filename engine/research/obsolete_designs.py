"""The designs that there is no longer a reason to build."""

from collections.abc import Collection

from engine.research.designer import Stat
from engine.research.tech_levels import buildable
from engine.rules.fleets import Ability, Design, UnitKind
from engine.view.own import View


def successors(view: View, unsupplied: Collection[str]) -> dict[str, str]:
    """Returns the best replacement for each obsolete design. One that takes an unsupplied good is none."""
    designs = buildable(view)
    usable = [key for key, design in designs.items() if not any(good in unsupplied for good in design.cost)]
    usable.sort(key=lambda key: -designs[key].level)
    found = {}
    for key, old in designs.items():
        if better := next((new for new in usable if _outclasses(designs[new], old)), None):
            found[key] = better
    return found


def _outclasses(new: Design, old: Design) -> bool:
    """Returns whether a design of a higher Tech Level does all that the old one does, for no more."""
    if new.level <= old.level or new.kind is not old.kind or old.kind is UnitKind.CONVOY:
        return False
    # Slow is the one ability that is a drawback.
    has, had = (set(design.abilities) ^ {Ability.SLOW} for design in (new, old))
    return (
        has >= had
        and all(stat.of(new) >= stat.of(old) for stat in Stat)
        and new.price <= old.price
        and all(due * old.group <= old.upkeep.get(good, 0) * new.group for good, due in new.upkeep.items())
    )
