from saves import folder, hall_of_fame
from tests.builders.endings import finished
from tests.builders.playing import playing, row_with


async def test_the_hall_lists_sorts_filters_and_explains_a_damaged_file():
    for game in (finished(900, 2000, "Alder [b]"), finished(500, 100, "Birch")):
        hall_of_fame.enter(game, folder.create(game))
    (hall_of_fame.hall_folder() / "torn.toml").write_text("name = ")
    async with playing(title=True) as player:
        await player.click("Hall of fame")
        assert row_with(player, "Birch").split()[1:8] == [
            "Birch",
            "★",
            "Victory",
            "1/3",
            "500",
            "Human",
            "Normal",
        ]
        assert player.find("Birch")[1] < player.find("Alder [b]")[1]
        assert "finished ahead of" in player.text and "seed 1" in player.text
        await player.click("Score")
        assert player.find("Alder [b]")[1] < player.find("Birch")[1] and "lost to" in player.text
        await player.press("/", "v", "i", "escape")
        assert "Alder" not in player.text
        await player.click("1 file cannot be read")
        assert "put a value after" in " ".join(player.text.replace("│", " ").split())
        await player.press("escape", "escape", "escape")
        player.find("New campaign")
