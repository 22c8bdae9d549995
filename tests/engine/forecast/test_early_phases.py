import pytest

from engine.campaign import Campaign, Moment
from engine.forecast import early_phases
from engine.orders.projects import AddProject
from engine.orders.sliders import SetShare
from engine.orders.store import Buy
from engine.state.projects import Plan, ProjectKind, Queue
from tests.builders.dilemmas import triggering, waiting
from tests.builders.random_play import wander
from tests.builders.states import fresh, home, with_plenty
from tests.builders.wars import with_besieged_colony


def foreseen(moment):
    books = moment.books
    accounts = [book.accounts for book in (books.shared, *books.blockaded)]
    return moment.forecast.view.empire, moment.forecast.closed.empire, accounts


def test_each_step_of_a_slider_foresees_what_a_campaign_opened_afresh_does():
    checked = 0
    for wandering in wander(1, 3, with_besieged_colony(fresh())):
        campaign = Campaign(wandering.game)
        for colony in campaign.view.empire.colonies:
            for share in (0, 100):
                if not campaign.refusal(order := SetShare(colony.system, "commerce", share)):
                    foreseen(campaign.now)
                    campaign.give(order, "drag")
                    assert foreseen(campaign.now) == foreseen(Moment(campaign.game))
                    checked += 1
    assert checked >= 10


@pytest.fixture
def runs(monkeypatch):
    seen, real = [], early_phases.foresee_early
    monkeypatch.setattr(early_phases, "foresee_early", lambda view: seen.append(view) or real(view))
    return seen


def slide(campaign, *shares):
    for share in shares:
        campaign.give(SetShare(home(campaign.game).system, "commerce", share), "drag")
        assert campaign.forecast


def test_a_run_of_steps_foresees_the_early_phases_once_and_another_order_does_so_again(runs):
    campaign = Campaign(with_plenty(fresh()))
    slide(campaign, 1, 2, 3)
    assert len(runs) == 1
    campaign.give(Buy("food", 1))
    slide(campaign, 4, 5)
    assert len(runs) == 2


def test_a_dilemmas_default_is_foreseen_at_every_step(runs):
    key = next(iter(fresh().rules.dilemmas))
    slide(Campaign(waiting(triggering(key), key)), 1, 2, 3)
    assert len(runs) == 3


def test_finishing_turns_that_were_given_up_are_worked_out_in_full_later():
    moments = (Moment(campaign.game) for campaign in wander(1, 5, with_besieged_colony(fresh())))
    moment = next(each for each in moments if each.finishing_while(lambda: False) is None)
    assert moment.finishing_while(lambda: True) == Moment(moment.game).finishing != {}


def test_each_colonys_next_finish_is_found_without_looking_further():
    campaign = Campaign(fresh())
    queue = Queue(home(campaign.game).system)
    for _ in range(3):
        campaign.give(AddProject(queue, Plan(ProjectKind.UNIT, "convoy")))
    first, _, last = (project.id for project in home(campaign.game).queue)
    some, every = campaign.now.next_finishes_while(lambda: True), campaign.now.finishing
    assert some[first] == every[first] and last in every and last not in some
