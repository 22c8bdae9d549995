"""Each discovery for the queues, the galaxy, fleets, war and diplomacy does what its card says."""

import pytest

from engine.colonies.output import raw_of, region_output
from engine.diplomacy.treaty_chances import chance
from engine.economy.growth import growth_bonus
from engine.explain.conquest import shield
from engine.explain.offers import weigh
from engine.fleets.moving import voyage
from engine.fleets.sight import update_sightings
from engine.fleets.supply import supplied
from engine.fleets.surveys import survey
from engine.newgame.game_checks import check_game
from engine.orders.fleets import MoveFleet, Trade
from engine.orders.projects import AddProject
from engine.orders.war import Invade
from engine.projects.queue_listings import offer_of, offers
from engine.rules.tables import table_in
from engine.rules.upgrading import released_defaults
from engine.state.colony import Built
from engine.state.news import Explored
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from engine.state.war import Conquered
from engine.war.landings import defenders_at, turns_to_land
from engine.war.odds import attack_odds
from tests.builders.manual import ROOT
from tests.builders.saved_games import reloaded
from tests.builders.space_effects import SPACE_EFFECTS, earned_with_no_treaty, productivity_on_growing, turns
from tests.builders.states import (
    ahead,
    charted,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    settled,
    studied,
    view,
    with_colony,
    with_plenty,
)
from tests.builders.voyages import (
    CALONARA,
    HOME,
    KALAS,
    PERA,
    TALON,
    fielding,
    first,
)
from tests.builders.wars import besieged, fleet, long_war, with_fleets, with_rival

FILE = table_in(ROOT / "engine/rules/defaults/research_space.toml")
CHANGES = {
    "lane_pilots": "pilots", "jump_gates": "gate", "mass_drivers": "sling", "probes": "probes",
    "deep_survey": "survey", "seed_ships": "settlers", "belt_scoops": "scoops", "sutlers": "sutlers",
    "deep_foundations": "room", "mass_production": "spares", "family_trades": "apprentices",
    "dry_docks": "mends", "viceroys": "capital", "free_traders": "free_trade", "missions": "courting",
    "border_commissions": "open_borders", "letters_of_marque": "guards", "spy_rings": "spies",
    "siege_trains": "siege", "drop_pods": "drop_pods", "citizen_army": "militia", "civil_affairs": "pacify",
    "total_war": "resolve",
}  # fmt: skip


def knowing(card, game=None):
    """Returns the game with the card known, and whatever it unlocks standing at the home."""
    game = studied(game or with_plenty(fresh()), card)
    built = map(Built, game.rules.studies[card].buildings)
    return with_colony(game, buildings=(*home(game).buildings, *built))


def at_home(game):
    return view(game).at(home(game))


def test_every_card_is_tried_below_and_none_is_in_a_campaign_from_the_first_release():
    assert FILE["studies"].keys() == {*CHANGES, "mill_towns", "cloisters", "core_taps"}
    assert all(released_defaults()[table].keys().isdisjoint(FILE[table]) for table in FILE)


@pytest.mark.parametrize("card", CHANGES)
def test_the_card_changes_its_rule(card):
    _, measure, expected = SPACE_EFFECTS[CHANGES[card]]
    assert measure(knowing(card)) == expected(measure(with_plenty(fresh())))


@pytest.mark.parametrize(
    ("card", "region", "percent"),
    [
        ("mill_towns", "industry", 175),
        ("mill_towns", "research", 50),
        ("cloisters", "research", 135),
        ("cloisters", "industry", 50),
        ("family_trades", "research", 80),
        ("citizen_army", "commerce", 95),
    ],
)
def test_the_card_shifts_a_regions_output(card, region, percent):
    before, after = (region_output(at_home(game), region).value for game in (fresh(), knowing(card)))
    assert after == pytest.approx(before * percent / 100, abs=1)


def test_a_core_tap_trades_growth_for_raw():
    before, after = at_home(fresh()), at_home(knowing("core_taps"))
    assert (raw_of(after), growth_bonus(after).value) == (raw_of(before) + 1, growth_bonus(before).value - 2)


@pytest.mark.parametrize(
    ("card", "lost"), [("free_traders", 10), ("letters_of_marque", 10), ("total_war", 15)]
)
def test_the_card_makes_treaties_harder(card, lost):
    def odds(game):
        game = with_rival(game, war=False)
        return chance(view(game), game.relations[0], Treaty.NON_AGGRESSION).value

    assert odds(knowing(card)) == odds(fresh()) - lost


def test_a_cards_building_cannot_be_queued_without_it():
    for card, study in FILE["studies"].items():
        for plan in (Plan(ProjectKind.BUILDING, key) for key in study.get("buildings", ())):
            assert study["name"] in offer_of(view(fresh()), Queue(HOME), plan).obstacle
            assert not offer_of(view(studied(fresh(), card)), Queue(HOME), plan).obstacle


def test_an_offer_warns_of_a_site_where_it_would_do_nothing_and_prices_one_that_earns():
    def weighed(game):
        game = studied(game, *FILE["studies"])
        return weigh(ahead(game), Queue(HOME), offers(view(game), Queue(HOME)))

    def warned(game):
        return {w.offer.plan.what for w in weighed(game) if w.offer.caution} & FILE["buildings"].keys()

    assert warned(charted(fresh())) == {"jump_gate", "lane_sling", "survey_array", "mission"}
    assert warned(settled(fresh(), PERA, buildings=(Built("jump_gate"),))) == {"lane_sling", "mission"}
    priced = {each.offer.plan.what for each in weighed(fresh()) if each.level}
    assert priced == {"mill_town", "cloister", "core_tap", "viceroys_seat"}


def test_pilots_take_slow_ships_and_supply_over_a_restricted_lane():
    game = fielding(fleet(1, TALON, "1 barge"))
    assert voyage(view(game), first(game), KALAS) is None and KALAS not in supplied(view(game))
    game = knowing("lane_pilots", settled(game, TALON, buildings=(Built("depot"),)))
    assert KALAS in supplied(view(game))
    assert first(passed(give(game, MoveFleet(1, KALAS)))).system == KALAS


def gated(*fleets):
    return settled(knowing("jump_gates", fielding(*fleets)), CALONARA, buildings=(Built("jump_gate"),))


def test_a_fleet_goes_out_of_its_way_to_a_gate_and_arrives_when_its_route_said():
    game = gated(fleet(1, PERA, "1 barge"))
    trip = voyage(view(game), first(game), CALONARA)
    assert trip.legs == ((HOME,), (CALONARA,))
    game = passed(reloaded(give(game, MoveFleet(1, CALONARA))), 2)
    assert (first(game).system, game.turn) == (CALONARA, trip.arrival)
    check_game(game)


def test_a_blockade_at_either_end_shuts_a_gate():
    assert [turns(besieged(gated(), end), HOME, CALONARA) for end in (HOME, CALONARA)] == [3, 3]


def test_a_survey_charts_the_nearest_systems_first_and_stops_at_its_reach():
    game, jumps = knowing("deep_survey"), view(charted(fresh())).chart.jumps_from(HOME)
    for _ in jumps:
        game = survey(game)
    assert empire(game).explored == {system for system, away in jumps.items() if away <= 3}
    found = [jumps[event.system] for event in news(game, Explored)]
    assert found == sorted(found)


def test_the_forecast_has_the_ships_from_spare_parts():
    order = AddProject(Queue(HOME), Plan(ProjectKind.UNIT, "macedon"), 4)
    game = give(with_fleets(knowing("mass_production")), order)
    for after in (ahead(game).closed.empire, empire(passed(game))):
        assert sum(ships.count("macedon") for ships in after.fleets) == 5


def test_family_trades_give_nothing_while_some_people_are_idle():
    assert productivity_on_growing(knowing("family_trades"), productivity=3) == 3


def test_free_traders_earn_abroad_until_a_war():
    game = with_fleets(with_rival(knowing("free_traders"), war=False), fleet(1, PERA, "1 convoy"))
    trading = give(game, Trade(1, PERA))
    assert ahead(trading).ledger["credits"].made == ahead(game).ledger["credits"].made + 200
    assert earned_with_no_treaty(knowing("free_traders"), war=True) == (False, 0)


def test_siege_trains_land_on_the_turn_that_every_figure_gives():
    game = with_rival(knowing("siege_trains"), systems=(PERA, 2))
    game = give(long_war(with_fleets(game, fleet(1, PERA, "9 demeter, 27 marines")), 0), Invade(1, PERA))
    seen = view(game)
    assert turns_to_land(seen, PERA) == shield(seen, PERA, defenders_at(seen, PERA)).value == 4 // 2
    game = passed(game, 2)
    assert not news(game, Conquered) and news(passed(game), Conquered)


def test_the_odds_of_a_landing_allow_for_drop_pods():
    def wins(game):
        game = update_sightings(with_rival(game, systems=(2, PERA), census=8))
        return attack_odds(view(game), [fleet(1, PERA, "14 militia")], PERA, landing=True).won

    assert wins(knowing("drop_pods")) > wins(fresh())
