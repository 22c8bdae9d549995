"""What binds or divides the player and one empire: a war, a truce, tribute, supplies and embargoes."""

from collections.abc import Iterator
from functools import partial

from engine.diplomacy.contracts import foresee_deliveries, running
from engine.diplomacy.earned_share import opinion_for_a_share
from engine.diplomacy.memory import opinion_points, standing_ultimatum
from engine.diplomacy.tributaries import tribute_due
from engine.diplomacy.truces import earned_truce
from engine.diplomacy.war_balance import war_balance, wish_for_peace
from engine.state.memory import Outcome
from engine.state.relations import Relation
from engine.view.names import name_of
from engine.view.own import View
from engine.war.weariness import weariness_figure
from engine.war.will_to_fight import will_to_fight
from tui.look.inks import Ink
from tui.news.deals import contract_text
from tui.news.memory import demand_text
from tui.news.peace import bond_text, cause_text
from tui.screens.diplomacy.rows import Row, heading, part_rows, signed
from tui.text.numbers import counted
from tui.widgets.spans import Span


def war_rows(view: View, war: Relation, in_full: bool, roomy: bool = True) -> list[Row]:
    """Returns why the war is fought and how it stands. `in_full` adds the parts of its balance."""
    if not war.war:
        return []
    own, balance = view.empire.seat, war_balance(view, war)
    since = "" if war.began is None else f" since turn {war.began}"
    cause = f" {cause_text(view, war.war_cause)}" if war.war_cause else ""
    who = f"{'You' if war.aggressor == own else 'They'} began it"
    if war.aggressor is None:
        who = "It is fought" if cause else "It broke out"
    lead = "you lead" if balance.value > 0 else "they lead" if balance.value else "even"
    wish = wish_for_peace(view, war, war.other(own))
    rows = [
        Row([heading(f"At war{since}. ", Ink.BAD), f"{who}{cause}." if war.began is not None else ""]),
        Row(f"Balance: {lead}", signed(balance.value), 2, lambda: balance),
        *(part_rows(balance, indent=4) if in_full else []),
    ]
    for whose, seat in (("Your", own), ("Their", war.other(own))):
        figure = partial(weariness_figure, view.rules, war, seat, view.turn)
        rows.append(Row(f"{whose} weariness", figure().text, 2, figure))
    if view.rules.capitulation.will:
        # A small window has room only for the will of the side that is behind.
        sides = [("Your", own), ("Their", war.other(own))]
        for whose, seat in sides if roomy else [sides[balance.value >= 0]]:
            figure = partial(will_to_fight, view.rules, war, seat, view.turn)
            rows.append(Row(f"{whose} will to fight", figure().text, 2, figure))
        rows += [Row(Span("At 0, a beaten empire gives up.", Ink.DIM), indent=4)] * roomy
    rows.append(Row("Their wish for peace", signed(wish.value), 2, lambda: wish))
    if (truce := earned_truce(view.rules, war, view.turn)) < view.rules.peace.truce:
        paid = f", or {view.rules.peace.truce} if you pay" * (war.aggressor == war.other(own))
        rows.append(Row(Span(f"Truce: {counted(truce, 'turn')}{paid}", Ink.DIM), indent=4))
    return rows


def bond_rows(view: View, relation: Relation) -> list[Row]:
    other = relation.other(view.empire.seat)
    rows = []
    if text := bond_text(view, relation):
        lord = relation.overlord
        due = None if lord is None else partial(tribute_due, view, relation.other(lord))
        rows.append(Row(Span(text, Ink.AMBER), figure=due))
    rows += [Row(Span(text, Ink.AMBER)) for text in (*_warnings(view, relation), *_pledges(view, relation))]
    rows += [Row(words) for words in _politics(view, other)]
    if needed := opinion_for_a_share(view, relation, other):
        held = opinion_points(relation, other, view.turn)
        words = f"To share their victory, you need an opinion of +{needed.value}. You have {held:+}."
        rows.append(Row(Span(words, Ink.TEAL if held >= needed.value else Ink.WARN), figure=lambda: needed))
    missed = [
        contract for seat, contract, moved in foresee_deliveries(view) if seat == other and moved is None
    ]
    for contract in running(relation, view.turn):
        short = Span(" You cannot send it this turn." * (contract in missed), Ink.WARN)
        term = "A blockade halts it" if contract.halted else f"Until turn {contract.last_turn}"
        rows.append(Row([heading("Supply: "), f"{contract_text(view, contract)}. {term}.", short]))
    return rows


def _warnings(view: View, relation: Relation) -> Iterator[str]:
    own = view.empire.seat
    other, standing = relation.other(own), partial(standing_ultimatum, relation, turn=view.turn)
    if warning := standing(own, outcome=Outcome.WAITING):
        yield f"You have warned them to {demand_text(view, warning)} by turn {warning.until}."
    for seat, outcome, text in (
        (other, Outcome.HEEDED, "They owe you peace until turn {}."),
        (other, Outcome.DEFIED, "You defied their warning, which stands until turn {}."),
        (own, Outcome.HEEDED, "You owe them peace until turn {}."),
        (own, Outcome.DEFIED, "They defied your warning, which stands until turn {}."),
    ):
        if warning := standing(seat, outcome=outcome):
            yield text.format(warning.until)


def _pledges(view: View, relation: Relation) -> Iterator[str]:
    for pledge in relation.pledges:
        who, whom = ("You", "them") if pledge.by == view.empire.seat else ("They", "you")
        deed = "keep an embargo on" if pledge.embargo else "have promised to fight"
        yield f"{who} {deed} {whom} until turn {pledge.last_turn}."


def _politics(view: View, other: int) -> Iterator[Span]:
    own, politics = view.empire.seat, view.politics
    for coalition in politics.coalitions:
        if other in coalition.members and own in coalition.members:
            yield Span(f"In your coalition against {name_of(view, coalition.target)}.", Ink.TEAL)
        elif other in coalition.members and coalition.target == own:
            yield Span("In a coalition against you, with an embargo.", Ink.BAD)
        elif own in coalition.members and coalition.target == other:
            yield Span("Your coalition keeps an embargo on them.", Ink.AMBER)
    for each in politics.protections:
        if {each.protector, each.ward} == {own, other}:
            bond = "You protect them" if each.ward == other else "They protect you"
            yield Span(f"{bond} until turn {each.until}.", Ink.TEAL)
