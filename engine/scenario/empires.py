"""Turns the standard starting empires and their relations into those that a scenario describes."""

from collections.abc import Mapping

from engine.base.amounts import added
from engine.base.errors import require, within
from engine.base.field_types import choose, describe, hint, normal_key
from engine.base.records import Frozen, replace
from engine.colonies.defenders import defences_building
from engine.colonies.levels import with_level
from engine.colonies.sliders import even_shares
from engine.diplomacy.memory import remember
from engine.galaxy.chart import chart_of, whole_chart
from engine.galaxy.planets import by_promise
from engine.newgame.game_checks import check_colony
from engine.newgame.homes import provision
from engine.rules.fleets import Design, UnitKind
from engine.rules.model import Rules
from engine.scenario.model import FixedColony, FixedEmpire, FixedFleet, FixedRelation, FixedSite, given
from engine.scenario.names import SystemNames
from engine.scenario.research import with_scenario_research
from engine.state.colony import Built, Colony
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Squad, Task
from engine.state.galaxy import System
from engine.state.game import GameState
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import MOST_TENSION, overlord_of, relation_between, with_relation
from engine.surface.deposits import TrueGround
from engine.units.squads import regrouped
from engine.view.own import view_of


def planet_of(system: System, number: int) -> int:
    """Returns the index of a planet. A file counts planets from 1, as their names do."""
    most = len(system.planets)
    require(number <= most, f"expected 1 to {most}; list more `planets` for {system.name}", "planet")
    return number - 1


def with_scenario_empire(game: GameState, seat: int, fixed: FixedEmpire, names: SystemNames) -> GameState:
    game = with_scenario_research(game, seat, fixed)
    empire, designs = (
        replace(game.empires[seat], **given(fixed, "name", "leader")),
        view_of(game, seat).designs,
    )
    if fixed.forces is not None:
        fleets = []
        for place, force in enumerate(fixed.forces):
            with within("forces", place):
                fleets.append(_fleet(designs, place + 1, force, _where(empire, force.system, names)))
        empire = replace(empire, fleets=tuple(fleets), next_id=len(fleets) + 1)
    listed = [names.find(name, "explored", place) for place, name in enumerate(fixed.explored)]
    colonies: dict[int, tuple[int, FixedColony]] = {}
    for place, colony in enumerate(fixed.colonies):
        with within("colonies", place):
            system = _where(empire, colony.system, names)
            others = (other.colony(system) for other in game.empires if other.seat != seat)
            problem = f"{game.galaxy.systems[system].name} has a colony already; choose a free system"
            require(system not in colonies and not any(others), problem, "system")
            colonies[system] = place, colony
    held = [*colonies, *(fleet.system for fleet in empire.fleets)]
    game = game.with_empire(replace(empire, explored=_with_ways(game, empire, {*listed, *held}, held)))

    if any(surface.system == empire.home for surface in game.surfaces):
        colonies.setdefault(empire.home, (0, FixedColony()))
    for system in sorted(colonies, key=lambda system: system != empire.home):
        with within("colonies", colonies[system][0]):
            game = _with_colony(game, seat, system, colonies[system][1])
    empire = _stocked(game, game.empires[seat], fixed)
    return game.with_empire(replace(empire, peak_census=empire.census))


def _where(empire: Empire, name: str | None, names: SystemNames) -> int:
    return names.find(name, "system") if name else empire.home


def _fleet(designs: Mapping[str, Design], id: int, fixed: FixedFleet, system: int) -> Fleet:
    require(fixed.units, "expected at least one unit, such as { icarus = 2 }", "units")
    with within("units"):
        squads = [Squad(choose(key, designs, "design"), count) for key, count in fixed.units.items()]
    for key, count in fixed.crippled.items():
        most = fixed.units.get(key, 0)
        require(count <= most, f"expected at most {most}, the number in `units`", "crippled", key)
        require(designs[key].kind is not UnitKind.FLIGHT, "flights are never crippled", "crippled", key)
        squads += Squad(key, -count), Squad(key, count, crippled=True)
    return Fleet(id, system, regrouped(squads), Task(fixed.task), stance=fixed.stance)


def _with_ways(game: GameState, empire: Empire, known: set[int], held: list[int]) -> frozenset[int]:
    """Returns the known systems, with a way from the home to each of the empire's colonies and fleets."""
    known |= empire.explored
    joined, chart = chart_of(game.galaxy, frozenset(known)).jumps_from(empire.home), whole_chart(game.galaxy)
    for system in held:
        while system not in joined:
            system = next(near for near in chart.jumps_from(empire.home) if near in chart.neighbours[system])
            known.add(system)
    return frozenset(known)


def _with_colony(game: GameState, seat: int, id: int, fixed: FixedColony) -> GameState:
    rules, empire, system, ground = game.rules, game.empires[seat], game.galaxy.systems[id], TrueGround(game)
    home = empire.colony(id)
    usual = 0 if home else by_promise(rules, system, empire.race)[0]
    sites = []
    for place, site in enumerate(fixed.sites or [FixedSite(usual + 1)]):
        with within("sites", place):
            sites.append(replace(ground.land(id, planet_of(system, site.planet)), **given(site, "plots")))
    colony = home or Colony(id, Frozen({empire.race: 1}), 1, 1, even_shares(rules), ())
    colony = replace(colony, sites=tuple(sites), stock=Frozen(), **given(fixed, "productivity"))
    if fixed.people is not None:
        colony = replace(colony, people=Frozen(sorted(fixed.people.items())))
    morale = min(rules.home.morale, colony.census) if fixed.morale is None else fixed.morale
    colony = replace(colony, morale=morale)
    if fixed.shares is not None:
        colony = replace(colony, shares=Frozen(dict.fromkeys(rules.sliders, 0) | fixed.shares))
    if fixed.buildings is not None:
        on_planet = {key for key in fixed.buildings if rules.buildings[key].queue == "planet"}
        built = (Built(key, sites[0].planet if key in on_planet else None) for key in fixed.buildings)
        colony = replace(colony, buildings=tuple(built))
    colony = _with_defences(rules, replace(colony, restless=fixed.restless), fixed.defences)
    check_colony(game := ground.kept_in(game), colony, ground.deposits.keys())

    # Each colony is laid out to keep itself, and the home to keep the fleets too.
    alone = replace(empire, colonies=(colony,), fleets=empire.fleets if home else ())
    laid = provision(view_of(game.with_empire(alone), seat), (), keep_sliders=True)
    if not any(site.plots for site in fixed.sites or ()):
        colony = replace(colony, sites=laid.colonies[0].sites)
    colony = replace(colony, stock=laid.colonies[0].stock)
    if home:
        return game.with_empire(replace(empire.with_colony(colony), stock=laid.stock))
    stock = added(empire.stock, laid.stock)
    return game.with_empire(replace(empire, colonies=(*empire.colonies, colony), stock=stock))


def _with_defences(rules: Rules, colony: Colony, levels: int) -> Colony:
    if not levels:
        return colony
    key = defences_building(rules)
    most = rules.buildings[key].levels if key else 0
    require(key and levels <= most, f"expected at most {most} levels", "defences")
    return with_level(colony, str(key), None, levels)


def with_scenario_loyalties(game: GameState, seat: int, fixed: FixedEmpire, names: SystemNames) -> GameState:
    """Names the empires that restless colonies were taken from. Every empire must have its name by now."""
    for place, listed in enumerate(fixed.colonies):
        if listed.taken_from is not None:
            with within("colonies", place, "taken_from"):
                empire, old = game.empires[seat], seat_named(game, listed.taken_from)
                require(listed.restless, "only a restless colony has one; set `restless` too")
                require(old != seat, "expected another empire")
                colony = empire.colony(_where(empire, listed.system, names))
                assert colony is not None
                game = game.with_empire(empire.with_colony(replace(colony, loyal_to=old)))
    return game


def seat_named(game: GameState, name: str) -> int:
    seats = {normal_key(empire.name): empire.seat for empire in game.empires}
    names = [empire.name for empire in game.empires]
    require(normal_key(name) in seats, f"unknown empire {describe(name)}; {hint(name, names)}")
    return seats[normal_key(name)]


def _stocked(game: GameState, empire: Empire, fixed: FixedEmpire) -> Empire:
    """Gives the empire the scenario's stock. Resources that colonies hold for themselves go to the home."""
    home, stock = empire.colonies[0], dict(empire.stock)
    own = dict(home.stock)
    for good, amount in fixed.stock.items():
        (own if game.rules.resources[good].held_by == "colony" else stock)[good] = amount
    return replace(empire.with_colony(replace(home, stock=added({}, own))), stock=added({}, stock))


def with_scenario_relation(game: GameState, fixed: FixedRelation) -> GameState:
    with within("between"):
        require(len(fixed.between) == 2, "expected the names of two empires")
        a, b = sorted(seat_named(game, name) for name in fixed.between)
        require(a != b, "expected two different empires")
        require(not relation_between(game.relations, a, b), "these two are listed already; remove one")
    require(not (fixed.war and fixed.treaties), "empires at war have no treaties", "treaties")
    usual = MOST_TENSION if fixed.war else game.rules.diplomacy.first_tension
    tension = usual if fixed.tension is None else fixed.tension
    for key in given(fixed, "attacker", "began"):
        require(fixed.war, "only a war has this; set `war = true`", key)
    for key in given(fixed, "truce", "overlord"):
        require(not fixed.war, "empires at war cannot have this", key)
    with within("attacker"):
        attacker = None if fixed.attacker is None else seat_named(game, fixed.attacker)
        require(attacker in (None, a, b), "expected one of the two empires")
    began = game.turn if fixed.began is None else fixed.began
    require(began <= game.turn, f"expected at most {game.turn}, the scenario's turn", "began")
    relation = Relation(a, b, tension, fixed.war, frozenset(map(Treaty, fixed.treaties)))
    if fixed.war:
        relation = replace(relation, began=began, aggressor=attacker)
    game = with_relation(game, _with_bonds(game, relation, fixed))
    for place, incident in enumerate(fixed.incidents):
        with within("incidents", place, "holder"):
            holder = seat_named(game, incident.holder)
            require(holder in (a, b), "expected one of the two empires")
        game = remember(game, holder, relation.other(holder), incident.kind)
    return game


def _with_bonds(game: GameState, relation: Relation, fixed: FixedRelation) -> Relation:
    if fixed.truce:
        relation = replace(relation, truce_until=game.turn + fixed.truce - 1)
    if fixed.overlord is not None:
        with within("overlord"):
            overlord = seat_named(game, fixed.overlord)
            require(overlord in (relation.a, relation.b), "expected one of the two empires")
            are_free = all(overlord_of(game.relations, seat) is None for seat in (relation.a, relation.b))
            require(are_free, "a tributary can neither take a second overlord nor be one")
        relation = replace(relation, overlord=overlord, treaties=relation.treaties | {Treaty.NON_AGGRESSION})
    return replace(relation, tension=min(relation.tension, MOST_TENSION - relation.is_bound))
