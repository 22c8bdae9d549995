import pytest

from engine.ai.governors import govern, take_over
from engine.attention.concerns import ConcernKind
from engine.attention.stopping import KnownConcerns
from engine.base.errors import Refused
from engine.base.records import replace
from engine.campaign import Campaign
from engine.fleets.sight import update_sightings
from engine.orders.catalogue import order_kinds
from engine.orders.diplomacy import Answer, DeclareWar
from engine.orders.fleets import Colonise, Explore, MoveFleet, ReturnForRepair
from engine.orders.governors import Govern, SetBudget
from engine.orders.kitchens import SetFocus
from engine.orders.many_fleets import Command, CommandFleets
from engine.orders.plots import PlaceMule
from engine.orders.projects import AddProject
from engine.orders.sliders import SetShare
from engine.orders.store import Buy, Sell
from engine.orders.war import SetStance
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS, Layer
from engine.rules.war import Stance
from engine.state.fleet import Task
from engine.state.governing import Governed
from engine.state.market import Traded
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Treaty
from engine.state.victory import Ascendant
from engine.state.war import Blockaded
from tests.builders.attention import stops
from tests.builders.governors import by_hand
from tests.builders.met_rivals import pair, related
from tests.builders.states import (
    ahead,
    blockaded,
    charted,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    queued,
    rules_with,
    settled,
    view,
    with_empire,
    with_plenty,
    with_stock,
)
from tests.builders.voyages import worn
from tests.builders.wars import fleet, with_fleets, with_rival

CALM = rules_with('options = ["no_raids", "no_planet_events"]')


def governed(*layers, credits=300):
    return Campaign(
        give(with_plenty(fresh(1, CALM), credits=credits), Govern(frozenset(layers or COLONY_LAYERS), (0,)))
    )


def test_new_colonies_start_governed_and_the_home_does_not():
    game = passed(give(charted(fresh()), Colonise(2, 1)))
    assert (empire(game).colony(1).governed, home(game).governed) == (COLONY_LAYERS, frozenset())


def test_governors_act_as_the_turn_opens_and_say_what_they_did_and_why():
    campaign = governed()
    campaign.end_turn()
    told = news(campaign.game, Governed)
    assert {event.layer for event in told} >= {Layer.PLOTS, Layer.QUEUES, Layer.KITCHEN}
    assert "queued Productivity, since some of its people have no work" in [event.deed for event in told]
    assert campaign.forecast.ledger["credits"].invested >= 7000


def test_the_governor_of_the_store_says_which_bands_it_set():
    game = govern(with_empire(fresh(), governed=frozenset({Layer.STORE})))
    deeds, food = [event.deed for event in news(game, Governed)], empire(game).standing["food"]
    assert len(deeds) == len(empire(game).standing) == 4
    band = f"{food.buy_below // 100} and {food.sell_above // 100}"
    assert f"will keep food between {band}, to cover what the empire uses" in deeds
    assert "will sell crystite above 0, since the empire has no use for more" in deeds


@pytest.mark.parametrize(
    ("order", "layer"),
    [
        (SetShare(0, "research", 70), Layer.SLIDERS),
        (PlaceMule(0, 0, 21, "crystite"), Layer.PLOTS),
        (AddProject(Queue(0, 0), Plan(ProjectKind.BUILDING, "granary")), Layer.QUEUES),
        (SetFocus(0, None), Layer.KITCHEN),
    ],
)
def test_a_manual_order_takes_over_that_one_layer_and_is_never_overwritten(order, layer):
    campaign = governed()
    campaign.give(order)
    assert home(campaign.game).governed == COLONY_LAYERS - {layer}
    campaign.undo()
    assert home(campaign.game).governed == COLONY_LAYERS
    campaign.redo()
    for _ in range(8):
        campaign.end_turn()
        assert layer not in {event.layer for event in news(campaign.game, Governed)}
    assert layer is not Layer.SLIDERS or home(campaign.game).shares["research"] == 70


@pytest.mark.parametrize("order", [MoveFleet(1, 1), CommandFleets((1,), Command.MOVE, 1)])
@pytest.mark.parametrize(
    ("units", "layer"),
    [("4 crete", Layer.WAR), ("2 hermes", Layer.EXPANSION), ("1 convoy, 4 crete", Layer.EXPANSION)],
)
def test_a_move_takes_over_only_the_layer_of_that_fleet(order, units, layer):
    game = give(with_fleets(charted(fresh()), fleet(1, 0, units)), Govern(EMPIRE_LAYERS))
    moved = by_hand(game, order)
    assert empire(moved).governed == EMPIRE_LAYERS - {layer}
    assert empire(govern(moved)).fleet(1) == empire(moved).fleet(1)


def all_governed(game):
    return give(game, Govern(frozenset(Layer) - {Layer.DIPLOMACY}, (0,)))


def test_a_fleet_sent_for_repair_is_not_sent_to_war():
    game = with_fleets(with_rival(), worn(fleet(1, 4, "40 crete"), crippled=True))
    campaign = Campaign(all_governed(update_sightings(game)))
    campaign.give(ReturnForRepair(1))
    assert Layer.WAR not in empire(campaign.game).governed
    assert empire(govern(campaign.game)).fleet(1).task is Task.REPAIR


@pytest.mark.parametrize(
    ("units", "order", "taken"),
    [
        ("3 icarus", ReturnForRepair(1), {Layer.EXPANSION}),
        ("3 crete", SetStance(1, Stance.EVASIVE), {Layer.WAR}),
        ("3 icarus", SetStance(1, Stance.EVASIVE), {Layer.EXPANSION}),
        ("3 icarus", Explore(1), {Layer.EXPANSION}),
        ("3 icarus, 3 crete", Explore(1), {Layer.EXPANSION, Layer.WAR}),
    ],
)
def test_an_order_to_a_fleet_takes_over_from_the_governor_that_commands_it(units, order, taken):
    force = worn(fleet(1, 0, units), crippled=isinstance(order, ReturnForRepair))
    campaign = Campaign(all_governed(with_fleets(fresh(), force)))
    campaign.give(order)
    assert empire(campaign.game).governed == EMPIRE_LAYERS - taken


@pytest.mark.parametrize(("trade", "food"), [(Buy("food", 10), 500), (Sell("food", 3), 3)])
def test_the_governor_of_the_store_does_not_reverse_a_trade(trade, food):
    campaign = Campaign(govern(with_plenty(governed(Layer.STORE).game, food=food)))
    campaign.give(trade)
    campaign.end_turn()
    assert "food" not in [deal.good for deal in news(campaign.game, Traded)]
    assert not empire(campaign.game).governed


@pytest.mark.parametrize("order", [DeclareWar(1), Answer(1, accept=False)])
def test_the_governor_of_war_does_not_end_a_war_that_the_player_chose(order):
    game = with_fleets(with_rival(war=False), fleet(1, 0, "1 phalanx"))
    if isinstance(order, Answer):
        game = related(game, tension=100, war=True, offer=Treaty.ARMISTICE)
    campaign = Campaign(give(game, Govern(frozenset([Layer.WAR]))))
    campaign.give(order)
    after = pair(govern(campaign.game))
    assert after.war and not after.proposed


def test_every_kind_of_order_takes_a_layer_over_unless_no_governor_would_undo_it():
    safe = {"assay", "shape_design", "spare_food", "rename", "set_heir", "move_colony", "buy_shortages"}
    safe |= {"answer_dilemma", "warn", "answer_warning", "answer_secret"}
    safe |= {"propose_resolution", "stand_for_ruler", "cast_vote", "defy_resolution"}
    safe |= {"propose", "break_treaty", "gift", "haggle", "answer_bargain", "capitulate"}
    safe |= {"govern", "set_budget", "name_fleet", "set_makeup", "reinforce", "set_rally_point"}
    safe |= {"pay_toll", "offer_deal", "answer_deal", "end_contract", "end_campaign", "seal_order"}
    safe |= {
        "join_coalition",
        "invite_to_coalition",
        "decline_coalition",
        "leave_coalition",
        "rally_coalition",
    }
    safe |= {"subsidise", "answer_call", "seek_protection", "answer_plea", "free_tributary"}
    game = related(with_rival(), tension=100, war=True, offer=Treaty.ARMISTICE)
    game = all_governed(queued(game, Queue(0), "unit", "convoy"))
    # Only what an order is aimed at matters here.
    aims = {"system": 0, "systems": (0,), "queue": Queue(0), "project": home(game).queue[0].id}
    aims |= {"fleets": (1,)}
    aims |= {"fleet": 1, "other": 1, "accept": False, "good": "food", "plan": home(game).queue[0].plan}
    for name, kind in order_kinds().items():
        order = kind(*map(aims.get, kind.__struct_fields__))
        assert (take_over(view(game), game, order) == game) == (name in safe), name


def test_no_governor_but_that_of_expansion_adds_to_a_queue_that_the_player_runs():
    campaign = governed(*EMPIRE_LAYERS - {Layer.EXPANSION})
    for _ in range(10):
        campaign.end_turn()
        assert home(campaign.game).queue == ()


@pytest.mark.parametrize("percent", [0, 10, 50, 100])
def test_governors_keep_to_the_budget(percent):
    campaign = governed()
    campaign.give(SetBudget(percent))
    ungoverned = empire(passed(campaign.game)).stock["credits"]
    campaign.end_turn()
    credits = campaign.forecast.ledger["credits"]
    paid = empire(campaign.game).governing.paid
    assert credits.opening == ungoverned - paid
    spent = paid + credits.invested
    assert spent <= ungoverned * percent // 100 and (spent > 0) == (percent > 0)


def test_governors_never_spend_what_the_players_projects_need():
    game = queued(governed(credits=100).game, Queue(), "great_work", "seed_vault", system=0)
    campaign = Campaign(game)
    campaign.end_turn()
    assert home(campaign.game).queue == () and home(campaign.game).sites[0].plots == home(game).sites[0].plots
    assert campaign.forecast.funding(empire(game).queue[0].id)["credits"] > 0


def store_bill(game):
    return ahead(game).ledger["credits"].sold


def bare_shelves(percent, **stock):
    game = with_stock(governed(Layer.STORE).game, credits=30, **stock)
    return give(game, SetBudget(percent))


@pytest.mark.parametrize("percent", [0, 10, 25, 100])
def test_the_governor_of_the_store_keeps_to_the_budget(percent):
    game = bare_shelves(percent, food=16)
    spare = 3000 - ahead(game).needs["credits"]
    bill = store_bill(once := govern(game))
    assert bill <= spare * percent // 100 and (bill > 0) == (percent > 0)
    assert empire(govern(once)).standing == empire(once).standing


def test_the_governor_of_the_store_leaves_the_players_projects_their_credits():
    game = queued(bare_shelves(100, food=40, energy=60), Queue(), "great_work", "seed_vault", system=0)
    assert ahead(game).needs["smithore"] > 0 and store_bill(govern(game)) == 0


def test_a_long_project_does_not_keep_the_governor_of_the_store_from_powering_commerce():
    game = queued(bare_shelves(100, food=16), Queue(), "great_work", "seed_vault", system=0)
    idle, fed = ahead(game), ahead(govern(game))
    assert {deal.good for deal in fed.deals} == {"energy"}
    assert fed.ledger["credits"].made - fed.ledger["credits"].sold > idle.ledger["credits"].made


def test_the_governor_of_the_store_sells_nothing_that_a_project_needs():
    rules = rules_with("buildings.granary.cost = { industry = 500, crystite = 40 }")
    game = queued(with_plenty(fresh(1, rules), crystite=50), Queue(0, 0), "building", "granary")
    game = govern(give(game, Govern(frozenset([Layer.STORE]))))
    assert ahead(game).ledger["crystite"].sold == (50 - 40) * 100


def test_this_turns_meals_are_bought_outside_the_budget_and_nothing_else_is():
    forecast = ahead(govern(bare_shelves(0, food=10)))
    assert [(deal.good, deal.units) for deal in forecast.deals] == [("food", 8 * 2 - 10)]
    assert not forecast.hungry


@pytest.mark.parametrize(("percent", "patrolled"), [(0, False), (1, False), (100, True)])
def test_a_governor_starts_a_patrol_only_if_the_budget_pays_for_its_ships(percent, patrolled):
    game = with_fleets(with_plenty(fresh(), credits=300))
    game = govern(give(game, Govern(frozenset([Layer.QUEUES]), (0,)), SetBudget(percent)))
    assert home(game).keep_patrolled == patrolled
    assert any(project.plan.kind is ProjectKind.UNIT for project in home(game).queue) == patrolled


def test_no_governor_conducts_diplomacy():
    with pytest.raises(Refused, match="diplomacy"):
        give(fresh(), Govern(frozenset([Layer.DIPLOMACY])))


def test_idle_scouts_and_harm_need_the_player_and_a_governed_empire_does_not():
    assert stops(fresh()) == [ConcernKind.SCOUTS, ConcernKind.NO_RESEARCH]
    assert stops(with_plenty(fresh(), food=0))[0] is ConcernKind.STARVING
    assert stops(governed(*COLONY_LAYERS, *EMPIRE_LAYERS).game) == []


@pytest.mark.parametrize(("ships", "war"), [("1 phalanx", False), ("200 minotaur", True)])
def test_the_governor_of_war_accepts_an_armistice_only_when_it_is_outmatched(ships, war):
    game = with_fleets(with_rival(), fleet(1, 0, ships))
    game = related(game, tension=100, war=True, offer=Treaty.ARMISTICE)
    game = govern(give(game, Govern(frozenset([Layer.WAR]))))
    assert pair(game).war == war


@pytest.mark.parametrize(
    ("event", "stopped"),
    [
        (Blockaded(0), True),
        (Blockaded(1), False),
        (Ascendant((1,), 67, 100, wins_on=31), True),
        (Ascendant((0,), 60, 100), False),
    ],
)
def test_a_governed_run_stops_once_for_a_blockade_of_the_home_and_for_a_rival_near_victory(event, stopped):
    calm = replace(with_empire(with_plenty(fresh()), governed=EMPIRE_LAYERS), turn=22)
    game, known = replace(with_empire(calm, news=(event,)), turn=23), KnownConcerns(view(calm))
    kind = ConcernKind.NEAR_VICTORY
    if isinstance(event, Blockaded):
        game, kind = blockaded(settled(charted(game), 1), event.system), ConcernKind.BLOCKADE
    for turn, is_new in (23, True), (24, False):
        known.open_turn(view(game := replace(game, turn=turn)))
        assert (kind in stops(game, known=known)) == (stopped and is_new)
