"""Every fleet has a counter, and the formula knows which."""

from itertools import combinations, pairwise

import pytest

from engine.api.game import Game
from engine.campaign import Campaign
from engine.research.designer import design_problem
from engine.state.war import Sighting
from engine.war.counters import best_answer, design_verdict, estimate, force_matchups, verdict
from engine.war.estimates import MOST_EDGE, force_of, weigh
from tests.builders.states import view, with_empire
from tests.builders.wars import fleet, with_rival
from tests.chores.counters import FLEETS, RULES, SIZES, cell, fought, shown, squads


def units(text):
    return fleet(1, 0, text).squads


def seeing(text):
    return with_empire(with_rival(), sightings=(Sighting(1, 1, 1, units(text)),))


def test_the_fleets_of_the_table_are_lawful_and_cost_the_same():
    assert [row[0] for row in shown()] == list(FLEETS) and len(FLEETS) >= 8
    for name, pattern in FLEETS.items():
        assert not any(design_problem(RULES, design) for design in pattern)
        assert tuple(sum(d.price * s.count for d, s in squads(name, size)) for size in SIZES) == SIZES


@pytest.mark.parametrize("row", shown(), ids=lambda row: row[0])
def test_each_kind_of_fleet_loses_clearly_to_another_as_the_manual_shows(row):
    for size, text in zip(SIZES, row[2:], strict=True):
        found = fought(answer := text.split(",")[0], row[0], size)
        assert text == cell(answer, found), "run ./run counters"
        assert found.won >= 65 and found.won >= 4 * found.lost


@pytest.mark.parametrize("size", SIZES)
def test_heavy_beats_light_which_beats_carriers_which_beat_heavy(size):
    ring = "Dreadnoughts", "Destroyers", "Carriers", "Dreadnoughts"
    for winner, loser in pairwise(ring):
        assert fought(winner, loser, size, trials=20).won >= 15


@pytest.mark.parametrize("size", SIZES)
def test_the_formula_agrees_with_real_battles(size):
    clear, errors = 0, []
    for one, other in combinations(FLEETS, 2):
        guess = weigh(RULES.war, *(force_of(RULES.war, squads(name, size)) for name in (one, other)))
        real = fought(one, other, size, trials=8)
        errors += (
            abs(guess.our_losses - real.our_losses // 100),
            abs(guess.their_losses - real.their_losses // 100),
        )
        if not 77 < guess.edge < 130:
            clear += 1
            assert (real.won - real.lost) * (guess.edge - 100) > 0, (one, other)
    assert clear >= 25 and sum(errors) <= len(errors) * size // 10


@pytest.mark.parametrize(("ours", "theirs"), [(10, 10), (20, 10), (10, 30), (600, 300), (200, 50)])
def test_between_like_ships_the_edge_is_the_ratio_of_their_numbers(ours, theirs):
    found = estimate(RULES, units(f"{ours} phalanx"), units(f"{theirs} phalanx"))
    assert found.edge == pytest.approx(100 * ours / theirs, rel=0.02, abs=1)


def test_a_force_with_no_guns_has_no_edge():
    armed, unarmed = units("1 macedon"), units("3 convoy, 2 argo, 5 militia")
    edges = [estimate(RULES, *pair).edge for pair in ((armed, unarmed), (unarmed, armed), ((), unarmed))]
    assert edges == [MOST_EDGE, 0, 100]


def test_the_words_name_only_the_classes_that_have_been_seen():
    known = view(seeing("9 wasp, 2 gnat, 2 atoll, 10 manta, 3 argo, 4 militia"))
    zeus = known.designs["zeus"]
    assert design_verdict(known, zeus) == "Good against light hulls. Bad against carriers."
    assert verdict(force_matchups(known, units("3 zeus, 2 marines")), examples=True) == (
        "Good against light hulls (Wasp destroyer). Bad against carriers (Manta bombers)."
    )
    assert design_verdict(view(seeing("3 argo")), zeus).startswith("No foreign warship is known. Heavy")
    assert design_verdict(known, known.designs["militia"]) == ""
    assert "no guns" in design_verdict(known, known.designs["hestia"])


def test_the_answer_to_carriers_is_a_light_hull_and_a_script_is_told_so():
    game = seeing("2 atoll, 10 manta")
    assert best_answer(view(game), RULES.designs["manta"]).name == "Macedon corvette"
    table = Game(Campaign(game)).matchups()
    assert table["atoll"]["answer"] == "macedon" and table["phalanx"]["good_against"] == ["carrier"]
    assert table["phalanx"]["hull"] == "light" and "wasp" not in table
