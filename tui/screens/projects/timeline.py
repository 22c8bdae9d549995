"""The selected colony's projects against the coming turns."""

from collections.abc import Sequence

from engine.projects.queue_listings import Listing
from tui.look.inks import Ink
from tui.screens.projects.rows import Outlook
from tui.widgets.canvas import Canvas
from tui.widgets.spans import width_of

SHORTEST_SPAN = 12
LABEL_WIDTH = 5


def paint_timeline(canvas: Canvas, outlook: Outlook, listed: Sequence[Listing]) -> None:
    """Paints a row for each project, under a row of turns."""
    view, chart = outlook.view, canvas.box("Timeline", "◆ finishes as the turn ends")
    finishes = [outlook.finishes.get(item.project.id) for item in listed]
    names = min(chart.width // 3, max(width_of(item.name) for item in listed) + 2)
    span = SHORTEST_SPAN
    if any(finish and (finish.turn is None or finish.turn >= view.turn + span) for finish in finishes):
        span = max(span, view.rules.colonies.horizon)

    def column(turn: int) -> int:
        return names + (turn - view.turn + 1) * (chart.width - names - LABEL_WIDTH) // span

    chart.text(0, 0, "turn", Ink.DIM)
    every = -(-span * LABEL_WIDTH // (chart.width - names))
    for turn in range(view.turn, view.turn + span, every):
        chart.text(column(turn), 0, str(turn), Ink.DIM)
        chart.sub(column(turn), 1, 1).fill(glyph="┊", ink=Ink.BORDER)
    pitch = 1 + (chart.height > 2 * len(listed))
    for place, (item, finish) in enumerate(zip(listed, finishes, strict=True), 1):
        y, words = place * pitch, outlook.of(item.project)
        chart.text(0, y, item.name, width=names - 1)
        if finish is None or item.project.paused:
            chart.text(names, y, words)
        elif finish.turn is None:
            chart.glyphs(names, y, "╌" * (chart.width - names - 1) + "▸", Ink.BAD)
        else:
            line = "━" * (column(finish.turn) - names) + "◆"
            chart.glyphs(names, y, line, Ink.GOOD if finish.turn == view.turn else Ink.ACCENT)
