"""The game at each depth of colour."""

import re
from itertools import product

import pytest

from saves import folder
from tests.builders.playing import playing
from tests.builders.states import fresh
from tests.builders.terminal import Terminal
from tui.internals.theme import apply_look, terminal_depth
from tui.look import Depth, Look
from tui.look.inks import Ink
from tui.look.themes import THEMES
from tui.widgets.live_panel import LivePanel

LOOKS = [Look(theme, depth) for theme, depth in product(THEMES, Depth)]
EFFECTS = {0, 1, 2, 4, 7, 22, 39, 49}
SIXTEEN = {base + step for base in (30, 40, 90, 100) for step in range(8)}


def segments(player):
    return [each for strip in player.app.screen._compositor.render_strips() for each in strip if each.text]


def style_of(player, text):
    return next(each.style for each in segments(player) if text in each.text)


@pytest.mark.parametrize(
    ("environment", "depth"),
    [
        ({"TERM": "xterm"}, Depth.FEW),
        ({"TERM": "linux"}, Depth.FEW),
        ({"TERM": "tmux-256color"}, Depth.MANY),
        ({"TERM": "xterm", "COLORTERM": "truecolor"}, Depth.TRUECOLOR),
        ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, Depth.NONE),
        ({"COLORTERM": "truecolor", "NO_COLOR": ""}, Depth.TRUECOLOR),
        ({"TERM": "dumb"}, Depth.NONE),
    ],
)
def test_the_depth_is_what_the_terminal_says(monkeypatch, environment, depth):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert terminal_depth() is depth


async def test_no_glyph_on_any_screen_has_the_colour_of_its_paper():
    glyphs = 0
    async with playing() as player:
        for key in "1234567890":
            await player.press(key)
            panels = [each for each in player.app.screen.query(LivePanel) if each.region]
            assert player.page in panels
            for look in LOOKS:
                player.app.look = look
                for text, style, _ in (
                    run for each in panels for y in range(each.size.height) for run in each.render_line(y)
                ):
                    if look.depth is Depth.NONE:
                        assert style.color.is_default
                        assert style.bgcolor.is_default
                    elif text.strip(" ▀▄"):  # two pixels of a picture may be alike
                        assert style.color != style.bgcolor, (key, look, text)
                        glyphs += 1
    assert glyphs >= 5000


async def test_a_new_look_reaches_the_command_palette_and_the_pages_behind_it():
    light = THEMES["light"]
    async with playing() as player:
        await player.press("4", "1", "ctrl+p", *"end the turn")
        await player.wait_for("End the turn")
        apply_look(player.app, Look("light"))
        await player.press()
        papers = {each.style.bgcolor.get_truecolor() for each in segments(player)}
        assert {light.exact(Ink.PANEL), light.exact(Ink.SELECTED)} <= papers
        assert style_of(player, "Turn 1").bgcolor.get_truecolor().red > 200
        await player.press("escape", "4")
        assert style_of(player, "Industry").bgcolor.get_truecolor() == light.exact(Ink.PAPER)


async def test_without_colour_the_tab_the_cursor_and_the_focus_still_show(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing() as player:
        await player.press("4")
        assert style_of(player, "[4 Economy]").reverse
        assert style_of(player, "Commerce").reverse
        assert not style_of(player, "Industry").reverse
        assert player.text.count("╔") == 1
        await player.press("ctrl+p", *"end the turn")
        await player.wait_for("End the turn")
        assert player.text.count("╝") == 1
        assert any(each.style.reverse and each.text.strip() for each in segments(player))


@pytest.mark.quick
@pytest.mark.parametrize("depth", [Depth.NONE, Depth.FEW])
async def test_the_cursor_shows_in_a_line_being_typed(depth):
    async with playing() as player:
        apply_look(player.app, Look("light", depth))
        await player.press("slash", "y", "z", "Q", "left")
        typed, cursor = style_of(player, "yz"), style_of(player, "Q")
        assert (typed.reverse, typed.bgcolor) != (cursor.reverse, cursor.bgcolor)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("environment", "colours"),
    [({"TERM": "xterm", "NO_COLOR": ""}, SIXTEEN), ({"COLORTERM": "truecolor", "NO_COLOR": "1"}, set())],
    ids=["16 colours", "NO_COLOR"],
)
def test_a_terminal_is_sent_only_the_colours_that_it_has(environment, colours):
    game = fresh()
    folder.save(game, folder.path_for(game.name))
    with Terminal("play", game.name, env=environment) as terminal:
        terminal.wait_for("[1 Galaxy]")
        for keys, text in (("2", "[2 System]"), ("5", "[5 Surface]"), ("\x10end the turn", "End the turn")):
            terminal.type(keys)
            terminal.wait_for(text)
    sequences = re.findall(rb"\x1b\[([\d;]+)m", terminal.output)
    codes = {int(code) for sequence in sequences for code in sequence.split(b";")} - EFFECTS
    assert codes <= colours
    assert bool(codes) == bool(colours)
