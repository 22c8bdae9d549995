"""Finding systems by the names that a person typed."""

from collections.abc import Iterable

from engine.base.errors import BadData, require
from engine.base.field_types import describe, hint, normal_key
from engine.scenario.model import FixedSystem
from engine.state.galaxy import System


class SystemNames:
    def __init__(self, systems: Iterable[System | FixedSystem]) -> None:
        self._names = [system.name for system in systems]
        self._ids = {normal_key(name): id for id, name in enumerate(self._names)}

    def __contains__(self, name: str) -> bool:
        return normal_key(name) in self._ids

    def find(self, name: str, *path: str | int) -> int:
        if name not in self:
            raise BadData(f"unknown system {describe(name)}; {hint(name.title(), self._names)}", *path)
        return self._ids[normal_key(name)]


def each_once(names: Iterable[str | None], problem: str, section: str, *key: str) -> None:
    """Raises BadData if a name is listed twice. `problem` has {} for the name."""
    seen = set()
    for place, name in enumerate(names):
        if name is not None:
            require(normal_key(name) not in seen, problem.format(name), section, place, *key)
            seen.add(normal_key(name))
