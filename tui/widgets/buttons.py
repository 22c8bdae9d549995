"""Keys shown as buttons, which take a click too."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from tui.keys import LiveAction
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of

# In the place of a key that would be refused. In ASCII an x would pass for a key itself.
REFUSED = Span("×", Ink.FAINT, stand_in="-")


def paint_switch(
    canvas: Canvas, key: str, titles: Sequence[str], on: int, pick: Callable[[int], object]
) -> None:
    """Paints a row of titles. Where room is short they close up, or only the one that is on shows."""
    onward = partial(pick, (on + 1) % len(titles))
    x = canvas.text(0, 0, f" {key} ", Ink.ACCENT, bold=True)
    canvas.hotspot((0, 0, x, 1), onward)
    current = Span(f"[{titles[on]}]", Ink.BRIGHT, True, Ink.SELECTED)
    spare = canvas.width - x - width_of(titles)
    if spare < len(titles) + 1:
        canvas.hotspot((x, 0, canvas.text(x, 0, current) - x, 1), onward)
        return
    roomy = spare >= 2 * len(titles)
    for index, title in enumerate(titles):
        before, after = " " * (roomy or index > on), " " * (roomy or index < on)
        start, x = x, canvas.text(x, 0, current if index == on else before + title + after, Ink.DIM)
        canvas.hotspot((start, 0, x - start, 1), partial(pick, index))


def paint_buttons(canvas: Canvas, buttons: Sequence[tuple[str, str, Callable[[], object]]]) -> None:
    """Paints buttons up to the right edge. Each is a key, what follows it and what a click does."""
    labels = [[Span(f" {key} ", Ink.ACCENT, bold=True), Span(word, Ink.DIM)] for key, word, _ in buttons]
    x = canvas.width - sum(map(width_of, labels))
    for label, (_, _, click) in zip(labels, buttons, strict=True):
        start, x = x, canvas.text(x, 0, label)
        canvas.hotspot((start, 0, x - start, 1), click)


def paint_orders(canvas: Canvas, actions: Sequence[LiveAction]) -> None:
    """Paints as many buttons as fit. If some do not, the last one is the key that lists them all."""
    orders = [action for action in actions if action.binding.action != "orders"]
    more = [action for action in actions if action not in orders]
    x = y = 0
    for action in orders:
        if x + _button_width(action) > canvas.width and y + 1 < canvas.height:
            x, y = 0, y + 1
        kept = sum(map(_button_width, more)) + 2 if y + 1 == canvas.height and action != orders[-1] else 0
        if x + _button_width(action) + kept > canvas.width:
            for last in more:
                paint_button(canvas.sub(x, y), last)
            return
        x += paint_button(canvas.sub(x, y), action) + 2


def _button_width(action: LiveAction) -> int:
    return width_of(f"{action.keys[0]} {action.binding.description}")


def paint_button(canvas: Canvas, action: LiveAction) -> int:
    label = [Span(action.keys[0], Ink.ACCENT, bold=True), Span(f" {action.binding.description}")]
    end = canvas.text(0, 0, label)
    canvas.hotspot((0, 0, end, 1), partial(action.node.call_later, action.run))
    return end


def paint_tabs(canvas: Canvas, titles: Iterable[str], current: int, pick: Callable[[int], object]) -> int:
    """Returns the next free column."""
    x = 1
    for index, title in enumerate(titles):
        if index == current:
            end = canvas.text(x, 0, f"▸{title} ", Ink.BRIGHT, on=Ink.SELECTED, bold=True)
        else:
            end = canvas.text(x, 0, f" {title} ", Ink.DIM)
        canvas.hotspot((x, 0, end - x, 1), partial(pick, index))
        x = end + 1
    return x
