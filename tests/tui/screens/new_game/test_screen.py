"""The new-game screen."""

import secrets
import threading
from contextlib import asynccontextmanager
from datetime import date

import pytest

from engine.base.records import replace
from engine.newgame.codes import code_of
from engine.newgame.first_turn import new_game
from engine.newgame.galaxy import make_galaxy
from engine.rules.loading import default_rules
from engine.rules.options import all_options
from saves import folder
from saves.player_files import shipped_scenarios
from tests.builders.playing import playing
from tui.screens.new_game import form, galaxy_worker, screen
from tui.screens.new_game.settings import settings


@asynccontextmanager
async def setting_up():
    async with playing(title=True) as player:
        await player.press("n")
        yield player


async def retype(player, label, text):
    await player.click(label)
    await player.press(*text, "enter")


@pytest.fixture
def gate(monkeypatch):
    """No galaxy is made until this is set. It lists the seeds of those that were finished."""
    gate = threading.Event()
    gate.finished = []

    def held(setup, progress):
        gate.wait(10)
        creation = make_galaxy(setup, progress)
        gate.finished.append(setup.seed)
        return creation

    monkeypatch.setattr(galaxy_worker, "make_galaxy", held)
    yield gate
    gate.set()


async def test_the_campaign_is_the_one_that_the_settings_describe():
    async with setting_up() as player:
        await retype(player, "Name", "[/]星")
        await retype(player, "Size", "30")
        await retype(player, "Seed", "77")
        await player.press("up", "right", "up", "up", "right", "up", "left")
        await player.press("pagedown", "pagedown")
        await player.click("Ten-turn year")
        setup = player.app.screen.panel.form.setup
        await player.wait_for("Start ▸")
        assert player.text.count("/ 200") == 3
        await player.click("Start ▸")
        game = player.campaign.game
        assert (game.seed, len(game.galaxy.systems), len(game.empires)) == (77, 30, 3)
        assert (game.rules.colonies.year, game.origin.difficulty) == (10, "Hard")
        assert folder.load(folder.find("[/]星")) == game == new_game("[/]星", setup)


async def test_impossible_settings_say_what_would_work_and_cannot_be_started():
    async with setting_up() as player:
        await retype(player, "Size", "19")
        assert "That will not do" in player.text
        await player.press("backspace", "backspace", *"20", "enter", "down", *["left"] * 4)
        assert "12 empires do not fit in 20 systems" in player.text
        await player.press("enter")
        await player.click("× Start")
        await player.press("escape")
        assert "Quit" in player.text and not folder.campaigns()


async def test_an_early_enter_starts_the_latest_settings_and_stale_work_is_dropped(gate, monkeypatch):
    seeds = iter([1, 2])
    monkeypatch.setattr(secrets, "randbelow", lambda bound: next(seeds))
    async with setting_up() as player:
        await player.press("r", "enter")
        assert "Starting…" in player.text
        gate.set()
        await player.wait_for("Turn 1")
        assert player.campaign.game.seed == 2 and gate.finished == [2]


async def test_going_back_takes_back_an_early_enter(gate):
    async with setting_up() as player:
        await player.press("enter", "escape")
        gate.set()
        await player.pilot.pause(0.2)
        assert "Quit" in player.text and not folder.campaigns()


@pytest.mark.quick
async def test_a_scenario_starts_from_the_title_under_its_own_name():
    name, about = next(iter(shipped_scenarios().values()))
    async with playing(title=True) as player:
        await player.click("Scenarios")
        assert about[:30] in player.text
        await player.click(name)
        assert folder.load(folder.find(f"{name} 1")) == player.campaign.game


def test_options_of_one_group_exclude_each_other(monkeypatch):
    option = all_options()["assay_fee"]
    offered = {"a": replace(option, group="g"), "b": replace(option, group="g"), "c": option}
    monkeypatch.setattr(form, "all_options", lambda: offered)
    assert form.Form().toggled("c").toggled("a").toggled("b").options == {"b", "c"}


async def test_the_skill_follows_the_difficulty_until_it_is_chosen():
    async with setting_up() as player:
        await player.press("down", "down", "down", "left")
        assert "Easy" in player.text and "Novice" in player.text
        await player.click("Skill")
        await player.click("Expert")
        await player.press("enter")
        await player.wait_for("Turn 1")
        assert {rival.mind for rival in player.campaign.game.empires[1:]} == {"expert"}


def test_the_rows_say_what_a_difficulty_gives_and_a_mix_is_a_choice_of_its_own():
    def row(label, shown):
        return next(setting for setting in settings(shown) if setting.label == label)

    usual, start = form.Form(), default_rules().difficulties["brutal"].head_start
    assert row("Difficulty", usual).about.startswith("Rivals: 2 standard, 3 novice.")
    brutal = row("Difficulty", form.Form(difficulty="brutal")).about
    assert f"5 expert, each {start.colonies} colonies and {start.credits} credits ahead" in brutal
    skill = row("Skill", usual)
    assert skill.value == "Mixed"
    standard = next(choice.value for choice in skill.choices if choice.label == "Standard")
    assert set(standard.setup.rival_minds) == {"standard"} and row("Skill", standard).value == "Standard"
    assert row("Skill", form.Form(skill="rush")).value == "Early rush"


async def test_a_large_window_compares_the_races_and_a_click_picks_one():
    async with playing(title=True, size=(120, 36)) as player:
        await player.press("n")
        await player.click("Fortress")
        assert player.app.screen.panel.form.race == "korrum"


async def test_planets_and_ways_are_set_and_a_typed_code_brings_them_back(monkeypatch):
    monkeypatch.setattr(screen, "today", lambda: date(2031, 12, 25))
    async with setting_up() as player:
        panel = player.app.screen.panel
        assert "Melting pot" in player.text
        await player.press("down", "left", *["down"] * 8, "right")
        assert "Sample map" in player.text and "7 river" in player.text
        await player.press(*["down"] * 9, "space")
        assert panel.form.options == {"long_rivers", "no_beacon_victory"}
        code, seed = code_of(panel.form.setup), panel.form.seed
        await player.press("d")
        assert (panel.form.seed, panel.form.options) == (20311225, frozenset())
        await player.press("c", *code.lower()[:-1], "enter")
        assert "typo" in player.text or "look" in player.text
        await player.press(code[-1], "enter", "enter")
        await player.wait_for("Turn 1")
        game = player.campaign.game
        assert (game.seed, game.rules.makeup.river, game.rules.victory.by_beacon) == (seed, 3, False)
        await player.press("M", "end")
        assert f"Galaxy code {code}" in player.text
