"""What studies unlock."""

from collections.abc import Callable
from functools import lru_cache

from engine.rules.model import Rules
from engine.rules.research import Study
from engine.rules.wording import effects_text
from engine.view.own import View


def why_locked(view: View, unlocks: Callable[[Study], bool]) -> str | None:
    """Returns the study that is needed first, as a refusal, or None if the thing is unlocked."""
    keys = [key for key, study in view.rules.studies.items() if unlocks(study)]
    if not keys or any(key in view.empire.studies for key in keys):
        return None
    return f"Study {view.rules.studies[keys[0]].name} first."


@lru_cache(maxsize=64)
def locked_buildings(rules: Rules, studied: tuple[str, ...]) -> frozenset[str]:
    """Returns the buildings that wait for a study."""
    gated = frozenset(key for study in rules.studies.values() for key in study.buildings)
    return gated.difference(*(rules.studies[key].buildings for key in studied))


def study_text(rules: Rules, key: str) -> str:
    return " ".join(filter(None, (what_it_does(rules, key), rules.studies[key].about)))


def what_it_does(rules: Rules, key: str) -> str:
    study = rules.studies[key]
    unlocked = [
        *(f"the {rules.buildings[building].name}" for building in study.buildings),
        *(f"{rules.terraforms[terraform].name} on plots" for terraform in study.terraforms),
        *(f"{method.name.lower()} dishes" for method in rules.methods.values() if method.study == key),
        *["the terraforming of whole planets"] * study.climate,
    ]
    unlocks = f"Unlocks {' and '.join(unlocked)}." if unlocked else ""
    # A card is picked before Projects lists its building, so it says what that does.
    works = (effects_text(rules, rules.buildings[b].effects) for b in study.buildings if study.field)
    does = " ".join(filter(None, works))
    unlocks = f"{unlocks.removesuffix('.')}: {does}" if does else unlocks
    return " ".join(filter(None, (effects_text(rules, study.effects), unlocks)))
