"""How many levels of buildings a planet has room for."""

from engine.base.figures import Figure, Unit, count
from engine.base.records import Record
from engine.colonies.effects import ColonyView
from engine.state.projects import ProjectKind


class Room(Record, frozen=True):
    """A planet's room for levels of buildings."""

    most: int
    built: int
    queued: int
    added: tuple[Figure, ...] = ()  # the parts of `most` that effects give

    @property
    def left(self) -> int:
        return max(0, self.most - self.built - self.queued)

    def explained(self) -> Figure:
        parts = (
            count("The planet's room", self.most - sum(part.value for part in self.added)),
            *self.added,
            count("Built", -self.built),
            count("Queued", -self.queued),
        )
        return Figure(
            "Room for more levels", self.left, Unit.COUNT, tuple(part for part in parts if part.value)
        )


def room_on(colony_view: ColonyView, planet: int | None) -> Room | None:
    """Returns the room on an opened planet, or None where there is no limit, as in orbit."""
    rules, colony = colony_view.rules, colony_view.colony
    site = None if planet is None else colony.site(planet)
    if site is None or not rules.levels.room:
        return None
    built = sum([each.level for each in colony.buildings if each.planet == planet])
    queued = sum([project.plan.kind is ProjectKind.BUILDING for project in site.queue])
    added = tuple(colony_view.bonus_parts("room"))
    return Room(rules.levels.room + colony_view.bonus("room"), built, queued, added)
