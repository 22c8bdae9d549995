"""An edited save or rule file is refused with one message, or plays."""

from contextlib import suppress

import pytest

from engine.ai.whole_turn import play_turn
from engine.base.errors import BadData
from engine.rules.tables import merged
from engine.state.news import Rung, Setback
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.mutated_rules import mutated
from tests.builders.mutated_saves import mid_game, mid_table, mutated_save, plays_on, with_value

BILLION = 10**9
COLONY, SQUAD = ("empires", 0, "colonies", 0), ("empires", 0, "fleets", 0, "squads", 0)


def loaded(table):
    try:
        return decode(table)
    except BadData as error:
        assert str(error).isprintable() and (error.path or "key" in str(error) or "cut off" in str(error))
        return None


def test_the_save_that_is_mutated_has_a_bit_of_everything():
    game = mid_game()
    colonies = [colony for empire in game.empires for colony in empire.colonies]
    assert game.designs and any(relation.war for relation in game.relations)
    assert any(colony.kitchen.finds for colony in colonies) and any(colony.queue for colony in colonies)


@pytest.mark.slow
@pytest.mark.parametrize("first", range(0, 400, 100))
def test_a_mutated_save_is_refused_or_plays(first):
    """Edits that load are piled up, since a turn costs far more than a load."""
    table, kept = mid_table(), 0
    for seed in range(first, first + 10):
        edited, _ = mutated_save(table, seed)
        if loaded(edited):
            table, kept = edited, kept + 1
    assert 2 <= kept < 10 and table != mid_table()
    plays_on(decode(table))


def with_rules(changes):
    return mid_table() | {"rules": merged(mid_table()["rules"], changes)}


@pytest.mark.slow
def test_mutated_rules_are_refused_or_play_with_rivals_and_governors():
    rules = {}
    for seed in range(100, 125):
        piled = rules | mutated(seed)
        with suppress(BadData):
            rules = piled if loaded(with_rules(piled)) else rules
    assert len(rules) > 5
    plays_on(decode(with_rules(rules)))


@pytest.mark.parametrize(
    ("path", "value", "message"),
    [
        (("biotas", 0, "planet"), 8, r"biotas\[0\].planet: expected 0 to"),
        (("deposits", 0, "planet"), 8, r"deposits\[0\].planet: expected 0 to"),
        (("empires", 1, "next_id"), BILLION, r"empires\[1\].next_id: expected at most"),
    ],
)
def test_what_could_not_be_played_is_refused_by_key(path, value, message):
    with pytest.raises(BadData, match=message):
        decode(with_value(mid_table(), path, value))


def test_an_explorer_must_face_a_lane():
    fleet = mid_table()["empires"][0]["fleets"][0] | {"task": "explore", "destination": 0}
    fleet["heading"] = {"direction": 1, "far": True}
    table = with_value(mid_table(), SQUAD[:4], fleet)
    table["lanes"] = [lane for lane in table["lanes"] if 0 not in (lane["a"], lane["b"])]
    with pytest.raises(BadData, match=r"fleets\[0\].heading: no lane leads that way"):
        decode(table)


def test_a_tally_at_its_limit_stays_there():
    after = play_turn(decode(with_value(mid_table(), (*COLONY, "cared_turns"), 10_000)))
    assert decode(parse(encode(after))).empires[0].colonies[0].cared_turns == 10_000


def test_a_billion_ships_that_cannot_be_paid_for_are_thinned_in_one_turn():
    table = with_value(mid_table(), (*SQUAD, "count"), BILLION)
    plays_on(game := decode(table))
    design, after = game.empires[0].fleets[0].squads[0].design, play_turn(game).empires[0]
    scrapped = sum(e.count for e in after.news if isinstance(e, Setback) and e.rung is Rung.SCRAP_SHIP)
    hull = game.all_designs[design]
    # Each ship scrapped pays for the reserve upkeep of some others, so only that share of them goes.
    keep = hull.upkeep["credits"] * game.rules.ladder.reserve_upkeep / hull.group
    share = keep / (keep + hull.cost["credits"] * game.rules.ladder.scrap_value)
    assert scrapped == pytest.approx(BILLION * share, rel=0.001)
    assert sum(fleet.count(design) for fleet in after.fleets) == pytest.approx(BILLION - scrapped, abs=100)


def test_a_food_is_not_found_twice_when_its_planet_s_life_is_deleted():
    game = decode(mid_table() | {"biotas": []})
    assert decode(parse(encode(play_turn(play_turn(game))))).turn == game.turn + 2


@pytest.mark.parametrize(
    ("table", "part", "key"), [("memory", "deeds", "gift"), ("war", "stances", "steady")]
)
def test_a_save_whose_rules_lack_a_kind_is_refused_by_its_name(table, part, key):
    whole = mid_table()
    rest = {name: value for name, value in whole["rules"][table][part].items() if name != key}
    rules = {**whole["rules"], table: {**whole["rules"][table], part: rest}}
    with pytest.raises(BadData, match=f"'{key}' is missing"):
        decode({**whole, "rules": rules})
