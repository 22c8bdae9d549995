"""What can be laid over the map: a badge for each star, and a legend for the badges."""

from typing import NamedTuple

from engine.rules.galaxy import LaneClass
from engine.state.galaxy import System
from tui.look.inks import Ink
from tui.screens.star_map.lanes import SAMPLES, UNKNOWN
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import (
    BLOCKADE_MARK,
    CONVOY_MARK,
    HOSTILE_MARK,
    NATIVE_FORCE_MARK,
    RAIDER_MARK,
    SHIPS_MARK,
    STRANGER_MARK,
)
from tui.widgets.spans import Span
from tui.widgets.stars import importance_mark

Entry = tuple[Span, str]


class Grade(NamedTuple):
    least: int
    ink: Ink
    word: str
    bar: str  # for a tiny map, where neighbours' digits would run together
    stand_in: str


GRADES = (
    Grade(70, Ink.GOOD, "prime", "▇", "$"),
    Grade(50, Ink.AMBER, "good", "▅", "+"),
    Grade(30, Ink.ORANGE, "fair", "▃", "v"),
    Grade(0, Ink.DIM, "poor", "▁", "_"),
)


def worth_span(score: int, tiny: bool = False) -> Span:
    grade = next(grade for grade in GRADES if score >= grade.least)
    return Span(grade.bar if tiny else str(score), grade.ink, bold=True, stand_in=grade.stand_in * tiny)


def _forces(roster: Roster) -> list[Entry]:
    """Returns the signs of others' forces that are on the map."""
    shown = {roster.force_mark(sighting).text for sighting in roster.view.empire.sightings}
    signs = [
        (RAIDER_MARK, "raiders"),
        (HOSTILE_MARK, "enemy"),
        (STRANGER_MARK, "at peace"),
        (NATIVE_FORCE_MARK, "natives' forces"),
    ]
    return [(BLOCKADE_MARK, "blockaded")] * bool(roster.blockaded) + [s for s in signs if s[0].text in shown]


class Overlay:
    """The map as it is."""

    title = "map"

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        """Stands in place of the star: three cells at most, or one on a `tiny` map."""
        return None

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        rules = roster.view.rules
        stars = [
            (importance_mark(rules, key, Ink.AMBER), kind.name.lower() + " system" * (not place))
            for place, (key, kind) in enumerate(reversed(list(rules.importances.items())))
        ]
        return [
            *(
                (sample, f"{kind} lane" if kind is LaneClass.MAJOR else kind.value)
                for kind, sample in SAMPLES.items()
            ),
            (UNKNOWN, "unexplored"),
            *_forces(roster),
            *stars,
            (SHIPS_MARK, "ships"),
            (CONVOY_MARK, "convoy"),
        ]


class WorthOverlay(Overlay):
    title = "worth"

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        return worth_span(roster.score(system.id), tiny)

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        grades = [
            (
                Span(
                    f"{g.bar} " * tiny + f"{g.least}+",
                    g.ink,
                    True,
                    stand_in=f"{g.stand_in} {g.least}+" * tiny,
                ),
                g.word,
            )
            for g in GRADES
        ]
        return [*grades, (Span("Worth", Ink.TEXT), "to your race")]


class SupplyOverlay(Overlay):
    title = "supply"
    SOURCE, REACHED, BEYOND = (
        Span("S", Ink.GOOD, True),
        Span("✓", Ink.GOOD, True),
        Span("ø", Ink.ORANGE, stand_in="X"),
    )

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        if system.id in roster.supply_points:
            return self.SOURCE
        return self.REACHED if system.id in roster.supplied else self.BEYOND

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        return [(self.SOURCE, "supply point"), (self.REACHED, "in supply"), (self.BEYOND, "out of supply")]


class RaidOverlay(Overlay):
    title = "raids"
    SAFE = Span("✓", Ink.GOOD, bold=True)

    def _risk(self, chance: int, tiny: bool) -> Span:
        return Span("!" if tiny else f"{chance}%", Ink.WARN, bold=True)

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        if (chance := roster.raid_risks.get(system.id)) is None:
            return None
        return self._risk(chance, tiny) if chance else self.SAFE

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        risk = self._risk(roster.view.rules.raids.chance, tiny)
        return [(risk, "risk of a raid each turn"), (self.SAFE, "fully patrolled"), (RAIDER_MARK, "raiders")]


class BlockadeOverlay(Overlay):
    title = "blockade"
    OPEN, BESIEGED = Span("✓", Ink.GOOD, bold=True), Span("@", Ink.ORANGE, bold=True, stand_in="%")

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        if system.id in roster.settled:
            return BLOCKADE_MARK if system.id in roster.blockaded else self.OPEN
        return self.BESIEGED if system.id in roster.besieged else None

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        return [
            (BLOCKADE_MARK, "yours, blockaded"),
            (self.OPEN, "yours, open"),
            (self.BESIEGED, "you besiege it"),
        ]


OVERLAYS = (Overlay(), WorthOverlay(), SupplyOverlay(), RaidOverlay(), BlockadeOverlay())
