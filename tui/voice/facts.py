"""The facts that a leader's line names, from an item of news or an entry in the chronicle."""

from engine.base.amounts import units
from engine.chronicle.speeches import BATTLES, cue_of, peace_price
from engine.chronicle.turning_points import GREAT_BATTLE, destroyed
from engine.council.agenda import title_of
from engine.deals.catalogue import items_text
from engine.rules.leaders import Occasion
from engine.state import council, deals, memory, peace, politics, relations, war
from engine.state.chronicle import Entry, Kind, Speech
from engine.state.news import News
from engine.state.relations import Treaty, TreatyStep
from engine.view.own import View
from tui.news.diplomacy import treaty_text
from tui.news.memory import demand_text
from tui.news.story import system_name
from tui.text.numbers import counted
from tui.voice.causes import deal_refusal_phrase, deed_phrase, excuse_phrase, refusal_phrase, war_phrase
from tui.voice.speech import Facts, empire_title, quote_for
from tui.widgets.quote_text import Quote

_OURS: dict[str, str] = {Treaty.ALLIANCE: "our Alliance", Treaty.TRADE: "our Trade treaty"}
_PACT = "our pact"


def quote_on(view: View, event: News, turn: int) -> Quote | None:
    """Returns what a leader says of an event of that turn."""
    if (cue := cue_of(view, event)) is None:
        return None
    speech = Speech(turn, *cue)
    return quote_for(view, speech, {**_lengths(view, speech), **_facts(view, event)})


def quote_in_chronicle(view: View, entry: Entry) -> Quote | None:
    """Returns what a leader said at a turning point. It is the line that the news gave."""
    own, seat = view.empire.seat, entry.seats[0] if entry.seats else view.empire.seat
    facts = {} if entry.system is None else {"place": system_name(view, entry.system)}
    match entry.kind:
        case Kind.CONTACT:
            occasion = Occasion.GREETING
        case Kind.WAR:
            occasion = Occasion.DEFIANCE if entry.by == own else Occasion.DECLARATION
            facts["cause"] = war_phrase(view, entry.cause, entry.by)
        case Kind.PEACE:
            occasion = Occasion.PEACE
        case Kind.BETRAYAL:
            occasion, facts["treaty"] = Occasion.BETRAYAL, _OURS.get(entry.name, _PACT)
        case Kind.LOSS:
            occasion = Occasion.GLOATING
        case Kind.CONQUEST:
            occasion = Occasion.LOSS
        case Kind.BATTLE if entry.outcome is not None and entry.outcome in BATTLES:
            occasion = BATTLES[entry.outcome]
            losses = entry.our_losses if occasion is Occasion.TRIUMPH else entry.their_losses
            if losses < GREAT_BATTLE:
                return None
            facts["losses"] = counted(losses, "unit")
        case Kind.FALL if entry.by == own:
            occasion = Occasion.FAREWELL
        case _:
            return None
    speech = Speech(entry.turn, seat, occasion)
    return None if seat == own else quote_for(view, speech, {**_lengths(view, speech), **facts})


def war_length(view: View, seat: int, turn: int) -> str:
    """Words how long the latest war with an empire had run on that turn."""
    wars = (e for e in reversed(view.chronicle.entries) if e.kind is Kind.WAR and e.seats[0] == seat)
    began = next((entry.turn for entry in wars if entry.turn <= turn), None)
    if began is None:
        began = next((r.began for r in view.relations if r.other(view.empire.seat) == seat), None)
    return "many turns" if began is None or began > turn else counted(turn - began + 1, "turn")


def _lengths(view: View, speech: Speech) -> Facts:
    if speech.occasion is Occasion.FAREWELL:
        return {"turns": counted(speech.turn, "turn")}
    return {"turns": war_length(view, speech.seat, speech.turn)}


def _facts(view: View, event: News) -> Facts:
    match event:
        case relations.Parley(step=TreatyStep.BROKEN):
            return {"treaty": _OURS.get(event.treaty, _PACT)}
        case relations.Parley(step=TreatyStep.SIGNED):
            return {"cause": f"your signing of {treaty_text(event.treaty)}"}
        case relations.Parley():
            return {"terms": treaty_text(event.treaty), "cause": refusal_phrase(view, event)}
        case memory.Warned(ultimatum=warning) if warning.outcome is memory.Outcome.HEEDED:
            return {"cause": "your answer to my warning"}
        case memory.Warned(ultimatum=warning):
            cause = deed_phrase(view, warning.grievance)
            return {"cause": cause, "demand": demand_text(view, warning), "turn": str(warning.until)}
        case memory.Remembered():
            return {"cause": deed_phrase(view, event.incident), "treaty": "our treaty"}
        case relations.WarBegun():
            return {"cause": war_phrase(view, event.cause, event.by)}
        case war.Conquered():
            return {"place": system_name(view, event.system)}
        case war.Battle():
            beaten = event.ours if event.outcome is war.Outcome.LOST else event.theirs
            return {"place": system_name(view, event.system), "losses": counted(destroyed(beaten), "unit")}
        case peace.TruceBroken():
            return {"treaty": "our truce"}
        case deals.Dealt():
            return _deal_facts(view, event)
        case deals.ContractChanged():
            return {"treaty": "our contract"}
        case politics.CalledToArms():
            enemy = empire_title(view, event.enemy)
            return {"enemy": enemy, "terms": f"a war with {enemy}", "cause": excuse_phrase(event.excuse)}
        case council.MotionPut():
            return {"terms": title_of(view, event.motion), "turn": str(event.meets)}
        case council.LawDefied():
            return {"terms": title_of(view, council.Motion(event.seat, event.resolution, event.target))}
        case politics.Invited():
            return {"terms": f"a league against {empire_title(view, event.target)}"}
        case politics.ProtectionSought(reply=politics.Reply.ASKED):
            return {"terms": f"{units(event.fee)} credits for your protection"}
        case politics.ProtectionSought():
            return {"terms": "a promise of protection", "cause": excuse_phrase(event.excuse)}
    return {}


def _deal_facts(view: View, event: deals.Dealt) -> Facts:
    """Words the terms from the leader's side. The event has them from the player's."""
    yours, ours = (items_text(view, items) for items in (event.terms.gives, event.terms.takes))
    if event.step is deals.DealStep.REFUSED:
        asked = ours if event.terms.takes else f"a gift of {yours}"
        return {"terms": asked, "cause": deal_refusal_phrase(event.reason)}
    if event.step is deals.DealStep.STRUCK:
        return {"cause": f"your sending us {yours}" if event.terms.gives else f"your taking {ours}"}
    if event.terms.signs(Treaty.ARMISTICE):
        return {"terms": f"{items_text(view, peace_price(event.terms))} for peace"}
    return {
        "terms": f"{ours} for {yours}"
        if event.terms.gives and event.terms.takes
        else yours
        if event.terms.gives
        else ours
    }
