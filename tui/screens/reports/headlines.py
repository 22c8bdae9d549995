"""Stories and their headings, one to a line."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tui.news import Story, Tone
from tui.screens.reports.digest import Level, Row
from tui.theme import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of, wrap

MARKS = {
    Tone.BAD: Span("‼ ", Ink.BAD, bold=True),
    Tone.WARNING: Span("! ", Ink.WARN, bold=True),
    Tone.GOOD: Span("+ ", Ink.GOOD, bold=True),
    Tone.PLAIN: Span("· ", Ink.DIM),
}
TONE_NAMES = {Tone.BAD: "bad", Tone.WARNING: "warning", Tone.GOOD: "good", Tone.PLAIN: "routine"}


def headline(story: Story, text: str = "") -> list[Span]:
    return [MARKS[story.tone], Span(text or story.text, Ink.DIM if story.tone is Tone.PLAIN else Ink.TEXT)]


def top_story(news: Sequence[Story], width: int) -> list[Span]:
    """As many whole sentences of the worst story as fit, or else whole words, and how many more there are."""
    story = news[0]
    more = Span(f"  (+{len(news) - 1}: key 0)" if len(news) > 1 else "", Ink.ACCENT)
    room, text = width - width_of([MARKS[story.tone], more]), story.text
    while width_of(text) > room and ". " in text:
        text = text.rpartition(". ")[0] + "."
    if width_of(text) > room:
        text = "".join(span.text for span in wrap(text, room - 1)[0]).rstrip(" ,:;") + "…"
    return [*headline(story, text), more]


def tally(stories: Iterable[Story]) -> list[Span]:
    counts = sorted(Counter(story.tone for story in stories).items())
    return [span for tone, count in counts for span in (Span(" "), MARKS[tone], Span(f"{count} ", Ink.DIM))]


def listed(stories: Iterable[Story]) -> str:
    items = Counter(story.gist.item for story in stories if story.gist)
    return ", ".join(item + f" ×{count}" * (count > 1) for item, count in items.items())


def paint_row(canvas: Canvas, row: Row) -> None:
    story, sign = row.stories[0], Span("[-] " if row.open else "[+] ", Ink.FAINT)
    match row.level:
        case Level.SUBJECT:
            counts = tally(row.stories)
            canvas.rule(0)
            canvas.text(0, 0, [sign, Span(f"{story.subject} ", Ink.BRIGHT, bold=True)])
            canvas.text(0, 0, counts, align="right")
        case Level.LIKE:
            mark, text = headline(story, listed(row.stories))
            lead = (
                f"{story.gist.lead} ({len(row.stories)})" if story.gist else f"{len(row.stories)} like this"
            )
            canvas.text(2, 0, [mark, sign, Span(f"{lead}: ", Ink.ACCENT), text])
        case Level.STORY:
            canvas.text(2, 0, headline(story))
        case Level.UNFOLDED:
            canvas.text(6, 0, headline(story))
