"""The menus that add a project. A work that could go on many plots is one entry, and then asks which."""

from collections.abc import Callable, Sequence

from engine.base.records import replace
from engine.projects.queue_listings import ProjectChoice, offers
from engine.research.studies import locked_buildings
from engine.rules.wording import product_name
from engine.state.projects import Plan, ProjectKind, Queue
from engine.surface.grid import square_name
from engine.surface.yields import mules
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu
from tui.screens.page import Page


def shortlist(view: View, offered: Sequence[ProjectChoice]) -> list[ProjectChoice]:
    """Returns one offer for each work: for one that needs a plot, an open one if there is any.

    A building that waits for a card of the deck is left out, since that card may never be dealt.
    """
    works: dict[Plan, ProjectChoice] = {}
    cards = {key for study in view.rules.studies.values() if study.field for key in study.buildings}
    undiscovered = cards & locked_buildings(view.rules, view.empire.studies)
    for offer in offered:
        if offer.plan.kind is ProjectKind.BUILDING and offer.plan.what in undiscovered:
            continue
        work = replace(offer.plan, square=None)
        if offer.plan.square is not None:
            offer = replace(offer, name=f"{view.rules.terraforms[str(work.what)].name}…")
        if work not in works or works[work].obstacle:
            works[work] = offer
    return list(works.values())


def choose_plot(page: Page, queue: Queue, work: ProjectChoice, add: Callable[[Plan | None], None]) -> None:
    """Calls `add` with the plan, after asking for its plot if it needs one."""
    if work.plan.square is None:
        add(work.plan)
        return
    view, colony = page.view, page.view.empire.colony(queue.system)
    site = colony.site(queue.planet or 0) if colony else None
    assert site is not None
    terrains = {terrain.letter: terrain.name for terrain in view.rules.terrains.values()}
    fitted = {at: f", {product_name(view.rules, good)} MULE" for at, good in mules(view.rules, site).items()}
    choices = [
        Choice(
            o.plan,
            square_name(square),
            terrains[site.terrain[square]] + fitted.get(square, ""),
            o.about,
            o.obstacle,
        )
        for o in offers(view, queue)
        if (square := o.plan.square) is not None and o.plan.what == work.plan.what
    ]
    page.app.push_screen(Menu(f"{work.name.removesuffix('…')} which plot?", choices), add)
