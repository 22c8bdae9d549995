"""The whole plan that a rival has chosen, and follows until it next looks ahead."""

from engine.base.field_types import Count, Seat
from engine.base.records import Record
from engine.rules.look_ahead import Course


class Strategy(Record, frozen=True):
    course: Course
    weighed_on: Count  # the turn on which it was last set against the others
    target: Seat | None = None  # the empire to strike, or to guard against
    strike_on: Count = 0
    strength: Count = 0  # what it arms to
    at_war: bool = False  # whether it was chosen in a war

    def effort_on(self, turn: int, muster: int) -> Course:
        """Returns the course whose effort the empire makes. It builds up until a strike is near."""
        is_early = self.course is Course.STRIKE and turn < self.strike_on - muster
        return Course.BUILD if is_early else self.course
