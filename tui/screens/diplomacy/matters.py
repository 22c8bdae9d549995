"""What a rival has put to the player and awaits an answer to: offers, demands, warnings, calls and pleas."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.base.amounts import units
from engine.diplomacy.memory import standing_ultimatum
from engine.orders import politics
from engine.orders.deals import AnswerDeal
from engine.orders.diplomacy import Answer
from engine.orders.order import Order
from engine.orders.warnings import AnswerWarning
from engine.state.deals import Offer
from engine.state.memory import Outcome, Ultimatum, Want
from engine.state.relations import Relation
from engine.state.wars_and_treaties import PACTS
from engine.view.names import name_of
from engine.view.own import View
from tui.news import politics as words
from tui.news.deals import refusal_cost
from tui.news.diplomacy import treaty_text
from tui.news.memory import demand_text, grievance_text
from tui.news.story import system_name
from tui.screens.diplomacy.wording import WAR, exchange_text, gives

THIS_TURN = "this turn"


class Reply(NamedTuple):
    """An answer. One that has a `warning` is confirmed first."""

    label: str
    order: Order
    warning: str = ""


class Matter(NamedTuple):
    """A question from a rival. `terms` say what the answers would bring or cost."""

    title: str
    deadline: str
    text: str
    terms: str
    yes: tuple[Reply, ...]
    no: Reply
    can_counter: bool = False


def matters(view: View, relation: Relation) -> list[Matter]:
    """Returns all that waits for the player's answer, the gravest first."""
    return list(_matters(view, relation, relation.other(view.empire.seat)))


def _matters(view: View, relation: Relation, other: int) -> Iterator[Matter]:
    if warning := standing_ultimatum(relation, other, view.turn, Outcome.WAITING):
        yield _warning(view, warning, has_pact=bool(relation.treaties & PACTS))
    for call in view.politics.calls:
        if call.caller == other:
            enemy, order = name_of(view, call.enemy), politics.AnswerCall(other, True, call.enemy)
            yield Matter(
                "A call to arms",
                THIS_TURN,
                words.call_text(view, call),
                words.call_terms(view, call),
                (Reply(f"Fight {enemy}", order, WAR),),
                Reply("Refuse the call", politics.AnswerCall(other, False, call.enemy)),
            )
    if relation.deal and relation.deal.by == other:
        yield _deal(view, relation.deal)
    if treaty := relation.offer:
        text = f"{name_of(view, other)} offers {treaty_text(treaty)}."
        yes, no = Reply("Accept the offer", Answer(other, True)), Reply("Reject it", Answer(other, False))
        yield Matter("Their offer", THIS_TURN, text, gives(view, treaty), (yes,), no)
    if (invitation := view.politics.invitation) and invitation.host == other:
        yield Matter(
            "An invitation",
            THIS_TURN,
            words.invitation_text(view, invitation),
            words.joining_terms(view, invitation.target),
            (Reply("Join the coalition", politics.JoinCoalition(invitation.target)),),
            Reply("Stay out", politics.DeclineCoalition()),
        )
    for plea in view.politics.pleas:
        if plea.ward == other:
            yield Matter(
                "A plea",
                THIS_TURN,
                words.plea_text(view, plea),
                words.plea_terms(view, plea),
                (Reply("Protect them", politics.AnswerPlea(other, True)),),
                Reply("Turn them away", politics.AnswerPlea(other, False)),
            )


def _warning(view: View, warning: Ultimatum, has_pact: bool) -> Matter:
    heed = [Reply(f"Pay {units(warning.credits)} credits", AnswerWarning(warning.by, True))]
    if warning.want is Want.CEDE and warning.system is not None:
        colony = system_name(view, warning.system)
        loss = f"{colony} passes to {name_of(view, warning.by)}, with its people and its buildings."
        heed.append(Reply(f"Cede {colony}", AnswerWarning(warning.by, True, True), loss))
    return Matter(
        "A warning of war",
        f"by turn {warning.until}",
        f"The cause is {grievance_text(view, warning)}. You must {demand_text(view, warning)}.",
        "To go to war, they would have to break your treaty."
        if has_pact
        else "If you defy it, or say nothing in time, they may declare war.",
        tuple(heed),
        Reply("Defy them", AnswerWarning(warning.by, False)),
    )


def _deal(view: View, offer: Offer) -> Matter:
    title = "Their demand" if offer.demand else "Their terms" if offer.reply else "Their offer"
    yes, no = ("Give in", "Refuse") if offer.demand else ("Accept the deal", "Reject it")
    return Matter(
        title,
        THIS_TURN,
        exchange_text(view, offer.terms_for(view.empire.seat)),
        refusal_cost(view, offer),
        (Reply(yes, AnswerDeal(offer.by, True)),),
        Reply(no, AnswerDeal(offer.by, False)),
        can_counter=True,
    )
