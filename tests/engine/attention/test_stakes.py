"""One scale ranks and marks the news and the attention list."""

import pytest

from engine.api.game import Game
from engine.attention.concerns import ConcernKind, Stop
from engine.attention.news_stakes import stake_of
from engine.attention.stakes import Scale, Weight
from engine.base.amounts import FULL, UNIT
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.fleets.supply import supplied
from engine.rules.minds import EMPIRE_LAYERS
from engine.state.deals import Contract, ContractChanged, ContractStep
from engine.state.fleet import RAIDERS, Readiness, Task
from engine.state.fleet_news import Perished
from engine.state.food import MealUpset, Upset
from engine.state.news import Finished
from engine.state.war import Battle, Combatant, Conquered, Outcome, Sighting, Tally
from tests.builders.attention import at_the_front, listed, seeing
from tests.builders.beacons import with_beacon
from tests.builders.governors import all_governed
from tests.builders.shortages import ships, with_bills
from tests.builders.states import blockaded, empire, fresh, neighbours, view, with_colony, with_empire
from tests.builders.wars import fleet

Kind = ConcernKind
# What they cost on the proving ground, in credits and industry.
HERMES, CONVOY, SPARTA = 600, 2400, 400


def populous():
    return with_colony(fresh(), people=Frozen({empire(fresh()).race: 200}))


def stake(game, event):
    return stake_of(Scale(view(game)), event)


def test_a_loss_is_its_cost_and_its_share_is_of_the_empire():
    game, scouts = fresh(), Perished(0, 1, "Hermes scout", 2)
    lost, worth = stake(game, scouts), Scale(view(game)).empire
    assert (lost.credits, lost.share) == (2 * HERMES, 2 * HERMES * FULL // worth)
    assert stake(game, replace(scouts, crippled=True)).credits == HERMES


def test_wares_count_at_their_opening_prices():
    scale = Scale(view(fresh()))
    price = scale.view.rules.wares["food"].price
    assert scale.goods({"food": 10 * UNIT, "industry": UNIT}) == 10 * UNIT * price // FULL + UNIT


def test_the_same_loss_weighs_less_in_a_greater_empire():
    scout = Perished(0, 1, "Hermes scout", 1)
    assert stake(fresh(), scout).weight is Weight.NOTABLE
    assert stake(populous(), scout).weight is Weight.SLIGHT


@pytest.mark.parametrize(("part", "weight"), [(49, 2), (51, 1), (490, 1), (510, 0)])
def test_a_fiftieth_of_the_empire_is_grave_and_a_tenth_of_that_notable(part, weight):
    scale = Scale(view(fresh()))
    assert scale.stake(scale.empire // part).weight == weight


def test_a_battle_counts_both_sides_losses_and_a_batch_every_ship():
    ours = Combatant((0,), (Tally("Hermes scout", 9, crippled=2, destroyed=1),), ())
    theirs = Combatant((RAIDERS,), (Tally("Sparta gunboat", 9, destroyed=3),), ())
    assert stake(fresh(), Battle(0, Outcome.WON, ours, theirs)).credits == 2 * HERMES + 3 * SPARTA
    assert stake(fresh(), Finished("4 × Convoy", 0)).credits == 4 * CONVOY


def test_a_conquest_is_grave_in_any_empire_and_an_illness_in_none():
    assert stake(populous(), Conquered(1, RAIDERS)).weight is Weight.GRAVE
    assert stake(fresh(), MealUpset(0, Upset.SICKNESS, -100)).weight is Weight.NOTABLE


def test_an_empire_with_no_colony_still_has_a_scale():
    assert stake(with_empire(fresh(), colonies=()), Conquered(0, RAIDERS, ours=True)).weight is Weight.GRAVE


def test_idle_war_fleets_rank_above_an_idle_convoy():
    found = listed(at_the_front("1 convoy", "7 sparta", "30 sparta", "6 sparta"))
    assert list(found).index(Kind.WAR_FLEET) < list(found).index(Kind.CONVOY)
    # Six gunboats cost only as much as a convoy.
    assert [one.stake.credits for one in found[Kind.WAR_FLEET]] == [30 * SPARTA, 7 * SPARTA]


@pytest.mark.parametrize(
    "game",
    [
        lambda: at_the_front("30 sparta", task=Task.PATROL),
        lambda: at_the_front("30 sparta", readiness=Readiness.RESERVE),
        lambda: at_the_front("30 hermes"),
        lambda: with_beacon(at_the_front("30 sparta")),
        lambda: at_the_front("30 aegis"),
        lambda: seeing(at_the_front("30 sparta"), "15 sparta"),
        lambda: with_empire(at_the_front("30 sparta"), governed=EMPIRE_LAYERS),
    ],
    ids=["patrol", "reserve", "scouts", "at the Beacon", "bases", "facing an enemy", "governed"],
)
def test_a_fleet_with_a_job_is_no_idle_war_fleet(game):
    assert Kind.WAR_FLEET not in listed(game())


def test_an_enemy_at_the_border_is_listed_whatever_the_guard():
    (held,) = listed(seeing(at_the_front("30 sparta"), "20 sparta"))[Kind.ENEMY_NEAR]
    assert (held.amount, held.stake.credits) == (20, 20 * SPARTA)
    game = with_empire(seeing(at_the_front("30 sparta"), "120 sparta"), governed=EMPIRE_LAYERS)
    kind, (threat,) = next(iter(listed(game).items()))
    assert (kind, threat.amount, threat.stake.weight) == (Kind.MASSING, 120, Weight.GRAVE)
    assert Kind.ENEMY_NEAR not in listed(seeing(at_the_front("30 sparta", war=False), "20 sparta"))


def test_an_enemys_blockade_risks_the_colony_and_a_raid_only_a_season():
    game = at_the_front()
    home, scale = empire(game).home, Scale(view(game))
    for owner, worth in ((1, scale.colony(home) + 9 * SPARTA), (RAIDERS, 3 * scale.turn(home))):
        seen = Sighting(home, game.turn, owner, fleet(2, home, "9 sparta").squads)
        (siege,) = listed(with_empire(blockaded(game, home), sightings=(seen,)))[Kind.BLOCKADE]
        assert (siege.amount, siege.stake.credits) == (9, worth)


def test_a_ship_that_will_be_given_up_on_its_way_is_listed_where_it_is_now():
    goal = neighbours(with_bills(0))[0]
    found = listed(with_bills(0, ships(60, destination=goal), buildings=()))[Kind.SCRAPPING]
    assert {(one.system, one.harm.system, one.fleet) for one in found} == {(0, 0, 1)}


def test_a_ship_that_will_perish_on_its_way_is_listed_where_it_is_now():
    game = with_bills(500)
    far = max(view(game).chart.systems.keys() - supplied(view(game)))
    goal = next(s for s in view(game).chart.neighbours[far] if s not in supplied(view(game)))
    spent = fleet(1, far, "1 hermes", destination=goal)
    spent = replace(spent, squads=(replace(spent.squads[0], supply_level=5, stores_used=9),))
    campaign = Campaign(with_empire(game, fleets=(spent,)))
    assert campaign.forecast.perishing[0].system != far
    (loss,) = listed(campaign.game)[Kind.PERISHING]
    assert (loss.system, loss.harm.system, loss.fleet) == (far, far, 1)
    (weighed,) = listed(all_governed(campaign.game))[Kind.PERISHING]
    assert (loss.stop, weighed.stop) == (Stop.ALWAYS, Stop.MENTION)


def test_a_script_sees_the_stakes_greatest_first():
    news = (Perished(0, 7, "Hermes scout", 2), Conquered(1, 1))
    stakes = Game(Campaign(with_empire(at_the_front("60 sparta"), news=news))).stakes()
    assert [(one["kind"], one["fleet"]) for one in stakes["news"]] == [("conquered", None), ("perished", 7)]
    top = stakes["attention"][0]
    assert (top["kind"], top["stake"], top["weight"]) == ("war_fleet", 60 * SPARTA / UNIT, "grave")
    assert top["share"] == pytest.approx(top["stake"] / stakes["empire"], abs=1e-5)


@pytest.mark.parametrize(
    ("step", "is_grave"),
    [(ContractStep.ENDING, False), (ContractStep.FULFILLED, False), (ContractStep.BROKEN, True)],
)
def test_a_standing_deal_that_ends_as_agreed_is_not_grave(step, is_grave):
    event = ContractChanged(1, Contract(1, 1, ()), step)
    assert (stake(fresh(), event).weight is Weight.GRAVE) == is_grave
