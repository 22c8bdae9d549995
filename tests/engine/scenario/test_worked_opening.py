"""The manual's worked opening, figure for figure, through real orders."""

from functools import cache

import pytest

from engine.base.records import Frozen, replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import capacity, output, raw, utilized
from engine.orders.fleets import Colonise, Explore, MergeFleets, MoveFleet, SplitFleet
from engine.orders.sliders import SetShares
from engine.state.fleet import Heading, Task
from engine.state.fleet_news import Imperilled
from engine.state.news import Explored, Founded, FoundNothing
from engine.state.projects import Queue
from engine.turn.research_rolls import chances
from saves.player_files import scenario_game
from tests.builders.states import ahead, empire, give, home, news, owned, passed, queued, view

SOL, SENTINEL, ATLAS, RHODES = range(4)
LANES = {SENTINEL: Heading(1), ATLAS: Heading(3), RHODES: Heading(5)}
SHARES = Frozen(commerce=25, industry=25, agriculture=50)
SCOUTS = 2  # a fleet


def built(game, design, count=1):
    for _ in range(count):
        game = queued(game, Queue(SOL), "unit", design)
    return game


def gathered(game):
    """All the Icarus at Sol hold as one fleet. Returns its id too."""
    for fleet in empire(game).fleets:
        if fleet.system == SOL and 0 < fleet.count("icarus") < sum(squad.count for squad in fleet.squads):
            game = give(game, SplitFleet(fleet.id, Frozen(icarus=fleet.count("icarus"))))
    first, *others = (f.id for f in empire(game).fleets if f.system == SOL and f.count("icarus"))
    return give(game, MoveFleet(first, SOL), *(MergeFleets(other, first) for other in others)), first


def sent(game, fleet, lane, count=None):
    """So many of the fleet's Icarus, or all of them, explore the lane from Sol."""
    if count:
        game = give(game, SplitFleet(fleet, Frozen(icarus=count)))
        fleet = empire(game).fleets[-1].id
    return give(game, Explore(fleet, SOL, LANES[lane]))


def halted(game):
    return give(game, *(MoveFleet(f.id, f.system) for f in empire(game).fleets if f.task is Task.EXPLORE))


def settling(game, system):
    convoy = next(f for f in empire(game).fleets if f.count("convoy") and f.task is Task.HOLD)
    return give(game, Colonise(convoy.id, system))


def developed(game, system):
    return queued(give(game, SetShares((system,), SHARES)), Queue(system), "productivity")


def turn_1(game):
    return sent(sent(built(game, "convoy"), SCOUTS, SENTINEL, 2), SCOUTS, ATLAS, 2)


def turn_2(game):
    """The crippled pair has put in for repairs by itself, and the other four try again."""
    sound = (f for f in empire(game).fleets if f.count("icarus") and not f.squads[0].crippled)
    first, second = (fleet.id for fleet in sound)
    game = sent(give(game, MergeFleets(second, first)), first, SENTINEL)
    return built(game, "icarus", 4)


def turn_3(game):
    game, scouts = gathered(game)
    return built(sent(sent(game, scouts, ATLAS, 5), scouts, SENTINEL), "icarus", 3)


def turn_4(game):
    game, scouts = gathered(halted(game))
    return built(settling(sent(game, scouts, RHODES), ATLAS), "convoy")


def turn_5(game):
    return settling(developed(halted(game), ATLAS), RHODES)


def turn_6(game):
    return built(developed(game, RHODES), "phalanx", 2)


PLAY = [(turn_1, [2, 1]), (turn_2, [2]), (turn_3, [9, 7]), (turn_4, [9]), (turn_5, []), (turn_6, [])]


@cache
def opening(turn):
    """As that turn opens."""
    if turn == 1:
        return scenario_game("worked_opening", "Test", 1)
    faces = list(PLAY[turn - 2][1])
    game = passed(ready(turn - 1), explore=faces)
    assert not faces, "a roll of the table was not made"
    return game


def ready(turn):
    """With that turn's orders given."""
    return PLAY[turn - 1][0](opening(turn)) if turn <= len(PLAY) else opening(turn)


def over_colonies(game, figure):
    return sum(figure(view(game).at(colony)).value for colony in empire(game).colonies)


@pytest.mark.parametrize(
    ("turn", "made", "upkeep", "for_projects", "spent"),
    [
        (1, 24, 15, 15, 12),
        (2, 24, 15, 18, 2 + 16),
        (3, 24, 17, 13, 12),
        (4, 24, 18, 13, 12),
        (5, 24, 18, 13, 10),
        (6, 26, 18, 15, 10 + 4),
        (7, 30, 19, 14, 0),
    ],
)
def test_each_turns_output_upkeep_credits_and_spending(turn, made, upkeep, for_projects, spent):
    game = ready(turn)
    credits = ahead(game).ledger["credits"]
    figures = over_colonies(game, output), credits.upkeep, credits.opening - credits.upkeep - credits.used
    assert (*figures, credits.invested) == (made, 100 * upkeep, 100 * for_projects, 100 * spent)
    assert not ahead(game).short


def test_it_opens_with_27_ships():
    ships = ("macedon", "phalanx", "icarus", "crete", "demeter", "minotaur")
    assert [owned(opening(1), design) for design in ships] == [6, 8, 6, 3, 2, 2]


@pytest.mark.parametrize(
    ("design", "counts"),
    [("convoy", [1, 2, 2, 2, 2, 1, 1]), ("icarus", [6, 6, 10, 13, 13, 13, 13]), ("phalanx", [8] * 6 + [10])],
)
def test_what_is_bought_arrives_as_the_next_turn_opens(design, counts):
    assert [owned(opening(turn), design) for turn in range(1, 8)] == counts


def test_the_second_pair_is_crippled_on_turn_1_and_repaired_on_turn_2():
    assert news(opening(2), FoundNothing) == [FoundNothing(SOL, 2, 2)]
    assert [(event.crippled, event.lost) for event in news(opening(2), Imperilled)] == [(2, 0)]
    crippled = [
        sum(s.count for f in empire(opening(t)).fleets for s in f.squads if s.crippled) for t in (2, 3)
    ]
    assert crippled == [2, 0]


def test_four_scouts_find_nothing_and_then_five_five_and_three_open_the_lanes():
    assert news(opening(3), FoundNothing) == [FoundNothing(SOL, 2, 4)]
    assert news(opening(4), Explored) == [Explored(SENTINEL, SOL), Explored(ATLAS, SOL)]
    assert news(opening(5), Explored) == [Explored(RHODES, SOL)]
    there = {f.system: f.count("icarus") for f in empire(opening(5)).fleets if f.count("icarus")}
    assert there == {SENTINEL: 5, ATLAS: 5, RHODES: 3}


def test_the_three_systems_have_their_capacity_and_raw():
    game = opening(5)
    systems = [view(game).chart.systems[system] for system in (SENTINEL, ATLAS, RHODES)]
    estates = [ColonyView(game.rules, system, replace(home(game), buildings=())) for system in systems]
    assert [(e.system.name, capacity(e).value, raw(e).value) for e in estates] == [
        ("Sentinel", 2, 2), ("Atlas", 5, 2), ("Rhodes", 4, 4)
    ]  # fmt: skip


def test_atlas_is_settled_on_turn_4_and_rhodes_on_turn_5():
    assert [news(opening(turn), Founded) for turn in (5, 6)] == [[Founded(ATLAS)], [Founded(RHODES)]]


def test_on_turn_7_total_up_is_8_and_an_advance_costs_30():
    game = queued(opening(7), Queue(), "advance")
    [chance] = chances(ahead(game)).values()
    assert over_colonies(game, utilized) == 8
    assert {part.label: part.value for part in chance.parts}["Cost"] == 3000
