"""Writes the arrays of a finished turn back into the empire."""

from collections import defaultdict
from collections.abc import Mapping

from engine.base.amounts import FULL, added, portion, subtracted
from engine.base.records import replace
from engine.economy.nine_steps import EconomyResult
from engine.economy.packing import FundedProject
from engine.projects.catalogue import PROJECT_RULES, likeness, title_in_queue
from engine.projects.kind import Slot
from engine.projects.queue_listings import LARGEST_BATCH
from engine.research.tech_levels import DESIGN_WORKS
from engine.state.draft import Draft
from engine.state.news import Finished, Shortage
from engine.state.projects import Project, ProjectKind, Queue
from engine.surface.deposits import KnownGround
from engine.view.own import View


def commit(view: View, draft: Draft, flow: EconomyResult, ground: KnownGround) -> None:
    sheet, layout = flow.sheet, flow.sheet.layout
    shared = added({}, layout.bundle(flow.stock))
    if sheet.pool is None:
        draft.empire = replace(draft.empire, stock=shared)
    for listed, own in zip(sheet.colonies, flow.local.tolist(), strict=True):
        colony = draft.colonies[listed.system]
        held = layout.bundle(own)
        if colony.blockaded or held != colony.stock:
            draft.set_colony(replace(colony, stock=added(shared if colony.blockaded else {}, held)))
    for good, met in zip(layout.goods, flow.rates.met, strict=True):
        if met < FULL:
            draft.report(Shortage(good, met, sheet.pool))
    made = deliveries(flow)
    _pay_projects(draft, flow, made)
    for row, count in made.items():
        entry = sheet.entries[row]
        slot = _slot(view, draft, entry, 0)
        PROJECT_RULES[entry.project.plan.kind].deliver(
            replace(slot, fleet=entry.project.fleet), count, draft, ground
        )
        if entry.project.plan.kind not in DESIGN_WORKS:  # the research rolls report those
            draft.report(_finished(slot, count))
    finished = (sheet.entries[row] for row in made if flow.finished[row])
    if repeating := [entry for entry in finished if entry.project.repeat]:
        after = view.of(draft.done())
        for entry in repeating:
            _repeat(after, draft, entry)


def deliveries(flow: EconomyResult) -> dict[int, int]:
    """Returns how many things each project completes this turn, by its row."""
    made, index = {}, flow.sheet.layout.index
    for row, (entry, done) in enumerate(zip(flow.sheet.entries, flow.finished.tolist(), strict=True)):
        count = entry.project.count
        if not done and count > 1:
            lacks = (flow.sheet.wants[row] - flow.funded[row]).tolist()
            count = min(
                count * (cost - lacks[index[good]]) // cost for good, cost in entry.cost.items() if cost
            )
        elif not done:
            continue
        if count:
            made[row] = count
    return made


def _pay_projects(draft: Draft, flow: EconomyResult, made: Mapping[int, int]) -> None:
    """Removes finished projects from their queues, and delivered units from their batches."""
    changed: dict[Queue, dict[int, Project | None]] = defaultdict(dict)
    wanting = (flow.sheet.wants - flow.funded).tolist()
    for row, (entry, wants) in enumerate(zip(flow.sheet.entries, wanting, strict=True)):
        project, count = entry.project, made.get(row, 0)
        if count == project.count:
            changed[entry.queue][project.id] = None
            continue
        cost = portion(entry.cost, project.count - count, project.count) if count else entry.cost
        if (paid := subtracted(cost, flow.sheet.layout.bundle(wants))) != project.paid or count:
            delivered = min(project.delivered + count, LARGEST_BATCH)
            changed[entry.queue][project.id] = replace(
                project, paid=paid, count=project.count - count, delivered=delivered
            )
    for queue, updates in changed.items():
        updated = (updates.get(project.id, project) for project in draft.projects(queue))
        draft.set_projects(queue, tuple(project for project in updated if project))


def _slot(view: View, draft: Draft, entry: FundedProject, ahead: int) -> Slot:
    system = entry.queue.system
    return Slot(
        view, entry.queue, entry.project.plan, ahead, None if system is None else draft.colonies[system]
    )


def _repeat(view: View, draft: Draft, entry: FundedProject) -> None:
    """Queues the project again at the back, so that it cannot starve the rest of its queue."""
    plan, projects = entry.project.plan, draft.projects(entry.queue)
    ahead = sum(project.count for project in projects if likeness(project.plan) == likeness(plan))
    if not PROJECT_RULES[plan.kind].obstacle(_slot(view, draft, entry, ahead)):
        count = min(entry.project.count + entry.project.delivered, LARGEST_BATCH)
        again = Project(draft.new_id(), plan, repeat=True, count=count, fleet=entry.project.fleet)
        draft.set_projects(entry.queue, (*projects, again))


def _finished(slot: Slot, count: int) -> Finished:
    view, plan, system = slot.view, slot.plan, slot.queue.system
    if plan.kind is ProjectKind.GREAT_WORK:
        return Finished(view.rules.great_works[str(plan.what)].name, system, plan.system)
    study = plan.what if plan.kind is ProjectKind.STUDY else None
    return Finished(title_in_queue(slot, count), system, study=study)
