"""What every kind of project must define: where it goes, what it costs, and what it leaves behind."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from engine.base.records import Record, replace
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.draft import Draft
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View


class Slot(Record, frozen=True):
    """A plan in a queue. `ahead` counts the like projects that will finish first."""

    view: View
    queue: Queue
    plan: Plan
    ahead: int = 0
    owner: Colony | None = None  # None in the empire's queue
    fleet: int | None = None  # the one that new units were ordered for

    @property
    def rules(self) -> Rules:
        return self.view.rules

    @property
    def colony(self) -> Colony:
        assert self.owner is not None
        return self.owner


class ProjectRules:
    kind: ClassVar[ProjectKind]
    heading: ClassVar[str]
    levels: ClassVar[tuple[str, ...]]  # the kinds of queue that take it
    places: ClassVar[tuple[str, ...]] = ()  # which of a plan's system, planet, square and belt it uses
    repeats: ClassVar[bool] = False
    standing: ClassVar[bool] = False  # repeats unless the player says otherwise
    batches: ClassVar[bool] = False  # one project can make many
    portable: ClassVar[bool] = False  # can be sent to another queue of the same level
    per_output: ClassVar[bool] = False  # its cost is for each point of the empire's output
    # Whether an order or a rival can make it impossible in mid-turn, so that a forecast must look.
    volatile: ClassVar[bool] = False

    def choices(self, rules: Rules, queue: Queue) -> Iterable[str | None]:
        """Returns the values that a plan's `what` can have."""
        return [None]

    def plans(self, view: View, colony: Colony, queue: Queue) -> Iterable[Plan]:
        """Returns what to offer in this queue at this colony, whether or not it is allowed just now."""
        return [Plan(self.kind, what) for what in self.choices(view.rules, queue)]

    def why_not_offered(self, view: View, queue: Queue, plan: Plan) -> str:
        """Returns the refusal for a plan that is not among `plans`."""
        return "That cannot go in this queue."

    def fits(self, rules: Rules, queue: Queue, plan: Plan) -> bool:
        """Returns whether a plan that was read from a file makes sense in its queue."""
        given = tuple(key for key in ("system", "planet", "square", "belt") if getattr(plan, key) is not None)
        return queue.level in self.levels and given == self.places and plan.what in self.choices(rules, queue)

    def likeness(self, plan: Plan) -> Plan:
        """Plans with the same likeness count as ahead of one another."""
        return plan if plan.system is None else replace(plan, system=None)

    def shelf(self, rules: Rules, plan: Plan) -> str:
        """Returns the heading under which the project is offered."""
        return self.heading

    def needs_yard(self, rules: Rules, plan: Plan) -> bool:
        return False

    def waiting(self, slot: Slot) -> int | None:
        """Returns how many things there are to work on, or None if there is no limit."""
        return None

    def name(self, view: View, plan: Plan) -> str:
        raise NotImplementedError

    def name_in_queue(self, slot: Slot) -> str:
        """Returns the name, with whatever depends on the project's place, such as a building's level."""
        return self.name(slot.view, slot.plan)

    def about(self, rules: Rules, plan: Plan) -> str:
        raise NotImplementedError

    def brings(self, slot: Slot) -> str:
        """Returns what the project brings, in few enough words for a column."""
        return self.about(slot.rules, slot.plan)

    def cost(self, rules: Rules, colony: Colony | None, plan: Plan, ahead: int) -> Mapping[str, int]:
        raise NotImplementedError

    def obstacle(self, slot: Slot) -> str | None:
        """Returns why this project cannot be done, or None if it can."""
        return "It is in the queue already." if slot.ahead else None

    def caution(self, slot: Slot) -> str | None:
        """Returns a warning if the project is allowed but would do no good yet."""
        return None

    def finish(self, slot: Slot, draft: Draft, ground: KnownGround) -> None:
        raise NotImplementedError

    def deliver(self, slot: Slot, count: int, draft: Draft, ground: KnownGround) -> None:
        """Finishes as many as a turn has paid for: more than one only of a batch."""
        for _ in range(count):
            self.finish(slot, draft, ground)
