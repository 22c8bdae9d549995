"""Whose space is whose: each holder's hue, emblem and hatching."""

from typing import NamedTuple

from engine.view.own import View
from engine.war.expected_fights import is_hostile
from tui.look.inks import Ink
from tui.widgets.spans import Span

EMBLEMS, HATCHES = "◆✚◉▼♠◐♣◈♥▣◧", "~°^:=¬'\"/;,"  # no hatching is also a sign on the map
LETTERS = "ABCDEFGHJKL"  # the emblems in ASCII, where I is for independents
COLONY_MARK, NATIVE_MARK = Span("⌂", Ink.GOOD, bold=True), Span("○", Ink.SAND, bold=True, stand_in="N")


class Holder(NamedTuple):
    """The owner of a system, as the map shows it.

    Natives and independents claim no space, so have no hatching.
    """

    name: str
    short: str
    emblem: Span
    ink: Ink
    hatch: str = ""
    at_war: bool = False  # with the player


NATIVES = Holder("natives", "natives", NATIVE_MARK, Ink.SAND)
BARRING = Holder("hostile natives", "hostile", Span("⊗", Ink.BAD, bold=True, stand_in="X"), Ink.BAD)
INDEPENDENTS = Holder("independent", "free", Span("◇", Ink.GREY, bold=True, stand_in="I"), Ink.GREY)


def emblem_of(seat: int, ink: Ink) -> Span:
    sign = (seat - 1) % len(EMBLEMS)
    return Span(EMBLEMS[sign], ink, bold=True, stand_in=LETTERS[sign])


def independent_holder(view: View, system: int) -> Holder:
    if system in view.barred:
        return BARRING
    return NATIVES if view.foreign[system].native else INDEPENDENTS


def holders(view: View) -> dict[int, Holder]:
    """Returns the holder of each system: the player, then each rival, then the rest."""
    races, ruling = (
        view.rules.races,
        {known_empire.seat: known_empire.race for known_empire in view.known_empires},
    )
    yours = Holder("yours", "yours", COLONY_MARK, Ink(races[view.empire.race].hue), "·")
    held = {colony.system: yours for colony in view.empire.colonies}
    rivals: dict[int, Holder] = {}
    for system, foreign in sorted(
        view.foreign.items(), key=lambda item: (item[1].seat is None, item[1].seat)
    ):
        if foreign.seat is None:
            held[system] = independent_holder(view, system)
            continue
        # A conquered colony's people are not its owner's race.
        race = races[ruling.get(foreign.seat, foreign.race)]
        ink, sign = Ink(race.hue), (foreign.seat - 1) % len(EMBLEMS)
        rival = Holder(
            foreign.name,
            race.name,
            emblem_of(foreign.seat, ink),
            ink,
            HATCHES[sign],
            is_hostile(view, foreign.seat),
        )
        held[system] = rivals.setdefault(foreign.seat, rival)
    return held
