"""The secrets that the player knows of, as plain values."""

from typing import Any

from engine.base.field_types import RowAndColumn
from engine.rules.wording import reward_text
from engine.secrets.digging import best_trench, digs_left
from engine.secrets.rewards import why_cannot_choose
from engine.state.secrets import KnownSecret, Stage
from engine.view.own import View


def secrets_table(view: View) -> list[dict[str, Any]]:
    return [
        {
            "kind": known.kind,
            "stage": known.stage.value,
            "system": None if known.stage is Stage.RUMOURED else known.system,
            "hex": [known.q, known.r],
            "deadline": known.until if known.stage is Stage.CLAIMED else None,
            "choices": _choices(view, known),
            "dig": _dig(view, known),
        }
        for known in view.empire.secrets
    ]


def _choices(view: View, known: KnownSecret) -> list[dict[str, Any]]:
    choices = view.rules.secrets[known.kind].choices.items() if known.stage is Stage.CLAIMED else ()
    return [
        {
            "choice": key,
            "text": reward_text(view.rules, reward, known.hoard),
            "refusal": why_cannot_choose(view, known.system, reward),
        }
        for key, reward in choices
    ]


def _dig(view: View, known: KnownSecret) -> dict[str, Any] | None:
    if known.stage is not Stage.BURIED or known.planet is None:
        return None
    written = RowAndColumn().write
    return {
        "planet": known.planet,
        "left": digs_left(view.rules, known),
        "best": written(best_trench(known.trenches), True),
        "trenches": [{"square": written(t.square, True), "reading": t.reading} for t in known.trenches],
    }
