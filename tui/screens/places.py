"""The way from a story or a concern to the very thing that it is about."""

from typing import TYPE_CHECKING, NamedTuple

from engine.state.projects import Queue

if TYPE_CHECKING:
    from tui.screens.game import GameScreen
    from tui.screens.page import Page


class Place(NamedTuple):
    """`what` is a party's name, a ware's key, a food's name or a subject of the news, as suits the page."""

    page: str
    system: int | None = None
    planet: int | None = None
    square: int | None = None
    fleet: int | None = None
    what: str = ""


async def go_to(screen: "GameScreen", place: Place) -> None:
    if place.system is not None:
        screen.session.select(place.system, place.planet)
    await screen.action_open(place.page)
    screen.present()
    _point_at(screen.page, place)
    screen.page.redraw()


def _point_at(page: "Page", place: Place) -> None:
    from tui.screens.diplomacy.page import DiplomacyPage
    from tui.screens.economy.page import EconomyPage
    from tui.screens.galaxy.page import GalaxyPage
    from tui.screens.kitchen.page import KitchenPage
    from tui.screens.projects.page import ProjectsPage
    from tui.screens.reports.page import ReportsPage
    from tui.screens.store.page import StorePage
    from tui.screens.surface.page import SurfacePage

    fleet = page.view.empire.fleet(place.fleet or 0)
    match page:
        case GalaxyPage() if fleet and fleet.system == place.system:
            page.pick(fleet)
        case GalaxyPage() if place.system is not None:
            page.select(place.system)
        case ProjectsPage():
            page.show_queue(Queue(place.system))
        case EconomyPage():
            page.action_sliders()
        case SurfacePage() if place.square is not None:
            page.square = place.square
        case StorePage() if place.what in page.view.rules.wares:
            page.cursor.select(list(page.view.rules.wares).index(place.what))
        case KitchenPage() if place.what:
            page.show_food(place.what)
        case DiplomacyPage():
            page.show_party(place.what)
        case ReportsPage() if place.what:
            page.show_subject(place.what)
