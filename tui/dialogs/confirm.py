"""A question with two answers."""

from collections.abc import Sequence
from dataclasses import replace

from tui.dialogs.reader import Reader
from tui.keys import bind, key_for
from tui.widgets.spans import Line


class Confirm(Reader[bool]):
    """Answers True for yes, and None for no."""

    BINDINGS = [
        bind("confirm.agree", "enter,y", "yes", "Go ahead."),
        bind("confirm.back", "escape,n", "no", "Go back."),
    ]

    def __init__(self, title: Line, lines: Sequence[Line], yes: str = "yes", no: str = "no") -> None:
        super().__init__(title, lines)
        self._labels = yes, no
        for key, binding in self._bindings:
            if label := {"agree": yes, "back": no}.get(binding.action):
                self._bindings.key_to_bindings[key] = [replace(binding, description=label)]

    def wanted_width(self) -> int:
        keys = key_for("lists.up", "lists.down"), key_for("confirm.yes"), key_for("confirm.no")
        hints = (f"{key} {label}" for key, label in zip(keys, ("scroll", *self._labels), strict=True))
        return max(super().wanted_width(), len("  ".join(hints)))

    def action_agree(self) -> None:
        self.answer(True)
