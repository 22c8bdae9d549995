"""Jumps from one system, counted outward ring by ring. In a huge galaxy most questions have near answers."""

from collections.abc import Iterator, Mapping, Sequence
from threading import Lock

_SPREADING = Lock()  # the screens and the turn share charts across threads


class Ripple(dict[int, int]):
    """Index it for the jumps to a system, which raises KeyError if no lanes lead there."""

    def __init__(self, neighbours: Mapping[int, Sequence[int]], start: int) -> None:
        super().__init__({start: 0})
        self._neighbours, self._rings = neighbours, [[start]]

    def __missing__(self, system: int) -> int:
        while system not in self:
            if not self._spread() and system not in self:
                raise KeyError(system)
        return self[system]

    def rings(self) -> Iterator[tuple[int, Sequence[int]]]:
        """Yields each number of jumps from 0, with the systems that are so far away."""
        jumps = 0
        while True:
            if jumps == len(self._rings):
                self._spread()
            if not self._rings[jumps]:
                return
            yield jumps, self._rings[jumps]
            jumps += 1

    def _spread(self) -> bool:
        """Adds a ring, and returns whether there may be more. The last of all is empty."""
        with _SPREADING:
            if edge := self._rings[-1]:
                jumps, ring = len(self._rings), []
                for system in edge:
                    for beyond in self._neighbours[system]:
                        if beyond not in self:
                            self[beyond] = jumps
                            ring.append(beyond)
                self._rings.append(ring)
            return bool(edge)
