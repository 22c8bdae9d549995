"""A colony's queue, food, growth, defence and threats on the System screen."""

import re
from pathlib import Path

import saves
from engine.state.projects import Queue
from engine.state.war import Sighting
from saves import folder
from tests.builders.playing import playing, row_with
from tests.builders.states import empire, fresh, home, neighbours, queued, with_empire, with_site, with_stock
from tests.builders.wars import fleet, with_rival


async def test_no_colony_of_a_long_campaign_has_a_row_out_of_sight():
    game = folder.read(Path(saves.__file__).parent / "samples" / "late.toml")[0]
    async with playing(game) as player:
        await player.press("2")
        for colony in player.empire.colonies:
            player.page.session.select(colony.system)
            player.page.redraw()
            text = "\n".join(player.page.canvas.lines())
            assert not re.search(r"\d+ more", text), text
            assert all(
                word in text for word in ("Queue", "Eats", "Chance to grow", "In space", "Threats", "Worth")
            )


async def test_a_hungry_colony_under_threat_shows_both_and_a_click_goes_to_the_threat():
    game = with_site(with_stock(with_rival(), credits=100), plots="." * 45)
    here, near = home(game).system, neighbours(game)[0]
    sighting = Sighting(near, game.turn, 1, fleet(0, near, "40 macedon").squads)
    game = with_empire(game, sightings=(sighting,), fleets=(fleet(1, here, "5 macedon"),))
    async with playing(game) as player:
        await player.press("2")
        assert re.search(r"In space +5 ", player.text) and re.search(r"! \d+% fed", row_with(player, "─ ! "))
        where = f"at {game.galaxy.systems[near].name}"
        assert "hostile" in row_with(player, where) and " 40 │" in player.lines[player.find(where)[1] - 1]
        await player.click(where)
        assert player.page.system.id == near


async def test_a_project_shows_when_it_is_done_and_leads_to_projects():
    game = queued(fresh(), Queue(empire(fresh()).home), "unit", "convoy")
    async with playing(game) as player:
        await player.press("2")
        await player.wait_for_threads()
        first = player.empire.colony(player.empire.home).queue[0]
        turn, (x, y) = player.campaign.now.finishing[first.id].turn, player.find("Queue")
        assert f" {'now' if turn == game.turn else f'T{turn}'} │" in player.lines[y + 1]
        await player.click((x, y + 1))
        assert player.page.TITLE == "Projects"
