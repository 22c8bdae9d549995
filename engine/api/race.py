"""The race to win, as plain values."""

from typing import Any

from engine.victory.race import race
from engine.view.own import View


def race_table(view: View) -> dict[str, Any]:
    now = race(view)
    return {
        "rank": now.rank,
        "lead": now.lead,
        "allied_score": now.allied_score,
        "unmet": now.unmet,
        "turns_left": now.turns_left,
        "empires": [
            {
                "seat": one.empire.seat,
                "name": one.empire.name,
                "score": one.score,
                "trend": one.trend,
                "census": one.census,
                "share": one.share,
                "progress": one.progress,
                "colonies": one.colonies,
                "strength": one.strength,
            }
            for one in now.contenders
        ],
    }
