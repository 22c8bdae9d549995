"""Field work: fitting MULEs, assays, and what mining shows."""

from collections.abc import Iterable

from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.plots.allowances import field_time, fits_today, ticks_left
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.state.colony import UNREAD, Colony, Job, Site
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.news import Assayed, Installed
from engine.surface.deposits import Deposits
from engine.surface.grid import SQUARES, marked, squares_marked, steps
from engine.surface.yields import can_make
from engine.view.own import View


def start_job(colony_view: ColonyView, job: Job, deposits: Deposits) -> Colony:
    """Does the job at once if it fits the field time left, and otherwise queues it for the turn's end."""
    colony = colony_view.colony
    if not fits_today(colony_view, job.ticks):
        return replace(colony, jobs=(*colony.jobs, job))
    return _finish(colony_view, replace(colony, ticks_used=colony.ticks_used + job.ticks), job, deposits)


def finishing_turn(colony_view: ColonyView, turn: int, job: Job) -> int:
    """Returns the turn at whose end a job is done. A new job is counted at the back of the queue."""
    jobs = colony_view.colony.jobs
    ahead = jobs[: jobs.index(job)] if job in jobs else jobs
    owed = max(0, sum(each.ticks for each in (*ahead, job)) - ticks_left(colony_view))
    return turn + -(-owed // max(1, field_time(colony_view).value))


def work_fields(view: View, deposits: Deposits) -> Empire:
    """Spends each colony's unused field time on its waiting jobs, in order."""
    empire = view.empire
    busy = [colony for colony in empire.colonies if colony.jobs]
    if not busy:
        return empire
    draft = Draft(empire)
    for colony in busy:
        ticks, waiting = ticks_left(view.at(colony)), []
        for job in colony.jobs:
            if job.ticks > ticks:
                waiting.append(replace(job, ticks=job.ticks - ticks))
            else:
                colony = _finish(view.at(colony), colony, job, deposits)
                if job.good:
                    draft.report(Installed(colony.system, job.planet, job.square, job.good))
                elif crystite := deposits.get((colony.system, job.planet)):
                    draft.report(Assayed(colony.system, job.planet, job.square, int(crystite[job.square])))
            ticks = max(0, ticks - job.ticks)
        draft.colonies[colony.system] = replace(colony, jobs=tuple(waiting))
    return draft.done()


def reset_field_time(view: View) -> Empire:
    """Gives each colony fresh field time and a new free claim."""
    colonies = (
        replace(colony, ticks_used=0, claimed=False) if colony.ticks_used or colony.claimed else colony
        for colony in view.empire.colonies
    )
    return replace(view.empire, colonies=tuple(colonies))


def unassayed_mines(rules: Rules, site: Site) -> list[int]:
    """Returns the squares on which a crystite MULE stands without an assay."""
    mines = squares_marked(site.plots, rules.outfits[CRYSTITE].letter)
    return [square for square in mines if site.readings[square] == UNREAD]


def with_mined_plots_read(rules: Rules, colony: Colony, deposits: Deposits) -> Colony:
    for site in colony.sites:
        if (crystite := deposits.get((colony.system, site.planet))) and (
            squares := unassayed_mines(rules, site)
        ):
            read = with_readings(site, squares, crystite)
            colony = colony.with_site(replace(read, mined=site.mined.union(squares)))
    return colony


def reveal_mined_plots(rules: Rules, draft: Draft, system: int, deposits: Deposits) -> None:
    """Reveals the level of each unassayed plot whose MULE has produced."""
    colony = draft.colonies[system]
    if (read := with_mined_plots_read(rules, colony, deposits)) is colony:
        return
    for site in colony.sites:
        if crystite := deposits.get((system, site.planet)):
            for square in unassayed_mines(rules, site):
                draft.report(Assayed(system, site.planet, square, int(crystite[square]), mined=True))
    draft.colonies[system] = read


def _finish(colony_view: ColonyView, colony: Colony, job: Job, deposits: Deposits) -> Colony:
    rules, site = colony_view.rules, colony.site(job.planet)
    assert site is not None
    if job.good:
        site = replace(site, plots=marked(site.plots, job.square, rules.outfits[job.good].letter))
    crystite = deposits.get((colony.system, job.planet))
    if crystite and site.readings[job.square] == UNREAD:
        if not job.good:
            site = with_readings(site, _assayed(colony_view, site, job.square), crystite)
        elif job.good == CRYSTITE and rules.surface.shown_on_install:
            site = replace(with_readings(site, [job.square], crystite), mined=site.mined | {job.square})
    return colony.with_site(site)


def _assayed(colony_view: ColonyView, site: Site, square: int) -> list[int]:
    """Returns the square, and the unread plots that its assay reaches."""
    reach = colony_view.bonus("assay_reach")
    near = (s for s in SQUARES if steps(s, square) <= reach and site.readings[s] == UNREAD) if reach else ()
    return [square, *(s for s in near if can_make(colony_view.local_rules, site, s, CRYSTITE))]


def with_readings(site: Site, squares: Iterable[int], crystite: str) -> Site:
    """Returns the site with the true level of these squares as their readings."""
    readings = site.readings
    for square in squares:
        readings = marked(readings, square, crystite[square])
    return replace(site, readings=readings)
