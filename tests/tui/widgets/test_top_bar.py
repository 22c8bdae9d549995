"""The stocks and tabs at the top of the screen."""

import pytest

from tui.look.inks import Ink
from tui.screens.pages import PAGES
from tui.widgets.canvas import Canvas
from tui.widgets.spans import width_of
from tui.widgets.top_bar import Stock, paint_stocks, paint_tabs


@pytest.mark.parametrize("active", range(len(PAGES)))
def test_ten_tabs_and_a_shortage_fit_eighty_columns(active):
    canvas = Canvas.blank(80, 2)
    paint_stocks(
        canvas, "Turn 34/120", [Stock("Energy", Ink.AMBER, "123456", "+999", short=i == 8) for i in range(9)]
    )
    paint_tabs(canvas.sub(0, 1), list(PAGES.items()), active, print, flagged=8)
    stocks, tabs = canvas.lines()
    assert "!" in stocks and width_of(stocks) == 80
    assert "[{} {}]".format(*list(PAGES.items())[active]) in tabs
    assert "0 Emp" in tabs and "…" not in tabs and "6 Fleets" in tabs and "7 Store" in tabs
