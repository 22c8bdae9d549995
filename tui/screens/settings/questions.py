"""The Settings screen's dialogs. Their keys cannot be rebound."""

from textual import events

from engine.base.errors import BadData
from saves.settings import read_key
from tui.dialogs.reader import Reader
from tui.keys import bindings, spelt
from tui.keys.sections.action import Action
from tui.look.inks import Ink
from tui.widgets.spans import Span


class Question(Reader[bool]):
    BINDINGS = bindings("question")

    def action_agree(self) -> None:
        self.answer(True)


class KeyCatcher(Reader[str]):
    """Answers with the next key, as the settings file spells it."""

    def __init__(self, action: Action, adding: bool) -> None:
        self._ask = [Span(f"Press {'another' if adding else 'the new'} key.", Ink.BRIGHT, True)]
        super().__init__(action.full_title, [action.sentence, "", self._ask])

    def on_key(self, event: events.Key) -> None:
        event.stop()
        event.prevent_default()
        try:
            self.answer(None if event.key == "escape" else read_key(spelt(event.key)))
        except BadData:
            self._ask[:] = [Span("Not every terminal sends that key.", Ink.WARN, True)]
            self.sheet.redraw()
