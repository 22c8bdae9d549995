from tests.builders.beacons import lit, with_beacon
from tests.builders.playing import playing
from tests.builders.wars import with_rival


async def test_beacons_are_on_the_map_in_its_legend_and_in_the_panel():
    async with playing(lit(with_beacon(with_rival(war=False), seat=1), held=4)) as player:
        legend = player.find("☼ lit Beacon  ¡ Beacon")[1]
        chart = "".join(line[:50] for line in player.lines[:legend])
        assert (chart.count("☼"), chart.count("¡")) == (1, 1)
        await player.pilot.resize_terminal(120, 36)
        await player.wait_for("shining, 4 of 10 turns")
