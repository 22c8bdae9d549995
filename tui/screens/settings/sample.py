"""A sample of how the game looks with the settings in force."""

from engine.rules.loading import default_rules
from tui.look import Depth, Look
from tui.look.inks import Ink
from tui.widgets.canvas import Canvas
from tui.widgets.planets import paint_face
from tui.widgets.spans import Span

LEAST_FACE, MOST_FACE = 3, 10  # rows
HUES = (
    *(Ink.RED, Ink.ORANGE, Ink.AMBER, Ink.GREEN, Ink.TEAL, Ink.CYAN),
    *(Ink.BLUE, Ink.VIOLET, Ink.PINK, Ink.SAND, Ink.BROWN, Ink.ICE),
)
_DEPTHS = {
    Depth.TRUECOLOR: "every colour",
    Depth.MANY: "256 colours",
    Depth.FEW: "16 colours",
    Depth.NONE: "no colour",
}


def look_text(look: Look) -> str:
    return f"{_DEPTHS[look.depth]}, {'ASCII' if look.ascii else 'Unicode'}"


def paint_sample(canvas: Canvas) -> None:
    tones = (
        ("✓ Colony founded", Ink.GOOD, 0.9),
        ("▲ Food runs low", Ink.WARN, 0.55),
        ("! Fleet lost", Ink.BAD, 0.2),
    )
    half = canvas.width // 2
    for y, (words, ink, share) in enumerate(tones):
        canvas.text(0, y, words, ink)
        canvas.meter(18, y, half - 20, share, ink)
    canvas.text(half, 0, [Span("A heading  ", Ink.BRIGHT, True), "plain text  ", Span("a remark", Ink.DIM)])
    canvas.text(half, 1, "▸ The selected row ", Ink.BRIGHT, on=Ink.SELECTED)
    canvas.text(
        half, 2, [Span("✦", Ink.AMBER), "────", Span("✦", Ink.ICE), "────", Span("✦", Ink.RED)], Ink.FOCUS
    )
    across = len(HUES) if canvas.width >= 9 * len(HUES) else len(HUES) // 2
    for index, hue in enumerate(HUES):
        y, place = divmod(index, across)
        width = canvas.width // across
        canvas.text(place * width, 4 + y, f" {hue}".ljust(width - 1), hue, on=hue.tint)
    _paint_worlds(canvas.sub(0, 5 + len(HUES) // across))


def _paint_worlds(canvas: Canvas) -> None:
    """Paints as many types of planet as fit, in up to two rows."""
    rows = 2 if canvas.height >= 4 * LEAST_FACE + 4 else 1
    size = min(MOST_FACE, canvas.height // rows - 2)
    if size < LEAST_FACE:
        return
    rules, across = default_rules(), canvas.width // (2 * size + 3)
    width, height = canvas.width // across, canvas.height // rows
    for index, kind in enumerate(list(rules.planet_types)[: rows * across]):
        y, x = divmod(index, across)
        cell = canvas.sub(x * width, y * height + (height - size - 1) // 2, width, size + 1)
        paint_face(
            cell.sub((width - 2 * size) // 2, 0, 2 * size, size),
            rules,
            kind,
            4 * index,
            canvas.look.has_gradients,
        )
        cell.text(0, size, rules.planet_types[kind].name, Ink.DIM, align="center")
