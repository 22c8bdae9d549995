import json

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from engine.food.describing import shape
from engine.food.words import Keys, words
from tests.builders.biotas import variants
from tui.commands.generate import generate
from tui.look.inks import Ink
from tui.look.themes import THEMES
from tui.widgets.canvas import Canvas
from tui.widgets.food_pictures import drawings, food_glyph, food_ink, paint_food
from tui.widgets.spans import width_of


def foods(*flags):
    return CliRunner().invoke(generate, ["foods", "--seed", "4", *flags], env={"COLUMNS": "80"})


def test_json_lists_each_planets_foods_without_the_rare_variants():
    planets = json.loads(foods("--count", "20", "--json").stdout)
    assert len(planets) == 20 and len({planet["type"] for planet in planets}) > 5
    for planet in planets:
        assert len(planet["foods"]) == 10 + planet["wildlife"] + planet["plantlife"]
        for food in planet["foods"]:
            assert food["name"] and food["description"]
            assert food["kind"] in ("meat", "fish", "fruit", "vegetable")
    assert json.loads(foods("--count", "0", "--json").stdout) == []


def test_the_field_guide_tells_of_every_variant_within_the_terminals_width():
    text = foods("--type", "Jungle").stdout
    [planet] = json.loads(foods("--type", "jungle", "--json").stdout)
    assert text.startswith("══ Jungle") and max(map(len, text.splitlines())) == 80
    for food in planet["foods"]:
        for variant in (food, *food["variants"]):
            assert variant["name"] in text
            assert "".join(variant["description"].split()) in "".join(text.split())


def test_an_unknown_planet_type_is_wrong_usage():
    result = foods("--type", "jungel")
    assert result.exit_code == 2 and "jungle" in result.stderr


def test_every_shape_has_a_drawing():
    shapes = [body for forms in words().shapes.values() for each in forms.values() for body in each]
    assert {body.figure for body in shapes} == set(drawings())


@pytest.mark.parametrize("size", [(8, 3), (24, 10)])
def test_every_figure_fills_a_fair_part_of_any_canvas(size):
    samples = {shape(food, variant).figure: (food, variant) for food, variant in variants(60)}
    assert set(samples) == set(drawings())
    for food, variant in samples.values():
        canvas = Canvas.blank(*size)
        paint_food(canvas, food, variant)
        rows = zip(canvas.painting.glyphs, canvas.painting.papers, strict=True)
        painted = sum(cell != (" ", Ink.PAPER) for row in rows for cell in zip(*row, strict=True))
        assert painted > size[0] * size[1] / 5
        assert width_of([food_glyph(food, variant)]) == 1


@pytest.mark.parametrize("tint", [1, 1000])
def test_a_food_is_drawn_in_its_described_colour(tint):
    variant = variants(1)[0][1]
    inks = {
        group.word: THEMES["dark"].exact(food_ink(replace(variant, tint=tint, words=Keys(key))))
        for key, group in enumerate(words().colours)
    }
    for channel, word in enumerate(("red", "green", "blue")):
        assert max(inks[word]) == inks[word][channel]
    assert max(inks["black"]) < 140 < 200 < min(inks["white"])
