"""The themes' colours: readable, and far enough apart."""

from itertools import combinations, product

import numpy as np
import pytest
from rich.color import Color

from screenshots.picture import XTERM
from tests.builders.states import fresh
from tui.look import Depth, Look
from tui.look.inks import Blend, Ink
from tui.look.styles import cell_style, contrast
from tui.look.themes import THEMES

PAPERS = (Ink.PAPER, Ink.PANEL, Ink.SELECTED)
WRITING = [ink for ink in Ink if ink not in (*PAPERS, Ink.FAINT, Ink.BORDER, Ink.FOCUS)]
PROSE = (Ink.TEXT, Ink.DIM, Ink.BRIGHT)
RICH = (Depth.TRUECOLOR, Depth.MANY)
COLOURED = (*RICH, Depth.FEW)
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
SIGHTS = {
    "protanopia": [[0.1523, 1.0526, -0.2049], [0.1145, 0.7863, 0.0992], [-0.0039, -0.0481, 1.0520]],
    "deuteranopia": [[0.3673, 0.8606, -0.2280], [0.2801, 0.6725, 0.0474], [-0.0118, 0.0429, 0.9689]],
}
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
APART = 15  # in CIELAB, where about 2 can just be noticed


def families():
    return {
        "tones": [Ink.GOOD, Ink.WARN, Ink.BAD],
        "resources": [Ink.AMBER, Ink.GREEN, Ink.CYAN, Ink.ORANGE, Ink.PINK, Ink.VIOLET],
        "owners": sorted({Ink(race.hue) for race in fresh().rules.races.values()}),
    }


def seen(colour, sight):
    rgb = np.array(colour.get_truecolor(XTERM).normalized)
    linear = np.where(rgb <= 0.04045, rgb / 12.92, ((rgb + 0.055) / 1.055) ** 2.4)
    xyz = TO_XYZ @ np.clip(np.array(sight) @ linear, 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def confused(look, inks, sight):
    places = {ink: seen(cell_style(look, ink, Ink.PAPER).color, sight) for ink in inks}
    gaps = {f"{a} {b}": float(np.linalg.norm(places[a] - places[b])) for a, b in combinations(inks, 2)}
    return {pair: round(gap) for pair, gap in gaps.items() if gap < APART}


def ratio(look, ink, paper):
    style = cell_style(look, ink, paper)
    return contrast(style.color, style.bgcolor)


def test_contrast_is_the_ratio_that_wcag_defines():
    white = Color.parse("#ffffff")
    assert contrast(Color.parse("#000000"), white) == pytest.approx(21)
    assert contrast(white, Color.parse("#767676")) == pytest.approx(4.54, abs=0.01)


@pytest.mark.parametrize(("theme", "depth"), list(product(THEMES, RICH)))
def test_writing_stands_out_from_its_paper(theme, depth):
    """4.5 is WCAG's level for text, and 3 its level for parts of an interface."""
    least = dict.fromkeys(product([*WRITING, Ink.FOCUS], PAPERS), 3)
    least |= dict.fromkeys([*product(WRITING, [Ink.PAPER]), *product(PROSE, PAPERS)], 4.5)
    least |= {(Ink.PAPER, Ink.ACCENT): 4.5, (Ink.PAPER, Ink.AMBER): 4.5, (Ink.FAINT, Ink.PAPER): 3}
    least |= {(ink, ink.tint): 3 for ink in (Ink.TEAL, Ink.BAD, Ink.ACCENT, Ink.GOOD, Ink.WARN)}
    ratios = {pair: ratio(Look(theme, depth), *pair) for pair in least}
    assert not [f"{pair[0]} on {pair[1]}: {got:.2f}" for pair, got in ratios.items() if got < least[pair]]


@pytest.mark.parametrize(("depth", "sight"), list(product(RICH, SIGHTS)))
def test_the_colour_blind_theme_keeps_meanings_apart(depth, sight):
    for inks in families().values():
        assert not confused(Look("colour-blind", depth), inks, SIGHTS[sight])


@pytest.mark.parametrize("sight", SIGHTS)
def test_among_16_colours_it_keeps_good_from_warning_from_bad(sight):
    assert not confused(Look("colour-blind", Depth.FEW), families()["tones"], SIGHTS[sight])


def test_the_simulation_finds_what_the_dark_theme_confuses():
    assert confused(Look("dark"), families()["owners"], SIGHTS["deuteranopia"])


@pytest.mark.parametrize(("theme", "depth"), list(product(THEMES, COLOURED)))
def test_no_two_meanings_share_a_colour(theme, depth):
    shades = [Ink.TEXT, Ink.DIM, Ink.FAINT, Ink.ACCENT]
    for inks in (*families().values(), shades, [Ink.BORDER, Ink.FOCUS]):
        assert len({cell_style(Look(theme, depth), ink, Ink.PAPER).color for ink in inks}) == len(inks), inks


@pytest.mark.parametrize(("theme", "depth"), list(product(THEMES, Depth)))
def test_a_selection_shows_on_the_page_and_in_a_dialog(theme, depth):
    page, panel, selected = (cell_style(Look(theme, depth), Ink.TEXT, paper) for paper in PAPERS)
    assert selected not in (page, panel)


@pytest.mark.parametrize("theme", THEMES)
def test_among_16_colours_a_selection_has_no_cyan_writing(theme):
    # Where blue is light, as it is in VS Code's terminal, cyan on it has a contrast of about 2.
    inks = {cell_style(Look(theme, Depth.FEW), ink, Ink.SELECTED).color.number for ink in Ink}
    assert not inks & {6, 14}


@pytest.mark.parametrize("theme", THEMES)
def test_among_16_colours_a_thin_wash_vanishes_and_no_writing_does(theme):
    look = Look(theme, Depth.FEW)
    blends = [Blend(Ink.PAPER, ink, amount) for ink in WRITING for amount in (0.1, 0.5, 0.9)]
    for ink, paper in product([*Ink, *blends[::4]], [*Ink, *blends]):
        style = cell_style(look, ink, paper)
        assert style.color != style.bgcolor
    assert {cell_style(look, Ink.TEXT, ink.tint) for ink in WRITING} == {
        cell_style(look, Ink.TEXT, Ink.PAPER)
    }
