"""The Fleets page: its keys, its tabs, and targets picked from a list."""

from engine.state.fleet import Fleet
from tui.dialogs.menu import Choice, Menu
from tui.keys import bindings, key_for
from tui.screens.fleet_orders.orders import ORDER_ACTIONS
from tui.screens.fleet_orders.target_lists import TargetList, trips
from tui.screens.fleet_orders.targeted_orders import SETTLE, TARGETED_ORDERS, TargetedOrder
from tui.screens.fleets.designs import DesignsTab
from tui.screens.fleets.known import KnownTab
from tui.screens.fleets.own import OwnTab
from tui.screens.fleets.tabs import FilteredOrders, Tab
from tui.screens.star_map.overlays import worth_span
from tui.session import Session
from tui.text.summaries import worth_of
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span


class FleetsPage(FilteredOrders):
    TITLE = "Fleets"
    INTRO = (
        "Your forces, the strongest first. Patrols, trading convoys and garrisons fold into a row each. "
        "Strength weighs guns and defence together, so the side with more usually wins. "
        "DV is defence, AS and AF are attacks on ships and on flights, and "
        "CV is berths for flights and troops. Upkeep 1/4 is 1 credit for each started group of 4. × marks a "
        "fleet that needs a yard, and T12 the turn it arrives. Out of supply, a unit fights less well "
        "and gains a level of wear each turn, and is lost when its wear passes its DV. A refit clears wear. "
        "Mark fleets with {fleets.mark} to give them all one order. "
        "{fleets.show_on_map} shows the fleet on the Galaxy, where the same keys pick a target on the map."
    )
    BINDINGS = bindings("fleets")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._own, self._known, self._designs = OwnTab(self), KnownTab(self), DesignsTab(self)
        self._tabs: tuple[Tab, ...] = self._own, self._known, self._designs
        self.tab: Tab = self._own

    @property
    def fleet(self) -> Fleet | None:
        """Returns the picked fleet or, when the filter hides it, the one that has taken its row."""
        fleet = super().fleet
        if self.tab is self._own and self._own.fold:
            return None
        if self.tab is not self._own or not self._own.is_narrowed or fleet in (listed := self._own.listed):
            return fleet
        return listed[min(self._own.cursor.index, len(listed) - 1)] if listed else None

    def pick(self, fleet: Fleet) -> None:
        self._own.leave_fold()
        super().pick(fleet)

    def enter(self) -> None:
        """Shows the fleet that was picked elsewhere, which a fold or the filter might hide."""
        self._own.leave_fold()
        self.filter_text, self.is_typing, self.marks = "", False, set()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (allowed := self.check_filter(action)) is not None:
            return allowed
        tab, fleet = self.tab, self.fleet
        if tab is not self._own and (action in ORDER_ACTIONS or action == "next_idle"):
            if action != "send" or fleet is None or tab.place is None:
                return False
            errand = TARGETED_ORDERS[str(parameters[0])]
            return errand.hostile and not self.roster.refusal(errand.order(fleet.id, tab.place))
        return {
            "locate": tab.place is not None,
            "unfold": tab is self._own and self._own.fold is not None,
            "design": tab is self._designs,
            "step_fleet": tab is self._known and tab.place is not None and len(self.view.empire.fleets) > 1,
            "filter": tab is self._own,
            "sort": tab is self._own,
            "mark": tab is self._own and bool(self._own.listed),
            "mark_all": tab is self._own and bool(self._own.listed),
            "mark_none": bool(self.marked),
            "read_on": bool(tab.scroll.hidden),
        }.get(action, True) and super().check_action(action, parameters)

    def paint(self, canvas: Canvas) -> None:
        strip, body = canvas.split_y(1)
        keys = key_for("fleets.next_tab")
        paint_switch(strip, keys, [tab.TITLE for tab in self._tabs], self._tabs.index(self.tab), self._open)
        self.paint_filter(strip.sub(strip.width // 2, 0))
        self.tab.paint(body)

    def _open(self, index: int) -> None:
        self._keep_pick()
        self.filter_text, self.is_typing = "", False
        self.marks = set()
        self.tab = self._tabs[index % len(self._tabs)]

    def _keep_pick(self) -> None:
        if fleet := self.fleet:
            self.session.fleet = fleet.id

    def begin(self, errand: TargetedOrder) -> None:
        if not (party := self.party(errand)):
            return
        roster, fleet = self.roster, party[0]
        if self.tab is self._known and self.tab.place is not None:
            self.dispatch(errand, fleet, self.tab.place)
            return

        def answered(systems: tuple[int, ...] | None) -> None:
            if systems:
                self.dispatch(errand, fleet, systems[0])

        systems = list(errand.open_to(roster, fleet))
        if errand.hostile:
            self.app.push_screen(TargetList(roster, party, errand.verb, systems), answered)
            return
        entries: list[Choice[tuple[int, ...]]] = [
            Choice((system,), roster.place(system), trip, self._about(errand, system))
            for system, trip in zip(systems, trips(roster, fleet, systems), strict=True)
        ]
        self.app.push_screen(Menu(errand.verb, entries), answered)

    def _about(self, errand: TargetedOrder, system: int) -> list[Span]:
        """Describes a target. The list has no map beside it, so a place to settle says what it is worth."""
        if errand is not SETTLE:
            return self.roster.dangers(system)
        figures = worth_of(self.view, self.view.chart.systems[system])
        facts = "".join(f", {figure.label} {figure.text}" for figure in figures)
        worth = [Span("Worth "), worth_span(self.roster.score(system)), Span(f"{facts}. ")]
        return [*worth, *self.roster.dangers(system)]

    def action_go(self, way: str) -> None:
        self.tab.go(way)
        self.redraw()

    def action_step_tab(self, step: int) -> None:
        self._open(self._tabs.index(self.tab) + step)
        self.redraw()

    def action_locate(self) -> None:
        self._keep_pick()
        self.tab.locate()

    def action_unfold(self) -> None:
        self._own.toggle_fold()
        self.redraw()

    def action_mark(self) -> None:
        self._own.mark(self._own.fold or self.fleet)

    def action_mark_all(self) -> None:
        self.marks |= {fleet.id for fleet in self._own.unfolded_fleets}
        self.redraw()

    def action_design(self) -> None:
        self._designs.design()

    def action_step_fleet(self) -> None:
        if fleet := self.fleet:
            fleets = self.roster.listed
            self.pick(fleets[(fleets.index(fleet) + 1) % len(fleets)])

    def action_next_idle(self) -> None:
        if not set(self.roster.idle) <= set(self._own.listed):
            self._own.show_only(0)
            self.action_drop_filter()
        super().action_next_idle()

    def action_filter(self) -> None:
        self._own.show_only(self._own.filter + 1)
        self.redraw()

    def action_sort(self) -> None:
        self._own.sort_by(self._own.column + 1)
        self.redraw()

    def action_read_on(self, step: int) -> None:
        self.tab.scroll.turn_page(step)
        self.redraw()
