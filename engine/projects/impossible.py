"""A project that has become impossible leaves its queue, and returns all that can be stored."""

from collections.abc import Iterable

from engine.base.records import replace
from engine.colonies.stocks import receive, storable_part
from engine.projects.catalogue import PROJECT_RULES, with_counts_ahead
from engine.projects.kind import Slot
from engine.state.draft import Draft
from engine.state.empire import Empire, queues_of
from engine.state.news import Dropped
from engine.state.projects import Project, Queue
from engine.view.own import View

_VOLATILE = {kind for kind, work in PROJECT_RULES.items() if work.volatile}


def drop_impossible(view: View, only_volatile: bool = False) -> Empire:
    empire = view.empire
    if only_volatile:
        # No planet queue holds volatile work, and this runs on every forecast.
        fickle = {c.system: c.queue for c in empire.colonies for p in c.queue if p.plan.kind in _VOLATILE}
        queues = [(Queue(), empire.queue), *((Queue(system), queue) for system, queue in fickle.items())]
    else:
        queues = [(queue, projects) for queue, projects in empire.queues() if projects]
    if not any(p.plan.kind in _VOLATILE or not only_volatile for _, projects in queues for p in projects):
        return empire
    draft = Draft(empire)
    for queue, projects in queues:
        _drop_and_refund(view, draft, queue, projects)
    return draft.done()


def drop_impossible_at(view: View, systems: Iterable[int]) -> Empire:
    """Drops the impossible projects of these colonies, and no others."""
    draft = Draft(view.empire)
    for system in systems:
        for queue, projects in queues_of(draft.colonies[system]):
            _drop_and_refund(view, draft, queue, projects)
    return draft.done()


def _drop_and_refund(view: View, draft: Draft, queue: Queue, projects: tuple[Project, ...]) -> None:
    for project in drop_from(view, draft, queue) if projects else ():
        receive(view.rules, draft, queue.system, storable_part(view.rules, project.paid))


def drop_from(view: View, draft: Draft, queue: Queue) -> list[Project]:
    """Removes a queue's impossible projects and returns them. The caller refunds what was paid."""
    dropped = []
    for project, ahead in with_counts_ahead(draft.projects(queue)):
        work = PROJECT_RULES[project.plan.kind]
        owner = None if queue.system is None else draft.colonies[queue.system]
        slot = Slot(view, queue, project.plan, ahead, owner)
        if reason := work.obstacle(slot):
            draft.set_projects(queue, tuple(p for p in draft.projects(queue) if p is not project))
            draft.report(Dropped(work.name(view, project.plan), reason, queue.system))
            dropped.append(project)
        elif (waiting := work.waiting(slot)) and waiting < project.count:
            fewer = replace(project, count=waiting)
            draft.set_projects(queue, tuple(fewer if p is project else p for p in draft.projects(queue)))
    return dropped
