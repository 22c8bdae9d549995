"""A dilemma: what has happened, and each answer with its price and its known effects."""

from collections.abc import Iterator
from functools import partial

from textual import events

from engine.dilemmas.settling import why_cannot_pay
from engine.dilemmas.wording import filled, names_in, phrases, price_text
from engine.orders.dilemmas import AnswerDilemma
from engine.orders.order import Order
from engine.rules.dilemmas import Answer, Outcome
from engine.state.dilemmas import Case
from engine.view.own import View
from tui.dialogs.dialog import Dialog
from tui.dialogs.helped import Helped
from tui.keys import bindings
from tui.look.inks import Ink
from tui.widgets.buttons import REFUSED
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, spans_of, width_of, wrap

WIDTH, INDENT = 74, 4
_INKS = {1: Ink.GOOD, 0: Ink.TEXT, -1: Ink.BAD}

# A row of the dialog: the answer that it belongs to, its words, and those at its right edge.
_Row = tuple[int | None, Line, Line]


def _by_phrase(line: Line, width: int) -> Iterator[list[Span]]:
    """Breaks a line between its phrases, so that one is split only if it is wider than a row."""
    row: list[Span] = []
    for phrase in spans_of(line):
        if row and not row[-1].text.endswith(": ") and width_of([*row, phrase.text.rstrip()]) > width:
            yield row
            row = []
        row.append(phrase)
    yield row


class DilemmaDialog(Dialog[Order], Helped):
    """It opens with nothing selected, so that no one key or click that was meant for the game can answer."""

    BINDINGS = bindings("dilemma")
    SUBJECT = "A dilemma"
    INTRO = (
        "Something has happened that asks for your answer. Select one by its number, the arrows or a click, "
        "and then give it. If you put it off and end the turn, the default is taken."
    )

    def __init__(self, view: View, case: Case) -> None:
        self._view, self._case, self._dilemma = view, case, view.rules.dilemmas[case.dilemma]
        super().__init__(self._dilemma.name)
        self._answers = list(self._dilemma.answers.items())
        self._refusals = [why_cannot_pay(view, case, answer) for _, answer in self._answers]
        self._selected: int | None = None
        self._top = 0

    def wanted_width(self) -> int:
        return WIDTH

    def wanted_height(self, width: int) -> int:
        return len(self._rows(width, spaced=True)) + 1

    def _rows(self, width: int, spaced: bool) -> list[_Row]:
        text = filled(self._dilemma.text, names_in(self._view, self._case))
        rows: list[_Row] = [(None, line, "") for line in wrap(Span(text, Ink.BRIGHT), width)]
        for index in range(len(self._answers)):
            rows += [(None, "", "")] * (spaced or not index)
            rows += self._answer_rows(index, width)
        return rows + [(None, "", "")] * spaced

    def _answer_rows(self, index: int, width: int) -> Iterator[_Row]:
        (key, answer), refusal = self._answers[index], self._refusals[index]
        price = price_text(self._view, self._case, answer)
        is_default = key == self._dilemma.default
        cost = Span(f"pay {price}", Ink.WARN) if price else Span("default" if is_default else "free", Ink.DIM)
        label = filled(answer.label, names_in(self._view, self._case))
        head = [
            Span("▸ " if index == self._selected else "  ", Ink.ACCENT, bold=True),
            REFUSED if refusal else Span(str(index + 1), Ink.ACCENT, bold=True),
            Span(" "),
            Span(label, Ink.DIM if refusal else Ink.BRIGHT, bold=True),
        ]
        fits = width_of(head) + width_of(cost) < width - 1
        yield index, head, cost if fits else ""
        lines: list[Line] = [
            *([] if fits else [cost]),
            *(row for line in self._effects(answer) for row in _by_phrase(line, width - INDENT)),
            *([Span(refusal, Ink.WARN)] if refusal else []),
        ]
        for line in lines:
            yield from ((index, [Span(" " * INDENT), *row], "") for row in wrap(line, width - INDENT))

    def _effects(self, answer: Answer) -> Iterator[Line]:
        if sure := self._listed(answer):
            yield sure
        elif not answer.chance:
            yield Span(
                "That ends the matter." if answer.price or answer.price_good else "Nothing changes.", Ink.DIM
            )
        for chance, outcome in answer.gambles:
            yield [Span(f"{chance}%: ", Ink.ACCENT), *(self._listed(outcome) or [Span("Nothing.", Ink.DIM)])]

    def _listed(self, outcome: Outcome) -> list[Span]:
        return [Span(f"{text}. ", _INKS[sign]) for text, sign in phrases(self._view, self._case, outcome)]

    def paint(self, canvas: Canvas) -> None:
        body, foot = canvas.split_y(-1)
        if len(rows := self._rows(body.width, spaced=True)) > body.height:
            rows = self._rows(body.width, spaced=False)
        self._top = self._first_row(rows, body.height)
        for y, (index, line, right) in enumerate(rows[self._top : self._top + body.height]):
            row = body.sub(0, y, height=1)
            if index is not None and index == self._selected:
                row.fill(Ink.ACCENT.tint)
            row.text(0, 0, line)
            row.text(0, 0, right, align="right")
            if index is not None:
                row.hotspot((0, 0, row.width, 1), partial(self._click, index))
        foot.rule(0, "more below" if len(rows) > self._top + body.height else self._standing())

    def _first_row(self, rows: list[_Row], height: int) -> int:
        """Scrolls a dilemma that is too long, as far as it takes to show the selected answer."""
        own = [y for y, row in enumerate(rows) if row[0] == self._selected]
        return 0 if self._selected is None else min(own[0], max(0, own[-1] + 1 - height))

    def _standing(self) -> str:
        colony, place = self._view.empire.colony(self._case.system), names_in(self._view, self._case)["place"]
        assert colony is not None
        return f"{place}: Census {colony.census}, Morale {colony.morale}, Productivity {colony.productivity}"

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "answer" or (self._selected is not None and not self._refusals[self._selected])

    def _select(self, index: int) -> None:
        self._selected = index
        self.refresh_bindings()
        self.sheet.redraw()

    def _click(self, index: int) -> None:
        if index == self._selected:
            self.action_answer()
        else:
            self._select(index)

    def action_go(self, way: str) -> None:
        last = len(self._answers) - 1
        if way in ("up", "down") and self._selected is not None:
            self._select(max(0, min(last, self._selected + (1 if way == "down" else -1))))
        else:
            self._select(last if way in ("up", "end", "pagedown") else 0)

    def on_key(self, event: events.Key) -> None:
        if event.key in ("1", "2", "3")[: len(self._answers)]:
            event.stop()
            self._select(int(event.key) - 1)

    def action_answer(self) -> None:
        if self._selected is not None and not self._refusals[self._selected]:
            self.answer(AnswerDilemma(self._answers[self._selected][0], self._case.dilemma))
