"""The reminder that comes before a dilemma's delayed cost."""

import pytest

from engine.ai.outlook import Outlook
from engine.attention.concerns import ConcernKind
from engine.attention.stopping import reasons_to_stop
from engine.base.amounts import UNIT
from engine.campaign import Campaign
from tests.builders.dilemmas import owing
from tests.builders.states import fresh, view, with_plenty
from tui.news.concerns import advice
from tui.news.to_do import summary

DEBT = 5 * 20  # credits for each point of Output


def reminders(concerns):
    return [concern for concern in concerns if concern.kind is ConcernKind.SEQUEL]


@pytest.mark.parametrize(("credits", "stops"), [(DEBT - 1, True), (DEBT, False)])
def test_a_loan_is_listed_with_its_turn_and_sum_and_stops_a_run_if_it_could_not_be_paid(credits, stops):
    campaign = Campaign(owing(with_plenty(fresh(), credits=credits), 4))
    (concern,) = reminders(campaign.now.concerns)
    line = f'On turn 5, "The banker calls" asks up to {DEBT} credits. Be ready.'
    assert summary(campaign.view, [concern]) == line and "Morale -1" in advice(campaign.view, concern)
    assert bool(reasons_to_stop([concern])) == stops


@pytest.mark.parametrize(("key", "listed"), [("creaking", 1), ("charter_day", 1), ("prodigy_grown", 0)])
def test_only_a_sequel_with_a_cost_is_listed(key, listed):
    assert len(reminders(Campaign(owing(fresh(), 2, key)).now.concerns)) == listed


def test_governors_leave_the_credits_to_repay():
    far, near = (Outlook(view(owing(with_plenty(fresh()), turns)), 100).spare_credits for turns in (5, 4))
    assert far - near == DEBT * UNIT
