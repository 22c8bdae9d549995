"""The numbers by which an order file names things, for the report's JSON."""

from collections import Counter
from typing import Any

from engine.abroad import Envoy
from engine.state.fleet import Fleet
from engine.view import View
from engine.works.queues import listings


def handles(view: View) -> dict[str, Any]:
    own = Envoy(view.empire.seat, view.empire.name, view.empire.race)
    return {
        "systems": [
            {"id": id, "name": system.name, "lanes": [lane.beyond(id) for lane in view.chart.exits[id]]}
            for id, system in view.chart.systems.items()
        ],
        "empires": [{"seat": e.seat, "name": e.name, "race": e.race} for e in (own, *view.envoys)],
        "fleets": [
            {"id": fleet.id, "system": fleet.system, "task": fleet.task, "units": _units(fleet)}
            for fleet in view.empire.fleets
        ],
        "projects": [
            {"id": listing.project.id, "name": listing.name, "system": queue.system, "planet": queue.planet}
            for queue, projects in view.empire.queues()
            if projects
            for listing in listings(view, queue)
        ],
    }


def _units(fleet: Fleet) -> Counter[str]:
    return sum((Counter({squad.design: squad.count}) for squad in fleet.squads), Counter())
