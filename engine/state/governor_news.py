"""What the governors report."""

from engine.kinds import Prose, SystemId
from engine.rules.minds import Layer
from engine.state.news import News


class Governed(News, frozen=True):
    """`deed` is a clause, such as "queued Convoy, to settle more systems"."""

    layer: Layer
    deed: Prose
    system: SystemId | None = None
    held_up: bool = False  # it says what the governor cannot do, and what would let it
