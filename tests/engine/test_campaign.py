"""Giving, refusing, undoing and redoing orders."""

import random
from collections import Counter

import pytest

from engine.base.errors import Refused
from engine.campaign import Campaign
from engine.orders.plots import Assay
from engine.orders.sliders import SetShare
from tests.builders.random_play import any_order, give_some, wander
from tests.builders.states import fresh, home


@pytest.mark.slow
def test_undo_restores_and_redo_returns():
    undone = Counter()
    for seed in range(40):
        dice = random.Random(seed)
        for campaign in wander(seed, 3):
            for _ in range(10):
                before = campaign.game
                order = any_order(campaign.view, dice)
                if isinstance(order, Assay) or campaign.refusal(order):
                    continue
                campaign.give(order)
                if (after := campaign.game) != before:
                    campaign.undo()
                    assert campaign.game == before
                    campaign.redo()
                    assert campaign.game == after
                    undone[type(order)] += 1
    assert undone.total() >= 200 and len(undone) >= 20, undone


@pytest.mark.slow
def test_a_refused_order_changes_nothing():
    refused = Counter()
    for seed in range(40):
        dice, campaign = random.Random(seed), Campaign(fresh())
        give_some(campaign, dice)
        for _ in range(20):
            before, order = campaign.now, any_order(campaign.view, dice)
            if campaign.refusal(order):
                with pytest.raises(Refused):
                    campaign.give(order)
                assert campaign.now is before
                refused[type(order)] += 1
    assert refused.total() >= 200 and len(refused) >= 15, refused


def test_a_whole_drag_is_one_step_and_does_not_drift():
    campaign, drag = Campaign(fresh()), object()
    system = home(campaign.game).system
    for share in (60, 100, 25, 99, 40):
        campaign.give(SetShare(system, "commerce", share), drag)
    assert list(home(campaign.game).shares.values()) == [40, 20, 20, 20]
    campaign.undo()
    assert campaign.game == fresh() and campaign.before is None


def test_undo_stops_at_an_assay():
    campaign = Campaign(fresh())
    system = home(campaign.game).system
    campaign.give(SetShare(system, "commerce", 40))
    campaign.give(Assay(system, 0, 21))
    with pytest.raises(Refused, match="nothing to undo"):
        campaign.undo()


@pytest.mark.slow
def test_the_same_seed_and_orders_give_the_same_game():
    first, second = ([campaign.game for campaign in wander(5, 20)][-1] for _ in range(2))
    assert first == second
