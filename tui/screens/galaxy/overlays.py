"""What can be laid over the map: a badge for each star, and a legend for the badges."""

from typing import NamedTuple

from engine.rules.galaxy import LaneClass
from engine.state.galaxy import System
from tui.screens.galaxy.lanes import INKS, SAMPLES, UNKNOWN
from tui.screens.galaxy.roster import CONVOY_MARK, SHIPS_MARK, Roster
from tui.theme import Ink
from tui.widgets.spans import Span
from tui.widgets.stars import importance_glyph

Entry = tuple[Span, str]


class Grade(NamedTuple):
    least: int
    ink: Ink
    word: str
    bar: str  # for a tiny map, where neighbours' digits would run together


GRADES = (
    Grade(70, Ink.GOOD, "prime", "▇"),
    Grade(50, Ink.AMBER, "good", "▅"),
    Grade(30, Ink.ORANGE, "fair", "▃"),
    Grade(0, Ink.DIM, "poor", "▁"),
)


def worth_span(score: int, tiny: bool = False) -> Span:
    grade = next(grade for grade in GRADES if score >= grade.least)
    return Span(grade.bar if tiny else str(score), grade.ink, bold=True)


class Overlay:
    """The map as it is."""

    title = "map"

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        """Stands in place of the star: three cells at most, or one on a `tiny` map."""
        return None

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        rules = roster.view.rules
        stars = [
            (Span(importance_glyph(rules, key), Ink.AMBER), kind.name.lower())
            for key, kind in rules.importances.items()
        ]
        return [
            *(
                (Span(sample, INKS[kind]), f"{kind} lane" if kind is LaneClass.MAJOR else kind.value)
                for kind, sample in SAMPLES.items()
            ),
            (UNKNOWN, "unexplored"),
            *reversed(stars),
            (SHIPS_MARK, "ships"),
            (CONVOY_MARK, "convoy"),
        ]


class WorthOverlay(Overlay):
    title = "worth"

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        return worth_span(roster.score(system.id), tiny)

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        race = roster.view.rules.races[roster.view.empire.race]
        grades = [(Span(f"{g.bar} " * tiny + f"{g.least}+", g.ink, bold=True), g.word) for g in GRADES]
        return [*grades, (Span("Worth", Ink.TEXT), f"to {race.name}")]


OVERLAYS = (Overlay(), WorthOverlay())
