"""How far the player of a guided campaign has come. No rule of play reads it."""

from engine.base.field_types import Key
from engine.base.records import Record


class Lessons(Record, frozen=True):
    """The guide's steps, by key. The engine knows no step, so a key that the guide lacks does no harm."""

    done: frozenset[Key] = frozenset()
    skipped: frozenset[Key] = frozenset()
    hidden: bool = False
