"""A first campaign, from the title screen to quitting and coming back."""

import secrets

from engine.state.projects import ProjectKind
from tests.builders.playing import playing


async def test_a_first_campaign(monkeypatch):
    monkeypatch.setattr(secrets, "randbelow", lambda bound: 1)
    async with playing(title=True) as player:
        await player.press("enter", "enter")
        await player.wait_for("Turn 1")

        await player.press("5", "left", "left", "a")
        site = player.empire.colonies[0].sites[0]
        assert site.readings.count("?") == 44
        await player.press("enter", "c")
        assert player.empire.colonies[0].sites[0].plots.count("C") == 1

        await player.press("4", "down")
        assert "!" not in player.lines[0]
        await player.press("end")
        assert "%: smithore" in player.text and "!" in player.lines[0]
        await player.press("u")

        await player.press("3")
        for name in ("Productivity", "Convoy"):
            await player.click("Add a project" if name == "Convoy" else "Press a to add")
            await player.click(name)
        x, y = player.find("2 Convoy")
        await player.drag((x, y), (x, y - 1))
        assert [p.plan.kind for p in player.empire.colonies[0].queue] == [
            ProjectKind.UNIT,
            ProjectKind.PRODUCTIVITY,
        ]

        await player.press("1", "e", "enter", *"n" * 12, "s", "enter")
        if "Land on" in player.text:
            await player.press("enter")
        for _ in range(18):
            await player.press("n")
            if "will starve" in player.text:
                await player.press("y")
        assert "Turn 31" in player.text
        assert len(player.empire.explored) > 3 and len(player.empire.colonies) == 2
        await player.press("4", "space")
        left = player.campaign.game
        await player.press("q")

    async with playing(title=True) as player:
        await player.click("Continue")
        assert "Turn 31" in player.text and player.campaign.game == left
