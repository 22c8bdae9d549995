"""A seeded campaign guards against rivals that stall, and the guard notices a planner that does nothing."""

import pytest

from engine.ai import rivals
from engine.ai.whole_turn import play_turn
from engine.plots.allowances import plots_held
from engine.rules.minds import Layer
from tests.builders.computer_game import TURNS, computer_game
from tests.builders.states import generated

OPENING = 25  # turns
GROWTH = {
    "colonies": lambda empire: len(empire.colonies),
    "plots": lambda empire: sum(map(plots_held, empire.colonies)),
    "Productivity": lambda empire: sum(colony.productivity for colony in empire.colonies),
    "advances": lambda empire: empire.advances,
    "ships": lambda empire: sum(squad.count for fleet in empire.fleets for squad in fleet.squads),
}


def stalled(earlier, later):
    """Each measure in which an empire has not grown, unless it has lost a colony meanwhile."""
    return {
        name
        for then, now in zip(earlier.empires, later.empires, strict=True)
        if all(now.colony(colony.system) for colony in then.colonies)
        for name, measure in GROWTH.items()
        if measure(now) <= measure(then)
    }


@pytest.mark.slow
def test_no_rival_stalls_in_the_opening_or_after_it():
    games = computer_game()[0]
    assert not stalled(games[0], games[OPENING])
    # An empire can be hemmed in, and can lose ships in a war.
    assert stalled(games[OPENING], games[TURNS]) <= {"colonies", "ships"}
    for name, measure in GROWTH.items():
        start, early, middle, late = (sum(map(measure, games[n].empires)) for n in (0, 16, OPENING, TURNS))
        assert start < early < middle < late, name


def stalled_alone():
    start = game = generated(2, 20, rivals=0)
    for _ in range(OPENING):
        game = play_turn(game, "standard")
    return stalled(start, game)


@pytest.mark.slow
def test_the_guard_notices_a_planner_that_is_switched_off(monkeypatch):
    planners = rivals.PLANNERS
    assert not stalled_alone()
    for layer, measure in (
        (Layer.EXPANSION, "colonies"),
        (Layer.PLOTS, "plots"),
        (Layer.RESEARCH, "advances"),
    ):
        monkeypatch.setattr(rivals, "PLANNERS", tuple(entry for entry in planners if entry[0] is not layer))
        assert measure in stalled_alone()
