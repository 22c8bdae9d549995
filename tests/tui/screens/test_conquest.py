"""A siege, a restless colony and war weariness, as the player sees them."""

from engine.orders.war import Attack
from tests.builders.playing import playing
from tests.builders.states import give, passed
from tests.builders.wars import fleet, long_war, occupied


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
