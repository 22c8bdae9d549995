"""The attention list as rows, each one line that says what is at stake and what to do."""

from collections.abc import Mapping, Sequence

from engine.attention.concerns import Concern, ConcernKind
from engine.attention.council import CouncilVote
from engine.attention.decisions import Decision
from engine.base.amounts import percent
from engine.council.agenda import title_of
from engine.research.deck import current_pick, hand_of
from engine.state.fleet import RAIDERS
from engine.state.fleet_news import Perished
from engine.state.food import FoodScarce
from engine.state.news import Hungry, Rung, Setback
from engine.state.victory import Ascendant, Way
from engine.view.names import name_of
from engine.view.own import View
from engine.war.border_threats import Massing, hostile_at
from engine.war.expected_fights import is_hostile
from tui.news.concerns import WORDINGS, blanks, good_of
from tui.news.economy import FATES, diet_at
from tui.news.story import several, system_name
from tui.text.numbers import counted
from tui.text.ways_to_win import way_name
from tui.widgets.abridging import abridged, listed
from tui.widgets.spans import width_of

Kind = ConcernKind
ROOM = 70  # columns, which a line fits unless its names are long
APART = 3  # harms or threats of one kind that have a row each; more share one
LEAST_NAMES = 12  # columns, with fewer than which a shared row names no place

# What is at stake, and what to do about one case or several.
LINES = {
    Kind.STARVING: ("{place} will starve, on {fed} rations.", "Buy {diet}."),
    Kind.PERISHING: ("{units} at {place} will be {fate}.", "Return to supply."),
    Kind.SCRAPPING: ("{units} at {place} will be {fate}.", "Find {lack}."),
    Kind.EXTINCTION: ("{place} may pick its last {units}.", "Spare the food."),
    Kind.FALLEN: ("{place} has fallen.", "Send warships and troops."),
    Kind.WAR: ("You are at war with {what}.", "Strike, defend or seek peace."),
    Kind.CALL: ("{what} calls you to war with {enemy}.", "Silence means war."),
    Kind.WARNING: ("{what} warns of war.", "Answer by turn {deadline}."),
    Kind.VOTE: ("The Council will vote on {motion}.", "Vote by turn {deadline}."),
    Kind.FLOOR: ("You may put a resolution to the Council.", "Propose one, or pass."),
    Kind.CANDIDACY: ("The Council may elect a ruler.", "Stand, or stay out."),
    Kind.INVITATION: ("{what} asks you into a coalition.", "Answer now."),
    Kind.PLEA: ("{what} asks for your protection.", "Answer now."),
    Kind.COALITION: ("A coalition stands against you.", "Arm, or strike first."),
    Kind.CAPITULATION: ("{what} demands your surrender.", "Fight on, or yield."),
    Kind.DECIDED: ("The campaign is decided.", "End it, or play on."),
    Kind.NEAR_VICTORY: ("{side} may soon win by {way}.", "{remedy}"),
    Kind.BEACON_DARK: ("The Beacon at {place} will go dark.", "Buy its power."),
    Kind.BEACON_STAGE: ("The Beacon at {place} stands idle.", "Queue a stage."),
    Kind.BLOCKADE: ("{place} is blockaded{by}.", "Send a fleet."),
    Kind.MASSING: ("{count} {whose} outgun {place}.", "Send a fleet there."),
    Kind.ENEMY_NEAR: ("{count} {whose} face {place}.", "Keep the guard, or strike."),
    Kind.REVOLT: ("{place} may revolt: {count}% this turn.", "Garrison it."),
    Kind.UNSUPPLIED: ("A fleet at {place} has one turn of supply.", "Return to supply."),
    Kind.WAR_FLEET: ("{ships} {stand} idle at {place}.", "{errand}"),
    Kind.BRINK: ("War with {what} is near: Tension {count}.", "Send a gift."),
    Kind.SHORTAGE: ("Work gets only {rate} of the {good} it needs.", "{remedy}"),
    Kind.SWITCHED_OFF: ("{units} at {place} will be {fate}.", "Find {lack}."),
    Kind.OFFER: ("{what} {offer}.", "Answer now."),
    Kind.DILEMMA: ("A dilemma at {place}: {dilemma}.", "Answer now."),
    Kind.SEQUEL: ("{sequel}", "Be ready."),
    Kind.RUNNING_OUT: ("Next turn you will be {amount} {good} short.", "Buy ahead."),
    Kind.LEAN: ("The lean season will leave you {amount} {good} short.", "Buy ahead."),
    Kind.AUCTION: ("A plot at {place} is up for auction: {amount} Cr to gain.", "Bid now."),
    Kind.FIND: ("The {secret} at {place} is yours.", "Choose its use."),
    Kind.RUIN: ("The {secret} at {place} hides a vault.", "Dig for it."),
    Kind.MARKET_DAY: ("It is market day: {amount} Cr to save.", "Check your orders."),
    Kind.CONVOY: ("A convoy at {place} is idle.", "Settle or trade."),
    Kind.SCOUTS: ("Scouts at {place} are idle.", "Explore the lanes."),
    Kind.PICK: ("A hand of discoveries is waiting.", "Pick one to research."),
    Kind.NO_RESEARCH: ("Nothing is being researched.", "{start}, and add labour."),
    Kind.EMPTY_QUEUE: ("{place} wastes {amount} industry a turn.", "Add a project."),
    Kind.LETDOWN: ("The menu at {place} costs {count}% of stamina.", "Let it run itself."),
    Kind.BARE_PLOT: ("{place} has {plots} with no MULE.", "Place MULEs."),
    Kind.FREE_PLOT: ("{place} can have a free plot.", "Claim the land."),
    Kind.DESIGN: ("The design {design} is new.", "Shape it, or leave it."),
    Kind.SPOILING: ("{amount} {good} will spoil.", "Sell the surplus."),
}
_THREATS = Kind.MASSING, Kind.BLOCKADE, Kind.NEAR_VICTORY
# Cases of these kinds differ too much to be summed up, so the worst speaks for a shared row.
_LED_BY_THE_WORST = (
    Kind.BLOCKADE,
    Kind.MASSING,
    Kind.ENEMY_NEAR,
    Kind.REVOLT,
    Kind.PERISHING,
    Kind.SCRAPPING,
    Kind.SWITCHED_OFF,
)


def rows_of(groups: Mapping[ConcernKind, Sequence[Concern]]) -> list[Sequence[Concern]]:
    """Returns the rows of the attention list, the greatest stake first."""
    rows: list[Sequence[Concern]] = []
    for kind, alike in groups.items():
        is_apart = (kind.is_harm or kind in _THREATS) and len(alike) <= APART
        rows += [[one] for one in alike] if is_apart else [alike]
    return sorted(rows, key=lambda row: row[0].stake.rank)


def summary(view: View, alike: Sequence[Concern], room: int = ROOM) -> str:
    """Returns one line for the concerns of one kind. Names give way before what to do does."""
    worst, words = alike[0], _blanks(view, alike[0])
    matter, deed = (part.format_map(words) for part in LINES[worst.kind])
    colony = view.empire.colony(worst.system)
    if isinstance(worst.harm, Hungry | Setback) and colony and colony.blockaded:
        deed = "Break the blockade."
    if len(alike) > 1:
        matter = _shared(view, alike, matter, room - width_of(deed) - 1)
    whole = f"{matter} {deed}"
    if width_of(whole) > room and worst.kind in _LED_BY_THE_WORST:
        whole = whole.replace(f" at {words['place']}", "")  # Enter still goes there
    return whole if width_of(whole) <= room else abridged(matter, room)


def _shared(view: View, alike: Sequence[Concern], worst: str, room: int) -> str:
    kind = alike[0].kind
    if kind in _LED_BY_THE_WORST:
        return f"{worst[:-1]} (+{len(alike) - 1} more)."
    lead = f"{len(alike)} {WORDINGS[kind].several}"
    if kind is Kind.WAR_FLEET:
        return f"{lead}, with {sum(one.amount for one in alike)} warships."
    names = dict.fromkeys(filter(None, (_name_in_list(view, one) for one in alike)))
    opening = f"{lead} at " if kind in (Kind.CONVOY, Kind.SCOUTS) else f"{lead}: "
    left = room - width_of(opening) - 1
    shown = listed(list(names), left) if names and left >= LEAST_NAMES else ""
    return f"{opening}{shown}." if shown and not shown.endswith("…") else f"{lead}."


def _name_in_list(view: View, concern: Concern) -> str:
    match concern.cause:
        case Decision(subject=CouncilVote(motion=motion)):
            return title_of(view, motion)
    if concern.kind is Kind.DESIGN:
        return ""
    if concern.system is None:
        return good_of(view, concern) or concern.what
    return system_name(view, concern.system)


def _blanks(view: View, concern: Concern) -> dict[str, object]:
    words = blanks(view, concern) | {
        "stand": "stands" if concern.amount == 1 else "stand",
        "errand": "Send them to the front." if view.is_at_war else "Set a patrol or reserve.",
        "remedy": "Buy more." if concern.what in view.rules.wares else "Raise Commerce.",
    }
    if concern.kind is Kind.NO_RESEARCH:
        must_pick = hand_of(view.empire) and not current_pick(view.empire)
        words |= {"start": "Pick a discovery" if must_pick else "Queue research"}
    if concern.kind is Kind.BLOCKADE and concern.system is not None:
        raid = all(seen.owner == RAIDERS for seen in hostile_at(view, concern.system))
        force = counted(concern.amount, "raider" if raid else "enemy warship")
        words |= {"by": f" by {force}" * bool(concern.amount)}
    match concern.harm or concern.cause:
        case Hungry(fed=fed):
            share = "no" if percent(fed) == percent(0) else percent(fed)
            words |= {"fed": share, "diet": diet_at(view, concern.system)}
        case Perished(name=name, count=count, crippled=crippled):
            words |= {"units": several(count, name), "fate": "crippled" if crippled else "lost"}
        case Setback(name=name, count=count, rung=rung, resource=good):
            lack = view.rules.resources[good].name.lower()
            fate = "laid up" if rung is Rung.RESERVE else FATES[rung]
            words |= {"units": several(count, name), "fate": fate, "lack": lack}
        case FoodScarce(name=name):
            words |= {"units": name}
        case Decision(subject=CouncilVote(motion=motion)):
            words |= {"motion": title_of(view, motion)}
        case Massing(sighting=seen):
            words |= {"whose": f"{'enemy' if is_hostile(view, seen.owner) else 'foreign'} warships"}
        case Ascendant(seats=seats, way=way, wins_on=turn):
            words |= {"side": name_of(view, seats[0]) if len(seats) == 1 else "An alliance"}
            words |= {"way": way_name(way) + f" on turn {turn}" * (turn is not None)}
            remedies = {Way.BEACON: "Blockade its system.", Way.COUNCIL: "Win or buy its voters."}
            words |= {"remedy": remedies.get(way, "Attack, or outgrow them.")}
    return words
