"""How natives stand with the player, and the ways to win them."""

from engine.diplomacy.natives import favour_price, joining_chance
from engine.view.own import View
from tui.look.inks import Ink
from tui.screens.diplomacy.rows import Row, heading, part_rows
from tui.screens.diplomacy.standing import GAUGE
from tui.screens.star_map.hostility import answers, hostility, menace
from tui.text.numbers import counted
from tui.widgets.spans import Span, gauge


def _way(word: str, way: str) -> Row:
    return Row([Span(f"{word:<7}"), Span(way, Ink.DIM)])


def hostility_rows(view: View, system: int) -> list[Row]:
    """Returns how hostile natives stand with the empire, and its answers."""
    if system not in view.hostile_natives:
        return []
    ways = (_way(word, way) for word, way in answers(view, system))
    return [Row(hostility(view, system)), Row(menace(view, system)), *ways]


def joining_rows(view: View, system: int) -> list[Row]:
    odds = joining_chance(view, system)
    words = [heading("Chance that they join "), heading(odds.text, Ink.ACCENT)]
    top = Row(words, gauge(odds.value, 100, GAUGE, Ink.ACCENT), figure=lambda: odds, current=True)
    return [top, *part_rows(odds)]


def courting_rows(view: View, system: int) -> list[Row]:
    rules = view.rules.diplomacy.natives
    trade = _way("Trade", f"A convoy wins {rules.trade} a turn, up to {rules.most}.")
    return [
        Row(heading("Winning them over")),
        _way("Gifts", f"{counted(favour_price(view, system), 'credit')} a point, up to {rules.most} points."),
        *([trade] if view.foreign[system].native else []),
        _way("Attack", "Loses all their favour."),
        _way("If yes", "They join, with their forces."),
    ]
