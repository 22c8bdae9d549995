"""News of contact, wars, treaties and deals."""

from engine.diplomacy.memory import incident_name
from engine.diplomacy.treaty_chances import TREATY_NAMES, relation_with
from engine.state import hostility, relations
from engine.state.peace import Grievance
from engine.state.relations import Treaty, TreatyStep
from engine.view.names import name_of
from engine.view.own import View
from tui.news.peace import cause_text
from tui.news.story import Story, Tone, system_name, tell, with_names

_STEPS = {
    TreatyStep.OFFERED: (Tone.WARNING, "{other} offers {treaty}. Answer this turn."),
    TreatyStep.SIGNED: (Tone.GOOD, "{other} has signed {treaty} with you."),
    TreatyStep.DECLINED: (Tone.PLAIN, "{other} declines {treaty}."),
    TreatyStep.BROKEN: (Tone.BAD, "{other} has broken {treaty} with you."),
}


def treaty_text(treaty: Treaty) -> str:
    name = TREATY_NAMES[treaty]
    return f"an {name}" if treaty in (Treaty.ARMISTICE, Treaty.ALLIANCE) else f"a {name} treaty"


@tell.register
def _met(event: relations.Met, view: View) -> Story:
    other = name_of(view, event.other)
    return Story(Tone.WARNING, f"First contact: you have met {other}.", "Diplomacy", what=other)


@tell.register
def _war_begun(event: relations.WarBegun, view: View) -> Story:
    other, ours = name_of(view, event.other), event.by == view.empire.seat
    why = f", {cause_text(view, event.cause)}" if event.cause else ""
    if event.by is None:
        text = f"The Tension with {other} has boiled over into war{why}."
    elif event.ally is None or (event.cause and event.cause.grievance is Grievance.PROTECTION):
        text = f"You have declared war on {other}{why}." if ours else f"{other} has declared war on you{why}."
    elif ours:
        text = f"Your Alliance with {name_of(view, event.ally)} takes you to war with {other}."
    else:
        text = f"{other} has joined its ally {name_of(view, event.ally)} in the war against you."
    return Story(Tone.BAD, text, "Diplomacy", what=other)


def _stands(view: View, offer: relations.Parley) -> bool:
    is_met = any(known_empire.seat == offer.other for known_empire in view.known_empires)
    return is_met and relation_with(view, offer.other).offer is offer.treaty


@tell.register
def _parley(event: relations.Parley, view: View) -> Story:
    (tone, text), other = _STEPS[event.step], name_of(view, event.other)
    if event.step is TreatyStep.OFFERED and not _stands(view, event):
        tone, text = Tone.PLAIN, "{other} offered {treaty}."
    text = text.format(other=other, treaty=treaty_text(event.treaty))
    if reason := incident_name(view, event.grudge) if event.grudge else event.reason:
        text += f" Main reason: {reason}."
    return Story(tone, text, "Diplomacy", what=other)


@tell.register
def _courted(event: relations.Courted, view: View) -> Story:
    other = with_names(view, event.other, event.system)
    if event.joined:
        return Story(Tone.GOOD, f"{other} has joined you, with its forces.", "System", event.system)
    return Story(Tone.PLAIN, f"{other} declines to join you.", "Diplomacy")


@tell.register
def _courtship_ended(event: relations.CourtshipEnded, view: View) -> Story:
    host = view.foreign.get(event.system)
    fate = f"belongs to {host.name}" if host else "has no free colony left"
    text = f"{system_name(view, event.system)} {fate}, and your favour there is lost."
    return Story(Tone.WARNING, text, "Galaxy", event.system)


@tell.register
def _warned_off(event: hostility.WarnedOff, view: View) -> Story:
    text = (
        f"Hostile natives at {system_name(view, event.system)} turned your explorers back. They bar their "
        "lanes and raid their neighbours. Go round, pay their toll, court them or destroy their ships."
    )
    return Story(Tone.WARNING, text, "Diplomacy", event.system, what=_natives_name(view, event.system))


@tell.register
def _toll_due(event: hostility.TollDue, view: View) -> Story:
    state = "has run out, and the lanes are barred again" if event.lapsed else "runs out after this turn"
    text = f"Your toll at {system_name(view, event.system)} {state}."
    return Story(Tone.WARNING, text, "Diplomacy", event.system, what=_natives_name(view, event.system))


@tell.register
def _natives_subdued(event: hostility.NativesSubdued, view: View) -> Story:
    text = f"The natives of {system_name(view, event.system)} have lost their fleet. Their lanes are open."
    return Story(Tone.GOOD, text, "Galaxy", event.system)


def _natives_name(view: View, system: int) -> str:
    return host.name if (host := view.foreign.get(system)) else ""
