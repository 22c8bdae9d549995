"""The menus that add a project. A work that could go on many plots is one entry, and then asks which."""

from collections.abc import Callable, Sequence

from engine.base.records import replace
from engine.projects.queue_listings import ProjectChoice, offers
from engine.rules.wording import product_name
from engine.state.projects import Plan, Queue
from engine.surface.grid import square_name
from engine.surface.yields import mules
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.projects.gains import gain_of
from tui.screens.projects.rows import cost_text, queue_title, room_text
from tui.widgets.spans import Span


def shortlist(view: View, offered: Sequence[ProjectChoice]) -> list[ProjectChoice]:
    """Returns one offer for each work: for one that needs a plot, an open one if there is any."""
    works: dict[Plan, ProjectChoice] = {}
    for offer in offered:
        work = replace(offer.plan, square=None)
        if offer.plan.square is not None:
            offer = replace(offer, name=f"{view.rules.terraforms[str(work.what)].name}…")
        if work not in works or works[work].obstacle:
            works[work] = offer
    return list(works.values())


def work_menu(view: View, queue: Queue, at: int) -> Menu[ProjectChoice]:
    entries: list[Choice[ProjectChoice] | str] = []
    for offer in shortlist(view, offers(view, queue, at)):
        entries += [offer.heading] * (offer.heading not in entries)
        caution = [Span(f"! {offer.caution} ", Ink.WARN)] if offer.caution else []
        about = [*caution, Span(offer.about)]
        detail = [Span(cost_text(view.rules, offer))]
        if gain := gain_of(view, queue, offer.plan):
            about = [Span(f"Costs {detail[0].text}. ", Ink.BRIGHT), *about, Span(f" {gain.parts}", Ink.DIM)]
            detail = [gain.brief]
        entries.append(Choice(offer, offer.name, detail, about, offer.obstacle, foretold=True))
    return Menu(f"Add to the {queue_title(view, queue)}{room_text(view, queue)}", entries)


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
