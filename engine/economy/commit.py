"""Commit: a turn's arrays, written back into the empire."""

from collections import defaultdict

from engine.amounts import FULL, added, taken
from engine.economy.run import Flow
from engine.economy.works import WORKS
from engine.records import replace
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.news import Finished, Shortage
from engine.state.projects import Project, Queue
from engine.view import View


def commit(view: View, flow: Flow) -> Empire:
    layout, draft = flow.sheet.layout, Draft(view.empire)
    draft.empire = replace(draft.empire, stock=added({}, layout.bundle(flow.stock)))
    for colony, own in zip(flow.sheet.colonies, flow.local.tolist(), strict=True):
        if (stock := layout.bundle(own)) != colony.stock:
            draft.colonies[colony.system] = replace(colony, stock=added({}, stock))
    for good, met in zip(layout.goods, flow.rates.met, strict=True):
        if met < FULL:
            draft.report(Shortage(good, met))
    _advance_projects(view, draft, flow)
    return draft.done()


def _advance_projects(view: View, draft: Draft, flow: Flow) -> None:
    layout = flow.sheet.layout
    changed: dict[Queue, dict[int, Project | None]] = defaultdict(dict)
    finished = []
    wanting = (flow.sheet.wants - flow.funded).tolist()
    for entry, wants, done in zip(flow.sheet.entries, wanting, flow.finished.tolist(), strict=True):
        if done:
            changed[entry.queue][entry.project.id] = None
            finished.append(entry)
        elif (paid := taken(entry.cost, layout.bundle(wants))) != entry.project.paid:
            changed[entry.queue][entry.project.id] = replace(entry.project, paid=paid)
    for queue, updates in changed.items():
        updated = (updates.get(project.id, project) for project in draft.projects(queue))
        draft.set_projects(queue, tuple(project for project in updated if project))
    for entry in finished:
        queue, plan, work = entry.queue, entry.project.plan, WORKS[entry.project.plan.kind]
        work.finish(view.rules, draft, queue, plan)
        draft.report(Finished(work.name(view.rules, plan), queue.system))
        colony = None if queue.system is None else draft.colonies[queue.system]
        if entry.project.repeat and not work.obstacle(view, colony, queue, plan):
            # At the back, so that a repeating project cannot starve the rest of its queue.
            draft.set_projects(queue, (*draft.projects(queue), Project(draft.new_id(), plan, repeat=True)))
