"""What needs attention, in words, and the page that deals with each kind of concern."""

from typing import NamedTuple

from engine.attention.concerns import Concern, ConcernKind
from engine.attention.decisions import DealOffer, Decision, TreatyOffer, asker_of
from engine.attention.places import Place
from engine.base.amounts import percent
from engine.research.deck import hand_of
from engine.state.dilemmas import Sequel
from engine.state.food import FoodScarce
from engine.state.politics import Call
from engine.state.secrets import known_at
from engine.state.victory import Ascendant, Way
from engine.state.war import RAIDERS
from engine.state.wars_and_treaties import MOST_TENSION
from engine.view.names import name_of
from engine.view.own import View
from engine.war.border_threats import Massing
from tui.news import council, dilemmas
from tui.news.diplomacy import treaty_text
from tui.news.economy import diet_at, warning
from tui.news.politics import names
from tui.news.questions import question, terms
from tui.news.story import system_name
from tui.news.watch import massing_text
from tui.text.numbers import brief, counted
from tui.text.secrets import next_step
from tui.text.ways_to_win import warning_text


class Wording(NamedTuple):
    """The words for one matter. `one` tells of a single case, and `several` follows their count."""

    page: str
    one: str
    several: str
    advice: str


_OF_SECRETS = ConcernKind.FIND, ConcernKind.RUIN
WORDINGS = {
    ConcernKind.STARVING: Wording(
        "Economy", "{harm}", "colonies will starve", "Buy {diet} at the Store, or place {diet} MULEs."
    ),
    ConcernKind.PERISHING: Wording(
        "Galaxy", "{harm}", "losses are near, for want of supply", "Bring the fleet back into supply."
    ),
    ConcernKind.SCRAPPING: Wording(
        "Economy", "{harm}", "things will be given up for want of upkeep", "Find the upkeep, or cut it."
    ),
    ConcernKind.EXTINCTION: Wording(
        "Kitchen", "{harm}", "foods may be wiped out", "Spare the food, or send the teams elsewhere."
    ),
    ConcernKind.FALLEN: Wording(
        "Galaxy",
        "{place} has fallen.",
        "colonies have fallen",
        "Troops can retake it, once you hold its sky.",
    ),
    ConcernKind.WAR: Wording(
        "Diplomacy", "You are at war with {what}.", "wars have begun", "Arm, or propose an armistice."
    ),
    ConcernKind.CALL: Wording("Diplomacy", "{question}", "calls to arms await your answer", ""),
    ConcernKind.WARNING: Wording("Diplomacy", "{question}", "empires warn of war", ""),
    ConcernKind.VOTE: Wording("Diplomacy", "{question}", "motions await your vote", ""),
    ConcernKind.FLOOR: Wording(
        "Diplomacy", "You may put a resolution to the Council.", "", "If the agenda closes first, you pass."
    ),
    ConcernKind.CANDIDACY: Wording(
        "Diplomacy", "You may stand for ruler.", "", "A ruler wins the campaign. A failed bid is resented."
    ),
    ConcernKind.INVITATION: Wording("Diplomacy", "{question}", "", ""),
    ConcernKind.PLEA: Wording("Diplomacy", "{question}", "empires ask for protection", ""),
    ConcernKind.COALITION: Wording(
        "Diplomacy",
        "{members} are in a coalition against you.",
        "",
        "Arm, or beat one member before the rest are ready. It ends if your lead is lost.",
    ),
    ConcernKind.DECIDED: Wording(
        "Empire", "The campaign is decided, and you may end it.", "", "If you say nothing, you play on."
    ),
    ConcernKind.CAPITULATION: Wording(
        "Diplomacy",
        "{what} demands that you capitulate.",
        "empires demand surrender",
        "You need not answer, and may fight on. To capitulate ends the campaign.",
    ),
    ConcernKind.BLOCKADE: Wording(
        "Galaxy", "{place} is blockaded.", "colonies are blockaded", "Drive the enemy off, or make peace."
    ),
    ConcernKind.MASSING: Wording(
        "Galaxy",
        "{place} is outgunned, with {warships} near.",
        "colonies are outgunned",
        "Send a guard, or sign a treaty.",
    ),
    ConcernKind.ENEMY_NEAR: Wording(
        "Galaxy",
        "{force}, and its guard cost at least as much.",
        "enemy forces are on the border",
        "Keep the guard there, or strike first.",
    ),
    ConcernKind.WAR_FLEET: Wording(
        "Galaxy",
        "A fleet with {ships} is idle at {place}.",
        "war fleets are idle",
        "Send it to the front, set it to patrol, or put it into reserve to save upkeep.",
    ),
    ConcernKind.NEAR_VICTORY: Wording(
        "Diplomacy",
        "{ascendant}",
        "victories are near",
        "Take their colonies, or outgrow them.",
    ),
    ConcernKind.BEACON_DARK: Wording(
        "Store",
        "The Beacon at {place} will go dark, for want of power.",
        "Beacons will go dark",
        "Buy all that it draws, or it draws nothing.",
    ),
    ConcernKind.BEACON_STAGE: Wording(
        "Projects",
        "The Beacon at {place} is ready for its next stage.",
        "Beacons stand idle",
        "Add the stage to that system's queue.",
    ),
    ConcernKind.REVOLT: Wording(
        "System",
        "{place} is restless, and may revolt.",
        "colonies may revolt",
        "Keep troops there until it calms down.",
    ),
    ConcernKind.UNSUPPLIED: Wording(
        "Galaxy",
        "A fleet at {place} can last only one more turn out of supply.",
        "fleets are near the end of their supply",
        "Bring it back into supply.",
    ),
    ConcernKind.BRINK: Wording(
        "Diplomacy",
        "The Tension with {what} is {count}.",
        "empires are close to war with you",
        f"{MOST_TENSION} means war. Gifts and trade lower it.",
    ),
    ConcernKind.SHORTAGE: Wording(
        "Economy",
        "Your work gets only {rate} of the {good} that it needs.",
        "goods are short",
        "Buy more, place MULEs, or lower the sliders that use it.",
    ),
    ConcernKind.SWITCHED_OFF: Wording(
        "Economy", "{harm}", "buildings will be switched off", "It runs again once its upkeep is met."
    ),
    ConcernKind.OFFER: Wording("Diplomacy", "{what} {offer}.", "offers await your answer", ""),
    ConcernKind.DILEMMA: Wording("System", "A dilemma at {place}: {dilemma}.", "", ""),
    ConcernKind.SEQUEL: Wording("System", "{sequel}", "earlier answers will soon have a cost", ""),
    ConcernKind.RUNNING_OUT: Wording(
        "Store",
        "Next turn you will be about {amount} {good} short.",
        "stocks run out next turn",
        "What MULEs make is used only from the turn after. Buy ahead, or lower the sliders that use it.",
    ),
    ConcernKind.LEAN: Wording(
        "Store",
        "The lean season will leave you about {amount} {good} short.",
        "lean seasons will outlast your stocks",
        "Buy ahead, or place more MULEs.",
    ),
    ConcernKind.AUCTION: Wording(
        "Surface",
        "A plot at {place} is up for auction, and you have not bid.",
        "auctions have no bid of yours",
        "It closes when the turn ends.",
    ),
    ConcernKind.FIND: Wording(
        "System", "The {secret} at {place} awaits your choice.", "finds await your choice", ""
    ),
    ConcernKind.RUIN: Wording("Surface", "The {secret} at {place} can be dug.", "ruins can be dug", ""),
    ConcernKind.MARKET_DAY: Wording(
        "Store",
        "It is market day, and you have sealed no order.",
        "",
        "Default orders sell what you can spare, and buy what you lack.",
    ),
    ConcernKind.CONVOY: Wording(
        "Galaxy", "A convoy at {place} is idle.", "convoys are idle", "Send it to settle or to trade."
    ),
    ConcernKind.SCOUTS: Wording(
        "Galaxy", "Scouts at {place} are idle.", "fleets of Scouts are idle", "There are lanes to explore."
    ),
    ConcernKind.PICK: Wording(
        "Projects",
        "Pick a discovery: {hand}.",
        "",
        "The hand stays until you research one. The others then go to the bottom of the deck.",
    ),
    ConcernKind.NO_RESEARCH: Wording(
        "Projects",
        "Nothing is being researched.",
        "",
        "It takes a project in the empire's queue, and labour on Research.",
    ),
    ConcernKind.EMPTY_QUEUE: Wording(
        "Projects",
        "{place} is building nothing with its {amount} industry.",
        "colonies are building nothing",
        "Unused industry fetches little. Add a project, or move the labour.",
    ),
    ConcernKind.LETDOWN: Wording(
        "Kitchen",
        "Stale or missing dishes will cost {place} {count}% of stamina.",
        "cantinas will let their diners down",
        "Change the menu, or let the kitchen run itself.",
    ),
    ConcernKind.BARE_PLOT: Wording(
        "Surface",
        "{place} has {plots} with no MULE.",
        "colonies have plots with no MULE",
        "A bare plot makes nothing.",
    ),
    ConcernKind.FREE_PLOT: Wording(
        "Surface",
        "{place} can claim a free plot.",
        "colonies can claim a free plot",
        "A colony may claim one a turn.",
    ),
    ConcernKind.DESIGN: Wording(
        "Projects",
        "A new design is waiting to be shaped: {design}.",
        "new designs are waiting to be shaped",
        "It can be changed until one is queued.",
    ),
    ConcernKind.SPOILING: Wording(
        "Store",
        "{amount} {good} will spoil.",
        "goods will spoil",
        "Sell it, or write a standing order.",
    ),
}


def _is_election(concern: Concern) -> bool:
    return isinstance(concern.cause, Ascendant) and concern.cause.way is Way.COUNCIL


def place_of(concern: Concern) -> Place:
    what = concern.harm.name if isinstance(concern.harm, FoodScarce) else concern.what
    page = WORDINGS[concern.kind].page
    if _is_election(concern) or concern.kind in (ConcernKind.VOTE, ConcernKind.FLOOR, ConcernKind.CANDIDACY):
        return Place(page, tab=council.TAB)
    if concern.kind is ConcernKind.DECIDED:
        return Place(page, tab="Victory", offers_end=True)
    if concern.kind is ConcernKind.LETDOWN:
        return Place(page, concern.system, tab="Menu")
    return Place(
        page,
        concern.system,
        concern.planet,
        concern.square,
        concern.fleet,
        what,
        asks=concern.kind is ConcernKind.DILEMMA,
    )


def _offer(concern: Concern) -> str:
    match concern.cause:
        case Decision(subject=TreatyOffer(treaty=treaty)):
            return f"offers {treaty_text(treaty)}"
        case Decision(subject=DealOffer(offer=offer)) if offer.demand:
            return "makes a demand"
    return "offers a deal"


def _hand(view: View) -> str:
    *others, last = [view.rules.studies[key].name for key in hand_of(view.empire)]
    return f"{', '.join(others)} or {last}" if others else last


def _asked(concern: Concern) -> Decision | None:
    """Returns the question from another empire that the concern is about, if any."""
    cause = concern.cause
    return cause if isinstance(cause, Decision) and asker_of(cause.subject) is not None else None


def good_of(view: View, concern: Concern) -> str:
    resource = view.rules.resources.get(concern.what)
    return resource.name.lower() if resource else ""


def blanks(view: View, concern: Concern) -> dict[str, object]:
    """Returns the words that fill the blanks in a concern's wordings."""
    cause, against = concern.cause, view.politics.coalition_against(view.empire.seat)
    asked = _asked(concern)
    return {
        "question": question(view, asked) if asked else "",
        "deadline": asked.deadline if asked else "",
        "enemy": name_of(view, asked.subject.enemy) if asked and isinstance(asked.subject, Call) else "",
        "members": names(view, against.members) if against else "",
        "harm": warning(view, concern.harm) if concern.harm else "",
        "place": "" if concern.system is None else system_name(view, concern.system),
        "what": concern.what,
        "good": good_of(view, concern),
        "design": view.designs[concern.what].name if concern.kind is ConcernKind.DESIGN else "",
        "offer": _offer(concern),
        "dilemma": dilemmas.waiting_name(view),
        "sequel": dilemmas.reminder(view, cause) if isinstance(cause, Sequel) else "",
        "hand": _hand(view) if concern.kind is ConcernKind.PICK else "",
        "secret": view.rules.secrets[concern.what].name.lower() if concern.kind in _OF_SECRETS else "",
        "count": concern.amount,
        "ships": counted(concern.amount, "warship"),
        "warships": counted(concern.amount, "foreign warship"),
        "force": massing_text(view, cause).removesuffix(".") if isinstance(cause, Massing) else "",
        "ascendant": warning_text(view, cause) if isinstance(cause, Ascendant) else "",
        "amount": brief(concern.amount),
        "rate": percent(concern.amount),
        "plots": "a plot" if concern.amount == 1 else f"{concern.amount} plots",
    }


def sentence(view: View, concern: Concern) -> str:
    return WORDINGS[concern.kind].one.format_map(blanks(view, concern))


def advice(view: View, concern: Concern) -> str:
    if asked := _asked(concern):
        return terms(view, asked)
    if _is_election(concern):
        return "Win its voters over, buy their votes, or cut its Census."
    if isinstance(concern.cause, Ascendant) and concern.cause.way is Way.BEACON:
        return "Blockade its system, or take the colony."
    if concern.kind in _OF_SECRETS and (known := known_at(view.empire.secrets, concern.system)):
        return next_step(view, known)
    if concern.kind is ConcernKind.DILEMMA:
        return dilemmas.silence_text(view)
    if isinstance(concern.cause, Sequel):
        return dilemmas.unpaid_text(view, concern.cause.case)
    colony = view.empire.colony(concern.system)
    is_lack = concern.kind in (ConcernKind.STARVING, ConcernKind.SCRAPPING, ConcernKind.SWITCHED_OFF)
    if is_lack and colony and colony.blockaded:
        return "Nothing reaches it until the blockade is broken."
    here = {sighting.owner for sighting in view.empire.sightings if sighting.system == concern.system}
    if concern.kind is ConcernKind.BLOCKADE and here == {RAIDERS}:
        return "Send armed ships to clear the raiders."
    return WORDINGS[concern.kind].advice.format(diet=diet_at(view, concern.system))
