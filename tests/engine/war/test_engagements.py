"""Who fights whom, and what follows a battle, through whole turns."""

from collections import Counter

import pytest

from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import Frozen
from engine.fleets.sight import update_sightings
from engine.orders.fleets import MoveFleet, SplitFleet
from engine.orders.war import Attack
from engine.rules.war import Stance
from engine.state.relations import Cause, Relation, Treaty
from engine.state.war import Battle, Outcome, Tally
from engine.state.wars_and_treaties import relation_between, with_relation
from engine.war.engagements import fight_battles
from engine.war.expected_fights import provoked
from engine.war.odds import attack_odds
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.states import empire, give, news, passed, view
from tests.builders.wars import fleet, tension_from, theirs, with_fleets, with_rival


def test_forces_at_war_fight_and_those_at_peace_do_not():
    for war in (True, False):
        game = passed(
            with_fleets(with_rival(fleets=[fleet(1, 1, "2 phalanx")], war=war), fleet(1, 1, "9 crete"))
        )
        assert [battle.outcome for battle in news(game, Battle)] == [Outcome.WON] * war
        assert theirs(game).blockaded == war
    assert decode(parse(encode(game))) == game


def test_a_border_clash_adds_the_cost_of_what_was_destroyed_to_tension():
    game = with_fleets(with_rival(fleets=[fleet(1, 1, "2 phalanx")], war=False), fleet(1, 0, "9 crete"))
    game = passed(give(game, Attack(1, 1)), battle=3)
    assert tension_from(game, Cause.FIGHTING) == 2 * 2 and not relation_between(game.relations, 0, 1).war
    assert decode(parse(encode(game))) == game


@pytest.mark.parametrize(
    ("system", "relation", "order", "joins"),
    [
        (1, {}, Attack, False),
        (1, {"war": True}, Attack, True),
        (2, {}, Attack, True),
        (0, {}, Attack, True),
        (2, {"treaties": frozenset([Treaty.NON_AGGRESSION])}, Attack, False),
        (2, {}, MoveFleet, False),
    ],
)
def test_the_odds_and_the_warning_count_a_third_empire_only_if_it_would_fight(system, relation, order, joins):
    """The enemy's colony is at 1, and 2 is empty."""
    game = with_rival(fleets=[fleet(1, system, "1 phalanx")])
    game = with_rival(game, systems=(10,), fleets=[fleet(1, system, "60 zeus")])
    game = with_relation(game, Relation(0, 2, 100 if "war" in relation else 10, **relation))
    game = give(update_sightings(with_fleets(game, fleet(1, system, "9 crete"))), order(1, system))
    odds = attack_odds(view(game), empire(game).fleets, system, attacking=order is Attack)
    assert odds.won == (0 if joins else odds.trials)
    assert any(battle.outcome is Outcome.LOST for battle in news(passed(game), Battle)) == joins
    if order is Attack:
        assert provoked(view(game), system) == [2] * (joins and "war" not in relation)


def test_a_treaty_forbids_attacks():
    game = with_relation(
        with_rival(war=False), Relation(0, 1, 10, treaties=frozenset([Treaty.NON_AGGRESSION]))
    )
    with pytest.raises(Refused, match="treaty"):
        give(with_fleets(game, fleet(1, 0, "9 crete")), Attack(1, 1))


def test_a_beaten_fleet_retreats_along_a_lane_and_loses_the_troops_it_cannot_carry():
    ours = fleet(1, 1, "1 minotaur, 2 demeter, 7 marines", stance=Stance.EVASIVE)
    game = passed(with_fleets(with_rival(fleets=[fleet(1, 1, "8 minotaur")]), ours), battle=1)
    left = empire(game).fleet(1)  # two thirds of 30% of 48 sink one Demeter, at 9
    assert (left.system, left.count("marines"), news(game, Battle)[0].outcome) == (0, 4, Outcome.LOST)
    (told,), (heard,) = news(game, Battle), [e for e in game.empires[1].news if isinstance(e, Battle)]
    marines = game.rules.designs["marines"].name
    assert told.ours.stranded == {marines: 7 - 4} and Tally(marines, 7, 0, 7 - 4) in told.ours.forces
    assert heard.theirs == told.ours and not told.theirs.stranded


@pytest.mark.parametrize("system", [0, 1, 2])
@pytest.mark.parametrize("stance", Stance)
@pytest.mark.parametrize("foes", ["1 zeus", "3 zeus", "9 zeus, 4 phalanx"])
def test_a_battle_tells_of_every_unit_that_it_cost(system, stance, foes):
    ours = fleet(1, system, "4 minotaur, 3 demeter, 3 hydra, 9 marines", stance=stance)
    before = with_fleets(with_rival(fleets=[fleet(1, system, foes)]), ours)
    after = fight_battles(before, Dice(1))
    gone = Counter()
    for sign, game in ((1, before), (-1, after)):
        for squad in (squad for each in empire(game).fleets for squad in each.squads):
            gone[game.rules.designs[squad.design].name] += sign * squad.count
    (battle,) = news(after, Battle)
    assert {tally.name: tally.destroyed for tally in battle.ours.forces if tally.destroyed} == +gone


def test_splitting_a_fleet_changes_no_battle():
    game = with_fleets(
        with_rival(fleets=[fleet(1, 1, "4 crete, 3 phalanx")]), fleet(1, 1, "4 crete, 3 phalanx")
    )
    split = give(game, SplitFleet(1, Frozen(crete=1, phalanx=2)))
    whole, parts = (news(passed(each), Battle)[0] for each in (game, split))
    assert whole.theirs == parts.theirs and whole.outcome == parts.outcome
    assert [t.destroyed for t in whole.ours.forces] == [t.destroyed for t in parts.ours.forces]


def test_allies_fight_as_one_side():
    game = with_rival(
        with_rival(fleets=[fleet(1, 1, "3 crete")]), systems=(2,), fleets=[fleet(1, 1, "3 crete")], war=False
    )
    game = with_relation(game, Relation(0, 2, 0, treaties=frozenset([Treaty.ALLIANCE])))
    game = with_relation(game, Relation(1, 2, 100, war=True))
    (battle,) = news(passed(with_fleets(game, fleet(1, 1, "3 crete"))), Battle)
    assert battle.ours.forces[0].count == 6 and 2 in battle.ours.owners
