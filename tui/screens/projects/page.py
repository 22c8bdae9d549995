"""The Projects page: its keys, its cursor and the dragging of rows."""

from functools import partial

from textual.message import Message

from engine.attention.places import Place
from engine.explain.funds import funds
from engine.explain.offers import weigh
from engine.explain.projects import finishing
from engine.forecast.finishing_turns import Finish
from engine.orders.projects import (
    AddProject,
    CancelProject,
    MoveProject,
    PauseProject,
    RepeatProject,
    SendProject,
    SetCount,
    refund,
)
from engine.projects.catalogue import PROJECT_RULES
from engine.projects.queue_listings import ProjectChoice, find_queue, offers
from engine.research.deck import hand_of
from engine.rules.minds import Layer
from engine.rules.wording import goods_text
from engine.state.colony import Colony
from engine.state.projects import Plan, Project, ProjectKind, Queue
from engine.turn.research_rolls import chances
from tui.dialogs.designer import Designer
from tui.dialogs.prompt import Prompt
from tui.keys import bindings, key_for, keyed
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.projects import research
from tui.screens.projects.add_menu import AddMenu
from tui.screens.projects.adding import choose_plot, shortlist
from tui.screens.projects.all_queues import AllQueuesPainter, all_rows
from tui.screens.projects.bars import LEGEND
from tui.screens.projects.finishing import FinishingTurns
from tui.screens.projects.hand import FOLDED, Hand
from tui.screens.projects.panels import paint_detail, paint_funds
from tui.screens.projects.rows import Outlook, Row, RowPainter, rows_at
from tui.screens.projects.sending import choose_queue, drop_hint, drop_order, send
from tui.screens.projects.shelf import paint_offers
from tui.screens.projects.timeline import paint_timeline
from tui.session import Session
from tui.text.discoveries import page_for
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.list_filter import ListFilter
from tui.widgets.lists import ListCursor
from tui.widgets.row_drag import RowDrag
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Span

ROOM_FOR_OFFERS = 110, 29
ROOM_FOR_DETAIL = 26  # rows, under all the queues
ROOM_FOR_ALL = 27  # rows, for the hand, the list and the boxes of the Research tab at once
TABS = COLONY, ALL, RESEARCH = "Colony", "All queues", "Research"


class ProjectsPage(ListFilter, Page):
    TITLE = "Projects"
    LAYER = Layer.QUEUES
    INTRO = (
        "Choose what is built and researched, and in what order. "
        "What is left after people, upkeep and regions flows down the queues, each resource on its own, "
        "and each project takes what it still needs. Drag a row to change what comes first. Projects "
        "keep their progress when they are moved or paused. Under All queues, drag a project to "
        "another queue to send it there. Research has your hand of discoveries, and the next advance."
    )
    BINDINGS = bindings("projects")

    class OrderWanted(Message):
        """The order in which colonies are funded is asked for."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cursor = ListCursor()
        self._key: int | str | Queue | None = None
        self._tab = COLONY
        self._listed: tuple[object, list[Row]] = None, []
        self._held: Row | None = None  # dragged among all the queues, where the cursor is its target
        self._colony: int | None = None
        self._grip = RowDrag(self, self._carry)
        self._finishing = FinishingTurns(self)
        self._finishes: dict[int, Finish] = {}
        self._hand = Hand()
        self._funds, self._offers = Scroll(), Scroll()

    def enter(self) -> None:
        self._release()
        self.is_typing = False
        if (colony := self.session.colony) and colony.system != self._colony:
            self._colony = colony.system
            if self._tab != RESEARCH:
                self._key, self._cursor = None, ListCursor()
                self.show_queue(Queue(colony.system))

    def show_queue(self, queue: Queue) -> None:
        keys = (row.key for row in self._rows() if row.queue == queue and row.key is not None)
        self._key = next(keys, self._key)

    def _rows(self) -> list[Row]:
        """Returns the rows now, with the cursor still on its project if that is still there."""
        colony = self.session.colony
        if colony is None:
            return []
        source = self.session.campaign.now, self._tab, colony.system, self.filter_text
        if source != self._listed[0]:
            self._listed = source, self._list(colony)
        rows = self._listed[1]
        keys = [row.key for row in rows]
        self._cursor.count = len(rows)
        if rows:
            kept = self._key is not None and self._key in keys
            self._point(rows, keys.index(self._key) if kept else self._cursor.index)
        return rows

    def _list(self, colony: Colony) -> list[Row]:
        if self._tab == ALL:
            return all_rows(self.view, self.passes_filter)
        return rows_at(self.view, colony) if self._tab == COLONY else research.research_rows(self.view)

    def _point(self, rows: list[Row], index: int, way: int = 1) -> None:
        index = max(int(rows[0].key is None), min(index, len(rows) - 1))
        self._cursor.index = index if rows[index].key is not None else index + way
        self._key = rows[self._cursor.index].key
        if self._tab != ALL and rows[self._cursor.index].place == 0:
            self._cursor.top = min(self._cursor.top, self._cursor.index - 1)

    def _follow(self) -> None:
        """Selects the colony of the row that the cursor is on, for the other tabs and pages."""
        if self._tab == ALL and self._rows() and (queue := self._row.queue).system is not None:
            self._colony = queue.system
            self.session.select(queue.system, queue.planet)

    def _open(self, index: int) -> None:
        self._release()
        self._follow()
        self._tab, self._cursor = TABS[index % len(TABS)], ListCursor()
        self.filter_text, self.is_typing = "", False
        if self._tab == RESEARCH:
            self._key = None
            self._hand.open(self.view)
        elif colony := self.session.colony:
            key = self._key
            if not any(row.key == key and row.queue.system is not None for row in self._rows()):
                self.show_queue(Queue(colony.system))
        self.redraw()

    def action_step_tab(self, step: int) -> None:
        self._open(TABS.index(self._tab) + step)

    @property
    def can_filter(self) -> bool:
        return self._tab == ALL

    def refilter(self) -> None:
        if self.is_typing and self.filter_text:
            self._key, self._cursor = None, ListCursor()
        self.redraw()

    @property
    def _card(self) -> str | None:
        return self._hand.selected(self.view) if self._tab == RESEARCH else None

    @property
    def _row(self) -> Row:
        rows = self._rows()
        if self._card:
            return Row(Queue(), 0, study=self._card)
        return rows[self._cursor.index]

    @property
    def _project(self) -> Project:
        listing = self._row.listing
        assert listing is not None
        return listing.project

    def point_at(self, place: Place) -> None:
        tab = place.tab if place.tab in TABS else RESEARCH if place.system is None else COLONY
        self._tab, self.filter_text = tab, ""
        self.show_queue(Queue(place.system))
        if place.planet is not None:
            self.show_queue(Queue(place.system, place.planet))
        self._hand.open(self.view, place.what)

    def paint(self, canvas: Canvas) -> None:
        colony, rows = self.session.colony, self._rows()
        if colony is None:
            canvas.box(self.TITLE).text(0, 0, "You have no colony.", Ink.DIM)
            return
        if turns := self._finishing.of(self.session.campaign.now):
            self._finishes = turns[0]
        fresh, overdue = turns is not None, turns is None and self._finishing.overdue
        outlook = Outlook(self.view, self._finishes, fresh, overdue, chances(self.forecast))
        strip, canvas = canvas.split_y(1)
        paint_switch(strip, key_for("projects.next_tab"), TABS, TABS.index(self._tab), self._open)
        if self._tab == COLONY:
            self._paint_colony(canvas, colony, rows, outlook)
        elif self._tab == ALL:
            self.paint_filter(strip)
            self._paint_all(canvas, rows, outlook)
        else:
            self._paint_research(canvas, rows, outlook)

    def _paint_all(self, canvas: Canvas, rows: list[Row], outlook: Outlook) -> None:
        if rows and canvas.height >= ROOM_FOR_DETAIL:
            canvas, below = canvas.split_y(-8)
            paint_detail(below, self.forecast, outlook, self._held or self._row)
        header, body = canvas.box("In the order of funding", LEGEND, focused=True, pad=0).split_y(1)
        painter = AllQueuesPainter(self.forecast, outlook, body.width)
        painter.paint_header(header.sub(2, 0, header.width - 3))
        self._paint_rows(body, rows, outlook, painter)
        if not rows:
            body.text(0, 1, "Nothing matches.", Ink.DIM, align="center")
        canvas.text(
            2, canvas.height - 1, [" ", drop_hint(self, self._drop_order), " "], width=canvas.width - 4
        )

    def _paint_research(self, canvas: Canvas, rows: list[Row], outlook: Outlook) -> None:
        view, card, is_roomy = self.view, self._card, canvas.height >= ROOM_FOR_ALL
        if hand_of(view.empire):
            height = canvas.height * 2 // 5 if is_roomy else canvas.height - 6 if card else FOLDED
            cards, canvas = canvas.split_y(height)
            self._hand.paint(cards, self.session.campaign.now, self._select_card, self._pick_card)
        if is_roomy or not card:
            canvas, below = canvas.split_y(-max(8, canvas.height // 4))
            shown = rows if card else [self._row, *rows]
            research.paint_panels(below, self.forecast, outlook, shown, self.action_design)
        inside = canvas.box(research.level_title(view), LEGEND, focused=not card, pad=0)
        self._paint_rows(inside, rows, outlook, RowPainter(self.forecast, outlook, rows, inside.width))
        if card and not is_roomy:
            # The list moves as the cards fold, so the first click only folds them.
            canvas.hotspot(canvas.rect, partial(self._select_card, None), drag=lambda step: None)

    def _select_card(self, index: int | None) -> None:
        self._hand.index = index
        self.redraw()

    def _pick_card(self, index: int) -> None:
        self._select_card(index)
        self.action_add()

    def action_step_card(self, step: int) -> None:
        self._hand.step(self.view, step)
        self.redraw()

    def _paint_colony(self, canvas: Canvas, colony: Colony, rows: list[Row], outlook: Outlook) -> None:
        view, row = self.view, self._row
        offered = shortlist(view, offers(view, row.queue, colony.system))
        costly = {good for costs in (*offered, *(r.listing for r in rows)) if costs for good in costs.cost}
        available = {
            good: fund for good, fund in funds(self.forecast, colony.system).items() if good in costly
        }
        queues, below = canvas.split_y(-max(8, canvas.height // 5))
        if canvas.width >= ROOM_FOR_OFFERS[0] and canvas.height >= ROOM_FOR_OFFERS[1]:
            queues, shelf = queues.split_y(-(queues.height * 2 // 5))
            weighed = weigh(self.forecast, row.queue, offered)
            paint_offers(shelf, view, weighed, self._offers, partial(self._take, row.queue))
        listed = [each.listing for each in rows if each.listing]
        spare = queues.height - len(rows) - 2
        if listed and spare >= len(listed) + TABLE_FRAME:
            height = min(spare, max(len(listed) + TABLE_FRAME, queues.height // 2))
            queues, chart = queues.split_y(-height)
            paint_timeline(chart, outlook, listed)
        name = self.badged(queues, [view.chart.systems[colony.system].name])
        name += [Span(" ! blockaded: own stock only", Ink.BAD)] * colony.blockaded
        inside = queues.box(name, LEGEND, focused=True, pad=0)
        self._paint_rows(inside, rows, outlook, RowPainter(self.forecast, outlook, rows, inside.width))
        left, right = below.split_x(below.width * 9 // 20)
        paint_funds(left, self.forecast, colony.system, available, self._funds)
        paint_detail(right, self.forecast, outlook, row)

    def _paint_rows(
        self, canvas: Canvas, rows: list[Row], outlook: Outlook, painter: RowPainter | AllQueuesPainter
    ) -> None:
        visible = self._cursor.rows(canvas, len(rows), focused=not self._card)
        canvas.hotspot(
            canvas.rect, drag=self._drag_row, wheel=lambda step: self.action_go("down" if step > 0 else "up")
        )
        held = self._held.key if self._held else self._key if self._grip.gesture else None
        for index, line in visible:
            row = rows[index]
            if row.study:
                research.paint_study_row(line, self.view, row)
            else:
                painter.paint(line, row, held=row.key == held)
            if listing := row.listing:
                figure = partial(finishing, self.forecast, listing, outlook.finishes.get(listing.project.id))
                line.explains(line.rect, figure, current=index == self._cursor.index)
            elif row.study and row.key is not None:
                line.hotspot(line.rect, partial(self._select, index), double=partial(self._add_at, index))
                line.hotspot((0, 0, 1, 1), partial(self._add_at, index))
            elif row.key is not None:
                line.hotspot(line.rect, partial(self._add_at, index))

    def _select(self, index: int) -> None:
        self._hand.index = None
        self._point(self._rows(), index)

    def _drag_row(self, step: Drag) -> None:
        held = self._held
        self._grip.follow(step, self._cursor, self._hold)
        if step.phase == "end" and held and held.listing:
            order = self._drop_order
            self._held, self._key = None, held.key
            if isinstance(order, SendProject):
                send(self, held.listing, order)
            elif order:
                self.give(order)
            self._follow()

    def _hold(self, index: int) -> bool:
        rows = self._rows()
        if rows[index].listing:
            self._select(index)
            self._held = rows[index] if self._tab == ALL else None
        return rows[index].listing is not None

    @property
    def _drop_order(self) -> MoveProject | SendProject | None:
        return drop_order(self._held, self._row) if self._held and self._rows() else None

    def _release(self) -> None:
        self._grip.let_go()
        self._held = None

    def on_hide(self) -> None:
        self._release()

    def _carry(self, step: int) -> None:
        """Moves the selected project as far as its own queue goes, or the target of one that is held."""
        if self._held:
            if rows := self._rows():
                self._point(rows, self._cursor.index + step)
            self.redraw()
            return
        row = self._row
        place = max(0, min(row.place + step, len(find_queue(self.view, row.queue)[1]) - 1))
        if row.listing and place != row.place:
            self.give(MoveProject(row.listing.project.id, place), self._grip.gesture)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.session.colony is None:
            return False
        if (allowed := self.check_filter(action)) is not None:
            return allowed
        if action in ("step_tab", "design"):
            return True
        if action == "step_card":
            return self._tab == RESEARCH and bool(hand_of(self.view.empire))
        if action == "order":
            return len(self.view.empire.colonies) > 1 and self._tab != RESEARCH
        if not self._rows():
            return False
        if self._held:
            return action == "go"
        if action == "repeat":
            return self._row.listing is not None and self.allows(RepeatProject(self._project.id))
        if action in ("number", "more"):
            return self._row.listing is not None and PROJECT_RULES[self._project.plan.kind].batches
        if action == "send":
            level = self._row.queue.level
            elsewhere = sum(queue.level == level for queue, _ in self.view.empire.queues()) > 1
            return (
                elsewhere
                and self._row.listing is not None
                and PROJECT_RULES[self._project.plan.kind].portable
            )
        if action in ("move", "pause", "cancel"):
            return self._row.listing is not None
        return action != "scroll" or (self._tab == COLONY and bool(self._funds.hidden))

    def action_go(self, way: str) -> None:
        rows, was = self._rows(), self._cursor.index
        if self._card and way in ("up", "down"):
            self._key, self._cursor.index = None, 0
            self._select_card(None if way == "down" else self._hand.index)
        elif self._tab == RESEARCH and way == "up" and was <= 1 and hand_of(self.view.empire):
            self._select_card(0)
        elif rows:
            self._hand.index = None
            self._cursor.go(way)
            self._point(rows, self._cursor.index, -1 if self._cursor.index < was else 1)
            self._follow()
            self.redraw()

    def action_send(self) -> None:
        row = self._row
        assert row.listing is not None
        choose_queue(self, row.queue, row.listing)

    def action_scroll(self, step: int) -> None:
        self._funds.move(step)
        self.redraw()

    def action_move(self, step: int) -> None:
        self._carry(step)

    def action_pause(self) -> None:
        self.give(PauseProject(self._project.id, not self._project.paused))

    def action_repeat(self) -> None:
        self.give(RepeatProject(self._project.id, not self._project.repeat))

    def action_more(self, step: int) -> None:
        self.give(SetCount(self._project.id, self._project.count + step))

    def action_number(self) -> None:
        project = self._project

        def check(text: str) -> str | None:
            return self.refusal(SetCount(project.id, int(text) if text.isdecimal() and len(text) < 9 else 0))

        def typed(text: str | None) -> None:
            if text:
                self.give(SetCount(project.id, int(text)))

        hint = "Each is delivered as soon as it is paid for."
        self.app.push_screen(Prompt("How many?", str(project.count), check, hint), typed)

    def action_design(self) -> None:
        self.ask(Designer(self.session))

    def action_cancel(self) -> None:
        listing = self._row.listing
        assert listing is not None
        goods = refund(self.view, listing.project)
        returned = f" Refund: {goods_text(self.view.rules, goods)}." if any(goods.values()) else ""
        if self.give(CancelProject(listing.project.id)):
            self.say(f"Cancelled {listing.name}.{returned} " + keyed("Press {game.undo} to undo."))

    def _add_at(self, index: int) -> None:
        self.is_typing = False
        self._select(index)
        self.action_add()

    def action_order(self) -> None:
        self.post_message(self.OrderWanted())

    def action_add(self) -> None:
        row, now = self._row, self.session.campaign.now
        if self.is_typing:
            self.action_stop_typing()
        elif row.study in self.view.empire.studies:
            if (page := page_for(self.view.rules.studies[row.study])) == self.TITLE:
                self._open(TABS.index(COLONY))
            else:
                self.show(page)
        elif row.study:
            self._add(row.queue, Plan(ProjectKind.STUDY, row.study))
        elif colony := self.session.colony:
            self.app.push_screen(AddMenu(now, row.queue, colony.system), partial(self._take, row.queue))

    def _take(self, queue: Queue, offer: ProjectChoice | None) -> None:
        if offer:
            choose_plot(self, queue, offer, partial(self._add, queue))

    def _add(self, queue: Queue, plan: Plan | None) -> None:
        if plan and self.give(AddProject(queue, plan)):
            self._key = max(project.id for project in find_queue(self.view, queue)[1])
            self._select_card(None)
