"""When leaders speak to the player. The chronicle notes each speech, so that the next takes a fresh line."""

from collections.abc import Iterable

from engine.chronicle.turning_points import GREAT_BATTLE, destroyed
from engine.rules.leaders import Occasion
from engine.rules.memory import Deed
from engine.state import council, deals, memory, peace, politics, relations, war
from engine.state.chronicle import Speech
from engine.state.news import News
from engine.state.relations import Treaty, TreatyStep
from engine.view.own import View

# The turns for which a leader then keeps quiet on that subject. They change nothing in play.
PAUSES = {
    Occasion.OFFER: 6,
    Occasion.PLEA: 6,
    Occasion.THANKS: 8,
    Occasion.COMPLAINT: 12,
    Occasion.GLOATING: 5,
    Occasion.LOSS: 5,
    Occasion.TRIUMPH: 16,
    Occasion.DEFEAT: 16,
    Occasion.CALL: 8,
}
BATTLES = {war.Outcome.LOST: Occasion.TRIUMPH, war.Outcome.WON: Occasion.DEFEAT}  # by the player's outcome

Cue = tuple[int, Occasion]  # who would speak, and why


def cue_of(view: View, event: News) -> Cue | None:
    """Returns the leader whom an item of the player's news moves to speak, if there is one."""
    own = view.empire.seat
    cue = _on_treaties(own, event) or _on_war(own, event) or _on_politics(own, event) or _on_deals(event)
    return cue if cue and cue[0] >= 0 and cue[0] != own else None


def times_said(view: View, speech: Speech) -> int | None:
    """Returns how often the leader had spoken on such an occasion before, or None if it keeps quiet."""
    turns = [
        old.turn
        for old in view.chronicle.speeches
        if old.seat == speech.seat and old.occasion is speech.occasion and old.turn < speech.turn
    ]
    return None if turns and speech.turn - turns[-1] <= PAUSES.get(speech.occasion, 0) else len(turns)


def speeches_after(view: View, events: Iterable[News]) -> tuple[Speech, ...]:
    """Returns the chronicle's speeches, with those that these events of the view's turn bring."""
    noted = view.chronicle.speeches
    fresh = dict.fromkeys(Speech(view.turn, *cue) for event in events if (cue := cue_of(view, event)))
    return (*noted, *(one for one in fresh if one not in noted and times_said(view, one) is not None))


def _on_treaties(own: int, event: News) -> Cue | None:
    match event:
        case relations.Met():
            return event.other, Occasion.GREETING
        case relations.Parley(step=TreatyStep.OFFERED):
            return event.other, Occasion.PLEA if event.treaty is Treaty.ARMISTICE else Occasion.OFFER
        case relations.Parley(step=TreatyStep.DECLINED):
            return event.other, Occasion.REFUSAL
        case relations.Parley(step=TreatyStep.BROKEN):
            return event.other, Occasion.BETRAYAL
        case relations.Parley(step=TreatyStep.SIGNED) if event.treaty is not Treaty.ARMISTICE:
            return event.other, Occasion.THANKS
        case memory.Warned(ultimatum=warning) if warning.by != own:
            occasions = {memory.Outcome.WAITING: Occasion.WARNING, memory.Outcome.HEEDED: Occasion.THANKS}
            return (event.other, occasions[warning.outcome]) if warning.outcome in occasions else None
        case memory.Remembered(incident=incident) if incident.kind is Deed.BROKEN_TREATY:
            return event.other, Occasion.BETRAYED
        case memory.Remembered(incident=incident):
            return event.other, Occasion.THANKS if incident.size > 0 else Occasion.COMPLAINT
    return None


def _on_war(own: int, event: News) -> Cue | None:
    match event:
        case relations.WarBegun():
            return event.other, Occasion.DEFIANCE if event.by == own else Occasion.DECLARATION
        case war.Conquered():
            return event.other, Occasion.GLOATING if event.ours else Occasion.LOSS
        case war.Battle(outcome=outcome) if outcome in BATTLES and not event.on_ground:
            beaten = event.ours if outcome is war.Outcome.LOST else event.theirs
            is_rout = destroyed(beaten) >= GREAT_BATTLE
            return (event.theirs.owners[0], BATTLES[outcome]) if is_rout else None
        case war.Capitulated() if event.victor == own:
            return event.loser, Occasion.FAREWELL
        case peace.PeaceMade(one=one, other=other) if own in (one, other):
            return other if one == own else one, Occasion.PEACE
        case peace.TruceBroken() if event.victim == own:
            return event.breaker, Occasion.BETRAYAL
        case peace.TruceBroken() if event.breaker == own:
            return event.victim, Occasion.BETRAYED
    return None


def _on_politics(own: int, event: News) -> Cue | None:
    match event:
        case politics.CalledToArms(reply=politics.Reply.ASKED) if event.called == own:
            return event.caller, Occasion.CALL
        case politics.CalledToArms(reply=politics.Reply.REFUSED) if event.caller == own:
            return event.called, Occasion.REFUSAL
        case council.MotionPut(motion=motion):
            return motion.sponsor, Occasion.MOTION if motion.resolution else Occasion.CANDIDACY
        case council.LawDefied():
            return event.seat, Occasion.OUTLAW
        case politics.Invited(reply=politics.Reply.ASKED):
            return event.host, Occasion.OFFER
        case politics.ProtectionSought(reply=politics.Reply.ASKED) if event.protector == own:
            return event.ward, Occasion.OFFER
        case politics.ProtectionSought(reply=politics.Reply.REFUSED) if event.ward == own:
            return event.protector, Occasion.REFUSAL
        case politics.CoalitionChanged(step=politics.CoalitionStep.FORMED | politics.CoalitionStep.JOINED):
            return (event.seats[0], Occasion.COALITION) if event.target == own and event.seats else None
    return None


def _on_deals(event: News) -> Cue | None:
    match event:
        case deals.Dealt(step=deals.DealStep.OFFERED) if event.terms.signs(Treaty.ARMISTICE):
            # One that asks a price for peace is not pleading.
            return event.other, Occasion.DEMAND if peace_price(event.terms) else Occasion.PLEA
        case deals.Dealt(step=deals.DealStep.OFFERED | deals.DealStep.COUNTERED):
            return event.other, Occasion.OFFER
        case deals.Dealt(step=deals.DealStep.DEMANDED):
            return event.other, Occasion.DEMAND
        case deals.Dealt(step=deals.DealStep.REFUSED):
            return event.other, Occasion.REFUSAL
        case deals.Dealt(step=deals.DealStep.STRUCK) if not event.terms.signs(Treaty.ARMISTICE):
            return event.other, Occasion.THANKS
        case deals.ContractChanged(step=deals.ContractStep.BROKEN):
            return event.other, Occasion.BETRAYAL if event.by == event.other else Occasion.BETRAYED
    return None


def peace_price(terms: deals.Terms) -> list[deals.Item]:
    """Returns what the player would give, besides any Armistice."""
    return [item for item in terms.gives if item.treaty is not Treaty.ARMISTICE]
