"""A siege, a restless colony and war weariness, as the player sees them."""

from engine.orders.war import Attack
from tests.builders.beacons import lit
from tests.builders.playing import playing
from tests.builders.states import give, passed
from tests.builders.wars import fleet, long_war, occupied, with_rival


def shown(player):
    return " ".join(player.text.split())


async def test_the_screens_show_a_siege_a_restless_colony_and_both_sides_weariness():
    game = passed(give(long_war(occupied(fleet(1, 2, "3 crete")), 15), Attack(1, 2)))
    async with playing(game) as player:
        await player.press("2", "j")
        assert all(words in shown(player) for words in ("Restless 9 turns", "May revolt 6%"))
        await player.press("j")
        assert all(
            words in shown(player) for words in ("Worn down 10%", "Shield 3 turns", "Troops to take it")
        )
        await player.press("9")
        assert all(words in shown(player) for words in ("Your weariness 30", "Their weariness 10"))
        assert "Their will to fight 10" in shown(player)  # 90, less 5 for each of 16 turns
        await player.press("0")
        assert "may revolt: 6% this turn" in shown(player)
        await player.press("tab")
        assert "The siege of" in shown(player)


async def test_a_new_war_shows_its_short_truce_and_that_a_count_rules_out_a_bought_peace():
    async with playing(lit(long_war(with_rival(), 2, aggressor=1))) as player:
        await player.press("9")
        assert "Truce: 3 turns, or 10 if you pay" in shown(player)
        assert "Your count has begun." in shown(player) and "pays enough" not in shown(player)
