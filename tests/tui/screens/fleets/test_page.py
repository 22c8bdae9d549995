import re

import pytest

from engine.base.records import replace
from engine.rules.war import Stance
from engine.state.fleet import Fleet, Squad, Target, Task
from engine.state.war import Sighting
from tests.builders.galaxies import with_nearest_explored
from tests.builders.large_war import at_war
from tests.builders.playing import playing
from tests.builders.states import (
    empire,
    fresh,
    generated,
    neighbours,
    rules_with,
    view,
    with_colony,
    with_empire,
)
from tests.builders.wars import fleet, with_fleets, with_rival
from tui.screens.fleet_orders.menus import landing_menu
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import task_word


async def test_filters_leave_the_idle_the_damaged_and_the_unsupplied():
    async with playing(at_war()) as player:
        await player.press("6")
        assert "29 of 29" in player.text
        await player.press("f")
        assert "4 of 29" in player.text
        await player.click(" damaged ")
        assert "2 of 29" in player.text
        await player.press("f")
        assert player.page.fleet.id == 4
        assert "wear 1/2" in player.text and "Wear is harm from turns out of supply" in player.text


@pytest.mark.quick
async def test_under_harsh_supply_a_unit_bears_one_level_of_wear_whatever_its_defence():
    game = fresh(1, rules_with("supply.harsh = true"))
    worn = Fleet(1, empire(game).home, (Squad("zeus", 1, crippled=True, supply_level=1),))
    async with playing(with_fleets(game, worn)) as player:
        await player.press("6")
        assert "wear 1/1" in player.text


@pytest.mark.parametrize("page", "16")
async def test_the_key_of_an_order_that_cannot_be_given_says_why(page):
    async with playing() as player:
        await player.press(page)
        player.page.pick(next(fleet for fleet in player.empire.fleets if fleet.count("convoy")))
        before = player.empire
        await player.press("p")
        assert "That order needs armed ships." in player.lines[-1]
        await player.press("y")
        assert "That fleet needs no repairs." in player.lines[-1] and player.empire == before


async def test_the_next_idle_fleet_skips_those_under_way():
    async with playing(at_war()) as player:
        await player.press("6")
        picked = []
        for _ in range(4):
            await player.press("full_stop")
            picked.append(player.page.fleet.id)
        assert picked == [2, 3, 4, 1]


async def test_merging_all_is_one_step_to_undo():
    async with playing(at_war()) as player:
        await player.press("6", "G")
        assert player.empire.fleet(1).count("crete") == 6 + 4
        assert len(player.empire.fleets) == 27
        await player.press("u")
        assert player.empire.fleet(2).count("crete") == 6


async def test_merging_all_leaves_the_garrison_and_the_convoy():
    async with playing(generated(systems=24, rivals=1)) as player:
        assert len(player.empire.fleets) == 4
        await player.press("6", "G")
        assert sum(bool(fleet.count("marines")) for fleet in player.empire.fleets) == 1
        assert len(player.empire.fleets) == 3 and not player.page.fleet.count("marines")


async def test_one_split_takes_several_designs_by_key_and_mouse():
    async with playing(at_war()) as player:
        await player.press("6", "d", "L", "right")
        x, y = player.find("- ●")
        await player.drag((x + 3, y), (79, y))
        await player.click("enter move them")
        detached = player.page.fleet
        assert {squad.design: squad.count for squad in detached.squads} == {"minotaur": 11, "phalanx": 60}


async def test_units_can_be_taken_from_another_fleet():
    async with playing(at_war()) as player:
        await player.press("6", "d", "t", "s", "right", "right", "enter")
        assert [player.empire.fleet(id).count("crete") for id in (1, 2)] == [2, 4]


async def test_a_bombardment_shows_its_odds_points_and_price_before_it_is_ordered():
    game = at_war(war=False)
    async with playing(game) as player:
        await player.press("6", "b")
        await player.click(game.galaxy.systems[game.empires[1].home].name + " ▻")
        await player.wait_for("100%")
        # 40 × 6 + 60 × 2 + 12 × 2, and two Gunships at 26.
        assert "436 points" in player.text
        assert "saw on turn 9" in player.text
        assert "raises Tension from 40" in player.text
        assert player.empire.fleet(1).task is Task.HOLD
        await player.press("t")
        assert f"costs {10 * game.empires[1].colonies[0].census}." in player.text
        await player.press("enter")
        assert (player.empire.fleet(1).task, player.empire.fleet(1).target) == (Task.BOMBARD, Target.CENSUS)


async def test_only_a_fleet_with_troops_is_offered_a_landing():
    async with playing(at_war(), size=(120, 36)) as player:
        await player.press("6")
        assert "i invade" in player.text
        await player.press("down")
        assert "i invade" not in player.text


async def test_a_move_into_raiders_asks_first():
    game = at_war()
    async with playing(game) as player:
        await player.press("m")
        player.page.select(neighbours(game)[0])
        await player.press("enter")
        assert "Hostile forces were seen" in player.text
        await player.press("escape")
        assert player.empire.fleet(1).destination is None
        await player.press("enter", "enter")
        assert player.empire.fleet(1).destination == neighbours(game)[0]


@pytest.mark.parametrize(("units", "asks"), [("1 convoy, 2 marines", False), ("1 convoy, 1 macedon", True)])
def test_only_warships_make_a_move_ask_first(units, asks):
    game = with_fleets(with_rival(), mover := fleet(1, 0, "2 crete"))
    game = with_empire(game, sightings=(Sighting(1, game.turn, 1, fleet(2, 1, units).squads),))
    assert (Roster(view(game)).ambush(mover, 1) is not None) == asks


async def test_a_fleet_stays_picked_when_it_leaves_a_garrison():
    async with playing(with_fleets(fresh(), fleet(1, 0, "2 marines, 1 troy"))) as player:
        await player.press("6", "d", "right", "enter")
        assert [each.count("marines") for each in player.empire.fleets] == [1, 1]
        assert "#1 at" in player.text


async def test_known_forces_are_dated_and_can_be_attacked():
    game = at_war()
    async with playing(game) as player:
        await player.press("6")
        await player.click("Known forces")
        await player.click("turn 9")
        await player.wait_for("Going by what you saw on turn 9")
        await player.press("a", "enter")
        assert (player.empire.fleet(1).task, player.empire.fleet(1).goal) == (
            Task.ATTACK,
            game.empires[1].home,
        )


async def test_the_menu_of_orders_reaches_the_stance():
    async with playing(at_war()) as player:
        await player.press("space", "S", "e")
        assert player.empire.fleet(1).stance is Stance.EVASIVE


async def test_the_overlays_mark_supply_raids_and_blockades():
    game = at_war()
    async with playing(game, size=(120, 36)) as player:
        await player.press("plus", "plus", "v", "v")
        assert "[S]" in player.text
        player.page.select(neighbours(game)[0])
        await player.press("v")
        assert "[10%]" in player.text
        await player.press("v")
        assert "[#]" in player.text


async def test_a_colony_is_told_to_keep_itself_patrolled():
    async with playing() as player:
        await player.press("2")
        assert " of 16" in player.text
        await player.click("keep patrolled")
        assert player.empire.colonies[0].keep_patrolled
        await player.press("p")
        assert not player.empire.colonies[0].keep_patrolled


async def test_the_designs_tab_opens_the_designer():
    async with playing() as player:
        await player.press("6", "left")
        assert "Tech Level 0" in player.text
        await player.press("d")
        assert type(player.app.screen).__name__ == "Designer"


async def test_a_garrison_is_not_idle_and_is_listed_last():
    game = at_war()
    home = game.empires[0].home
    game = with_fleets(
        game, fleet(1, home, "3 marines"), fleet(2, home, "2 crete"), fleet(3, home, "1 crete")
    )
    async with playing(game) as player:
        await player.press("6")
        assert player.find("idle  ")[1] < player.find("garrison")[1]
        picked = []
        for _ in range(3):
            await player.press("full_stop")
            picked.append(player.page.fleet.id)
        assert picked == [3, 2, 3]  # the strongest, 2, is picked at first


async def test_a_briefing_names_the_foe_and_warns_of_a_place_out_of_supply():
    game = at_war()
    async with playing(game) as player:
        await player.press("6", "a")
        await player.click(game.galaxy.systems[game.empires[1].home].name + " ►")
        player.find("8 Crete light cruiser, 4 Militia")
        frailest = min(
            game.rules.designs[key].defence for key in ("minotaur", "phalanx", "icarus", "marines")
        )
        player.find(f"losses begin after {frailest} turns")
        await player.press("escape", "a")
        await player.click(game.galaxy.systems[neighbours(game)[0]].name + " †")
        player.find("Raiders: 3 Macedon corvette")
        assert "Out of supply" not in player.text


@pytest.mark.parametrize(
    ("units", "patrolled", "word"),
    [
        ("16 macedon", True, "guarding"),  # Capacity 8 and Census 8
        ("17 macedon", True, "idle"),
        ("16 macedon", False, "idle"),
        ("3 macedon, 2 minotaur", True, "idle"),
        ("3 hermes", True, "idle"),
    ],
)
def test_only_a_colonys_own_patrol_is_not_idle(units, patrolled, word):
    game = with_colony(fresh(), keep_patrolled=patrolled)
    roster = Roster(view(with_fleets(game, ships := fleet(1, empire(game).home, units))))
    assert task_word(roster.view, ships).text == word
    assert roster.idle == [ships] * (word == "idle")


def test_a_fleet_says_why_it_stays_where_it_is():
    game, home = fresh(), empire(fresh()).home
    anchored = fleet(1, home, "2 minotaur, 1 aegis")
    roster = Roster(view(with_fleets(game, anchored)))
    assert "A base cannot move" in roster.orders(anchored)


@pytest.mark.parametrize(("units", "warned"), [("2 hermes", False), ("5 minotaur, 2 hermes", True)])
async def test_exploring_warns_that_an_escort_goes_too(units, warned):
    async with playing(with_fleets(fresh(), fleet(1, empire(fresh()).home, units))) as player:
        await player.press("e")
        player.find("Explore with")
        assert ("5 other units will go too" in player.text) == warned


def test_the_choice_of_landing_shows_the_peoples_tastes():
    game = with_nearest_explored(40, generated(systems=40, race="korrum"))
    roster, race, seen = Roster(view(game)), game.rules.races["korrum"], set()
    for system in game.galaxy.systems:
        for choice in landing_menu(roster, empire(game).fleets[0], system.id)._entries:
            kind, label = system.planets[choice.value.planet], "".join(span.text for span in choice.label)
            assert ("liked" in label, "hated" in label) == (kind in race.likes, kind in race.hates)
            seen.add(race.taste(kind))
    assert seen == {-1, 0, 1}


async def test_a_list_of_places_to_settle_says_what_each_is_worth():
    async with playing(with_nearest_explored(12)) as player:
        convoy = next(each for each in player.page.roster.listed if each.count("convoy"))
        await player.press("6")
        player.page.pick(convoy)
        await player.press("s")
        assert re.search(r"Worth \d+, Capacity \d+, RAW \d+\.", player.text)


async def test_known_forces_lead_with_the_largest_and_its_commonest_design():
    game = at_war()
    raiders, enemy = empire(game).sightings
    host = replace(enemy, turn=raiders.turn, squads=(Squad("crete", 2), Squad("phalanx", 90)))
    game = game.with_empire(replace(empire(game), sightings=(raiders, host)))
    async with playing(game) as player:
        await player.press("6", "right")
        assert player.find("90 Phalanx")[1] < player.find("3 Macedon")[1]


async def test_a_briefing_leaves_no_hole_for_odds_when_there_is_no_fight():
    game = at_war()
    game = game.with_empire(replace(empire(game), sightings=()))
    async with playing(game) as player:
        await player.press("6", "b", "enter")
        await player.wait_for_threads()
        assert player.find("Aim ")[1] - player.find("No fight is expected")[1] == 3
        player.find("102 warships, 12 scouts, 20 troops")


def with_routine_fleets():
    game = with_nearest_explored(12)
    home = empire(game).home
    patrols = [replace(fleet(id, home, "3 macedon"), task=Task.PATROL) for id in (1, 2, 3)]
    traders = [replace(fleet(id, home, "1 convoy"), task=Task.TRADE) for id in (4, 5)]
    return with_fleets(game, *patrols, *traders, fleet(6, home, "1 crete"), fleet(7, home, "30 crete"))


async def test_the_army_leads_the_list_and_routine_fleets_fold():
    async with playing(with_routine_fleets()) as player:
        await player.press("6")
        order = [player.find(row)[1] for row in ("▲ 30 Crete", "▲ 1 Crete", "3 patrols", "2 trading convoys")]
        assert order == sorted(order) and "patrolling" not in player.text
        assert " 120 " in player.lines[order[0]]  # 30 ships of AS 4 and DV 4
        await player.press("down", "down")
        assert player.page.fleet is None
        await player.press("enter", "down")
        assert player.text.count("patrolling") == 3 and player.page.fleet.id == 1
        await player.click("3 patrols")
        assert "patrolling" not in player.text


async def test_typing_filters_each_list_and_gives_no_order():
    game = with_routine_fleets()
    async with playing(game) as player:
        await player.press("6")
        before = player.empire
        await player.press("slash", *"patr")
        assert player.text.count("patrolling") == 3 and "3 of 7" in player.text and player.empire == before
        await player.press("escape", "escape", "left", "slash", *"zz")
        player.find("Nothing matches")
        await player.press("escape", "escape", "right", "home", "m")
        far = max(view(game).chart.systems)
        await player.press("slash", *game.galaxy.systems[far].name.lower(), "enter")
        assert player.empire.fleet(7).destination == far
