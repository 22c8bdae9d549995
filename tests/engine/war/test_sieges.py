"""Blockades, bombardment, landings, raids and capitulation, through whole turns."""

from collections import Counter

import pytest

from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import Frozen, put, replace
from engine.fleets.sight import look_around
from engine.newgame.game_checks import check_game
from engine.orders.fleets import MoveFleet, SplitFleet
from engine.orders.war import Attack, Bombard, Capitulate, Invade
from engine.rules.war import Stance
from engine.state.fleet import Readiness, Target
from engine.state.projects import Queue
from engine.state.relations import Cause, Relation, Treaty
from engine.state.war import (
    Battle,
    Blockaded,
    Bombarded,
    Capitulated,
    Conquered,
    MayCapitulate,
    Outcome,
    Raided,
    Tally,
)
from engine.state.wars_and_treaties import between, with_relation
from engine.units.patrols import full_patrol, raid_risks
from engine.war.engagements import fight_battles
from engine.war.expected_fights import provoked
from engine.war.native_forces import muster_natives
from engine.war.odds import attack_odds
from engine.war.sieges import bombardment
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.states import (
    charted,
    empire,
    fresh,
    give,
    home,
    news,
    passed,
    queued,
    rules_with,
    settled,
    view,
    with_empire,
    with_plenty,
)
from tests.builders.wars import beaten, fleet, with_fleets, with_rival


def theirs(game, system=1):
    return game.empires[1].colony(system)


def tension_from(game, cause):
    return between(game.relations, 0, 1).causes.get(cause, 0)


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
    assert tension_from(game, Cause.FIGHTING) == 2 * 2 and not between(game.relations, 0, 1).war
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
    game = give(look_around(with_fleets(game, fleet(1, system, "9 crete"))), order(1, system))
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
    game = passed(with_fleets(with_rival(fleets=[fleet(1, 1, "3 zeus")]), ours), battle=1)
    left = empire(game).fleet(1)  # 30% of 39 sinks one Demeter, at 9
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


def test_a_blockade_lasts_while_an_enemy_holds_the_space():
    game = passed(with_fleets(with_rival(fleets=[fleet(1, 0, "2 crete")])))
    assert home(game).blockaded and news(game, Blockaded) == [Blockaded(0)]
    game = passed(MoveFleet(1, 1).apply(game, 1))
    assert not home(game).blockaded and news(game, Blockaded) == [Blockaded(0, lifted=True)]


def test_a_ship_launched_under_blockade_does_not_lift_it_before_it_has_fought():
    game = queued(with_fleets(with_rival(fleets=[fleet(1, 0, "9 crete")])), Queue(0), "unit", "macedon")
    game = passed(game)
    assert empire(game).fleets[0].count("macedon") == 1
    assert home(game).blockaded and news(game, Blockaded) == [Blockaded(0)]


@pytest.mark.parametrize(
    ("units", "points"), [("1 zeus", 26), ("2 crete, 9 hydra", 8), ("1 minotaur, 4 marines", 6)]
)
def test_ships_bombard_gunships_double_and_flights_never(units, points):
    assert bombardment(fresh().rules, fresh().rules.designs, [fleet(1, 0, units)]) == points


def test_a_point_costs_ten_times_its_value_and_tension_rises_by_what_was_spent():
    # A second colony keeps the rival in the game, and so its Tension on record.
    game = with_fleets(with_rival(systems=(1, 4), war=False, census=2), fleet(1, 1, "1 zeus"))
    game = passed(give(game, Bombard(1, 1, Target.CENSUS)))
    assert (theirs(game).census, theirs(game).morale, tension_from(game, Cause.BOMBARDMENT)) == (1, 1, 20)
    game = passed(game)
    assert (
        theirs(game) is None
        and tension_from(game, Cause.BOMBARDMENT) == 30
        and news(game, Bombarded)[0].razed
    )


def test_points_that_remove_nothing_are_kept_while_the_blockade_lasts():
    game = give(with_fleets(with_rival(), fleet(1, 1, "2 crete")), Bombard(1, 1))
    assert [theirs(passed(game, turns)).productivity for turns in (2, 3)] == [2, 1]
    assert theirs(passed(give(passed(game), MoveFleet(1, 0)))).shelled == 0


def test_nothing_is_bombarded_or_invaded_while_the_space_is_contested():
    game = with_fleets(with_rival(fleets=[fleet(1, 1, "9 demeter")]), fleet(1, 1, "9 demeter, 9 marines"))
    game = passed(give(game, Invade(1, 1)), battle=1)
    assert [battle.on_ground for battle in news(game, Battle)] == [False] and not theirs(game).blockaded


@pytest.mark.parametrize(("garrison", "taken"), [("2 militia", True), ("40 militia", False)])
def test_a_conquered_colony_keeps_its_people_plots_and_productivity_at_low_morale(garrison, taken):
    start = with_rival(systems=(2, 1), fleets=[fleet(1, 1, garrison)], census=8)
    game = passed(give(with_fleets(start, fleet(1, 1, "2 demeter, 6 marines")), Invade(1, 1)))
    assert bool(news(game, Conquered)) == (theirs(game) is None) == taken
    if taken:
        colony = empire(game).colony(1)
        assert (colony.census, colony.productivity, colony.morale, colony.sites) == (
            8,
            2,
            2,
            theirs(start).sites,
        )
        assert not colony.blockaded
    check_game(game)


def natives_at_one(game):
    game = with_plenty(charted(settled(game, 1, census=2)))
    own, free = empire(game).colonies
    return muster_natives(replace(with_empire(game, colonies=(own,)), independents=(free,)))


def test_natives_only_defend_themselves_and_can_be_conquered():
    game = with_fleets(natives_at_one(fresh()), fleet(1, 1, "4 minotaur, 4 marines"))
    assert not news(passed(game), Battle)
    game = passed(give(game, Invade(1, 1)))
    assert [battle.on_ground for battle in news(game, Battle)] == [False, True]
    assert empire(game).colony(1) and not game.independents and not game.native_forces


@pytest.mark.parametrize(
    ("changes", "each"),
    [("", {"macedon": 2, "militia": 1}), ("war = { native_fleet = 3, native_garrison = 0 }", {"macedon": 3})],
)
def test_natives_have_so_many_ships_and_troops_for_each_census(changes, each):
    game = natives_at_one(fresh(rules=rules_with(changes)))
    (forces,), census = game.native_forces, game.independents[0].census
    assert {s.design: s.count for s in forces.squads} == {key: n * census for key, n in each.items()}


@pytest.mark.parametrize(("lost", "gives_in"), [(2, True), (1, False)])
def test_a_rival_that_has_lost_its_home_and_a_third_of_its_census_capitulates(lost, gives_in):
    game = passed(beaten(1, lost))
    assert bool(empire(game).colony(1)) == bool(news(game, Capitulated)) == gives_in
    check_game(game)


def test_the_player_is_asked_and_never_forced():
    game = passed(beaten(0, 8))
    assert news(game, MayCapitulate) and empire(game).colonies
    assert not empire(give(game, Capitulate())).colonies
    with pytest.raises(Refused, match="lost its home"):
        give(fresh(), Capitulate())


def test_a_full_patrol_is_capacity_plus_census():
    systems = put(
        fresh().galaxy.systems, 1, replace(fresh().galaxy.systems[1], importance="minor", traits=("nebula",))
    )
    game = charted(replace(fresh(), galaxy=replace(fresh().galaxy, systems=systems)))
    assert (full_patrol(view(game), 0, home(game)).value, full_patrol(view(game), 1, None).value) == (16, 5)


@pytest.mark.parametrize(
    ("guard", "risk"),
    [
        (fleet(1, 0, "16 macedon"), 0),
        (fleet(1, 0, "15 macedon, 9 hydra, 9 militia, 1 convoy"), 10),
        (fleet(1, 0, "16 macedon", readiness=Readiness.RESERVE), 10),
    ],
)
def test_only_a_full_patrol_of_active_armed_ships_rules_out_a_raid(guard, risk):
    assert raid_risks(view(with_fleets(fresh(), guard))) == {0: risk}


def test_a_patrol_can_be_measured_by_income_and_then_flights_count():
    game = fresh(1, rules_with('options = ["patrol_by_income"]'))
    assert full_patrol(view(game), 0, home(game)).value == 8 + 4 + 6 + 6
    assert raid_risks(view(with_fleets(game, *empire(game).fleets, fleet(9, 0, "18 hydra")))) == {0: 0}


@pytest.mark.parametrize(("roll", "raided"), [(10, True), (11, False)])
def test_raiders_destroy_a_lone_convoy_one_turn_in_ten(roll, raided):
    game = with_fleets(charted(fresh()), fleet(1, 0, "16 macedon"), fleet(2, 1, "1 convoy"))
    game = passed(game, raid=roll, battle=6)
    assert bool(game.raiders) == raided == (empire(game).fleet(2) is None)


def test_raiders_that_win_stay_steal_blockade_and_grow_until_they_are_cleared():
    game = with_fleets(with_plenty(settled(fresh(), 1, census=2)), fleet(1, 0, "16 crete"))
    game = passed(game, raid=1)
    (raided,) = news(game, Raided)
    assert raided.stolen["credits"] == 100_000 * 2 // 10 // 10 and empire(game).colony(1).morale == 1
    assert empire(game).colony(1).blockaded
    game = passed(game, 6)
    assert game.raiders[0].count("macedon") == raided.ships + 2
    game = passed(give(game, MoveFleet(1, 1)))
    assert not game.raiders and not empire(game).colony(1).blockaded


def test_raiders_that_do_not_win_leave():
    game = passed(fresh(), raid=1)
    assert len(news(game, Battle)) == 1 and not game.raiders and not news(game, Raided)


def test_a_conquest_shows_the_systems_beside_it():
    game = with_fleets(with_rival(systems=(2, 1)), fleet(1, 1, "2 demeter, 6 marines"))
    beside = {lane.beyond(1) for lane in game.galaxy.lanes if 1 in (lane.a, lane.b)}
    game = passed(give(with_empire(game, explored=frozenset({0, 1})), Invade(1, 1)))
    assert beside - {0} and empire(game).explored == {0, 1} | beside


def test_an_invader_leaves_alone_a_bystander_with_whom_it_is_at_peace():
    game = with_rival(with_rival(systems=(2, 1)), systems=(3,), fleets=[fleet(1, 1, "1 crete")], war=False)
    game = passed(give(with_fleets(game, fleet(1, 1, "2 demeter, 6 marines")), Invade(1, 1)))
    assert empire(game).colony(1) and game.empires[2].fleets[0].system == 1
    assert not any(isinstance(event, Battle) for event in game.empires[2].news)
