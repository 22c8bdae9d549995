"""Ending turns from the screen: one at a time, or until something needs the player."""

from asyncio import Future, to_thread, wrap_future
from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, cast

from engine.ai.whole_turn import play_turn
from engine.attention.concerns import Concern, ConcernKind
from engine.attention.places import Place
from engine.attention.stopping import asks_before_running, reasons_to_stop
from engine.dilemmas.settling import waiting_case
from engine.orders.ending import EndCampaign
from engine.orders.order import Order
from engine.state.victory import EndOffered
from saves.files import FileProblem
from tui.base_app import BaseApp
from tui.keys import keyed, keys_in_force
from tui.look.inks import Ink
from tui.screens.attention import Attention
from tui.screens.cards.deck import Deck
from tui.screens.pages import PagedScreen
from tui.screens.thinking_ahead import ThinkingAhead
from tui.screens.typeahead import Typeahead
from tui.text.numbers import counted
from tui.unread_news import EARLIER
from tui.widgets.footer import story_width

if TYPE_CHECKING:
    from tui.dialogs.running import Onward, Running


def quitting_keys() -> set[str]:
    return {"ctrl+q", "ctrl+c", *keys_in_force("game.quit")}


async def _failure(saving: Future[None]) -> str | None:
    try:
        await saving
    except FileProblem as problem:
        return str(problem)
    return None


class Turns:
    """Ends turns in a thread. Keys typed meanwhile wait in `typeahead`."""

    def __init__(self, screen: PagedScreen) -> None:
        self._screen, self._session = screen, screen.session
        self.cards = Deck(screen)
        self.typeahead = Typeahead(screen, self._input_waits, self._show_cards)
        self.attention = Attention(screen)
        self.ahead = ThinkingAhead(self._session)
        self.leaving = False  # quits as soon as the turn has ended
        self._run: Running | None = None
        self._shown: set[Hashable] = set()  # the keys of the reasons that the player has been given

    def _input_waits(self) -> bool:
        """Returns whether keys must wait for the turn. The key that interrupts a run does not."""
        return self._session.ending and (self._run is None or self._run.interrupted)

    def _show_cards(self) -> None:
        if not self._session.ending:
            self.cards.show()

    def end(self) -> None:
        campaign = self._session.campaign
        if not self._screen.is_active:
            return
        if self._session.ending:
            # A click that was already on its way takes its place among the keys that wait.
            self._screen.app.simulate_key(keys_in_force("game.end_turn")[0])
        elif campaign.forecast.asks_first or (self._always_asks and self.attention.listed):
            self.list_concerns(asking=True)
            self._drop_typeahead()
        else:
            self._end_turns()

    @property
    def _always_asks(self) -> bool:
        return cast(BaseApp, self._screen.app).settings.attention == "always"

    def list_concerns(self, asking: bool = False) -> None:
        from tui.dialogs.attention import AttentionList

        async def answered(answer: Concern | str | None) -> None:
            if isinstance(answer, Concern):
                await self.attention.visit(answer)
            elif answer and self._session.campaign.forecast.asks_first and not asking:
                self._screen.call_later(self.end)
            elif answer:
                self._end_turns()

        if self._screen.is_active and not self._session.ending:
            dialog = AttentionList(self._session.campaign.view, self.attention.listed, asking)
            self._screen.app.push_screen(dialog, answered)

    def run(self) -> None:
        if not self._screen.is_active or self._session.ending:
            return
        if self._session.campaign.view.empire.out_on is not None:
            self._screen.say(keyed("You are out, so a run would never stop. {game.end_turn} ends one turn."))
        elif asks_before_running(self._session.campaign.now.concerns, self._session.unread.known):
            self._show_reasons("Something needs you already")
        else:
            self._end_turns(running=True)

    def _reasons_to_stop(self, run: "Running | None" = None, has_stopped: bool = False) -> list[Concern]:
        session = self._session
        return reasons_to_stop(
            session.campaign.now.concerns, run.accepted if run else (), session.unread.known, has_stopped
        )

    def _show_reasons(self, title: str) -> None:
        from tui.dialogs.running import stop_menu

        now, earlier = self._session.campaign.now, self._session.unread.earlier
        reasons = self._reasons_to_stop(has_stopped=True)
        self._shown |= {reason.key for reason in reasons}
        menu = stop_menu(title, reasons, now, len(earlier))
        self._screen.app.push_screen(menu, self._answer_stop)
        self._drop_typeahead()

    async def _answer_stop(self, answer: "Place | Onward | None") -> None:
        from engine.orders.shortages import BuyShortages
        from tui.dialogs.running import Onward

        if isinstance(answer, Place):
            await self._screen.go_to(answer)
        elif answer is Onward.RECAP:
            await self._screen.go_to(Place("Empire", what=EARLIER, tab="News"))
        elif answer is Onward.FILL:
            if self._screen.page.give(BuyShortages()):
                self._screen.say(keyed("Bought what the Store could bring. {game.run} runs on."))
        elif answer is Onward.RUN:
            self._end_turns(running=True)

    def _drop_typeahead(self) -> None:
        if self.typeahead.drop() & quitting_keys():
            self._screen.action_leave()

    def _end_turns(self, running: bool = False) -> None:
        from tui.dialogs.running import Running

        self._session.ending = True
        self.cards.hide()
        if running:
            self._run = Running(self._session.campaign.now, self._shown)
            self._screen.app.push_screen(self._run)
        else:
            self._screen.say("Ending the turn…", Ink.DIM)
        self._screen.run_worker(self._play(), group="turns")

    async def _play(self) -> None:
        """Ends one turn, or a run of them. The last is saved while the player reads its news."""
        campaign, run = self._session.campaign, self._run
        verdict, unread = campaign.view.verdict, self._session.unread
        unread.earlier.clear()
        while True:
            game = await (self.ahead.take() or to_thread(play_turn, campaign.game))
            saving = wrap_future(self._session.open_campaign.open_turn(game))
            unread.open_turn(campaign.view)
            self.cards.note(campaign.view)
            self._screen.redraw()
            decided = verdict is None and campaign.view.verdict is not None
            if run is None:
                break
            run.reach(campaign.view.turn)
            reasons = await to_thread(self._reasons_to_stop, run)
            if await _failure(saving) or reasons or decided or run.interrupted or self.leaving:
                while run in self._screen.app.screen_stack:  # with any dialog that came up over it
                    await self._screen.app.pop_screen()
                break
            unread.pass_over(campaign.view)
        self._screen.call_later(self._open_turn, decided)
        self._screen.call_later(self._screen.report_file_problem, await _failure(saving))

    def _open_turn(self, decided: bool) -> None:
        from tui.screens.reports.headlines import top_story

        run, self._run, self._session.ending = self._run, None, False
        now = self._session.campaign.now
        news = self._session.unread.headlines(now.view)
        if run and not self._reasons_to_stop(run):
            self._screen.say(f"Stopped after {counted(run.count, 'turn')}.")
        else:
            story = top_story(news, story_width(self._screen.size.width)) if news else ""
            self._screen.say(
                story,
                follow=partial(self._screen.call_later, self._screen.go_to, Place("Empire", tab="News")),
            )
        if self.leaving:
            self.leaving = False
            self.typeahead.drop()
            self._screen.action_leave()
        elif decided:
            self._after_cards(self._screen.show_verdict)
        elif any(isinstance(event, EndOffered) for event in now.view.empire.news):
            self._after_cards(partial(self.offer_end, partial(self._ask_the_rest, run)))
        elif waiting_case(now.view):
            self._after_cards(partial(self._ask_the_rest, run))
        elif run and self._reasons_to_stop(run):
            self._after_cards(partial(self._show_stop, run))
        self.typeahead.release()

    def _show_stop(self, run: "Running") -> None:
        turn = self._session.campaign.view.turn
        self._show_reasons(f"Turn {turn}: stopped after {counted(run.count, 'turn')}")

    def _ask_the_rest(self, run: "Running | None") -> None:
        if waiting_case(self._session.campaign.view):
            self.ask_dilemma(partial(self._show_other_reasons, run))
        else:
            self._show_other_reasons(run)

    def _show_other_reasons(self, run: "Running | None") -> None:
        asked = ConcernKind.DILEMMA, ConcernKind.DECIDED
        if run and any(reason.kind not in asked for reason in self._reasons_to_stop(run, has_stopped=True)):
            self._show_stop(run)

    def offer_end(self, then: Callable[[], None] = lambda: None) -> None:
        """Offers to end a decided campaign. `then` runs if the player plays on."""
        from tui.dialogs.foregone import end_offer

        def answered(ends: bool | None) -> None:
            if ends and self._screen.page.give(EndCampaign()):
                self._screen.call_later(self._screen.show_verdict)
            else:
                self._screen.call_later(then)

        now = self._session.campaign.now
        if now.foregone and self._screen.is_active and not self._session.ending:
            self._screen.app.push_screen(end_offer(now.view, now.foregone), answered)
            self._drop_typeahead()

    def ask_dilemma(self, then: Callable[[], None] = lambda: None) -> None:
        """Brings up the dilemma that waits. `then` runs once it has been answered or put off."""
        from tui.dialogs.dilemma import DilemmaDialog
        from tui.news.dilemmas import outcome_line

        def answered(order: Order | None) -> None:
            if order is None:
                self._screen.say(keyed("The dilemma waits until this turn ends. {game.dilemma} opens it."))
            elif self._screen.page.give(order):
                self._screen.say(outcome_line(self._session.campaign.view))
            self._screen.call_later(then)

        view = self._session.campaign.view
        if (case := waiting_case(view)) and self._screen.is_active and not self._session.ending:
            self._screen.app.push_screen(DilemmaDialog(view, case), answered)
            self._drop_typeahead()

    def _after_cards(self, ask: Callable[[], None]) -> None:
        self.cards.show(ask)
        self._drop_typeahead()
