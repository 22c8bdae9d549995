"""A question with two answers."""

from collections.abc import Sequence

from tui.dialogs.reader import Reader
from tui.keys import bind
from tui.widgets.spans import Line


class Confirm(Reader[bool]):
    """Answers True for yes, and None for no."""

    def __init__(self, title: Line, lines: Sequence[Line], yes: str = "yes", no: str = "no") -> None:
        super().__init__(title, lines)
        self._labels = yes, no
        for binding in (
            bind("confirm.agree", "enter,y", yes, "Go ahead."),
            bind("dialog.back", "escape,n", no, "Go back."),
        ):
            for key in binding.key.split(","):
                self._bindings.key_to_bindings[key] = [binding.with_key(key)]

    def wanted_width(self) -> int:
        return max(super().wanted_width(), len(f"↑↓ scroll  enter {self._labels[0]}  esc {self._labels[1]}"))

    def action_agree(self) -> None:
        self.answer(True)
