"""Gathers all the advice, and chooses the three items that are worth most."""

from collections.abc import Callable, Iterable

from engine.adviser import colonies, fleets, projects, relations, supply
from engine.adviser.advice import Advice, Topic
from engine.adviser.study import Study
from engine.adviser.troubles import troubles
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.campaign import Campaign
from engine.rules.wording import product_name

MOST, MOST_OF_A_TOPIC = 3, 2
TRIFLE = 50  # what is worth less than one part in this many of a turn's output goes unsaid

SOURCES: tuple[Callable[[Study], Iterable[Advice]], ...] = (
    supply.cures,
    supply.standing_orders,
    colonies.land,
    colonies.labour,
    colonies.kitchens,
    projects.buildings,
    projects.convoys,
    projects.research,
    projects.forces,
    fleets.errands,
    relations.treaties,
    relations.peace,
    relations.dilemma,
    relations.ways_to_win,
    troubles,
)


def advise(campaign: Campaign) -> list[Advice]:
    """Returns up to three things to do, the most useful first. The campaign is left as it was."""
    empire = campaign.view.empire
    if empire.out_on is not None:
        return []
    study = Study(campaign)
    sources = SOURCES if empire.colonies else (fleets.errands,)
    least = max(UNIT, study.scale.turn() // TRIFLE)
    found = (advice for source in sources for advice in source(study) if advice.worth >= least)
    chosen: list[Advice] = []
    spare = None  # takes the last place, if nothing that has an order does
    for advice in sorted(found, key=lambda advice: -advice.worth):
        if not _adds_to(chosen, advice):
            continue
        if len(chosen) == MOST - 1 and not any(one.orders for one in (*chosen, advice)):
            spare = spare or advice
        elif tried := _tried(study, advice):
            chosen.append(tried)
            if len(chosen) == MOST:
                return chosen
    return [*chosen, spare] if spare else chosen


def _adds_to(chosen: list[Advice], advice: Advice) -> bool:
    """Returns whether it is of a new kind, and does more than point at what an order already answers."""
    alike = [one for one in chosen if one.topic is advice.topic]
    is_answered = not advice.orders and any(_answers(one, advice) for one in alike)
    return len(alike) < MOST_OF_A_TOPIC and not is_answered and all(one.kind != advice.kind for one in alike)


def _answers(one: Advice, trouble: Advice) -> bool:
    if trouble.topic is Topic.SUPPLY:
        return trouble.kind != "market_day" and one.kind != "market_day"
    if trouble.kind == "beacon_stage":
        return one.kind == "beacon"
    target = getattr(one.orders[-1], "system", None) if one.orders else None
    return (
        target is not None and target == trouble.where.system
    ) or "" != one.where.what == trouble.where.what


def _tried(study: Study, advice: Advice) -> Advice | None:
    """Returns the advice with what its order entails, or None if it would be refused or do harm."""
    if not advice.orders:
        return advice
    after = study.after(*advice.orders)
    if after is None or after.game == study.now.game:
        return None
    # What follows an answer or a proposal rests on dice, which the adviser must not read.
    is_foreseeable = advice.topic not in (Topic.DIPLOMACY, Topic.DILEMMA)
    if is_foreseeable and study.harm(after) > study.harm(study.now):
        return None
    if is_foreseeable and (lacks := sorted(after.forecast.short - study.now.forecast.short)):
        goods = " and ".join(product_name(study.view.rules, good) for good in lacks)
        advice = replace(advice, reason=f"{advice.reason} You would then need more {goods}.")
    return replace(
        advice, is_final=advice.orders[-1].reveals(study.view, after.view), takes=study.takes(after)
    )
