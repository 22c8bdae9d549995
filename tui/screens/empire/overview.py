"""The Overview tab: the whole empire at a glance."""

from functools import partial

from engine.attention.places import Place
from engine.state.colony import Colony
from engine.state.news import Event
from tui.look.inks import Ink
from tui.news import Story
from tui.news.marks import MARKS
from tui.screens.empire.colonies import ColoniesPanel
from tui.screens.empire.needs import NeedsPanel
from tui.screens.empire.panel import Panel
from tui.screens.empire.race import RacePanel, paint_scores
from tui.screens.empire.recap import recap
from tui.screens.empire.stocks import StocksPanel
from tui.screens.page import Page
from tui.screens.tab import Tab
from tui.voice.audience import voiced_stories
from tui.widgets.canvas import Canvas
from tui.widgets.quotes import quote_spans
from tui.widgets.spans import Span, wrap

BOXED_WIDTH, BOXED_HEIGHT = 120, 26
STOCKS_WIDTH, MOST_STOCKS_WIDTH = 50, 72
# In rows.
LEAST_RACE, USUAL_RACE, LEAST_NEEDS, FEW_NEEDS, LEAST_COLONIES = 2, 6, 2, 3, 5
RULES, RECAP_ROWS, LEAST_MIDDLE = 3, 2, 9
FOR_COLONIES = ("mark", "mark_all", "sort", "reverse", "govern", "build", "preset", "commons")
FILTERING = {"search": "type_filter", "widen": "drop_filter"}  # the keys that the News tab has too


class OverviewTab(Tab):
    TITLE = "Overview"

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._race, self._stocks = RacePanel(page, self._focus), StocksPanel(page, self._focus)
        self._needs, self.colonies = NeedsPanel(page, self._focus), ColoniesPanel(page, self._focus)
        self._panels: list[Panel] = [self._race, self._stocks, self._needs, self.colonies]
        self._panel: Panel = self._needs
        self._turn = self.view.turn
        self._recap = recap(self.session) if self.session.is_return else []
        self._news: tuple[tuple[Event, ...], list[Story]] = (), []
        self._charting = self._is_seen = False

    def _catch_up(self) -> None:
        if self.view.turn != self._turn:
            self._turn, self._recap, self._panel = self.view.turn, [], self._needs
            self._needs.cursor.index = 0
        for panel in self._panels:
            panel.catch_up()
        if not self._panel.count and self._panel is not self.colonies:
            self._panel = self.colonies
        for panel in self._panels:
            panel.focused = panel is self._panel

    def _focus(self, panel: Panel) -> None:
        self._panel = panel
        self.redraw()

    def enter(self) -> None:
        self.colonies.is_typing = False
        if self._is_seen:
            self._recap = []

    @property
    def is_typing(self) -> bool:
        return self.colonies.is_typing

    def type(self, text: str) -> None:
        self.colonies.type_into_filter(text)

    def erase(self) -> None:
        self.colonies.erase_from_filter()

    def allows(self, action: str) -> bool:
        self._catch_up()
        if (allowed := self.colonies.check_filter(FILTERING.get(action, action))) is not None:
            return allowed
        if self.is_typing and action not in ("go", "visit"):
            return False
        if action == "unmark":
            return bool(self.colonies.marked)
        if action == "preset" and not self.view.rules.presets:
            return False
        return bool(self.colonies.count if action in FOR_COLONIES else action != "visit" or self._panel.count)

    def paint(self, canvas: Canvas, bar: Canvas) -> None:
        self._catch_up()
        self._is_seen = True
        boxed = canvas.width >= BOXED_WIDTH and canvas.height >= BOXED_HEIGHT
        for panel in self._panels:
            panel.boxed = boxed
        if boxed:
            self._paint_boxes(canvas)
        else:
            bar.text(0, 0, self._race.aims(bar.width - 1), Ink.DIM, width=bar.width - 1, align="right")
            self._paint_rows(canvas)

    def _paint_rows(self, canvas: Canvas) -> None:
        """Stacks the panels. Each has its least first, and then the spare rows are shared out in turn."""
        told = len(wrap(" ".join(self._recap), canvas.width - 2)) if self._recap else 0
        wanted, table = self._needs.wanted_height, max(1, self.colonies.total)
        stocks, least = self._stocks.rows_needed(squeezed=True), min(LEAST_COLONIES, table)
        spare = canvas.height - stocks - least - RULES

        def take(rows: int) -> int:
            nonlocal spare
            taken = max(0, min(rows, spare))
            spare -= taken
            return taken

        race, needs = take(min(self._race.count, LEAST_RACE)), take(min(wanted, LEAST_NEEDS))
        rows = take(min(told, RECAP_ROWS))
        race += take(min(self._race.count, USUAL_RACE) - race)
        needs += take(min(wanted, FEW_NEEDS) - needs)
        race += take(self._race.count - race)
        stocks += take(self._stocks.rows_needed(squeezed=False) - stocks)
        needs += take(min(wanted - needs, max((spare + 1) // 2, spare - table + least)))
        rows += take(min(told - rows, spare - table + least))
        strip, canvas = canvas.split_y(rows)
        strip.fill(Ink.PANEL)
        self._paint_recap(strip.sub(1, 0, strip.width - 2))
        for panel, height in ((self._race, 1 + race), (self._stocks, stocks), (self._needs, 1 + needs)):
            part, canvas = canvas.split_y(height)
            panel.paint(part)
        self.colonies.paint(canvas)

    def _paint_boxes(self, canvas: Canvas) -> None:
        rows = max(self._stocks.count, self._race.count) + 3
        top, rest = canvas.split_y(min(rows, canvas.height - LEAST_MIDDLE - LEAST_COLONIES - 3))
        race, stocks = top.split_x(-min(MOST_STOCKS_WIDTH, STOCKS_WIDTH + (canvas.width - BOXED_WIDTH) // 4))
        self._race.paint(race)
        self._stocks.paint(stocks)
        table = max(LEAST_COLONIES, self.colonies.total) + 3
        middle, below = rest.split_y(max(LEAST_MIDDLE, rest.height * 2 // 5, rest.height - table))
        self.colonies.paint(below)
        needs, side = middle.split_x(race.width)
        is_tall = needs.height - self._needs.wanted_height - 2 >= LEAST_MIDDLE
        if is_tall:
            needs, chart = needs.split_y(self._needs.wanted_height + 2)
            self._paint_chart(chart)
        self._needs.paint(needs)
        if self._recap:
            rows = sum(len(wrap(line, side.width - 4)) for line in self._recap) + 2
            told, side = side.split_y(rows if side.height - rows >= LEAST_MIDDLE else side.height)
            self._paint_recap(told.box("Where you left off"))
        if side.height:
            (self._paint_news if is_tall else self._paint_chart)(side)

    def _paint_news(self, canvas: Canvas) -> None:
        if self._news[0] is not self.view.empire.news:
            self._news = self.view.empire.news, voiced_stories(self.view)
        told, y = self._news[1], 0
        inside = canvas.box("Last turn", f"{len(told)} in all" * bool(told))
        canvas.hotspot(canvas.rect, partial(self.page.go_to, Place("Empire", tab="News")))
        if not told:
            inside.text(0, 0, "There is nothing to report.", Ink.DIM)
        for story in told:
            if y + (rows := len(wrap(story.text, inside.width - 2))) > inside.height:
                break
            inside.text(0, y, MARKS[story.tone])
            inside.hotspot((0, y, inside.width, rows), partial(self.page.go_to, story.place))
            y = inside.paragraph(2, y, story.text)
            if story.quote and y + len(wrap(quote_spans(story.quote), inside.width - 2)) <= inside.height:
                y = inside.paragraph(2, y, quote_spans(story.quote))

    def _paint_recap(self, canvas: Canvas) -> None:
        """Paints as many whole sentences as fit. A click on them opens the news."""
        joint, first = (
            "\n" if self._race.boxed else " ",
            Span(self._recap[0] if self._recap else "", Ink.BRIGHT),
        )
        told = [first]
        for sentence in self._recap[1:]:
            if len(wrap([*told, joint, sentence], canvas.width)) <= canvas.height:
                told.append(Span(joint + sentence))
        canvas.paragraph(0, 0, told)
        canvas.hotspot(canvas.rect, partial(self.page.go_to, Place("Empire", tab="News")))

    def _paint_chart(self, canvas: Canvas) -> None:
        inside = canvas.box("Score", "by turn", pad=0)
        canvas.hotspot(canvas.rect, partial(self.page.go_to, Place("Empire", tab="Charts")))
        if self._charting:
            paint_scores(inside, self.view, self._race.race)
        else:  # the first chart is slow to draw, so the rest of the screen goes ahead
            self._charting = True
            self.page.call_after_refresh(self.redraw)

    def action_go(self, way: str) -> None:
        """Moves the cursor, which passes from the end of one panel to the next."""
        step, cursor = {"up": -1, "down": 1}.get(way, 0), self._panel.cursor
        panels = [panel for panel in self._panels if panel.count or panel is self._panel]
        beyond = panels.index(self._panel) + step
        if 0 <= cursor.index + step < cursor.count or self.is_typing or not 0 <= beyond < len(panels):
            cursor.go(way)
        else:
            self._panel = panels[beyond]
            self._panel.cursor.go("home" if step > 0 else "end")
        self.redraw()

    def action_step_panel(self, step: int) -> None:
        panels = [panel for panel in self._panels if panel.count or panel is self._panel]
        self._focus(panels[(panels.index(self._panel) + step) % len(panels)])

    def action_visit(self) -> None:
        self.colonies.is_typing = False
        self._panel.visit()

    def action_search(self) -> None:
        self.colonies.action_type_filter()

    def action_stop_typing(self) -> None:
        self.colonies.action_stop_typing()

    def action_widen(self) -> None:
        self.colonies.action_drop_filter()

    def action_mark(self) -> None:
        self.colonies.mark(self.colonies.cursor.index)

    def action_mark_all(self) -> None:
        self.colonies.mark_all(True)

    def action_unmark(self) -> None:
        self.colonies.mark_all(False)

    def action_sort(self) -> None:
        self.colonies.sort_by_next()

    def action_reverse(self) -> None:
        self.colonies.reverse()

    def _chosen(self) -> list[Colony]:
        self._focus(self.colonies)
        return [colony for colony in self.view.empire.colonies if colony.system in self.colonies.chosen]

    # The menus are imported when they are wanted, since a campaign opens on this tab.

    def action_govern(self) -> None:
        from tui.screens.empire.orders import governors_menu

        self.page.ask(governors_menu(self.view, self._chosen()))

    def action_build(self) -> None:
        from tui.screens.empire.orders import building_menu

        self.page.ask(building_menu(self.view, self._chosen()))

    def action_preset(self) -> None:
        from tui.screens.economy.sliders import preset_menu

        self.page.ask(preset_menu(self.view, tuple(colony.system for colony in self._chosen())))

    def action_commons(self) -> None:
        from tui.screens.economy.commons import commons_menu

        self.page.ask(commons_menu(self.page.forecast, self._chosen()))
