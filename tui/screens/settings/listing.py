"""The list of every action and its keys, which a search narrows."""

from bisect import bisect
from collections.abc import Callable
from functools import cache, partial

from tui.keys import key_text, key_word, pressed
from tui.keys.rebinding import Chosen, Keys, keys_of
from tui.keys.sections.action import Action
from tui.keys.table import ACTIONS
from tui.look.inks import Ink
from tui.screens.pages import PAGES
from tui.widgets.canvas import Canvas
from tui.widgets.lists import ListCursor
from tui.widgets.spans import Line, Span

SCREEN_WIDTH, TITLE_WIDTH, KEYS_WIDTH = 16, 21, 14
SENTENCES_AT = 116  # the least width at which each row has room for its sentence
_FIRST = ("game", "anywhere", "lists", "orders", *(title.lower() for title in PAGES.values()), "title")


@cache
def _ordered() -> list[Action]:
    """Returns the actions: those used everywhere, then the pages', and then the dialogs'."""

    def place(action: Action) -> tuple[int, str]:
        screen = action.name.partition(".")[0]
        return (*_FIRST, screen).index(screen), screen

    return sorted((action for action in ACTIONS.values() if not action.is_fixed), key=place)


def keys_text(keys: Keys) -> str:
    return " ".join(key_word(key_text(pressed(key))) for key in keys) or "no key"


def matching(search: str, chosen: Chosen) -> list[Action]:
    """Returns the actions that match. One character is a key, and words match the name, sentence or keys."""
    if len(search) == 1:
        return [action for action in _ordered() if search in keys_of(action.name, chosen)]
    words = search.casefold().split()

    def text(action: Action) -> str:
        return " ".join(
            [action.name, action.full_title, action.sentence, *keys_of(action.name, chosen)]
        ).casefold()

    return [action for action in _ordered() if all(word in text(action) for word in words)]


def _starts(shown: list[Action]) -> list[int]:
    """Returns the row at which each screen's actions begin."""
    return [row for row, action in enumerate(shown) if not row or action.screen != shown[row - 1].screen]


def step_screen(shown: list[Action], cursor: ListCursor, step: int) -> None:
    if starts := _starts(shown):
        _jump(cursor, starts[(bisect(starts, cursor.index) - 1 + step) % len(starts)])


def _jump(cursor: ListCursor, row: int) -> None:
    cursor.index = cursor.top = row


def paint_screens(canvas: Canvas, shown: list[Action], cursor: ListCursor) -> None:
    """Paints the list of screens. `cursor` is that of the actions."""
    starts = _starts(shown)
    here = ListCursor(bisect(starts, cursor.index) - 1)
    for index, row in here.rows(
        canvas, len(starts), focused=False, click=lambda at: _jump(cursor, starts[at])
    ):
        row.text(0, 0, shown[starts[index]].screen, Ink.BRIGHT if index == here.index else Ink.DIM)
    canvas.hotspot(canvas.rect, wheel=partial(step_screen, shown, cursor))


def paint_actions(
    canvas: Canvas, shown: list[Action], chosen: Chosen, cursor: ListCursor, rebind: Callable[[], object]
) -> None:
    listing, below = canvas.split_y(-3)
    starts, x = _starts(shown), SCREEN_WIDTH + TITLE_WIDTH
    for index, row in cursor.rows(listing, len(shown), double=rebind):
        action = shown[index]
        keys = keys_of(action.name, chosen)
        if index == cursor.top or index in starts:
            row.text(0, 0, action.screen, Ink.BRIGHT, bold=True)
        row.text(SCREEN_WIDTH, 0, action.title)
        if keys != action.defaults:
            row.text(x - 2, 0, "*", Ink.WARN, bold=True)
        end = row.text(x, 0, keys_text(keys), Ink.ACCENT if keys else Ink.BAD, bold=True)
        if canvas.width >= SENTENCES_AT:
            row.text(max(end + 2, x + KEYS_WIDTH), 0, action.sentence, Ink.DIM)
    below.rule(0)
    if not shown:
        listing.text(0, listing.height // 2, "No action matches. Escape shows them all.", align="center")
        return
    action = shown[cursor.index]
    below.text(0, 1, action.sentence, Ink.BRIGHT)
    is_taken = action.name not in chosen and keys_of(action.name, chosen) != action.defaults
    default: Line = ["Default: ", Span(keys_text(action.defaults), Ink.ACCENT, True), " (taken)" * is_taken]
    below.pair(0, 2, default, f"In the file: {action.name}", Ink.DIM, Ink.DIM)
