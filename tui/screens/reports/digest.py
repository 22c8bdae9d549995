"""A turn's stories as rows: filtered, under their subjects, and with like ones folded into one."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from tui.dialogs.search import plain
from tui.news import Story, Tone
from tui.news.governors import SUBJECT

Key = TypeVar("Key")
LEAST_FOLDED = 4


class Level(Enum):
    SUBJECT = auto()
    LIKE = auto()
    STORY = auto()
    UNFOLDED = auto()  # one of the like stories


@dataclass(frozen=True)
class Row:
    """`fold` names the heading that this row is, or that it lies under."""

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
        """The subject with the worst news leads. Like stories and the governors' start folded.

        A search has folds of its own, which start open.
        """
        for subject, stories in _grouped((story.subject, story) for story in self.shown()).items():
            heading = (subject, self.search)
            is_open = (subject != SUBJECT or bool(self.search)) != (heading in self.toggled)
            yield Row(Level.SUBJECT, stories, heading, is_open)
            if not is_open:
                continue
            for kind, like in _grouped(((s.tone, type(s.event).__name__), s) for s in stories).items():
                if len(like) < LEAST_FOLDED or self.search or subject == SUBJECT:
                    yield from (Row(Level.STORY, [story], heading) for story in like)
                    continue
                yield Row(Level.LIKE, like, kind, kind in self.toggled)
                if kind in self.toggled:
                    yield from (Row(Level.UNFOLDED, [story], kind) for story in like)


def _grouped(keyed: Iterable[tuple[Key, Story]]) -> dict[Key, list[Story]]:
    groups: dict[Key, list[Story]] = {}
    for key, story in keyed:
        groups.setdefault(key, []).append(story)
    return groups
