"""The stocks and tabs at the top of the screen."""

import pytest

from tui.look.inks import Ink
from tui.screens.pages import PAGES
from tui.widgets.canvas import Canvas
from tui.widgets.spans import width_of
from tui.widgets.top_bar import Stock, paint_stocks, paint_tabs, turn_text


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


def test_a_wide_row_keeps_names_and_figures_in_full():
    canvas, names = Canvas.blank(118, 1), ("Credits", "Food", "Energy", "Smithore", "Crystite")
    stocks = [Stock(name, Ink.AMBER, "12k", "+1234", True, in_full="12345") for name in names]
    paint_stocks(canvas, turn_text(119, 120), stocks)
    assert all(f"{name} 12345" in canvas.lines()[0] for name in names) and "Turn 119/120" in canvas.lines()[0]


def test_the_last_turn_is_left_out_once_play_has_passed_it():
    assert (turn_text(120, 120), turn_text(121, 120)) == ("Turn 120/120", "Turn 121")
