"""The engine's two errors: an order that is refused, and data that is malformed."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refused(Exception):
    """An order that the rules forbid now, or settings that cannot be met. The message is the reason."""


class BadData(Exception):
    """An order, a setting or a file that is malformed. The message names the key at fault.

    Scripts may rely only on `str(error)`: `problem`, `path` and `under` are internal.
    """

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
    """Puts this key in front of the path of any BadData that the block raises."""
    try:
        yield
    except BadData as error:
        raise error.under(*path) from None
