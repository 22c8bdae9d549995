"""Help for a screen, built from its real bindings."""

from collections.abc import Iterator, Sequence
from typing import Any

from textual.screen import Screen

from tui.dialogs.reader import Reader
from tui.keys import Action, actions_of, bind, keyed
from tui.theme import Ink
from tui.widgets.spans import Line, Span, wrap

KEYS_WIDTH = 12
SENTENCE_WIDTH = 58
# Families of actions that share a row, by name.
PAGING = {
    ("lists.page_up", "lists.page_down"): "Go up or down a page.",
    ("lists.top", "lists.bottom"): "Go to the top or the bottom.",
}
OPENING = "game.open_"


def _entries(section: Sequence[Action]) -> Iterator[tuple[str, str]]:
    paging = [action for action in section if any(action.name in names for names in PAGING)]
    opening = [action for action in section if action.name.startswith(OPENING)]
    for action in sorted(section, key=lambda action: action.binding.action == "back"):
        if action not in paging + opening:
            yield " ".join(action.keys), action.binding.tooltip
    for names, sentence in PAGING.items():
        if keys := [action.keys[0] for action in paging if action.name in names]:
            yield " ".join(keys), sentence
    if opening:
        yield "Screens", ", ".join(f"{action.keys[0]} {action.binding.description}" for action in opening)


class Help(Reader[None]):
    """The introduction, the screen's own keys, then those that work everywhere."""

    BINDINGS = [
        bind("help.back", "question_mark,q", "back", "Close the help.", footer=False),
        # A narrow footer has no room for these, and the mouse needs a way to them.
        bind("help.palette", "colon", "commands", "Search every action by name."),
        bind("anywhere.settings", "comma", "settings", "Open the settings."),
    ]

    def __init__(self, title: str, intro: str, screen: Screen[Any]) -> None:
        lines: list[Line] = [keyed(intro)]
        actions = actions_of(screen)
        wide = [action for action in actions if action.name.startswith(("game.", "anywhere."))]
        for heading, section in (
            ("This screen", [a for a in actions if a not in wide]),
            ("Everywhere", wide),
        ):
            if section:
                lines += ["", Span(heading, Ink.BRIGHT, bold=True)]
            for keys, sentence in _entries(section):
                for y, row in enumerate(wrap(sentence, SENTENCE_WIDTH)):
                    lines.append([Span(f"{'' if y else keys:<{KEYS_WIDTH}} ", Ink.ACCENT, bold=True), *row])
        super().__init__(title, lines)
        self._wide = {action.binding.action: action for action in wide}

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("palette", "settings"):
            return action in self._wide
        return super().check_action(action, parameters)

    def action_palette(self) -> None:
        self._pass_on("palette")

    def action_settings(self) -> None:
        self._pass_on("settings")

    def _pass_on(self, action: str) -> None:
        if self.is_active:
            self.dismiss()
            self.app.call_later(self._wide[action].run)
