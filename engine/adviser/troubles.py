"""What needs attention and has no one order that answers it, put as advice."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.adviser.advice import Advice, Topic, about
from engine.adviser.study import Study
from engine.ai.ways import turns_to_build, turns_to_spare
from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.attention.council import CouncilVote, needs_our_vote
from engine.attention.decisions import Decision, TreatyOffer
from engine.attention.places import Place
from engine.base.amounts import percent
from engine.council.agenda import title_of
from engine.rules.minds import Layer
from engine.rules.wording import product_name
from engine.state.news import Hungry, Setback
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, Way

Kind = ConcernKind


class Trouble(NamedTuple):
    topic: Topic
    page: str
    deed: str
    reason: str


_SUPPLY, _WAR, _TALK = Topic.SUPPLY, Topic.WAR, Topic.DIPLOMACY
_LAPSES = "The question lapses if you do not answer."
# Waste is left out, since the planners say what to do about it, or that nothing would pay.
TROUBLES = {
    Kind.STARVING: Trouble(_SUPPLY, "Economy", "Feed {place}", "Its people will get {fed} of their meal."),
    Kind.SCRAPPING: Trouble(
        _SUPPLY, "Economy", "Find {lack}, or cut your upkeep", "{thing} will go without it."
    ),
    Kind.SWITCHED_OFF: Trouble(_SUPPLY, "Economy", "Find {lack} for {thing}", "It will be switched off."),
    Kind.SHORTAGE: Trouble(
        _SUPPLY, "Economy", "{more}", "Your work gets only {rate} of the {good} that it needs."
    ),
    Kind.LEAN: Trouble(
        _SUPPLY, "Store", "Stock up on {good}", "The lean season will leave you about {amount} short."
    ),
    Kind.MARKET_DAY: Trouble(
        _SUPPLY,
        "Store",
        "Check your orders for market day",
        "Other empires could match your needs and surpluses, at better prices than the Store's.",
    ),
    Kind.EXTINCTION: Trouble(
        Topic.LABOUR, "Kitchen", "Spare the scarce food at {place}", "The away teams may pick the last of it."
    ),
    Kind.RUIN: Trouble(Topic.LAND, "Surface", "Dig the ruin at {place}", "It hides a vault."),
    Kind.FIND: Trouble(Topic.DILEMMA, "System", "Choose a use for the find at {place}", "It is yours."),
    Kind.PERISHING: Trouble(
        _WAR, "Galaxy", "Bring the fleet at {place} back into supply", "It will take losses this turn."
    ),
    Kind.UNSUPPLIED: Trouble(
        _WAR, "Galaxy", "Bring the fleet at {place} back into supply", "It can last only one more turn."
    ),
    Kind.FALLEN: Trouble(
        _WAR, "Galaxy", "Gather warships and troops to retake {place}", "It has just fallen."
    ),
    Kind.BLOCKADE: Trouble(
        _WAR,
        "Galaxy",
        "Gather a fleet to relieve {place}",
        "Nothing reaches it while it is blockaded. Hostile warships there: {count}.",
    ),
    Kind.MASSING: Trouble(
        _WAR,
        "Galaxy",
        "Strengthen the guard at {place}",
        "It is outgunned. Foreign warships near it: {count}.",
    ),
    Kind.REVOLT: Trouble(
        _WAR, "System", "Put troops in {place}", "It has a {count}% chance of revolt this turn."
    ),
    Kind.WAR: Trouble(_TALK, "Diplomacy", "Arm against {what}, or seek peace", "The war has just begun."),
    Kind.BRINK: Trouble(
        _TALK, "Diplomacy", "Send {what} a gift, or arm", "The Tension is {count}, and war begins at 100."
    ),
    Kind.COALITION: Trouble(
        _TALK, "Diplomacy", "Arm, or beat one member of the coalition first", "It has formed against you."
    ),
    Kind.CALL: Trouble(_TALK, "Diplomacy", "Answer the call to arms from {what}", "Silence means war."),
    Kind.WARNING: Trouble(_TALK, "Diplomacy", "Answer the warning from {what}", "Silence defies it."),
    Kind.INVITATION: Trouble(_TALK, "Diplomacy", "Answer the invitation from {what} to a coalition", _LAPSES),
    Kind.PLEA: Trouble(_TALK, "Diplomacy", "Answer the plea from {what} for protection", _LAPSES),
    Kind.OFFER: Trouble(_TALK, "Diplomacy", "Weigh the offer from {what}", "It lapses this turn."),
    Kind.VOTE: Trouble(_TALK, "Diplomacy", "{vote}", "{outlook}"),
    Kind.NEAR_VICTORY: Trouble(Topic.VICTORY, "Diplomacy", "Stop {what} from winning", "{remedy}"),
    Kind.BEACON_STAGE: Trouble(
        Topic.VICTORY, "Projects", "Queue the Beacon's next stage at {place}", "The work stands idle."
    ),
    Kind.BEACON_DARK: Trouble(
        Topic.VICTORY, "Store", "Buy {good} for the Beacon", "It will go dark this turn, for want of power."
    ),
}
_REMEDIES = {
    Way.BEACON: "Its Beacon has {held} of {total} stages, and a blockade of that system stops it.",
    Way.COUNCIL: "It has {held} of the {total} votes that it needs. Win its voters over, or buy their votes.",
    Way.SCORE: "It leads on score, by {held} to {total}. Take its colonies.",
}
_BY_CENSUS = "It holds {held} of {total} Census. Take its colonies, or outgrow it."


def troubles(study: Study) -> Iterator[Advice]:
    """Yields each at half its stake, since to point at a trouble does less than to cure it."""
    for concern in study.now.concerns:
        if concern.listed and (trouble := TROUBLES.get(concern.kind)) and _is_open(study, concern):
            words, worth = _blanks(study, concern), concern.stake.credits
            reason = f"{trouble.reason.format_map(words)} About {about(worth)} credits' worth is at stake."
            place = concern.system, concern.planet, concern.square, concern.fleet, concern.what
            where = Place(trouble.page, *place, tab="Council" * (concern.kind is Kind.VOTE))
            deed, kind = trouble.deed.format_map(words), concern.kind.name.lower()
            yield Advice(trouble.topic, kind, deed, reason, worth // 2, where, concern=concern)


def _is_open(study: Study, concern: Concern) -> bool:
    """Returns whether the player can do something about it, and has not begun to."""
    empire = study.view.empire
    match concern.cause:
        case Decision(subject=CouncilVote(motion=motion)):
            is_own_bid = motion.resolution is None and motion.sponsor == empire.seat
            return not is_own_bid and needs_our_vote(study.view, motion)
        case Decision(subject=TreatyOffer(treaty=treaty)):
            return treaty not in (Treaty.TRADE, Treaty.NON_AGGRESSION)  # these have advice of their own
    if concern.kind in (Kind.BLOCKADE, Kind.MASSING, Kind.FALLEN, Kind.REVOLT):
        return not any(f.destination is not None and f.goal == concern.system for f in empire.fleets)
    if concern.kind is Kind.BEACON_STAGE:
        return max(1, turns_to_build(study.context(Layer.QUEUES))) < turns_to_spare(study.view)
    if concern.kind is Kind.PERISHING:
        return concern.stop is not Stop.MENTION  # or its governor has weighed the loss
    colony = empire.colony(concern.system)
    return not (concern.harm and colony and colony.blockaded)  # the blockade speaks for it


def _blanks(study: Study, concern: Concern) -> dict[str, object]:
    view, rules = study.view, study.view.rules
    words: dict[str, object] = {
        "place": "" if concern.system is None else study.name(concern.system),
        "what": concern.what,
        "good": product_name(rules, concern.what) if concern.what in rules.resources else "",
        "count": concern.amount,
        "amount": about(concern.amount),
        "rate": percent(concern.amount),
    }
    is_ware = concern.what in rules.wares
    words["more"] = (
        f"Make more {words['good']}, or use less" if is_ware else "Raise Commerce, or lower Research"
    )
    match concern.harm or concern.cause:
        case Hungry(fed=fed):
            words["fed"] = percent(fed)
        case Setback(name=name, resource=good):
            words |= {"thing": name, "lack": product_name(rules, good)}
        case Decision(subject=CouncilVote(motion=motion)):
            must_fail = motion.target == view.empire.seat or motion.resolution is None
            words["vote"] = f"{'Rally votes against' if must_fail else 'Vote on'} {title_of(view, motion)}"
            words["outlook"] = (
                "It may well pass. Votes can be bought." if must_fail else "Your votes decide it."
            )
        case Ascendant(way=way, held=held, total=total):
            words["remedy"] = _REMEDIES.get(way, _BY_CENSUS).format(held=held, total=total)
    return words
