"""The first seat of a trial, as a person, and an empire whose attention lapses."""

import pytest

from engine.ai import rivals
from engine.base.records import replace
from engine.orders.kitchens import SetPolicy
from engine.rules.minds import Layer
from engine.simulation.audited_games import simulate
from engine.simulation.first_seats import Resigning
from engine.simulation.lapses import lapsed
from engine.state.food import Policy, Service
from engine.victory.foregone import offer_to_end
from tests.builders.met_rivals import racing
from tests.builders.states import fresh, generated, give, rules_with
from tests.builders.wars import beaten


def test_a_graced_planner_is_a_person_until_the_rivals_grace_ends(monkeypatch):
    seen = []
    note = Layer.PLOTS, lambda context: seen.append((context.view.turn, context.person))
    monkeypatch.setattr(rivals, "PLANNERS", (note,))
    game = replace(generated(2, 20, rivals=1), rules=rules_with("minds.standard.grace = 2"))
    simulate(game, {0: "standard", 1: "standard"}, 2, float, readings=False, graced=True)
    assert seen == [(1, 0), (1, 0), (2, None), (2, None)]


@pytest.mark.parametrize(("lost_census", "resigns"), [(40, True), (0, False)])
def test_a_person_who_has_lost_half_of_their_colonies_capitulates_if_the_rules_allow(lost_census, resigns):
    game = replace(beaten(0, lost_census), turn=60)
    person = Resigning(lambda game: game)
    assert person(game) is game
    person(game.with_empire(replace(game.empires[0], colonies=game.empires[0].colonies * 2)))
    assert (person(game).empires[0].colonies == ()) == resigns


@pytest.mark.parametrize(("scores", "ends"), [((900, 100), True), ((100, 900), False)])
def test_a_person_takes_an_early_win_but_plays_out_a_likely_loss(scores, ends):
    game = offer_to_end(racing(*scores))
    verdict = Resigning(lambda game: game)(game).verdict
    assert game.end_offer and (verdict and verdict.winners) == ((0,) if ends else None)


def test_a_neglected_kitchen_keeps_its_teams_out_but_plans_nothing():
    game = give(fresh(), SetPolicy(Policy(Service.CANTINA)))
    before, after = (state.empires[0].colonies[0].kitchen for state in (game, lapsed(game, 0, "no_kitchen")))
    assert before.automatic and after == replace(before, automatic=False)
    assert lapsed(game, 0, "no_plots") is game
