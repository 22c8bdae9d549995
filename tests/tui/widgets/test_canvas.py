import pytest
from textual.app import App
from textual.binding import Binding
from textual.geometry import Region

from tui.dialogs.confirm import Confirm
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.prompt import Prompt
from tui.look.inks import Ink
from tui.screens.pages import PAGES
from tui.text.numbers import tenths
from tui.widgets.canvas import Canvas
from tui.widgets.footer import FooterScreen, KeyFooter
from tui.widgets.live_panel import LivePanel
from tui.widgets.spans import Span, width_of, wrap
from tui.widgets.top_bar import Stock, paint_stocks, paint_tabs


class Page(LivePanel, can_focus=True):
    BINDINGS = [Binding("right,l", "step", "step", tooltip="Count one more.", id="page.step")]

    def __init__(self):
        super().__init__()
        self.count, self.drags = 0, []

    def paint(self, canvas):
        canvas.text(0, 1, "unchanged")
        canvas.text(50, 1, str(self.count))
        canvas.sub(10, 5).hotspot((0, 0, 5, 1), drag=self.drags.append)

    def action_step(self):
        self.count += 1
        self.redraw()


class Game(FooterScreen):
    def compose(self):
        yield Page()
        yield KeyFooter()


class Kit(App):
    def get_default_screen(self):
        return Game()


@pytest.mark.parametrize(
    ("text", "row"),
    [("[/]", "[/]   "), ("星星星星", "星星 …"), ("e\u0301\x1bx", "e\u0301 x   "), ("seventy", "seven…")],
)
def test_text_is_literal_and_measured_in_cells(text, row):
    canvas = Canvas.blank(6, 1)
    canvas.text(0, 0, text)
    assert canvas.lines() == [row]


@pytest.mark.parametrize(("amount", "text"), [(-4, "0.0"), (-5, "-0.1"), (1915, "19.2")])
def test_tenths_round_to_the_nearest_and_nothing_has_no_sign(amount, text):
    assert tenths(amount) == text


def test_a_word_in_two_inks_is_wrapped_whole():
    rows = wrap(["Go to Galaxy (", Span("1", Ink.ACCENT), ") now"], 14)
    assert ["".join(span.text for span in row) for row in rows] == ["Go to Galaxy ", "(1) now"]


def test_half_a_wide_character_becomes_a_space():
    canvas = Canvas.blank(6, 1)
    canvas.glyphs(-1, 0, "星星星星")
    canvas.text(2, 0, "x")
    assert canvas.lines() == ["  x星 "]


@pytest.mark.parametrize("active", range(len(PAGES)))
def test_ten_tabs_and_a_shortage_fit_eighty_columns(active):
    canvas = Canvas.blank(80, 2)
    paint_stocks(canvas, 34, [Stock("Energy", Ink.AMBER, "123456", "+999", short=i == 8) for i in range(9)])
    paint_tabs(canvas.sub(0, 1), list(PAGES.items()), active, print, flagged=8)
    stocks, tabs = canvas.lines()
    assert "!" in stocks and width_of(stocks) == 80
    assert "[{} {}]".format(*list(PAGES.items())[active]) in tabs
    assert "0 Rep" in tabs and "…" not in tabs and "6 Fleets" in tabs and "7 Store" in tabs


async def test_only_changed_rows_are_rendered_again():
    async with Kit().run_test() as pilot:
        await pilot.pause()
        page, compositor = pilot.app.query_one(Page), pilot.app.screen._compositor
        page.action_step()
        compositor.update_widgets({page})
        assert compositor._dirty_regions == {Region(0, 1, 80, 1)}


async def test_a_drag_follows_the_mouse_out_of_its_panel():
    async with Kit().run_test() as pilot:
        await pilot.mouse_down(offset=(11, 5))
        await pilot.hover(offset=(3, 23))
        await pilot.mouse_up(offset=(3, 23))
        assert pilot.app.query_one(Page).drags == [("start", 1, 0), ("move", -7, 18), ("end", -7, 18)]


async def test_a_message_lasts_until_the_next_key_and_footer_keys_are_clickable():
    async with Kit().run_test() as pilot:
        footer = pilot.app.query_one(KeyFooter)
        pilot.app.screen.say("Refused")
        assert "Refused" in footer.canvas.lines()[0]
        await pilot.press("l")
        assert "→ step" in footer.canvas.lines()[0]
        await pilot.click(offset=(3, 23))
        await pilot.pause()
        assert pilot.app.query_one(Page).count == 2


def menu():
    entries = [
        "Ships",
        Choice(1, "Scout"),
        Choice(2, "Titan", refusal="No yard"),
        "Works",
        Choice(3, "Yard", key="y"),
    ]
    return Menu("Build", entries)


def prompt():
    return Prompt("Name", check=lambda text: None if text else "Type a name.")


@pytest.mark.parametrize(
    ("dialog", "keys", "answer"),
    [
        (menu, "down enter down enter", 3),
        (menu, "up enter", 1),
        (menu, "y", 3),
        (menu, "escape", None),
        (lambda: Confirm("End?", ["Sure?"]), "y", True),
        (lambda: Confirm("End?", ["Sure?"]), "n", None),
        (prompt, "enter a enter", "a"),
    ],
)
async def test_a_dialog_answers_only_with_what_is_allowed(dialog, keys, answer):
    answers = []
    async with Kit().run_test() as pilot:
        await pilot.app.push_screen(dialog(), answers.append)
        await pilot.press(*keys.split())
    assert answers == [answer]
