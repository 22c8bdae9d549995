"""The Empire page: its row of tabs, and the keys that it passes to the one on show."""

from importlib import import_module

from textual import events

from engine.attention.places import Place
from tui.keys import bindings, is_text, key_for
from tui.screens.empire.overview import OverviewTab
from tui.screens.page import Page
from tui.screens.tab import Tab
from tui.session import Session
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.spans import width_of

# Each tab's module, by its title. A tab is imported when it is first opened.
TABS = {
    "Overview": "empire.overview",
    "News": "reports.news",
    "Charts": "reports.charts",
    "Chronicle": "chronicle.tab",
    "Leaders": "empire.leaders",
    "Victory": "empire.victory",
}
_TITLES = list(TABS)


class EmpirePage(Page):
    TITLE = "Empire"
    INTRO = (
        "Overview has the race to win, your stocks, your colonies with the troubled first, and what most "
        "needs you. {reports.go_there} or a click goes to anything. Trend is the points gained in a year, "
        "and a rival's Strength is the most that you have seen at once. "
        "Mark colonies to give them all an order. "
        "News has what happened when the last turn ended, worst first. Like stories are folded into "
        "one line, marked [+]. Watch has the threats and openings that stand now, and Earlier the main news "
        "of the turns that a run ({game.run}) passed over. Charts has your history and score, "
        "Chronicle the campaign's turning points, Leaders those whom you have met, "
        "and Victory how near each is to each way to win."
    )
    BINDINGS = bindings("reports")

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.tab: Tab = OverviewTab(self)
        self._tabs = {self.tab.TITLE: self.tab}

    def enter(self) -> None:
        self.tab.enter()

    def point_at(self, place: Place) -> None:
        self._open(_TITLES.index(place.tab) if place.tab else 0)
        self.tab.point_at(place)

    def paint(self, canvas: Canvas) -> None:
        bar, body = canvas.split_y(1)
        key, titles = key_for("reports.next_tab"), _TITLES
        paint_switch(bar, key, titles, titles.index(self.tab.TITLE), self._open)
        self.tab.paint(body, bar.sub(width_of([key, *titles]) + 2 * len(titles) + 4, 0))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("tab", "go"):
            name = str(parameters[0]) if action == "tab" else action
            return hasattr(self.tab, f"action_{name}") and self.tab.allows(name)
        return not self.tab.is_typing and (action != "verdict" or self.view.verdict is not None)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.tab.is_typing and is_text(key, character)

    def on_key(self, event: events.Key) -> None:
        if self.tab.is_typing and event.key == "backspace":
            self.tab.erase()
        elif self.check_consume_key(event.key, event.character):
            event.stop()
            self.tab.type(event.character or "")

    def on_paste(self, event: events.Paste) -> None:
        if self.tab.is_typing:
            self.tab.type(event.text)

    def _open(self, index: int) -> None:
        if (title := _TITLES[index % len(_TITLES)]) not in self._tabs:
            self._tabs[title] = getattr(import_module(f"tui.screens.{TABS[title]}"), f"{title}Tab")(self)
        self.tab = self._tabs[title]
        self.tab.enter()
        self.redraw()

    def action_step_tab(self, step: int) -> None:
        self._open(_TITLES.index(self.tab.TITLE) + step)

    def action_tab(self, name: str, *parameters: object) -> None:
        getattr(self.tab, f"action_{name}")(*parameters)

    def action_go(self, way: str) -> None:
        self.action_tab("go", way)

    def action_verdict(self) -> None:
        self.post_message(self.VerdictWanted())
