"""The Diplomacy page's orders, with the menus and questions that come before them."""

from collections.abc import Sequence
from functools import partial

from engine.base.amounts import units
from engine.base.errors import Refused
from engine.diplomacy.contracts import running
from engine.diplomacy.protectors import protection_fee
from engine.diplomacy.treaty_chances import TREATY_NAMES, chance, why_cannot_propose, why_cannot_sign
from engine.diplomacy.war_causes import stated_cause
from engine.diplomacy.warnings import ultimatum_for
from engine.orders import diplomacy, politics
from engine.orders.deals import EndContract
from engine.orders.order import Order
from engine.orders.peace import FreeTributary, Rise
from engine.orders.war import Capitulate
from engine.orders.warnings import Warn
from engine.rules.economy import CREDITS
from engine.rules.wording import goods_text
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import MOST_TENSION
from engine.view.names import name_of
from tui.dialogs.confirm import Confirm
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.prompt import Prompt
from tui.look.inks import Ink
from tui.news.deals import contract_text
from tui.news.diplomacy import treaty_text
from tui.news.memory import demand_text, grievance_text
from tui.news.peace import cause_text, declaration_warnings
from tui.news.politics import joining_terms
from tui.news.story import tell
from tui.screens.diplomacy.actions import PartyActions
from tui.screens.diplomacy.deal_dialog import DealDialog
from tui.screens.diplomacy.matters import Matter, Reply
from tui.screens.diplomacy.parties import Party
from tui.screens.diplomacy.wording import WAR, gives
from tui.screens.page import Page
from tui.screens.reports.headlines import INKS
from tui.text.numbers import brief
from tui.text.typed_numbers import AMOUNT, read_number
from tui.widgets.spans import Line, Span


class Envoy(Page):
    """Speaks to the selected party."""

    @property
    def party(self) -> Party:
        raise NotImplementedError

    @property
    def actions(self) -> PartyActions:
        return PartyActions(self.session.campaign, self.party)

    @property
    def _relation(self) -> Relation:
        assert self.party.relation
        return self.party.relation

    def give(self, order: Order, gesture: object = None) -> bool:
        """Passes on the answer."""
        heard = len(self.view.empire.news)
        given = super().give(order, gesture)
        if answers := [tell(event, self.view) for event in self.view.empire.news[heard:]]:
            self.say([Span(f"{story.text} ", INKS[story.tone]) for story in answers])
        return given

    def _confirm(self, title: str, lines: Sequence[Line], yes: str, order: Order) -> None:
        def answered(agreed: bool | None) -> None:
            if agreed:
                self.give(order)

        self.app.push_screen(Confirm(title, lines, yes, "back"), answered)

    def _choice(self, order: Order, label: str, about: str, detail: str = "") -> Choice[Order]:
        return Choice(order, label, detail, about, self.refusal(order))

    def _answer(self, replies: list[tuple[Matter, Reply]]) -> None:
        """Gives the only answer of its kind, or else asks which."""
        choices = [
            Choice(r, r.label, m.title, f"{m.text} {m.terms}", self.refusal(r.order)) for m, r in replies
        ]
        if len(choices) == 1:
            self.reply(choices[0].value)
        else:
            self.app.push_screen(Menu(f"Answer {self.party.name}", choices), self.reply)

    def reply(self, reply: Reply | None) -> None:
        if reply and reply.warning and not self.refusal(reply.order):
            verb = reply.label.split()[0].lower()
            self._confirm(f"{reply.label}?", [reply.warning], verb, reply.order)
        elif reply:
            self.give(reply.order)

    def action_accept(self) -> None:
        self._answer([(matter, reply) for matter in self.actions.matters for reply in matter.yes])

    def action_decline(self) -> None:
        self._answer([(matter, matter.no) for matter in self.actions.matters])

    def pick_treaty(self, treaty: Treaty) -> None:
        if treaty in self._relation.treaties:
            self._renounce(treaty)
        elif treaty is self._relation.offer:
            self.give(diplomacy.Answer(self.party.id, True))
        elif not why_cannot_propose(self.view, self._relation, treaty):
            self.action_propose(treaty)
        elif reason := why_cannot_sign(self.view.rules, self._relation, treaty):
            self.say(reason, Ink.WARN)
        else:
            self.action_bargain(treaty)

    def action_propose(self, start: Treaty | None = None) -> None:
        party, view = self.party, self.view
        if party.relation is None:
            self.give(diplomacy.InviteNatives(party.id))
            return
        choices: list[Choice[Order]] = []
        for treaty in Treaty:
            order = diplomacy.Propose(party.id, treaty)
            refusal = why_cannot_propose(view, party.relation, treaty) or self.refusal(order)
            odds = "" if refusal else chance(view, party.relation, treaty).text
            choices.append(Choice(order, TREATY_NAMES[treaty], odds, gives(view, treaty), refusal))
        self.ask(
            Menu(f"Propose to {party.name}", choices, diplomacy.Propose(party.id, start) if start else None)
        )

    def action_gift(self) -> None:
        effect = "Tension -{}" if self.party.relation else "favour +{}"
        choices = [
            self._choice(
                gift,
                goods_text(self.view.rules, {CREDITS: gift.price(self.view)}),
                "",
                effect.format(gift.points),
            )
            for gift in self.actions.gifts()
        ]
        self.ask(Menu(f"A gift for {self.party.name}", choices))

    def action_toll(self) -> None:
        self.give(diplomacy.PayToll(self.party.id))

    def action_bargain(self, treaty: Treaty | None = None) -> None:
        self.ask(DealDialog(self.session.campaign, self.party, self.give, self.session.drafts, treaty))

    def action_renounce(self) -> None:
        signed = [treaty for treaty in Treaty if treaty in self._relation.treaties]
        if len(signed) == 1:
            self._renounce(signed[0])
            return
        choices = [Choice(t, TREATY_NAMES[t], "", gives(self.view, t)) for t in signed]
        self.app.push_screen(Menu("Break which treaty?", choices), self._renounce)

    def _renounce(self, treaty: Treaty | None) -> None:
        if not treaty:
            return
        party, rules = self.party, self.view.rules.diplomacy
        order = diplomacy.BreakTreaty(party.id, treaty)
        if reason := self.refusal(order):
            self.say(reason, Ink.WARN)
            return
        cost = (
            f"The Tension with {party.name} rises by {rules.broken}, and with every other empire that you "
            f"have met by {rules.distrust}. At {MOST_TENSION} it is war. They will remember it."
        )
        self._confirm(f"Break the {treaty_text(treaty).partition(' ')[2]}?", [cost], "break", order)

    def action_war(self) -> None:
        """Declares over the weightiest grievance. One serves as well as another, so it does not ask which."""
        cause = stated_cause(self.view, self._relation, None)
        costs = declaration_warnings(self.view, self._relation, cause.grievance)
        lines: list[Line] = [f"You fight {cause_text(self.view, cause)}. {WAR}"]
        lines += [[Span("! ", Ink.WARN), Span(cost, Ink.WARN)] for cost in costs]
        order = diplomacy.DeclareWar(self.party.id, cause.grievance)
        self._confirm(f"Declare war on {self.party.name}?", lines, "declare war", order)

    def action_warn(self) -> None:
        view, warning = self.view, ultimatum_for(self.view, self._relation)
        lines = [
            f"The cause is {grievance_text(view, warning)}. They must {demand_text(view, warning)} "
            f"by turn {warning.until}.",
            "They will resent the threat. If they give in, you owe them peace.",
        ]
        self._confirm(f"Warn {self.party.name} of war?", lines, "warn", Warn(self.party.id))

    def action_coalition(self) -> None:
        view, party = self.view, self.party
        if (coalition := view.politics.coalition_of(view.empire.seat)) is None:
            order = politics.JoinCoalition(party.id)
            self._confirm(f"Unite against {party.name}?", [joining_terms(view, party.id)], "unite", order)
            return
        target = name_of(view, coalition.target)
        choices = [
            self._choice(
                politics.InviteToCoalition(), "Invite others", f"Asks all who know {target} to join."
            ),
            self._choice(
                politics.RallyCoalition(),
                "Call it to war",
                f"You fight {target}, and every member is called.",
            ),
            self._choice(
                politics.Subsidise(party.id, 1), f"Subsidise {party.name}", "Sends credits for its war."
            ),
            self._choice(
                politics.LeaveCoalition(), "Leave it", "Your pacts and wars stay. The members resent it."
            ),
        ]
        self.app.push_screen(Menu(f"The coalition against {target}", choices), self._serve_coalition)

    def _serve_coalition(self, order: Order | None) -> None:
        if isinstance(order, politics.Subsidise):
            hint = f"How many credits? You hold {brief(self.view.empire.stock.get(CREDITS, 0))}."
            prompt = Prompt(
                f"Subsidise {self.party.name}", "", partial(self._check_subsidy, order.other), hint
            )
            self.app.push_screen(prompt, partial(self._subsidise, order.other))
        elif isinstance(order, politics.RallyCoalition):
            self._confirm("Call the coalition to war?", [WAR], "go to war", order)
        elif order:
            self.give(order)

    def _check_subsidy(self, other: int, text: str) -> str | None:
        try:
            return self.refusal(politics.Subsidise(other, read_number(AMOUNT, text)))
        except Refused as refused:
            return str(refused)

    def _subsidise(self, other: int, text: str | None) -> None:
        if text:
            self.give(politics.Subsidise(other, read_number(AMOUNT, text)))

    def action_protection(self) -> None:
        fee, term = units(protection_fee(self.view).value), self.view.rules.politics.protection.term
        text = f"If they agree, you pay {fee} credits. For {term} turns they are called if you are attacked."
        order = politics.SeekProtection(self.party.id)
        self._confirm(f"Ask {self.party.name} for protection?", [text], "ask", order)

    def action_tribute(self) -> None:
        party = self.party
        if self._relation.overlord == party.id:
            lines = [f"You stop paying, and fight for your independence. {WAR}"]
            self._confirm(f"Rise against {party.name}?", lines, "rise", Rise(party.id))
        else:
            lines = ["Their tribute ends. You keep your Non-aggression treaty."]
            self._confirm(f"Set {party.name} free?", lines, "set free", FreeTributary(party.id))

    def action_end_supply(self) -> None:
        choices: list[Choice[int]] = [
            Choice(index, text := contract_text(self.view, contract), "", text)
            for index, contract in enumerate(running(self._relation, self.view.turn))
        ]
        if len(choices) == 1:
            self._end_supply(0)
        else:
            self.app.push_screen(Menu("End which supply?", choices), self._end_supply)

    def _end_supply(self, index: int | None) -> None:
        if index is None:
            return
        contract = running(self._relation, self.view.turn)[index]
        lines = [
            f"Under it, {contract_text(self.view, contract)}.",
            "They will remember a broken deal. You repay what you were paid in advance.",
        ]
        if contract.treaties:
            lines.append(
                "If your side of it pays for a treaty, that is broken too. A broken peace means war."
            )
        self._confirm("End this supply?", lines, "end it", EndContract(self.party.id, index))

    def action_capitulate(self) -> None:
        lines = [
            "Your colonies go to the victor or break away. Your fleets disband.",
            "This ends the campaign in defeat, and cannot be undone.",
        ]
        self._confirm("Capitulate?", lines, "capitulate", Capitulate())
