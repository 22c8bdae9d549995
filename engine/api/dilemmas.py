"""The dilemma that waits, as plain values in units."""

from collections.abc import Callable, Iterable
from typing import Any

from engine.attention.decisions import Decision
from engine.dilemmas.amounts import price_of
from engine.dilemmas.wording import answer_text, filled, names_in
from engine.orders.catalogue import written_order
from engine.state.dilemmas import Case
from engine.view.own import View


def dilemma_table(
    view: View, decisions: Iterable[Decision], number: Callable[[int], object]
) -> dict[str, Any] | None:
    for decision in decisions:
        if isinstance(case := decision.subject, Case):
            dilemma, names = view.rules.dilemmas[case.dilemma], names_in(view, case)
            return {
                "key": case.dilemma,
                "name": dilemma.name,
                "text": filled(dilemma.text, names),
                "system": case.system,
                "other": case.other,
                "deadline": decision.deadline,
                "default": decision.default,
                "choices": [
                    {
                        "answer": key,
                        "label": filled(answer.label, names),
                        "price": {good: number(amount) for good, amount in price_of(case, answer).items()},
                        "effects": answer_text(view, case, answer),
                        "orders": [*map(written_order, decision.choice(key).orders)],
                        "refusal": decision.choice(key).refusal,
                    }
                    for key, answer in dilemma.answers.items()
                ],
            }
    return None
