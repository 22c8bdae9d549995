"""Moving through the lessons. The step in hand is the first that is neither done nor skipped."""

import dataclasses
from collections.abc import Iterable
from typing import NamedTuple

from engine.base.records import replace
from engine.campaign import Moment
from engine.state.guide_progress import Lessons
from tui.screens.guide.chapters import CHAPTERS, STEPS
from tui.screens.guide.scene import Scene
from tui.screens.guide.steps import Chapter, Step


class Result(NamedTuple):
    """What came of a step's choice. `before` is the game as it stood before that."""

    step: Step
    text: str
    before: Moment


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


def advanced(lessons: Lessons, scene: Scene) -> tuple[Lessons, Result | None]:
    """Marks the steps that the scene shows to be done or moot, as far as the first that has a result."""
    while step := in_hand(lessons):
        if step.done(scene):
            lessons = replace(lessons, done=lessons.done | {step.key})
            if text := step.result(scene):
                return lessons, Result(step, text, scene.before)
        elif step.moot(scene):
            lessons = skipping(lessons, [step])
        else:
            break
        scene = dataclasses.replace(scene, was_asked=False)
    return lessons, None


def reopened(lessons: Lessons, step: Step) -> Lessons:
    return replace(lessons, done=lessons.done - {step.key})
