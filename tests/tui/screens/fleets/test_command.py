from engine.base.records import Frozen
from engine.fleets.reinforcing import Batch
from engine.state.colony import Rally
from engine.state.fleet import Task
from engine.war.odds import attack_odds
from tests.builders.playing import playing, row_with
from tests.builders.states import empire, passed, settled, view
from tests.builders.voyages import DARON, HOME, NOREORA, PERA, fielding, first
from tests.builders.wars import fleet, with_fleets, with_rival
from tui.screens.fleet_orders.makeup import batches_text

MOST_KEYS = 10


async def chore(player, keys):
    assert len(keys.split()) <= MOST_KEYS
    await player.press(*keys.split())


async def test_gathering_three_fleets_and_loading_their_troops_takes_ten_keys_or_fewer():
    places = HOME, PERA, NOREORA
    ships = [fleet(id, place, "2 demeter") for id, place in enumerate(places, 1)]
    troops = [fleet(id, place, "6 marines") for id, place in enumerate(places, 4)]
    async with playing(settled(settled(fielding(*ships, *troops), PERA), NOREORA)) as player:
        await chore(player, "6 space down space down space B g enter")
        (army,) = empire(passed(player.campaign.game)).fleets
        assert (army.count("demeter"), army.count("marines")) == (6, 18)
        assert "joining #1" in player.text and "marked" not in player.text


async def test_queueing_eight_replacements_takes_ten_keys_or_fewer_even_with_no_make_up_yet():
    async with playing(fielding(fleet(1, NOREORA, "2 crete, 1 demeter"))) as player:
        await chore(player, "6 W 8 down 3 R")
        assert "Queued 2 Demeter" in player.lines[-1] and "8 on order" in player.text
        army = first(passed(player.campaign.game, 5))
        assert (army.count("crete"), army.count("demeter")) == (8, 3)


async def test_a_fleet_is_refilled_named_and_rallied_on_and_its_name_stays_text():
    async with playing(fielding(fleet(1, NOREORA, "2 crete", wanted=Frozen(crete=10)))) as player:
        await chore(player, "6 R")
        assert [(p.count, p.fleet) for p in player.empire.colony(HOME).queue] == [(8, 1)]
        await player.press("C", *"[b]{x}", "enter", "Y", "a")
        assert "─ #1 [b]{x} ─" in player.text and player.empire.colony(HOME).rally == Rally(fleet=1)
        await player.press("2")
        assert "#1 [b]{x}" in row_with(player, "Y rally")
        await player.click("Y rally")
        await player.click("they stay here")
        assert player.empire.colony(HOME).rally is None


async def test_targets_show_their_odds_and_can_be_taken_in_turn_or_by_marked_fleets():
    game = with_rival(fielding(), systems=(DARON, PERA, NOREORA), fleets=[fleet(1, PERA, "3 crete")])
    game = passed(with_fleets(game, fleet(1, HOME, "4 demeter, 5 marines"), fleet(2, HOME, "2 crete")))
    async with playing(game) as player:
        await player.press("6", "T")
        await player.wait_for_threads()
        view, army = player.campaign.view, player.empire.fleet(1)
        chances = [attack_odds(view, [army], PERA, landing) for landing in (False, True)]
        shown = row_with(player, view.chart.systems[PERA].name).split()
        assert [word for word in shown if "%" in word] == [f"{o.won / o.trials:.0%}" for o in chances]
        await player.press("down", "space", "up", "space", "enter", "enter")
        army = player.empire.fleet(1)
        assert (army.goal, [each.system for each in army.onward]) == (NOREORA, [PERA])
        await player.click("[ ]")
        await player.click("[ ]")
        await player.press("i", "enter", "enter")
        assert [(f.task, f.goal) for f in player.empire.fleets] == [(Task.INVADE, PERA), (Task.ATTACK, PERA)]
        await player.press("u", "d")
        assert player.empire.fleet(1) == army and "for one fleet" in player.lines[-1]


def test_a_long_list_of_replacements_is_counted_where_it_would_be_cut():
    seen = view(fielding())
    batches = [Batch(system, design, 5) for system in (HOME, PERA) for design in ("crete", "marines")]
    home, pera = (seen.chart.systems[system].name for system in (HOME, PERA))
    assert batches_text(seen, batches, 200).count("5 Marines") == 2
    assert batches_text(seen, batches, 50) == f"20 units at {home}, {pera}"


async def test_troops_that_wait_for_a_berth_are_left_ashore_until_one_is_on_order():
    army = fleet(1, NOREORA, "2 demeter", wanted=Frozen(demeter=2, marines=4))
    async with playing(fielding(army, fleet(2, HOME, "4 marines", joins=1))) as player:
        await player.press("6")
        assert "4 left ashore" in player.text and "on order" not in player.text
        await player.press("W")
        player.find("send a ship with berths")
        await player.press("3", "R")  # a Demeter has three berths
        player.find("1 left ashore")


async def test_a_fleets_menus_offer_its_own_orders_and_warships_to_merge_with_before_traders():
    trader = fleet(1, HOME, "1 convoy", task=Task.TRADE)
    async with playing(fielding(trader, fleet(2, HOME, "9 crete"), fleet(3, HOME, "2 crete"))) as player:
        await player.press("6", "home", "g")
        assert player.find("#3 ▲")[1] < player.find("#1 ■")[1]
        await player.press("escape", "1", "O")
        assert "Orders for 9 Crete" in player.text and "p Patrol" in player.text
        assert "t Trade" not in player.text and "e Explore" not in player.text
