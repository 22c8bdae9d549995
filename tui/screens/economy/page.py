"""The Economy page: its keys and its row of tabs."""

from engine.advice import cheapest_cure
from engine.attention.places import Place
from engine.orders.sliders import SetShares
from engine.rules.minds import Layer
from engine.state.colony import Colony
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.economy.advice import cure_text, growth_text
from tui.screens.economy.colonies import FUNDING, ColoniesTab
from tui.screens.economy.commons import commons_menu
from tui.screens.economy.sliders import preset_menu
from tui.screens.economy.tabs import LabourTab, LedgerTab
from tui.screens.page import Page
from tui.session import Session
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas

TABS_WIDTH = 31


class EconomyPage(Page):
    TITLE = "Economy"
    LAYER = Layer.SLIDERS
    INTRO = (
        "Each colony splits its labour over its regions. Raising one slider lowers the others, except "
        "those that are locked. Regions need goods: when the empire is short of one, every region that "
        "needs it slows down, at every colony. Drag or click a slider, and click its box to lock it. "
        "A ! on its track marks where a shortage begins, and the cheapest cure for one shows above. "
        "Under the sliders, commons set how well the colony eats, priced in credits a turn. "
        "The Colonies tab sets many colonies at once, and the order in which their queues are funded. "
        "There, ! marks a colony out of good order, and ■ a locked share."
    )
    BINDINGS = bindings("economy")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._labour = LabourTab(self, self.action_commons)
        self._colonies = ColoniesTab(self, self.action_sliders)
        self._ledger = LedgerTab(self)
        self._tabs = [self._labour, self._ledger, self._colonies]
        self._tab = self._tabs[0]
        self._visit = object()

    def enter(self) -> None:
        self._visit = object()

    def on_hide(self) -> None:
        self._colonies.grip.let_go()

    def show_funding_order(self) -> None:
        self._colonies.sort(FUNDING)
        self._open(self._tabs.index(self._colonies))

    @property
    def _colony(self) -> Colony:
        assert self.session.colony is not None
        return self.session.colony

    def point_at(self, place: Place) -> None:
        self._open(next((i for i, tab in enumerate(self._tabs) if place.tab == tab.TITLE), 0))
        if self.session.colony and place.what in self._colony.shares:
            regions = [region.key for region in self.forecast.regions(self._colony.system)]
            self._labour.cursor.index = regions.index(place.what)

    def paint(self, canvas: Canvas) -> None:
        colony = self.session.colony
        if colony is None:
            canvas.box(self.TITLE).text(0, 0, "You have no colony.", Ink.DIM)
            return
        titles = [tab.TITLE for tab in self._tabs]
        paint_switch(canvas, key_for("economy.next_tab"), titles, self._tabs.index(self._tab), self._open)
        self._tab.paint(canvas.sub(0, 1), colony)
        if self._tab is self._labour:
            self._labour.paint_advice(
                canvas.sub(TABS_WIDTH, 0, canvas.width - TABS_WIDTH - 1, 1), self.action_cure
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.session.colony is None:
            return False
        if action in self._tab.ACTIONS:
            if action == "fund":
                return self._colonies.can_reorder
            if action == "copy" or (action, parameters) == ("mark_all", (False,)):
                return bool(self._colonies.marked)
            if action == "cure":
                return bool(self.session.campaign.books.at(self._colony.system).short)
            if action == "book":
                return bool(self.session.campaign.books.blockaded)
            if action == "scroll" and self._tab is self._ledger:
                return bool(self._ledger.scroll.hidden)
            if action == "preset":
                return bool(self.view.rules.presets)
            if action == "lock":
                return self.allows(self._labour.lock_order())
            return action != "scroll" or bool(self._labour.supply.hidden or self._labour.mules.hidden)
        return not any(action in tab.ACTIONS for tab in self._tabs)

    def _open(self, index: int) -> None:
        self._colonies.grip.let_go()
        self._tab = self._tabs[index % len(self._tabs)]
        self.redraw()

    def action_next_tab(self) -> None:
        self._open(self._tabs.index(self._tab) + 1)

    def action_adjust(self, step: int) -> None:
        # Steps in a row are one gesture, or their rounding would pull the other shares apart.
        order = self._labour.step_order(step)
        self._labour.set_share(order, (self._visit, order.system, order.region))

    def action_lock(self) -> None:
        self.give(self._labour.lock_order())

    def action_region(self, step: int) -> None:
        self._tab.cursor.move(step)
        self.redraw()

    action_resource = action_region

    def action_scroll(self, step: int) -> None:
        on_ledger = self._tab is self._ledger
        for scroll in [self._ledger.scroll] if on_ledger else [self._labour.supply, self._labour.mules]:
            scroll.turn_page(step)
        self.redraw()

    def action_book(self, step: int) -> None:
        self._ledger.turn_book(step)

    def action_cure(self) -> None:
        # The cure on show may be a step behind.
        view, system = self.view, self._colony.system
        if (cure := cheapest_cure(self.session.campaign.now, system)) is None:
            self.say("No single order ends a shortage here.", Ink.WARN)
        elif self.give(cure.order):
            self.say(f"Done: {cure_text(view, cure, system)}.{growth_text(cure)}")

    def action_preset(self) -> None:
        marked = self._colonies.marked if self._tab is self._colonies else ()
        menu = preset_menu(self.view, marked or (self._colony.system,))
        self.ask(menu)

    def action_commons(self) -> None:
        marked = self._colonies.marked if self._tab is self._colonies else ()
        colonies = [colony for colony in self.view.empire.colonies if colony.system in marked]
        self.ask(commons_menu(self.forecast, colonies or [self._colony]))

    def action_copy(self) -> None:
        self.give(SetShares(self._colonies.marked, self._colony.shares))

    def action_mark(self) -> None:
        self._colonies.mark(self._colony.system)
        self.redraw()

    def action_mark_all(self, marked: bool) -> None:
        self._colonies.mark_all(marked)
        self.redraw()

    def action_sort(self) -> None:
        self._colonies.ask_sort()

    def action_go(self, way: str) -> None:
        self._colonies.go(way)
        self.redraw()

    def action_fund(self, step: int) -> None:
        self._colonies.carry(step)

    def action_sliders(self) -> None:
        self._open(self._tabs.index(self._labour))
