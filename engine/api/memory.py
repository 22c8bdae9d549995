"""What two empires remember of each other, and their warnings, as plain tables."""

from typing import Any

from engine.base.amounts import UNIT
from engine.diplomacy.memory import incidents, opinion_points, ultimatum_by
from engine.state.relations import Relation
from engine.view.own import View


def memory_table(view: View, relation: Relation) -> dict[str, Any]:
    own, other = view.empire.seat, relation.other(view.empire.seat)
    return {
        "opinion": opinion_points(relation, other, view.turn),
        "incidents": [
            {"kind": i.kind, "points": i.points(view.turn), "gone_on": i.gone_on, "system": i.system}
            for i in incidents(relation, other, view.turn)
        ],
        "their_warning": _warning(view, relation, other),
        "your_warning": _warning(view, relation, own),
    }


def _warning(view: View, relation: Relation, by: int) -> dict[str, Any] | None:
    warning = ultimatum_by(relation, by)
    if warning is None or relation.war or warning.until < view.turn:
        return None
    return {
        "outcome": warning.outcome,
        "until": warning.until,
        "want": warning.want,
        "system": warning.system,
        "credits": warning.credits // UNIT,
        "cause": warning.grievance.kind if warning.grievance else None,
    }
