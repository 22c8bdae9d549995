"""Advice on treaties, dilemmas and the ways to win."""

from collections.abc import Iterator

from engine.adviser.advice import Advice, Topic
from engine.adviser.study import Study
from engine.ai.beacon import plan_beacon
from engine.ai.dilemmas import best_answer
from engine.ai.diplomacy import plan_peace
from engine.ai.planning_context import PlanningContext
from engine.ai.rival_strengths import estimated_strength, own_strength
from engine.ai.ways import plan_way, turns_to_build, turns_to_spare
from engine.attention import news_stakes
from engine.attention.concerns import ConcernKind
from engine.attention.council import is_in_reach
from engine.attention.decisions import Decision
from engine.attention.places import Place
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.output import in_good_order
from engine.dilemmas.amounts import colonies_reached, morale_after
from engine.dilemmas.settling import waiting_case
from engine.dilemmas.wording import answer_text
from engine.diplomacy.treaty_chances import TREATY_NAMES, chance, relation_with, why_cannot_propose
from engine.orders.council import StandForRuler
from engine.orders.deals import OfferDeal
from engine.orders.dilemmas import AnswerDilemma
from engine.orders.diplomacy import Answer, Propose
from engine.orders.projects import AddProject
from engine.rules.leaders import NEUTRAL
from engine.rules.minds import STANDARD, Layer
from engine.state.council import Motion
from engine.state.dilemmas import Case
from engine.state.game import PLAYER
from engine.state.relations import Parley, Relation, Treaty, TreatyStep
from engine.state.victory import Way
from engine.victory.census import known_census
from engine.victory.ways import open_ways, progress
from engine.view.names import name_of

WITHIN_REACH = 75  # percent of the way to a victory by Census, from which it is pointed out


def _use_of(study: Study, relation: Relation, treaty: Treaty) -> tuple[str, int]:
    """Returns what a treaty would do for the player, and its worth."""
    view, seat = study.view, relation.other(PLAYER)
    if treaty is Treaty.TRADE:
        best = max((host.trade for host in view.foreign.values() if host.seat == seat), default=0)
        reason = f"A convoy at their best known colony would earn {best} credits a turn."
        reason = (
            reason if best else "It allows deals in goods, and convoys at any colony of theirs that you find."
        )
        return reason, study.yearly(best * UNIT, study.scale.convoy)
    war = news_stakes.WAR * study.scale.empire // 100
    is_stronger = estimated_strength(view, seat) > own_strength(view)
    is_needed = is_stronger or view.is_at_war or relation.tension >= view.rules.warnings.tense
    reason = f"The Tension is {relation.tension}, and the pact bars an attack. {study.forces(seat)}"
    if is_stronger:
        reason += " They could well outmatch the fleets that you can spare."
    return reason, is_needed * war * relation.tension**2 // 100**2 // (1 if is_stronger else 4)


def _may_ask(study: Study, relation: Relation, treaty: Treaty) -> bool:
    """Returns whether the treaty can be proposed, and the other empire has not declined it lately."""
    view, declined = study.view, (relation.other(PLAYER), treaty, TreatyStep.DECLINED)
    # The answer to a proposal is filed with the news of the turn before it.
    since = view.turn - view.rules.warnings.quiet_turns - 1
    news = (event for old in study.now.game.earlier_news if old.turn >= since for event in old.news)
    answers = ((event.other, event.treaty, event.step) for event in news if isinstance(event, Parley))
    return not why_cannot_propose(view, relation, treaty) and declined not in answers


def treaties(study: Study) -> Iterator[Advice]:
    """Yields Trade and Non-aggression, where one is on offer or has a fair chance."""
    view = study.view
    for other in view.known_empires:
        relation, where = relation_with(view, other.seat), Place("Diplomacy", what=other.name)
        for treaty in Treaty.NON_AGGRESSION, Treaty.TRADE:
            name, odds = TREATY_NAMES[treaty], chance(view, relation, treaty).value
            reason, worth = _use_of(study, relation, treaty)
            if relation.offer is treaty:
                text, accept = f"Accept {name} with {other.name}", Answer(other.seat, accept=True)
                reason = f"{reason} The offer lapses this turn."
                yield Advice(
                    Topic.DIPLOMACY,
                    "treaty",
                    text,
                    reason,
                    max(worth, study.scale.turn() // study.scale.season),
                    where,
                    (accept,),
                )
            elif odds >= view.rules.warnings.fair_chance and _may_ask(study, relation, treaty):
                text, order = f"Propose {name} to {other.name}", Propose(other.seat, treaty)
                reason = f"{reason} The chance of a yes is {odds}%."
                yield Advice(Topic.DIPLOMACY, "treaty", text, reason, worth * odds // 100, where, (order,))


def peace(study: Study) -> Iterator[Advice]:
    """Yields an end to each war that is lost or stalled, unless the player chose it."""
    view, war = study.view, news_stakes.WAR * study.scale.empire // 100
    for deed in study.deeds(Layer.WAR, plan_peace, alternatives=True):
        order = deed.order
        assert isinstance(order, Answer | OfferDeal | Propose)
        name, odds, reason = name_of(view, order.other), 100, "They will agree, at no price."
        if isinstance(order, Propose):
            odds = chance(view, relation_with(view, order.other), Treaty.ARMISTICE).value
            reason = f"The chance of a yes is {odds}%."
        reason, where = f"{study.forces(order.other)} {reason}", Place("Diplomacy", what=name)
        yield Advice(
            Topic.DIPLOMACY, "peace", f"Make peace with {name}", reason, war * odds // 100, where, (order,)
        )


def dilemma(study: Study) -> Iterator[Advice]:
    view = study.view
    for concern in study.concerns(ConcernKind.DILEMMA):
        case = waiting_case(view)
        assert case is not None and isinstance(concern.cause, Decision)
        rules, key = view.rules.dilemmas[case.dilemma], best_answer(view, case, NEUTRAL)
        text, reason = (
            f"{rules.name}: {rules.answers[key].label}",
            answer_text(view, case, rules.answers[key]),
        )
        reason = f"It is the best answer to this turn's dilemma. {reason}"
        reason += _cost_in_order(study, case, rules.answers[key].morale)
        where, order = Place("System", case.system), AnswerDilemma(key, case.dilemma)
        yield Advice(Topic.DILEMMA, "dilemma", text, reason, concern.stake.credits, where, (order,), concern)


def _cost_in_order(study: Study, case: Case, change: int) -> str:
    """Says what a loss of Morale would do, since the bare figure looks the same whether or not it matters."""
    if change >= 0:
        return ""
    rules = study.view.rules
    orderly = (colony for colony in colonies_reached(study.view, case) if in_good_order(rules, colony))
    falling = sum(not in_good_order(rules, replace(c, morale=morale_after(c, change))) for c in orderly)
    if not falling:
        return " No colony would lose its good order by it."
    return f" {falling} of your colonies would lose good order, but the other answers cost more."


def ways_to_win(study: Study) -> Iterator[Advice]:
    view, whole = study.view, study.scale.empire
    ways = () if view.verdict else open_ways(view.rules.victory, view.empires)
    if Way.COUNCIL in ways and study.concerns(ConcernKind.CANDIDACY) and is_in_reach(view, PLAYER):
        poll, where = view.foreign_view.poll(Motion(PLAYER)), Place("Diplomacy", tab="Council")
        reason = f"You can count on {poll.ayes} votes, and {poll.needed.value} win. "
        reason += "Votes can be bought, and a failed bid is resented."
        worth = whole if poll.passes else news_stakes.NEAR_VICTORY * whole // 100
        yield Advice(Topic.VICTORY, "election", "Stand for ruler", reason, worth, where, (StandForRuler(),))
    if Way.CENSUS in ways:
        yield from _census(study)
    if Way.BEACON in ways:
        yield from _beacon(study)


def _census(study: Study) -> Iterator[Advice]:
    """Yields a victory by Census that is within reach, with the one of its two needs that lags."""
    view, done = study.view, progress(study.view, Way.CENSUS)
    held, total = known_census(view)
    if not WITHIN_REACH <= done.value < 100 or len(held) + len(view.empire.known_out) < view.empires:
        return
    people, settling = done.parts
    lack = (
        f"The galaxy must also be settled, and that is {settling.value}% done. Found more colonies."
        if settling.value < people.value
        else f"That is {people.value}% of the way. Colonies that you settle or take bring the rest."
    )
    reason = f"You hold {held[PLAYER]} of the {total} Census that you know of. {lack}"
    worth, where = study.scale.empire // 100, Place("Empire", tab="Victory")
    yield Advice(Topic.VICTORY, "census", "Press for a victory by Census", reason, worth, where)


def _beacon(study: Study) -> Iterator[Advice]:
    """Yields a Beacon's next stage, where a rival in the player's place would build it."""
    view = study.view
    context = PlanningContext(study.now.game, PLAYER, view.rules.minds[STANDARD])
    context.character = NEUTRAL
    plan_way(context)
    if context.way is not Way.BEACON or (turns := max(1, turns_to_build(context))) >= turns_to_spare(view):
        return
    plan_beacon(context)
    for order in (deed.order for deed in context.deeds):
        if isinstance(order, AddProject) and (system := order.queue.system) is not None:
            verb = "Queue the next stage of" if view.empire.beacon else "Begin"
            text = f"{verb} the Beacon at {study.name(system)}"
            reason = (
                f"A Beacon that shines wins the campaign. Its wares would take about {turns} turns "
                f"to gather, and you have {turns_to_spare(view)}. Rivals will turn on its builder."
            )
            worth = news_stakes.WAR * study.scale.empire // 100
            yield Advice(Topic.VICTORY, "beacon", text, reason, worth, Place("Projects", system), (order,))
