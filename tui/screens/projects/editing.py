"""The Projects page's keys that add a project, or change the one under the cursor."""

from functools import partial

from engine.orders.projects import (
    AddProject,
    CancelProject,
    PauseProject,
    RepeatProject,
    SetCount,
    refund,
)
from engine.projects.queue_listings import ProjectChoice, find_queue
from engine.rules.wording import goods_text
from engine.state.projects import Plan, ProjectKind, Queue
from tui.dialogs.designer import Designer
from tui.dialogs.prompt import Prompt
from tui.keys import keyed
from tui.screens.projects.add_menu import AddMenu
from tui.screens.projects.adding import choose_plot
from tui.screens.projects.cursor import COLONY, TABS, ProjectCursor
from tui.screens.projects.sending import choose_queue
from tui.text.discoveries import page_for


class ProjectEditor(ProjectCursor):
    def action_send(self) -> None:
        row = self._row
        assert row.listing is not None
        choose_queue(self, row.queue, row.listing)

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

    def _pick_card(self, index: int) -> None:
        self._select_card(index)
        self.action_add()

    def _add_at(self, index: int) -> None:
        self.is_typing = False
        self._select(index)
        self.action_add()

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
