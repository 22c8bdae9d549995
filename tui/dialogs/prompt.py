"""Asks for one line of text."""

from collections.abc import Callable

from textual import events
from textual.app import ComposeResult

from tui.dialogs.dialog import Dialog
from tui.keys import bindings, keys_in_force
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.entry import Entry
from tui.widgets.spans import Line, wrap


class _Line(Entry):
    # On the input itself, so that Enter waits for the keys that arrived in the same packet.
    BINDINGS = bindings("prompt")

    async def on_key(self, event: events.Key) -> None:
        """Submits at once on Enter. A binding would run only after the keys behind it had been typed too."""
        if event.key in keys_in_force("prompt.submit"):
            event.stop()
            await self.action_submit()


class Prompt(Dialog[str]):
    """Answers with the text. `check` returns why a text will not do, or None when it will."""

    DEFAULT_CSS = """
    Prompt Input, Prompt Input:focus { margin: 2 2 0 2; padding: 0 1; background: $panel; }
    """

    def __init__(
        self, title: Line, value: str = "", check: Callable[[str], str | None] | None = None, hint: Line = ""
    ) -> None:
        super().__init__(title)
        self._input = _Line(value, compact=True)
        self._check, self._hint = check, hint
        self._refusal: str | None = None

    def compose(self) -> ComposeResult:
        with self.sheet:
            yield self._input

    def wanted_width(self) -> int:
        return 52

    def wanted_height(self, width: int) -> int:
        return 3 + max(2, len(wrap(self._hint, width)))

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(0, 2, self._refusal or self._hint, Ink.BAD if self._refusal else Ink.DIM)
        canvas.rule(canvas.height - 1)

    def on_input_changed(self) -> None:
        self._refusal = None
        self.sheet.redraw()

    def on_input_submitted(self, event: Entry.Submitted) -> None:
        text = event.value.strip()
        self._refusal = self._check(text) if self._check else None
        if self._refusal:
            self.sheet.redraw()
        else:
            self.answer(text)
