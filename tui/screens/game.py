"""A campaign: the top bar, one page at a time, and the keys that work everywhere."""

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from textual import events, on
from textual.app import ComposeResult
from textual.message import Message

from engine.attention.places import Place
from engine.base.errors import Refused
from engine.dilemmas.settling import waiting_case
from engine.explain import economy
from saves.files import FileProblem
from saves.folder import notes_path
from saves.open_campaign import OpenCampaign
from tui.base_app import BaseApp, parting_words
from tui.dialogs.unsaved import offer_another_place, show_notices
from tui.encyclopedia import open_encyclopedia
from tui.keys import LiveAction, actions_of, bindings, key_for, keyed, keys_in_force
from tui.look.inks import Ink
from tui.screens.page import Page
from tui.screens.pages import PAGES, PagedScreen, page_class
from tui.screens.turns import Turns
from tui.session import Session
from tui.text.long_names import lend_names, take_back_names
from tui.text.numbers import brief, in_full, signed
from tui.widgets.canvas import Mark
from tui.widgets.footer import KeyFooter
from tui.widgets.live_panel import LivePanel
from tui.widgets.top_bar import Stepper, Stock, TopBar, turn_text

if TYPE_CHECKING:
    from engine.adviser.advice import Advice
    from tui.screens.guide.strip import GuideStrip


class GameScreen(PagedScreen):
    AUTO_FOCUS = ""
    BINDINGS = bindings("game")

    class Opened(Message):
        def __init__(self, open_campaign: OpenCampaign) -> None:
            super().__init__()
            self.open_campaign = open_campaign

    class Closed(Message):
        """The campaign is saved, and the player wants the title screen."""

    def __init__(self, session: Session) -> None:
        is_guided = session.campaign.game.lessons is not None
        super().__init__(page_class("Empire" if session.is_return and not is_guided else "Galaxy")(session))
        self._bar = TopBar(list(PAGES.values()), self._pick_tab, self.action_menu)
        session.on_select, session.on_order = self._show_colony, self._show_stocks
        self._turns = Turns(self)
        self.typeahead, self.cards = self._turns.typeahead, self._turns.cards
        self._warned = False  # that nothing is being saved
        self._guide: GuideStrip | None = None

    def compose(self) -> ComposeResult:
        yield self._bar
        yield self.page
        if self.session.campaign.game.lessons is not None or os.path.lexists(notes_path()):
            from tui.screens.guide.strip import GuideStrip

            self._guide = GuideStrip(self)
            yield self._guide
        yield KeyFooter()

    def on_mount(self) -> None:
        lend_names(self.session.campaign)
        self.present()
        open_campaign = self.session.open_campaign
        self.post_message(self.Opened(open_campaign))
        if open_campaign.misfit:
            from tui.dialogs.reader import Reader

            self.app.push_screen(Reader("Some orders were set aside", [open_campaign.misfit]))
        elif open_campaign.resumed:
            self.say("Resumed where you stopped, with every order in place.")
        self.report_file_problem(open_campaign.problem)

    def on_screen_resume(self) -> None:
        if self._guide:
            self._guide.observe()

    def on_unmount(self) -> None:
        self._turns.ahead.stop()
        take_back_names(self.session.campaign)
        self.session.open_campaign.close()

    def on_page_changed(self, message: Page.Changed) -> None:
        self._turns.attention.count_at_rest()
        self._turns.ahead.follow()
        self._follow_guide()
        self.report_file_problem(self.session.open_campaign.problem)
        if message.taken:
            back = keyed("Press {game.governors} to hand it back.")
            self.say(f"You took over from the governor: {', '.join(message.taken)}. {back}")

    def on_page_governors_wanted(self) -> None:
        self.action_governors()

    async def on_page_wanted(self, message: Page.Wanted) -> None:
        await self.action_open(message.title)

    async def on_page_place_wanted(self, message: Page.PlaceWanted) -> None:
        await self.go_to(message.place)

    async def on_page_concern_wanted(self, message: Page.ConcernWanted) -> None:
        await self._turns.attention.visit(message.concern)

    async def on_projects_page_order_wanted(self) -> None:
        from tui.screens.economy.page import EconomyPage

        await self.action_open(EconomyPage.TITLE)
        assert isinstance(self.page, EconomyPage)
        self.page.show_funding_order()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        campaign = self.session.campaign
        if action == "end_campaign":
            return campaign.now.foregone is not None
        return {
            "undo": campaign.before is not None,
            "redo": campaign.can_redo,
            "step_colony": len(campaign.view.empire.colonies) > 1,
            "back": self._previous is not None,
            "guide": self._guide is not None,
            "dilemma": waiting_case(campaign.view) is not None,
        }.get(action, True)

    async def action_back(self) -> None:
        if self._previous:
            await self.action_open(self._previous.TITLE)
            self._previous = None

    def action_step_colony(self, step: int) -> None:
        self.session.step_colony(step)
        self.present()

    def action_find(self) -> None:
        if self.is_active:
            from tui.screens.search import Search

            self.app.push_screen(Search(self.session.campaign.view), self._show_system)

    async def _show_system(self, system: int | None) -> None:
        from tui.screens.galaxy.page import GalaxyPage

        if system is None:
            return
        self.session.select(system)
        if self.page.TITLE == "System":
            self.present()
            return
        await self.action_open(GalaxyPage.TITLE)
        assert isinstance(self.page, GalaxyPage)
        self.page.select(system)

    @on(events.Key)
    def _refuse_undo(self, event: events.Key) -> None:
        """Answers the undo key when there is nothing to undo, though the action is not on offer."""
        if event.key in keys_in_force("game.undo") and not self.check_action("undo", ()):
            self.call_later(self._retrace, self.session.open_campaign.undo)

    def action_undo(self) -> None:
        self._retrace(self.session.open_campaign.undo)

    def action_redo(self) -> None:
        self._retrace(self.session.open_campaign.redo)

    def action_governors(self) -> None:
        from tui.screens.governors import Governors

        if self.is_active:
            self._note("governors")
            self.app.push_screen(Governors(self.page), lambda run: self.action_run() if run else None)

    def action_end_turn(self) -> None:
        self._turns.end()

    def action_attention(self) -> None:
        self._turns.list_concerns()

    def action_adviser(self) -> None:
        from tui.dialogs.adviser import Adviser

        if self.is_active and not self.session.ending:
            self._note("adviser")
            self.app.push_screen(Adviser(self.session.campaign, self.page.give, self.action_undo), self._heed)

    async def _heed(self, advice: "Advice | None") -> None:

        if advice and advice.concern:
            await self._turns.attention.visit(advice.concern)
        elif advice:
            await self.go_to(advice.where)
            self.say(f"{advice.deed}.")

    def action_dilemma(self) -> None:
        self._turns.ask_dilemma()

    async def go_to(self, place: Place) -> None:
        await super().go_to(place)
        if place.asks:
            self._turns.ask_dilemma()
        elif place.offers_end:
            self._turns.offer_end()

    def action_end_campaign(self) -> None:
        self._turns.offer_end()

    def action_run(self) -> None:
        self._turns.run()

    def on_page_verdict_wanted(self) -> None:
        self.show_verdict()

    def show_verdict(self) -> None:
        from engine.chronicle.replay import replay_of
        from tui.screens.ending.screen import Ending

        view = self.session.campaign.view
        if view.verdict and self.is_active and (replay := replay_of(self.session.campaign.game)):
            self.app.push_screen(Ending(view, view.verdict, replay), self._do)

    def action_menu(self) -> None:
        from tui.screens.game_menu import game_menu

        if self.is_active:
            game = self.session.campaign.game
            menu = game_menu(game.name, actions_of(self), game.origin)
            self.app.push_screen(menu, self._take)

    def _take(self, action: LiveAction | None) -> None:
        if action:
            self.call_later(action.run)

    def _do(self, action: str | None) -> None:
        if action:
            self.call_later(self.run_action, action)

    def action_leave(self) -> None:
        if self.session.ending:
            self._turns.leaving = True
        else:
            self._save_then(self._quit_saved)

    def action_title_screen(self) -> None:
        if self.is_active and not self.session.ending:
            self._save_then(partial(self.app.post_message, self.Closed()))

    def _save_then(self, leave: Callable[[], object]) -> None:
        open_campaign = self.session.open_campaign
        leave = partial(show_notices, self.app, open_campaign, leave)
        try:
            open_campaign.save()
        except FileProblem as problem:
            if open_campaign.is_lost:
                self.app.exit()
            else:
                offer_another_place(self.app, open_campaign, str(problem), leave)
        else:
            leave()

    def _quit_saved(self) -> None:
        game, path = self.session.campaign.game, self.session.open_campaign.path
        cast(BaseApp, self.app).parting = parting_words(game.name, game.turn, path)
        self.app.exit()

    def report_file_problem(self, problem: str | None) -> None:
        """Shows a dialog the first time that something cannot be written, and after that a reminder."""
        open_campaign = self.session.open_campaign
        if self.app.return_code is not None:
            return
        if not self.session.ending and show_notices(self.app, open_campaign):
            self.typeahead.drop()
        if problem is None:
            return
        if open_campaign.is_lost:
            self.app.exit()
        elif self._warned:
            self.say(f"Not saved; {key_for('game.quit')} offers another place. {problem}", Ink.BAD)
        else:
            self._warned = True
            self.typeahead.drop()
            offer_another_place(self.app, open_campaign, problem, self._saved_after_all)

    def _saved_after_all(self) -> None:
        self._warned = False
        self.say(f"Saved in {self.session.open_campaign.path}")

    @property
    def _marks(self) -> list[Mark]:
        return [*self.page.canvas.painting.marks, *self._bar.canvas.painting.marks]

    def action_explain(self) -> None:
        from tui.screens.explanation import Explanation

        if marks := self._marks:
            self.app.push_screen(Explanation(marks, next((i for i, m in enumerate(marks) if m.current), 0)))

    def on_live_panel_asked(self, message: LivePanel.Asked) -> None:
        from tui.screens.explanation import Explanation

        if self.is_active and message.mark in (marks := self._marks):
            self.app.push_screen(Explanation(marks, marks.index(message.mark)))

    def action_palette(self) -> None:
        self.app.action_command_palette()

    def action_help(self) -> None:
        from tui.dialogs.help import Help

        self.app.push_screen(Help(self.page.TITLE, self.page.INTRO, self))

    def action_encyclopedia(self) -> None:
        if self.is_active:
            open_encyclopedia(self.app)

    def action_guide(self) -> None:
        if self._guide:
            self._guide.answer()

    def _note(self, deed: str) -> None:
        """Tells the guide of something that it cannot see from the game."""
        if self._guide:
            self._guide.note(deed)

    def _pick_tab(self, index: int) -> None:
        self.call_later(self.action_open, list(PAGES.values())[index])

    def _retrace(self, step: Callable[[], None]) -> None:
        try:
            self.session.check_open()
            step()
        except Refused as refused:
            self.say(str(refused), Ink.WARN)
        else:
            self.redraw()
        self.report_file_problem(self.session.open_campaign.problem)

    def redraw(self) -> None:
        self.page.redraw()
        self._show_stocks()
        self._follow_guide()
        self._turns.attention.count()
        self._turns.ahead.follow()

    def _show_stocks(self) -> None:
        campaign = self.session.campaign
        view, book = campaign.view, campaign.books.shared
        stocks = [
            Stock(
                resource.name,
                Ink(resource.hue),
                brief(view.empire.stock.get(good, 0)),
                signed(book.accounts[good].change),
                good in book.short,
                resource.short or "",
                partial(economy.entry, book, good, "closing"),
                in_full(view.empire.stock.get(good, 0)),
            )
            for good, resource in view.rules.resources.items()
            if resource.held_by == "empire" and (resource.stored or good in book.short)
        ]
        titles, offered = list(PAGES.values()), any(r.offer or r.deal for r in view.relations)
        flagged = titles.index("Diplomacy") if offered else None
        self._show_colony()
        self._bar.show(
            turn_text(view.turn, view.rules.victory.last_turn), stocks, titles.index(self.page.TITLE), flagged
        )

    def _follow_guide(self) -> None:
        if self._guide:
            self._guide.observe()
            self._bar.recall = self.action_guide if self._guide.is_waiting else None
            self._bar.redraw()

    def _show_colony(self) -> None:
        view, colony = self.session.campaign.view, self.session.colony
        shown = None
        if colony and self.page.LAYER and len(view.empire.colonies) > 1:
            shown = Stepper(view.chart.systems[colony.system].name, self.action_step_colony)
        if shown != self._bar.colony:
            self._bar.colony = shown
            self._bar.redraw()
