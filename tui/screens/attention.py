"""What needs attention, on the campaign's screen: the count in the footer, and the way to each place."""

from textual.timer import Timer

from engine.attention.concerns import Concern, ConcernKind
from engine.attention.ranking import attention_list
from engine.attention.stakes import Weight
from tui.news.to_do import rows_of
from tui.screens.pages import PagedScreen
from tui.widgets.footer import KeyFooter

REST = 0.25  # seconds without an order, so that a drag or a held key pays for no count


class Attention:
    def __init__(self, screen: PagedScreen) -> None:
        self._screen, self._session = screen, screen.session
        self._timer: Timer | None = None

    @property
    def listed(self) -> dict[ConcernKind, list[Concern]]:
        return attention_list(self._session.campaign.now.concerns)

    def count(self) -> None:
        rows = rows_of(self.listed)
        grave = any(alike[0].stake.weight is Weight.GRAVE for alike in rows)
        label = f"{len(rows)} to do{' ‼' * grave}" if rows else None
        for footer in self._screen.query(KeyFooter):
            footer.feature("game.attention", label)

    def count_at_rest(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = self._screen.set_timer(REST, self.count)

    async def visit(self, concern: Concern) -> None:
        from tui.dialogs.designer import Designer
        from tui.news.concerns import place_of

        await self._screen.go_to(place_of(concern))
        if concern.kind is ConcernKind.DESIGN:
            self._screen.page.ask(Designer(self._session, concern.what))
        elif concern.kind is ConcernKind.FIND:
            self._screen.page.ask_about_find(concern.system)
