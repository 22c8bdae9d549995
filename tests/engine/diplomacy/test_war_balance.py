"""Who is winning a war, and what that does to a bare Armistice."""

import pytest

from engine.base.errors import Refused
from engine.base.records import replace
from engine.diplomacy.memory import betray
from engine.diplomacy.treaty_chances import chance, most_gift
from engine.diplomacy.war_balance import peace_worth, war_balance, wish_for_peace
from engine.orders.diplomacy import Gift, Propose
from engine.rules.races import Manner
from engine.state.empire import ChosenLeader
from engine.state.fleet import Task
from engine.state.peace import Threat
from engine.state.relations import Treaty
from engine.view.own import view_of
from engine.war.threats import note_threats
from tests.builders.beacons import lit
from tests.builders.met_rivals import changed
from tests.builders.peace import at_the_gates, between, with_war
from tests.builders.states import empire, give, neighbours, passed, view, with_empire
from tests.builders.wars import fleet, long_war, with_fleets, with_rival


def test_the_balance_counts_colonies_losses_sieges_and_weariness_and_is_the_same_from_both_sides():
    threats = (
        Threat(1, holder=1, blockaded=True, falling=True),
        Threat(0, holder=0, blockaded=True, home=True),
    )
    game = with_war(long_war(with_rival(), 16), a_lost=1, b_lost=3, a_destroyed=10, b_destroyed=50)
    game = with_war(game, threats=threats)
    # The attacker's weariness is 10 × 3 + 4, and the defender's 10 × 1 + 12.
    parts = [3 * 15, -15, 20 * (50 - 10) // (60 + 40), 4, 12, -4 * 4, (22 - 34) // 4]
    ours, theirs = (war_balance(view_of(game, seat), between(game)) for seat in (0, 1))
    assert [part.value for part in ours.parts] == parts
    assert ours.value == sum(parts) == -theirs.value


def test_a_battle_adds_to_the_losses_of_the_war():
    game = with_rival(fleets=[fleet(1, 1, "1 crete")])
    game = passed(with_fleets(game, fleet(1, 1, "40 crete", task=Task.ATTACK, against=frozenset({1}))))
    assert between(game).b_destroyed == game.rules.designs["crete"].price
    assert between(game).threats == (Threat(1, holder=1, blockaded=True, home=True),)


def test_a_home_is_about_to_fall_to_enough_ships_and_troops_that_are_there_or_one_jump_away():
    game = with_rival()
    home, near = empire(game).home, neighbours(game)
    far = next(system for system in view(game).chart.systems if system not in (home, *near))

    def is_falling(game):
        return any(threat.falling for threat in between(game).threats)

    assert is_falling(at_the_gates(game)) and is_falling(at_the_gates(game, near[0]))
    assert not is_falling(at_the_gates(game, far))
    assert not is_falling(at_the_gates(game, units="30 crete, 1 marines"))
    assert not is_falling(at_the_gates(with_fleets(game, fleet(1, home, "31 crete"))))


def test_a_rival_about_to_take_the_home_refuses_a_bare_armistice_whatever_the_gift_and_the_charm():
    game = with_rival()
    charming = next(key for key, race in game.rules.races.items() if Manner.CHARISMATIC in race.traits)
    # The rival is as weary as it can be, and the war has cooled.
    game = with_war(long_war(with_empire(game, race=charming), 60, aggressor=1), tension=80)

    def signings(game):
        game, signed = give(game, Gift(1, most_gift(view(game), between(game)))), 0
        for seed in range(200):
            try:
                signed += not between(give(replace(game, seed=seed), Propose(1, Treaty.ARMISTICE))).war
            except Refused as refusal:
                assert "about to take your home" in str(refusal)
        return signed

    assert signings(at_the_gates(game)) <= 200 // 20
    assert signings(game) > 200 // 2


def test_it_takes_back_an_offer_of_an_armistice_once_the_home_is_in_its_grasp():
    game = with_war(with_rival(), offer=Treaty.ARMISTICE)
    assert between(note_threats(game)).offer and not between(at_the_gates(game)).offer


@pytest.mark.parametrize(
    ("turns", "aggressor", "expected"),
    [(0, 0, 0), (11, 0, 8 + 5 // 2 - 2 * 2 - 4), (2, 1, 0), (26, 1, 8 + 60 // 2 + 10 // 2)],
)
def test_the_war_adds_named_modifiers_to_the_fixed_roll(turns, aggressor, expected):
    game = long_war(with_rival(), turns, aggressor)
    assert chance(view(game), between(game), Treaty.ARMISTICE).value == expected


def test_a_truce_costs_a_side_that_is_about_to_win_four_times_as_much():
    game = with_rival()
    usual, stopping = (peace_worth(view(each), between(each), 1).value for each in (game, lit(game)))
    point = game.rules.peace.price.point * game.empires[0].census
    assert usual < 0 and stopping == 4 * (usual - 60 * point)


def test_a_winner_puts_a_price_on_peace_and_a_loser_would_pay_for_it():
    game = with_war(long_war(with_rival(), 12), b_lost=3)
    winner, loser = (peace_worth(view(game), between(game), seat).value for seat in (0, 1))
    # The attacker's weariness is 6 × 3, and the defender's 6 × 1 + 12.
    lead, weary = 3 * 15, 18
    point = game.rules.peace.price.point * game.empires[1].census
    assert (winner, loser) == ((weary - lead - 20) * point, (weary + lead - 20) * point)


def wish(game, part):
    parts = wish_for_peace(view(game), between(game), 1).parts
    return sum(each.value for each in parts if each.label == part)


@pytest.mark.parametrize(
    ("turns", "aggressor", "lost", "expected"),
    [
        (0, 0, 0, 48),
        (0, None, 0, 48),
        (0, 1, 0, 0),
        # A lost colony is 15 points of lead, 1 more for the weariness that it brings, and 15 of outrage.
        (0, 0, 3, 48 + 3 * 31),
        (0, 1, 3, 3 * 31),
        (6, 0, 2, 24 + 31),
        (12, 0, 3, 0),
    ],
)
def test_a_new_war_and_its_first_losses_outrage_a_side_for_twelve_turns(turns, aggressor, lost, expected):
    game = with_war(long_war(with_rival(), turns, aggressor), b_lost=lost)
    assert wish(game, "Outrage") == -expected


@pytest.mark.parametrize("aggressor", [0, 1, None])
def test_no_show_of_force_on_a_wars_first_turn_has_a_rival_pay_for_peace(aggressor):
    threats = tuple(Threat(system, holder=1, blockaded=True, falling=True) for system in range(1, 9))
    game = with_war(long_war(with_rival(), 0, aggressor), threats=threats)
    assert wish_for_peace(view(game), between(game), 1).value == -48 - 20


def test_each_colony_that_is_snatched_makes_the_next_turns_peace_dearer():
    games = (with_war(long_war(with_rival(), 1), b_lost=lost) for lost in range(12))
    prices = [-peace_worth(view(game), between(game), 1).value for game in games]
    assert prices[0] > 0 and prices == sorted(set(prices))


def test_a_colony_that_falls_to_the_attack_that_starts_a_war_counts_in_it():
    game = with_rival(war=False, systems=(1, 2))
    game = passed(
        with_fleets(game, fleet(1, 2, "40 crete, 40 marines", task=Task.INVADE, against=frozenset({1})))
    )
    assert empire(game).colony(2) and (between(game).aggressor, between(game).b_lost) == (0, 1)


def test_peace_is_worth_less_with_an_empire_that_has_broken_its_word():
    game = changed(with_rival(), 1, leader=ChosenLeader(personality="honourable", ambition="wealth"))
    assert wish(game, "The enemy has broken its word") == 0
    assert wish(betray(game, 0, 1), "The enemy has broken its word") == -40
