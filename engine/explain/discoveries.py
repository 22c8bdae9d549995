"""What each card of the hand would do for this empire now."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import UNIT
from engine.base.records import Record
from engine.economy.interests import Interests
from engine.economy.statement import Statement
from engine.forecast.this_turn import forecast
from engine.research.deck import hand_of, price_percent, study_cost
from engine.research.discoveries import with_discovery
from engine.rules.economy import RESEARCH
from engine.view.own import View

_LEAST = UNIT // 10  # a smaller change is not worth a line


class CardOutlook(Record, frozen=True):
    study: str
    cost: Mapping[str, int]
    turns: int | None  # that it takes with all of this turn's research, or None if there is none
    gains: Mapping[str, int]  # more of each resource this turn, after what is used and what spoils
    facts: tuple[str, ...]  # about the empire, which bear on its worth
    leads_to: tuple[str, ...]  # the studies that need it


def card_outlooks(view: View, now: Statement) -> list[CardOutlook]:
    """Compares this turn's forecast with the one that the empire would have if it knew each card."""
    rules, interests, percent = view.rules, Interests(view), price_percent(view.rules, view.empire)
    research, outlooks = now.ledger[RESEARCH].made, []
    for key in hand_of(view.empire):
        cost, weights = study_cost(rules, key, percent), rules.studies[key].worth
        facts = (interests.reading(one).fact for one in sorted(weights, key=lambda one: -weights[one]))
        outlooks.append(
            CardOutlook(
                key,
                cost,
                max(1, -(-cost.get(RESEARCH, 0) // research)) if research else None,
                dict(_gains(now, forecast(view.of(with_discovery(view.empire, key))))),
                tuple(dict.fromkeys(filter(None, facts))),
                tuple(later for later, study in rules.studies.items() if key in study.needs),
            )
        )
    return outlooks


def _gains(now: Statement, then: Statement) -> Iterator[tuple[str, int]]:
    for good in now.ledger:
        before, after = (
            one.made - one.eaten - one.upkeep - one.ruling - one.used - one.spoiled
            for one in (now.ledger[good], then.ledger[good])
        )
        if abs(after - before) >= _LEAST:
            yield good, after - before
