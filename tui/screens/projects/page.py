"""The Projects page: its keys, its cursor and the dragging of rows."""

from functools import partial

from textual.message import Message

from engine.explain.funds import funds
from engine.explain.projects import finishing
from engine.forecast.finishing_turns import Finish
from engine.orders.projects import (
    AddProject,
    CancelProject,
    MoveProject,
    PauseProject,
    RepeatProject,
    SetCount,
    refund,
)
from engine.projects.catalogue import PROJECT_RULES
from engine.projects.queue_listings import ProjectChoice, offers
from engine.rules.minds import Layer
from engine.rules.wording import goods_text
from engine.state.projects import Plan, Project, Queue
from engine.turn.research_rolls import chances
from tui.dialogs.designer import Designer
from tui.dialogs.prompt import Prompt
from tui.keys import bindings, keyed
from tui.look.inks import Ink
from tui.places import Place
from tui.screens.page import Page
from tui.screens.projects.adding import choose_plot, shortlist, work_menu
from tui.screens.projects.bars import LEGEND
from tui.screens.projects.finishing import FinishingTurns
from tui.screens.projects.panels import paint_detail, paint_funds, paint_offers
from tui.screens.projects.rows import Outlook, Row, RowPainter, rows_at
from tui.screens.projects.timeline import paint_timeline
from tui.session import Session
from tui.widgets.canvas import Canvas, Drag
from tui.widgets.lists import ListCursor
from tui.widgets.row_drag import RowDrag
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Span

ROOM_FOR_OFFERS = 110, 30


class ProjectsPage(Page):
    TITLE = "Projects"
    LAYER = Layer.QUEUES
    INTRO = (
        "Choose what is built and researched, and in what order. "
        "What is left after people, upkeep and regions flows down the queues, each resource on its own, "
        "and each project takes what it still needs. Drag a row to change what comes first. Projects "
        "keep their progress when they are moved or paused."
    )
    BINDINGS = bindings("projects")

    class OrderWanted(Message):
        """The order in which colonies are funded is asked for."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._cursor = ListCursor()
        self._key: int | Queue | None = None
        self._colony: int | None = None
        self._grip = RowDrag(self, self._carry)
        self._finishing = FinishingTurns(self)
        self._finishes: dict[int, Finish] = {}
        self._funds, self._offers = Scroll(), Scroll()

    def enter(self) -> None:
        self._grip.let_go()
        if (colony := self.session.colony) and colony.system != self._colony:
            self._colony, self._key, self._cursor = colony.system, None, ListCursor()
            self._key = next(row.key for row in self._rows() if row.queue == Queue(colony.system) and row.key)

    def show_queue(self, queue: Queue) -> None:
        self._key = next((row.key for row in self._rows() if row.queue == queue and row.key), self._key)

    def _rows(self) -> list[Row]:
        """Returns the rows now, with the cursor still on its project if that is still there."""
        colony = self.session.colony
        rows = rows_at(self.view, colony) if colony else []
        keys = [row.key for row in rows]
        self._cursor.count = len(rows)
        if rows:
            self._point(
                rows,
                keys.index(self._key) if self._key is not None and self._key in keys else self._cursor.index,
            )
        return rows

    def _point(self, rows: list[Row], index: int, way: int = 1) -> None:
        index = max(1, min(index, len(rows) - 1))
        self._cursor.index = index if rows[index].key is not None else index + way
        self._key = rows[self._cursor.index].key
        if rows[self._cursor.index].place == 0:
            self._cursor.top = min(self._cursor.top, self._cursor.index - 1)

    @property
    def _row(self) -> Row:
        rows = self._rows()
        return rows[self._cursor.index]

    @property
    def _project(self) -> Project:
        listing = self._row.listing
        assert listing is not None
        return listing.project

    def point_at(self, place: Place) -> None:
        self.show_queue(Queue(place.system))

    def paint(self, canvas: Canvas) -> None:
        colony, rows = self.session.colony, self._rows()
        if colony is None:
            canvas.box(self.TITLE).text(0, 0, "You have no colony.", Ink.DIM)
            return
        if turns := self._finishing.of(self.session.campaign.now):
            self._finishes = turns[0]
        view, row = self.view, rows[self._cursor.index]
        fresh, overdue = turns is not None, turns is None and self._finishing.overdue
        outlook = Outlook(view, self._finishes, fresh, overdue, chances(self.forecast))
        offered = shortlist(view, offers(view, row.queue, colony.system))
        costly = {good for costs in (*offered, *(r.listing for r in rows)) if costs for good in costs.cost}
        available = {
            good: fund for good, fund in funds(self.forecast, colony.system).items() if good in costly
        }
        queues, below = canvas.split_y(-max(8, canvas.height // 5))
        if canvas.width >= ROOM_FOR_OFFERS[0] and canvas.height >= ROOM_FOR_OFFERS[1]:
            queues, shelf = queues.split_y(-(queues.height * 2 // 5))
            paint_offers(shelf, view, row.queue, offered, self._offers, partial(self._take, row.queue))
        listed = [each.listing for each in rows if each.listing]
        spare = queues.height - len(rows) - 2
        if listed and spare >= len(listed) + TABLE_FRAME:
            height = min(spare, max(len(listed) + TABLE_FRAME, queues.height // 2))
            queues, chart = queues.split_y(-height)
            paint_timeline(chart, outlook, listed)
        name = self.badged(queues, [view.chart.systems[colony.system].name])
        name += [Span(" ! blockaded: own stock only", Ink.BAD)] * colony.blockaded
        self._paint_queues(queues.box(name, LEGEND, focused=True, pad=0), rows, outlook)
        left, right = below.split_x(below.width * 9 // 20)
        paint_funds(left, self.forecast, colony.system, available, self._funds)
        paint_detail(right, self.forecast, outlook, row.listing)

    def _paint_queues(self, canvas: Canvas, rows: list[Row], outlook: Outlook) -> None:
        painter = RowPainter(self.forecast, outlook, rows, canvas.width)
        visible = self._cursor.rows(canvas, len(rows))
        canvas.hotspot(
            canvas.rect, drag=self._drag_row, wheel=lambda step: self.action_go("down" if step > 0 else "up")
        )
        for index, line in visible:
            painter.paint(
                line, rows[index], held=self._grip.gesture is not None and index == self._cursor.index
            )
            if listing := rows[index].listing:
                figure = partial(finishing, self.forecast, listing, outlook.finishes.get(listing.project.id))
                line.explains(line.rect, figure, current=index == self._cursor.index)
            if rows[index].key == rows[index].queue:
                line.hotspot(line.rect, partial(self._add_at, index))

    def _drag_row(self, step: Drag) -> None:
        self._grip.follow(step, self._cursor, self._hold)

    def _hold(self, index: int) -> bool:
        rows = self._rows()
        if rows[index].listing:
            self._point(rows, index)
        return rows[index].listing is not None

    def on_hide(self) -> None:
        self._grip.let_go()

    def _carry(self, step: int) -> None:
        """Moves the selected project, as far as its own queue goes."""
        row = self._row
        last = sum(other.queue == row.queue and other.listing is not None for other in self._rows()) - 1
        place = max(0, min(row.place + step, last))
        if row.listing and place != row.place:
            self.give(MoveProject(row.listing.project.id, place), self._grip.gesture)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.session.colony is None:
            return False
        if action == "order":
            return len(self.view.empire.colonies) > 1
        if action == "repeat":
            return self._row.listing is not None and self.allows(RepeatProject(self._project.id))
        if action in ("number", "more"):
            return self._row.listing is not None and PROJECT_RULES[self._project.plan.kind].batches
        if action in ("move", "pause", "cancel"):
            return self._row.listing is not None
        return action != "scroll" or bool(self._funds.hidden)

    def action_go(self, way: str) -> None:
        rows, was = self._rows(), self._cursor.index
        self._cursor.go(way)
        self._point(rows, self._cursor.index, -1 if self._cursor.index < was else 1)
        self.redraw()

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
        self._point(self._rows(), index)
        self.action_add()

    def action_order(self) -> None:
        self.post_message(self.OrderWanted())

    def action_add(self) -> None:
        if colony := self.session.colony:
            queue = self._row.queue
            self.app.push_screen(work_menu(self.view, queue, colony.system), partial(self._take, queue))

    def _take(self, queue: Queue, offer: ProjectChoice | None) -> None:
        if offer:
            choose_plot(self, queue, offer, partial(self._add, queue))

    def _add(self, queue: Queue, plan: Plan | None) -> None:
        if plan and self.give(AddProject(queue, plan)):
            self._key = [row for row in self._rows() if row.queue == queue and row.listing][-1].key
            self.redraw()
