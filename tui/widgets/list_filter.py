"""Lets a page or a dialog filter its list by typed words.

Mix `ListFilter` in before the widget's other bases, and put `filter_keys()` in its section of the keys.
Keep the rows that `passes_filter`, and draw `paint_filter` on the list's frame. A widget with its own
`check_action` starts it with `if (allowed := self.check_filter(action)) is not None: return allowed`.
"""

from textual import events

from tui.keys import is_text, key_for
from tui.look.inks import Ink
from tui.text.safe_text import plain
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Line, Span, spans_of, width_of

LONGEST = 40
NO_MATCH = "Nothing matches the filter."


class ListFilter:
    filter_text, is_typing = "", False

    @property
    def can_filter(self) -> bool:
        """Returns whether a list is on show. If not, the key is left to the screen."""
        return True

    def refilter(self) -> None:
        """Renews the list and redraws it, now that the filter has changed."""
        raise NotImplementedError

    def passes_filter(self, *cells: Line) -> bool:
        """Returns whether every typed word is somewhere in a row's cells."""
        if not (words := plain(self.filter_text).split()):
            return True
        row = plain(" ".join("".join(span.text for span in spans_of(cell)) for cell in cells))
        return all(word in row for word in words)

    def check_filter(self, action: str) -> bool | None:
        """Returns whether one of the filter's actions works now, or None for any other action."""
        return {
            "type_filter": self.can_filter and not self.is_typing,
            "stop_typing": self.can_filter and self.is_typing,
            "drop_filter": self.can_filter and not self.is_typing and bool(self.filter_text),
        }.get(action)

    def paint_filter(self, canvas: Canvas) -> None:
        """Draws the filter at the right of the top row, as a button."""
        words = self.filter_text + "▏" * self.is_typing
        on = Ink.SELECTED if words else None
        key = Span(f" {key_for('lists.filter')} ", Ink.ACCENT, bold=True, on=on)
        chip = [key, Span(f"{words or 'filter'} ", Ink.BRIGHT if words else Ink.DIM, on=on)]
        width = min(width_of(chip), canvas.width)
        field = canvas.sub(canvas.width - width, 0, width, 1)
        field.text(0, 0, chip)
        field.hotspot(field.rect, self.action_drop_filter if self.filter_text else self.action_type_filter)

    def action_type_filter(self) -> None:
        self.is_typing = True
        self._set_filter("")

    def action_stop_typing(self) -> None:
        self.is_typing = False
        self.refilter()

    def action_drop_filter(self) -> None:
        self.is_typing = False
        self._set_filter("")

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return self.is_typing and self.can_filter and is_text(key, character)

    def on_key(self, event: events.Key) -> None:
        if self.is_typing and self.can_filter and event.key == "backspace":
            self.erase_from_filter()
        elif self.check_consume_key(event.key, event.character):
            self.type_into_filter(event.character or "")
        else:
            return
        # The widget's other handlers and its bindings must not take a typed letter for a command.
        event.prevent_default()
        event.stop()

    def on_paste(self, event: events.Paste) -> None:
        if self.is_typing and self.can_filter:
            self._set_filter(self.filter_text + " ".join(event.text.split()))

    def type_into_filter(self, text: str) -> None:
        self._set_filter(self.filter_text + text)

    def erase_from_filter(self) -> None:
        self._set_filter(self.filter_text[:-1])

    def _set_filter(self, text: str) -> None:
        self.filter_text = text[:LONGEST]
        self.refilter()
