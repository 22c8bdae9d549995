"""The web of treaties and the questions from other empires, as plain values."""

from typing import Any

from engine.attention.decisions import Decision, asker_of
from engine.base.records import tag_of
from engine.diplomacy.web import web_of
from engine.orders.catalogue import written_order
from engine.view.own import View


def web_table(view: View) -> dict[str, Any]:
    web = web_of(view)
    return {
        "ties": [
            {
                "a": tie.a,
                "b": tie.b,
                "war": tie.war,
                "treaties": sorted(treaty.value for treaty in tie.treaties),
                "truce_until": tie.truce_until,
                "overlord": tie.overlord,
                "protector": tie.protector,
            }
            for tie in web.ties
        ],
        "coalitions": [
            {
                "target": each.target,
                "members": list(each.members),
                "began": each.began,
                "at_war": list(each.at_war),
                "lead": each.lead.value,
                "strength": each.strength.value,
            }
            for each in web.coalitions
        ],
    }


def questions_table(decisions: list[Decision]) -> list[dict[str, Any]]:
    """Returns what other empires have asked. Each choice holds the orders that would make it."""
    return [
        {
            "kind": tag_of(type(decision.subject).__name__),
            "other": asker,
            "deadline": decision.deadline,
            "default": decision.default,
            "choices": {
                choice.name: {"orders": [*map(written_order, choice.orders)], "refusal": choice.refusal}
                for choice in decision.choices
            },
        }
        for decision in decisions
        if (asker := asker_of(decision.subject)) is not None
    ]
