"""The reasons that stop a run of turns, in words, each with the place to go to."""

from typing import NamedTuple

from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.attention.decisions import Decision, TreatyOffer
from engine.attention.places import Place
from engine.attention.rivals import wars
from engine.attention.stopping import forbids_running
from engine.state.news import Setback
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Way
from engine.view.own import View
from tui.news.concerns import place_of, sentence
from tui.news.diplomacy import treaty_text
from tui.news.story import system_name
from tui.news.watch import first_sentence, watch_story
from tui.text.ways_to_win import way_name

HARM = "Ending this turn would do harm."
# A kind that is not worded here has its sentence from the attention list.
_TEXTS = {
    ConcernKind.AUCTION: "A plot at {place} is up for auction.",
    ConcernKind.CONVOY: "A fleet at {place} awaits orders.",
    ConcernKind.SCOUTS: "A fleet at {place} awaits orders.",
    ConcernKind.PICK: "There is a discovery to pick.",
    ConcernKind.NO_RESEARCH: "The empire's queue is empty.",
    ConcernKind.EMPTY_QUEUE: "{place} has nothing to build.",
}


# The kinds whose row sums up several cases, which its note then tells one by one.
SUMMED_UP = (
    ConcernKind.STARVING,
    ConcernKind.SCRAPPING,
    ConcernKind.SWITCHED_OFF,
    ConcernKind.FLOOR,
    ConcernKind.CANDIDACY,
    ConcernKind.VOTE,
    ConcernKind.NEAR_VICTORY,
)


class Reason(NamedTuple):
    text: str
    place: Place


def reason(view: View, concern: Concern) -> Reason:
    system = concern.system
    name = "" if system is None else system_name(view, system)
    match concern:
        case _ if forbids_running(concern):
            return Reason(HARM, place_of(concern))
        case Concern(despite_governors=True):
            return Reason("Your governors cannot feed and pay for everything.", place_of(concern))
        case Concern(kind=ConcernKind.STARVING | ConcernKind.SCRAPPING):
            plight = "People are starving" if concern.kind is ConcernKind.STARVING else "Upkeep goes unpaid"
            return Reason(f"{plight} under blockade.", Place("Galaxy", system))
        case Concern(kind=ConcernKind.WAR):
            *others, last = (war.what for war in wars(view) if war.kind is ConcernKind.WAR)
            enemies = f"{', '.join(others)} and {last}" if others else last
            return Reason(f"You are at war with {enemies}.", place_of(concern))
        case Concern(kind=ConcernKind.FLOOR | ConcernKind.CANDIDACY):
            return Reason("The Council's agenda is open to you.", place_of(concern))
        case Concern(kind=ConcernKind.VOTE) | Concern(cause=Ascendant(way=Way.COUNCIL, wins_on=None)):
            return Reason(f"The Council votes on turn {view.council.meets}.", place_of(concern))
        case Concern(kind=ConcernKind.SWITCHED_OFF, harm=Setback(resource=good)):
            lack = view.rules.resources[good].name.lower()
            return Reason(f"Buildings will be switched off, for want of {lack}.", place_of(concern))
        case Concern(kind=ConcernKind.RIVAL_CAPITULATED):
            return Reason(f"{concern.what} has capitulated to you.", Place("Diplomacy"))
        case Concern(kind=ConcernKind.NEW_COLONY):
            return Reason(f"{name} is new, and needs MULEs.", Place("Surface", system))
        case Concern(cause=Ascendant(seats=seats, way=way, wins_on=int(turn))):
            who = "You" if view.empire.seat in seats else "A rival"
            place = place_of(concern) if way is Way.COUNCIL else Place("Empire", tab="Victory")
            return Reason(f"{who} can win by {way_name(way)} on turn {turn}.", place)
        case Concern(kind=ConcernKind.NEAR_VICTORY | ConcernKind.MASSING | ConcernKind.BRINK):
            story = watch_story(view, concern)
            return Reason(first_sentence(story), story.place)
        case Concern(cause=Decision(subject=TreatyOffer(treaty=treaty))):
            return Reason(_offer(concern, treaty), place_of(concern))
        case Concern(kind=kind) if kind in _TEXTS:
            return Reason(_TEXTS[kind].format(place=name), place_of(concern))
    return Reason(sentence(view, concern), place_of(concern))


def _offer(concern: Concern, treaty: Treaty) -> str:
    if concern.stop is Stop.MENTION:
        return f"{concern.what} offers {treaty_text(treaty)}, this turn only."
    if treaty is Treaty.NON_AGGRESSION:
        return "A tense neighbour offers non-aggression."
    return f"You are offered an {treaty}."
