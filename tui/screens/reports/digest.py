"""A turn's stories as rows: filtered, under their subjects, and with like ones folded into one."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from tui.news import Story, Tone
from tui.news.governors import SUBJECT
from tui.news.story import WATCH
from tui.text.safe_text import plain
from tui.unread_news import EARLIER

Key = TypeVar("Key")
LEAST_FOLDED, LEAST_LISTED = 4, 2  # like stories, without gists and with them
BUSY = 12  # stories, past which a subject with only routine news starts folded


class Level(Enum):
    SUBJECT = auto()
    LIKE = auto()
    STORY = auto()
    UNFOLDED = auto()  # one of the like stories


@dataclass(frozen=True)
class Row:
    """A row of the news. `fold` names the heading that it is, or that it lies under."""

    level: Level
    stories: list[Story]
    fold: Hashable
    open: bool = True

    @property
    def is_heading(self) -> bool:
        return self.level in (Level.SUBJECT, Level.LIKE)


@dataclass
class Digest:
    stories: list[Story]
    tone: Tone | None = None
    subject: str | None = None
    search: str = ""
    toggled: set[Hashable] = field(default_factory=set)  # from how they start

    def __post_init__(self) -> None:
        self._texts = [plain(f"{story.subject} {story.text}") for story in self.stories]
        self.subjects = list(dict.fromkeys(story.subject for story in self.stories))

    @property
    def is_narrowed(self) -> bool:
        return bool(self.search or self.subject or self.tone is not None)

    def shown(self) -> list[Story]:
        words = plain(self.search).split()
        return [
            story
            for story, text in zip(self.stories, self._texts, strict=True)
            if self.tone in (None, story.tone)
            and self.subject in (None, story.subject)
            and all(word in text for word in words)
        ]

    def rows(self) -> Iterator[Row]:
        """Yields the rows, beginning with the subject that has the greatest stake.

        Like stories start folded, as do the governors' and a busy turn's routine. A search has folds of its
        own, which start open. A busy turn's routine has headings of its own, below all the marked news.
        """
        busy = sum(story.subject != SUBJECT for story in self.stories) > BUSY and not self.is_narrowed
        keyed = (((story.subject, busy and _is_routine(story)), story) for story in self.shown())
        for (subject, routine), stories in _grouped(keyed).items():
            heading = (subject, routine, self.search)
            starts_open = bool(self.search) or not ((routine and subject != WATCH) or subject == SUBJECT)
            is_open = starts_open != (heading in self.toggled)
            yield Row(Level.SUBJECT, stories, heading, is_open)
            if not is_open:
                continue
            if self.search or subject in (SUBJECT, WATCH, EARLIER):
                yield from (Row(Level.STORY, [story], heading) for story in stories)
                continue
            for kind, like in _grouped((_kind(story), story) for story in stories).items():
                if len(like) < (LEAST_LISTED if like[0].gist else LEAST_FOLDED):
                    yield from (Row(Level.STORY, [story], heading) for story in like)
                    continue
                yield Row(Level.LIKE, like, kind, kind in self.toggled)
                if kind in self.toggled:
                    yield from (Row(Level.UNFOLDED, [story], kind) for story in like)


def _is_routine(story: Story) -> bool:
    return story.tone is Tone.PLAIN and story.subject != EARLIER


def _kind(story: Story) -> Hashable:
    return story.tone, story.gist.lead if story.gist else type(story.event).__name__


def _grouped(keyed: Iterable[tuple[Key, Story]]) -> dict[Key, list[Story]]:
    groups: dict[Key, list[Story]] = {}
    for key, story in keyed:
        groups.setdefault(key, []).append(story)
    return groups
