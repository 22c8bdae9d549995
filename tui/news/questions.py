"""What other empires have asked the player, in words: the question, its terms and what silence does."""

from collections.abc import Iterable

from engine.attention.council import CouncilVote
from engine.attention.decisions import DealOffer, Decision, TreatyOffer, WarWarning, asker_of
from engine.state.politics import Call, Invitation, Plea
from engine.victory.foregone import foregone_result
from engine.view.names import name_of
from engine.view.own import View
from tui.news import council, politics
from tui.news.deals import offer_text, refusal_cost
from tui.news.dilemmas import dilemma_lines
from tui.news.diplomacy import treaty_text
from tui.news.memory import demand_text
from tui.text.foregone import end_offer_text, grounds_text


def question(view: View, decision: Decision) -> str:
    match subject := decision.subject:
        case Call():
            return politics.call_text(view, subject)
        case Invitation():
            return politics.invitation_text(view, subject)
        case Plea():
            return politics.plea_text(view, subject)
        case CouncilVote(motion):
            return f"{council.motion_text(view, motion)}."
        case WarWarning(seat, ultimatum):
            return f"{name_of(view, seat)} warns of war: {demand_text(view, ultimatum)}."
        case TreatyOffer(seat, treaty):
            return f"{name_of(view, seat)} offers {treaty_text(treaty)}."
        case DealOffer(seat, offer):
            return f"{name_of(view, seat)} {offer_text(view, offer)}."
    raise TypeError(f"{type(subject).__name__} is no question from an empire")


def terms(view: View, decision: Decision) -> str:
    """Says what is at stake in the answer, and what happens if there is none."""
    lapses = "It lapses when the turn ends."
    match subject := decision.subject:
        case Call():
            return politics.call_terms(view, subject)
        case Invitation():
            return f"{politics.joining_terms(view, subject.target)} {lapses}"
        case Plea():
            return f"{politics.plea_terms(view, subject)} {lapses}"
        case DealOffer(offer=offer) if offer.demand:
            return f"{refusal_cost(view, offer)} If you say nothing this turn, you refuse."
        case CouncilVote(motion):
            return council.vote_terms(view, motion, decision)
        case WarWarning():
            return f"If you say nothing by the end of turn {decision.deadline}, you defy them."
    return lapses


def waiting_lines(view: View, decisions: Iterable[Decision]) -> list[str]:
    asked = (decision for decision in decisions if asker_of(decision.subject) is not None)
    lines = [f"{question(view, decision)} {terms(view, decision)}" for decision in asked]
    if result := foregone_result(view):
        how = "The order end_campaign does so, and the default is to play on."
        lines.append(f"{end_offer_text(result.won)} {grounds_text(view, result)} {how}")
    return [*lines, *dilemma_lines(view)]


def lapsing_lines(view: View, decisions: Iterable[Decision]) -> list[str]:
    """Names the default of each question that this turn's end will settle."""
    return [
        f"Left unanswered: {question(view, decision)} The default is to {decision.default}."
        for decision in decisions
        if decision.deadline == view.turn and asker_of(decision.subject) is not None
    ]
