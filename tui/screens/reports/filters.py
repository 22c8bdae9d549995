"""The row of filters above the news."""

from tui.keys import key_for
from tui.look.inks import Ink
from tui.news import Tone
from tui.screens.reports.digest import Digest
from tui.screens.reports.headlines import MARKS
from tui.text.safe_text import padded
from tui.widgets.canvas import Canvas, Handler
from tui.widgets.spans import Span, width_of

TONE_NAMES = {Tone.BAD: "grave", Tone.WARNING: "notable", Tone.GOOD: "good", Tone.PLAIN: "routine"}
LEAST_FIELD, SEARCH_FIELD, ROOMY, LEAST_BAR = 11, 45, 56, 40


def paint_filters(
    canvas: Canvas, digest: Digest, typing: bool, *, tone: Handler, subject: Handler, search: Handler
) -> None:
    toned = None if digest.tone is None else MARKS[digest.tone].text + TONE_NAMES[digest.tone]
    x, roomy = 0, canvas.width >= ROOMY
    for name, value, otherwise, click in (
        ("reports.next_tone", toned, "any tone" if roomy else "tone", tone),
        ("reports.next_subject", digest.subject, "any subject" if roomy else "subject", subject),
        ("reports.search", digest.search + "▏" * typing, "search", search),
    ):
        words = padded(value or otherwise, LEAST_FIELD * roomy)
        chip = [Span(f" {key_for(name)} ", Ink.ACCENT, bold=True), Span(f"{words} ")]
        width = min(SEARCH_FIELD, canvas.width - x - 1) if click is search else width_of(chip)
        field = canvas.sub(x, 0, width)
        field.fill(Ink.SELECTED if value else Ink.PANEL)
        field.text(0, 0, chip, Ink.BRIGHT if value else Ink.DIM)
        field.hotspot(field.rect, click)
        x += width + 1
