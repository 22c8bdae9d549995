"""What the first release stored opens, whole, in every later one. The figures are read off the files."""

import hashlib
import re
import shutil

import pytest

from engine.base import schema
from engine.campaign import Campaign
from engine.forecast.this_turn import forecast
from engine.orders.governors import SetBudget
from engine.rules.tables import difference
from engine.state.guide_progress import Lessons
from engine.state.market import StandingOrder
from engine.view.own import view_of
from saves import folder, housekeeping, journal, migrations
from saves.codec import decode, encode
from saves.files import parse, read_table
from saves.open_campaign import OpenCampaign, read_campaign
from saves.player_files import give_orders, load_rules, scenario_game
from tests.builders.commands import farlanes
from tests.builders.mutated_saves import plays_on
from tests.chores.keys import FORMATS, breaks, of_saves, pinned
from tui.news import stories
from tui.news.story import tell

FROZEN = FORMATS / "1"
# The name, the turn, the number of empires, and the player's credits in hundredths.
SAVES = {
    "early": ('Zoë\'s "First" 星', 5, 2, 5350),
    "war": ("War", 67, 4, 24017),
    "guided": ("Guided", 3, 2, 3390),
    "modded": ("Modded", 4, 2, 5726),
    "fallen": ("Fallen", 4, 3, 0),
}
# By event, the keys that the migration removes, adds or gives a new meaning.
REWRITTEN = {
    "ascendant": ("census", "galaxy_census", "held", "total"),
    "battle": ("ours.name", "theirs.name", "ours.owners", "theirs.owners"),
    "capitulated": ("loser", "victor"),
    "conquered": ("other",),
    "eliminated": ("name", "seat"),
    "foreign_assay": ("empire", "place"),
    "may_capitulate": ("victor",),
    "met": ("other",),
    "parley": ("other",),
    "war_begun": ("other", "by", "ally"),
}


def opened(name):
    return folder.load(FROZEN / f"{name}.toml")


@pytest.fixture
def pending():
    """A campaign that was killed on turn 3, before the end of turn 2 had been saved."""
    shutil.copytree(FROZEN / "pending.toml.d", folder.saves_folder() / "pending.toml.d")
    shutil.copy(FROZEN / "pending.toml", folder.saves_folder())
    return folder.find("Pending")


def test_the_files_are_as_the_first_release_left_them():
    files = sorted(
        (file for file in FROZEN.rglob("*.*") if file.is_file() and file.name != "keys.txt"), key=str
    )
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    assert digest == "6f382645d040614e04e51a181227dd9ecc77df68f9863942068f2025ed92cc10", (
        "players hold files like these: restore them, and write a migration"
    )


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_with_nothing_lost_and_plays_a_turn(name):
    game = opened(name)
    assert (game.name, game.turn, len(game.empires), game.empires[0].stock.get("credits", 0)) == SAVES[name]
    stored = migrations.migrated(read_table(FROZEN / f"{name}.toml"), 1)
    # A save leaves out the rules that are blank, and format 1 did not.
    assert parse(encode(game)) | {"rules": {}} == stored | {"rules": {}}
    assert difference(schema.write(game.rules, whole=True), stored["rules"]) == {}
    plays_on(game)


def test_every_key_of_format_1_is_still_read_as_it_was():
    old = pinned(FROZEN / "keys.txt")
    broken = {re.split(" (?:is|took|was) ", fault)[0] for fault in breaks(old, of_saves())}
    # Bargains, and the news of them, have become deals.
    bargains = {key for key in broken if re.match(r"save\.(relations\[]\.bargain|.*event = haggled)", key)}
    assert broken - bargains == {
        f"save.empires[].news[](event = {kind}).{key}" for kind in REWRITTEN for key in REWRITTEN[kind]
    }


def test_every_story_that_the_migration_rewrites_reads_as_it_did():
    """The first release wrote the expected lines. Stakes now set the order, and how strong a mark is."""
    told = []
    for file in sorted(FROZEN.rglob("*.toml")):
        if "format" in (table := read_table(file)):
            game = decode(table)
            told += [
                f"{file.name} {empire.seat} {tell(story.event, view).tone.name} {story.text}"
                for empire in game.empires
                for view in [view_of(game, empire.seat)]
                for story in stories(view)
                if story.event.__struct_config__.tag
                in (*REWRITTEN, "courted", "finished", "stood_down", "dealt")
            ]
    expected = (FORMATS / "stories_of_1.txt").read_text(encoding="utf-8")
    # A bargain is now told as any other deal is.
    expected = expected.replace("A deal: Korrum Holdfast sold", "A deal with Korrum Holdfast: you get")
    assert sorted(told) == sorted(expected.splitlines())


def test_every_empire_makes_and_needs_what_it_did():
    """The first release forecast the expected lines: each resource made and needed, in hundredths."""
    lines = []
    for name in ("early", "war", "guided", "modded"):
        game = opened(name)
        for empire in game.empires:
            ahead = forecast(view_of(game, empire.seat))
            goods = (f"{good} {row.made}/{ahead.needs.get(good, 0)}" for good, row in ahead.ledger.items())
            lines.append(f"{name} {empire.seat}: {', '.join(goods)}")
    assert lines == (FORMATS / "economies_of_1.txt").read_text(encoding="utf-8").splitlines()


def test_a_war_means_what_it_meant():
    game = opened("war")
    player, home = game.empires[0], game.empires[0].colonies[0]
    assert [len(empire.colonies) for empire in game.empires] == [10, 7, 6, 5]
    assert [(r.a, r.b) for r in game.relations if r.war] == [(0, 1), (0, 3), (1, 2), (2, 3)]
    assert (home.auction.square, home.auction.bid, home.jobs[1].square) == (1, 750, 14)
    assert game.market.stalls["food"].price == 170_466
    assert (player.names[5], player.blueprints["advance"].anti_ship) == ("Last Stand", 17)
    berry = next(find.food for colony in player.colonies for find in colony.kitchen.finds)
    assert (berry.name, berry.reserves, berry.stealth, berry.extraction) == ("Yellek Berry", 558, 220, 42)
    assert (berry.terrain, berry.season, berry.parent) == (".", 1, None)
    assert [getattr(berry.variants[0], name) for name in ("size", "exotism", "tint")] == [773, 978, 829]


def test_the_guide_the_changed_rules_and_the_verdicts_mean_what_they_meant():
    done = frozenset({"explore", "first_turn", "select_star"})
    assert opened("guided").lessons == Lessons(done, frozenset({"open_system"}), hidden=True)
    assert opened("modded").empires[0].stock["gas"] == 1250
    for rules in (opened("modded").rules, load_rules(FROZEN / "rules.toml")):
        assert (rules.colonies.year, rules.resources["gas"].spoils, rules.outfits["gas"].letter) == (
            10,
            10,
            "G",
        )
        assert rules.regions["alloy_works"].needs == {"gas": 30, "smithore": 20, "energy": 10}
    fallen = opened("fallen")
    assert (fallen.downfall.turn, fallen.verdict.turn, fallen.verdict.winners) == (1, 3, (2,))


def test_a_later_version_replays_the_journal_and_plays_on(pending, monkeypatch):
    monkeypatch.setattr(journal, "VERSION", "99.0.0")
    open_campaign = OpenCampaign(pending)
    open_campaign.give(SetBudget(7))
    open_campaign.undo()
    open_campaign.close()
    game = read_campaign(pending).game
    player, home = game.empires[0], game.empires[0].colony(5)
    assert (open_campaign.misfit, open_campaign.resumed, game.turn, folder.load(pending).turn) == (
        None,
        13,
        3,
        3,
    )
    assert (home.shares["research"], home.locks, player.budget) == (40, {"research"}, None)
    assert player.standing["food"] == StandingOrder(buy_below=1000, most_price=2_500_000)
    assert (player.names[5], home.queue[-1].plan.what, home.queue[-1].count) == ("Nova Ítaca", "convoy", 2)
    assert game.lessons == Lessons(frozenset({"explore"}), hidden=True)
    plays_on(game)


def test_a_backup_can_be_gone_back_to(pending):
    present = housekeeping.go_back(pending, 1)
    assert (read_campaign(pending).game.turn, read_campaign(present).game.turn) == (1, 3)
    plays_on(read_campaign(pending).game)


def test_a_scenario_builds_and_an_order_file_is_given():
    game = scenario_game(FROZEN / "scenario.toml", "Narrows", 1)
    player = game.empires[0]
    assert (game.turn, player.name, game.relations[0].tension) == (13, "The Remnant", 55)
    assert (player.fleets[0].count("lance"), player.colony(1).sites[0].planet) == (2, 0)
    plays_on(game)
    campaign = Campaign(scenario_game("worked_opening", "Opening", 1))
    assert give_orders(FROZEN / "orders.toml", campaign) == 3
    player = campaign.game.empires[0]
    assert (player.colonies[0].shares["research"], player.standing["food"].buy_below) == (40, 1000)


@pytest.mark.parametrize("command", ["report", "turn", "check", "play"])
def test_a_save_of_a_newer_format_says_to_upgrade_and_is_left_as_it_is(pending, command):
    newer = migrations.FORMAT + 1
    pending.write_text(text := f'format = {newer}\ntitle = "Pending"\n[wormholes]\n', encoding="utf-8")
    result = farlanes(command, pending)
    assert result.exit_code == 1 and "backup" not in result.stderr
    assert f"save format {newer}, and this game reads up to {newer - 1}; upgrade Farlanes" in result.stderr
    assert pending.read_text(encoding="utf-8") == text
    assert journal.file_of(pending).read_bytes() == (FROZEN / "pending.toml.d/journal.jsonl").read_bytes()
