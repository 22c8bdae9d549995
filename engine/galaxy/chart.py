"""The part of the galaxy that an empire has explored, and the ways across it."""

from collections.abc import Callable, Hashable, Mapping
from functools import cache, cached_property, lru_cache, partial
from itertools import count

from engine.base.records import Frozen, Record, replace
from engine.galaxy.hexes import heading_between
from engine.galaxy.lane_speeds import Leg, moves_in_a_turn
from engine.galaxy.ripple import Ripple
from engine.rules.galaxy import LaneClass
from engine.state.fleet import Heading
from engine.state.galaxy import Galaxy, Lane, System


class UnexploredLane(Record, frozen=True):
    """An unexplored lane, seen from the end that is known."""

    system: int
    heading: Heading
    kind: LaneClass

    def admits(self, slow: bool) -> bool:
        return not (slow and self.kind is LaneClass.RESTRICTED)


class Chart(Record, frozen=True, dict=True):
    """The explored systems and their lanes. A lane is known once both of its ends are."""

    systems: Frozen[int, System]
    lanes: tuple[Lane, ...]
    unexplored_lanes: tuple[UnexploredLane, ...]

    @cached_property
    def exits(self) -> dict[int, list[Lane]]:
        exits: dict[int, list[Lane]] = {system: [] for system in self.systems}
        for lane in self.lanes:
            exits[lane.a].append(lane)
            exits[lane.b].append(lane)
        return exits

    @cached_property
    def neighbours(self) -> dict[int, list[int]]:
        return {system: [lane.beyond(system) for lane in lanes] for system, lanes in self.exits.items()}

    @cached_property
    def frontier(self) -> dict[int, list[UnexploredLane]]:
        """Returns the unexplored lanes of each system that has any."""
        frontier: dict[int, list[UnexploredLane]] = {}
        for unexplored_lane in self.unexplored_lanes:
            frontier.setdefault(unexplored_lane.system, []).append(unexplored_lane)
        return frontier

    @cached_property
    def jumps_from(self) -> Callable[[int], Mapping[int, int]]:
        """Returns a function that gives each system in reach of a start, nearest first, with its jumps."""
        return lru_cache(maxsize=128)(self._jumps)

    @cached_property
    def ripple_from(self) -> Callable[[int], Ripple]:
        """Returns a function that gives the same jumps, but counts only as far out as it is asked."""
        return lru_cache(maxsize=256)(partial(Ripple, self.neighbours))

    @cached_property
    def pieces(self) -> dict[int, int]:
        """Returns, for each system, the first of all those that lanes join it to."""
        pieces: dict[int, int] = {}
        for system in self.systems:
            if system not in pieces:
                pieces |= dict.fromkeys(self._jumps(system), system)
        return pieces

    def _jumps(self, start: int) -> dict[int, int]:
        jumps, found, neighbours = {start: 0}, [start], self.neighbours
        for system in found:
            for beyond in neighbours[system]:
                if beyond not in jumps:
                    jumps[beyond] = jumps[system] + 1
                    found.append(beyond)
        return jumps

    @cached_property
    def legs_from(self) -> Callable[[int, bool, bool, bool], list[Leg]]:
        """Returns a function that gives a turn's moves from a system, by whether Slow, Swift and piloted."""
        return cache(partial(moves_in_a_turn, self.exits))

    @cached_property
    def routes(self) -> dict[Hashable, tuple[Leg, ...] | None]:
        """Returns the routes that have been found on this chart, which are forgotten with it."""
        return {}

    def unexplored_within(self, start: int, jumps: int) -> list[UnexploredLane]:
        """Returns the unexplored lanes whose far ends are within so many jumps, the nearest first."""
        near = (system for system, away in self.jumps_from(start).items() if away < jumps)
        return [lane for system in near for lane in self.frontier.get(system, ())]

    def name(self, system: int) -> str:
        """Returns the system's name. An edited save may mention one that is not on the chart."""
        charted = self.systems.get(system)
        return charted.name if charted else "an unexplored system"

    def joins(self, start: int, end: int) -> bool:
        return end in self.systems and self.pieces.get(start) == self.pieces[end]


@lru_cache(maxsize=32)
def chart_of(galaxy: Galaxy, explored: frozenset[int], names: Frozen[int, str] | None = None) -> Chart:
    """Returns the chart of the explored systems. `names` are those that its owner has given them."""
    lanes, unexplored = [], []
    for lane in galaxy.lanes:
        if lane.a in explored and lane.b in explored:
            lanes.append(lane)
        elif lane.a in explored or lane.b in explored:
            near = lane.a if lane.a in explored else lane.b
            if heading := heading_between(galaxy.systems[near], galaxy.systems[lane.beyond(near)]):
                unexplored.append(UnexploredLane(near, heading, lane.kind))
    # The galaxy's own order of lanes would hint at what lies beyond.
    unexplored.sort(
        key=lambda unexplored_lane: (
            unexplored_lane.system,
            unexplored_lane.heading.direction,
            unexplored_lane.heading.far,
        )
    )
    systems = Frozen({id: galaxy.systems[id] for id in sorted(explored)})
    return Chart(_renamed(systems, names) if names else systems, tuple(lanes), tuple(unexplored))


def whole_chart(galaxy: Galaxy) -> Chart:
    """Returns the chart as if every system were explored."""
    return chart_of(galaxy, frozenset(range(len(galaxy.systems))))


def _renamed(systems: Frozen[int, System], names: Frozen[int, str]) -> Frozen[int, System]:
    """Applies the player's names. A system found after its name was given to another gets a number."""
    given = {name.casefold() for name in names.values()}
    taken = given | {system.name.casefold() for system in systems.values()}

    def named(system: System) -> System:
        if system.id in names:
            return replace(system, name=names[system.id])
        if system.name.casefold() not in given:
            return system
        numbered = (f"{system.name} {number}" for number in count(2))
        return replace(system, name=next(name for name in numbered if name.casefold() not in taken))

    return Frozen({id: named(system) for id, system in systems.items()})
