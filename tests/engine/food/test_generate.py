import re
from collections import Counter
from functools import cache
from statistics import mean, pstdev

import pytest
from msgspec.structs import replace

from engine.base import schema
from engine.base.errors import BadData
from engine.food.describing import colour, describe, shape
from engine.food.generate import survey_life
from engine.food.words import words
from engine.rules.kitchens import FoodKind, Form
from engine.rules.loading import changed_rules, default_rules
from engine.state.food import ATTRIBUTES, FoodLine
from tests.builders.biotas import common, surveyed, variants
from tests.builders.states import PLAINS, rules_with
from tests.chores.words import moved, word_lists

RULES = default_rules()
BONUSES = {
    "terrestrial": (5, 20, 30),
    "exotic": (5, 25, 40),
    "ice": (10, 70, 10),
    "jungle": (10, 30, 60),
    "swamp": (10, 50, 30),
    "forest": (10, 20, 40),
    "oceanic": (15, 80, 20),
    "steppes": (0, 5, 20),
    "desert": (0, 5, 20),
    "chasms": (0, 5, 20),
    "rocky": (0, 0, 20),
    "lava": (0, 5, 15),
    "deadlands": (-3, 0, 10),
}


def test_a_planet_has_ten_foods_more_than_its_wildlife_and_plant_life():
    counts = []
    for _, biota in surveyed(150):
        counts.append(len(common(biota)))
        assert counts[-1] == 10 + biota.wildlife + biota.plantlife
        assert [food.number for food in biota.foods] == list(range(len(biota.foods)))
        assert list(biota.foods[: counts[-1]]) == common(biota)
    assert 16 <= mean(counts) <= 18


def test_every_type_has_from_12_to_30_foods_and_jungles_have_the_most():
    spans = {
        key: (
            10 + life.wildlife.fewest + life.plantlife.fewest,
            10 + life.wildlife.most + life.plantlife.most,
        )
        for key, life in ((key, kind.life) for key, kind in RULES.planet_types.items())
    }
    assert min(low for low, _ in spans.values()) == 12
    assert max(high for _, high in spans.values()) == 30
    assert max(spans, key=lambda key: sum(spans[key])) == "jungle"


@pytest.mark.slow
@pytest.mark.parametrize("kind", BONUSES)
def test_kinds_follow_the_three_rolls(kind):
    animal, fish, fruit = BONUSES[kind]
    life = RULES.planet_types[kind].life
    assert (life.animal, life.fish, life.fruit) == BONUSES[kind]
    biotas = [biota for _, biota in surveyed(50, kind, raw_only())]
    seen = Counter(food.kind for biota in biotas for food in biota.foods)
    animals = sum(len(biota.foods) * (max(15, 3 * biota.wildlife) + animal) / 100 for biota in biotas)
    plants, fishy, fruity = seen.total() - animals, (10 + fish) / 100, (20 + fruit) / 100
    expected = animals * (1 - fishy), animals * fishy, plants * fruity, plants * (1 - fruity)
    for each, count in zip(FoodKind, expected, strict=True):
        assert abs(seen[each] - count) < 3 * count**0.5


@cache
def raw_only():
    return changed_rules({"foods": {"variants": {form: {"chance": 0} for form in RULES.foods.variants}}})


def test_a_survey_depends_only_on_the_seed_and_the_place():
    def life(*place):
        return survey_life(RULES, *place, "forest", PLAINS).foods

    assert life(1, 2, 3) == life(1, 2, 3)
    assert len({life(1, 2, 3), life(2, 2, 3), life(1, 3, 3), life(1, 2, 4)}) == 4


def test_a_home_is_on_the_planets_grid_and_in_its_year():
    homes = set()
    for terrain, biota in surveyed(150):
        for food in biota.foods:
            assert food.terrain in {None, *terrain} - {"S"}
            assert food.season in (None, *range(biota.seasons))
            homes.add((food.terrain is None, food.season is None))
    assert len(homes) == 4
    assert {biota.seasons for _, biota in surveyed(150)} == {2, 3, 4}


def test_no_two_variants_on_a_planet_share_a_name():
    for _, biota in surveyed(150):
        names = [variant.name for food in biota.foods for variant in food.variants]
        assert len(set(names)) == len(names)
    for forms in words().shapes.values():
        tags = [body.tag for shapes in forms.values() for body in shapes]
        assert len(set(tags)) == len(tags)


def test_raw_and_prepared_are_certain_cooked_and_steeped_common_and_rare_seldom():
    forms = Counter(variant.form for _, variant in variants())
    raw = forms[Form.RAW]
    assert raw == forms[Form.PREPARED] == sum(len(common(biota)) for _, biota in surveyed(150))
    assert 0.4 * raw < forms[Form.STEEPED] < raw and 0.4 * raw < forms[Form.COOKED] < raw
    assert 0 < forms[Form.RARE] < 0.12 * raw


def test_a_rare_variant_is_a_food_of_its_parents_kind():
    for _, biota in surveyed(150):
        for food in biota.foods:
            forms = [variant.form for variant in food.variants]
            if food.parent is None:
                assert Form.RARE not in forms
            else:
                assert forms == [Form.RARE] and biota.foods[food.parent].kind is food.kind


@pytest.mark.parametrize(("attribute", "sign"), [("nutrients", 1), ("looks", 1), ("toxicity", -1)])
def test_prepared_tends_to_beat_raw_and_the_rest_to_beat_prepared(attribute, sign):
    raw, prepared, *rest = (
        [sign * getattr(variant, attribute) for _, variant in variants() if variant.form is form]
        for form in Form
    )
    assert mean(raw) + 40 < mean(prepared) < min(map(mean, rest)) - 40
    assert any(a > b for a, b in zip(raw, prepared, strict=True))


@pytest.mark.parametrize(("options", "spread"), [([], 289), (["two_roll_foods"], 204)])
def test_attributes_are_one_roll_of_1000_or_two_of_500(options, spread):
    raw = [variant for _, variant in variants(20, changed_rules({}, options)) if variant.form is Form.RAW]
    values = [getattr(variant, name) for variant in raw for name in ATTRIBUTES]
    assert mean(values) == pytest.approx(500, abs=20)
    assert pstdev(values) == pytest.approx(spread, abs=10)


@pytest.mark.parametrize("name", ["reserves", "stealth", "extraction", "picture", "tint"])
def test_reserves_stealth_extraction_picture_and_tint_are_each_one_roll_of_1000(name):
    foods = [food for _, biota in surveyed(150) for food in biota.foods]
    rolled = [variant for _, variant in variants()] if name in ("picture", "tint") else foods
    values = [getattr(each, name) for each in rolled]
    assert 1 <= min(values) <= 5 and 996 <= max(values) <= 1000
    assert mean(values) == pytest.approx(500, abs=20)
    assert pstdev(values) == pytest.approx(289, abs=10)


@pytest.mark.parametrize(
    ("toml", "counts"), [("", {2, 3, 4}), ("foods = { fewest_seasons = 1, most_seasons = 2 }", {1, 2})]
)
def test_the_rules_set_how_many_seasons_a_planet_has(toml, counts):
    assert {biota.seasons for _, biota in surveyed(30, rules=rules_with(toml))} == counts


@pytest.mark.parametrize("toml", ["foods.most_seasons = 1", "foods.most_seasons = 5"])
def test_seasons_out_of_order_or_more_than_a_save_holds_are_refused(toml):
    with pytest.raises(BadData, match="seasons"):
        rules_with(toml)


def test_half_of_the_colours_are_developed_shades_of_more_than_40_groups():
    colours = [colour(variant).split() for _, variant in variants()]
    assert len({each[-1] for each in colours}) > 40
    assert mean(len(each) == 2 for each in colours) == pytest.approx(0.5, abs=0.02)


def said(text):
    return set(re.findall(r"[a-z-]+", text.lower()))


def test_four_descriptions_in_five_give_a_size_that_agrees_with_its_value():
    sized = 0
    for food, variant in variants():
        text = said(describe(food, variant))
        bands = [index for index, sizes in enumerate(words().sizes) if text & set(sizes)]
        assert bands in ([], [(variant.size - 1) // 200])
        sized += len(bands)
    assert sized / len(variants()) == pytest.approx(0.8, abs=0.02)


def test_a_description_has_a_colour_a_look_and_a_form_in_clean_sentences():
    texts = set()
    for food, variant in variants():
        texts.add(text := describe(food, variant))
        assert colour(variant) in text.lower() and shape(food, variant).noun in text
        assert said(text) & set(
            words().phrases(food.kind, variant.form).looks[(variant.looks - 1) * 3 // 1000]
        )
        assert re.fullmatch(r"([A-Z][^.]+\. ?)+", text)
        assert not re.search(r"\b[Aa] [aeiou]|\b[Aa]n [^aeiouh]| [ ,.]|,[,.]|\b(\w+),? \1\b", text)
    assert len(texts) > 0.999 * len(variants())


@pytest.mark.parametrize("keys", [(), (3,), (9999,) * 24])
def test_missing_and_unknown_word_keys_still_describe_a_food(keys):
    for food, variant in variants(3):
        edited = replace(variant, words=keys)
        assert colour(edited) in describe(food, edited).lower()


def test_word_lists_only_ever_grow():
    lists = word_lists()
    lists["colours"].append(["puce", "pink", "brown", ["dark"]])
    lists["habits"]["fish"].append("sings")
    assert moved(lists) == []
    lists["colours"][0][3].reverse()
    del lists["habits"]["fish"][0]
    assert moved(lists) == ["colours", "habits"]


def test_a_food_comes_back_from_its_line_in_a_save():
    line = schema.field_type_of(FoodLine)
    for _, biota in surveyed(150):
        assert tuple(line.read(line.write(food, False), {}) for food in biota.foods) == biota.foods


def test_a_count_whose_fewest_is_above_its_most_is_refused():
    with pytest.raises(BadData, match="no more than most"):
        rules_with("planet_types.ice.life.wildlife.fewest = 9")
