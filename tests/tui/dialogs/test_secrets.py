"""Secrets on the screens, from the map to the choice."""

from engine.rules.wording import reward_text
from engine.state.secrets import Stage
from tests.builders.playing import playing
from tests.builders.secrets import FAR, claimed, known, surveyed


async def test_a_wormhole_is_opened_from_the_map():
    async with playing(claimed("wormhole")) as player:
        await player.press("1")
        assert "◎ wormhole" in player.text
        await player.click("X secrets")
        await player.press("enter")
        assert "Strange stars shine" in player.text
        rules = player.campaign.view.rules
        rewards = [reward_text(rules, reward, None) for reward in rules.secrets["wormhole"].choices.values()]
        assert len(rewards) > 1 and all(reward[:30] in player.text for reward in rewards)
        await player.click("Hold it open")
        await player.press("escape")
        assert FAR in player.empire.explored
        assert "Wormhole to Noris" in player.text


async def test_a_ruin_is_dug_on_the_grid_until_its_vault_poses_a_choice():
    async with playing(surveyed()) as player:
        await player.press("1", "X", "enter", "enter", "a")
        assert "5 trenches left" in player.text
        player.page.square = 13
        await player.press("d")
        assert "the vault is next to it" in player.text
        await player.press("h", "d")
        assert known(player.campaign.game).stage is Stage.CLAIMED
        await player.press("enter")
        assert "You learn" in player.text
        assert len(player.empire.studies) == 1
