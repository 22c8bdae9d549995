"""Tricks that a clever player would try, in ordinary orders. None of them may pay without risk."""

from functools import cache

import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.diplomacy.treaty_chances import chance
from engine.orders.deals import AnswerBargain, Haggle
from engine.orders.diplomacy import Gift, Propose
from engine.orders.fleets import MergeFleets, Mothball, MoveFleet, SplitFleet, Wake
from engine.orders.plots import PlaceMule, SellMule
from engine.orders.projects import AddProject, CancelProject, MoveProject, PauseProject, SetCount
from engine.orders.sliders import SetShares
from engine.orders.store import Buy, Sell
from engine.orders.war import Attack, Invade
from engine.research.designer import design_problem, fitted
from engine.research.tech_levels import total_output
from engine.rules.fleets import UnitKind
from engine.state.colony import BARE, Built
from engine.state.fleet import Readiness, Task
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Bargain, Cause, Relation, Treaty
from engine.state.war import Battle
from engine.state.wars_and_treaties import with_relation
from engine.victory.verdict import judge
from engine.war.combatants import in_space
from engine.war.odds import odds
from tests.builders.met_rivals import changed, pair, related, stocked
from tests.builders.states import (
    ahead,
    blockaded,
    credits,
    empire,
    fresh,
    generated,
    give,
    goods,
    grid,
    home,
    news,
    passed,
    queued,
    rules_with,
    settled,
    view,
    with_colony,
    with_plenty,
    with_site,
    with_stock,
)
from tests.builders.wars import fleet, with_fleets, with_rival

HOME = Queue(0)


def upkeep(game):
    return ahead(game).ledger["credits"].upkeep


def keeping(*fleets):
    """Only these fleets cost anything to keep."""
    return with_fleets(with_colony(with_plenty(fresh()), buildings=()), *fleets)


@cache
def famine(rules=None):
    """Every empire has credits, and no goods but what it makes."""
    game = generated(3, 60, rules)
    for seat in range(len(game.empires)):
        game = stocked(game, seat, credits=1000)
    return game


def cornered(game, good, turns):
    """The game after buying the shelf bare turn after turn, the units bought, and what they cost."""
    units = spent = 0
    for _ in range(turns):
        shelf = game.market.stalls[good].stock
        bought = give(game, Buy(good, shelf))
        units, spent, game = units + shelf, spent + credits(game) - credits(bought), passed(bought)
    return game, units, spent


def fetched(game, good, units):
    return view(game).counter.selling(good, units).credits


@pytest.mark.parametrize("good", ["food", "energy", "smithore"])
@pytest.mark.parametrize("start", [lambda: stocked(generated(3, 60), 0, credits=1000), famine])
def test_a_corner_of_one_turn_loses_even_in_a_famine(good, start):
    game, units, spent = cornered(start(), good, 1)
    assert fetched(game, good, units) <= spent * 1.5 * 0.75 / 1.25


def without_mines(game, seat):
    (colony,) = game.empires[seat].colonies
    sites = tuple(replace(site, plots=site.plots.replace("S", BARE)) for site in colony.sites)
    return changed(game, seat, colonies=(replace(colony, sites=sites),))


def test_a_corner_held_through_a_famine_pays_unless_a_rival_sells_into_it():
    start = with_colony(famine(), buildings=(Built("warehouse"),))
    for seat in range(1, len(start.empires)):
        start = without_mines(start, seat)
    held, units, spent = cornered(start, "smithore", 1)

    def sold_two_turns_later(game):
        game = passed(game, 2)
        return credits(give(game, Sell("smithore", units))) - credits(game)

    answered = Sell("smithore", 2 * units).apply(stocked(held, 1, credits=100, smithore=2 * units), 1)
    assert sold_two_turns_later(answered) < spent < sold_two_turns_later(held)


@pytest.mark.parametrize("good", ["food", "energy", "smithore"])
@pytest.mark.parametrize("turns", [1, 3])
def test_a_corner_loses_while_every_empire_has_plenty(good, turns):
    game = generated(3, 60)
    for seat in range(len(game.empires)):
        game = stocked(game, seat, credits=1000, food=1000, energy=1000, smithore=1000)
    game, units, spent = cornered(game, good, turns)
    assert fetched(game, good, units) < spent


@pytest.mark.parametrize("turns", [1, 3])
def test_with_the_first_releases_numbers_a_corner_gains_at_most_a_fifth_a_turn_less_the_spread(turns):
    game, units, spent = cornered(famine(rules_with()), "smithore", turns)
    assert fetched(game, "smithore", units) <= spent * 1.20**turns * 0.92 / 1.08


@pytest.mark.parametrize(("good", "opening"), [("smithore", 50), ("crystite", 30)])
def test_goods_dumped_one_turn_are_not_bought_cheaply_from_a_rival_the_next(good, opening):
    start = stocked(related(None, 0, 1, 30, Treaty.TRADE), 0, credits=100, food=100, **{good: 150})
    dumped = give(start, Sell(good, 150))
    later = stocked(passed(dumped), 1, **{good: 1000})
    bought = give(later, Haggle(1, Bargain(0, good, 150, 0)), AnswerBargain(1, accept=True))
    assert empire(bought).stock[good] - empire(later).stock.get(good, 0) == 15_000
    assert credits(later) - credits(bought) >= 150 * opening > credits(dumped) - credits(start)


def test_every_step_of_buying_refitting_and_selling_a_mule_is_a_loss():
    start = with_site(with_plenty(fresh()), plots=grid(".", o=[21]))
    cheap = give(start, Sell("smithore", 500))
    for outfits in (["food"], ["food", "energy"], ["energy", "food"]):
        fitted = give(cheap, *(PlaceMule(0, 0, 21, good) for good in outfits))
        dear = give(fitted, Buy("smithore", 100))
        assert 0 < credits(give(dear, SellMule(0, 0, 21))) - credits(dear) < credits(cheap) - credits(fitted)


def test_upkeep_is_not_cut_by_spreading_ships_over_fleets_or_designs():
    together = upkeep(keeping(fleet(1, 0, "4 crete")))
    assert together == 200 == upkeep(keeping(fleet(1, 0, "2 crete"), fleet(2, 0, "2 crete")))
    assert upkeep(keeping(fleet(1, 0, "2 crete, 1 icarus, 1 aegis"))) == 300


def test_a_fleet_pays_in_full_on_the_turn_before_it_sails():
    resting = give(keeping(fleet(1, 0, "12 crete"), fleet(2, 0, "1 convoy")), Mothball(1))
    waking = give(resting, Wake(1))
    assert (upkeep(resting), upkeep(waking)) == (100, 400)
    split = give(resting, SplitFleet(1, Frozen(crete=6)))
    for game, order in ((waking, MoveFleet(1, 1)), (resting, MergeFleets(1, 2)), (split, MoveFleet(100, 1))):
        with pytest.raises(Refused, match="reserve"):
            give(game, order)


@pytest.mark.parametrize(
    ("readiness", "rounds"),
    [(Readiness.ACTIVE, [720, 720]), (Readiness.WAKING, [360, 720]), (Readiness.RESERVE, [180, 180])],
)
def test_a_guard_kept_at_a_quarter_of_the_upkeep_has_a_quarter_of_the_guns(readiness, rounds):
    game = with_rival(fleets=[fleet(1, 0, "1 aegis, 9 hestia")])
    (battle,) = news(
        passed(with_fleets(game, fleet(1, 0, "8 demeter", readiness=readiness)), battle=1), Battle
    )
    assert [volley.anti_ship for volley in battle.ours.volleys[:2]] == rounds  # 30% of AS 24


def test_a_garrison_in_reserve_has_a_quarter_of_the_guns_too():
    game = with_rival(systems=(2, 1), fleets=[fleet(1, 1, "8 marines", readiness=Readiness.RESERVE)])
    game = passed(give(with_fleets(game, fleet(1, 1, "2 demeter, 6 marines")), Invade(1, 1)), landing=1)
    # 30% of a quarter of the Marines' AS of 24, and of the whole AS of the colony's 6 militia.
    assert news(game, Battle)[0].theirs.volleys[0].anti_ship == 180 + 180


def test_going_broke_and_refitting_costs_more_than_stripping_brings():
    patrolling = with_stock(keeping(fleet(1, 0, "1 zeus", task=Task.PATROL)), food=100)
    salvage = ahead(patrolling).ledger["credits"].recovered
    stripped = empire(passed(patrolling)).fleet(1)
    refitting = queued(with_fleets(with_plenty(fresh()), stripped), HOME, "refit", "zeus")
    assert (salvage, ahead(refitting).ledger["credits"].invested) == (240, 300)


def test_a_blockade_dodges_no_upkeep_and_makes_no_goods():
    free = settled(keeping(fleet(1, 0, "12 crete")), 1, census=2)
    cut_off = blockaded(free, 0)
    assert upkeep(cut_off) == upkeep(free) == 400
    assert empire(blockaded(cut_off)).stock == empire(free).stock


def test_lowering_a_batch_is_cancelling_and_so_banks_no_industry():
    game = give(with_plenty(fresh()), AddProject(HOME, Plan(ProjectKind.UNIT, "crete"), 50))
    (batch,) = home(game).queue
    game = with_colony(game, queue=(replace(batch, paid=goods(credits=3, industry=200)),))
    lowered = give(game, SetCount(batch.id, 1))
    assert home(lowered).queue[0].paid == goods(credits=3, industry=4)
    assert home(lowered).stock == home(game).stock and not ahead(lowered).ledger["industry"].recovered


def test_lowering_a_batch_returns_no_more_than_cancelling_would():
    game = give(with_plenty(fresh()), AddProject(HOME, Plan(ProjectKind.UNIT, "crete"), 50))
    (batch,) = home(game).queue
    game = with_colony(game, queue=(replace(batch, paid=goods(credits=200)),))
    lowered = give(game, SetCount(batch.id, 1))
    assert (
        credits(lowered) - credits(game) == (200 - 4) * 75 and not ahead(lowered).ledger["credits"].recovered
    )
    assert credits(give(lowered, CancelProject(batch.id))) == credits(give(game, CancelProject(batch.id)))


def test_a_paused_project_banks_no_research_and_a_cancelled_one_returns_none():
    game = passed(queued(with_plenty(fresh()), Queue(), "advance"), 2)
    (advance,) = empire(game).queue
    paused = passed(give(game, PauseProject(advance.id)), 2)
    assert empire(paused).queue[0].paid == advance.paid != goods()
    assert empire(give(paused, CancelProject(advance.id))).stock == empire(paused).stock


def test_no_slider_lowers_the_output_that_prices_an_advance():
    for preset in fresh().rules.presets.values():
        assert total_output(view(give(fresh(), SetShares((0,), preset.weights)))) == 24


@pytest.mark.parametrize("shuffle", [lambda id: PauseProject(id), lambda id: MoveProject(id, 1)])
def test_two_points_of_productivity_cost_the_same_in_any_order(shuffle):
    game = queued(queued(with_plenty(fresh()), HOME, "productivity"), HOME, "productivity")
    game = give(game, shuffle(home(game).queue[0].id))
    first = ahead(game).ledger["credits"].invested
    game = passed(game)
    game = give(game, *(PauseProject(project.id, paused=False) for project in home(game).queue))
    assert first + ahead(game).ledger["credits"].invested == 7000 + 8000
    assert home(passed(game)).productivity == 8


def test_one_corvette_blockading_in_peace_adds_5_a_turn_and_ends_in_war():
    game = give(with_fleets(with_rival(systems=(2, 1), war=False), fleet(1, 1, "1 macedon")), Attack(1, 1))
    game = passed(game, 2)
    assert game.empires[1].colony(1).blockaded and pair(game).causes[Cause.BLOCKADE] == 10
    assert pair(passed(game, 14)).war


def test_one_corvette_screens_no_colony_from_a_landing():
    game = with_rival(systems=(2, 1), fleets=[fleet(1, 1, "1 macedon")])
    game = passed(give(with_fleets(game, fleet(1, 0, "2 demeter, 6 marines")), Invade(1, 1)), battle=1)
    assert empire(game).colony(1)


def test_an_invasion_ordered_before_a_treaty_does_not_land_under_it():
    game = with_fleets(with_rival(systems=(2, 1), war=False), fleet(1, 0, "2 demeter, 6 marines"))
    game = with_relation(
        give(game, Invade(1, 1)), Relation(0, 1, treaties=frozenset([Treaty.NON_AGGRESSION]), tension=30)
    )
    game = passed(game)
    assert empire(game).fleet(1).system == 0 and not game.empires[1].colony(1).blockaded


def test_a_colony_seized_after_an_armistice_restarts_the_war():
    game = with_fleets(with_rival(systems=(2, 1), war=False), fleet(1, 1, "2 demeter, 6 marines"))
    game = passed(give(with_relation(game, Relation(0, 1, 70)), Invade(1, 1)))
    assert empire(game).colony(1) and pair(game).war


def test_an_armistice_is_asked_once_a_turn_and_gifts_raise_its_chance_only_to_26():
    game = give(stocked(related(None, 0, 1, 100, war=True), 0, credits=1000), Gift(1, 15))
    assert chance(view(game), pair(game), Treaty.ARMISTICE).value == 108 - (100 - 15) + 3  # gratitude
    with pytest.raises(Refused, match="no effect"):
        give(game, Gift(1, 1))
    with pytest.raises(Refused, match=r"One proposal|no war"):
        give(game, Propose(1, Treaty.ARMISTICE), Propose(1, Treaty.ARMISTICE))


@pytest.mark.parametrize(("census", "winners"), [(11, (1,)), (10, (0, 1))])
def test_an_ally_under_three_quarters_of_the_leaders_census_shares_no_victory(census, winners):
    game = with_rival(
        with_rival(census=census, productivity=8), systems=(2,), census=7
    )  # against the home's 8
    game = with_relation(game, Relation(0, 1, 0, treaties=frozenset([Treaty.ALLIANCE])))
    assert judge(replace(game, turn=120)).verdict.winners == winners


def shaped(cost, dv, guns, af=0, cv=0, kind=UnitKind.SHIP):
    """At TL 1."""
    rules = fresh().rules
    stats = {"defence": dv, "anti_ship": guns, "anti_fighter": af, "carries": cv}
    design = fitted(rules, replace(rules.designs["crete"], kind=kind, level=1, **stats), cost)
    assert not design_problem(rules, design) and all(getattr(design, stat) == stats[stat] for stat in stats)
    return design


def navy(designs, units):
    """As many of this mix as 600 credits build and keep for 24 turns, with industry at 10 to 1."""
    mix = fleet(1, 0, units)
    costs = {k: d.price * 1.1 + 24 * d.upkeep.get("credits", 0) / 100 / d.group for k, d in designs.items()}
    times = 600 / sum(squad.count * costs[squad.design] for squad in mix.squads)
    force = replace(mix, squads=tuple(replace(s, count=round(s.count * times)) for s in mix.squads))
    return lambda: in_space(designs, force, 0, can_retreat=True)


@pytest.mark.parametrize(
    ("trick", "answer"),
    [
        ("1 macedon", "1 phalanx, 1 crete, 1 minotaur"),
        ("1 gnat", "1 zeus"),
        ("1 shield, 1 lance", "1 zeus"),
        ("1 deck, 8 wasp", "1 gnat"),
        ("1 shield, 1 flak", "1 zeus"),
        ("1 zeus", "1 deck, 8 wasp"),
    ],
)
def test_each_swarm_and_lopsided_design_loses_to_another_fleet_of_its_cost_and_upkeep(trick, answer):
    designs = {
        **fresh().rules.designs,
        "gnat": shaped(1, 2, 3),
        "shield": shaped(1, 5, 0),
        "lance": shaped(2, 1, 6),
        "flak": shaped(2, 1, 4, af=2),
        "deck": shaped(6, 8, 0, cv=8),
        "wasp": shaped(1, 2, 3, kind=UnitKind.FLIGHT),
    }
    found = odds(fresh().rules, navy(designs, trick), navy(designs, answer), trials=60)
    assert found.lost > 30 and found.lost > 3 * found.won


@pytest.mark.parametrize("region", ["commerce", "industry", "research"])
def test_the_last_tenth_of_a_slider_buys_under_a_sixth_of_what_the_first_does(region):
    good = "credits" if region == "commerce" else region

    def made(share):
        weights = Frozen({region: share, "agriculture": 100 - share})
        return ahead(give(with_plenty(fresh()), SetShares((0,), weights))).ledger[good].made

    assert 0 < 6 * (made(100) - made(90)) < made(10) - made(0)  # 1 − √0.9 against √0.1
