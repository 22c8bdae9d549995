"""Holding the Census, the warnings before a victory, and who shares one."""

import pytest

from engine.attention.stopping import KnownConcerns, reasons_to_stop
from engine.base.records import replace
from engine.deals.table import DealTable
from engine.diplomacy.shared_victory import price_of_sharing
from engine.diplomacy.treaties import sign
from engine.diplomacy.treaty_chances import chance, relation_with
from engine.rules.upgrading import released_defaults
from engine.simulation.audited_games import simulate
from engine.state.deals import Item, ItemKind, Terms
from engine.state.fleet import Fleet, Squad
from engine.state.relations import Treaty
from engine.state.victory import Ascendant, CensusHold, Way
from engine.victory.race import race
from engine.victory.sides import sides_of
from engine.victory.verdict import judge
from engine.victory.ways import progress
from engine.view.own import view_of
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.met_rivals import changed, related
from tests.builders.politics import court, heard, sized
from tests.builders.states import fresh, rules_with, view
from tui.commands.balance import balance_table
from tui.text.race import place_text
from tui.text.ways_to_win import warning_text


def table(*sizes, rules=""):
    game = court(*sizes)
    return replace(game, rules=rules_with(f"victory.settled = 0\n{rules}"), independents=())


def judged(game, *turns):
    for turn in turns:
        game = judge(replace(game, turn=turn, empires=tuple(replace(e, news=()) for e in game.empires)))
    return game


def test_two_thirds_must_be_held_for_eight_turns_and_everyone_is_told_the_date():
    game = judged(table(5, 200, 5, 5), *range(70, 78))
    assert game.verdict is None
    assert [heard(game, seat, Ascendant)[0].wins_on for seat in range(4)] == [78] * 4
    assert (judged(game, 78).verdict.way, judged(game, 78).verdict.winners) == (Way.CENSUS, (1,))


def test_a_commanding_lead_counts_from_turn_81_and_is_held_for_eight_turns():
    game = table(20, 40, 10, 10, 10, 10)
    assert judged(game, 80).census_holds == ()
    game = judged(game, *range(80, 89))
    (warning,) = heard(game, 0, Ascendant)
    assert warning.wins_on == 89 and "a commanding lead" in warning_text(view(game), warning)
    assert (judged(game, 89).verdict.way, judged(game, 89).verdict.winners) == (Way.CENSUS, (1,))


@pytest.mark.parametrize(
    ("sizes", "percent"),
    [
        ((36, 20, 5, 5, 5, 5), 100),
        ((35, 20, 5, 5, 5, 5), 97),
        ((40, 20, 10, 10, 10, 10), 100),
        ((39, 19, 12, 10, 10, 10), 97),
    ],
    ids=["just far enough ahead", "too near the second", "just large enough", "too small a share"],
)
def test_a_commanding_lead_is_180_percent_of_each_other_and_40_of_the_galaxy(sizes, percent):
    game = judged(table(*sizes), 81)
    assert bool(game.census_holds) == (percent == 100)
    assert progress(view(game), Way.CENSUS).value == percent


def test_neither_a_tributary_nor_an_ally_adds_to_a_lead():
    def bound(game):
        ties = (replace(tie, overlord=0) if (tie.a, tie.b) == (0, 1) else tie for tie in game.relations)
        return replace(game, relations=tuple(ties))

    level = table(26, 25, 25, 8, 8, 8)
    assert judged(bound(level), 100).census_holds == ()
    assert judged(sign(level, 0, 1, Treaty.ALLIANCE), 100).census_holds == ()
    ahead = table(39, 19, 12, 10, 10, 10)
    assert judged(bound(ahead), 100).census_holds == (CensusHold((0,), 100),)


def test_a_reload_keeps_the_turns_for_which_the_census_has_been_held():
    holding = replace(fresh(), census_holds=(CensusHold((0,), 1),))
    assert decode(parse(encode(holding))).census_holds == holding.census_holds


def test_a_side_that_falls_short_starts_again():
    game = judged(sized(judged(table(5, 200, 5, 5), *range(70, 77)), 1, 20), 77)
    assert heard(judged(sized(game, 1, 200), 78), 0, Ascendant)[0].wins_on == 86


def test_a_way_that_is_switched_off_neither_warns_nor_wins():
    game = judged(table(5, 200, 5, 5, rules="victory.by_census = false"), *range(70, 80))
    assert (game.verdict, heard(game, 0, Ascendant)) == (None, [])
    assert Way.CENSUS not in race(view(game)).ways


def test_a_campaign_of_1_0_0_keeps_its_own_ways():
    old = released_defaults()["victory"]
    assert (old["by_beacon"], old["by_council"], old["allied_turns"], old["partner"]) == (False, False, 0, 50)
    leading = table(20, 40, 10, 10, 10, 10, rules=f"victory.lead_from = {old['lead_from']}")
    assert judged(leading, 100).census_holds == ()
    game = table(5, 200, 5, 5, rules=f"victory.notice = {old['notice']}")
    assert judge(game).verdict.way is Way.CENSUS


@pytest.mark.parametrize("sizes", [(5, 200, 5, 5), (200, 5, 5, 5)], ids=["a rival's", "the player's"])
def test_a_date_stops_a_run_once_even_after_an_earlier_warning(sizes):
    near = judged(table(*(size if size < 200 else 45 for size in sizes)), 73)
    assert heard(near, 0, Ascendant)[0].wins_on is None
    known, game, stops = KnownConcerns(view(near)), table(*sizes), []
    for turn in (74, 75):
        game = judged(game, turn)
        stops.append([c.cause.wins_on for c in reasons_to_stop(known.open_turn(view(game)), known=known)])
    assert stops == [[82], []]


def test_the_best_score_is_announced_when_eight_turns_are_left():
    game = table(5, 9, 5, 5)
    assert heard(judged(game, 111), 0, Ascendant) == []
    (warning,) = heard(judged(game, 112), 0, Ascendant)
    assert (warning.seats, warning.way, warning.wins_on) == ((1,), Way.SCORE, 120)


@pytest.mark.parametrize(("least", "winner"), [(1, 1), (0, 0)])
def test_an_empire_with_no_colony_cannot_win_on_score(least, winner):
    game = table(5, 20, 5, 5, rules=f"victory.least_colonies = {least}")
    game = changed(game, 0, colonies=(), advances=500, fleets=(Fleet(1, 0, (Squad("convoy", 1),)),))
    assert judged(game, 120).verdict.winners == (winner,)


@pytest.mark.parametrize(
    ("signed", "census", "winners"),
    [(96, 23, (0, 1)), (97, 23, (1,)), (96, 22, (1,))],
    ids=["earned", "too new", "too small"],
)
def test_an_ally_shares_a_victory_after_24_turns_and_with_75_percent_of_the_census(signed, census, winners):
    game = sign(replace(table(census, 30, 20, 20), turn=signed), 0, 1, Treaty.ALLIANCE)
    assert judged(game, 120).verdict.winners == winners


def test_the_race_shows_each_alliance_and_says_when_one_leads():
    game = sign(replace(table(10, 10, 8, 8), turn=70), 2, 3, Treaty.ALLIANCE)
    game = changed(changed(game, 2, history={"score": "900"}), 3, history={"score": "700"})
    (young,) = race(view(game)).alliances
    assert (young.seats, young.score, young.counts, young.counts_from) == ((2, 3), 900 + 700 // 5, False, 94)
    later = replace(game, turn=94)
    now = race(view(later))
    assert (2, 3) in sides_of(later) and now.alliances[0].counts
    ours = next(one.score for one in now.contenders if one.empire.seat == 0)
    assert place_text(now) == f"An alliance leads you by {young.score - ours}"


def test_only_a_leader_with_time_to_share_a_victory_prices_it():
    game = related(table(48, 80, 50, 50), 0, 1, 0)
    assert price_of_sharing(view_of(game, 1), 0) == 80 * 80 * 80 * 100 // (80 + 48)
    assert (
        price_of_sharing(view_of(game, 2), 0) == price_of_sharing(view_of(replace(game, turn=97), 1), 0) == 0
    )
    odds = [
        chance(v, relation_with(v, 1), Treaty.ALLIANCE).value
        for v in (view(game), view(replace(game, turn=97)))
    ]
    assert odds == [0, 20]


def test_a_second_ally_minds_the_first_unless_it_is_its_own_too():
    alone = related(related(table(50, 80, 50, 50), 0, 2, 0), 2, 3, 0)
    torn = related(alone, 0, 3, 0, Treaty.ALLIANCE)
    shared = related(torn, 2, 3, 0, Treaty.ALLIANCE)
    games = alone, torn, shared
    assert [price_of_sharing(view_of(game, 2), 0) for game in games] == [0, 80 * 50 * 100 // 2, 0]
    odds = [chance(v, relation_with(v, 2), Treaty.ALLIANCE).value for v in map(view, games)]
    assert odds == [20, 0, 20]


@pytest.mark.parametrize(("rules", "winners"), [("", (1,)), ("victory.ally_score = 100", (0, 2))])
def test_two_also_rans_do_not_outscore_the_leader_by_allying(rules, winners):
    game = related(table(50, 80, 50, 5, rules=rules), 0, 2, 0, Treaty.ALLIANCE)
    assert judged(game, 120).verdict.winners == winners


def test_the_price_of_sharing_is_added_to_an_alliance_at_the_deal_table():
    game, terms = (
        related(table(48, 80, 50, 50), 0, 1, 0),
        Terms(takes=(Item(ItemKind.TREATY, treaty=Treaty.ALLIANCE),)),
    )
    free = replace(game, rules=replace(game.rules, victory=replace(game.rules.victory, share_price=0)))
    priced, unpriced = (DealTable(each, 0, 1).judge(terms).value for each in (game, free))
    assert unpriced - priced >= 4000_00


def test_a_simulated_game_reports_its_way_and_the_table_counts_it():
    game = replace(table(5, 200, 5, 5), turn=120)
    result = simulate(game, dict.fromkeys(range(len(game.empires)), "idle"), 1, lambda: 0.0, readings=False)
    assert (result.way, result.won_on, result.winners) == (Way.SCORE, 120, (1,))
    result.readings.early_leader = 0
    rows = [" ".join(row.split()) for row in balance_table([result])]
    for start in ("The leader on turn 50 goes on to win 0.0%", "Campaigns won by score 100.0%"):
        assert any(row.startswith(start) for row in rows)
