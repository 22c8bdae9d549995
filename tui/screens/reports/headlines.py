"""Stories and their headings, one to a line."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tui.keys import key_for
from tui.look.inks import Ink
from tui.news import Story, Tone
from tui.news.marks import MARKS as MARKS
from tui.screens.reports.digest import Level, Row
from tui.widgets.abridging import abridged, listed
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of

MARK_WIDTH = 2
INKS = {Tone.BAD: Ink.BAD, Tone.WARNING: Ink.WARN, Tone.GOOD: Ink.GOOD, Tone.PLAIN: Ink.BRIGHT}


def _headline(story: Story, text: str) -> list[Span]:
    return [MARKS[story.tone], Span(text, Ink.DIM if story.tone is Tone.PLAIN else Ink.TEXT)]


def top_story(news: Sequence[Story], width: int) -> list[Span]:
    """Returns the story with the greatest stake, and how many more there are."""
    more = f"  (+{len(news) - 1}: key {key_for('game.open_reports')})" if len(news) > 1 else ""
    text = abridged(news[0].text, width - MARK_WIDTH - width_of(more))
    return [*_headline(news[0], text), Span(more, Ink.ACCENT)]


def _tally(stories: Iterable[Story]) -> list[Span]:
    counts = sorted(Counter(story.tone for story in stories).items())
    return [span for tone, count in counts for span in (Span(" "), MARKS[tone], Span(f"{count} ", Ink.DIM))]


def items_of(stories: Iterable[Story]) -> list[str]:
    items = Counter(story.gist.item for story in stories if story.gist)
    return [item + f" ({count} times)" * (count > 1) for item, count in items.items()]


def paint_row(canvas: Canvas, row: Row) -> None:
    story, sign = row.stories[0], Span("[-] " if row.open else "[+] ", Ink.FAINT)
    match row.level:
        case Level.SUBJECT:
            counts = _tally(row.stories)
            canvas.rule(0)
            canvas.text(0, 0, [sign, Span(f"{story.subject} ", Ink.BRIGHT, bold=True)])
            canvas.text(0, 0, counts, align="right")
        case Level.LIKE:
            count = len(row.stories)
            lead = Span(
                f"{story.gist.lead} ({count}): " if story.gist else f"{count} like this: ", Ink.ACCENT
            )
            room = canvas.width - 2 - MARK_WIDTH - width_of([sign, lead])
            told = listed(items_of(row.stories), room) if story.gist else abridged(story.text, room)
            mark, text = _headline(story, told)
            canvas.text(2, 0, [mark, sign, lead, text])
        case Level.STORY | Level.UNFOLDED:
            x = 2 if row.level is Level.STORY else 6
            canvas.text(x, 0, _headline(story, abridged(story.text, canvas.width - x - MARK_WIDTH)))
