"""The System screen's figures for a system that could be settled."""

from collections.abc import Iterator

from engine.economy.colony_sites import site_payback
from engine.plots.finds import best_find, find_worth
from engine.view.own import View
from tui.keys import key_for, keyed
from tui.look.inks import Ink
from tui.screens.system.facts import Fact
from tui.text.numbers import signed
from tui.widgets.spans import Span


def site_facts(view: View, system: int, planet: int) -> Iterator[Fact]:
    payback = site_payback(view, system, planet)
    ink, turns = (Ink.BAD, "never") if payback.turns is None else (Ink.BRIGHT, str(payback.turns))
    yield Fact("Gain a turn", Span(f"{signed(payback.gain.value)} Cr", ink, bold=True), figure=payback.gain)
    yield Fact("Turns to repay", Span(turns, ink, bold=True), figure=payback.figure)
    yield Fact("")
    key = Span(key_for("orders.settle"), Ink.ACCENT, bold=True)
    before = Span("Nobody lives here. A convoy can found a colony: press ", Ink.DIM)
    yield Fact(
        [before, key, Span(keyed(" on the Galaxy screen (key {game.open_galaxy})."), Ink.DIM)], hang=""
    )


def find_facts(view: View, system: int) -> Iterator[Fact]:
    if find := best_find(view, system):
        worth = find_worth(view, find)
        yield Fact(Span(worth.label, Ink.PINK), figure=worth)
