"""Causes as a leader names them to the player's face. Each is a noun phrase, such as "your fleet at Vega"."""

import re

from engine.rules.memory import Deed
from engine.rules.wording import product_name
from engine.state.memory import Incident
from engine.state.peace import Grievance, WarCause
from engine.state.politics import Excuse
from engine.state.relations import Parley, Treaty
from engine.view.own import View
from tui.voice.speech import empire_title

# Each cause in general, and then with its place, ware or third party.
_DEEDS = {
    Deed.GIFT: ("your gift", ""),
    Deed.FAIR_DEAL: ("your fair dealing", ""),
    Deed.HELP_IN_WAR: ("your help in the war", "your help against {}"),
    Deed.HEEDED: ("your answer to my warning", ""),
    Deed.BROKEN_TREATY: ("the treaty that you broke", ""),
    Deed.BETRAYAL: ("your record of betrayal", "your betrayal of {}"),
    Deed.BROKEN_DEAL: ("the deal that you broke", ""),
    Deed.FLEET_AT_BORDER: ("your fleet on our border", "your fleet at {}"),
    Deed.ATTACKED: ("the war that you began", ""),
    Deed.COLONY_TAKEN: ("the colony that you took", "your seizure of {}"),
    Deed.COVETED_SYSTEM: ("your settling on our doorstep", "your settling of {}"),
    Deed.CORNERED_MARKET: ("your corner in the market", "your corner in {}"),
    Deed.TOO_LARGE: ("the size of your empire", ""),
    Deed.THREATENED: ("your threat against us", ""),
    Deed.DEFIED: ("your defiance", ""),
    Deed.ABANDONED: ("your desertion of us", "your failure to face {}"),
    Deed.KINDNESS: ("your kindness", ""),
    Deed.INSULT: ("your insult", ""),
    Deed.EMBARGO: ("your embargo", ""),
    Deed.UNJUST_WAR: ("your war without cause", ""),
    Deed.BACKED: ("your vote for our motion", ""),
    Deed.CENSURED: ("your vote against us in the Council", ""),
    Deed.OUTLAW: ("your defiance of the Council", ""),
    Deed.PRETENDER: ("your bid for the throne", ""),
}
_GRIEVANCES = {
    Grievance.NONE: ("the weakness of your defences", ""),
    Grievance.INDEPENDENCE: ("the tribute that you wring from us", ""),
    Grievance.LOST_COLONY: _DEEDS[Deed.COLONY_TAKEN],
    Grievance.BETRAYAL: ("your broken word", "your betrayal of {}"),
    Grievance.ATTACKS: ("your last attack on us", ""),
    Grievance.THREATS: _DEEDS[Deed.THREATENED],
    Grievance.DEMAND: ("your refusal of our terms", ""),
    Grievance.ALLY: ("your war with our ally", "your war with {}"),
    Grievance.PROTECTION: ("your attack on our ward", "your attack on {}"),
    Grievance.BARGAIN: ("your quarrel with our partner", "your quarrel with {}"),
    Grievance.NEAR_VICTORY: ("your bid to rule us all", "your Beacon at {}"),
    Grievance.TOO_LARGE: _DEEDS[Deed.TOO_LARGE],
    Grievance.COVETED: _DEEDS[Deed.COVETED_SYSTEM],
    Grievance.FLEET: _DEEDS[Deed.FLEET_AT_BORDER],
    Grievance.MARKET: _DEEDS[Deed.CORNERED_MARKET],
    Grievance.BORDERS: ("your crowding of our border", "your crowding of our border at {}"),
}
_EXCUSES = {
    Excuse.TOO_STRONG: "the strength of your enemy",
    Excuse.PACT: "our pact with your enemy",
    Excuse.DISTRUST: "your record with us",
    Excuse.STRETCHED: "the number of wards that we guard",
}


def deed_phrase(view: View, incident: Incident | None) -> str:
    """Names an incident. With none, the quarrel is over the border."""
    if incident is None:
        return _GRIEVANCES[Grievance.BORDERS][0]
    general, exact = _DEEDS[incident.kind]
    if exact and incident.good is not None:
        return exact.format(product_name(view.rules, incident.good))
    return _exactly(view, general, exact, incident.system, incident.third)


def war_phrase(view: View, cause: WarCause | None, by: int | None) -> str:
    """Names the leader's grievance. The cause of a war that nobody declared may be the player's own."""
    if cause is None or by is None:
        return "the Tension between us"
    return _exactly(view, *_GRIEVANCES[cause.grievance], cause.system, cause.other)


def refusal_phrase(view: View, refusal: Parley) -> str:
    """Names the main reason for a refusal, which the news gives as a label."""
    label = refusal.reason or ""
    if refusal.grudge:
        return deed_phrase(view, refusal.grudge)
    if label.startswith("Tension of"):
        return f"a {label.partition(',')[0]}"
    if label.startswith("A "):
        return f"a{label[1:]}"
    return "the state of the war" if refusal.treaty is Treaty.ARMISTICE else "the manner of your envoys"


def deal_refusal_phrase(reason: str) -> str:
    """Names the main reason for refusing a deal, which the news gives as a sentence."""
    if short := re.match(r"It is (.+) credits short", reason):
        return f"a shortfall of {short[1]} credits"
    return "the emptiness of your threats" if "fear" in reason else "the nature of the request"


def excuse_phrase(excuse: Excuse | None) -> str:
    return _EXCUSES[excuse] if excuse else "the state of our own affairs"


def _exactly(view: View, general: str, exact: str, system: int | None, third: int | None) -> str:
    if exact and system is not None and system in view.chart.systems:
        return exact.format(view.chart.systems[system].name)
    return exact.format(empire_title(view, third)) if exact and third is not None else general
