"""What needs attention, on the campaign's screen: the count in the footer, and the way to each place."""

from textual.timer import Timer

from engine.attention.concerns import Concern, ConcernKind, concerns
from engine.campaign import Moment
from tui.screens.pages import PagedScreen
from tui.widgets.footer import KeyFooter

REST = 0.25  # seconds without an order, so that a drag or a held key pays for no count


def _matters(now: Moment) -> dict[ConcernKind, list[Concern]]:
    """Ending the turn asks about buildings that are switched off, so they are listed whoever governs."""
    matters = concerns(now.view, now.forecast)
    if stopped := now.forecast.switched_off:
        matters[ConcernKind.SWITCHED_OFF] = [
            Concern(ConcernKind.SWITCHED_OFF, one.system, harm=one) for one in stopped
        ]
    return dict(sorted(matters.items()))


class Attention:
    def __init__(self, screen: PagedScreen) -> None:
        self._screen, self._session = screen, screen.session
        self._known: tuple[Moment, dict[ConcernKind, list[Concern]]] | None = None
        self._timer: Timer | None = None

    @property
    def matters(self) -> dict[ConcernKind, list[Concern]]:
        now = self._session.campaign.now
        if self._known is None or self._known[0] is not now:
            self._known = now, _matters(now)
        return self._known[1]

    def count(self) -> None:
        matters = self.matters
        harmful = any(matter.is_harm for matter in matters)
        label = f"{len(matters)} to do{' ‼' * harmful}" if matters else None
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
        if concern.matter is ConcernKind.DESIGN:
            self._screen.page.ask(Designer(self._session, concern.what))
