"""Commit: a turn's arrays, written back into the empire."""

from collections import defaultdict

from engine.amounts import FULL, added, taken
from engine.economy.gather import Entry
from engine.economy.run import Flow
from engine.records import replace
from engine.state.draft import Draft
from engine.state.news import Finished, Shortage
from engine.state.projects import Project, Queue
from engine.surface.ground import Ground
from engine.view import View
from engine.works.catalogue import WORKS, likeness
from engine.works.work import Slot


def commit(view: View, draft: Draft, flow: Flow, ground: Ground) -> None:
    sheet, layout = flow.sheet, flow.sheet.layout
    shared = added({}, layout.bundle(flow.stock))
    if sheet.pool is None:
        draft.empire = replace(draft.empire, stock=shared)
    for listed, own in zip(sheet.colonies, flow.local.tolist(), strict=True):
        colony = draft.colonies[listed.system]
        if (stock := added(shared if colony.blockaded else {}, layout.bundle(own))) != colony.stock:
            draft.set_colony(replace(colony, stock=stock))
    for good, met in zip(layout.goods, flow.rates.met, strict=True):
        if met < FULL:
            draft.report(Shortage(good, met, sheet.pool))
    finished = _pay_projects(draft, flow)
    for entry in finished:
        work = WORKS[entry.project.plan.kind]
        work.finish(_slot(view, draft, entry, 0), draft, ground)
        draft.report(Finished(work.name(view, entry.project.plan), entry.queue.system))
    if repeating := [entry for entry in finished if entry.project.repeat]:
        after = view.of(draft.done())
        for entry in repeating:
            _repeat(after, draft, entry)


def _pay_projects(draft: Draft, flow: Flow) -> list[Entry]:
    """Takes the finished out of their queues, and returns them."""
    changed: dict[Queue, dict[int, Project | None]] = defaultdict(dict)
    finished = []
    wanting = (flow.sheet.wants - flow.funded).tolist()
    for entry, wants, done in zip(flow.sheet.entries, wanting, flow.finished.tolist(), strict=True):
        if done:
            changed[entry.queue][entry.project.id] = None
            finished.append(entry)
        elif (paid := taken(entry.cost, flow.sheet.layout.bundle(wants))) != entry.project.paid:
            changed[entry.queue][entry.project.id] = replace(entry.project, paid=paid)
    for queue, updates in changed.items():
        updated = (updates.get(project.id, project) for project in draft.projects(queue))
        draft.set_projects(queue, tuple(project for project in updated if project))
    return finished


def _slot(view: View, draft: Draft, entry: Entry, ahead: int) -> Slot:
    system = entry.queue.system
    return Slot(
        view, entry.queue, entry.project.plan, ahead, None if system is None else draft.colonies[system]
    )


def _repeat(view: View, draft: Draft, entry: Entry) -> None:
    """At the back, so that a repeating project cannot starve the rest of its queue."""
    plan, projects = entry.project.plan, draft.projects(entry.queue)
    ahead = sum(likeness(project.plan) == likeness(plan) for project in projects)
    if not WORKS[plan.kind].obstacle(_slot(view, draft, entry, ahead)):
        draft.set_projects(entry.queue, (*projects, Project(draft.new_id(), plan, repeat=True)))
