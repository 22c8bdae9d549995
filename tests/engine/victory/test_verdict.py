from decimal import Decimal

import pytest
import tomli

from engine.base.errors import BadData
from engine.base.records import Frozen, replace
from engine.newgame.game_checks import check_game
from engine.state.colony import Built
from engine.state.fleet import Fleet, Squad
from engine.state.relations import Relation, Treaty
from engine.state.victory import Ascendant, Decided, Eliminated, Measure, Way
from engine.victory.census import census_progress
from engine.victory.history import values_of
from engine.victory.score import score
from engine.victory.verdict import judge, retire_fallen
from engine.view.own import view_of
from saves import codec
from tests.builders.states import (
    empire,
    fresh,
    generated,
    goods,
    grid,
    home,
    news,
    passed,
    rules_with,
    view,
    with_colony,
    with_empire,
    with_site,
    with_stock,
)

THREE = generated(systems=24, rivals=2)


def peopled(*censuses, natives=(), game=THREE):
    """Each empire has a colony for each Census listed for it. Only their numbers make sense."""

    def colonies(sizes):
        return tuple(replace(home(game), people=Frozen({empire(game).race: size})) for size in sizes)

    empires = (
        replace(e, colonies=colonies(c), stock=Frozen()) for e, c in zip(game.empires, censuses, strict=True)
    )
    return replace(game, empires=tuple(empires), independents=colonies(natives))


def allied(game, *pairs):
    return replace(
        game, relations=tuple(Relation(a, b, 0, treaties=frozenset({Treaty.ALLIANCE})) for a, b in pairs)
    )


def fallen(game, seat, fleets=()):
    return game.with_empire(replace(game.empires[seat], colonies=(), fleets=fleets))


def outcome(game):
    verdict = judge(retire_fallen(game)).verdict
    return verdict and (verdict.way, verdict.winners)


def outcome_when_held(game):
    """Judges the same state as nine turns end: the one on which a share is reached, and eight more."""
    for turn in range(1, 9):
        game = judge(replace(game, turn=turn))
    return outcome(replace(game, turn=9))


def test_the_score_is_10_a_census_5_a_productivity_5_an_advance_1_a_plot_a_tenth_of_works_and_1_percent():
    game = fresh(rules=rules_with('[great_works.arch]\nname = "Arch"\ncost = { credits = 400, food = 100 }'))
    game = with_site(with_stock(game, credits=650, food=149, research=900), plots=grid(".", o=[0, 1], F=[2]))
    game = with_colony(game, people=Frozen({empire(game).race: 7}), productivity=4, great_works=("arch",))
    points = score(game.rules, empire(with_empire(game, advances=6)))
    assert [part.value for part in points.parts] == [70, 20, 30, 3, 2, 50, 7]  # the 2 is for its shipyard
    assert points.value == 182


def test_buildings_score_a_twentieth_of_what_all_their_levels_cost():
    def built(rules=""):
        hall = '[buildings.hall]\nname = "Hall"\nlevels = 2\ncost = { credits = 600, industry = 400 }\n'
        game = fresh(rules=rules_with(hall + rules))
        game = with_colony(game, buildings=(Built("hall", home(game).sites[0].planet, level=2),))
        return {part.label: part.value for part in score(game.rules, empire(game)).parts}.get("Buildings")

    assert built() == (1000 + 1700) // 20
    assert built("[score]\nbuildings = 0") is None


def test_goods_under_blockade_still_score():
    game = with_colony(with_stock(fresh()), blockaded=True, stock=goods(credits=300, industry=500))
    assert score(game.rules, empire(game)).parts[-1].value == 3


@pytest.mark.parametrize(
    ("own", "natives", "wins"),
    [([2] * 10, (), True), ([2] * 9 + [1], (), False), ([20] * 9, (), False), ([3] * 9, [9], True)],
)
def test_two_thirds_of_all_census_wins_once_half_of_the_systems_are_settled(own, natives, wins):
    assert outcome_when_held(peopled(own, [5], [5], natives=natives)) == (
        (Way.CENSUS, (0,)) if wins else None
    )


def test_a_rule_can_count_natives_and_free_colonies_in_the_galaxys_census():
    game = replace(
        peopled([2] * 10, [5], [5], natives=[1]), rules=rules_with("[victory]\ncounts_free = true")
    )
    assert outcome_when_held(game) is None


def test_a_tributary_counts_for_an_overlord_that_it_has_not_outgrown():
    def bound(*censuses):
        return replace(peopled(*censuses), relations=(Relation(0, 1, 50, overlord=0),))

    game = bound([1] * 4, [1] * 4, [1] * 4)
    assert outcome_when_held(game) == (Way.CENSUS, (0,))
    assert census_progress(view(judge(game)), (0,)).parts[0].parts[0].value == 8
    assert outcome_when_held(bound([1] * 4, [1] * 5, [1] * 3)) is None
    assert outcome_when_held(replace(game, rules=rules_with("[victory]\ncounts_tributaries = false"))) is None


def test_allies_add_their_census_but_an_allys_ally_does_not_count():
    game = peopled([1] * 4, [1] * 4, [1] * 4)
    assert outcome_when_held(allied(game, (1, 2))) == (Way.CENSUS, (1, 2))
    assert outcome_when_held(allied(game, (0, 1), (1, 2))) in [(Way.CENSUS, (0, 1)), (Way.CENSUS, (1, 2))]


def test_the_best_score_wins_when_turn_120_ends_and_allies_add_theirs():
    game = peopled([4], [5], [3])
    assert outcome(replace(game, turn=119)) is None
    assert outcome(replace(game, turn=120)) == (Way.SCORE, (1,))
    assert outcome(allied(replace(game, turn=120), (0, 2))) == (Way.SCORE, (0, 2))


def test_rules_change_both_ways_to_win():
    early = replace(peopled([4], [5], [3]), rules=rules_with("[victory]\nlast_turn = 1"))
    easy = replace(early, rules=rules_with("[victory]\nshare = 1\nsettled = 0"))
    assert (outcome(early), outcome_when_held(easy)) == ((Way.SCORE, (1,)), (Way.CENSUS, (1,)))


def test_an_empire_with_no_colony_is_out_unless_it_has_a_convoy():
    def left_with(design):
        game = fallen(allied(THREE, (0, 1)), 1, (Fleet(1, 0, (Squad(design, 1),)),))
        return retire_fallen(game)

    assert left_with("convoy").empires[1].out_on is None
    game = left_with(next(key for key in THREE.rules.designs if key != "convoy"))
    assert (game.empires[1].out_on, game.empires[1].fleets, game.relations) == (1, (), ())
    assert news(game, Eliminated) == [Eliminated(1)]
    assert game.empires[2].news == ()


def test_those_who_knew_an_empire_hear_of_its_fall_when_the_turn_ends():
    assert news(passed(fallen(allied(THREE, (0, 1)), 1)), Eliminated) == [Eliminated(1)]


def test_the_last_empire_standing_wins_at_once_after_eight_turns_of_warning_that_two_are_left():
    two = judge(retire_fallen(fallen(peopled([4], [5], [3]), 1)))
    assert all(Ascendant((0,), 4, 7, Way.SURVIVAL) in two.empires[seat].news for seat in (0, 2))
    assert outcome(fallen(replace(two, turn=9), 2)) == (Way.SURVIVAL, (0,))


def test_an_empire_that_is_left_alone_without_warning_waits_out_the_eight_turns():
    alone = judge(retire_fallen(fallen(fallen(peopled([4], [5], [3]), 1), 2)))
    assert news(alone, Ascendant) == [Ascendant((0,), 4, 4, Way.SURVIVAL, 9)]
    assert [outcome(replace(alone, turn=turn)) for turn in (8, 9)] == [None, (Way.SURVIVAL, (0,))]


def test_a_campaign_begun_alone_is_only_scored():
    game = peopled([1] * 40, game=fresh())
    assert (outcome(game), outcome(replace(game, turn=120))) == (None, (Way.SCORE, (0,)))


def test_the_players_fall_is_defeat_and_the_rivals_play_on():
    game = passed(fallen(THREE, 0), 2)
    assert (view(game).verdict.way, view(game).verdict.turn, empire(game).out_on) == (Way.DOWNFALL, 1, 1)
    assert game.verdict is None and view_of(game, 1).verdict is None
    game = passed(fallen(replace(game, turn=9), 1))
    assert game.verdict.winners == (2,) and view(game).verdict.way is Way.DOWNFALL
    assert codec.decode(tomli.loads(codec.encode(game).decode(), parse_float=Decimal)) == game


def test_the_verdict_is_announced_once_and_stands_while_play_goes_on():
    decided = passed(replace(THREE, turn=120))
    after = passed(decided, 2)
    assert (len(news(decided, Decided)), news(after, Decided)) == (1, [])
    assert (after.turn, after.verdict) == (123, decided.verdict)


def test_rivals_histories_are_hidden_until_the_verdict():
    game = passed(replace(THREE, turn=119))
    assert view(game).histories == ()
    assert [len(values_of(history, Measure.SCORE)) for history in view(passed(game)).histories] == [2, 2, 2]


def test_history_gains_a_value_of_each_measure_every_turn():
    history = empire(passed(fresh(), 3)).history
    assert set(history) == set(Measure)
    assert (history[Measure.COLONIES], values_of(history, Measure.OUTPUT)) == ("1 1 1", (24, 24, 24))


def test_a_saved_verdict_must_list_every_empire():
    game = passed(replace(THREE, turn=120))
    with pytest.raises(BadData, match="each empire once"):
        check_game(replace(game, verdict=replace(game.verdict, standings=game.verdict.standings[1:])))


@pytest.mark.parametrize(
    ("leader", "told"),
    [([4, 4, 4], True), ([4, 4, 3], False), ([6, 6], False)],
    ids=["half the Census", "less than half", "too few systems settled"],
)
def test_everyone_hears_of_a_side_three_quarters_of_the_way_to_winning(leader, told):
    """Of 24 systems, 12 must be settled to win, and so 9 for the warning."""
    game = judge(peopled([2, 2, 2], leader, [2, 2, 2]))
    assert game.verdict is None
    assert [Ascendant((1,), 12, 24) in each.news for each in game.empires] == [told] * 3
    assert told or not any(isinstance(event, Ascendant) for event in empire(game).news)


def test_the_rules_say_how_early_a_leader_is_heralded():
    game = peopled([2, 2, 2], [4, 4, 4], [2, 2, 2])
    later = replace(game, rules=rules_with("victory.herald = 76"))
    assert Ascendant((1,), 12, 24) in empire(judge(game)).news
    assert not empire(judge(later)).news
