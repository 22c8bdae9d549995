"""What can be laid over the map: a badge for each star, and a legend for the badges."""

from typing import NamedTuple

from engine.state.galaxy import System
from tui.look.inks import Ink
from tui.screens.star_map.beacons import BEACON_SIGNS, beacon_groups
from tui.screens.star_map.holders import BARRING
from tui.screens.star_map.lanes import SAMPLES, UNKNOWN
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.secrets import SIGNS, secret_groups
from tui.screens.star_map.signs import (
    BLOCKADE_MARK,
    BORDER_MARK,
    CONVOY_MARK,
    FRONT_MARK,
    HOSTILE_MARK,
    HOSTILE_NATIVE_MARK,
    NATIVE_FORCE_MARK,
    RAIDER_MARK,
    RESERVE_MARK,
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


def _lanes() -> list[Entry]:
    return [(sample, kind.value) for kind, sample in SAMPLES.items()]


def map_signs(roster: Roster) -> list[Entry]:
    """Returns every sign of the plain map, with what it means."""
    rules = roster.view.rules
    return [
        (SHIPS_MARK, "your fleets, and their strength together"),
        (Span("→", Ink.GOOD, bold=True), "the way that a fleet is going"),
        (CONVOY_MARK, "a convoy that is not trading"),
        (RESERVE_MARK, "a fleet in reserve"),
        (HOSTILE_MARK, "an enemy's strength, dim if the sighting is old"),
        (STRANGER_MARK, "an empire at peace with you"),
        (RAIDER_MARK, "raiders"),
        (NATIVE_FORCE_MARK, "natives' forces"),
        (BARRING.emblem, "hostile natives, who bar the red lanes"),
        (HOSTILE_NATIVE_MARK, "their forces"),
        (BLOCKADE_MARK, "a blockaded colony"),
        (FRONT_MARK, "a front, where your space meets an enemy's"),
        (BORDER_MARK, "any other border between empires"),
        *((sample, f"a {kind} lane") for sample, kind in _lanes()),
        (UNKNOWN, "an unexplored lane"),
        *(BEACON_SIGNS if roster.beacons else ()),
        *(SIGNS if roster.view.empire.secrets else ()),
        *(
            (importance_mark(rules, key, Ink.AMBER), f"{kind.name} system")
            for key, kind in reversed(list(rules.importances.items()))
        ),
    ]


class Overlay:
    """The map as it is."""

    title = "map"

    def badge(self, roster: Roster, system: System, tiny: bool) -> Span | None:
        """Stands in place of the star: three cells at most, or one on a `tiny` map."""
        return None

    def legend(self, roster: Roster, tiny: bool) -> list[Entry]:
        """Returns the badges' meanings."""
        return []

    def legend_groups(self, roster: Roster, tiny: bool) -> list[list[Entry]]:
        """Returns what the legend should say, the most needed first. A group is shown whole or not at all."""
        if badges := self.legend(roster, tiny):
            return [[badge] for badge in badges]
        view = roster.view
        seen = {roster.force_mark(sighting).text for sighting in view.empire.sightings}
        empires = [(h.emblem, h.short) for h in dict.fromkeys(roster.holders.values()) if h.hatch]
        ours = [(SHIPS_MARK, "strength")]
        war = [[*ours, (HOSTILE_MARK, "enemy"), (FRONT_MARK, "front")]] if view.is_at_war else []
        others = (RAIDER_MARK, "raiders"), (STRANGER_MARK, "at peace"), (NATIVE_FORCE_MARK, "natives")
        return [
            *beacon_groups(view),
            *war,
            [(BARRING.emblem, "hostile")] * bool(view.barred),
            *secret_groups(view),
            _lanes(),
            ours * (not war),
            [(BLOCKADE_MARK, "blockaded")] * bool(roster.blockaded),
            *([empire] for empire in empires[1:]),
            [(BORDER_MARK, "border")] * (len(empires) > 1),
            *([sign] for sign in others if sign[0].text in seen),
            [(UNKNOWN, "unexplored")] * bool(view.chart.unexplored_lanes),
            empires[:1],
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
