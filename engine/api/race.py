"""The race to win, as plain values."""

from collections.abc import Mapping
from typing import Any

from engine.state.victory import Way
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
                "ways": _by_way(one.ways),
                "colonies": one.colonies,
                "strength": one.strength,
            }
            for one in now.contenders
        ],
        "alliances": [
            {
                "seats": list(each.seats),
                "score": each.score,
                "census": each.census,
                "counts": each.counts,
                "counts_from": each.counts_from,
                "ways": _by_way(each.ways),
            }
            for each in now.alliances
        ],
        "countdowns": [
            {"seats": list(each.seats), "way": each.way.value, "wins_on": each.wins_on} for each in now.dates
        ],
        "beacons": [
            {
                "seat": seat,
                "system": beacon.system,
                "stages": beacon.stages,
                "held": beacon.held,
                "dark": beacon.dark,
            }
            for seat, beacon in view.foreign_view.beacons.items()
        ],
    }


def _by_way(percents: Mapping[Way, int]) -> dict[str, int]:
    return {way.value: percent for way, percent in percents.items()}
