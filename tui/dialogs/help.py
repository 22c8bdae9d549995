"""Help for a screen, built from its real bindings."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple, cast

from textual.screen import Screen

from tui.base_app import BaseApp
from tui.dialogs.reader import WIDEST, Reader
from tui.keys import LiveAction, actions_of, bindings, declared_by, key_text, key_word, keyed, keys_in_force
from tui.look.inks import Ink
from tui.widgets.spans import Span, width_of, wrap

KEYS_WIDTH = 13
TWO_COLUMNS = 116  # the window's width from which the keys stand in two columns
GUTTER = 3
# Families of actions that share a row, by name.
PAIRED = {
    ("lists.up", "lists.down"): "Go up or down a row.",
    ("lists.page_up", "lists.page_down"): "Go up or down a page.",
    ("lists.top", "lists.bottom"): "Go to the top or the bottom.",
}
OPENING = "game.open_"
SHARED = ("game.", "anywhere.")
# Of the shared actions, those to list even before they can be used.
FORETOLD = ("game.undo", "game.redo", "game.previous_colony", "game.next_colony")
# By the help's title, the encyclopedia's entry on the rules behind that screen.
TOPICS = {
    "Galaxy": "lanes",
    "System": "colonies",
    "Projects": "queues",
    "Economy": "sliders",
    "Surface": "plots",
    "Fleets": "units",
    "Store": "store",
    "Kitchen": "kitchens",
    "Diplomacy": "tension",
    "Empire": "victory",
    "Governors": "governors",
    "The adviser": "adviser",
    "Hall of fame": "hall_of_fame",
}
Row = list[Span]


class Section(NamedTuple):
    heading: str
    actions: Sequence[LiveAction]
    ink: Ink = Ink.TEXT


def _dormant(live: Sequence[LiveAction]) -> list[LiveAction]:
    """Returns what the same screen can do with another tab, selection or turn."""
    names, found = {action.name for action in live}, {}
    for node in dict.fromkeys(action.node for action in live):
        for binding in declared_by(type(node)):
            name = binding.id or ""
            if name not in names and (name in FORETOLD or not name.startswith((*SHARED, "lists."))):
                found[name] = LiveAction(node, binding, list(map(key_text, keys_in_force(name))))
    return list(found.values())


def _entries(actions: Sequence[LiveAction]) -> Iterator[tuple[str, str]]:
    paired = [action for action in actions if any(action.name in names for names in PAIRED)]
    opening = [action for action in actions if action.name.startswith(OPENING)]
    by_sentence: dict[str, list[str]] = {}
    for action in sorted(actions, key=lambda action: action.binding.action == "back"):
        if action not in paired + opening:
            by_sentence.setdefault(action.binding.tooltip, []).extend(map(key_word, action.keys))
    yield from ((" ".join(keys), sentence) for sentence, keys in by_sentence.items())
    for names, sentence in PAIRED.items():
        if keys := [key_word(key) for action in paired if action.name in names for key in action.keys]:
            yield " ".join(keys), sentence
    if opening:
        yield "Screens", ", ".join(f"{action.keys[0]}:{action.binding.description}" for action in opening)


def _beside(left: Sequence[Row], right: Sequence[Row], at: int) -> Iterator[Row]:
    for head, tail in zip_longest(left, right, fillvalue=Row()):
        yield [*head, Span(" " * (at - width_of(head))), *tail]


def _column(sections: Sequence[Section], width: int) -> Iterator[Row]:
    for heading, actions, ink in sections:
        if actions:
            yield from ([], [Span(heading, Ink.BRIGHT, bold=True)])
        for keys, sentence in _entries(actions):
            heads = wrap(Span(keys, Ink.ACCENT, bold=True), KEYS_WIDTH)
            yield from _beside(heads, wrap(Span(sentence, ink), width - KEYS_WIDTH - 1), KEYS_WIDTH + 1)


class Help(Reader[None]):
    """The introduction, the keys that work now, those that wait for their moment, and the shared ones."""

    BINDINGS = bindings("help")

    def __init__(self, title: str, intro: str, screen: Screen[Any]) -> None:
        super().__init__(title, [keyed(intro)])
        live, self._topic = actions_of(screen), TOPICS.get(title)
        shared = [action for action in live if action.name.startswith(SHARED)]
        self._shared = {action.binding.action: action for action in shared}
        self._sections = (
            Section("This screen", [action for action in live if action not in shared]),
            Section("When they apply", _dormant(live), Ink.DIM),
            Section("Everywhere", shared),
        )

    @property
    def _split(self) -> int:
        """Returns how many sections go in the first of two columns, to even them out; 0 for one column."""
        own, dormant, shared = (len(section.actions) for section in self._sections)
        if self.app.size.width < TWO_COLUMNS or own + dormant + shared < self.app.size.height // 2:
            return 0
        return 1 if max(own, dormant + shared) <= own + dormant else 2

    def wanted_width(self) -> int:
        return 2 * WIDEST + GUTTER if self._split else WIDEST

    def _rows(self, width: int) -> list[Row]:
        intro, split = super()._rows(width), self._split
        if not split:
            return [*intro, *_column(self._sections, width - 1)]
        half = (width - 1 - GUTTER) // 2
        left, right = (list(_column(part, half)) for part in (self._sections[:split], self._sections[split:]))
        return [*intro, *_beside(left, right, half + GUTTER)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("palette", "settings"):
            return action in self._shared
        return bool(self._topic) if action == "look_up" else super().check_action(action, parameters)

    def action_look_up(self) -> None:
        cast(BaseApp, self.app).read_about(self._topic)

    def action_palette(self) -> None:
        self._pass_on("palette")

    def action_settings(self) -> None:
        self._pass_on("settings")

    def _pass_on(self, action: str) -> None:
        if self.is_active:
            self.dismiss()
            self.app.call_later(self._shared[action].run)
