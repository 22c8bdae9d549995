"""Each race's own rule and its weakness, with the default numbers."""

import pytest

from engine.ai.planning_context import PlanningContext
from engine.ai.plots import plan_plots
from engine.ai.trade_treaties import plan_trade_treaties
from engine.base.records import Frozen, replace
from engine.colonies.customs import main_crop, peaks_held
from engine.colonies.defenders import defenders_of
from engine.colonies.output import capacity, mule_output, mule_outputs
from engine.economy.growth import growth_bonus
from engine.orders.plots import PlaceMule
from engine.orders.projects import PauseProject
from engine.plots.moves import best_moves
from engine.plots.payback import mule_payback, store_prices
from engine.rules.loading import whole_rules
from engine.rules.upgrading import released_defaults
from engine.rules.wording import race_rules
from engine.state.empire import ChosenLeader
from engine.state.war import Battle
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.met_rivals import changed
from tests.builders.peace import with_third
from tests.builders.race_effects import at_home, building, fought, trading
from tests.builders.races import RACES, RULES
from tests.builders.states import (
    PLAINS,
    ahead,
    empire,
    fresh,
    give,
    grid,
    home,
    news,
    passed,
    settled,
    view,
    with_colony,
    with_empire,
    with_plenty,
)
from tests.builders.wars import with_rival


def ruled_by(race, terrain=PLAINS, **plots):
    """Humans on one planet, in an empire of this race: nothing differs but its own rule and weakness."""
    game = with_plenty(fresh())
    site = replace(home(game).sites[0], terrain=terrain, plots=grid(".", **plots))
    return with_empire(with_colony(game, sites=(site,)), race=race)


def planned(game):
    plan_plots(context := PlanningContext(game, 0, game.rules.minds["standard"]))
    return next(deed.order for deed in context.deeds if isinstance(deed.order, PlaceMule))


@pytest.mark.parametrize("race", RACES)
def test_every_race_has_a_rule_and_a_weakness_in_words_but_none_from_the_first_release(race):
    laws, own = dict(race_rules(RULES, race)), RULES.races[race]
    for heading, custom in (("Own rule", own.rule), ("Weakness", own.weakness)):
        assert laws[heading].startswith(f"{custom.name}. ") and len(laws[heading]) > len(custom.name) + 20
    old = whole_rules(released_defaults()).races[race]
    assert (old.rule, old.weakness) == (None, None)


@pytest.mark.parametrize(
    ("census", "names"),
    [(1, []), (2, ["No walls"]), (4, ["No walls"]), (5, ["Finders keepers", "No walls"])],
)
def test_humans_take_on_a_ruled_races_weakness_and_later_its_rule(census, names):
    game = with_colony(settled(fresh(), 1, census), 1, people=Frozen(sarn=census))
    assert [source.name for source in view(game).held_sources] == [f"{n}, from the Sarn" for n in names]
    assert [s.name for s in view(with_empire(game, race="tessel")).held_sources] == [
        "Idle cycles",
        "One thread",
    ]


@pytest.mark.parametrize(("mountains", "more"), [(4, 0), (5, 1), (10, 2)])
def test_korrum_have_a_point_of_capacity_for_fifteen_peaks(mountains, more):
    korrum, human = (ruled_by(race, grid("3", S=[22]), E=range(mountains)) for race in ("korrum", "human"))
    figure = capacity(at_home(korrum))
    assert figure.value == capacity(at_home(human)).value + more == sum(part.value for part in figure.parts)


def test_korrum_grow_slowly_until_they_hold_a_mountain_and_so_the_planner_claims_one():
    terrain, plots = grid(".", S=[22], **{"1": [44]}), {"F": [0, 1, 2], "E": [9, 10, 11], "S": [18, 19, 20]}
    korrum, human = (ruled_by(race, terrain, **plots) for race in ("korrum", "human"))
    usual = growth_bonus(at_home(human)).value
    assert growth_bonus(at_home(korrum)).value == usual - 2
    assert planned(human).square != 44 == planned(korrum).square
    settled_in = passed(give(korrum, planned(korrum)))
    assert peaks_held(home(settled_in)) == 1
    assert "Open sky" not in [part.label for part in growth_bonus(at_home(settled_in)).parts]


def test_zhikka_make_more_of_a_planets_main_crop_and_less_of_the_rest():
    zhikka, human = (ruled_by(race, F=[0, 1], E=[8]) for race in ("zhikka", "human"))
    # Two farms side by side make 3 each, and the collector makes 3.
    assert (mule_outputs(at_home(human))["food"], mule_outputs(at_home(human))["energy"]) == (600, 300)
    assert (mule_outputs(at_home(zhikka))["food"], mule_outputs(at_home(zhikka))["energy"]) == (750, 255)
    assert ahead(zhikka).ledger["food"].made == mule_output(at_home(zhikka), "food").value == 750
    assert main_crop(RULES, grid(".", F=[0], E=[8])) is None


def test_a_mule_that_would_end_a_main_crop_is_charged_for_it():
    game = ruled_by("zhikka", F=[0, 1], E=[8])
    colony = home(game)
    parts = mule_payback(view(game), colony, colony.sites[0], 44, "energy").gain.parts
    # Food falls from 125% of 6 to 85%.
    assert {part.label: part.value for part in parts}["Other Food"] == -240 * store_prices(view(game))[
        "food"
    ] // 10**6
    gains = [move.payback.gain.value for move in best_moves(view(game), colony, colony.sites[0])]
    assert gains and gains == sorted(gains, reverse=True)


def test_the_stores_spread_follows_the_treaties_and_wars_of_the_ilune():
    game = ruled_by("ilune")
    usual = game.rules.store.spread
    assert (view(game).counter.markup, view(trading(game)).counter.markup) == (usual, usual - 4)
    assert view(with_rival(game)).counter.markdown == usual + 15
    assert view(trading(game, usual // 4 + 1)).counter.markup == 1  # so no round trip pays


@pytest.mark.parametrize("race", ["ilune", "human"])
def test_any_ilune_leader_seeks_trade_treaties(race):
    leader = ChosenLeader(personality="honourable", ambition="legacy")
    game = changed(with_third(with_rival(war=False)), 1, leader=leader, race=race)
    plan_trade_treaties(context := PlanningContext(game, 1, game.rules.minds["standard"]))
    assert bool(context.deeds) == (race == "ilune")


def test_a_tessel_colony_thinks_better_while_it_builds_nothing():
    usual, idle = ahead(ruled_by("human")).ledger["research"].made, ruled_by("tessel")
    busy = building(idle)
    paused = give(busy, PauseProject(home(busy).queue[0].id, True))
    made = [ahead(game).ledger["research"].made for game in (idle, busy, paused)]
    assert made == [usual * 150 // 100, usual * 85 // 100, usual * 150 // 100]


def test_sarn_strip_the_wrecks_only_when_they_win():
    before, after = fought(ruled_by("sarn"))
    (battle,) = news(after, Battle)
    assert battle.salvage == empire(after).stock["credits"] - empire(before).stock["credits"] == 300
    assert decode(parse(encode(after))) == after
    before, after = fought(ruled_by("sarn"), "8 crete", "90 phalanx")
    assert empire(after).stock == empire(before).stock


def test_a_sarn_home_has_half_the_defences():
    assert defenders_of(at_home(ruled_by("sarn")), 0).levels == RULES.sieges.home_defences // 2
