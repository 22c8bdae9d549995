"""The hand of discoveries, as cards across the top of the Research tab."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.campaign import Moment
from engine.explain.discoveries import CardOutlook, card_outlooks
from engine.research.deck import current_pick, hand_of
from engine.research.studies import what_it_does
from engine.rules.wording import goods_text, product_name
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.text.discoveries import page_for
from tui.text.numbers import counted, tenths
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, wrap

FOLDED = 3  # rows of a card that shows only its name and cost


class Hand:
    """The cards, and which of them the cursor is on. With no card selected, the cursor is in the list."""

    def __init__(self) -> None:
        self.index: int | None = None
        self._weighed: tuple[Moment | None, list[CardOutlook]] = None, []

    def selected(self, view: View) -> str | None:
        hand = hand_of(view.empire)
        return None if self.index is None or not hand else hand[min(self.index, len(hand) - 1)]

    def open(self, view: View, card: str = "") -> None:
        """Starts on this card, or else the first, if there is a pick to make."""
        hand = hand_of(view.empire)
        self.index = None if current_pick(view.empire) else hand.index(card) if card in hand else 0

    def step(self, view: View, step: int) -> None:
        self.index = 0 if self.index is None else (self.index + step) % max(1, len(hand_of(view.empire)))

    def paint(
        self, canvas: Canvas, now: Moment, select: Callable[[int], None], pick: Callable[[int], None]
    ) -> None:
        if self._weighed[0] is not now:
            self._weighed = now, card_outlooks(now.view, now.forecast)
        cards, selected = self._weighed[1], self.selected(now.view)
        for index, card in enumerate(cards):
            left, right = (canvas.width * edge // len(cards) for edge in (index, index + 1))
            frame = canvas.sub(left, 0, right - left)
            _paint_card(frame, now.view, card, card.study == selected)
            frame.hotspot(frame.rect, partial(select, index), double=partial(pick, index))
            if frame.height > FOLDED:
                frame.hotspot((0, frame.height - 2, frame.width, 1), partial(pick, index))


def _paint_card(canvas: Canvas, view: View, card: CardOutlook, selected: bool) -> None:
    study, picked = view.rules.studies[card.study], current_pick(view.empire)
    is_passed = picked not in (None, card.study)
    inside = canvas.box(Span(study.name, Ink.DIM if is_passed else Ink.BRIGHT, bold=True), focused=selected)
    cost = Span("✓ Your pick", Ink.GOOD) if picked == card.study else goods_text(view.rules, card.cost)
    inside.pair(0, 0, cost, str(study.field).capitalize(), Ink.DIM if is_passed else Ink.TEXT, Ink.DIM)
    if canvas.height <= FOLDED:
        return
    body, y = inside.sub(0, 1, height=inside.height - 2), 0
    for line in _lines(view, card):
        rows = wrap(line, body.width)
        if y and y + len(rows) > body.height:
            continue
        y = body.paragraph(0, y, line)
    inside.text(0, inside.height - 1, _foot(card, picked, selected), on=Ink.SELECTED if selected else None)


def _lines(view: View, card: CardOutlook) -> Iterator[Line]:
    """Yields what the card says, the most needed first, since a small card leaves out what does not fit."""
    rules, study = view.rules, view.rules.studies[card.study]
    does = what_it_does(rules, card.study)
    yield Span(does or study.about, Ink.BRIGHT)
    if card.gains:
        changes = [
            f"{'+' if amount > 0 else '−'}{tenths(abs(amount))} {product_name(rules, good)}"
            for good, amount in sorted(card.gains.items(), key=lambda item: -item[1])
        ]
        yield Span(f"Now: {', '.join(changes)} a turn.", Ink.GOOD)
    for fact in card.facts:
        yield Span(f"{fact}.", Ink.ACCENT)
    if card.leads_to:
        yield f"Leads to {', '.join(rules.studies[key].name for key in card.leads_to)}."
    if study.essential:
        yield Span("It will be dealt again.", Ink.DIM)
    if does and study.about:
        yield Span(study.about, Ink.DIM)
    if study.used_in:
        yield Span(f"Used on the {page_for(study)} page.", Ink.DIM)


def _foot(card: CardOutlook, picked: str | None, selected: bool) -> Line:
    if picked:
        return Span("In the queue" if picked == card.study else "Goes to the bottom", Ink.DIM)
    time = f" · {counted(card.turns, 'turn')}" if card.turns else ""
    return [Span(keyed("+ Pick ({projects.add})") if selected else "+ Pick", Ink.ACCENT), Span(time, Ink.DIM)]
