from engine.orders.fleets import MoveFleet
from engine.orders.gathering import JoinFleet
from engine.state.fleet import Fleet, Squad
from tests.builders.large_war import at_war
from tests.builders.playing import playing
from tests.builders.states import empire, give, view
from tests.builders.voyages import HOME, NOREORA, PERA, fielding
from tests.builders.wars import fleet, with_fleets
from tui.screens.star_map.roster import Roster


def test_a_joining_fleet_is_listed_as_bound_for_where_it_will_now_meet_its_leader():
    game = give(fielding(fleet(1, PERA, "2 crete"), fleet(2, HOME, "1 crete")), JoinFleet(2, 1))
    assert Roster(view(game)).bound_for(empire(game).fleet(2)) == PERA
    game = give(game, MoveFleet(1, HOME))
    assert Roster(view(game)).bound_for(empire(game).fleet(2)) is None  # it waits at home
    game = give(game, MoveFleet(2, NOREORA))
    assert Roster(view(game)).bound_for(empire(game).fleet(2)) == NOREORA


async def test_like_units_share_a_row_and_a_garrison_is_given_no_odds_or_date_for_a_voyage():
    game = at_war()
    troops = Squad("marines", 20), Squad("marines", 17, stores_used=1)
    async with playing(with_fleets(game, Fleet(1, empire(game).home, troops))) as player:
        await player.press("6")
        player.find("37  Marines")
        await player.press("tab")
        assert "This fleet cannot go there." in player.text and "arrives turn" not in player.text
