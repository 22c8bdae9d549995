"""A colony's defenders, its siege and its restlessness, as parts of the System screen."""

from engine.colonies.defenders import Defenders
from engine.explain import conquest
from engine.state.colony import Colony
from engine.view.own import View
from engine.war.landings import defenders_at
from engine.war.restless import garrison_at
from tui.look.inks import Ink
from tui.screens.system.facts import Fact, headline
from tui.screens.system.sections import Section
from tui.text.numbers import counted
from tui.widgets.spans import Span


def ground_forms(view: View, system: int) -> list[list[Fact]]:
    """Returns the rows on a colony's strength on the ground, at less and less length."""
    defenders = defenders_at(view, system)
    figure = conquest.on_the_ground(view, system, defenders)
    whole, worn, shield = (
        headline("On the ground", figure.text, figure),
        _worn(defenders),
        _shield(view, system, defenders),
    )
    units = (conquest.militia(view, system, defenders), conquest.batteries(view, defenders))
    parts = [
        Fact(Span(f" {part.label}", Ink.DIM), Span(part.text, Ink.DIM), figure=part)
        for part in units
        if part.value
    ]
    return [[whole, *parts, *worn, *shield], [whole, *worn, *shield], [whole, *(shield if worn else ())]]


def _worn(defenders: Defenders) -> list[Fact]:
    row = Fact(Span(" ! Worn down", Ink.WARN), Span(f"{defenders.worn}%", Ink.WARN))
    return [row] if defenders.worn else []


def _shield(view: View, system: int, defenders: Defenders) -> list[Fact]:
    figure = conquest.shield(view, system, defenders)
    if not figure.value and not (defenders.levels and defenders.siege):
        return []
    ink = Ink.BAD if not figure.value else Ink.WARN if defenders.siege else Ink.DIM
    left = counted(figure.value, "turn") if figure.value else "down"
    return [Fact(Span(" Shield", ink), Span(left, ink), figure=figure)]


def to_take(view: View, system: int) -> Section:
    """Returns what a landing on another's colony would meet."""
    figure = conquest.troops_needed(view, system)
    needed = headline("Troops to take it", figure.text, figure)
    return Section("Defence", [[*form, needed] for form in ground_forms(view, system)], 3, "strength")


def restless_facts(view: View, colony: Colony) -> list[Fact]:
    """Returns how long a conquered colony stays restless, its garrison, and any chance of a revolt."""
    if not colony.restless:
        return []
    turns, needed, risk = (
        find(view, colony) for find in (conquest.restless, conquest.garrison, conquest.revolt)
    )
    ink, present = Ink.BAD if risk.value else Ink.DIM, garrison_at(view, colony.system)
    return [
        Fact(Span(" ! Restless", Ink.WARN), Span(counted(turns.value, "turn"), Ink.WARN), figure=turns),
        Fact(Span(" Garrison", ink), Span(f"{present} of {needed.text}", ink), figure=needed),
        *[Fact(Span(" ! May revolt", ink), Span(risk.text, ink), figure=risk)] * bool(risk.value),
    ]
