"""The list of every action and its keys, which a search narrows."""

from collections.abc import Callable
from functools import cache

from tui.internals.bindings import pressed
from tui.keymap import Chosen, Entry, Keys, entries, keys_of
from tui.keys import key_text
from tui.screens.pages import PAGES
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Span

NAME_WIDTH, KEYS_WIDTH = 27, 14
_FIRST = ("game", "anywhere", "lists", "orders", *(title.lower() for title in PAGES.values()), "title")


@cache
def _ordered() -> list[Entry]:
    """What is used everywhere, the pages, and then the dialogs. Those that cannot change come last."""

    def place(entry: Entry) -> tuple[bool, int, str]:
        screen = entry.name.partition(".")[0]
        return entry.is_fixed, (*_FIRST, screen).index(screen), screen

    return sorted(entries().values(), key=place)


def keys_text(keys: Keys) -> str:
    return " ".join(key_text(pressed(key)) for key in keys) or "no key"


def matching(search: str, chosen: Chosen) -> list[Entry]:
    """One character looks for that key. Longer words are all found in the name, sentence or keys."""
    if len(search) == 1:
        return [entry for entry in _ordered() if search in keys_of(entry.name, chosen)]
    words = search.casefold().split()

    def text(entry: Entry) -> str:
        return " ".join([entry.name, entry.sentence, *keys_of(entry.name, chosen)]).casefold()

    return [entry for entry in _ordered() if all(word in text(entry) for word in words)]


def paint_actions(
    canvas: Canvas, shown: list[Entry], chosen: Chosen, cursor: ListCursor, rebind: Callable[[], object]
) -> None:
    listing, below = canvas.split_y(-3)
    for index, row in cursor.rows(listing, len(shown), double=rebind):
        entry = shown[index]
        keys = keys_of(entry.name, chosen)
        screen, dot, action = entry.name.partition(".")
        row.text(0, 0, [Span(screen + dot, Ink.DIM), action], width=NAME_WIDTH)
        if keys != entry.defaults:
            row.text(NAME_WIDTH, 0, "*", Ink.WARN, bold=True)
        ink = Ink.DIM if entry.is_fixed else Ink.ACCENT if keys else Ink.BAD
        row.text(NAME_WIDTH + 1, 0, keys_text(keys), ink, bold=True, width=KEYS_WIDTH)
        row.text(NAME_WIDTH + KEYS_WIDTH + 2, 0, entry.sentence, Ink.DIM)
    below.rule(0)
    if not shown:
        listing.text(0, listing.height // 2, "No action matches. Escape shows them all.", align="center")
        return
    entry = shown[cursor.index]
    keys = keys_of(entry.name, chosen)
    below.text(0, 1, entry.sentence, Ink.BRIGHT)
    if entry.is_fixed:
        remark = "This cannot be changed."
    elif keys == entry.defaults:
        remark = "The default."
    else:
        taken = "" if entry.name in chosen else ", which another action has taken"
        remark = f"By default {keys_text(entry.defaults)}{taken}."
    below.text(0, 2, [Span(keys_text(keys), Ink.ACCENT, True), Span(f"  {remark}", Ink.DIM)])
