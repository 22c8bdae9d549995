"""A campaign's pages, and the screen that holds them. A page is imported when it is first opened."""

from importlib import import_module

from engine.attention.places import Place
from tui.keys.table import SECTIONS
from tui.screens.page import Page
from tui.widgets.footer import FooterScreen

# Their titles by the default key that opens each, in the order of the tabs.
PAGES = {action.keys: action.label for action in SECTIONS["game"].actions if action.method == "open"}


def page_class(title: str) -> type[Page]:
    page: type[Page] = getattr(import_module(f"tui.screens.{title.lower()}.page"), f"{title}Page")
    return page


class PagedScreen(FooterScreen):
    """Shows one page at a time. The guide and the ending of turns know the game's screen only as this."""

    def __init__(self, first: Page) -> None:
        super().__init__()
        self.session, self.page = first.session, first
        self._pages = {first.TITLE: first}
        self._previous: Page | None = None

    async def action_open(self, title: str) -> None:
        if title == self.page.TITLE:
            return
        with self.app.batch_update():
            self._previous, self.page.display = self.page, False
            if title not in self._pages:
                self._pages[title] = page_class(title)(self.session)
                await self.mount(self._pages[title], before=self.page)
            self.page = self._pages[title]
            self.page.display = True
            self.present()

    async def go_to(self, place: Place) -> None:
        if place.system is not None:
            self.session.select(place.system, place.planet)
        await self.action_open(place.page)
        self.present()
        self.page.point_at(place)
        self.page.redraw()

    def present(self) -> None:
        self.page.enter()
        self.set_focus(self.page)
        self.redraw()

    def redraw(self) -> None:
        raise NotImplementedError

    def report_file_problem(self, problem: str | None) -> None:
        """Tells the player that something could not be written."""
        raise NotImplementedError

    def show_verdict(self) -> None:
        raise NotImplementedError

    def action_leave(self) -> None:
        """Saves and quits."""
        raise NotImplementedError
