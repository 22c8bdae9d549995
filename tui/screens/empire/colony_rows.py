"""What the Overview's table says of each colony, and what each column sorts by."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property

from engine.base.figures import Figure
from engine.colonies.effects import ColonyView
from engine.colonies.output import output, output_of
from engine.explain import colonies
from engine.explain.troubles import Trouble, TroubleKind
from engine.forecast.finishing_turns import Finish, last_foreseen
from engine.projects.queue_listings import listings
from engine.rules.commons import Commons
from engine.rules.minds import COLONY_LAYERS
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.projects import Project, Queue
from engine.view.own import View
from tui.look.inks import Ink
from tui.widgets.lists import Column
from tui.widgets.spans import Line, Span, fitting

TROUBLES = {
    TroubleKind.HUNGER: Span("hungry", Ink.BAD, bold=True),
    TroubleKind.BLOCKADE: Span("blockaded", Ink.BAD, bold=True),
    TroubleKind.BLOCKADE_DUE: Span("blockade due", Ink.BAD),
    TroubleKind.REVOLT: Span("may revolt", Ink.BAD, bold=True),
    TroubleKind.RESTLESS: Span("restless", Ink.WARN),
    TroubleKind.THREAT: Span("outgunned", Ink.WARN, bold=True),
    TroubleKind.DISORDER: Span("disorder", Ink.WARN),
}
AMOUNTS = {TroubleKind.THREAT: ", facing {}", TroubleKind.REVOLT: " {}%", TroubleKind.RESTLESS: ", {} to go"}
NOTHING = Span("·", Ink.FAINT)


@dataclass(frozen=True)
class ColonyRow:
    """`place` is the colony's in the order of trouble. `finishes` is None until they are worked out."""

    view: View
    colony: Colony
    place: int
    troubles: tuple[Trouble, ...]
    finishes: Mapping[int, Finish] | None

    @property
    def name(self) -> str:
        return self.view.chart.systems[self.colony.system].name

    @cached_property
    def output(self) -> int:
        return output_of(self.view.at(self.colony))

    @cached_property
    def _works(self) -> list[tuple[Queue, Project]]:
        """Returns the projects that are under way, with the first to finish first."""
        works = [(queue, p) for queue, projects in queues_of(self.colony) for p in projects if not p.paused]
        return sorted(works, key=lambda work: self._turn(work[1]))

    def _turn(self, project: Project) -> int:
        finish = (self.finishes or {}).get(project.id)
        return finish.turn if finish and finish.turn else last_foreseen(self.view) + 1

    @cached_property
    def work(self) -> str:
        if not self._works:
            return ""
        queue, project = self._works[0]
        return next(listing.name for listing in listings(self.view, queue) if listing.project is project)

    @property
    def done(self) -> int:
        return self._turn(self._works[0][1]) if self._works else last_foreseen(self.view) + 2

    def building(self, width: int) -> Line:
        if not self._works:
            return Span("nothing", Ink.DIM)
        more = len(self._works) - 1
        return fitting(width, [self.work, Span(f" +{more}" * bool(more), Ink.DIM)], self.work)

    def when(self, width: int) -> Line:
        if not self._works or self.finishes is None:
            return ""
        if self.done > last_foreseen(self.view):
            return Span("stalled", Ink.WARN)
        return Span("now", Ink.GOOD) if self.done == self.view.turn else f"turn {self.done}"

    def trouble(self, width: int) -> Line:
        if not self.troubles:
            return NOTHING
        words = [TROUBLES[trouble.kind] for trouble in self.troubles]
        sized = [
            Span(word.text + AMOUNTS[trouble.kind].format(trouble.amount), word.ink, word.bold)
            if trouble.amount
            else word
            for word, trouble in zip(words, self.troubles, strict=True)
        ]
        lists = [[part for word in each for part in (Span(", "), word)][1:] for each in (sized, words)]
        return fitting(width, *lists, [words[0], Span(f" +{len(words) - 1}", Ink.DIM)])

    def governed(self, width: int) -> Line:
        layers = sorted(self.colony.governed)
        if len(layers) in (0, len(COLONY_LAYERS)):
            return Span("all", Ink.TEAL) if layers else NOTHING
        return fitting(width, *(Span(t, Ink.TEAL) for t in (", ".join(layers), f"{len(layers)} layers")))


@dataclass(frozen=True)
class Field:
    """A column. A number's `key` is negated, so that the largest comes first."""

    column: Column
    cell: Callable[[ColonyRow, int], Line]
    key: Callable[[ColonyRow], int | str]
    why: Callable[[ColonyView], Figure] | None = None
    page: str = "System"  # where a click goes


def _number(
    title: str, value: Callable[[ColonyRow], int], why: Callable[[ColonyView], Figure], optional: bool = False
) -> Field:
    column = Column(title, len(title), "right", optional=optional)
    return Field(column, lambda row, _: str(value(row)), lambda row: -value(row), why)


FIELDS = (
    Field(Column("Colony", 11, stretch=True), lambda row, _: row.name, lambda row: row.name.casefold()),
    Field(Column("Trouble", 12, stretch=True), ColonyRow.trouble, lambda row: row.place),
    _number("Census", lambda row: row.colony.census, colonies.census),
    _number("Output", lambda row: row.output, output),
    Field(Column("Building", 21, stretch=True), ColonyRow.building, lambda row: row.work, page="Projects"),
    Field(Column("Done", 8), ColonyRow.when, lambda row: row.done, page="Projects"),
    _number("Morale", lambda row: row.colony.morale, colonies.morale, optional=True),
    Field(Column("Governed", 8, optional=True), ColonyRow.governed, lambda row: -len(row.colony.governed)),
    Field(
        Column("Commons", 7, optional=True),
        lambda row, _: Span(row.colony.commons, Ink.WARN if row.colony.commons is Commons.SHORT else Ink.DIM),
        lambda row: list(Commons).index(row.colony.commons),
        page="Economy",
    ),
    _number("Productivity", lambda row: row.colony.productivity, colonies.productivity, optional=True),
)
BY_TROUBLE, BUILDING = 1, 4
