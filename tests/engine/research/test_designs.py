import random

import pytest

from engine.base.errors import Refused
from engine.base.records import Frozen, replace
from engine.orders.designs import ShapeDesign
from engine.research import designer
from engine.research.designer import KINDS, Stat
from engine.research.suggested_designs import planned, shapeable
from engine.research.tech_levels import buildable, own_designs, total_output
from engine.rules.fleets import Ability, UnitKind
from engine.rules.loading import changed_rules, default_rules
from engine.state.projects import ProjectKind, Queue
from engine.turn.research_rolls import with_new_design
from engine.units.patrols import full_patrol
from tests.builders.states import (
    ahead,
    empire,
    fresh,
    generated,
    give,
    goods,
    home,
    passed,
    queued,
    rule_file,
    view,
    with_empire,
    with_plenty,
)

RULES = default_rules()
RACES = [key for key, race in RULES.races.items() if race.playable]
FINDERS = {Ability.SCOUT, Ability.EXPLORER}
LISTED = {
    "macedon": "ship -1 1 1/6 1 1 1 0 atmospheric",
    "phalanx": "ship 0 2 1/4 2 2 2 0 atmospheric",
    "icarus": "ship 0 4 1/3 5 2 2 1 atmospheric scout",
    "crete": "ship 0 4 1/3 4 4 2 0",
    "demeter": "ship 0 6 1/2 6 3 2 3",
    "minotaur": "ship 0 6 1/2 5 6 2 1",
    "zeus": "ship 1 12 4/2 10 13 4 2 gunship",
    "hydra": "flight -1 1 1/10 1 1 1 0 atmospheric",
    "militia": "troops -1 1 1/8 2 1 0 0",
    "marines": "troops 0 2 1/4 3 3 0 0 marines",
}


def current():
    """The standard home under today's rules, in which units need goods."""
    return fresh(1, RULES)


def without_goods(design):
    cost = goods(credits=design.price, industry=design.price)
    return replace(design, cost=cost, upkeep=Frozen(credits=design.upkeep["credits"]))


def advanced(game, times=1):
    for _ in range(times):
        game = with_new_design(game, 0, ProjectKind.ADVANCE)
    return game


@pytest.mark.parametrize("key", LISTED)
def test_the_ten_listed_designs(key):
    d = RULES.designs[key]
    upkeep = f"{d.upkeep['credits'] // 100}/{d.group}"
    parts = d.kind, d.level, d.price, upkeep, *(stat.of(d) for stat in Stat), *d.abilities
    assert " ".join(map(str, parts)) == LISTED[key]


def test_every_design_but_the_convoy_obeys_the_rule():
    assert [key for key, design in RULES.designs.items() if designer.design_problem(RULES, design)] == [
        "convoy"
    ]


def test_every_design_but_the_convoy_lists_just_the_cost_and_upkeep_of_the_table():
    assert [key for key, d in RULES.designs.items() if d != designer.costed(RULES, d, d.price)] == ["convoy"]


@pytest.mark.parametrize(
    ("cost", "level", "points"), [(1, -1, 3), (4, 0, 10), (12, 1, 29), (4, 3, 13), (1, 2, 5), (6, 20, 42)]
)
def test_points_change_by_a_tenth_for_each_level_rounded_away_from_zero(cost, level, points):
    design = designer.fitted(RULES, replace(RULES.designs["crete"], level=level), cost)
    assert sum(stat.of(design) for stat in Stat) == points
    assert design.cost == goods(
        credits=cost, industry=cost, smithore=cost / 2, crystite=cost / 4 * (level >= 2)
    )


@pytest.mark.parametrize("race", RACES)
def test_a_race_builds_twelve_common_designs_and_six_of_its_own_with_a_scout_and_troops(race):
    offered = buildable(view(with_empire(fresh(), race=race))).values()
    own = [design for design in offered if design.race]
    assert len(offered) == 18 and [(d.race, d.level) for d in own] == [(race, 0)] * 6
    assert any(FINDERS & set(d.abilities) for d in own) and any(d.kind is UnitKind.TROOPS for d in own)


@pytest.mark.parametrize("race", RACES)
@pytest.mark.parametrize(("options", "times"), [(["light_forces"], 2), ([], 3), (["heavy_forces"], 4)])
def test_home_forces_are_worth_their_multiple_of_output_and_cause_no_shortage(race, options, times):
    game = generated(1, 20, changed_rules({}, options), race=race, rivals=0)
    scouts, _, guard, garrison = fleets = empire(game).fleets
    squads = [squad for fleet in fleets for squad in fleet.squads if squad.design != "convoy"]
    assert sum(RULES.designs[s.design].price * s.count for s in squads) == times * total_output(view(game))
    assert all(FINDERS & set(RULES.designs[s.design].abilities) for s in scouts.squads)
    assert sum(s.count for s in guard.squads) >= full_patrol(view(game), guard.system, home(game)).value
    assert all(RULES.designs[s.design].kind is not UnitKind.SHIP for s in garrison.squads)
    assert not ahead(game).short and {b.building for b in home(game).buildings} == {"shipyard", "depot"}


@pytest.mark.parametrize("race", RACES)
def test_suggestions_are_lawful_varied_and_named_apart_at_every_level(race):
    designs = list(own_designs(view(advanced(with_empire(current(), race=race), 20))).values())
    assert [d.level for d in designs] == [1] * 6 + [2] * 6 + [3] * 6 + [4] * 2
    assert (
        not any(designer.design_problem(RULES, d) for d in designs) and len({d.name for d in designs}) == 20
    )
    assert len({(d.kind, d.price, d.abilities) for d in designs[:6]}) == 6


def test_the_zeus_is_the_humans_first_advance_and_not_theirs_before():
    with pytest.raises(Refused):
        queued(fresh(), Queue(0), "unit", "zeus")
    (design,) = own_designs(view(advanced(current()))).values()
    assert replace(design, race="human", seat=None) == RULES.designs["zeus"]


def test_a_design_that_was_only_sighted_cannot_be_built():
    game = advanced(fresh())
    ((key, design),) = game.designs.items()
    assert key in buildable(view(game))
    assert key not in buildable(
        view(replace(game, designs=game.designs.having(key, replace(design, seat=1))))
    )


def test_no_change_in_the_designer_breaks_the_rule():
    dice, design = random.Random(1), planned(view(current()), "advance")
    for _ in range(400):
        design = dice.choice(
            [
                designer.fitted(RULES, design, dice.randrange(-1, 20)),
                designer.fitted(RULES, replace(design, kind=dice.choice(KINDS))),
                designer.toggled(RULES, design, dice.choice(list(Ability))),
                designer.with_stat(RULES, design, dice.choice(list(Stat)), dice.randrange(-1, 50)),
            ]
        )
        left = designer.points_left(RULES, design)
        assert left >= 0 and not designer.design_problem(
            RULES, replace(design, defence=design.defence + left)
        )


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"defence": 11}, "overspent: 1"),
        ({"defence": 8}, "to spend: 2"),
        ({"level": 2}, "Tech Level 1"),
        ({"abilities": (Ability.ATMOSPHERIC,)}, "up to cost 4"),
        ({"abilities": (Ability.MARINES,)}, "troops"),
        ({"abilities": (Ability.SCOUT, Ability.EXPLORER)}, "not with"),
        ({"abilities": (Ability.SCOUT, Ability.GUNSHIP, Ability.SUPPLY)}, "at most 2"),
        ({"upkeep": goods(credits=3)}, "follow the table"),
        ({"upkeep": goods(energy=2)}, "follow the table"),
        ({"upkeep": goods(credits=4, energy=1)}, "follow the table"),
        ({"upkeep": goods(credits=4, food=2)}, "follow the table"),
        ({"cost": goods(credits=12, industry=12, smithore=5)}, "follow the table"),
        ({"cost": goods(credits=12, industry=11)}, "follow the table"),
        ({"group": 3}, "follow the table"),
        ({"kind": UnitKind.FLIGHT}, "from 1 to 3"),
        ({"name": "icarus FRIGATE"}, "has that name"),
        ({"name": ""}, "will not do"),
    ],
)
def test_an_unlawful_design_is_refused(change, reason):
    with pytest.raises(Refused, match=reason):
        give(current(), ShapeDesign("advance", replace(planned(view(current()), "advance"), **change)))


@pytest.mark.parametrize(("kind", "good"), [(UnitKind.SHIP, "energy"), (UnitKind.TROOPS, "food")])
def test_a_design_that_leaves_out_its_goods_has_them_filled_in(kind, good):
    whole = designer.fitted(RULES, replace(planned(view(current()), "advance"), kind=kind), 2)
    game = advanced(give(current(), ShapeDesign("advance", without_goods(whole))))
    (design,) = own_designs(view(game)).values()
    assert design.cost == goods(credits=2, industry=2, smithore=1)
    assert design.upkeep == goods(credits=1, **{good: 0.5})


def test_a_design_that_a_rule_file_reprices_without_its_goods_can_still_be_renamed():
    # The goods of a Zeus of cost 12 stay in the rules. One of cost 11 has 24 points and a tenth more.
    game = fresh(
        1,
        rule_file("designs.zeus = { cost = { credits = 11, industry = 11 }, defence = 8 }"),
    )
    game = give(game, ShapeDesign("advance", replace(planned(view(game), "advance"), name="Wren")))
    assert planned(view(game), "advance").cost == goods(credits=11, industry=11, smithore=5.5)


def test_a_design_can_be_shaped_before_and_after_it_arrives_until_it_is_queued():
    shaped = replace(designer.fitted(RULES, planned(view(current()), "advance"), 2), name="Wren", about="")
    game = advanced(give(with_plenty(current()), ShapeDesign("advance", shaped)))
    key = shapeable(view(game))[0]
    assert game.designs[key] == shaped and planned(view(game), "advance").name != "Wren"
    game = queued(give(game, ShapeDesign(key, replace(shaped, name="Lark"))), Queue(0), "unit", key)
    assert game.designs[key].name == "Lark" and empire(passed(game)).fleet(1).count(key) == 1
    for state in (game, passed(game)):
        with pytest.raises(Refused, match="not been built"):
            give(state, ShapeDesign(key, shaped))
