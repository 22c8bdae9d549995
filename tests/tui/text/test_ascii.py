"""ASCII mode: every glyph has a stand-in, and marks that share a screen stay apart."""

import ast

import pytest
from rich.cells import cell_len
from textual.geometry import Offset
from textual.scrollbar import ScrollBarRender

from engine.rules.galaxy import LaneClass
from engine.rules.loading import default_rules
from tests.builders.terminal import ROOT
from tui.look import Depth, Look
from tui.look.inks import Ink
from tui.screens.ending.banner import GRAND, TALL, paint_banner
from tui.screens.star_map import holders, overlays, signs
from tui.screens.star_map.ascii_lanes import rule
from tui.screens.star_map.lanes import SAMPLES, UNKNOWN
from tui.screens.star_map.projection import Projection
from tui.screens.surface.ascii_art import draw_ground, draw_mule
from tui.screens.surface.events import CRATER, SIGNS, WEATHER
from tui.text.ascii import STAND_INS, in_ascii
from tui.widgets.canvas import Canvas
from tui.widgets.chart import Series, line_chart
from tui.widgets.food_pictures import drawings
from tui.widgets.logo import paint_logo
from tui.widgets.planets import paint_face
from tui.widgets.stars import importance_mark
from tui.widgets.surface_art import ARTS, SOIL, Patch

ASCII, COLOURLESS = Look(ascii=True), Look(depth=Depth.NONE)
# These name characters in order to keep them off the screen.
NEVER_DRAWN = {"tui/text/safe_text.py", "tui/internals/driver.py", "engine/base/field_types.py"}


def picture(width, height, paint, *arguments, look=ASCII):
    canvas = Canvas.blank(width, height, look=look)
    paint(canvas, *arguments)
    return "\n".join(canvas.lines())


def shown(line, width=40):
    return in_ascii(picture(width, 1, Canvas.text, 0, 0, line)).rstrip()


def strings_in(path):
    text = path.read_text("utf-8")
    if path.suffix != ".py":
        return text
    values = (node.value for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Constant))
    return "".join(value for value in values if isinstance(value, str))


@pytest.mark.slow
def test_every_glyph_in_the_source_and_the_data_has_a_stand_in():
    glyphs = dict.fromkeys(ScrollBarRender.VERTICAL_BARS + ScrollBarRender.HORIZONTAL_BARS, "Textual")
    for package in ("engine", "saves", "tui"):
        for path in (ROOT / package).rglob("*"):
            name = path.relative_to(ROOT).as_posix()
            if path.suffix in (".py", ".toml", ".tcss") and name not in NEVER_DRAWN:
                glyphs |= dict.fromkeys(strings_in(path), name)
    assert glyphs["╭"]
    assert not {glyph: name for glyph, name in glyphs.items() if glyph != "?" and in_ascii(glyph) == "?"}
    assert all(
        len(plain) == cell_len(glyph) == 1 and " " < plain <= "~" for glyph, plain in STAND_INS.items()
    )


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("Zoë Ångström", "Zoe Angstrom"),
        ("Łódź", "Lodz"),
        ("Søren", "Soren"),
        ("q\u0323\u0308", "q"),
        ("a星b", "a??b"),
        ("Жук", "???"),
        ("\udcff", " "),
    ],
)
def test_a_name_loses_its_accents_and_keeps_its_width(name, plain):
    assert in_ascii(name) == plain


def test_the_marks_on_the_map_stay_apart():
    rules = default_rules()
    always = [
        *(mark for module in (signs, holders) for name, mark in vars(module).items() if "_MARK" in name),
        *(holders.emblem_of(seat, Ink.RED) for seat in range(1, len(holders.EMBLEMS) + 1)),
        *(importance_mark(rules, key, Ink.AMBER) for key in rules.importances),
        *(holders.INDEPENDENTS.emblem, UNKNOWN, *SAMPLES.values()),
    ]
    supply, blockade = overlays.SupplyOverlay, overlays.BlockadeOverlay
    for badges in (
        [overlays.worth_span(grade.least, tiny=True) for grade in overlays.GRADES],
        [supply.SOURCE, supply.REACHED, supply.BEYOND],
        [blockade.OPEN, blockade.BESIEGED],
    ):
        marks = [shown(mark)[0] for mark in {*always, *badges}]
        assert len(set(marks)) == len(marks), sorted(marks)


@pytest.mark.parametrize(
    "together",
    [
        "━●■─·",  # a slider
        "■□·×",  # paid, funded and lacking; whole, crippled and destroyed
        "●○×",  # treaties
        "◆◇",  # buildings
        "*!‼†○",  # how a food fares
        "".join(sorted({drawing.glyph for drawing in drawings().values()})),
        "".join(sign.glyph for sign in (*SIGNS.values(), WEATHER)) + CRATER.text,
    ],
)
def test_glyphs_that_share_a_screen_stay_apart(together):
    assert len(set(in_ascii(together))) == len(together), in_ascii(together)


@pytest.mark.parametrize("end", [Offset(12, 0), Offset(6, 3), Offset(6, -3)])
def test_the_classes_of_lane_share_no_character(end):
    glyphs = [{dab.glyph for dab in rule(Projection(3), end, False, kind)} for kind in LaneClass]
    assert all(glyphs) and len(set().union(*glyphs)) == sum(map(len, glyphs))


def test_a_change_reads_as_an_arrow_and_is_never_cut_for_it():
    assert shown("74% → 60%") == "74% -> 60%"
    assert shown("74% → 60%", width=9) == "74%-->60%"
    assert shown("12→14") == "12->14"
    assert shown("←→ tabs · ↑↓ rows") == "<> tabs | ^v rows"
    assert shown("Charting", width=6) == "Chart~"


@pytest.mark.parametrize("look", [ASCII, COLOURLESS])
def test_pictures_need_neither_half_blocks_nor_colour(look):
    rules = default_rules()
    faces = [picture(12, 6, paint_face, rules, kind, 1, False, look=look) for kind in rules.planet_types]
    banners = [picture(80, rows, paint_banner, "victory", "", True, look=look) for rows in (GRAND, TALL)]
    assert len(set(faces)) == len(faces)
    for art in (*faces, *banners, picture(80, 23, paint_logo, look=look)):
        assert len("".join(art.split())) > 40 and not set(art) & set("▀▄")
    assert in_ascii(picture(8, 1, Canvas.meter, 0, 0, 8, 0.25, look=look)) == "##......"


@pytest.mark.parametrize("size", [(6, 3), (10, 5), (16, 8)])
def test_each_terrain_has_its_own_picture_and_a_mule_shows_its_outfit(size):
    def ground(letter):
        patch = Patch(13, size[0], 2 * size[1], letter * 45)
        return in_ascii(picture(*size, draw_ground, ARTS[letter], patch, SOIL))

    assert len(set(map(ground, ARTS))) == len(ARTS)
    assert "F" in picture(*size, draw_mule, "F", Ink.GREEN)


def test_a_chart_draws_each_of_several_lines_with_its_own_letter():
    lines = [Series(range(20), Ink.RED, "A"), Series(range(20, 0, -1), Ink.BLUE, "B")]
    chart = picture(40, 12, line_chart, lines, 20)
    assert chart.count("a") > 10 and chart.count("A") == 1 and chart.count("B") > 10
