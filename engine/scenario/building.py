"""Builds the game at its first turn from a scenario."""

from engine.base.errors import require, within
from engine.base.records import replace
from engine.diplomacy.contact import make_contact
from engine.diplomacy.treaties import share_maps
from engine.fleets.sight import update_sightings
from engine.fleets.standing_orders import continue_orders
from engine.newgame.first_turn import new_game
from engine.newgame.galaxy import NewGalaxy
from engine.newgame.game_checks import check_game, check_grounds, check_surface
from engine.scenario.beacons import with_scenario_beacons
from engine.scenario.council import with_scenario_council
from engine.scenario.deals import with_scenario_deals
from engine.scenario.empires import (
    planet_of,
    with_scenario_empire,
    with_scenario_loyalties,
    with_scenario_relation,
)
from engine.scenario.galaxy import scenario_galaxy
from engine.scenario.model import FixedEmpire, ScenarioFile, given
from engine.scenario.names import SystemNames
from engine.scenario.politics import with_scenario_politics
from engine.scenario.reading import Scenario
from engine.scenario.secrets import with_scenario_secrets
from engine.state.galaxy import Surface
from engine.state.game import GameState
from engine.state.guide_progress import Lessons
from engine.surface.deposits import TrueGround
from engine.surface.generate import generate_surface
from engine.view.own import view_of
from engine.war.blockades import update_blockades
from engine.war.native_forces import with_hostile
from engine.war.threats import note_threats


def build(scenario: Scenario, name: str, creation: NewGalaxy | None = None) -> GameState:
    """Builds the game.

    `creation` is the scenario's galaxy, if it is made already. Raises BadData or Refused.
    """
    game = replace(
        new_game(name, scenario.setup, creation or scenario_galaxy(scenario), secrets=False),
        turn=scenario.script.turn,
    )
    script, names = scenario.script, SystemNames(game.galaxy.systems)
    if script.name and game.origin:  # no code holds what a scenario fixes
        game = replace(game, origin=replace(game.origin, code=None, daily=None))
    game = _with_hostile_natives(game, script, names)
    game = _with_surfaces(game, script, names)
    game = with_scenario_secrets(_with_empires(game, script, names), script, names)
    game = with_scenario_politics(_with_relations(game, script), script)
    game = with_scenario_beacons(with_scenario_council(game, script.council), script, names)
    game = _opening(replace(game, lessons=Lessons() if script.guided else None))
    check_game(game)
    check_grounds(game)
    return update_sightings(game)


def _with_hostile_natives(game: GameState, script: ScenarioFile, names: SystemNames) -> GameState:
    """Applies the scenario's list. Natives whom it places itself are peaceful unless they are on it."""
    if script.natives is None and script.hostile_natives is None:
        return game
    natives, hostile = {colony.system for colony in game.independents}, set()
    for place, name in enumerate(script.hostile_natives or ()):
        hostile.add(system := names.find(name, "hostile_natives", place))
        require(system in natives, f"{name} has no natives; list it in natives", "hostile_natives", place)
    return with_hostile(game, frozenset(hostile))


def _with_surfaces(game: GameState, script: ScenarioFile, names: SystemNames) -> GameState:
    surfaces: dict[tuple[int, int], Surface] = {}
    for place, fixed in enumerate(script.surfaces):
        with within("surfaces", place):
            system = game.galaxy.systems[names.find(fixed.system, "system")]
            planet = planet_of(system, fixed.planet)
            where = system.id, planet
            require(where not in surfaces, f"{system.planet_name(planet)} is listed twice; remove one")
            site, deposit = generate_surface(game.rules, game.seed, *where, system.planets[planet])
            rolled = Surface(*where, site.terrain, deposit.crystite)
            surfaces[where] = replace(rolled, **given(fixed, "terrain", "crystite"))
            check_surface(game.rules, surfaces[where])
    deposits = tuple(deposit for deposit in game.deposits if (deposit.system, deposit.planet) not in surfaces)
    game = replace(game, surfaces=tuple(surfaces.values()), deposits=deposits)

    # Natives land afresh on a fixed surface. So do empires, in the next step.
    ground, natives = TrueGround(game), []
    for colony in game.independents:
        sites = (
            ground.land(colony.system, site.planet) if (colony.system, site.planet) in surfaces else site
            for site in colony.sites
        )
        natives.append(replace(colony, sites=tuple(sites)))
    return replace(ground.kept_in(game), independents=tuple(natives))


def _with_empires(game: GameState, script: ScenarioFile, names: SystemNames) -> GameState:
    fixed = dict(enumerate(script.empires))
    for seat in range(len(game.empires)) if fixed or game.surfaces else ():
        with within("empires", seat):
            game = with_scenario_empire(game, seat, fixed.get(seat, FixedEmpire()), names)
    for seat, empire in fixed.items():
        with within("empires", seat):
            game = with_scenario_loyalties(game, seat, empire, names)
    return game


def _with_relations(game: GameState, script: ScenarioFile) -> GameState:
    for place, fixed in enumerate(script.relations):
        with within("relations", place):
            game = with_scenario_deals(with_scenario_relation(game, fixed), fixed)
    return game


def _opening(game: GameState) -> GameState:
    """Adds the sightings, contacts, blockades and orders that follow from where everything stands."""
    unseeing = tuple(replace(empire, sightings=()) for empire in game.empires)
    game = update_blockades(make_contact(update_sightings(share_maps(replace(game, empires=unseeing)))))
    under_way = (continue_orders(view_of(game, empire.seat)) for empire in game.empires)
    return note_threats(replace(game, empires=tuple(replace(empire, news=()) for empire in under_way)))
