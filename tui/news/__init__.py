"""A turn's events, in words. Each module of this package words one subject, with `tell.register`."""

from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules

from engine.state.war import Conquered
from engine.view.own import View
from tui.news.economy import warning
from tui.news.governors import SUBJECT
from tui.news.story import Story, Tone, tell

__all__ = ["Story", "Tone", "ranked", "stories", "warning"]

# Of stories with one tone, these subjects come first.
GRAVEST = ("Victory", "War", "Diplomacy")

for _subject in iter_modules(__path__):
    import_module(f"{__name__}.{_subject.name}")


def stories(view: View) -> list[Story]:
    """Returns the turn's stories, the worst first and the governors' last."""
    told = []
    for event in view.empire.news:
        subject = tell.dispatch(type(event)).__module__.rpartition(".")[2].capitalize()
        story = tell(event, view)
        told.append(replace(story, subject=story.subject or subject, event=event))
    return ranked(told)


def ranked(told: Iterable[Story]) -> list[Story]:
    def rank(story: Story) -> tuple[int, ...]:
        subject = (*GRAVEST, story.subject).index(story.subject)
        return story.subject == SUBJECT, story.tone, subject, not isinstance(story.event, Conquered)

    return sorted(told, key=rank)
