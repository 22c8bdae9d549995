"""The list of what needs attention, from the engine's concerns to the place."""

import pytest

from engine.attention.concerns import ConcernKind
from engine.attention.economy import harms
from engine.attention.stopping import accepted_by_running, reasons_to_stop
from engine.base.records import replace
from engine.campaign import Campaign
from engine.colonies.lean_seasons import LeanSeason
from engine.economy.lean_gap import lean_gap
from engine.rules.minds import Layer
from engine.state.colony import Auction, Built
from tests.builders.attention import at_the_front, listed, seeing, stops
from tests.builders.beacons import with_beacon
from tests.builders.governors import all_governed
from tests.builders.playing import playing
from tests.builders.shortages import ships, starving, with_bills
from tests.builders.states import (
    ahead,
    fresh,
    rules_with,
    view,
    with_colony,
    with_empire,
    with_plenty,
    with_stock,
)
from tui.news.stops import reason
from tui.news.to_do import summary


def kinds(game):
    return list(listed(game))


def test_harms_come_first_and_are_all_that_governors_leave():
    assert kinds(starving(fresh()))[0] is ConcernKind.STARVING
    assert kinds(all_governed(starving(fresh())))[0] is ConcernKind.STARVING
    assert kinds(all_governed(fresh())) == []


def test_waste_is_raised():
    assert {ConcernKind.NO_RESEARCH, ConcernKind.EMPTY_QUEUE, ConcernKind.SPOILING} <= set(
        kinds(with_plenty(fresh()))
    )


def test_an_auction_is_raised_until_there_is_a_bid():
    assert ConcernKind.AUCTION in kinds(with_colony(fresh(), auction=Auction(0, 3)))
    assert ConcernKind.AUCTION not in kinds(with_colony(fresh(), auction=Auction(0, 3, 100)))


def test_a_large_stock_covers_a_lean_season():
    season = LeanSeason("energy", 2, 4)
    assert lean_gap(ahead(with_plenty(fresh())), season) == 0
    assert lean_gap(ahead(with_stock(fresh(), food=50, credits=50, smithore=50, energy=9)), season) > 0


def test_what_an_accumulator_shelters_counts_toward_a_lean_season():
    season, bare = (
        LeanSeason("energy", 2, 4),
        with_stock(fresh(), food=50, credits=50, smithore=50, energy=20),
    )
    banked = with_colony(bare, buildings=(*bare.empires[0].colonies[0].buildings, Built("accumulator", 0)))
    unspoilt = ahead(replace(banked, rules=rules_with("resources.energy.spoils = 0")))
    assert lean_gap(ahead(banked), season) == lean_gap(unspoilt, season) < lean_gap(ahead(bare), season)


async def test_the_footer_counts_and_a_click_goes_to_the_plot():
    game = fresh()
    planet = view(game).empire.colonies[0].sites[0].planet
    game = with_colony(game, auction=Auction(planet, 3))
    async with playing(game) as player:
        await player.click(f"A {len(kinds(game))} to do")
        await player.click("up for auction")
        assert (player.page.TITLE, player.page.square) == ("Surface", 3)
        await player.press("A", "n")
        assert player.campaign.view.turn == 2


async def test_only_y_passes_a_harm():
    async with playing(starving(fresh())) as player:
        await player.press("A", "n", "n")
        assert "End turn 1?" in player.text and "will starve" in player.text
        await player.press("enter")
        assert player.page.TITLE == "Economy" and player.campaign.view.turn == 1
        await player.press("n", "y")
        assert player.campaign.view.turn == 2


def unpaid_shipyard():
    """A hundredth short of the upkeep, so that the ladder takes its first rung and no other."""
    return with_bills(3.99, ships(6))


@pytest.mark.parametrize(
    "game", [unpaid_shipyard(), all_governed(unpaid_shipyard())], ids=["by hand", "governed"]
)
@pytest.mark.parametrize("keys", ["nn", "Ann"])
async def test_a_turn_that_only_switches_a_building_off_asks_first(game, keys):
    async with playing(game) as player:
        await player.press(*keys)
        assert "End turn 1?" in player.text and "switched off" in player.text
        await player.press("y")
        assert player.campaign.view.turn == 2


@pytest.mark.quick
async def test_a_run_asks_before_a_building_is_switched_off():
    async with playing(all_governed(unpaid_shipyard())) as player:
        await player.press("N")
        assert "switched off" in player.text and "Run on anyway" in player.text
        assert player.campaign.view.turn == 1


async def test_a_run_may_go_on_through_a_shortage_that_governors_cannot_mend():
    async with playing(all_governed(with_plenty(fresh(), food=0))) as player:
        await player.press("N")
        assert "Your governors cannot feed and pay" in player.text and "Run on anyway" in player.text


def test_a_building_that_is_switched_off_stops_a_run_only_once():
    now = Campaign(all_governed(unpaid_shipyard())).now
    assert stops(now.game) == [ConcernKind.SWITCHED_OFF]
    assert stops(now.game, accepted_by_running(now.concerns)) == []


def test_more_buildings_that_lack_the_same_good_share_its_stop_and_its_row():
    now = Campaign(all_governed(unpaid_shipyard())).now
    (first,) = (concern for concern in now.concerns if concern.kind is ConcernKind.SWITCHED_OFF)
    more, other = (
        replace(first, harm=replace(first.harm, name="Clinic", resource=good)) for good in ("credits", "food")
    )
    assert reasons_to_stop([more, other], accepted_by_running([first])) == [other]
    assert reason(now.view, first).text == reason(now.view, more).text != reason(now.view, other).text


def test_a_building_that_a_blockade_switches_off_stops_no_run_and_names_the_cure():
    now = Campaign(all_governed(unpaid_shipyard())).now
    cut_off = Campaign(with_colony(now.game, blockaded=True)).view
    (concern,) = harms(cut_off, now.forecast)
    assert (concern.kind, reasons_to_stop([concern])) == (ConcernKind.SWITCHED_OFF, [])
    assert summary(cut_off, [concern]).endswith("Break the blockade.")


async def test_the_setting_shows_the_list_before_any_turn():
    async with playing() as player:
        player.app.change_settings(attention="always")
        await player.press("n")
        assert "End turn 1?" in player.text
        await player.press("n")
        assert player.campaign.view.turn == 2


async def test_the_question_before_a_turn_ends_begins_with_its_reason():
    game = with_colony(seeing(at_the_front(), "120 sparta"), buildings=(Built("shipyard"),))
    game = with_plenty(with_empire(game, fleets=()), credits=0)
    assert kinds(game).index(ConcernKind.MASSING) < kinds(game).index(ConcernKind.SWITCHED_OFF)
    async with playing(game) as player:
        await player.press("n")
        assert player.find("switched off")[1] < player.find("outgun")[1]


@pytest.mark.parametrize(("stages", "is_raised"), [(None, False), (1, True), (3, False)])
def test_what_a_governor_keeps_for_a_beacon_is_raised_if_it_spoils(stages, is_raised):
    game = with_empire(with_plenty(fresh()), governed=frozenset({Layer.STORE}))
    game = game if stages is None else with_beacon(game, stages=stages)
    assert (ConcernKind.SPOILING in kinds(game)) == is_raised
