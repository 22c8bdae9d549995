from engine.research.suggested_designs import planned
from engine.rules.fleets import Ability, UnitKind
from engine.state.projects import Queue
from engine.state.war import Sighting
from tests.builders.playing import playing
from tests.builders.states import fresh, passed, queued, researching, with_empire
from tests.builders.wars import fleet, with_rival


async def test_a_design_is_shaped_by_keys_and_cannot_be_kept_with_points_left():
    async with playing() as player:
        await player.press("3", "d", *["left"] * 8, "down", "left", "enter")
        assert "11 points, 1 left" in player.text and not player.empire.blueprints
        await player.press("down", "right", "r", *"[b]Wren", "enter", "enter")
        design = player.empire.blueprints["advance"]
        assert (design.name, design.price, design.abilities) == ("[b]Wren", 4, ())


async def test_a_new_design_is_shaped_by_mouse():
    async with playing(passed(researching(48))) as player:
        await player.press("3", "d")
        await player.click("Troops")
        await player.click("Marines")
        x, y = player.find("DV Defence")
        await player.drag((x + 12, y), (x + 60, y))
        await player.click("accept")
        (design,) = player.campaign.game.designs.values()
        assert (design.kind, design.abilities) == (UnitKind.TROOPS, (Ability.MARINES,))
        assert (design.defence, design.anti_ship) == (11, 0)


async def test_going_back_keeps_a_draft_and_gives_no_order():
    async with playing() as player:
        await player.press("3", "d")
        assert "a draft" not in player.text
        await player.press("r", *"Wren", "enter", "escape")
        assert not player.empire.blueprints
        await player.press("d")
        assert "Wren" in player.text and "a draft" in player.text
        await player.press("enter", "d")
        assert player.empire.blueprints["advance"].name == "Wren" and "a draft" not in player.text


async def test_suggest_steps_through_the_doctrine():
    async with playing() as player:
        await player.press("3", "d", "s", "enter")
        assert planned(player.campaign.view, "advance").name.endswith("destroyer")


async def test_an_advance_shows_its_chance_and_the_turn_by_which_it_is_certain():
    async with playing(researching(24)) as player:
        await player.press("3")
        await player.wait_for("25% now, sure by turn 4")


async def test_many_ships_are_one_row():
    async with playing(queued(fresh(), Queue(0), "unit", "phalanx")) as player:
        await player.press("3", "m", "x", "enter")
        assert "from 1 to 999" in player.text
        await player.press("backspace", *"40", "enter", "plus")
        assert [project.count for project in player.empire.colonies[0].queue] == [41]
        assert "41 × Phalanx" in player.text


async def test_an_advance_tells_its_cost_from_the_sum_that_makes_it_certain():
    async with playing(researching(24)) as player:
        await player.press("3", "home")
        assert "24 to 48" in player.text and "Costs 24, sure at 48." in player.text
        await player.press("a")
        assert "12 research, sure at 24" in player.text  # a variant


async def test_the_list_of_designs_to_shape_gives_their_figures():
    async with playing() as player:
        await player.press("3", "d", "d")
        player.find("TL 1, DV ")


async def test_the_designer_and_the_designs_tab_say_what_beats_what():
    seen = Sighting(1, 1, 1, fleet(1, 1, "9 wasp, 2 atoll, 10 manta").squads)
    async with playing(with_empire(with_rival(), sightings=(seen,))) as player:
        await player.press("3", "d")
        assert (
            "Hull: heavy" in player.text and "Good against light hulls. Bad against carriers." in player.text
        )
        await player.press(*["left"] * 10)
        assert "Hull: light" in player.text and "Bad against carriers" not in player.text
        await player.press("escape", "6", "tab", "tab", "/", *"manta", "enter")
        assert "Your best answer: Macedon corvette." in player.text


async def test_a_name_follows_the_hull_until_the_player_gives_one():
    async with playing() as player:
        await player.press("3", "d", *["left"] * 11)
        assert "Zeus dreadnought" not in player.text
        await player.press(*["right"] * 11)
        await player.click("Troops")
        assert "Zeus guards" in player.text
        await player.press("r", *"Zeus monitor", "enter", "left", "enter")
        design = player.empire.blueprints["advance"]
        assert (design.name, design.kind) == ("Zeus monitor", UnitKind.FLIGHT)
