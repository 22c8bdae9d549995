"""The deck, weather and their options."""

from collections import Counter

import pytest

from engine.base.dice import Dice
from engine.base.records import replace
from engine.colonies.output import capacity
from engine.planet_events.cards import card_at
from engine.planet_events.phase import begin_planet_events
from engine.rules.loading import changed_rules
from engine.state.colony import Job
from engine.state.fleet import Fleet, Readiness, Squad
from engine.state.news import Dropped
from engine.state.planet_news import CardDrawn, PlanetEvent, Varied, Weathered
from engine.state.projects import Queue
from engine.surface.deposits import TrueGround
from engine.turn.phases import end_turn
from engine.view.own import view_of
from tests.builders.planet_events import drawing, farm, site, weathered
from tests.builders.saved_games import reloaded
from tests.builders.states import (
    PLAINS,
    Scripted,
    ahead,
    empire,
    fresh,
    goods,
    grid,
    home,
    news,
    passed,
    queued,
    rules_with,
    view,
    with_colony,
    with_crystite,
    with_empire,
    with_site,
    with_stock,
)
from tests.builders.wars import with_rival
from tui.news import stories

RULES = fresh().rules
COPIES = {
    "acid_rain": 3,
    "sunspots": 3,
    "planetquake": 3,
    "pests": 3,
    "meteor": 2,
    "radiation": 2,
    "pirates": 2,
    "fire": 2,
}


def gained(game, after):
    """What the stocks gained over a calm turn, which must be what the news says."""
    calm, stock = empire(passed(game)).stock, empire(after).stock
    (event,) = news(after, PlanetEvent)
    assert {good: stock.get(good, 0) - calm.get(good, 0) for good in RULES.outfits} == {
        good: event.output.get(good, 0) for good in RULES.outfits
    }
    return event.output


def test_each_pass_through_a_deck_deals_the_twenty_in_an_order_of_its_own():
    passes = [
        tuple(card_at(RULES, 1, (0, planet), start + n) for n in range(20))
        for planet in (0, 1)
        for start in (0, 20)
    ]
    assert all(Counter(cards) == COPIES for cards in passes)
    assert len(set(passes)) == 4


def struck(game, turns):
    """The events alone, turn after turn."""
    ground = TrueGround(game)
    for turn in range(turns):
        game = begin_planet_events(
            with_site(with_empire(game, news=()), sways=()), ground, Dice(game.seed, turn)
        )
        yield game


def test_a_planet_draws_on_one_turn_in_six():
    *_, game = struck(farm(), 3000)
    assert abs(site(game).cards_drawn - 500) < 60  # three standard deviations


@pytest.mark.parametrize(
    ("card", "faces", "change"),
    [
        ("acid_rain", {"strike": 1}, {"food": 4 + 1, "energy": -2 - 1}),
        ("acid_rain", {"strike": 5}, {"food": 2, "energy": -2}),
        ("sunspots", {}, {"energy": 6}),
        ("planetquake", {}, {"smithore": -0.5, "crystite": -1}),
        ("pests", {}, {"food": -2}),
        ("pirates", {}, {"crystite": -2}),
    ],
)
def test_a_card_sways_yields_for_one_turn(card, faces, change):
    after = drawing(farm(), card, **faces)
    assert gained(farm(), after) == goods(**change)
    system = home(after).system
    assert ahead(after).mules(system) == ahead(passed(farm())).mules(system)


def test_a_swayed_plot_makes_from_nothing_to_eight():
    peak = farm(terrain=grid(PLAINS, **{"1": [0]}), plots=grid(".", E=[0]))
    assert gained(peak, drawing(peak, "acid_rain", strike=1)) == goods(energy=-1)
    crowd = farm(plots=grid(".", E=range(9)))  # 3 + 1 + 3 each
    assert gained(crowd, drawing(crowd, "sunspots")) == goods(energy=9)


def test_the_news_counts_only_what_the_mules_had_energy_to_make():
    game = with_stock(farm(), credits=100, food=100)
    assert gained(game, drawing(game, "pirates")) == {}


def test_pirates_take_what_a_gamble_really_made():
    game = with_site(with_crystite(farm(), "3" * 45), readings="?" * 45)
    assert gained(game, drawing(game, "pirates")) == goods(crystite=-3)


def test_greedy_pirates_take_smithore_too():
    game = farm("greedy_pirates")
    assert gained(game, drawing(game, "pirates")) == goods(smithore=-1, crystite=-2)


@pytest.mark.parametrize(
    ("last", "readiness", "safe"),
    [
        (Squad("icarus", 1), Readiness.ACTIVE, True),
        (Squad("icarus", 1), Readiness.RESERVE, False),
        (Squad("icarus", 1, stripped=True), Readiness.ACTIVE, False),
        (Squad("convoy", 1), Readiness.ACTIVE, False),
    ],
)
def test_a_patrol_of_capacity_plus_census_stops_pirates(last, readiness, safe):
    colony = home(game := farm())
    needed = capacity(view(game).at(colony)).value + colony.census
    fleets = (
        Fleet(1, colony.system, (Squad("icarus", needed - 1),)),
        Fleet(2, colony.system, (last,), readiness=readiness),
    )
    game = with_empire(game, fleets=fleets)
    assert gained(game, drawing(game, "pirates")) == ({} if safe else goods(crystite=-2))


@pytest.mark.parametrize(("face", "shifts"), [(50, True), (51, False)])
def test_half_of_quakes_shift_a_mountain_and_wreck_both_plots(face, shifts):
    game = farm(terrain=grid(PLAINS, **{"3": [0]}), plots=grid(".", S=[0], F=[1]))
    game = queued(game, Queue(home(game).system, site(game).planet), "terraform", "level", square=0)
    game = with_colony(game, stock=goods())  # no industry, so the project waits
    after = drawing(game, "planetquake", strike=[face, 1])
    assert (site(after).terrain[:2], site(after).plots[:2]) == ((".3", "oo") if shifts else ("3.", "SF"))
    assert bool(news(after, Dropped)) == shifts


def test_a_meteor_makes_a_poor_minable_plot_very_high():
    game = with_crystite(
        farm(terrain=grid(PLAINS, **{"~": [1]})), grid("3", **{"0": [1, 22], "2": [4], "4": [5]})
    )
    game = with_site(game, readings="?" * 45)
    after = drawing(with_colony(game, jobs=(Job(site(game).planet, 4, 500),)), "meteor")
    assert (site(after).craters, site(after).readings[4], site(after).plots[4]) == ({4}, "4", "o")
    assert TrueGround(after).deposits[home(after).system, site(after).planet][4] == "4"
    assert home(after).jobs == ()


def test_a_runaway_mule_takes_its_refit_with_it():
    game = farm(plots=grid(".", F=[0]))
    after = drawing(with_colony(game, jobs=(Job(site(game).planet, 0, 500, "energy"),)), "radiation")
    (event,) = news(after, CardDrawn)
    assert (site(after).plots[0], home(after).jobs) == ("o", ())
    assert (event.wrecked, event.output) == (("food",), goods(food=-2))


@pytest.mark.parametrize(("warehouses", "is_great"), [(0, False), (2, True)])
def test_a_great_fire_takes_all_of_the_stock_and_every_empire_is_told(warehouses, is_great):
    start = with_rival(fresh(1, rules_with(f"store.warehouses = {warehouses}")), war=False)
    after = drawing(start, "fire")
    shelves = {good: start.market.stalls[good].stock for good in ("food", "energy", "smithore")}
    assert all(shelves.values())
    # The galaxy has two branches, so a lesser fire takes half.
    burnt = goods(**{good: stock if is_great else stock // 2 for good, stock in shelves.items()})
    assert news(after, CardDrawn)[0].burnt == burnt
    for each in after.empires:
        told = [story.text for story in stories(view_of(after, each.seat))]
        assert sum("A fire has taken the Store's whole stock." in text for text in told) == is_great


def test_fire_burns_the_only_branchs_whole_stock():
    (event,) = news(drawing(game := farm(), "fire"), CardDrawn)
    assert (
        event.burnt
        == goods(**{good: game.market.stalls[good].stock for good in ("food", "energy", "smithore")})
        != {}
    )


@pytest.mark.parametrize("card", COPIES)
@pytest.mark.parametrize("bare", [True, False])
def test_every_card_is_used_up_saved_and_reported_at_its_planet(card, bare):
    after = drawing(with_crystite(farm(plots="." * 45), "3" * 45) if bare else farm(), card)
    (story,) = (story for story in stories(view(after)) if story.text.startswith(RULES.cards[card].name))
    assert (story.page, story.system, story.planet) == ("Surface", home(after).system, site(after).planet)
    assert reloaded(after) == after


@pytest.mark.parametrize(
    ("kind", "source", "into"),
    [("jungle", "river", "swamp"), ("desert", "desert", "desert"), ("ice", "glacier", "glacier")],
)
def test_weather_spreads_and_recedes_but_never_holds_more_than_four_squares(kind, source, into):
    game = weathered(kind, source)
    game = replace(game, rules=changed_rules({"events": {"one_in": 0}}))
    held = [
        [now for was, now in zip(site(game).terrain, site(later).terrain, strict=True) if was != now]
        for later in struck(game, 500)
    ]
    sizes = [len(squares) for squares in held]
    assert {letter for squares in held for letter in squares} == {RULES.terrains[into].letter}
    assert 2 <= max(sizes) <= 4 and sizes != sorted(sizes)


def test_advancing_ice_buries_a_smithore_mule():
    after = passed(weathered("ice", "glacier"), weather=1, front=1)
    (event,) = news(after, Weathered)
    assert (event.square, event.wrecked, event.output) == (4, ("smithore",), goods(smithore=-1))
    assert reloaded(after) == after


def test_a_terrestrial_planet_has_no_weather():
    assert not news(passed(weathered("terrestrial", "river"), weather=1), Weathered)


def test_planet_events_can_be_switched_off():
    game = weathered("ice", "glacier", "no_planet_events")
    assert not news(end_turn(game, Scripted(event=1, weather=1)), PlanetEvent)


@pytest.mark.parametrize(("face", "stray"), [(1, -1), (3, 1)])
def test_varying_yields_stray_by_one_a_plot(face, stray):
    game = farm("varying_yields")
    change = goods(food=2 * stray, energy=2 * stray, smithore=stray, crystite=stray)
    assert gained(game, passed(game, vary=face)) == change
    assert not news(passed(farm(), vary=face), Varied)
