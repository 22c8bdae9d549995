from engine.diplomacy.treaties import break_treaty, declare_war, sign
from engine.simulation.leader_measures import read_leaders
from engine.state.relations import Treaty
from tests.builders.quarrels import next_door


def test_a_broken_pact_and_a_war_count_against_the_one_who_did_it():
    readings, start = [], next_door("treacherous")
    signed = sign(start, 0, 1, Treaty.NON_AGGRESSION)
    read_leaders(readings, start, signed)
    read_leaders(readings, signed, declare_war(break_treaty(signed, 1, 0, Treaty.NON_AGGRESSION), 1, 0, by=1))
    deeds = [(one.turns, one.treaties_signed, one.treaties_kept, one.wars_begun) for one in readings]
    assert deeds == [(2, 1, 1, 0), (2, 1, 0, 1)] and readings[1].personality == "treacherous"
