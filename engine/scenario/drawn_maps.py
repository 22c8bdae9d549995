"""Lays out a map that a scenario draws, by hexes or by its lanes' directions."""

from collections import deque
from collections.abc import Sequence

from engine.base.errors import BadData, require, within
from engine.galaxy.hexes import COMPASS, STEPS, Hex, heading_between, toward
from engine.newgame.system_rolls import SystemRoller
from engine.scenario.model import FixedLane, ScenarioFile
from engine.scenario.names import SystemNames
from engine.state.fleet import Heading
from engine.state.galaxy import Galaxy, Lane, System

# For each system, its neighbours and the heading to each, where the file gives one.
Exits = list[dict[int, Heading | None]]

_ANY_WAY = [Heading(way, far) for far in (False, True) for way in STEPS]


def draw(script: ScenarioFile, roller: SystemRoller) -> Galaxy:
    """Returns the scenario's map, with plain rolled systems on it."""
    require(script.systems, "expected at least one system, for the lanes to join", "systems")
    written, names = script.lanes or (), SystemNames(script.systems)
    exits: Exits = [{} for _ in script.systems]
    lanes = []
    for place, fixed in enumerate(written):
        with within("lanes", place):
            lanes.append(_joined(fixed, names, exits))
    hexes = _Layout(script, exits).hexes
    systems = tuple(
        roller.furnished(System(id, fixed.name, *hexes[id], fixed.importance or roller.importance(), ()))
        for id, fixed in enumerate(script.systems)
    )
    for place, (lane, fixed) in enumerate(zip(lanes, written, strict=True)):
        with within("lanes", place):
            _check_course(fixed, systems[lane.a], systems[lane.b])
    return Galaxy(systems, tuple(lanes))


def _joined(fixed: FixedLane, names: SystemNames, exits: Exits) -> Lane:
    require(len(fixed.ends) == 2, 'expected two systems, such as ["Sol", "Vega"]', "ends")
    a, b = (names.find(name, "ends") for name in fixed.ends)
    require(a != b, "expected two different systems", "ends")
    require(b not in exits[a], f"{' and '.join(fixed.ends)} are joined already; remove one lane", "ends")
    require(fixed.direction or not fixed.far, "expected a direction to go with this", "far")
    exits[a][b] = exits[b][a] = None
    if way := fixed.direction:
        exits[a][b], exits[b][a] = Heading(way, fixed.far), Heading((way + 2) % len(STEPS) + 1, fixed.far)
    return Lane(a, b, fixed.kind)


class _Layout:
    """The hex of each system. Given hexes come first, then directions, and then any free hex nearby."""

    def __init__(self, script: ScenarioFile, exits: Exits) -> None:
        self._systems, self._exits = script.systems, exits
        self.hexes: dict[int, Hex] = {}
        self._at: dict[Hex, int] = {}
        for id, system in enumerate(script.systems):
            if system.hex is not None:
                require(len(system.hex) == 2, "expected two numbers, such as [0, -1]", "systems", id, "hex")
                self._place(id, (system.hex[0], system.hex[1]))
        if not self.hexes:
            self._place(0, (0, 0))
        self._follow(list(self.hexes))
        for id in self._walk():
            if id not in self.hexes:
                self._place(id, self._free_hex(id))
                self._follow([id])

    def _walk(self) -> list[int]:
        """Returns every system, each after one of its neighbours."""
        order = [next(iter(self.hexes))]
        seen = set(order)
        for id in order:
            order += (fresh := [other for other in self._exits[id] if other not in seen])
            seen.update(fresh)
        for id, system in enumerate(self._systems):
            problem = f"no lanes lead from {self._systems[order[0]].name} to {system.name}; add one"
            require(id in seen, problem, "lanes")
        return order

    def _place(self, id: int, hex: Hex) -> None:
        if hex in self._at:
            both = f"{self._systems[id].name} and {self._systems[self._at[hex]].name}"
            raise BadData(f"{both} are both on hex {list(hex)}; move one", "systems", id, "hex")
        self.hexes[id], self._at[hex] = hex, id

    def _follow(self, starts: Sequence[int]) -> None:
        waiting = deque(starts)
        while waiting:
            for other, heading in self._exits[id := waiting.popleft()].items():
                if heading and other not in self.hexes:
                    self._place(other, toward(self.hexes[id], heading))
                    waiting.append(other)

    def _free_hex(self, id: int) -> Hex:
        placed = [self.hexes[other] for other in self._exits[id] if other in self.hexes]
        first, *others = ([toward(hex, heading) for heading in _ANY_WAY] for hex in placed)
        for hex in first:
            if hex not in self._at and all(hex in reach for reach in others):
                return hex
        problem = f"no free hex is in line with the neighbours of {self._systems[id].name}"
        raise BadData(f"{problem}; give it a hex, or its lanes directions", "systems", id)


def _check_course(fixed: FixedLane, start: System, end: System) -> None:
    heading = heading_between(start, end)
    if heading is None:
        ends = " and ".join(f"{system.name} at {[system.q, system.r]}" for system in (start, end))
        example = list(toward((start.q, start.r), _ANY_WAY[1]))
        raise BadData(
            f"{ends} are not one or two hexes apart in a straight line; "
            f"move {end.name} to a hex such as {example}"
        )
    lies = f"{end.name} lies {'two hexes' if heading.far else 'one hex'} {COMPASS[heading.direction]}"
    agrees = fixed.direction is None or heading == Heading(fixed.direction, fixed.far)
    require(agrees, f"{lies} of {start.name}; say so, or leave this out", "direction")
