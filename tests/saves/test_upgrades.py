"""A campaign keeps the numbers that it began with, and a rule file stays legal, whatever is retuned."""

import hashlib
import shutil
from copy import deepcopy
from functools import cache
from importlib.resources import files

import pytest

import saves
from engine.api.tables import forecast_table
from engine.base import schema
from engine.base.amounts import FULL
from engine.base.errors import BadData
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.rules import loading, upgrading
from engine.rules.options import all_options
from engine.rules.tables import merged, ordered
from saves import backups, folder
from saves.codec import decode, encode
from saves.files import parse, read_table
from tests.builders.states import fresh, rule_file
from tests.chores.keys import FORMATS

OLD = FORMATS / "1"
RETUNING = """
colonies = { year = 15, gives.energy = 4, even_share = 20, productivity_cost = 25 }
regions.commerce.needs = { energy = 0.25, food = 0.15 }
regions.industry = { amount = 2, needs.energy = 0.2 }
regions.research.needs.energy = 0.5
resources = { food.spoils = 10, energy.spoils = 80, industry.converts = 3 }
races = { human.diet.food = 3, korrum.diet.smithore = 3, zhikka.diet.food = 3 }
terrains = { plains.yields.energy = 1, river.yields.food = 7 }
surface = { scale_bonus = 2, most_yield = 5 }
outfits.food = { fee = 6, needs.energy = 2 }
wares = { food.price = 0.6, energy.price = 0.5, crystite.high = 0.38 }
store.spread = 25
buildings = { shipyard.upkeep.credits = 7, mint = { name = "Mint", cost.credits = 5 } }
designs.convoy.cost.smithore = 6
minds.standard.margin = 200
victory.last_turn = 90
"""


@pytest.fixture
def retune(monkeypatch):
    """Changes the defaults, as a later release might."""

    def change(text):
        defaults = merged(loading._default_table(), parse(text.encode()))
        monkeypatch.setattr(loading, "_default_table", lambda: defaults)
        monkeypatch.setattr(loading, "default_rules", cache(loading.default_rules.__wrapped__))

    return change


def forecast_of(game):
    return forecast_table(Campaign(game))


@pytest.mark.parametrize("name", ["early", "war", "modded"])
def test_retuning_many_defaults_leaves_the_forecast_of_a_campaign_from_1_0_0(name, retune):
    before = folder.load(OLD / f"{name}.toml")
    retune(RETUNING)
    after = folder.load(OLD / f"{name}.toml")
    assert after == before and forecast_of(after) == forecast_of(before)
    retuned = loading.whole_rules(merged(schema.write_in_full(after.rules), parse(RETUNING.encode())))
    assert forecast_of(replace(after, rules=retuned)) != forecast_of(before)


def test_a_new_campaign_keeps_its_numbers_too(retune):
    save = encode(game := fresh())
    retune(RETUNING)
    assert decode(parse(save)) == game and encode(decode(parse(save))) == save
    assert loading.default_rules().colonies.year == 15


def test_a_backup_and_a_journal_of_1_0_0_keep_their_numbers(retune, tmp_path):
    shutil.copytree(OLD / "pending.toml.d", tmp_path / "pending.toml.d")
    path = shutil.copy(OLD / "pending.toml", tmp_path / "pending.toml")
    before = saves.load(path).forecast()
    retune(RETUNING)
    assert saves.load(path).view()["turn"] == 3 and saves.load(path).forecast() == before
    assert folder.load(backups.by_turn(path)[1]).rules.colonies.year == 12


def test_a_price_of_its_own_does_not_lock_a_campaign_out(retune):
    retune("wares.crystite.high = 0.38")
    game = decode(read_table(OLD / "early.toml") | parse(b"rules.wares.crystite.price = 0.40"))
    crystite = game.rules.wares["crystite"]
    assert (crystite.price, crystite.high) == (40 * FULL // 100, 45 * FULL // 100)


def test_a_save_holds_every_number_last_and_leaves_out_only_blanks():
    table = parse(encode(fresh()))
    assert list(table)[-2:] == ["rules", "end"]
    assert table["rules"]["minds"]["standard"]["margin"] == 130
    assert table["rules"]["surface"]["assay_fee"] == 0
    assert "effects" not in table["rules"]["buildings"]["depot"]


def test_a_rule_that_is_deleted_from_a_save_is_not_filled_in():
    table = parse(encode(fresh()))
    del table["rules"]["colonies"]["year"]
    with pytest.raises(BadData, match=r"rules\.colonies: the key 'year' is missing"):
        decode(table)


@pytest.mark.slow
@pytest.mark.parametrize("key", [*loading.default_rules().__struct_fields__, None])
def test_a_table_of_rules_that_is_deleted_from_a_save_is_refused_in_words(key):
    table = parse(encode(fresh()))
    del (table["rules"] if key else table)[key or "rules"]
    with pytest.raises(BadData, match=f"the key '{key or 'rules'}' is missing"):
        decode(table)


def test_sorting_the_rules_of_a_save_changes_nothing():
    table = parse(save := encode(fresh()))
    assert encode(decode(table | {"rules": ordered(table["rules"], {})})) == save


def test_the_defaults_of_1_0_0_are_never_edited():
    frozen = files("engine.rules").joinpath("released", "1.0.0.toml").read_bytes()
    digest = hashlib.sha256(frozen).hexdigest()
    assert digest == "261844b1f3e2894cdebd9a1b09a620b1795bda7e8ab80c1deac86998ab73c277"


def test_the_defaults_keep_the_order_that_old_campaigns_know():
    """The order of entries sways dice and ties, and a save takes it from the defaults."""

    released = upgrading.released_defaults()
    today = schema.write_in_full(loading.whole_rules(released))
    tables = [name for name in today if isinstance(getattr(loading.default_rules(), name), Frozen)]
    assert len(tables) > 20
    for name in tables:
        assert list(today[name]) == list(released[name])


@pytest.mark.slow
@pytest.mark.parametrize("option", all_options())
def test_every_option_suits_the_defaults_of_1_0_0(option):
    rules = decode(read_table(OLD / "early.toml") | {"rules": {"options": [option]}}).rules
    is_so_already = option in ("no_council_victory", "no_beacon_victory")  # 1.0.0 had neither way
    assert (rules == folder.load(OLD / "early.toml").rules) == is_so_already


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "moved", "kept"),
    [
        ("wares.crystite.price = 0.40", "wares.crystite.high = 0.38", "wares.crystite.high = 0.45"),
        ("home.census = 7", "home = { census = 10, morale = 9 }", "home.morale = 7"),
        ("foods.most_seasons = 2", "foods.fewest_seasons = 3", "foods.fewest_seasons = 2"),
        (
            "designs.convoy.cost.credits = 0",
            "designs.convoy.cost = { industry = 0, smithore = 0 }",
            "designs.convoy.cost.industry = 12\ndesigns.convoy.cost.smithore = 0",
        ),
        ("outfits.food.letter = 'X'", "outfits.energy.letter = 'X'", "outfits.energy.letter = 'E'"),
        (
            "studies.agronomy.needs = ['photonics']",
            "studies.photonics.needs = ['agronomy']",
            "studies.photonics.needs = []",
        ),
    ],
)
def test_a_default_that_has_moved_gives_way_to_a_rule_file_and_the_rest_apply(file, moved, kept, retune):
    wanted = rule_file(f"{file}\n{kept}\ncolonies.year = 15\nvictory.last_turn = 90")
    retune(f"{moved}\ncolonies.year = 15\nvictory.last_turn = 90")
    assert rule_file(file) == wanted


def test_new_defaults_that_need_each_other_all_apply_beside_one_that_gives_way(retune):
    retune("wares.crystite.high = 0.38")
    retune("raids.ship = 'dart'\ndesigns.dart = { name = 'Dart', cost.credits = 1 }")
    retune("resources.gas.name = 'Gas'\nregions.commerce.needs.gas = 1")
    rules = rule_file("wares.crystite.price = 0.40")
    assert (rules.raids.ship, rules.regions["commerce"].needs["gas"]) == ("dart", 100)


def test_a_file_that_was_never_legal_is_refused_against_today_s_defaults(retune):
    retune("home = { census = 10, morale = 9 }")
    with pytest.raises(BadData, match=r"home\.morale: expected at most home\.census, 2"):
        rule_file("home.census = 2")


@pytest.fixture
def replaced(monkeypatch):
    """As if 1.0.0 had had `store.haggling` and a `glut` for each ware, and `store.pull` were new."""
    frozen, since = (deepcopy(upgrading._released(name)) for name in ("1.0.0.toml", "since.toml"))
    frozen = merged(frozen, {"store": {"haggling": 5}, "wares": {"food": {"glut": 2}}})
    del frozen["store"]["pull"]
    since = merged(since, {"added": {"store": {"pull": 0}}})
    since["replaced"] |= {"store.haggling": "Set store.pull instead.", "wares.*.glut": "Delete it."}
    monkeypatch.setattr(upgrading, "_released", {"1.0.0.toml": frozen, "since.toml": since}.get)


def test_an_old_campaign_drops_replaced_keys_and_gets_neutral_values(replaced):
    own = parse(b"rules.store = { haggling = 9, spread = 11 }\nrules.wares.Energy.glut = 1")
    rules = decode(read_table(OLD / "early.toml") | own).rules
    assert (rules.store.pull, rules.store.spread) == (0, 11)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("Store.haggling = 9", "store.haggling: this rule has been replaced. Set store.pull instead."),
        ("wares.food.glut = 1", "wares.food.glut: this rule has been replaced. Delete it."),
    ],
)
def test_a_rule_file_that_sets_a_replaced_key_is_refused_with_the_upgrade_step(file, message, replaced):
    with pytest.raises(BadData) as refusal:
        rule_file(file)
    assert str(refusal.value) == message
