"""Fleets find their own way along known lanes, a jump a turn."""

from engine.galaxy.chart import Chart
from engine.records import Record, replace
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Task
from engine.state.news import Arrived
from engine.view import View


class Voyage(Record, frozen=True):
    """The systems on the way, and the turn that opens with the fleet at the last of them."""

    route: tuple[int, ...]
    arrival: int


def voyage(view: View, fleet: Fleet, destination: int) -> Voyage | None:
    route = view.chart.route(fleet.system, destination)
    return None if route is None else Voyage(route, view.turn + len(route))


def move_fleets(empire: Empire, chart: Chart) -> Empire:
    under_way = [fleet for fleet in empire.fleets if fleet.destination is not None]
    if not under_way:
        return empire
    draft = Draft(empire)
    for fleet in under_way:
        assert fleet.destination is not None
        route = chart.route(fleet.system, fleet.destination) or (fleet.system,)
        fleet = replace(fleet, system=route[0], destination=fleet.destination if route[1:] else None)
        if fleet.destination is None and fleet.task is Task.HOLD:
            draft.report(Arrived(fleet.system, fleet.id))
        draft.fleets[fleet.id] = fleet
    return draft.done()
