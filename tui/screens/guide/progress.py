"""Moving through the lessons. The step in hand is the first that is neither done nor skipped."""

from collections.abc import Iterable

from engine.base.records import replace
from engine.state.guide_progress import Lessons
from tui.screens.guide.chapters import CHAPTERS, STEPS
from tui.screens.guide.scene import Scene
from tui.screens.guide.steps import Chapter, Step


def left(lessons: Lessons) -> list[Step]:
    return [step for step in STEPS if step.key not in lessons.done and step.key not in lessons.skipped]


def in_hand(lessons: Lessons) -> Step | None:
    return next(iter(left(lessons)), None)


def chapter_of(step: Step) -> Chapter:
    return next(chapter for chapter in CHAPTERS if step in chapter.steps)


def _keys(steps: Iterable[Step]) -> frozenset[str]:
    return frozenset(step.key for step in steps)


def skipping(lessons: Lessons, steps: Iterable[Step]) -> Lessons:
    return replace(lessons, skipped=lessons.skipped | (_keys(steps) - lessons.done))


def going_to(lessons: Lessons, step: Step) -> Lessons:
    """Skips what is left before the step, and opens its chapter again from there."""
    steps = chapter_of(step).steps
    again, lessons = _keys(steps[steps.index(step) :]), skipping(lessons, STEPS[: STEPS.index(step)])
    return replace(lessons, done=lessons.done - again, skipped=lessons.skipped - again, hidden=False)


def after(lessons: Lessons, scene: Scene) -> Lessons:
    """Marks the steps that the scene shows to be done.

    Steps that must wait their turn are marked one at a time.
    """
    steps = left(lessons)
    done = _keys(step for step in steps if (step is steps[0] or not step.in_turn) and step.done(scene))
    lessons = replace(lessons, done=lessons.done | done)
    while (step := in_hand(lessons)) and step.moot and step.moot(scene):
        lessons = skipping(lessons, [step])
    return lessons
