"""Discoveries that an empire gains without research: by a deal, by conquest, or from what it finds."""

from engine.base.dice import Rolls
from engine.base.records import replace
from engine.research.deck import is_ready_for
from engine.rules.model import Rules
from engine.rules.research import Field
from engine.state.empire import Empire


def drawn_discovery(rules: Rules, empire: Empire, rolls: Rolls, field: Field | None = None) -> str | None:
    """Draws a discovery that the empire lacks, is ready for and is not researching, if there is one."""
    queued = {project.plan.what for project in empire.queue}
    keys = [
        key
        for key, study in rules.studies.items()
        if field in (None, study.field) and key not in queued and is_ready_for(rules, empire, key)
    ]
    return rolls.pick(keys) if keys else None


def with_discovery(empire: Empire, key: str) -> Empire:
    """Returns the empire knowing this discovery. The caller tells the player where it came from."""
    if key in empire.studies:
        return empire
    return replace(empire, studies=(*empire.studies, key))
