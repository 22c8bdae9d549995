"""Ties between empires never go by seat."""

from engine.base.dice import Dice
from engine.base.records import Frozen, replace
from engine.state.fleet import Task
from engine.state.fleet_news import StoodDown
from engine.state.market import StandingOrder, Traded
from engine.state.projects import Plan, Project, ProjectKind
from engine.state.relations import Relation
from engine.state.war import Battle
from engine.state.wars_and_treaties import with_relation
from engine.turn.phases import end_turn
from engine.victory.verdict import judge
from engine.war.capitulation import victor_over
from engine.war.engagements import fight_battles
from tests.builders.met_rivals import changed
from tests.builders.states import Calm, ahead, empire, goods, news, passed, view
from tests.builders.voyages import CALONARA, DARON, HALORA, NORIS
from tests.builders.wars import fleet, with_rival
from tui.news import stories

SEEDS = range(16)


def pair():
    return with_rival(systems=(HALORA,), war=False)


def both(game, **changes):
    return changed(changed(game, 0, **changes), 1, **changes)


def seeded(game):
    return [replace(game, seed=seed) for seed in SEEDS]


def holder(game, system):
    (seat,) = (each.seat for each in game.empires if each.colony(system))
    return seat


def test_equal_convoys_draw_lots_and_the_loser_is_told():
    game = both(pair(), fleets=(fleet(1, NORIS, "1 convoy", task=Task.COLONISE),))
    ends = [passed(each) for each in seeded(game)]
    assert {holder(end, NORIS) for end in ends} == {0, 1}
    for end in ends:
        loser = end.empires[1 - holder(end, NORIS)]
        assert loser.fleet(1).count("convoy") == 1
        assert any(isinstance(event, StoodDown) and "by lot" in event.reason for event in loser.news)


def test_the_stronger_escort_settles():
    game = both(pair(), fleets=(fleet(1, NORIS, "1 convoy", task=Task.COLONISE),))
    game = changed(game, 1, fleets=(fleet(1, NORIS, "1 convoy, 1 crete", task=Task.COLONISE),))
    assert {holder(passed(each), NORIS) for each in seeded(game)} == {1}


def test_equal_invaders_draw_lots_and_only_one_lands():
    game = with_relation(with_rival(pair(), systems=(CALONARA, DARON)), Relation(1, 2, 100, war=True))
    game = both(game, fleets=(fleet(1, DARON, "9 minotaur, 9 marines", task=Task.INVADE),))
    ends = [passed(each) for each in seeded(game)]
    assert {holder(end, DARON) for end in ends} == {0, 1}
    assert not any(r.war for end in ends for r in end.relations if (r.a, r.b) == (0, 1))


def test_lots_decide_which_of_three_foes_fight_first():
    game = with_rival(with_rival(systems=(HALORA,)), systems=(CALONARA,))
    for seat in range(3):
        game = changed(game, seat, fleets=(fleet(1, NORIS, "9 crete"),))
    firsts = {news(fight_battles(game, Dice(seed)), Battle)[0].theirs.owners for seed in SEEDS}
    assert firsts == {(1,), (2,)}


def test_a_great_work_that_two_finish_at_once_goes_by_lot():
    game = pair()
    key, work = next(iter(game.rules.great_works.items()))
    for seat, each in enumerate(game.empires):
        project = Project(50, Plan(ProjectKind.GREAT_WORK, key, each.home), paid=Frozen(work.cost))
        game = changed(game, seat, queue=(project,))
    ends = [passed(each) for each in seeded(game)]
    built = {tuple(key in each.colonies[0].great_works for each in end.empires) for end in ends}
    assert built == {(True, False), (False, True)}


def test_equal_enemies_draw_lots_for_a_capitulation():
    game = changed(
        with_rival(with_rival(systems=(HALORA,)), systems=(CALONARA,)),
        0,
        home=NORIS,
        peak_census=99,
        fleets=(),
    )
    assert {victor_over(each, 0) for each in seeded(game)} == {1, 2}


def test_a_dead_heat_and_equal_ranks_go_by_lot():
    game = with_rival(with_rival(pair(), systems=(CALONARA,)), systems=(DARON,))
    game = replace(changed(game, 0, colonies=(), out_on=1), turn=game.rules.victory.last_turn)
    ranks = [[one.seat for one in judge(each).verdict.standings] for each in seeded(game)]
    assert {rank[0] for rank in ranks} == {1, 2, 3}
    assert {rank[1] < rank[2] for rank in ranks} == {True, False}


def shopping(shelf, *units):
    game = pair()
    for seat, wanted in enumerate(units):
        standing = Frozen(smithore=StandingOrder(buy_below=wanted * 100))
        game = changed(game, seat, standing=standing, stock=goods(credits=900, food=99, energy=99))
    return stocked(game, stock=shelf)


def stocked(game, **stall):
    stalls = game.market.stalls.having("smithore", replace(game.market.stalls["smithore"], **stall))
    return replace(game, market=replace(game.market, stalls=stalls))


def bought(game):
    return tuple(
        next(((e.units, e.credits) for e in x.news if isinstance(e, Traded)), (0, 0)) for x in game.empires
    )


def test_every_empire_pays_what_its_forecast_showed_when_the_shelf_is_enough():
    game = shopping(40, 20, 20)
    (deal,) = ahead(game).deals
    assert bought(passed(game)) == ((20, deal.credits), (20, deal.credits))


def test_a_short_shelf_is_shared_equally_and_the_odd_unit_goes_by_lot():
    ends = [passed(each) for each in seeded(shopping(21, 20, 20))]
    assert {tuple(units for units, _ in bought(end)) for end in ends} == {(10, 11), (11, 10)}
    assert any("not the 20 forecast" in story.text for story in stories(view(ends[0])))
    assert [units for units, _ in bought(passed(shopping(21, 20, 4)))] == [17, 4]


def test_the_report_says_when_a_rival_has_moved_the_price():
    game = shopping(40, 20)
    price = game.market.stalls["smithore"].price
    for now, moved in ((price, False), (price * 2, True)):
        end = end_turn(game, Calm(game.seed, game.turn), lambda game, now=now: stocked(game, price=now))
        assert empire(end).stock["smithore"] > 0
        assert any("Other empires" in story.text for story in stories(view(end))) == moved
