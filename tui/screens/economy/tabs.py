"""The tabs of the Economy page. Each lays out its boxes, and names the page's actions that it takes."""

from collections.abc import Callable
from typing import ClassVar

from engine.colonies.output import output
from engine.colonies.sliders import share_range
from engine.economy.books import Book
from engine.economy.growth import heir_of
from engine.orders.sliders import LockShare, SetShare
from engine.state.colony import Colony
from engine.view.own import View
from tui.screens.economy.advice import Adviser, paint_advice
from tui.screens.economy.alerts import paint_alerts
from tui.screens.economy.commons import paint_commons
from tui.screens.economy.last_change import ChangeBox
from tui.screens.economy.ledger import ledger_height, paint_accounts, paint_ledger
from tui.screens.economy.sliders import Sliders
from tui.screens.economy.supply import paint_mules, paint_supply, supply_height
from tui.screens.page import Page
from tui.screens.projects.finishing import REST, FinishingTurns
from tui.widgets.canvas import Canvas, DragPhase
from tui.widgets.lists import ListCursor
from tui.widgets.scroll import TABLE_FRAME, Scroll

SIDE_BY_SIDE = 112
SMALLEST_MIDDLE = 7
NARROWEST_SUPPLY = 54
LEAST_ACCOUNT = 4  # a frame and two bars
LEAST_MULES = 4  # a frame and two rows


class Tab:
    TITLE: ClassVar[str]
    ACTIONS: ClassVar[frozenset[str]]

    def __init__(self, page: Page) -> None:
        self.page = page
        self.cursor = ListCursor()

    def paint(self, canvas: Canvas, colony: Colony) -> None:
        raise NotImplementedError


class LedgerTab(Tab):
    TITLE = "Ledger"
    ACTIONS = frozenset({"resource", "book", "scroll"})

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.scroll = Scroll()
        self._holder: int | None = None

    def _books(self) -> tuple[list[Book], int]:
        """Returns the books, and the place of the one on show."""
        books = self.page.session.campaign.books
        every = [books.shared, *books.blockaded]
        return every, next((place for place, book in enumerate(every) if book.holder == self._holder), 0)

    def turn_book(self, step: int) -> None:
        every, place = self._books()
        self._pick(every[(place + step) % len(every)].holder)

    def _pick(self, holder: int | None) -> None:
        self._holder, self.scroll.top = holder, 0
        self.page.redraw()

    def paint(self, canvas: Canvas, colony: Colony) -> None:
        every, place = self._books()
        apart = [] if place else every[1:]
        height = ledger_height(every[place], apart)
        upper, lower = canvas.split_y(height if canvas.height - height >= LEAST_ACCOUNT else canvas.height)
        paint_ledger(upper, every[place], self.cursor, self.scroll, apart, self._pick)
        if lower.height:
            paint_accounts(lower, self.page.view.rules, every[place].accounts, self.cursor)


class LabourTab(Tab):
    TITLE = "Labour"
    ACTIONS = frozenset({"adjust", "region", "lock", "scroll", "preset", "commons", "cure"})

    def __init__(self, page: Page, open_commons: Callable[[], object]) -> None:
        super().__init__(page)
        self._open_commons = open_commons
        self.supply, self.mules = Scroll(spread=True), Scroll(spread=True)
        self._ledger = ListCursor()
        self._change = ChangeBox(FinishingTurns(page, REST))
        self._adviser = Adviser(page)
        self._gesture: object = None
        self._heir: int | None = None
        self._heir_found: tuple[View, int] | None = None
        self._sliding = False

    def _selected(self) -> tuple[Colony, str]:
        colony = self.page.session.colony
        assert colony is not None
        regions = self.page.forecast.regions(colony.system)
        return colony, regions[min(self.cursor.index, len(regions) - 1)].key

    def share_order(self, share: int) -> SetShare:
        """Stops at what the locks leave. If they leave nothing, the engine will say why."""
        colony, region = self._selected()
        lowest, highest = 0, 100
        if region in colony.shares and len(set(span := share_range(colony.shares, colony.locks, region))) > 1:
            lowest, highest = span
        return SetShare(colony.system, region, max(lowest, min(share, highest)))

    def step_order(self, step: int) -> SetShare:
        colony, region = self._selected()
        return self.share_order(colony.shares.get(region, 0) + step)

    def lock_order(self) -> LockShare:
        colony, region = self._selected()
        return LockShare(colony.system, region, region not in colony.locks)

    def set_share(self, order: SetShare, gesture: object) -> None:
        """Gives the order, and keeps the colony's heir, which is slow to find and cannot change."""
        self._find_heir(self._selected()[0])
        self._sliding = True
        self.page.give(order, gesture)
        self.page.draw_now()
        self._sliding, self._heir_found = False, (self.page.view, order.system)

    def _find_heir(self, colony: Colony) -> int | None:
        view, found = self.page.view, self._heir_found
        if not (self._sliding or (found and found[0] is view and found[1] == colony.system)):
            heir = heir_of(view, colony)
            self._heir, self._heir_found = heir.system if heir else None, (view, colony.system)
        return self._heir

    def _slide(self, index: int, phase: DragPhase, share: int) -> None:
        self.cursor.select(index)
        if phase == "start":
            self._gesture = object()
        self.set_share(self.share_order(share), self._gesture)

    def _lock(self, index: int) -> None:
        self.cursor.select(index)
        self.page.give(self.lock_order())

    def paint_advice(self, canvas: Canvas, take: Callable[[], object]) -> None:
        now, (colony, region) = self.page.session.campaign.now, self._selected()
        paint_advice(canvas, now, self._adviser.of(now, colony.system), region, take)

    def paint(self, canvas: Canvas, colony: Colony) -> None:
        view, forecast = self.page.view, self.page.forecast
        regions, mules = forecast.regions(colony.system), forecast.mules(colony.system)
        now = self.page.session.campaign.now
        book, advice = now.books.at(colony.system), self._adviser.of(now, colony.system)
        ledger = ledger_height(book)
        spare = canvas.height - 2 - SMALLEST_MIDDLE - ledger
        pitch = max(1, min(3, spare // len(regions)))
        top, rest = canvas.split_y(min(canvas.height // 2, 2 + pitch * len(regions)))
        wide = canvas.width >= SIDE_BY_SIDE
        if wide:
            rest, change = rest.split_x(-canvas.width * 27 // 100)
        else:
            rest, change = rest.split_x(canvas.width * 3 // 5)
        if wide and rest.height >= SMALLEST_MIDDLE + ledger:
            rest, below = rest.split_y(-ledger)
            paint_ledger(below, book, self._ledger)
            supply, field = rest.split_x(max(NARROWEST_SUPPLY, rest.width // 2))
        else:
            rows = len(mules) * (1 + wide) + TABLE_FRAME
            wanted = max(supply_height(forecast, colony.system), rest.height - rows)
            supply, field = rest.split_y(min(wanted, rest.height - LEAST_MULES))
        system = view.chart.systems[colony.system]
        made = output(view.at(colony))
        note = f"output {made.text}"
        inside = top.box(self.page.badged(top, [system.name]), note, focused=True, pad=0)
        Sliders(
            forecast,
            colony,
            self._find_heir(colony),
            regions,
            self.cursor,
            self._slide,
            self._lock,
            advice.lines if advice else {},
        ).paint(inside)
        top.explains((top.width - len(note) - 3, 0, len(note), 1), lambda: made)
        paint_commons(top.sub(2, top.height - 1, top.width - 4), self.page, colony, self._open_commons)
        paint_supply(supply, now.books, colony.system, self.supply)
        paint_mules(field, forecast, colony.system, self.mules)
        self._change.paint(paint_alerts(change, now, colony), self.page.session.campaign, colony.system)
