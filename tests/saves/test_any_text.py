"""Whatever text the game accepts, it can save and reopen."""

import unicodedata
from contextlib import closing

import pytest
import tomli_w
from hypothesis import example, given, settings
from hypothesis import strategies as st

import saves
from engine.api.game import new_game
from engine.base.errors import BadData
from engine.base.field_types import NAME
from engine.base.records import replace
from engine.orders.colonies import Rename
from engine.orders.designs import ShapeDesign
from engine.research.suggested_designs import planned
from saves import backups, folder, housekeeping
from saves.files import parse
from saves.open_campaign import OpenCampaign, read_campaign
from saves.player_files import scenario_game
from tests.builders.states import fresh

NUMBER = "3e141592653589793238"
SYNTAX = [
    f"={NUMBER}",
    f",{NUMBER}",
    "=" + "[" * 33,
    "a." * 20,
    '"',
    "'",
    '"""',
    "'''",
    "\\",
    "#",
    " | ",
    " ",
]
SYNTAX += ["[end]", "{}", "%2F", "/", ".", "e\u0301", "İ", "ß", "🚀", "\u00a0", "W" * 59]


def is_name(text):
    try:
        return bool(NAME.read(text, {}))
    except BadData:
        return False


pieces = st.lists(st.sampled_from(SYNTAX) | st.text(max_size=3), min_size=1, max_size=6).map("".join)
names = pieces.map(lambda text: text[:60]).filter(is_name)


@pytest.mark.slow
@settings(max_examples=12)
@given(names, st.sampled_from(["", NUMBER, "," + "a." * 40, "=" + "{" * 40]))
@example(f"Pi={NUMBER}", NUMBER)
@example("W" * 58 + " W", "")
@example("🚀" * 60, "")
def test_any_accepted_text_is_saved_and_reopened(tmp_path, name, more):
    """The name goes to a campaign, an empire, two systems, two designs, a building and a resource."""
    about, tidy = name + more, NAME.read(name, {})
    design = {"name": name, "cost": 4, "stats": [6, 4, 1, 0]}
    scenario = {
        "name": name,
        "about": about,
        "systems": [{"name": name, "hex": [0, 0]}, {"name": "Far away", "hex": [1, 0]}],
        "lanes": [{"ends": [name, "Far away"]}],
        "empires": [{"name": name, "home": "Far away"}, {"home": name, "designs": {NUMBER: design}}],
        "rules": {
            "resources": {"food": {"name": name}, NUMBER: {"name": "Pi"}},
            "races": {"human": {"about": about}},
            "buildings": {"shipyard": {"name": name, "about": about}},
        },
    }
    (file := tmp_path / "scenario.toml").write_text(tomli_w.dumps(scenario), "utf-8")
    path = folder.create(scenario_game(file, tidy, 1))
    try:
        with closing(OpenCampaign(folder.find(name))) as open_campaign:
            view = open_campaign.campaign.view
            open_campaign.give(Rename(view.empire.home, name))
            open_campaign.give(ShapeDesign("advance", replace(planned(view, "advance"), name=tidy)))
            assert read_campaign(path).game == open_campaign.campaign.game
            open_campaign.campaign.end_turn()
            open_campaign.save([game := open_campaign.campaign.game])
        assert folder.load(path) == folder.load(backups.by_turn(path)[2]) == game
    finally:
        housekeeping.delete(path)


@pytest.mark.parametrize("quotes", ['"{}"', "'{}'", '"""\n{}"""', "'''\n{}'''", "1 # {}"])
@pytest.mark.parametrize("text", [f"={NUMBER}", "," + "a." * 40, "=" + "9" * 800])
def test_no_limit_of_syntax_counts_inside_a_string_or_a_comment(quotes, text):
    assert parse(f"a = {quotes.format(text)}".encode())["a"] in (text, 1)


def test_lines_inside_a_string_are_not_tables_but_count_towards_a_line_number():
    text = 'a = """\n' + "[[empires]]\n" * 13 + '"""\n'
    assert parse(text.encode())["a"].count("empires") == 13
    with pytest.raises(BadData, match="line 16: this number is too long"):
        parse(f"{text}b = {NUMBER}".encode())


@pytest.mark.parametrize("made", ["NFC", "NFD"])
@pytest.mark.parametrize("sought", ["NFC", "NFD"])
def test_a_campaign_is_found_however_its_accents_are_typed(made, sought):
    path = saves.create(new_game(unicodedata.normalize(made, "Zoë"), seed=1, size=20, rivals=0))
    for name in ("Zoë", "ZOË"):
        assert folder.find(unicodedata.normalize(sought, name)) == path


def test_a_design_may_be_named_with_its_accents_typed_apart():
    with closing(OpenCampaign(folder.create(fresh()))) as open_campaign:
        design = replace(planned(open_campaign.campaign.view, "advance"), name="Zoe\u0308")
        open_campaign.give(ShapeDesign("advance", design))
        assert open_campaign.campaign.view.empire.blueprints["advance"].name == "Zoë"
