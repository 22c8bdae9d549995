"""How text lands in the cells of a canvas."""

import pytest

from tui.widgets.canvas import Canvas


@pytest.mark.parametrize(
    ("text", "row"),
    [("[/]", "[/]   "), ("星星星星", "星星 …"), ("e\u0301\x1bx", "e\u0301 x   "), ("seventy", "seven…")],
)
def test_text_is_literal_and_measured_in_cells(text, row):
    canvas = Canvas.blank(6, 1)
    canvas.text(0, 0, text)
    assert canvas.lines() == [row]


def test_half_a_wide_character_becomes_a_space():
    canvas = Canvas.blank(6, 1)
    canvas.glyphs(-1, 0, "星星星星")
    canvas.text(2, 0, "x")
    assert canvas.lines() == ["  x星 "]
