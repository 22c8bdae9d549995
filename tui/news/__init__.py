"""A turn's events, in words. Each module of this package words one subject, with `tell.register`."""

from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules

from engine.view import View
from tui.news.economy import warning
from tui.news.governors import SUBJECT
from tui.news.story import Story, Tone, tell

__all__ = ["Story", "Tone", "stories", "warning"]

# Of stories with one tone, these subjects come first.
GRAVEST = ("Victory", "War", "Diplomacy")

for _subject in iter_modules(__path__):
    import_module(f"{__name__}.{_subject.name}")


def stories(view: View) -> list[Story]:
    """Worst first, and the governors' last."""
    told = []
    for event in view.empire.news:
        subject = tell.dispatch(type(event)).__module__.rpartition(".")[2].capitalize()
        told.append(replace(tell(event, view), subject=subject, event=event))
    return sorted(told, key=lambda s: (s.subject == SUBJECT, s.tone, (*GRAVEST, s.subject).index(s.subject)))
