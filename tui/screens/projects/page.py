"""The Projects page: how each tab is painted, and which keys work."""

from functools import partial

from textual.message import Message

from engine.explain.funds import funds
from engine.explain.offers import weigh
from engine.explain.projects import finishing
from engine.forecast.finishing_turns import Finish
from engine.orders.projects import (
    RepeatProject,
)
from engine.projects.catalogue import PROJECT_RULES
from engine.projects.queue_listings import offers
from engine.research.deck import hand_of
from engine.rules.minds import Layer
from engine.state.colony import Colony
from engine.turn.research_rolls import chances
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.screens.projects import research
from tui.screens.projects.adding import shortlist
from tui.screens.projects.all_queues import AllQueuesPainter
from tui.screens.projects.bars import LEGEND
from tui.screens.projects.cursor import ALL, COLONY, RESEARCH, TABS
from tui.screens.projects.editing import ProjectEditor
from tui.screens.projects.finishing import FinishingTurns
from tui.screens.projects.hand import FOLDED
from tui.screens.projects.panels import paint_detail, paint_funds
from tui.screens.projects.rows import Outlook, Row, RowPainter
from tui.screens.projects.sending import drop_hint
from tui.screens.projects.shelf import paint_offers
from tui.screens.projects.timeline import paint_timeline
from tui.session import Session
from tui.widgets.buttons import paint_switch
from tui.widgets.canvas import Canvas
from tui.widgets.scroll import TABLE_FRAME, Scroll
from tui.widgets.spans import Span

ROOM_FOR_OFFERS = 110, 29
ROOM_FOR_DETAIL = 26  # rows, under all the queues
ROOM_FOR_ALL = 27  # rows, for the hand, the list and the boxes of the Research tab at once


class ProjectsPage(ProjectEditor):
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
        self._finishing = FinishingTurns(self)
        self._finishes: dict[int, Finish] = {}
        self._funds, self._offers = Scroll(), Scroll()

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

    def _paint_colony(self, canvas: Canvas, colony: Colony, rows: list[Row], outlook: Outlook) -> None:
        view, row = self.view, self._row
        offered = shortlist(view, offers(view, row.queue, colony.system))
        costly = {good for costs in (*offered, *(r.listing for r in rows)) if costs for good in costs.cost}
        available = {
            good: fund for good, fund in funds(self.forecast, colony.system).items() if good in costly
        }
        is_roomy = canvas.width >= ROOM_FOR_OFFERS[0] and canvas.height >= ROOM_FOR_OFFERS[1]
        all_funds = (len(available) + TABLE_FRAME) * is_roomy
        queues, below = canvas.split_y(-max(8, canvas.height // 5, min(all_funds, canvas.height // 4)))
        if is_roomy:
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

    def action_scroll(self, step: int) -> None:
        self._funds.move(step)
        self.redraw()

    def action_order(self) -> None:
        self.post_message(self.OrderWanted())
