"""What a lesson is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from tui.screens.guide.scene import Scene

Sign = Callable[[Scene], object]  # read for its truth


@dataclass(frozen=True)
class Ask:
    """A sentence of why, and one of what to do: on `page`, or on any. A {screen.action} is its key."""

    why: str
    page: str | None
    do: str  # begins in lower case, since the way to the page may come before it


Detour = tuple[Sign, Ask]


@dataclass(frozen=True)
class Step:
    """Saves hold the `key`, so it never changes.

    The first of the `detours` that applies is asked in its place: they lead back from whatever has gone
    wrong. A step counts whenever it is `done`, even before it is reached, unless it is only `in_turn`.
    One that is `moot` can no longer be done at all, and is skipped.
    """

    key: str
    title: str
    ask: Ask
    done: Sign
    detours: tuple[Detour, ...] = ()
    in_turn: bool = False
    moot: Sign | None = None

    def asks(self, scene: Scene) -> Ask:
        return next((ask for applies, ask in self.detours if applies(scene)), self.ask)


@dataclass(frozen=True)
class Chapter:
    title: str
    steps: tuple[Step, ...]
