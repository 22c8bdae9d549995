"""A turn's events, in words. Each module of this package words one subject, with `tell.register`."""

from importlib import import_module
from pkgutil import iter_modules

from engine.view import View
from tui.news.economy import warning
from tui.news.story import Story, Tone, tell

__all__ = ["Story", "Tone", "stories", "warning"]

for _subject in iter_modules(__path__):
    import_module(f"{__name__}.{_subject.name}")


def stories(view: View) -> list[Story]:
    return sorted((tell(event, view) for event in view.empire.news), key=lambda story: story.tone)
