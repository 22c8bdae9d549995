"""Orders for the project queues."""

from engine.base.amounts import added, portion, subtracted
from engine.base.errors import Refused
from engine.base.field_types import Count, Positive, Small
from engine.base.records import replace
from engine.colonies.stocks import receive, shared_part, storable_part
from engine.orders.order import Order
from engine.projects.catalogue import PROJECT_RULES, price
from engine.projects.kind import Slot
from engine.projects.queue_listings import LARGEST_BATCH, find_queue, offer_of
from engine.rules.wording import goods_text
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.projects import Plan, Project, Queue
from engine.view.own import View


def _find(view: View, id: int) -> tuple[Queue, Project]:
    for queue, projects in view.empire.queues():
        for project in projects:
            if project.id == id:
                return queue, project
    raise Refused("There is no such project.")


def _check_batch(view: View, queue: Queue, project: Project, count: int) -> None:
    """Raises Refused unless the project, queued yet or not, can be for so many."""
    work, (owner, projects) = PROJECT_RULES[project.plan.kind], find_queue(view, queue)
    if not work.batches:
        raise Refused("That project cannot make more than one at a time.")
    others = sum([other.count for other in projects if other.plan == project.plan and other is not project])
    waiting = work.waiting(Slot(view, queue, project.plan, others, owner))
    most = LARGEST_BATCH if waiting is None else max(1, min(waiting, LARGEST_BATCH))
    if not 1 <= count <= most:
        raise Refused(f"The number must be from 1 to {most}.")


def _updated(view: View, queue: Queue, project: Project) -> Empire:
    draft = Draft(view.empire)
    draft.set_projects(
        queue, tuple(project if old.id == project.id else old for old in draft.projects(queue))
    )
    return draft.done()


class AddProject(Order, frozen=True):
    """Adds a project to a queue. With no `count`, it makes one, or refits all that are waiting."""

    queue: Queue
    plan: Plan
    count: Positive | None = None

    def change(self, view: View) -> Empire:
        offer = offer_of(view, self.queue, self.plan)
        if offer is None:
            raise Refused(PROJECT_RULES[self.plan.kind].why_not_offered(view, self.queue, self.plan))
        if offer.obstacle:
            raise Refused(offer.obstacle)
        draft = Draft(view.empire)
        project = Project(
            draft.new_id(), self.plan, repeat=PROJECT_RULES[self.plan.kind].standing, count=offer.count
        )
        if self.count is not None and self.count != offer.count:
            _check_batch(view, self.queue, project, self.count)
            project = replace(project, count=self.count)
        draft.set_projects(self.queue, (*draft.projects(self.queue), project))
        return draft.done()


class SetCount(Order, frozen=True):
    """How many units a project is still to make or mend. What was paid beyond that is cancelled."""

    project: Count
    count: Positive

    def change(self, view: View) -> Empire:
        queue, project = _find(view, self.project)
        _check_batch(view, queue, project, self.count)
        cost = price(view.rules, view.empire.colony(queue.system), project.plan, 0, self.count)
        kept = added({}, {good: min(paid, cost.get(good, 0)) for good, paid in project.paid.items()})
        draft = Draft(_updated(view, queue, replace(project, count=self.count, paid=kept)))
        receive(
            view.rules,
            draft,
            queue.system,
            refund(view, replace(project, paid=subtracted(project.paid, kept))),
        )
        return draft.done()


class MoveProject(Order, frozen=True):
    """Moves a project within its queue. `place` counts from 0, the front."""

    project: Count
    place: Small

    def change(self, view: View) -> Empire:
        queue, project = _find(view, self.project)
        others = [other for other in find_queue(view, queue)[1] if other is not project]
        if not 0 <= self.place <= len(others):
            raise Refused("That is past the end of the queue.")
        draft = Draft(view.empire)
        draft.set_projects(queue, (*others[: self.place], project, *others[self.place :]))
        return draft.done()


class SendProject(Order, frozen=True):
    """Moves a project to another queue, at `place` or else at the back, with all that was paid for it.

    Industry cannot leave its colony, so a move that would lose some is refused without `abandon_work`.
    """

    project: Count
    queue: Queue
    place: Small | None = None
    abandon_work: bool = False

    def change(self, view: View) -> Empire:
        source, project = _find(view, self.project)
        others = find_queue(view, self.queue)[1]
        self._check_fit(view, source, project)
        place = len(others) if self.place is None else self.place
        if place > len(others):
            raise Refused("That is past the end of the queue.")
        lost = self.lost(view)
        moved = replace(project, paid=subtracted(project.paid, lost)) if lost else project
        ends = (view.empire.colony(queue.system) for queue in (source, self.queue))
        if moved.paid and source.system != self.queue.system and any(c and c.blockaded for c in ends):
            raise Refused("What has been paid for it cannot pass the blockade.")
        if lost and not self.abandon_work:
            work = goods_text(view.rules, lost)
            raise Refused(f"The {work} put into it would be lost. Set abandon_work to send it anyway.")
        draft = Draft(view.empire)
        draft.set_projects(source, tuple(other for other in draft.projects(source) if other is not project))
        draft.set_projects(self.queue, (*others[:place], moved, *others[place:]))
        return draft.done()

    def lost(self, view: View) -> dict[str, int]:
        """Returns what was paid and would be left behind."""
        source, project = _find(view, self.project)
        if source.system == self.queue.system:
            return {}
        return dict(subtracted(project.paid, shared_part(view.rules, project.paid)))

    def _check_fit(self, view: View, source: Queue, project: Project) -> None:
        if self.queue == source:
            raise Refused("It is in that queue already.")
        if not PROJECT_RULES[project.plan.kind].portable:
            raise Refused("That project cannot be done anywhere else.")
        offer = offer_of(view, self.queue, project.plan)
        if offer is None:
            raise Refused(f"That project needs a {source.level} queue.")
        if offer.obstacle:
            raise Refused(offer.obstacle)


class PauseProject(Order, frozen=True):
    project: Count
    paused: bool = True

    def change(self, view: View) -> Empire:
        queue, project = _find(view, self.project)
        return _updated(view, queue, replace(project, paused=self.paused))


class RepeatProject(Order, frozen=True):
    project: Count
    repeat: bool = True

    def change(self, view: View) -> Empire:
        queue, project = _find(view, self.project)
        if self.repeat and not PROJECT_RULES[project.plan.kind].repeats:
            raise Refused("That can be done only once.")
        return _updated(view, queue, replace(project, repeat=self.repeat))


def refund(view: View, project: Project) -> dict[str, int]:
    """Returns what cancelling gives back: part of what was paid and can be stored."""
    return portion(storable_part(view.rules, project.paid), view.rules.colonies.refund)


class CancelProject(Order, frozen=True):
    project: Count

    def change(self, view: View) -> Empire:
        queue, project = _find(view, self.project)
        draft = Draft(view.empire)
        receive(view.rules, draft, queue.system, refund(view, project))
        draft.set_projects(queue, tuple(other for other in draft.projects(queue) if other is not project))
        return draft.done()
