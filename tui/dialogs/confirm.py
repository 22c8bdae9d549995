"""A question with two answers."""

from collections.abc import Sequence

from tui.dialogs.reader import Reader
from tui.internals.bindings import relabel
from tui.keys import bindings, key_for
from tui.widgets.spans import Line


class Confirm(Reader[bool]):
    """Answers True for yes, and None for no."""

    BINDINGS = bindings("confirm")

    def __init__(self, title: Line, lines: Sequence[Line], yes: str = "yes", no: str = "no") -> None:
        super().__init__(title, lines)
        self._labels = yes, no
        relabel(self, {"confirm.yes": yes, "confirm.no": no})

    def wanted_width(self) -> int:
        keys = key_for("lists.up", "lists.down"), key_for("confirm.yes"), key_for("confirm.no")
        hints = (f"{key} {label}" for key, label in zip(keys, ("scroll", *self._labels), strict=True))
        return max(super().wanted_width(), len("  ".join(hints)))

    def action_agree(self) -> None:
        self.answer(True)
