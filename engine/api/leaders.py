"""The leaders of the known empires, as plain values."""

from typing import Any

from engine.view.own import View


def leaders_table(view: View) -> list[dict[str, Any]]:
    seats = (view.empire.seat, *(known.seat for known in view.known_empires))
    return [
        {
            "seat": one.seat,
            "name": one.name,
            "personality": one.personality_key,
            "ambition": one.ambition_key,
            "plan": effort.name if (effort := view.foreign_view.rumour(one.seat)) else None,
        }
        for one in map(view.foreign_view.leader, seats)
    ]
