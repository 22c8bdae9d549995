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
TRIFLE = 50  # what is worth less than one part in this many of a turn's output only fills an empty place

SOURCES: tuple[Callable[[Study], Iterable[Advice]], ...] = (
    supply.cures,
    supply.standing_orders,
    colonies.land,
    colonies.labour,
    colonies.kitchens,
    fleets.errands,  # before the queues, so that in a tie idle ships are sent before more are built
    projects.buildings,
    projects.convoys,
    projects.research,
    projects.forces,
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
    found = _ranked(advice for source in sources for advice in source(study) if _is_useful(advice))
    chosen = _varied(study, [advice for advice in found if advice.worth >= least])
    for advice in found:
        if len(chosen) < MOST and _fills_out(chosen, advice) and (tried := _tried(study, advice)):
            chosen.append(tried)
    return _ranked(chosen)


def _ranked(found: Iterable[Advice]) -> list[Advice]:
    return sorted(found, key=lambda advice: -advice.worth)


def _is_useful(advice: Advice) -> bool:
    """A shortage is marked in the top bar however slight it is, so its cure is always worth a word."""
    return advice.worth >= (1 if advice.kind == "cure" else UNIT)


def _varied(study: Study, found: list[Advice]) -> list[Advice]:
    """Returns the best items that are each of another kind."""
    chosen: list[Advice] = []
    spare = None  # takes the last place, if nothing that has an order does
    for advice in found:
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
    """Returns whether it is of a new kind, and its topic has room."""
    alike = [one for one in chosen if one.topic is advice.topic]
    is_new = all(one.kind != advice.kind for one in alike)
    return len(alike) < MOST_OF_A_TOPIC and is_new and not _is_answered(chosen, advice)


def _fills_out(chosen: list[Advice], advice: Advice) -> bool:
    """Returns whether it is another thing to do, and not a second way to do one that is chosen."""
    if advice.kind == "cure" and any(one.kind == "cure" for one in chosen):
        return False
    return all(one.deed != advice.deed for one in chosen) and not _is_answered(chosen, advice)


def _is_answered(chosen: list[Advice], advice: Advice) -> bool:
    """Returns whether it only points at what a chosen item already answers."""
    return not advice.orders and any(_answers(one, advice) for one in chosen if one.topic is advice.topic)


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
