import pytest

from engine.api.game import Game
from engine.base.records import replace
from engine.campaign import Campaign
from engine.explain.offers import weigh
from engine.orders.projects import AddProject
from engine.projects.queue_listings import offers
from engine.rules.fleets import Ability
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.governors import calm
from tests.builders.levels import PLANET, with_mill
from tests.builders.states import ahead, goods, home, queued, view, with_colony, with_empire, with_plenty

SYSTEM = Queue(PLANET.system)


def weighed(game, queue, what):
    return next(w for w in weigh(ahead(game), queue, offers(view(game), queue)) if w.offer.plan.what == what)


def scripted(game, queue, what):
    listed = Game(Campaign(game)).offers(queue.system, queue.planet)
    return next(offer for offer in listed if offer["plan"].get("what") == what)


def test_offers_without_looking_ahead_lack_only_the_limit_and_the_turn():
    game = Game(Campaign(with_mill(2)))
    quick, full = (game.offers(PLANET.system, PLANET.planet, look_ahead=each) for each in (False, True))
    assert quick and quick == [{key: o[key] for key in o.keys() - {"limit", "turn"}} for o in full]


def test_a_level_that_needs_crystite_has_no_payback_until_there_is_enough():
    game = with_mill(2)
    needed = game.rules.levels.high_cost["crystite"] // 100
    offer = scripted(with_plenty(game, crystite=needed - 1), PLANET, "mill")
    assert offer["unobtainable"] == offer["limit"] == "crystite"
    assert offer["repays"] is None and offer["turn"] is None
    enough = with_plenty(game, crystite=needed)
    assert weighed(enough, PLANET, "mill").unobtainable is None
    assert weighed(queued(enough, PLANET, "building", "mill"), PLANET, "mill").unobtainable == "crystite"


def test_more_industry_is_worth_its_conversion_while_some_is_converted():
    idle = with_colony(calm(), stock=goods(industry=6))
    busy = queued(idle, SYSTEM, "unit", "convoy")
    assert ahead(idle).ledger["industry"].converted and not ahead(busy).ledger["industry"].converted
    useless, useful = (weighed(game, PLANET, "foundry") for game in (idle, busy))
    assert (useless.idle, useful.idle) == (("industry",), ())
    assert "industry" not in useless.level.makes
    converts = idle.rules.resources["industry"].converts
    assert [part.value for part in useless.level.estimates] == [useful.level.makes["industry"] // converts]
    assert weighed(idle, PLANET, "exchange").idle == ()


def test_more_research_is_idle_only_while_no_project_takes_any():
    game = with_plenty(calm(), research=6)
    assert weighed(game, PLANET, "laboratory").idle == ("research",)
    assert weighed(queued(game, Queue(), "advance"), PLANET, "laboratory").idle == ()


@pytest.mark.parametrize(
    ("changes", "obsolete"),
    [
        ({}, True),
        ({"anti_fighter": 0}, False),
        ({"abilities": (Ability.SLOW,)}, False),
        ({"cost": goods(credits=7)}, False),
        ({"upkeep": goods(credits=9)}, False),
        ({"cost": goods(credits=6, crystite=1)}, False),  # the home makes none
    ],
)
def test_a_design_is_obsolete_only_if_a_newer_one_does_all_that_it_does(changes, obsolete):
    game = with_empire(calm(), known_designs=frozenset(["newer"]))
    newer = replace(game.rules.designs["minotaur"], name="Newer", level=1, seat=0, anti_ship=8, **changes)
    game = replace(game, designs=game.designs.having("newer", newer))
    assert weighed(game, SYSTEM, "minotaur").successor == ("newer" if obsolete else None)
    assert weighed(game, SYSTEM, "icarus").successor is None


@pytest.mark.parametrize(
    ("what", "count", "industry", "limit"),
    [("macedon", 1, 6, None), ("convoy", 1, 6, "industry"), ("minotaur", 3, 100, "shipyard")],
)
def test_a_prospect_names_the_limit_and_the_turn_that_the_queue_then_shows(what, count, industry, limit):
    campaign = Campaign(with_colony(calm(), stock=goods(industry=industry)))
    order = AddProject(SYSTEM, Plan(ProjectKind.UNIT, what), count)
    prospect = campaign.now.prospect(order)
    campaign.give(order)
    assert prospect.limit == limit
    assert prospect.turn == campaign.now.finishing[home(campaign.game).queue[0].id].turn
    assert (prospect.turn == campaign.game.turn) == (limit is None)
