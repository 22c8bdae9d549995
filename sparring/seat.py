"""The first seat of a game, as a recipe sees it."""

from collections import deque
from typing import Any

import engine

Table = dict[str, Any]
ME = 0


class Seat:
    """A game and the last look at it. A look is slow, so orders do not renew it."""

    def __init__(self, game: engine.Game) -> None:
        self.game = game
        self.view: Table = game.view()

    def look(self) -> Table:
        self.view = self.game.view()
        return self.view

    def give(self, order: str, **fields: object) -> bool:
        """Gives the order if the rules allow it, and returns whether they did."""
        try:
            self.game.give(order, **fields)
        except engine.Refused:
            return False
        return True

    @property
    def turn(self) -> int:
        return int(self.view["turn"])

    def build_at_home(self, design: str, count: int) -> None:
        self.give(
            "add_project", queue={"system": self.home}, plan={"kind": "unit", "what": design}, count=count
        )

    @property
    def home(self) -> int:
        """Returns the system of the first colony, which is the home while that stands."""
        return int(self.view["colonies"][0]["system"])

    @property
    def queued_at_home(self) -> list[str]:
        return [project["name"] for project in self.view["projects"] if project["system"] == self.home]

    @property
    def colonies(self) -> set[int]:
        return {colony["system"] for colony in self.view["colonies"]}

    @property
    def enemies(self) -> set[int]:
        return {relation["other"] for relation in self.view["relations"] if relation["war"]}

    @property
    def tributaries(self) -> set[int]:
        return {relation["other"] for relation in self.view["relations"] if relation["overlord"] == ME}

    def jumps_from(self, start: int) -> dict[int, int]:
        """Returns the jumps to each charted system, the nearest first."""
        lanes = {system["id"]: system["lanes"] for system in self.view["systems"]}
        jumps, waiting = {start: 0}, deque([start])
        while waiting:
            here = waiting.popleft()
            for beyond in lanes[here]:
                if beyond not in jumps:
                    jumps[beyond] = jumps[here] + 1
                    waiting.append(beyond)
        return jumps
