"""Lays out the map. It grows from the centre, lane by lane, so it is connected from the start."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field

from engine.galaxy.hexes import STEPS, Hex, ring, toward
from engine.newgame.system_rolls import SystemRoller
from engine.rules.galaxy import LaneClass
from engine.state.fleet import Heading

_MOST_LANES = 6
_COMPASS = ring(10)


@dataclass(eq=False)
class Star:
    """A system while the map is laid out. A `sealed` one, a home or its neighbour, takes no more lanes."""

    id: int
    hex: Hex
    importance: str
    lanes: dict["Star", LaneClass] = field(default_factory=dict)
    sealed: bool = False


@dataclass
class Neighbourhood:
    home: Star
    in_range: list[Star]


def headings(directions: Sequence[int]) -> list[Heading]:
    """Returns a heading for each direction rolled. A repeated direction leads two hexes out."""
    return list(dict.fromkeys(Heading(way, way in directions[:n]) for n, way in enumerate(directions)))


class MapLayout:
    """The stars and lanes of a new map. `counts` has the number of systems within two jumps of each home."""

    def __init__(self, roller: SystemRoller, size: int, counts: Sequence[int]) -> None:
        self._roller, self._rules, self._rolls = roller, roller.rules, roller.rolls
        self.stars: list[Star] = []
        self._at: dict[Hex, Star] = {}
        self._unrolled: deque[Star] = deque()

        self._grow((size - sum(counts) - len(counts)) * self._rules.galaxy.core // 100)
        first, points = self._rolls.below(len(_COMPASS)), len(_COMPASS)
        bearings = [_COMPASS[(first + seat * points // len(counts)) % points] for seat in range(len(counts))]
        # By lot, since later homes grow behind earlier ones and are safer for it.
        lots = zip(
            self._rolls.shuffled(list(range(len(counts)))), self._rolls.shuffled(bearings), strict=True
        )
        planted = {seat: self._add_neighbourhood(bearing, counts[seat]) for seat, bearing in lots}
        self.neighbourhoods = [planted[seat] for seat in range(len(counts))]
        self._grow(size)
        while self._unrolled:
            self._roll_lanes(self._unrolled.popleft(), size)
        self._connect_homes(next(iter(planted.values())).home)

    def _add(self, hex: Hex) -> Star:
        star = self._at[hex] = Star(len(self.stars), hex, self._roller.importance())
        self.stars.append(star)
        self._unrolled.append(star)
        return star

    def _join(self, one: Star, other: Star) -> None:
        one.lanes[other] = other.lanes[one] = self._rolls.weighted(self._rules.galaxy.lane_odds)

    def _most_lanes(self, star: Star) -> int:
        return 0 if star.sealed else self._rules.importances[star.importance].most_lanes

    def _grow(self, size: int) -> None:
        if size and not self.stars:
            self._add((0, 0))
        while len(self.stars) < size:
            if self._unrolled:
                self._roll_lanes(self._unrolled.popleft(), size)
            else:
                # Every system has rolled and the map is still too small. The nearer of two keeps it round.
                star = min(
                    self._rolls.pick(self.stars),
                    self._rolls.pick(self.stars),
                    key=lambda s: _dot(s.hex, s.hex),
                )
                if (
                    not star.sealed
                    and len(star.lanes) < _MOST_LANES
                    and (hex := self._free_hex(star.hex, set()))
                ):
                    self._join(star, self._add(hex))

    def _roll_lanes(self, star: Star, size: int) -> None:
        """Rolls the star's lanes. Those that already lead here count toward the number rolled."""
        most = self._most_lanes(star)
        wanted = self._rolls.die(most) - len(star.lanes) if most else 0
        for heading in headings([self._rolls.die(len(STEPS)) for _ in range(wanted)]):
            other = self._at.get(hex := toward(star.hex, heading))
            if other is None and len(self.stars) < size:
                self._join(star, self._add(hex))
            elif other and other not in star.lanes and len(other.lanes) < self._most_lanes(other):
                self._join(star, other)

    def _free_hex(self, start: Hex, taken: set[Hex]) -> Hex | None:
        for far in (False, True):
            for direction in self._rolls.shuffled(list(STEPS)):
                if (hex := toward(start, Heading(direction, far))) not in self._at and hex not in taken:
                    return hex
        return None

    def _add_neighbourhood(self, bearing: Hex, count: int) -> Neighbourhood:
        """Grows a home and its range outward from the edge of the map that faces this way."""
        edge = [star for star in self.stars if not star.sealed and len(star.lanes) < _MOST_LANES]
        gates: Sequence[Star | None] = sorted(edge, key=lambda star: -_dot(star.hex, bearing))
        for gate in gates or [None]:
            if plan := self._plan(gate.hex if gate else (0, 0), count):
                break
        else:
            raise AssertionError("the outermost system always has free hexes beyond it")
        stars: list[Star] = []
        for hex, parent in plan:
            stars.append(self._add(hex))
            if joined := gate if parent is None else stars[parent]:
                self._join(stars[-1], joined)
        home = stars[2]  # after the way onward and a neighbour
        for star in (home, *home.lanes):
            star.sealed = True
        return Neighbourhood(home, [star for star in stars if star is not home])

    def _plan(self, gate: Hex, count: int) -> list[tuple[Hex, int | None]] | None:
        """Returns the hexes of the way onward, a neighbour, the home and the rest, each with its parent's
        index.
        """
        lanes = self._rules.home.lanes
        neighbours = [1, *range(3, 2 + lanes)]
        onward = [n for n in neighbours for _ in range(_MOST_LANES - 1 - (n == 1))]
        parents = [None, 0, 1, *[2] * (lanes - 1), *self._rolls.shuffled(onward)[: count - lanes - 1]]
        plan: list[tuple[Hex, int | None]] = []
        for parent in parents:
            hex = self._free_hex(gate if parent is None else plan[parent][0], {hex for hex, _ in plan})
            if hex is None:
                return None
            plan.append((hex, parent))
        return plan

    def _connect_homes(self, start: Star) -> None:
        """Opens the fewest restricted lanes that lets each home reach `start`, and so every other."""
        before: dict[Star, Star] = {}
        waiting = deque([(start, start)])
        while waiting:
            star, last = waiting.popleft()
            if star not in before:
                before[star] = last
                for other, kind in star.lanes.items():  # ways with fewer restricted lanes go first
                    (waiting.append if kind is LaneClass.RESTRICTED else waiting.appendleft)((other, star))
        for neighbourhood in self.neighbourhoods:
            star = neighbourhood.home
            while star is not start:
                if star.lanes[last := before[star]] is LaneClass.RESTRICTED:
                    star.lanes[last] = last.lanes[star] = LaneClass.MINOR
                star = last


def _dot(a: Hex, b: Hex) -> int:
    """Returns twice the dot product of two hexes' positions."""
    return 2 * a[0] * b[0] + 2 * a[1] * b[1] + a[0] * b[1] + a[1] * b[0]
