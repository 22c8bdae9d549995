"""The rounds of a battle, with loaded dice."""

import json

import pytest

from engine.base.records import replace
from engine.rules.war import Stance
from engine.state.fleet import Squad
from engine.state.war import Outcome, Tally
from engine.war.battle import Side
from engine.war.combatants import in_space, on_ground
from engine.war.odds import odds
from tests.builders.commands import farlanes
from tests.builders.sides import ONE_ROUND, RULES, fought, side, state
from tests.builders.states import rules_with
from tests.builders.wars import fleet


@pytest.mark.parametrize(("roll", "percent"), [(1, 30), (3, 50), (6, 80)])
def test_a_side_deals_its_roll_plus_two_tenths_of_its_total(roll, percent):
    ours = side("3 crete, 2 phalanx")
    fought(ours, side("1 zeus, 1 hydra"), roll)
    assert (ours.volleys[0].anti_ship, ours.volleys[0].anti_fighter) == (16 * percent, 10 * percent)


def test_nothing_is_dealt_to_flights_when_none_are_left_in_the_fight():
    ours, carrying = side("20 phalanx", RULES), side("3 zeus, 1 hydra", RULES)
    fought(ours, carrying)
    assert [bool(volley.anti_fighter) for volley in ours.volleys[:2]] == [True, False]
    assert not any(volley.anti_fighter for volley in carrying.volleys)


@pytest.mark.parametrize(("guns", "left"), [(15, (0, 1)), (16, (0, 0))])
def test_the_rules_say_how_much_more_destroys_a_crippled_ship(guns, left):
    rules = rules_with("war = { rounds = 1, finishing = 100, gun_exponent = 0 }")
    sound, crippled = side("1 crete", rules), side("1 crete", rules, crippled=True)
    fought(side(f"{guns} macedon", rules), sound)
    fought(side(f"{guns - 8} macedon", rules), crippled)
    assert state(sound) == state(crippled) == {"crete": left}


@pytest.mark.parametrize(("guns", "left"), [(7, (1, 0)), (8, (0, 1)), (11, (0, 1)), (12, (0, 0))])
def test_dv_cripples_and_half_as_much_again_destroys(guns, left):
    crete = side("1 crete")
    fought(side(f"{guns} popgun"), crete)
    assert state(crete) == {"crete": left}


def test_both_sides_fire_at_the_same_moment():
    one, other = side("1 zeus"), side("3 macedon")
    fought(one, other)
    assert state(other) == {"macedon": (0, 0)} and other.volleys[0].anti_ship == 150


@pytest.mark.parametrize(
    ("condition", "total"),
    [({}, 800), ({"crippled": True}, 400), ({"unsupplied": True}, 400), ({"stripped": True}, 0)],
)
def test_crippled_and_unsupplied_ships_fire_at_half_and_stripped_ones_not_at_all(condition, total):
    assert side("2 crete", **condition).firepower("anti_ship") == total


def test_only_anti_fighter_fire_hits_flights_and_they_are_never_crippled():
    flights = side("9 hydra")
    fought(side("1 zeus"), flights)  # half of AF 4
    assert state(flights) == {"hydra": (7, 0)}


def test_fire_is_shared_among_designs_by_their_cost_and_falls_on_one_ship_at_a_time():
    target = side("1 convoy, 1 minotaur, 6 phalanx")
    fought(side("24 popgun"), target)  # 12: a third on the Minotaur, and 8 on the Phalanxes at 3 each
    assert state(target) == {"phalanx": (3, 1), "minotaur": (1, 0), "convoy": (1, 0)}
    assert target.volleys[0].losses == (Tally("Phalanx destroyer", 0, 1, 2),)
    assert [(rank.in_line, rank.taken) for rank in target.volleys[0].ranks] == [(6, 800), (1, 400), (0, 0)]


def test_within_a_design_the_crippled_are_finished_first():
    force = fleet(1, 0, "1 crete")
    force = replace(force, squads=(*force.squads, Squad("crete", 1, crippled=True)))
    target = Side(ONE_ROUND, in_space(ONE_ROUND.designs, force, 0, False))
    fought(side("8 popgun"), target)
    assert [(stack.sound, stack.crippled) for stack in target.stacks] == [(1, 0), (0, 0)]


def test_a_share_that_outlasts_its_design_falls_on_the_others_and_then_on_convoys():
    target = side("2 convoy, 1 macedon, 1 zeus", rules_with("war = { rounds = 1, gun_exponent = 0 }"))
    fought(side("10 crete"), target)  # 20: the Macedon takes 1.5, the Zeus 15, and a convoy 3
    assert state(target) == {"macedon": (0, 0), "zeus": (0, 0), "convoy": (1, 0)}


@pytest.mark.parametrize(
    ("stance", "stats"),
    [
        (Stance.AGGRESSIVE, (500, 300, 200)),
        (Stance.STEADY, (500, 200, 300)),
        (Stance.EVASIVE, (750, 200, 200)),
    ],
)
def test_a_scout_adds_half_to_one_stat_by_the_stance(stance, stats):
    scouts = side("1 icarus", stance=stance)
    assert (
        tuple(scouts.stat(scouts.stacks[0], name) for name in ("defence", "anti_ship", "anti_fighter"))
        == stats
    )


def test_a_scout_of_three_times_the_cost_gains_a_third_as_much():
    zeus = replace(RULES.designs["zeus"], abilities=RULES.designs["icarus"].abilities)
    scouts = side("1 zeus", replace(RULES, designs={**RULES.designs, "zeus": zeus}), stance=Stance.AGGRESSIVE)
    assert scouts.stat(scouts.stacks[0], "anti_ship") == 1300 + 1300 // 6


def test_a_battle_lasts_at_most_five_rounds():
    one = side("1 demeter", RULES)
    assert fought(one, side("1 demeter", RULES), roll=1) is Outcome.DRAWN and len(one.volleys) == 5


def test_the_stance_sets_the_losses_at_which_a_fleet_retreats():
    rounds = {}
    for stance in Stance:
        ours = side("10 phalanx", RULES, stance, can_retreat=True)
        fought(ours, side("5 demeter", RULES), roll=4)
        assert ours.volleys[-1].retreated
        rounds[stance] = len(ours.volleys)
    assert rounds[Stance.EVASIVE] < rounds[Stance.STEADY] < rounds[Stance.AGGRESSIVE]


@pytest.mark.parametrize(
    ("units", "first_round"), [("4 militia", 200), ("2 marines", 600), ("4 militia, 1 lander", 300)]
)
def test_troops_land_at_half_as_unless_marines_or_from_assault_ships(units, first_round):
    landing = Side(ONE_ROUND, on_ground(ONE_ROUND.designs, fleet(1, 0, units), landing=True))
    assert landing.firepower("anti_ship", first_round=True) == first_round


def test_neither_side_is_favoured():
    def force():
        return in_space(RULES.designs, fleet(1, 0, "3 crete, 2 phalanx"), 0, True)

    found = odds(RULES, force, force, trials=1500)
    assert (
        found.won + found.lost + found.drawn == 1500 and found.won > 200 and abs(found.won - found.lost) < 90
    )


def test_the_battle_command():
    def shares(attacker, defender, *flags):
        return json.loads(
            farlanes(
                "battle", "--attacker", attacker, "--defender", defender, "--trials", 200, "--json", *flags
            ).stdout
        )

    assert shares("9 Crete, 2 Phalanx", "2 Phalanx") == {"attacker": 1, "defender": 0, "draw": 0}
    even = shares("3 Crete", " 3  cretes ", "--seed", 4)
    assert sum(even.values()) == pytest.approx(1) and even == shares(
        "3 x Crete light cruiser", "crete, 2 CRETE", "--seed", 4
    )


@pytest.mark.parametrize(
    ("force", "message"),
    [
        ("3 Creet", "did you mean 'crete'"),
        ("2 Marines", "troops"),
        ("0 Crete", "expected 1 to"),
        (" , ", "such as"),
    ],
)
def test_a_force_that_makes_no_sense_is_wrong_usage(force, message):
    result = farlanes("battle", "--attacker", force, "--defender", "1 Zeus")
    assert result.exit_code == 2 and message in result.stderr
