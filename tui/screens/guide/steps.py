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
    """Saves hold the `key`, so it never changes, though the lesson on its subject may.

    The first of the `detours` that applies is asked in its place: they lead back from whatever has gone
    wrong. Once it is `done`, its `result` says what the choice gained or lost, if there is anything to say.
    One that is `moot` can no longer be done at all, and is skipped.
    """

    key: str
    title: str
    ask: Ask
    done: Sign
    result: Callable[[Scene], str | None] = lambda _: None
    detours: tuple[Detour, ...] = ()
    moot: Sign = lambda _: False

    def asks(self, scene: Scene) -> Ask:
        return next((ask for applies, ask in self.detours if applies(scene)), self.ask)


@dataclass(frozen=True)
class Chapter:
    title: str
    steps: tuple[Step, ...]


def unless(sign: Sign) -> Sign:
    return lambda scene: not sign(scene)


def either(*signs: Sign) -> Sign:
    return lambda scene: any(sign(scene) for sign in signs)


def both(*signs: Sign) -> Sign:
    return lambda scene: all(sign(scene) for sign in signs)


def only(when: Sign, detours: tuple[Detour, ...]) -> tuple[Detour, ...]:
    return tuple((both(when, sign), ask) for sign, ask in detours)
