"""The deck of discoveries, as plain values in units."""

from typing import Any

from engine.base.amounts import UNIT
from engine.research.deck import always_on_offer, current_pick, hand_of, price_percent, study_cost
from engine.view.own import View


def discoveries_table(view: View) -> dict[str, Any]:
    rules, empire = view.rules, view.empire
    percent = price_percent(rules, empire)
    return {
        "on_offer": [
            {
                "study": key,
                "name": rules.studies[key].name,
                "field": (field := rules.studies[key].field) and str(field),
                "cost": {
                    good: amount / UNIT if amount % UNIT else amount // UNIT
                    for good, amount in study_cost(rules, key, percent).items()
                },
            }
            for key in (*hand_of(empire), *always_on_offer(rules, empire))
        ],
        "pick": current_pick(empire),
        "known": list(empire.studies),
        "passed": [key for key in empire.deck.passed if key not in (*empire.studies, *empire.deck.hand)],
    }
