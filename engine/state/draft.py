"""An empire while an order or a phase is changing it."""

from collections import defaultdict

from engine.base.records import replace
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.fleet import Fleet
from engine.state.news import Event
from engine.state.projects import Project, Queue


class Fleets(dict[int, Fleet]):
    """An empire's fleets by id, indexed by system too. Change it only by item, or with `put`."""

    _by_system: dict[int, dict[int, Fleet]] | None = None

    def __setitem__(self, id: int, fleet: Fleet) -> None:
        if self._by_system is not None:
            old, here = self.get(id), self._by_system[fleet.system]
            if old is None or old.system == fleet.system:
                here[id] = fleet
            else:  # its place among those there is by the order of them all
                self._by_system = None
        super().__setitem__(id, fleet)

    def __delitem__(self, id: int) -> None:
        if self._by_system is not None:
            del self._by_system[self[id].system][id]
        super().__delitem__(id)

    def put(self, *fleets: Fleet) -> None:
        for fleet in fleets:
            self[fleet.id] = fleet

    def at(self, system: int) -> list[Fleet]:
        if self._by_system is None:
            self._by_system = defaultdict(dict)
            for id, fleet in self.items():
                self._by_system[fleet.system][id] = fleet
        here = self._by_system.get(system)
        return list(here.values()) if here else []


class Draft:
    """Finds and swaps colonies and fleets in one step, where an Empire would copy them all."""

    def __init__(self, empire: Empire) -> None:
        self.empire = self._start = empire
        self._colonies: dict[int, Colony] | None = None
        self._fleets: Fleets | None = None
        self._news: list[Event] = []

    @property
    def colonies(self) -> dict[int, Colony]:
        """Returns the colonies by system. They are copied when first wanted, since most drafts change few."""
        if self._colonies is None:
            self._colonies = {colony.system: colony for colony in self._start.colonies}
        return self._colonies

    @property
    def fleets(self) -> Fleets:
        if self._fleets is None:
            self._fleets = Fleets({fleet.id: fleet for fleet in self._start.fleets})
        return self._fleets

    def new_id(self) -> int:
        self.empire = replace(self.empire, next_id=self.empire.next_id + 1)
        return self.empire.next_id - 1

    def report(self, *events: Event) -> None:
        self._news += events

    def set_colony(self, colony: Colony) -> None:
        self.colonies[colony.system] = colony

    def set_fleet(self, fleet: Fleet) -> None:
        """Stores the fleet, or removes it if it has no units left."""
        fleets = self.fleets
        fleets[fleet.id] = fleet
        if not fleet.squads:
            del fleets[fleet.id]

    def projects(self, queue: Queue) -> tuple[Project, ...]:
        if queue.system is None:
            return self.empire.queue
        colony = self.colonies[queue.system]
        site = None if queue.planet is None else colony.site(queue.planet)
        return (site or colony).queue

    def set_projects(self, queue: Queue, projects: tuple[Project, ...]) -> None:
        if queue.system is None:
            self.empire = replace(self.empire, queue=projects)
            return
        colony = self.colonies[queue.system]
        if queue.planet is not None and (site := colony.site(queue.planet)):
            self.colonies[queue.system] = colony.with_site(replace(site, queue=projects))
        else:
            self.colonies[queue.system] = replace(colony, queue=projects)

    def done(self) -> Empire:
        return replace(
            self.empire,
            colonies=self._start.colonies if self._colonies is None else tuple(self._colonies.values()),
            fleets=self._start.fleets if self._fleets is None else tuple(self._fleets.values()),
            news=(*self.empire.news, *self._news),
        )
