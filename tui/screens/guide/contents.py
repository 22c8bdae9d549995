"""The guide's contents: every step to reread or go to, and the ways to skip and hide."""

from collections.abc import Set
from enum import Enum, auto

from engine.state.guide_progress import Lessons
from tui.dialogs.menu import Choice, Menu
from tui.keys import keyed
from tui.screens.guide import progress
from tui.screens.guide.chapters import CHAPTERS
from tui.screens.guide.notes import NOTES, Note
from tui.screens.guide.steps import Chapter, Step
from tui.screens.guide.wording import tick, worded
from tui.widgets.spans import Span


class Wish(Enum):
    SKIP_STEP = auto()
    SKIP_CHAPTER = auto()
    FOLD = auto()
    HIDE = auto()
    SHOW = auto()
    READ_NOTES = auto()
    SWITCH_NOTES = auto()


def contents(lessons: Lessons | None, folded: bool, notes_off: bool) -> Menu[Wish | Chapter]:
    """Offers the notes and, in a guided campaign, the chapters."""
    once = "A note introduces a later system once, when it first matters, in any campaign."
    notes: list[Choice[Wish | Chapter] | str] = [
        Choice(Wish.READ_NOTES, "Read the notes", "", once, key="r"),
        Choice(Wish.SWITCH_NOTES, f"Turn the notes {'on' if notes_off else 'off'}", "", once, key="t"),
    ]
    if lessons is None:
        return Menu("The guide", notes)
    step = progress.in_hand(lessons)
    entries: list[Choice[Wish | Chapter] | str] = []
    if step and lessons.hidden:
        entries.append(Choice(Wish.SHOW, "Bring the guide back", "", "It has kept your place.", key="b"))
    elif step:
        back = keyed("It keeps your place, and {game.guide} brings it back.")
        fold = ("Unfold the guide", "Folded, it says only what to do, and takes less room.")
        entries += [
            Choice(Wish.SKIP_STEP, "Skip this step", step.title, "You can come back to it.", key="s"),
            Choice(Wish.SKIP_CHAPTER, "Skip this chapter", "", "You can come back to it.", key="c"),
            Choice(Wish.FOLD, fold[0] if folded else "Fold it to one line", "", fold[1], key="f"),
            Choice(Wish.HIDE, "Hide the guide", "", back, key="h"),
        ]
    entries += [*notes, "Chapters"]
    for number, chapter in enumerate(CHAPTERS, 1):
        here = Span("you are here  " * (step in chapter.steps))
        ticks = [tick(lessons, each) for each in chapter.steps]
        room = Span(" " * (max(len(each.steps) for each in CHAPTERS) - len(ticks)))
        about = "Reread or go to a step.  ● done  - skipped  ○ to do"
        entries.append(Choice(chapter, f"{number} {chapter.title}", [here, *ticks, room], about))
    return Menu("The guide", entries, progress.chapter_of(step) if step and not lessons.hidden else None)


def chapter_menu(lessons: Lessons, chapter: Chapter) -> Menu[Step]:
    choices = [
        Choice(step, [tick(lessons, step), Span(f" {step.title}")], "go to this step", worded(step.ask, None))
        for step in chapter.steps
    ]
    return Menu(f"{CHAPTERS.index(chapter) + 1} {chapter.title}", choices, progress.in_hand(lessons))


def notes_menu(read: Set[str]) -> Menu[Note]:
    choices = [
        Choice(note, note.title, "" if note.key in read else "to come", worded(note.ask, None))
        for note in NOTES
    ]
    return Menu("Notes", choices)
