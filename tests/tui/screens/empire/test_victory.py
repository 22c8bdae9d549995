from engine.base.records import replace
from engine.diplomacy.treaties import sign
from engine.orders.projects import AddProject
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from engine.victory.verdict import judge
from tests.builders.beacons import lit, raising, with_beacon
from tests.builders.playing import playing, row_with
from tests.builders.politics import court
from tests.builders.states import empire, give, view
from tui.text.beacons import building_text


async def test_the_tab_shows_every_way_and_alliance_at_80_columns_and_leads_to_a_beacon():
    game = judge(lit(with_beacon(sign(court(8, 9, 8, 8), 1, 3, Treaty.ALLIANCE), 1), 2, held=4))
    site = game.galaxy.systems[game.empires[2].home].name
    async with playing(game) as player:
        await player.press("0")
        assert "Beacon on turn 87" in player.text
        await player.press("shift+tab")
        while player.page.tab.TITLE != "Victory":
            await player.press("shift+tab")
        assert "Wins on 87" in row_with(player, game.empires[2].name)
        assert "25%" in row_with(player, game.empires[1].name)
        assert "Allies, from turn 105" in player.text and f"{site}: shining, 4 of 10 turns" in player.text
        await player.click(player.find(game.empires[2].name), times=2)
        assert player.page.TITLE == "Galaxy"


async def test_a_large_window_shows_what_makes_each_figure_and_several_leaders():
    game = sign(court(8, 9, 8, 8), 1, 3, Treaty.ALLIANCE)
    game = replace(game, rules=replace(game.rules, victory=replace(game.rules.victory, last_turn=93)))
    async with playing(game, (120, 36)) as player:
        await player.press("0", "shift+tab")
        assert "Allies, too late to count" in player.text and "Toward the settling needed" in player.text
        await player.press("shift+tab")
        await player.click(f" of {game.empires[2].name}", times=2)
        assert player.page.party.name == game.empires[2].name


def test_the_note_on_building_a_beacon_passes_over_the_stages_that_are_queued():
    game = raising(2)
    for stage in ("spire", "lens"):
        assert stage.capitalize() in building_text(view(game))
        game = give(game, AddProject(Queue(empire(game).home), Plan(ProjectKind.BEACON, stage)))
    assert building_text(view(game)) == ""
