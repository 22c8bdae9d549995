"""Galaxy codes and the daily galaxy."""

from datetime import date, timedelta

import pytest

import engine
from engine.base.errors import BadData
from engine.base.records import replace
from engine.base.typed_codes import ALPHABET, write_code
from engine.newgame.codes import code_of, daily_setup, day_of, setup_of
from engine.newgame.setup import Setup, StartMode
from engine.rules.loading import default_rules, rules_with_options
from engine.rules.options import all_options
from tests.builders.races import RACES
from tests.builders.states import fresh, rule_file

USUAL = Setup(default_rules(), 271828)
CODE = code_of(USUAL)
PLAIN = CODE.replace("-", "")


def settings(setup):
    resolved = setup.size, setup.rival_count, setup.race or "human", setup.difficulty_key, setup.rival_minds
    return setup.seed, *resolved, setup.start, setup.options, setup.rules


def test_a_code_holds_every_value_of_every_setting():
    rules = default_rules()
    values = {
        "seed": (0, 15, 16, 2**63 - 1),
        "systems": (20, 33, *rules.galaxy.sizes.values(), 2000),
        "rivals": range(12),
        "race": RACES,
        "difficulty": rules.difficulties,
        "skill": rules.minds,
        "start": StartMode,
    }
    setups = [replace(USUAL, **{key: value}) for key, each in values.items() for value in each]
    picked = frozenset({option.group or key: key for key, option in all_options().items()}.values())
    last = {key: list(each)[-1] for key, each in values.items()}
    setups.append(Setup(rules_with_options(picked), options=picked, **last))
    for setup in setups:
        assert settings(setup_of(code_of(setup))) == settings(setup)


def test_a_usual_code_is_short_and_has_one_spelling():
    assert len(code_of(replace(USUAL, seed=999_999)).replace("-", "")) <= 12
    spelt_out = replace(USUAL, systems=USUAL.size, rivals=5, race="human", difficulty="normal")
    assert code_of(spelt_out) == CODE
    easy = replace(USUAL, difficulty="easy")
    assert code_of(replace(easy, skill="novice")) == code_of(easy)


def test_the_places_of_settings_do_not_move():
    # Two rivals, the second race and the third difficulty; then the first option and the third.
    setup = setup_of(write_code([7, 2 + 12 * (1 + 12 * 2), 0, 1]))
    assert (setup.seed, setup.rivals, setup.race, setup.difficulty) == (7, 2, "korrum", "hard")
    assert setup.options == {"ten_turn_year", "growth_without_morale"}


def test_a_code_survives_being_typed():
    code = code_of(replace(USUAL, seed=0x10B0))  # its characters include 0, 1 and V
    assert {"1", "V"} <= set(code)
    for typed in (
        code.lower(),
        f"  {code.replace('-', ' ')}\n",
        code.replace("-", "–"),
        code.replace("-", ""),
        code.replace("1", "l").replace("V", "u").replace("0", "O"),
        code.replace("1", "I"),
    ):
        assert setup_of(typed).seed == 0x10B0
    assert setup_of(code_of(replace(USUAL, seed=0)).replace("0", "o")).seed == 0


def test_every_wrong_character_is_caught_and_nearly_all_are_named():
    named = []
    for at, mark in enumerate(PLAIN):
        for wrong in ALPHABET.replace(mark, ""):
            with pytest.raises(BadData, match=r"typo|mistyped") as caught:
                setup_of(PLAIN[:at] + wrong + PLAIN[at + 1 :])
            named.append(f"character {at + 1}, '{wrong}'" in str(caught.value))
            assert named[-1] or "typo" in str(caught.value)
    assert len(named) == 31 * len(PLAIN) and sum(named) >= 0.95 * len(named)


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        (PLAIN[1] + PLAIN[0] + PLAIN[2:], "characters 1 and 2, .*, look swapped"),
        (PLAIN[:-1], "missing or extra"),
        (PLAIN[:4] + "é" + PLAIN[5:], "character 5, 'é', is in no code"),
        ("ß" * 9, "is in no code"),
        ("", "too short"),
        ("7" * 10**6, "too long"),
        (write_code([7]), "not the code of a galaxy"),
        (write_code([2**63, 0]), "not the code of a galaxy"),
        (write_code([7, 12 * 11]), "does not have"),
        (write_code([7, 10**12]), "does not have"),
        (write_code([7, 0, 999]), "does not have"),
        (write_code([7, 0, list(all_options()).index("light_forces"), 0]), "exclude each other"),
    ],
    ids=range(12),
)
def test_a_bad_code_says_what_is_wrong(typed, says):
    with pytest.raises(BadData, match=says):
        setup_of(typed)


def test_a_rule_file_or_a_scenario_has_no_code():
    assert code_of(Setup(rule_file("colonies.year = 9"), 1)) is None
    assert fresh(1, default_rules()).origin.code is None


def test_each_day_has_its_own_seed_and_the_races_take_turns():
    days = [date(2031, 12, 28) + timedelta(n) for n in range(6)]
    setups = [daily_setup(day) for day in days]
    assert [setup.seed for setup in setups[3:5]] == [20311231, 20320101]
    assert sorted(setup.race for setup in setups) == sorted(RACES)
    assert [day_of(setup_of(code_of(setup))) for setup in setups] == days
    assert day_of(replace(setups[0], difficulty="easy")) is day_of(replace(setups[0], seed=20311399)) is None


def test_a_script_makes_the_same_game_from_a_code():
    first = engine.new_game("A", seed=3, size=30, rivals=1, race="sarn", options=["long_rivers"]).view()
    assert engine.new_game("A", code=first["code"].lower()).view() == first
    for wrong in (
        {"code": CODE, "seed": 3},
        {"code": CODE, "daily": "2031-12-25"},
        {"code": 7},
        {"daily": "x"},
    ):
        with pytest.raises(BadData, match=f"^{next(iter(wrong))}: "):
            engine.new_game("A", **wrong)
