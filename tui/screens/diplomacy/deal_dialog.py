"""The deal table: what each side gives, and the rival's judgement of it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from string import digits

from textual import events

from engine.base.amounts import units
from engine.base.errors import Refused
from engine.base.figures import Figure
from engine.base.records import replace
from engine.campaign import Campaign
from engine.deals.asking import asking_price
from engine.deals.catalogue import ITEM_RULES, item_text
from engine.deals.table import DealTable
from engine.diplomacy.treaty_chances import chance, relation_with, standing_rebuff
from engine.orders.deals import AnswerDeal, OfferDeal
from engine.orders.diplomacy import Propose
from engine.orders.order import Order
from engine.research.studies import study_text
from engine.state.deals import Item, ItemKind, Offer, Terms
from engine.state.relations import Treaty
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.dialogs.menu import Choice, Menu
from tui.drafts import Drafts
from tui.keys import bindings, key_for
from tui.look.inks import Ink
from tui.news.story import tell
from tui.screens.diplomacy import deal_verdict as words
from tui.screens.diplomacy.deal_draft import DealDraft, Slot
from tui.screens.diplomacy.parties import Party
from tui.screens.diplomacy.wording import exchange_text, gives
from tui.screens.explanation import Explanation
from tui.text.numbers import brief
from tui.text.typed_numbers import AMOUNT, read_number
from tui.widgets.canvas import Canvas, Mark
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Line, Span, wrap

FIGURE_WIDTH, FIXED_ROWS = 7, 9
STEPPER_WIDTH = FIGURE_WIDTH + 6


class DealDialog(Dialog[Order], Helped):
    """Stays open from offer to counter-offer, and closes on a deal."""

    SUBJECT = "Deals"
    INTRO = (
        "Put things on either side of the table, and watch the rival's judgement in credits. From 0 "
        "up it is certain to accept. Ask what it would want, and it fills in terms that it will honour. "
        "A demand gives nothing, and rests on fear. Nothing happens until you make the offer."
    )
    BINDINGS = bindings("deal")

    def __init__(
        self,
        campaign: Campaign,
        party: Party,
        give: Callable[[Order], bool],
        drafts: Drafts,
        treaty: Treaty | None = None,
        wanted: Item | None = None,
    ) -> None:
        self._campaign, self._other, self._give, self._drafts = campaign, party.id, give, drafts.deals
        table = self._new_table()
        super().__init__(["Peace with " if table.relation.war else "Deal with ", Span(party.name, party.ink)])
        terms, self._demand = self._drafts.pop(self._begun, (self._opening(table), False))
        self._draft, self._reply = DealDraft(table, terms), ""
        self._cursors, self._taking = {False: ListCursor(), True: ListCursor()}, False
        self._typed, self._typed_in = "", (False, 0)  # the digits so far, and the side and row that took them
        if treaty:
            self._draft.add(True, Item(ItemKind.TREATY, treaty=treaty))
        if wanted:
            self._draft.add(True, wanted)

    def _new_table(self) -> DealTable:
        return DealTable(self._campaign.game, self._campaign.view.empire.seat, self._other)

    def _opening(self, table: DealTable) -> Terms:
        """Returns their offer, cut to what the player has, or else an Armistice in a war."""
        if offer := self._theirs:
            terms = offer.terms_for(self._campaign.view.empire.seat)
            cut = ((item, min(item.amount, table.most(item, taking=False))) for item in terms.gives)
            return replace(
                terms, gives=tuple(replace(i, amount=most) for i, most in cut if most or not i.amount)
            )
        return self._bare(table)

    @staticmethod
    def _bare(table: DealTable) -> Terms:
        return Terms(takes=(Item(ItemKind.TREATY, treaty=Treaty.ARMISTICE),) * table.relation.war)

    @property
    def _theirs(self) -> Offer | None:
        offer = relation_with(self._campaign.view, self._other).deal
        return offer if offer and offer.by == self._other else None

    @property
    def _holds_theirs(self) -> bool:
        """Returns whether the table holds just what they offered, which stands however they judge it now."""
        if (offer := self._theirs) is None or self._demand:
            return False
        theirs, ours = offer.terms_for(self._campaign.view.empire.seat), self._draft.terms
        return (set(ours.gives), set(ours.takes)) == (set(theirs.gives), set(theirs.takes))

    @property
    def _begun(self) -> tuple[int, int, Offer | None]:
        return self._campaign.view.turn, self._other, self._theirs

    @property
    def _slot(self) -> Slot:
        slots = self._draft.slots(self._taking)
        return slots[min(self._cursors[self._taking].index, len(slots) - 1)]

    @property
    def _judgement(self) -> Figure:
        return self._draft.table.judge(self._draft.terms, self._demand)

    @property
    def _proposal(self) -> Propose | None:
        """Returns the rolled proposal that a treaty alone on the table could be, if it can be made."""
        items = self._draft.terms.items
        order = Propose(self._other, items[0].treaty) if len(items) == 1 and items[0].treaty else None
        if order is None or standing_rebuff(self._campaign.view, self._draft.table.relation, order.treaty):
            return None
        return None if self._campaign.refusal(order) else order

    def wanted_width(self) -> int:
        return 96

    def wanted_height(self, width: int) -> int:
        return 26

    def paint(self, canvas: Canvas) -> None:
        view, table, terms = self._campaign.view, self._draft.table, self._draft.terms
        parts = (canvas.height - FIXED_ROWS) * 2 // 5
        sides, below = canvas.split_y(canvas.height - parts - FIXED_ROWS + 1)
        note = self._note()
        sides, above = sides.split_y(sides.height + 1 - len(wrap(note, canvas.width)))
        half = canvas.width // 2
        self._paint_side(sides.sub(0, 0, half - 1), False, "You give")
        self._paint_side(sides.sub(half + 1, 0), True, "You demand" if self._demand else "They give")
        canvas.sub(0, sides.height, height=above.height + 1).paragraph(0, 0, Span(note, Ink.DIM))
        below.rule(1, "Their judgement, in credits")
        judgement = self._judgement
        below.text(0, 1, [" ", replace(words.credits_span(judgement), bold=True)], align="right")
        words.paint_judgement(below.sub(0, 2, height=parts), judgement)
        below.hotspot((0, 1, below.width, parts + 1), self.action_explain)
        foot = below.sub(0, parts + 2)
        verdict = words.verdict(table, terms, self._demand)
        if self._holds_theirs:
            verdict = words.own_terms(self._campaign.refusal(AnswerDeal(self._other, True)))
        foot.sub(0, 0, height=2).paragraph(0, 0, verdict)
        said: Line = self._reply
        if offer := self._theirs:
            title = "Their demand: " if offer.demand else "Their terms: "
            said = self._reply or [
                Span(title, Ink.AMBER),
                exchange_text(view, offer.terms_for(view.empire.seat)),
            ]
        foot.sub(0, 2, height=2).paragraph(0, 0, said)
        self._paint_buttons(foot.sub(0, 4, height=1))
        foot.rule(5)

    def _note(self) -> str:
        view, slot = self._campaign.view, self._slot
        if slot.field == "amount" and (slot.item.amount or slot.item.kind is not ItemKind.CREDITS):
            return words.limits_text(self._draft.table, slot.item, self._taking)
        if slot.field == "item":
            treaty = slot.item.treaty
            if slot.item.study:
                return study_text(view.rules, slot.item.study)
            return gives(view, treaty) if treaty else words.capitalised(item_text(view, slot.item))
        return words.positions_text(view, self._draft.table)

    def _paint_side(self, canvas: Canvas, taking: bool, title: str) -> None:
        view, slots, focused = self._campaign.view, self._draft.slots(taking), taking == self._taking
        canvas.rule(0, title)
        rows = self._cursors[taking].rows(
            canvas.sub(0, 1), len(slots), focused=focused, click=partial(self._click, taking)
        )
        for index, row in rows:
            field, item = slots[index]
            if field == "add":
                row.text(0, 0, [Span(key_for("deal.add"), Ink.ACCENT, True), Span(" Add something", Ink.DIM)])
            elif field == "item":
                row.text(0, 0, words.capitalised(item_text(view, item)), Ink.BRIGHT, width=row.width - 4)
                self._paint_sign(row, row.width - 3, "[x]", partial(self._press, taking, index, None))
            else:
                name = words.counted_name(view, item) if field == "amount" else "  for so many turns"
                figure = units(item.amount) if field == "amount" else str(item.turns)
                figure = figure if len(figure) <= FIGURE_WIDTH else brief(item.amount)
                x, ink = row.width - STEPPER_WIDTH, Ink.BRIGHT if item.amount else Ink.DIM
                row.text(0, 0, name, ink, width=x - 1)
                row.text(x + 3, 0, figure, ink, bold=True, width=FIGURE_WIDTH, align="center")
                row.hotspot((x, 0, STEPPER_WIDTH, 1), wheel=partial(self._roll, taking, index))
                self._paint_sign(row, x, "[-]", partial(self._press, taking, index, -1))
                self._paint_sign(row, row.width - 3, "[+]", partial(self._press, taking, index, 1))

    @staticmethod
    def _paint_sign(row: Canvas, x: int, sign: str, press: Callable[[], object]) -> None:
        row.text(x, 0, sign, Ink.ACCENT)
        row.hotspot((x, 0, len(sign), 1), press)

    def _paint_buttons(self, row: Canvas) -> None:
        buttons: list[tuple[str, str, Callable[[], object]]] = []
        if self.check_action("ask", ()):
            buttons.append(("ask", "What would you want for this?", self.action_ask))
        if not self._holds_theirs and not self._draft.table.problem(self._draft.terms, self._demand):
            buttons.append(("offer", "Demand" if self._demand else "Offer", self._offer))
        if self.check_action("accept", ()):
            buttons.append(("accept", "Accept theirs", self.action_accept))
        if order := self._proposal:
            odds = chance(self._campaign.view, self._draft.table.relation, order.treaty).text
            buttons.append(("propose", f"Propose, {odds}", self.action_propose))
        x = 0
        for name, label, press in buttons:
            # On the row that adds an item, Enter does that instead.
            key = "" if name == "offer" and self._slot.field == "add" else f"{key_for(f'deal.{name}')} "
            end = row.text(x, 0, [Span(key, Ink.ACCENT), label], Ink.BRIGHT, on=Ink.SELECTED, bold=True)
            row.hotspot((x, 0, end - x, 1), press)
            x = end + 2

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "accept":
                return bool(self._theirs) and not self._campaign.refusal(AnswerDeal(self._other, True))
            case "ask":
                return bool(self._draft.terms.items) and not self._demand
            case "propose":
                return self._proposal is not None
            case "threaten":
                return not self._draft.table.relation.war
        return True

    def _changed(self, reply: str = "") -> None:
        self._reply, self._typed = reply, ""
        self.sheet.redraw()
        self.refresh_bindings()

    def _click(self, taking: bool, index: int) -> None:
        self._taking = taking
        if self._slot.field == "add":
            self.action_add()

    def _press(self, taking: bool, index: int, steps: int | None) -> None:
        self._taking = taking
        self._cursors[taking].select(index)
        self.action_step(steps) if steps else self.action_remove()

    def _roll(self, taking: bool, index: int, steps: int) -> None:
        self._press(taking, index, -steps)

    def action_go(self, way: str) -> None:
        self._cursors[self._taking].go(way)
        self._changed(self._reply)

    def action_other_side(self) -> None:
        self._taking = not self._taking
        self._changed(self._reply)

    def action_step(self, steps: int) -> None:
        self._draft.step(self._taking, self._slot, steps)
        self._changed()

    def on_key(self, event: events.Key) -> None:
        """Types a figure. The first digit replaces the old one, and a key that would spoil it is ignored."""
        slot, digit, place = (
            self._slot,
            event.character or "",
            (self._taking, self._cursors[self._taking].index),
        )
        before = self._typed * (self._typed_in == place)
        if event.key == "backspace" and before:
            typed = before[:-1]
        elif digit and digit in {"turns": digits, "amount": f"{digits}."}.get(slot.field, ""):
            typed = before + digit
        else:
            return
        event.stop()
        with suppress(Refused):
            value = int(typed or 0) if slot.field == "turns" else read_number(AMOUNT, f"0{typed}")
            self._draft.set(self._taking, slot, value)
            self._changed()
            self._typed, self._typed_in = typed[: 2 * FIGURE_WIDTH], place

    def action_add(self) -> None:
        view, entries, kind = self._campaign.view, list[Choice[Item] | str](), None
        for choice in self._draft.choices(self._taking):
            item, rules = choice.item, ITEM_RULES[choice.item.kind]
            entries += [rules.name] * (item.kind is not kind)
            kind, problem, detail = item.kind, choice.problem, ""
            label, about = (
                words.capitalised(item_text(view, item)),
                gives(view, item.treaty) if item.treaty else "",
            )
            if "amount" in rules.fields:
                label, detail = words.counted_name(view, item), f"up to {brief(choice.most)}"
                about = words.limits_text(self._draft.table, item, self._taking)
            elif item.study:
                about = study_text(view.rules, item.study)
            # What is barred as things stand can still be added, since another item may lift the bar.
            note = [Span(f"{problem} " if problem else "", Ink.WARN), Span(about)]
            empty = about if "amount" in rules.fields and not choice.most else None
            entries.append(Choice(item, label, detail, note, empty))
        if self.is_active:
            self.app.push_screen(Menu("They give" if self._taking else "You give", entries), self._add)

    def _add(self, item: Item | None) -> None:
        if item:
            self._taking |= item.treaty is not None
            self._draft.add(self._taking, item)
            self._cursors[self._taking].index = [s.item for s in self._draft.slots(self._taking)].index(item)
            self._changed()

    def action_remove(self) -> None:
        if (slot := self._slot).field != "add":
            self._draft.remove(self._taking, slot.item)
            self._leave_add_row()
            self._changed()

    def _leave_add_row(self) -> None:
        """Steps back if a change has left the cursor on the last row, where Enter would not offer."""
        if self._slot.field == "add":
            self._cursors[self._taking].index = len(self._draft.slots(self._taking)) - 2

    def action_clear(self) -> None:
        self._draft.lay_out(self._bare(self._draft.table))
        self._demand = False
        self._leave_add_row()
        self._changed()

    def action_threaten(self) -> None:
        self._demand, rules = not self._demand, self._campaign.view.rules.deals.demands
        cost = (
            f"They will resent a demand. If they give in, you owe them {rules.spares} turns of peace. "
            f"If not, the Tension rises by {rules.tension}."
        )
        self._changed(cost * self._demand)

    def action_explain(self) -> None:
        if self.is_active:
            self.app.push_screen(Explanation([Mark(self.sheet.region, lambda: self._judgement, True)], 0))

    def action_ask(self) -> None:
        table, terms = self._draft.table, self._draft.terms
        if price := asking_price(table, terms):
            self._draft.lay_out(price)
            self._leave_add_row()
            self._changed("These are terms that they will honour. Offer them to strike the deal.")
        else:
            self._changed(
                f"They name no price. {table.objection(terms) or 'You have nothing that would do.'}"
            )

    def action_offer(self) -> None:
        self.action_add() if self._slot.field == "add" else self._offer()

    def _offer(self) -> None:
        terms = self._draft.terms
        offer = OfferDeal(self._other, terms.gives, terms.takes, self._demand)
        self._say(AnswerDeal(self._other, True) if self._holds_theirs else offer)

    def action_accept(self) -> None:
        self._say(AnswerDeal(self._other, True))

    def action_propose(self) -> None:
        if order := self._proposal:
            self._say(order)

    def _say(self, order: Order) -> None:
        if reason := self._campaign.refusal(order):
            self._changed(reason)
            return
        before, heard = self._draft.table.relation, len(self._campaign.view.empire.news)
        if not self.is_active or not self._give(order):
            return
        view = self._campaign.view
        after = relation_with(view, self._other)
        if after.dealt or (after.war, after.treaties) != (before.war, before.treaties):
            self.answer(None)
            return
        self._draft.table = self._new_table()
        self._changed("" if self._theirs else " ".join(tell(e, view).text for e in view.empire.news[heard:]))

    def action_back(self) -> None:
        self._drafts[self._begun] = self._draft.terms, self._demand
        super().action_back()
