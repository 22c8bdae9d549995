"""What is at stake in each concern."""

from typing import assert_never

from engine.attention import council, news_stakes, politics
from engine.attention.concerns import Concern, ConcernKind
from engine.attention.decisions import DealOffer, Decision, TreatyOffer
from engine.attention.news_stakes import shortage, worth_of
from engine.attention.stakes import Scale, Stake, Weight
from engine.state.deals import DealStep, Dealt
from engine.state.dilemmas import Case, Sequel
from engine.state.politics import CoalitionChanged
from engine.state.relations import Parley, TreatyStep
from engine.state.victory import Ascendant
from engine.state.wars_and_treaties import MOST_TENSION
from engine.units.squads import is_warship
from engine.war.border_threats import Massing
from engine.war.expected_fights import is_hostile

Kind = ConcernKind


def stake_of(scale: Scale, concern: Concern) -> Stake:
    """Returns a concern's stake. Harm and enemies are never slight, and waste is never grave."""
    credits, kind = _worth(scale, concern), concern.kind
    if kind is Kind.FALLEN:
        return scale.stake(credits, least=Weight.GRAVE)
    if kind.is_harm or kind in (Kind.BLOCKADE, Kind.MASSING, Kind.ENEMY_NEAR, Kind.REVOLT):
        return scale.stake(credits, least=Weight.NOTABLE)
    return scale.stake(credits, most=Weight.NOTABLE if kind.is_chance else Weight.GRAVE)


def _worth(scale: Scale, concern: Concern) -> int:
    percent, system, amount = scale.empire // 100, concern.system, concern.amount
    match kind := concern.kind:
        case Kind.STARVING | Kind.PERISHING | Kind.SCRAPPING | Kind.EXTINCTION | Kind.SWITCHED_OFF:
            assert concern.harm
            return worth_of(scale, concern.harm)
        case Kind.FALLEN:
            return 2 * scale.colony(system)
        case Kind.BLOCKADE:
            assert system is not None
            return scale.blockade(system)
        case Kind.WAR | Kind.RIVAL_CAPITULATED:
            return news_stakes.WAR * percent
        case Kind.CALL | Kind.WARNING:
            return politics.CALL * percent
        case Kind.INVITATION | Kind.PLEA:
            return politics.PROMISE * percent
        case Kind.FLOOR | Kind.CANDIDACY:
            return council.LAW * percent
        case Kind.VOTE:
            assert isinstance(concern.cause, Decision) and isinstance(
                concern.cause.subject, council.CouncilVote
            )
            return council.motion_worth(scale, concern.cause.subject.motion)
        case Kind.COALITION:
            assert isinstance(concern.cause, CoalitionChanged)
            return worth_of(scale, concern.cause)
        case Kind.CAPITULATION | Kind.DECIDED:
            return scale.empire
        case Kind.NEAR_VICTORY:
            assert isinstance(concern.cause, Ascendant)
            return worth_of(scale, concern.cause)
        case Kind.BEACON_DARK:
            return news_stakes.NEAR_VICTORY * percent
        case Kind.BEACON_STAGE:
            return news_stakes.WAR * percent
        case Kind.BRINK:
            return news_stakes.TREATY * percent * amount // MOST_TENSION
        case Kind.MASSING | Kind.ENEMY_NEAR:
            assert isinstance(concern.cause, Massing)
            return _threat(scale, concern.cause, outgunned=kind is Kind.MASSING)
        case Kind.REVOLT:
            return scale.colony(system) * min(100, scale.season * amount) // 100
        case Kind.UNSUPPLIED:
            return scale.fleet(concern.fleet) // 2
        case Kind.WAR_FLEET:
            return scale.fleet(concern.fleet) // (1 if scale.view.is_at_war else scale.year)
        case Kind.FIND:
            return 2 * scale.convoy
        case Kind.CONVOY | Kind.RUIN:
            return scale.convoy
        case Kind.SCOUTS:
            return min(scale.convoy, scale.fleet(concern.fleet))
        case Kind.SHORTAGE:
            return shortage(scale, concern.what, amount)
        case Kind.RUNNING_OUT | Kind.LEAN | Kind.SPOILING:
            return scale.goods({concern.what: amount})
        case Kind.AUCTION | Kind.MARKET_DAY:
            return amount
        case Kind.OFFER:
            assert isinstance(concern.cause, Decision)
            return _decision(scale, concern.cause)
        case Kind.NO_RESEARCH | Kind.PICK:
            return max(amount, scale.turn() // scale.year)
        case Kind.DILEMMA:
            assert isinstance(concern.cause, Decision)
            return _decision(scale, concern.cause)
        case Kind.SEQUEL:
            assert isinstance(concern.cause, Sequel)
            return _dilemma(scale, concern.cause.case)
        case Kind.EMPTY_QUEUE:
            return amount or scale.turn(system) // scale.year
        case Kind.LETDOWN:
            return scale.turn(system) * amount // 100
        case Kind.BARE_PLOT:
            return amount * scale.plot
        case Kind.FREE_PLOT | Kind.NEW_COLONY:
            return scale.plot
        case Kind.FOREIGN_SCOUTS | Kind.TREATY_CHANCE | Kind.DEAR_WARE | Kind.DESIGN:
            return 0
        case _:
            assert_never(kind)


def _threat(scale: Scale, massing: Massing, outgunned: bool) -> int:
    """Returns the worth of the warships, and of the colony if they outgun it. In peace it is halved."""
    view, seen = scale.view, massing.sighting
    force = scale.units(squad for squad in seen.squads if is_warship(view.designs, squad))
    return (force + outgunned * scale.colony(massing.colony)) // (1 if is_hostile(view, seen.owner) else 2)


def _decision(scale: Scale, decision: Decision) -> int:
    match decision.subject:
        case TreatyOffer(seat, treaty):
            return worth_of(scale, Parley(seat, treaty, TreatyStep.OFFERED))
        case DealOffer(seat, offer):
            step = DealStep.DEMANDED if offer.demand else DealStep.OFFERED
            return worth_of(scale, Dealt(seat, step, offer.terms.flipped))
        case Case() as case:
            return _dilemma(scale, case)
    raise TypeError(f"{type(decision.subject).__name__} has no stake")


def _dilemma(scale: Scale, case: Case) -> int:
    from engine.ai.dilemmas import worth_of as answer_worth  # the first screen seldom needs a planner

    answers = scale.view.rules.dilemmas[case.dilemma].answers.values()
    return max(abs(answer_worth(scale.view, case, answer)) for answer in answers) * case.output
