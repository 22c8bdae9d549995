"""Rivals remember what they have met, design and build its counter, and arm as their danger grows."""

import pytest

from engine.ai.air_wings import flights_ashore, load_flights
from engine.ai.danger import Danger, danger_to
from engine.ai.fleet_mix import best_kits, cost_by_kind, likely_foe, on_order, wanted_shares
from engine.ai.planning_context import PlanningContext
from engine.ai.research import plan_research
from engine.ai.shipbuilding import plan_last_stand, plan_shipbuilding
from engine.ai.war import plan_war
from engine.base.records import Frozen, replace
from engine.fleets.sight import update_sightings
from engine.research.designer import fitted
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.war import HullClass
from engine.state.projects import Plan, Project, ProjectKind
from engine.state.war import MetDesign
from engine.war.hulls import hull_class
from tests.builders.attention import at_the_front, seeing
from tests.builders.states import empire, goods, home, view, with_colony, with_empire, with_plenty
from tests.builders.wars import fleet

LIGHT, HEAVY, CARRIER = HullClass.LIGHT, HullClass.HEAVY, HullClass.CARRIER
SWARM, GIANTS, WINGS = {"sparta": 100}, {"zeus": 20}, {"atoll": 12, "manta": 60}


def context_of(game, mind="expert"):
    return PlanningContext(game, 0, replace(game.rules.minds[mind], replans=1))


def having_met(units, *forces, war=True):
    game = with_plenty(at_the_front(*forces, war=war), credits=2000)
    met = tuple(MetDesign(1, design, count, game.turn) for design, count in units.items())
    return with_colony(with_empire(game, met_designs=met, advances=1), stock=goods(industry=60))


def with_every_kind(game):
    """The empire has researched a light hull, a heavy one, a carrier and a flight."""

    def design(name, price, kind=UnitKind.SHIP, **stats):
        pattern = Design(name, Frozen(), kind, level=1, seat=0, abilities=(Ability.ATMOSPHERIC,), **stats)
        return fitted(game.rules, pattern, price)

    designs = Frozen(
        light=design("Light", 2, defence=3, anti_ship=3, anti_fighter=1),
        heavy=design("Heavy", 12, defence=13, anti_ship=13, anti_fighter=3),
        deck=design("Deck", 6, defence=8, anti_fighter=2, carries=6),
        bomber=design("Bomber", 1, UnitKind.FLIGHT, defence=2, anti_ship=3),
    )
    return with_empire(replace(game, designs=designs), known_designs=frozenset(designs))


def test_the_largest_force_of_a_design_is_remembered_until_it_fades():
    game = at_the_front("1 crete")
    rival, memory = game.empires[1], game.rules.planners.mix.memory

    def seen(game, units, turns):
        fleets = (fleet(1, rival.home, units),) if units else ()
        return update_sightings(
            replace(game.with_empire(replace(rival, fleets=fleets)), turn=game.turn + turns)
        )

    game = seen(game, "40 sparta, 5 militia", 0)
    first = (MetDesign(1, "sparta", 40, game.turn),)
    assert empire(game).met_designs == empire(seen(game, "20 sparta", memory // 2)).met_designs == first
    assert [met.count for met in empire(seen(game, "21 sparta", memory // 2)).met_designs] == [21]
    assert empire(seen(game, "", memory - 1)).met_designs == first
    assert empire(seen(game, "", memory)).met_designs == ()


@pytest.mark.parametrize(("met", "counter"), [(SWARM, HEAVY), (GIANTS, CARRIER), (WINGS, LIGHT)])
def test_a_rival_wants_most_of_the_counter_and_builds_it_first(met, counter):
    context = context_of(with_every_kind(having_met(met)))
    kits = best_kits(context, likely_foe(context))
    shares = wanted_shares(context.planners, {kind: kit.worth for kind, kit in kits.items()})
    assert max(shares, key=shares.get) is counter
    plan_shipbuilding(context)
    ordered = cost_by_kind(context.view, on_order(context.view))
    assert max(ordered, key=ordered.get) is counter


def test_kinds_that_fight_equally_well_are_mixed_by_their_weights():
    rules = at_the_front().rules
    mix = rules.planners.mix
    weights = {LIGHT: mix.light, HEAVY: mix.heavy, CARRIER: mix.carriers}
    free = 100 - 3 * mix.least_share
    assert wanted_shares(rules.planners, dict.fromkeys(weights, 50)) == {
        kind: mix.least_share + free * weight // sum(weights.values()) for kind, weight in weights.items()
    }


def test_a_novice_builds_the_same_whatever_it_has_met():
    one, other = (likely_foe(context_of(having_met(met), "novice")) for met in (SWARM, GIANTS))
    assert one == other


def test_a_rival_with_no_heavy_hull_designs_one_against_a_swarm():
    plan_research(context := context_of(having_met(SWARM, war=False)))
    assert hull_class(context.view.rules.war, context.view.empire.blueprints["advance"]) is HEAVY
    assert ProjectKind.VARIANT not in [project.plan.kind for project in context.view.empire.queue]


def test_a_rival_at_war_researches_the_counter_as_a_variant_and_leaves_a_shaped_advance_alone():
    game = having_met(SWARM)
    shaped = replace(game.rules.designs["marines"], name="Mine", race=None, seat=0)
    plan_research(context := context_of(with_empire(game, blueprints=Frozen(advance=shaped))))
    blueprints, first = context.view.empire.blueprints, context.view.empire.queue[0]
    assert (first.plan.kind, first.repeat) == (ProjectKind.VARIANT, False)
    assert hull_class(game.rules.war, blueprints["variant"]) is HEAVY
    assert blueprints["advance"] == shaped


def test_a_stack_on_the_border_is_a_danger_once_it_nears_the_cost_of_the_whole_fleet():
    game = at_the_front("25 crete", war=False)
    most = 100 * game.rules.planners.arms.alarm // 100
    assert danger_to(view(seeing(game, f"{most} macedon"))) is Danger.NONE
    assert danger_to(view(seeing(game, f"{most + 1} macedon"))) is Danger.MASSING


def test_a_losing_rival_drops_its_great_work_and_puts_ships_first():
    game = having_met(SWARM, "1 crete")
    work = Project(90, Plan(ProjectKind.GREAT_WORK, next(iter(game.rules.great_works)), home(game).system))
    game = with_colony(with_empire(game, queue=(work,)), queue=(Project(91, Plan(ProjectKind.PRODUCTIVITY)),))
    plan_last_stand(holding := context_of(game))
    assert holding.deeds == []
    plan_last_stand(losing := context_of(with_empire(game, peak_census=2 * home(game).census)))
    *ships, last = losing.view.empire.colonies[0].queue
    assert losing.view.empire.queue == ()
    assert last.id == 91 and {project.plan.kind for project in ships} == {ProjectKind.UNIT}


def test_carriers_in_port_take_on_as_many_flights_as_they_have_berths():
    load_flights(context := context_of(at_the_front("2 demeter, 1 marines", "9 hydra")))
    assert [f.count("hydra") for f in context.view.empire.fleets] == [5, 4]


def test_an_overfull_fleet_takes_its_flights_back_aboard_in_the_same_turn():
    plan_war(context := context_of(at_the_front("2 demeter, 9 hydra", war=False), "standard"))
    berths = 2 * context.view.designs["demeter"].carries
    assert [f.count("hydra") for f in context.view.empire.fleets if f.count("demeter")] == [berths]


def test_flights_ashore_are_those_beyond_the_berths_in_port():
    game = at_the_front("2 demeter", "9 hydra")
    berths = 2 * game.rules.designs["demeter"].carries
    assert flights_ashore(view(game), home(game).system) == 9 - berths


def test_scouts_tell_nothing_of_the_force_to_build_against():
    assert likely_foe(context_of(having_met({"hermes": 20}))) == likely_foe(context_of(having_met({})))
