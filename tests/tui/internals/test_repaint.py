"""What the terminal is sent: the right picture, in few bytes."""

import asyncio
import re
from random import Random

import pyte
import pytest
from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual._compositor import LayoutUpdate
from textual._xterm_parser import XTermParser
from textual.geometry import Offset, Region, Size
from textual.strip import Strip

from saves import folder
from tests.builders.playing import playing
from tests.builders.screen_tour import ESCAPE, ROUND, TOUR, ZOOM_IN
from tests.builders.terminal import ROOT
from tui.internals.repaint import TerminalCells, erases_in_colour
from tui.internals.scrolling import Viewport

MOST_BYTES, MOST_SLIDING, MOST_SCROLLING = 3000, 1500, 4000
SMALL, FRAMED, LARGE = Size(24, 4), Size(34, 9), Size(120, 36)
STYLES = ["none", "#ff0000", "bold #5fd7ff", "on #00005f", "#ff0000 on #00005f"]


def looks(screen):
    """The cells as an eye tells them apart. Nothing shows of a wide character's second cell."""
    rows = []
    for y in range(screen.lines):
        cells = [screen.buffer[y][x] for x in range(screen.columns)]
        rows.append(
            [c.bg if c.data == " " and not (c.reverse or c.underscore) else c for c in cells if c.data]
        )
    return rows


def shown(size, *outputs):
    screen = pyte.Screen(*size)
    pyte.Stream(screen).feed("".join(outputs))
    return looks(screen)


def random_row(dice):
    segments, room = [], SMALL.width
    while room:
        text = dice.choice(["a", "b", " ", "   ", "a b", " " * 7, " " * 12, "─", "星", "空", "aaaa"])
        if cell_len(text) <= room:
            room -= cell_len(text)
            style = dice.choice(["", "", "", "bold", "underline", "reverse", "bold italic"])
            style += dice.choice(["", " #ff0000", " #5fd7ff"]) + dice.choice(["", " on #00005f"])
            segments.append(Segment(text, Style.parse(style) if style else None))
    return segments


def retouched(dice, row):
    swaps = {"a": "b", "星": "空", "空": "ab", "aaaa": "a星a"}
    return [
        part._replace(text=swaps.get(part.text, part.text)) if dice.random() < 0.5 else part for part in row
    ]


@pytest.mark.parametrize(("colours", "erases"), [("256", False), ("truecolor", True)])
def test_the_changes_add_up_to_the_picture_that_textual_would_draw(colours, erases):
    sent = ""
    dice, mirror, console = Random(1), TerminalCells(erases), Console(color_system=colours)
    screen = pyte.Screen(*SMALL)
    stream, rows = pyte.Stream(screen), [random_row(dice) for _ in range(SMALL.height)]
    for _ in range(200):
        rows = [dice.choice([row, retouched(dice, row), random_row(dice)]) for row in rows]
        # Rich keeps a style's codes, at whichever depth it was first drawn.
        for style in (part.style for row in rows for part in row if part.style):
            style._ansi = None
        Strip.render_ansi.cache_clear()
        update = LayoutUpdate([[Strip(row)] for row in rows], SMALL.region)
        stream.feed(frame := mirror.instead_of(update, SMALL).render_segments(console))
        sent += frame
        assert looks(screen) == shown(SMALL, update.render_segments(console))
    assert ("X" in sent) == erases


@pytest.mark.parametrize(
    ("term", "erases"), [("xterm-256color", True), ("screen-256color", False), ("vt100", False)]
)
def test_only_a_terminal_that_keeps_the_colour_is_asked_to_erase(monkeypatch, term, erases):
    monkeypatch.setenv("TERM", term)
    assert erases_in_colour() == erases


@pytest.mark.parametrize(
    ("colour", "code"), [("#5fd7ff", "38;5;81"), ("#5fd7fe", "38;2;95;215;254"), ("#00005f", "38;2;0;0;95")]
)
def test_a_colour_goes_by_its_number_only_if_that_is_exact_and_no_scheme_redefines_it(colour, code):
    update = LayoutUpdate([[Strip([Segment("a", Style.parse(colour))])]], Region(0, 0, 1, 1))
    sent = TerminalCells().instead_of(update, Size(1, 1)).render_segments(Console(color_system="truecolor"))
    assert f"[{code}m" in sent


def seen_from(area, corner, wide):
    """A screen whose `area` shows an endless picture from this corner, with fixed text round it."""
    rows = []
    for y in range(FRAMED.height):
        segments = []
        for x in range(FRAMED.width):
            place = corner + Offset(x, y) if area.contains(x, y) else Offset(x, y + 1000)
            dice, patch = Random(str(place)), Random(str((place.x // 12, place.y)))
            if patch.random() < 0.4 and dice.random() < 0.8:
                segments.append(Segment(" ", Style.parse(patch.choice(STYLES))))
            else:
                segments.append(Segment(dice.choice("abcd─ "), Style.parse(dice.choice(STYLES))))
        if wide and y % 3 == 0:
            segments[area.x + 2 : area.x + 4] = [Segment("星")]
        rows.append([Strip(segments)])
    return LayoutUpdate(rows, FRAMED.region)


@pytest.mark.parametrize(
    ("area", "erases"), [(Region(1, 1, 28, 7), True), (Region(0, 0, 34, 9), False)], ids=["framed", "whole"]
)
def test_scrolling_leaves_the_picture_that_a_fresh_terminal_would_get_even_after_a_wrong_hint(area, erases):
    dice, mirror, console = Random(1), TerminalCells(erases), Console(color_system="truecolor")
    screen, corner, commands = pyte.Screen(*FRAMED), Offset(), set()
    stream = pyte.Stream(screen)
    for step in range(40):
        corner += Offset(dice.choice([0, 1, -1, 5, -5, 40]), dice.choice([0, 0, 1, -1, 2, -2]))
        update = seen_from(area, corner, wide=step // 10 % 2)
        hint = Viewport(area, corner + Offset(step % 7 == 0, 0))
        stream.feed(sent := mirror.instead_of(update, FRAMED, viewport=hint).render_segments(console))
        commands.update(re.findall(r"\x1b\[\d*([LMP@X])", sent))
        fresh = TerminalCells().instead_of(update, FRAMED).render_segments(console)
        assert looks(screen) == shown(FRAMED, fresh)
    assert commands == set("LMP@" + "X" * erases)


def test_a_picture_is_sent_again_only_when_the_terminal_has_lost_it():
    mirror, console = TerminalCells(), Console(color_system="256")
    update = LayoutUpdate([[Strip(random_row(Random(y)))] for y in range(SMALL.height)], SMALL.region)
    first = mirror.instead_of(update, SMALL).render_segments(console)
    assert first
    assert mirror.instead_of(update, SMALL).render_segments(console) == ""
    mirror.forget()
    assert mirror.instead_of(update, SMALL).render_segments(console) == first


class Link:
    """Gives an app what a terminal would send, and keeps what it would be sent."""

    def __init__(self, player, monkeypatch):
        self.player, self.app, self.sent = player, player.app, []
        monkeypatch.setattr("textual.app.App._display", self._display)
        self.app.draw_afresh()

    def _display(self, screen, update):
        if update and not self.app._batch_count:
            self.sent.append(update.render_segments(self.app.console))

    async def cost(self, text):
        start = len(self.sent)
        for event in [events.Key("escape", None)] if text == ESCAPE else XTermParser().feed(text):
            self.app.post_message(event)
        await self.player.pilot.pause(0)
        # A step may cancel the work that the last one began.
        await asyncio.gather(*(worker.wait() for worker in self.app.workers), return_exceptions=True)
        await self.player.pilot.pause()
        return len("".join(self.sent[start:]).encode())

    def shows_the_screen(self):
        app = self.app
        whole = app.screen._compositor.render_update(full=True, screen_stack=app._background_screens)
        return shown(LARGE, *self.sent) == shown(LARGE, whole.render_segments(app.console))


def late_sample(monkeypatch, depth):
    """In the larger window. Truecolor costs more than 256 colours."""
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", depth)
    return playing(folder.load(ROOT / "saves/samples/late.toml"), LARGE)


@pytest.mark.parametrize(
    ("depth", "stops"),
    [("", TOUR[-1:]), ("truecolor", TOUR[-1:]), ("truecolor", TOUR[:-1])],
    ids=["galaxy, 256 colours", "galaxy, truecolor", "the rest, truecolor"],
)
async def test_no_cursor_step_takes_over_3_kb_nor_a_slider_or_drag_step_half_that(
    home, monkeypatch, depth, stops
):
    async with late_sample(monkeypatch, depth) as player:
        link, over = Link(player, monkeypatch), {}
        for stop in stops:
            for key in stop.way_in:
                await link.cost(key)
            taken = [(await link.cost(text), is_step) for text, is_step in stop.inputs(player.lines)]
            most = MOST_SLIDING if stop.name.endswith(("slider", "drag")) else MOST_BYTES
            if not 0 < (cost := max(count for count, is_step in taken if is_step)) <= most:
                over[stop.name] = cost
        assert ("38;2;" if depth else "38;5;") in link.sent[0]
        assert over == {}
        assert link.shows_the_screen()


async def test_no_step_that_scrolls_the_map_takes_over_4_kb(home, monkeypatch):
    async with late_sample(monkeypatch, "truecolor") as player:
        link, costs = Link(player, monkeypatch), []
        for key in "1" + ZOOM_IN:
            await link.cost(key)
        for key in ROUND:
            before, cost = player.page.camera.window, await link.cost(key)
            costs += [cost] * (player.page.camera.window != before)
        assert len(costs) >= 5 and max(costs) <= MOST_SCROLLING
        assert link.shows_the_screen()
