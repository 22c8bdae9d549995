"""Battle odds, fought out on a thread so that the keys never wait, and drawn as bars."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from textual.dom import DOMNode

from engine.fleets.sight import in_sight
from engine.state.fleet import Fleet
from engine.view.own import View
from engine.war.expected_fights import own_fleets_waiting
from engine.war.odds import BattleOdds, attack_odds
from tui.look.inks import Ink
from tui.text.numbers import brief
from tui.text.summaries import seen_when
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, gauge

ODDS_ROWS, NO_FIGHT_ROWS = 5, 2
Question = tuple[Fleet, int, bool]


class OddsWorker:
    """Calls `ready` when odds that were asked for have come in. `escorts` go with the fleet."""

    def __init__(
        self,
        view: View,
        node: DOMNode,
        ready: Callable[[], object],
        attacking: bool = True,
        escorts: Sequence[Fleet] = (),
    ) -> None:
        self.view, self._node, self._ready, self._attacking = view, node, ready, attacking
        self._known: dict[Question, BattleOdds | None] = {}
        self._escorts, self._busy = escorts, False

    def rows(self, fleet: Fleet, system: int) -> int:
        """Returns the rows that the odds take in a dialog.

        They are fewer once it is known that nobody fights.
        """
        return ODDS_ROWS if self._known.get((fleet, system, False), True) else NO_FIGHT_ROWS

    def paint(self, canvas: Canvas, fleet: Fleet, system: int, landing: bool = False) -> None:
        question = fleet, system, landing
        if question not in self._known:
            self._ask(question)
            canvas.text(0, 0, "Fighting it out…", Ink.DIM)
        elif odds := self._known[question]:
            _paint_bars(canvas, self.view, odds, blind=landing and fleet.system != system)
        else:
            foe = "garrison" if landing else "forces"
            canvas.paragraph(
                0,
                0,
                f"No fight is expected: you know of no {foe} there that would stand against this fleet.",
                Ink.DIM,
            )

    @cached_property
    def _in_sight(self) -> frozenset[int]:
        return in_sight(self.view)

    def chance(self, fleet: Fleet, system: int, landing: bool = False) -> Span:
        """Returns the chance of a win, for a column."""
        question = fleet, system, landing
        if question not in self._known:
            self._ask(question)
            return Span("…", Ink.FAINT)
        if (odds := self._known[question]) is None:
            return Span("clear", Ink.GOOD) if system in self._in_sight else Span("unseen", Ink.DIM)
        return chance_span(odds)

    def _ask(self, question: Question) -> None:
        """Works out one question at a time. Whatever is still on screen asks again when it is repainted."""
        if not self._busy:
            self._busy = True
            self._node.run_worker(partial(self._reckon, question), thread=True)

    def _reckon(self, question: Question) -> None:
        fleet, system, landing = question
        others = [] if landing else own_fleets_waiting(self.view, fleet, system)
        others = list(dict.fromkeys([*self._escorts, *others]))
        self._known[question] = attack_odds(self.view, [fleet, *others], system, landing, self._attacking)
        self._busy = False
        self._node.call_later(self._ready)


def chance_span(odds: BattleOdds) -> Span:
    ink = Ink.GOOD if odds.won > odds.lost + odds.drawn else Ink.BAD if odds.lost > odds.won else Ink.AMBER
    return Span(f"{odds.won / odds.trials:.0%}", ink, bold=True)


def _paint_bars(canvas: Canvas, view: View, odds: BattleOdds, blind: bool) -> None:
    outcomes = ("Win", odds.won, Ink.GOOD), ("Draw", odds.drawn, Ink.AMBER), ("Lose", odds.lost, Ink.BAD)
    for y, (word, times, ink) in enumerate(outcomes):
        canvas.text(0, y, word)
        canvas.text(5, y, gauge(times, odds.trials, canvas.width - 10, ink))
        canvas.text(0, y, f"{times / odds.trials:.0%}", ink, bold=True, align="right")
    ours, theirs = (Span(brief(cost), Ink.BRIGHT, bold=True) for cost in (odds.our_losses, odds.their_losses))
    canvas.text(0, 3, ["You lose ", ours, " Cr of units, they ", theirs], Ink.DIM)
    if blind:  # troops on the ground show only from within their system
        canvas.text(0, 4, "! A garrison may be hidden", Ink.WARN)
    elif odds.seen is not None:
        stale = odds.seen < view.turn
        dated = f"{'! ' * stale}Going by what you {'saw' if stale else 'see'} {seen_when(view, odds.seen)}"
        canvas.text(0, 4, dated, Ink.WARN if stale else Ink.DIM)
