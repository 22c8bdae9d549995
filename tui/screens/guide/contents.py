"""The guide's contents: every step to reread or go to, and the ways to skip and hide."""

from enum import Enum, auto

from engine.state.guide_progress import Lessons
from tui.dialogs.menu import Choice, Menu
from tui.keys import keyed
from tui.screens.guide import progress
from tui.screens.guide.chapters import CHAPTERS
from tui.screens.guide.steps import Chapter, Step
from tui.screens.guide.wording import tick, worded
from tui.widgets.spans import Span


class Wish(Enum):
    SKIP_STEP = auto()
    SKIP_CHAPTER = auto()
    FOLD = auto()
    HIDE = auto()
    SHOW = auto()


def contents(lessons: Lessons, folded: bool) -> Menu[Wish | Chapter]:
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
    entries.append("Chapters")
    for number, chapter in enumerate(CHAPTERS, 1):
        here = Span("you are here  " * (step in chapter.steps))
        ticks = [tick(lessons, each) for each in chapter.steps]
        room = Span(" " * (max(len(each.steps) for each in CHAPTERS) - len(ticks)))
        about = "Reread or go to a step.  ● done  - skipped  ○ to do"
        entries.append(Choice(chapter, f"{number:>2} {chapter.title}", [here, *ticks, room], about))
    return Menu("The guide", entries, progress.chapter_of(step) if step and not lessons.hidden else None)


def chapter_menu(lessons: Lessons, chapter: Chapter) -> Menu[Step]:
    choices = [
        Choice(step, [tick(lessons, step), Span(f" {step.title}")], "go to this step", worded(step.ask, None))
        for step in chapter.steps
    ]
    return Menu(f"{CHAPTERS.index(chapter) + 1} {chapter.title}", choices, progress.in_hand(lessons))
