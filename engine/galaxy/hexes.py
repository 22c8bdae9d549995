"""The hex grid that systems sit on, in axial coordinates."""

from engine.state.fleet import Heading
from engine.state.galaxy import Galaxy, System

Hex = tuple[int, int]

# Directions 1 to 6, clockwise from north-east. `r` grows southward.
STEPS = {1: (1, -1), 2: (1, 0), 3: (0, 1), 4: (-1, 1), 5: (-1, 0), 6: (0, -1)}
COMPASS = {1: "north-east", 2: "east", 3: "south-east", 4: "south-west", 5: "west", 6: "north-west"}


def toward(start: Hex, heading: Heading) -> Hex:
    (q, r), reach = STEPS[heading.direction], 2 if heading.far else 1
    return start[0] + q * reach, start[1] + r * reach


_HEADINGS = {toward((0, 0), h): h for h in (Heading(way, far) for way in STEPS for far in (False, True))}


def heading_between(start: System, end: System) -> Heading | None:
    """Returns the heading, or None unless the two are one or two hexes apart in a straight line."""
    return _HEADINGS.get((end.q - start.q, end.r - start.r))


def hexes_between(start: System, end: System) -> int:
    q, r = end.q - start.q, end.r - start.r
    return max(abs(q), abs(r), abs(q + r))


def way_toward(start: System, end: System) -> str:
    """Returns the point of the compass in which the end lies, however far away it is."""
    south = end.r - start.r
    east = 2 * (end.q - start.q) + south
    upright = "" if abs(east) > 4 * abs(south) else "south" if south > 0 else "north"
    level = "" if 3 * abs(east) < 2 * abs(south) else "east" if east > 0 else "west"
    return "-".join(filter(None, (upright, level)))


def systems_beside(galaxy: Galaxy, system: int) -> list[int]:
    """Returns the systems one jump away, whether or not anyone has explored them."""
    return [lane.beyond(system) for lane in galaxy.lanes if system in (lane.a, lane.b)]


def system_toward(galaxy: Galaxy, system: int, heading: Heading) -> int | None:
    """Returns the system that the lane with this heading leads to, if there is such a lane."""
    start, ends = galaxy.systems[system], systems_beside(galaxy, system)
    return next((end for end in ends if heading_between(start, galaxy.systems[end]) == heading), None)


def ring(radius: int) -> list[Hex]:
    """Returns the hexes this far from the centre, clockwise."""
    return [
        (STEPS[way][0] * radius + q * step, STEPS[way][1] * radius + r * step)
        for way in STEPS
        for q, r in [STEPS[(way + 1) % len(STEPS) + 1]]
        for step in range(radius)
    ]
