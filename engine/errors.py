"""The two ways in which the engine says no."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refused(Exception):
    """An order that cannot be given. The message is the reason, worded for the player."""


class BadData(Exception):
    """Typed data that is malformed, such as an order or a file. `path` leads to the key at fault."""

    def __init__(self, problem: str, *path: str | int) -> None:
        super().__init__(problem)
        self.problem = problem
        self.path = path

    def under(self, *steps: str | int) -> "BadData":
        return BadData(self.problem, *steps, *self.path)

    def __str__(self) -> str:
        key = "".join(
            f"[{step}]" if isinstance(step, int) else f".{repr(step[:80])[1:-1]}" for step in self.path
        )
        return f"{key.removeprefix('.')}: {self.problem}" if key else self.problem


def require(holds: object, problem: str, *path: str | int) -> None:
    if not holds:
        raise BadData(problem, *path)


@contextmanager
def within(*path: str | int) -> Iterator[None]:
    """Places any BadData under this key."""
    try:
        yield
    except BadData as error:
        raise error.under(*path) from None
