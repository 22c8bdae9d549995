"""An ask as the player reads it, with the keys in force."""

import re

from engine.state.guide_progress import Lessons
from tui.keys import keyed
from tui.keys.table import OPENERS
from tui.look.inks import Ink
from tui.screens.guide.steps import Ask, Step
from tui.widgets.spans import Span

_KEY = re.compile(r"(\(?\{.*?\}\)?)")  # with its brackets, or a row could end between them


def worded(ask: Ask, page: str | None) -> list[Span]:
    """Words a step: why, and then what to do, beginning with the way there from any other `page`."""
    do = ask.do[0].upper() + ask.do[1:]
    if ask.page not in (None, page):
        do = f"Go to {ask.page} ({{{OPENERS[str(ask.page)]}}}) and {ask.do}"
    return [Span(f"{ask.why} ", Ink.TEXT), *inked(do)]


def inked(words: str) -> list[Span]:
    """Returns an instruction, with the key in force in place of each {screen.action}."""
    return [_inked(part) for part in _KEY.split(words)]


def _inked(part: str) -> Span:
    """Colours a key, and capitalises its name, or "press end" and "press home" would read as words."""
    if not _KEY.fullmatch(part):
        return Span(part, Ink.BRIGHT, bold=True)
    key = keyed(part)
    return Span(key.capitalize() if len(key) > 1 and key.isalpha() else key, Ink.ACCENT, bold=True)


def tick(lessons: Lessons, step: Step) -> Span:
    if step.key in lessons.done:
        return Span("●", Ink.GOOD)
    return Span("-", Ink.DIM) if step.key in lessons.skipped else Span("○", Ink.DIM)
