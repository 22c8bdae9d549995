"""How an expert chooses a plan from its own view, keeps it, and follows it."""

import pytest

from engine.ai.buildings import plan_bargains
from engine.ai.look_ahead import choosing
from engine.ai.look_ahead.army import plan_army
from engine.ai.look_ahead.choosing import review_strategy
from engine.ai.look_ahead.following import plan_ahead
from engine.ai.look_ahead.position import position_of
from engine.ai.look_ahead.projection import Prospect
from engine.ai.look_ahead.striking import plan_strike
from engine.ai.look_ahead.trading import timed
from engine.ai.planning_context import PlanningContext
from engine.ai.research import plan_research
from engine.ai.rivals import PLANNERS
from engine.ai.threats import strength_wanted
from engine.ai.whole_turn import play_turn
from engine.api.leaders import leaders_table
from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.lean_seasons import LeanSeason
from engine.orders.deals import Haggle
from engine.orders.plots import Assay
from engine.orders.warnings import Warn
from engine.rules.fleets import Ability, UnitKind
from engine.rules.leaders import NEUTRAL
from engine.rules.look_ahead import Course
from engine.rules.upgrading import released_defaults
from engine.state.council import Motion
from engine.state.market import StandingOrder
from engine.state.relations import Treaty
from engine.state.strategy import Strategy
from engine.state.war import MetDesign
from engine.view.own import view_of
from tests.builders.beacons import lit
from tests.builders.council import MEETS, debating, seated_as_peers
from tests.builders.experts import TURN, expert
from tests.builders.hidden_facts import veiled
from tests.builders.met_rivals import changed, related
from tests.builders.saved_games import reloaded
from tests.builders.states import generated, goods, view, with_empire, with_plenty
from tests.builders.wars import fleet, with_fleets, with_rival

ARMY = ", 5 argo, 20 militia"


def neighbours(spartas=100, army=""):
    """The expert, in seat 0, has so many warships at home, and an unarmed rival next door."""
    return replace(with_fleets(with_rival(war=False), fleet(1, 0, f"{spartas} sparta{army}")), turn=TURN)


def strike(on):
    return Strategy(Course.STRIKE, TURN, 1, on, strength=900)


def test_it_strikes_an_unarmed_neighbour_and_not_one_whose_fleet_it_has_seen():
    plan = expert(neighbours()).strategy
    assert (plan.course, plan.target) == (Course.STRIKE, 1)
    warned = with_empire(neighbours(), met_designs=(MetDesign(1, "sparta", 300, TURN),))
    assert expert(warned).strategy.course is not Course.STRIKE


@pytest.mark.parametrize("plan", [strike(TURN + 5), Strategy(Course.GUARD, TURN, 1)])
def test_it_plans_afresh_when_its_target_is_out_of_the_game(plan):
    game = changed(neighbours(), 1, colonies=(), fleets=(), out_on=TURN - 1)
    assert expert(game, plan).strategy.target is None


def test_it_keeps_a_plan_until_it_is_due_or_a_war_begins():
    game = neighbours()
    turns = game.rules.minds["expert"].looks_ahead
    fresh, due = Strategy(Course.RESEARCH, TURN - turns + 1), Strategy(Course.RESEARCH, TURN - turns)
    assert expert(game, fresh).strategy == fresh
    assert expert(game, due).strategy.weighed_on == TURN
    assert expert(replace(with_rival(), turn=TURN), fresh).strategy.at_war


def test_it_does_not_put_off_a_strike_though_a_later_date_looks_better(monkeypatch):
    monkeypatch.setattr(choosing, "project", lambda rules, position, plan, turns: Prospect(plan.strike_on, 0))
    game = neighbours()
    assert expert(game).strategy.strike_on == TURN + max(game.rules.look_ahead.delays)
    due = replace(strike(TURN + 2), weighed_on=TURN - game.rules.minds["expert"].looks_ahead)
    plan = expert(game, due).strategy
    assert (plan.weighed_on, plan.strike_on) == (TURN, TURN + 2)


def test_at_war_it_arms_to_win_even_against_a_stronger_fleet():
    game = with_empire(replace(with_rival(), turn=TURN), met_designs=(MetDesign(1, "sparta", 300, TURN),))
    assert expert(game).strategy.course is Course.STRIKE


def test_a_smaller_empire_weighs_breaking_a_pact_only_with_its_last_rival():
    def course(game):
        game = with_fleets(related(game, 0, 1, 30, Treaty.NON_AGGRESSION), fleet(1, 0, "100 sparta"))
        context = PlanningContext(replace(game, turn=TURN), 0, game.rules.minds["expert"])
        context.character = NEUTRAL
        plan_ahead(context)
        return context.strategy.course

    alone = with_rival(war=False, census=9)
    assert course(alone) is Course.STRIKE
    crowded = with_rival(alone, systems=(2,), war=False)
    assert course(related(crowded, 0, 2, 30, Treaty.NON_AGGRESSION)) is not Course.STRIKE


def test_it_arms_and_raises_its_army_only_as_the_date_nears():
    game = neighbours()
    muster = game.rules.look_ahead.muster
    early, near = expert(game, strike(TURN + muster + 1)), expert(game, strike(TURN + muster))
    assert strength_wanted(early) < strength_wanted(near) == 900
    for context in (early, near):
        plan_army(context)
    troops, ferry = (near.view.designs[project.plan.what] for project in near.view.empire.colony(0).queue)
    assert troops.kind is UnitKind.TROOPS and ferry.carries and not early.deeds


@pytest.mark.parametrize(
    ("spartas", "army", "date", "at_war"),
    [(100, ARMY, TURN, True), (100, ARMY, TURN + 1, False), (2, ARMY, TURN, False), (100, "", TURN, False)],
)
def test_it_declares_war_on_the_date_if_it_has_the_odds_and_an_army(spartas, army, date, at_war):
    plan_strike(context := expert(neighbours(spartas, army), strike(date)))
    assert context.view.is_at_war == at_war


def test_it_warns_as_it_begins_to_arm_and_keeps_its_plan_while_the_warning_runs():
    game = neighbours(2)
    context = expert(game, strike(TURN + game.rules.look_ahead.muster))
    context.character = NEUTRAL
    plan_strike(context)
    assert [type(deed.order) for deed in context.deeds] == [Warn]
    due = replace(context.strategy, weighed_on=TURN - game.rules.minds["expert"].looks_ahead)
    assert expert(context.game_after_orders(), due).strategy == due


def test_it_knows_when_a_beacon_or_an_election_would_win():
    game = lit(neighbours(), seat=1, held=3)
    assert position_of(expert(game)).neighbours[0].wins_on == TURN + game.rules.beacon.hold - 3
    game = seated_as_peers(6, 8, 5, 5)
    for friend in (2, 3):
        game = related(game, 0, friend, 10, Treaty.ALLIANCE, Treaty.TRADE, Treaty.NON_AGGRESSION)
    others = position_of(expert(debating(Motion(0), game=game), seat=1)).neighbours
    assert [other.wins_on for other in others] == [MEETS, None, None]


def test_it_buys_a_building_that_soon_repays_though_its_credits_are_promised():
    context = expert(replace(generated(4, 40), turn=1), Strategy(Course.BUILD, 1))
    context.mind, context.outlook.is_rich = replace(context.mind, replans=1), False
    context.outlook.spare_credits, context.outlook.income = 0, 60 * UNIT
    plan_bargains(context)
    assert len(context.deeds) == 1 and context.outlook.spare_credits < 0


def test_it_holds_ore_before_a_lean_season_and_sells_it_as_the_season_ends():
    context, band = expert(neighbours(), strike(TURN)), StandingOrder(sell_above=20 * UNIT)
    context.outlook.is_rich, context.outlook.need["smithore"] = True, 4 * UNIT
    context.view = replace(context.view, seasons=(LeanSeason("smithore", TURN + 3, TURN + 6),))
    sheds = context.view.rules.resources["smithore"].sheltered
    assert timed(context, "smithore", band).sell_above == sheds + 4 * UNIT
    context.view = replace(context.view, seasons=(LeanSeason("smithore", TURN - 3, TURN),))
    assert timed(context, "smithore", band).sell_above == 8 * UNIT


def test_others_hear_that_it_arms_but_not_of_a_strike_that_is_far_off():
    def heard(plan):
        return leaders_table(view(changed(neighbours(), 1, strategy=plan)))[1]["plan"]

    assert heard(None) is None
    assert heard(Strategy(Course.GUARD, TURN, 0)) == heard(Strategy(Course.STRIKE, TURN, 0, TURN)) == "Arming"
    assert heard(Strategy(Course.STRIKE, TURN, 0, TURN + 18)) == "Building up"


def test_no_skill_of_the_first_release_looks_ahead():
    assert not any("looks_ahead" in mind for mind in released_defaults()["minds"].values())


def planned(game, seat):
    """Returns the plan, and the orders up to the first that learns something."""
    context = PlanningContext(changed(game, seat, strategy=None), seat, game.rules.minds["expert"])
    review_strategy(context)
    position = position_of(context)
    plan_ahead(context)
    for _, planner in PLANNERS:
        planner(context)
        if any(isinstance(deed.order, Assay | Haggle) for deed in context.deeds):
            break
    return position, context.strategy, [deed.order for deed in context.deeds]


@pytest.mark.slow
def test_its_plan_outlasts_a_reload_and_owes_nothing_to_what_is_hidden():
    game = generated(2, 24, rivals=2, skill="expert")
    for _ in range(18):
        game = play_turn(game, "expert")
    assert all(empire.strategy for empire in game.empires)
    assert play_turn(reloaded(game), "expert").empires == play_turn(game, "expert").empires
    seat = next(empire.seat for empire in game.empires if view_of(game, empire.seat).known_empires)
    hidden = veiled(game, seat)
    for other in {0, 1, 2} - {seat}:
        secret = Strategy(Course.STRIKE, game.turn, seat, game.turn + 1, 5000)
        hidden = changed(hidden, other, strategy=secret, queue=(), stock=goods(credits=9000))
    assert planned(hidden, seat) == planned(game, seat)
    assert planned(game, seat)[2]


def test_in_peace_it_researches_a_swift_counter_to_the_gunboats_that_it_has_met():
    met = (MetDesign(1, "sparta", 100, TURN),)
    plan_research(context := expert(with_empire(with_plenty(neighbours()), advances=1, met_designs=met)))
    assert Ability.SWIFT in context.view.empire.blueprints["variant"].abilities
