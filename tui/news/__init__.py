"""A turn's events, in words. Each module of this package words one subject, with `tell.register`."""

from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules

from engine.attention.market_day import is_idle_trade
from engine.attention.news_stakes import stake_of
from engine.attention.stakes import Scale
from engine.view.own import View
from tui.news.economy import warning
from tui.news.governors import SUBJECT
from tui.news.story import Story, Tone, tell

__all__ = ["Story", "Tone", "ranked", "stories", "warning"]

for _subject in iter_modules(__path__):
    import_module(f"{__name__}.{_subject.name}")


def stories(view: View) -> list[Story]:
    """Returns the turn's stories, the greatest stake first and the governors' last."""
    told, scale = [], Scale(view)
    for event in view.empire.news:
        if is_idle_trade(view, event):
            continue
        subject = tell.dispatch(type(event)).__module__.rpartition(".")[2].capitalize()
        story = tell(event, view).weighed(stake_of(scale, event))
        told.append(replace(story, subject=story.subject or subject, event=event))
    return ranked(told)


def ranked(told: Iterable[Story]) -> list[Story]:
    return sorted(told, key=lambda s: (s.subject == SUBJECT, s.tone is Tone.PLAIN, s.stake.rank, s.tone))
