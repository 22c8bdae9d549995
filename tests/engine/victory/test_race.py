"""Empires that have met know each other's score and Census, and no more."""

from engine.api.tables import view_table
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.state.fleet import Squad
from engine.state.relations import Treaty
from engine.state.victory import Measure
from engine.state.war import Sighting
from engine.units.strength import strength
from engine.victory.history import STOCK_TURNS, note_history, stock_history
from engine.victory.race import race
from engine.victory.score import score_of
from tests.builders.met_rivals import changed, related, strangers
from tests.builders.states import empire, fresh, goods, view, with_empire, with_stock
from tui.commands.report import report_text


def scored(game, seat, *scores, **others):
    return changed(game, seat, history=Frozen({Measure.SCORE: " ".join(map(str, scores)), **others}))


def grown(game, seat, census):
    (colony,) = game.empires[seat].colonies
    return changed(game, seat, colonies=(replace(colony, people=Frozen({"human": census})),))


def rival(game):
    return next(one for one in race(view(game)).contenders if one.empire.seat == 1)


def test_a_rival_that_has_been_met_is_ranked_by_its_score():
    game = grown(scored(scored(related(), 1, *range(100, 2100, 100)), 2, 9000), 1, 24)
    now, own = race(view(game)), score_of(game.rules, empire(game))
    assert [one.empire.seat for one in now.contenders] == [1, 0]
    assert (now.rank, now.lead, now.unmet) == (2, own - 2000, len(game.empires) - 2)
    # A year is 12 turns, and 24 is three quarters of the 32 Census that are known.
    assert (rival(game).trend, rival(game).census, rival(game).share) == (1200, 24, 75)


def test_nothing_is_known_of_a_stranger():
    game = strangers()
    assert view(grown(scored(game, 1, 9000), 1, 24)) == view(game)
    assert len(race(view(game)).contenders) == 1


def test_meeting_shows_nothing_but_the_score_and_the_census():
    game = scored(related(), 1, 500)
    other = changed(
        scored(game, 1, 500, wealth="7", fleet_worth="9"), 1, stock=goods(credits=9999), fleets=()
    )
    other = changed(other, 1, advances=9, past_stocks=Frozen({"food": "1 2"}))
    assert view(other) == view(game) and view_table(Campaign(other)) == view_table(Campaign(game))
    assert (rival(game).colonies, rival(game).strength) == (0, None)


def test_a_rival_has_no_score_until_a_turn_has_ended():
    assert (rival(related()).score, race(view(related())).lead) == (None, None)


def test_a_fleet_that_was_seen_on_several_turns_counts_once():
    game, four = replace(related(), turn=9), (Squad("macedon", 4),)
    seen = [Sighting(system, turn, 1, four) for system, turn in ((1, 7), (2, 8), (3, 8))]
    eight = strength(game.rules.designs, [Squad("macedon", 8)])
    assert rival(with_empire(game, sightings=tuple(seen))).strength == eight


def test_only_an_ally_of_three_quarters_the_size_adds_its_score():
    game = scored(related(None, 0, 1, 0, Treaty.ALLIANCE), 1, 500)
    totals = [race(view(grown(game, 1, census))).allied_score for census in (6, 5)]
    assert empire(game).census == 8 and totals == [score_of(game.rules, empire(game)) // 5 + 500, None]


def test_the_report_and_a_script_agree_with_the_race():
    campaign = Campaign(scored(related(), 1, 400, 500))
    table, text = view_table(campaign), "\n".join(report_text(campaign))
    theirs, ours = table["race"]["empires"]
    assert (theirs["score"], theirs["trend"], theirs["census"], ours["score"]) == (
        500,
        100,
        8,
        table["score"],
    )
    assert f"{theirs['name']}: score 500, +100 in a year. Census 8, 50%" in text
    assert f"You are 2nd of 2, {500 - ours['score']} behind" in text


def test_only_the_recent_turns_of_a_stock_are_kept():
    game = fresh()
    for food in range(40):
        game = game.with_empire(note_history(view(with_stock(game, food=food))))
    assert stock_history(empire(with_stock(game, food=77)), "food") == (*range(40 - STOCK_TURNS, 40), 77)
