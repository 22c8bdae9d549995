"""The Council tab of the Diplomacy page, with its menus."""

from functools import partial

from engine.base.amounts import units
from engine.council import agenda
from engine.deals.votes import SIDES, vote_item, vote_price, why_not_for_sale
from engine.orders.council import CastVote, DefyResolution, ProposeResolution, StandForRuler
from engine.orders.order import Order
from engine.state.council import Law, Motion, Vote
from engine.state.deals import Item
from engine.view.names import name_of
from engine.voting.tally import Tally
from tui.dialogs.menu import Choice, Menu
from tui.keys import key_for
from tui.look.inks import Ink
from tui.news.council import defiance_price, effect_text
from tui.screens.diplomacy import council_rows as words
from tui.screens.diplomacy.council_rows import Business
from tui.screens.diplomacy.deal_dialog import DealDialog
from tui.screens.diplomacy.envoy import Envoy
from tui.screens.diplomacy.parties import parties
from tui.screens.diplomacy.rows import Row, height_of, paint_groups, paint_rows
from tui.session import Session
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.scroll import Scroll
from tui.widgets.spans import Span, width_of

# Each action's method, and the words on its button.
COUNCIL_ACTIONS = {
    "vote": "Cast your vote",
    "buy_vote": "Buy a vote",
    "put_resolution": "Propose a resolution",
    "stand": "Stand for ruler",
    "defy": "Defy the law",
}
_VOTE_LABELS = {
    Vote.FOR: "For",
    Vote.AGAINST: "Against",
    Vote.ABSTAIN: "Abstain",
    Vote.DEFY: "Against, and defy it",
}
TWO_BOXES = 84


class Councillor(Envoy):
    """Speaks for the player in the Council."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.council_cursor = ListCursor()

    @property
    def _business(self) -> Business | None:
        listed = words.business(self.view)
        return listed[min(self.council_cursor.index, len(listed) - 1)] if listed else None

    @property
    def _tally(self) -> Tally | None:
        item = self._business
        return item if isinstance(item, Tally) and words.is_tabled(self.view, item) else None

    def _awaits_vote(self, item: Business) -> bool:
        if not isinstance(item, Tally) or not words.is_tabled(self.view, item):
            return False
        voter = item.voter(self.view.empire.seat)
        is_free = voter is not None and voter.ballot is None and voter.backs is None
        return is_free and not agenda.why_cannot_vote(self.view, item, Vote.FOR)

    def point_at_open_vote(self) -> None:
        waiting = [self._awaits_vote(item) for item in words.business(self.view)]
        self.council_cursor.index = waiting.index(True) if any(waiting) else 0

    def council_refusal(self, action: str) -> str | None:
        view, item, tally = self.view, self._business, self._tally
        if action == "put_resolution":
            return agenda.why_cannot_propose(view)
        if action == "stand":
            return agenda.why_cannot_stand(view)
        if action == "defy":
            return (
                self.refusal(DefyResolution(item.resolution))
                if isinstance(item, Law)
                else "Select a law first."
            )
        if reason := agenda.why_no_debate(view):
            return reason
        if tally is None:
            return "Select a motion first."
        return agenda.why_cannot_vote(view, tally, Vote.FOR) if action == "vote" else None

    def paint_council(self, side: Canvas, body: Canvas, scrolls: tuple[Scroll, Scroll]) -> None:
        view = self.view
        if not view.council.meets:
            side.box("Business", focused=True).text(0, 0, "None yet.", Ink.DIM)
            paint_groups(body, "The Council", [words.waiting_rows(view)], scrolls[0])
            return
        self._paint_council_side(side)
        if (item := self._business) is None:
            body.box("The Council").text(0, 0, "Nothing is before the Council.", Ink.DIM)
        elif isinstance(item, Law):
            paint_groups(body, words.title(view, item), words.law_groups(view, item), scrolls[0])
        elif body.width < TWO_BOXES:
            count, reasons = words.tally_groups(view, item, body.width - 5)
            paint_groups(
                body,
                words.title(view, item),
                [*count, [Row(Span("Why ".ljust(body.width - 5, "─"), Ink.DIM))], *reasons],
                scrolls[0],
            )
        else:
            left, right = body.split_x(body.width * 11 // 20)
            count, reasons = words.tally_groups(view, item, left.width - 5)
            paint_groups(left, words.title(view, item), count, scrolls[0])
            paint_groups(right, "Why", reasons, scrolls[1])

    def _paint_council_side(self, canvas: Canvas) -> None:
        view, listed = self.view, words.business(self.view)
        rows = [*words.calendar_rows(view), *map(self._council_button, COUNCIL_ACTIONS)]
        above, below = canvas.split_y(-min(height_of(rows, canvas.width - 4) + 2, canvas.height - 6))
        for index, row in self.council_cursor.rows(above.box("Business", focused=True, pad=0), len(listed)):
            item = listed[index]
            note = [Span("! " * self._awaits_vote(item), Ink.WARN, True), words.status(view, item)]
            row.pair(
                0, 0, words.short_title(view, item, row.width - width_of(note) - 1), note, Ink.TEXT, Ink.TEXT
            )
        inside = below.box("The Council")
        paint_rows(inside, rows if height_of(rows, inside.width) <= inside.height else rows[:1] + rows[-5:])

    def _council_button(self, action: str) -> Row:
        label = f" {COUNCIL_ACTIONS[action]}"
        if reason := self.council_refusal(action):
            return Row([REFUSED, Span(label, Ink.FAINT)], click=partial(self.say, reason, Ink.WARN))
        key = Span(key_for(f"council.{action}"), Ink.ACCENT, True)
        return Row([key, label], click=getattr(self, f"action_{action}"))

    def action_vote(self) -> None:
        view, tally = self.view, self._tally
        assert tally
        motion, seat = tally.motion, view.empire.seat
        others = [v.seat for v in tally.voters if v.vote is Vote.FOR and v.seat != seat]
        thanks = f"{name_of(view, motion.sponsor)} will be grateful."
        resents = (
            "" if motion.target in (None, seat) else f" {name_of(view, motion.target or 0)} will resent it."
        )
        abouts = {
            Vote.FOR: thanks + resents
            if motion.resolution
            else "If they are elected, you lose the campaign.",
            Vote.DEFY: f"If it passes, you do not obey. {defiance_price(view, others)}",
        }
        choices: list[Choice[Order]] = [
            self._choice(CastVote(vote, motion.resolution, motion.candidate), label, abouts.get(vote, ""))
            for vote, label in _VOTE_LABELS.items()
        ]
        start = CastVote(Vote.AGAINST, None, motion.candidate) if motion.resolution is None else None
        self.ask(Menu(f"Vote on {agenda.title_of(view, motion)}", choices, start))

    def action_buy_vote(self) -> None:
        view, tally = self.view, self._tally
        assert tally
        entries: list[Choice[tuple[int, Item]] | str] = []
        is_ours = tally.motion.sponsor == view.empire.seat
        for side in (Vote.FOR,) if is_ours else SIDES if tally.motion.resolution else (Vote.AGAINST,):
            entries.append(f"To vote {side}")
            for voter in (voter for voter in tally.voters if voter.seat != view.empire.seat):
                refusal = why_not_for_sale(view.rules, tally, voter, side)
                price = (
                    "" if refusal else f"from {units(vote_price(view.rules, tally, voter, side).value)} Cr"
                )
                about = (
                    f"{voter.votes} votes. Their leader adds a margin. A vote that is sold cannot be changed."
                )
                wish = voter.seat, vote_item(tally.motion, side)
                label = [Span(f"{name_of(view, voter.seat)} "), words.VOTES[voter.vote]]
                entries.append(Choice(wish, label, price, about, refusal))
        self.app.push_screen(
            Menu(f"Buy a vote on {agenda.title_of(view, tally.motion)}", entries), self._haggle
        )

    def _haggle(self, wish: tuple[int, Item] | None) -> None:
        if wish:
            party = next(party for party in parties(self.view) if party.relation and party.id == wish[0])
            self.ask(DealDialog(self.session.campaign, party, self.give, self.session.drafts, wanted=wish[1]))

    def _motion_choice(self, motion: Motion, label: str) -> Choice[Motion]:
        poll = self.view.foreign_view.poll(motion)
        detail = [Span(f"{poll.ayes} to {poll.noes}, "), words.result(poll)]
        detail += [Span(" ")] * (not poll.passes)  # "fails" is a letter shorter, and the counts line up
        return Choice(motion, label, detail, effect_text(self.view, motion.resolution, motion.target))

    def action_put_resolution(self) -> None:
        """Lists each resolution with its poll. One that needs a target then asks for it."""
        view, choices = self.view, list[Choice[Motion]]()
        for key, motion in {str(m.resolution): m for m in agenda.possible_motions(view)}.items():
            name = view.rules.resolutions[key].name
            aimed = Choice(motion, name, Span("choose a target", Ink.DIM), effect_text(view, key))
            choices.append(self._motion_choice(motion, name) if motion.target is None else aimed)
        if choices:
            self.app.push_screen(Menu("Propose a resolution", choices), self._aim)
        else:
            self.say("No resolution is left to propose.", Ink.WARN)

    def _aim(self, motion: Motion | None) -> None:
        if motion is None or motion.target is None:
            self._put(motion)
            return
        view = self.view
        aims = (m for m in agenda.possible_motions(view) if m.resolution == motion.resolution)
        choices = [self._motion_choice(aim, name_of(view, aim.seats[-1])) for aim in aims]
        name = view.rules.resolutions[str(motion.resolution)].name
        self.app.push_screen(Menu(f"{name} on whom?", choices), self._put)

    def _put(self, motion: Motion | None) -> None:
        if motion and self.give(ProposeResolution(str(motion.resolution), motion.target)):
            self.council_cursor.index = [t.motion for t in self.view.foreign_view.tallies].index(motion)

    def action_stand(self) -> None:
        poll = self.view.foreign_view.poll(Motion(self.view.empire.seat))
        lines = [
            f"As things stand you have {poll.ayes} of the {poll.needed.text} votes that you need. "
            f"The vote is on turn {self.view.council.meets}.",
            "Rivals will try to buy your voters. If you fail, all who voted against you will resent the bid.",
        ]
        self.council_cursor.index = 0
        self._confirm("Stand for ruler?", lines, "stand", StandForRuler())

    def action_defy(self) -> None:
        view, law = self.view, self._business
        assert isinstance(law, Law)
        price = defiance_price(view, [seat for seat in law.backers if seat != view.empire.seat])
        lines = ["It will not bind you for the rest of its term, for good or ill.", price]
        self._confirm(f"Defy {words.title(view, law)}?", lines, "defy", DefyResolution(law.resolution))
