"""The Kitchen page: its keys and its tabs."""

from collections.abc import Callable

from engine.attention.places import Place
from engine.rules.minds import Layer
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.kitchen.field_guide import FieldGuideTab
from tui.screens.kitchen.menu import MenuTab
from tui.screens.kitchen.policy import PolicyTab
from tui.screens.kitchen.tab import Tab
from tui.screens.kitchen.teams import TeamsTab
from tui.screens.page import Page
from tui.session import Session
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.list_filter import ListFilter
from tui.widgets.spans import Span

TABS_WIDTH = 44


class KitchenPage(ListFilter, Page):
    TITLE = "Kitchen"
    LAYER = Layer.KITCHEN
    INTRO = (
        "Find native foods, and cook with them. "
        "Away teams find and gather native foods, and a menu turns them into stamina and happiness, or into "
        "rations for fleets. All of it is optional, and one policy can run every kitchen. In the guide, "
        "* marks a rare variant, ! a scarce food, ‼ one that this turn could wipe out, † an extinct one and "
        "○ one that you have spared."
    )
    BINDINGS = bindings("kitchen")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._guide, self._teams = FieldGuideTab(self, self), TeamsTab(self)
        self._menu, self._policy = MenuTab(self), PolicyTab(self)
        self._tabs: tuple[Tab, ...] = self._guide, self._teams, self._menu, self._policy
        self.tab: Tab = self._guide

    @property
    def can_filter(self) -> bool:
        colony = self.session.colony
        return self.tab is self._guide and colony is not None and bool(colony.kitchen.finds)

    def refilter(self) -> None:
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if (allowed := self.check_filter(action)) is not None:
            return allowed
        if action == "read_on":
            return any(scroll.hidden for scroll in self.tab.scrolls)
        return self.session.colony is not None and (action == "step_tab" or action in self.tab.actions())

    def point_at(self, place: Place) -> None:
        if place.tab == self._menu.TITLE:
            self._open(self._tabs.index(self._menu))
        elif place.what:
            self.show_food(place.what)

    def paint(self, canvas: Canvas) -> None:
        if (colony := self.session.colony) is None:
            canvas.box(self.TITLE).text(0, 0, "You have no colony.", Ink.DIM)
            return
        strip, body = canvas.split_y(1)
        key = key_for("kitchen.next_tab")
        paint_switch(strip, key, [tab.TITLE for tab in self._tabs], self._tabs.index(self.tab), self._open)
        name = Span(self.view.chart.systems[colony.system].name, Ink.BRIGHT, bold=True)
        whose = Span("runs itself · " * colony.kitchen.automatic, Ink.TEAL)
        badge = self.badge(strip, TABS_WIDTH)
        x = strip.text(TABS_WIDTH, 0, badge)
        strip.text(x, 0, [" ", name, " "] if badge else [whose, name, " "], align="right")
        self.tab.paint(body)

    def _open(self, index: int) -> None:
        self.tab, self.is_typing = self._tabs[index % len(self._tabs)], False
        self.enter()

    def show_food(self, name: str) -> None:
        if self.session.colony:
            self.tab, self.filter_text = self._guide, ""
            self._guide.show(name)

    def enter(self) -> None:
        if self.session.colony:
            self.tab.enter()

    def _do(self, step: Callable[[], object]) -> None:
        step()
        self.redraw()

    def action_step_tab(self, step: int) -> None:
        self._do(lambda: self._open(self._tabs.index(self.tab) + step))

    def action_go(self, way: str) -> None:
        self._do(lambda: self.tab.go(way))

    def action_send(self) -> None:
        self._guide.send()

    def action_delegate(self) -> None:
        (self._menu if self.tab is self._menu else self._guide).delegate()

    def action_variant(self, step: int) -> None:
        self._do(lambda: self._guide.step_variant(step))

    def action_spare(self) -> None:
        self._guide.spare()

    def action_sort(self) -> None:
        self._do(self._guide.sort)

    def action_choose(self) -> None:
        (self._teams if self.tab is self._teams else self._policy).choose()

    def action_edit(self) -> None:
        self._do(self._menu.edit)

    def action_part(self, step: int) -> None:
        self._do(lambda: self._menu.builder.step(step))

    def action_serve(self) -> None:
        self._do(self._menu.serve)

    def action_close(self) -> None:
        self._do(self._menu.close)

    def action_suggest(self) -> None:
        self._menu.suggest()

    def action_service(self) -> None:
        self._menu.switch_service()

    def action_drop(self) -> None:
        self._menu.drop()

    def action_read_on(self, step: int) -> None:
        for scroll in self.tab.scrolls:
            scroll.turn_page(step)
        self.redraw()
