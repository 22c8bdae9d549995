"""A campaign whose result is no longer in doubt may be ended with it."""

import pytest

from engine.api.game import Game
from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.campaign import Campaign
from engine.orders.ending import EndCampaign
from engine.state.beacon import Beacon, turns_to_hold
from engine.state.council import Council
from engine.state.fleet import Squad
from engine.state.relations import Treaty
from engine.state.victory import EndOffered, Measure, Way
from engine.state.war import Sighting
from engine.victory.foregone import foregone_result, offer_to_end
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.met_rivals import changed, racing, related, strangers
from tests.builders.states import give, news, view, with_empire
from tui.commands.report import report_text

RULES, LAST = strangers().rules.concession, strangers().rules.victory.last_turn


def result(game):
    found = foregone_result(view(game))
    return found and found.won


def with_beacon(game, seat):
    return changed(game, seat, beacon=Beacon(game.empires[seat].home, len(game.rules.beacon_stages)))


@pytest.mark.parametrize("turn", [100, LAST])
def test_the_lead_that_is_needed_grows_with_the_turns_left(turn):
    needed = RULES.lead + RULES.lead_a_turn * (LAST - turn + 1)
    assert [result(racing(needed - short, 100, turn)) for short in (0, 1)] == [True, None]
    assert [result(racing(100, needed - short, turn)) for short in (0, 1)] == [False, None]


def test_an_early_defeat_needs_a_far_greater_lead_than_an_early_victory():
    left = LAST - RULES.from_turn + 1
    lead = RULES.lead + RULES.lead_a_turn * left
    deficit = lead + RULES.early_lead * (left - RULES.early_turns)
    assert deficit > 2 * lead  # so a player who doubles their score was not written off too soon
    assert result(racing(lead, 100, RULES.from_turn)) is True
    assert [result(racing(100, deficit - short, RULES.from_turn)) for short in (0, 1)] == [False, None]


def test_nothing_is_decided_early_or_where_the_rules_forbid_it():
    assert result(racing(100, 9000, RULES.from_turn)) is False
    assert result(racing(100, 9000, RULES.from_turn - 1)) is None
    game = racing(100, 9000)
    forbidding = replace(game.rules, concession=replace(RULES, allowed=False))
    assert result(replace(game, rules=forbidding)) is None


def test_a_lead_must_have_stood():
    def led_for(turns):
        history = Frozen({Measure.SCORE: " ".join(["100"] * 20 + ["900"] * turns)})
        return result(with_empire(racing(900, 100), history=history))

    assert (led_for(RULES.steady), led_for(RULES.steady - 1)) == (True, None)


def test_no_victory_is_certain_against_a_stranger_a_beacon_a_stronger_fleet_or_an_alliance():
    game = racing(300, 100)
    horde = Sighting(owner=1, system=game.empires[1].home, turn=game.turn, squads=(Squad("crete", 500),))
    allied = racing(180, 100, LAST)  # under 130% of three allies' 140
    assert result(allied) is True
    for a, b in (1, 2), (1, 3), (2, 3):
        allied = related(allied, a, b, 0, Treaty.ALLIANCE)
    doubts = racing(300, 100, met=[1]), with_beacon(game, 1), with_empire(game, sightings=(horde,)), allied
    assert result(game) is True and [result(each) for each in doubts] == [None] * len(doubts)


def test_no_defeat_is_certain_with_a_beacon():
    assert result(with_beacon(racing(100, 900), 0)) is None


def test_the_offer_is_made_once_as_a_decision_and_stays_open():
    game = offer_to_end(racing(900, 100))
    (decision,) = Campaign(game).now.decisions
    assert news(game, EndOffered) == [EndOffered(True)]
    assert (decision.default, decision.choice("end").refusal) == ("play on", None)
    later = offer_to_end(with_empire(decode(parse(encode(game))), news=()))
    assert not news(later, EndOffered) and not Campaign(later).now.decisions
    assert give(later, EndCampaign()).verdict.winners == (0,)


@pytest.mark.parametrize(("scores", "won"), [((900, 100), True), ((100, 900), False)])
def test_a_script_ends_the_campaign_with_that_verdict(scores, won):
    campaign = Campaign(racing(*scores))
    assert Game(campaign).view()["end_offer"]["won"] is won
    assert "end_campaign" in "".join(report_text(campaign))
    campaign.give(EndCampaign())
    seen = Game(campaign).view()
    assert (seen["verdict"]["way"], seen["verdict"]["won"], seen["end_offer"]) == (Way.CONCESSION, won, None)
    assert decode(parse(encode(campaign.game))).verdict == campaign.game.verdict
    assert campaign.before is None and "already has its verdict" in campaign.refusal(EndCampaign())


def test_a_campaign_in_doubt_cannot_be_ended():
    with pytest.raises(Refused, match="no longer in doubt"):
        give(racing(100, 100), EndCampaign())


def test_a_beacon_is_no_hope_once_it_has_no_time_to_shine():
    def lit(turn, held):
        game = with_beacon(racing(900, 100, turn), 1)
        return changed(game, 1, beacon=replace(game.empires[1].beacon, held=held))

    hold = turns_to_hold(strangers().rules)
    assert [result(lit(LAST - 2, held)) for held in (hold - 3, hold - 4)] == [None, True]


def test_the_council_is_no_hope_after_its_last_meeting():
    game = racing(900, 100, LAST - 5)
    keen = replace(game.rules, concession=replace(RULES, near_council=0))  # any tally is a hope
    meetings = (replace(game, rules=keen, council=Council(meets)) for meets in (LAST, LAST + 1))
    assert [result(each) for each in meetings] == [None, True]


def test_an_early_defeat_needs_no_more_than_a_victory_once_a_rival_is_near_the_census():
    game = racing(100, RULES.lead + RULES.lead_a_turn * (LAST - RULES.from_turn + 1), RULES.from_turn)
    game = replace(game, rules=replace(game.rules, victory=replace(game.rules.victory, settled=1)))
    (colony,) = game.empires[1].colonies
    vast = changed(game, 1, colonies=(replace(colony, people=Frozen({"human": 99})),))
    assert (result(game), result(vast)) == (None, False)


def test_nobody_is_asked_on_the_last_turn():
    assert [bool(offer_to_end(racing(900, 100, turn)).end_offer) for turn in (LAST - 1, LAST)] == [
        True,
        False,
    ]
