"""The designs that a recipe builds, and the research that brings them."""

from dataclasses import dataclass
from typing import Any

import engine
from sparring.seat import Seat


@dataclass(frozen=True)
class Hull:
    """A design of Tech Level 1, the best that needs no crystite. `upkeep` is credits for a group."""

    name: str
    cost: int
    upkeep: tuple[int, int]
    defence: int
    anti_ship: int = 0
    anti_fighter: int = 0
    carries: int = 0
    kind: str = "ship"
    abilities: tuple[str, ...] = ("atmospheric",)

    @property
    def rides(self) -> bool:
        return self.kind != "ship"

    def table(self) -> dict[str, Any]:
        """Returns the design as `shape_design` takes it."""
        stats = ("name", "kind", "defence", "anti_ship", "anti_fighter", "carries", "abilities")
        return {stat: getattr(self, stat) for stat in stats} | {
            "level": 1,
            "cost": {"credits": self.cost},
            "upkeep": {"credits": self.upkeep[0]},
            "group": self.upkeep[1],
        }


class Drawings:
    """Researches the hulls in turn, with one advance and then variants, and learns their keys."""

    def __init__(self, hulls: tuple[Hull, ...]) -> None:
        self.keys: dict[Hull, str] = {}
        self._hulls = hulls
        self._project: int | None = None
        self._begun = 0

    @property
    def done(self) -> bool:
        return bool(self.keys)

    def research(self, seat: Seat) -> None:
        if self.done or any(project["id"] == self._project for project in seat.view["projects"]):
            return
        if self._begun == len(self._hulls):
            offers = seat.game.offers(seat.view["colonies"][0]["system"])
            keys = {offer["name"]: offer["plan"].get("what") for offer in offers}
            self.keys = {hull: keys[hull.name] for hull in self._hulls}
            return
        kind = "variant" if self._begun else "advance"
        try:
            seat.game.give("shape_design", target=kind, design=self._hulls[self._begun].table())
        except engine.Refused as error:
            raise ValueError(f"The rules do not allow the {self._hulls[self._begun].name}: {error}") from None
        seat.give("add_project", queue={}, plan={"kind": kind})
        self._project = max(project["id"] for project in seat.look()["projects"])
        seat.give("repeat_project", project=self._project, repeat=False)
        self._begun += 1
