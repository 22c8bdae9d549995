"""Makes the state at turn 1, before any scenario changes it. Scripts call `engine.new_game` instead."""

from collections.abc import Sequence

from engine.base.records import replace
from engine.fleets.sight import update_sightings
from engine.newgame.codes import code_of, day_of
from engine.newgame.galaxy import NewGalaxy, make_galaxy
from engine.newgame.head_start import with_head_start
from engine.newgame.home_forces import with_home_forces
from engine.newgame.homes import empire_names, home_empire, provision
from engine.newgame.natives import native_colony, native_races
from engine.newgame.secrets import hide_secrets
from engine.newgame.setup import Setup
from engine.research.deck import with_full_hand
from engine.rules.galaxy import HeadStart
from engine.rules.model import Rules
from engine.secrets.phase import show_secrets
from engine.state.galaxy import Galaxy
from engine.state.game import GameState, Origin
from engine.store.prices import opening_market
from engine.surface.generate import generate_surface
from engine.view.own import view_of
from engine.war.native_forces import draw_hostile, raise_native_forces, with_hostile


def new_game(name: str, setup: Setup, creation: NewGalaxy | None = None, secrets: bool = True) -> GameState:
    """Returns the game at turn 1. `creation` is the setup's galaxy, if that has been made already."""
    creation = creation or make_galaxy(setup)
    homes = [(start.race, start.home) for start in creation.starts]
    game = populate(name, setup.seed, setup.rules, creation.galaxy, homes, creation.natives, setup.head_start)
    game = with_hostile(game, draw_hostile(setup.rules, setup.seed, (c.system for c in game.independents)))
    if secrets:
        game = show_secrets(hide_secrets(game))
    player, *rivals = game.empires
    empires = (player, *(replace(e, mind=mind) for e, mind in zip(rivals, setup.rival_minds, strict=True)))
    difficulty, day = setup.rules.difficulties[setup.difficulty_key].name, day_of(setup)
    origin = Origin(name, difficulty, code_of(setup), day.isoformat() if day else None)
    return replace(game, empires=empires, origin=origin)


def populate(
    name: str,
    seed: int,
    rules: Rules,
    galaxy: Galaxy,
    homes: Sequence[tuple[str, int]],
    natives: Sequence[int] = (),
    head_start: HeadStart | None = None,
) -> GameState:
    """Returns turn 1 on a finished map. `homes` has each empire's race and system, the player's first."""
    surveys = [
        [generate_surface(rules, seed, home, *planet) for planet in enumerate(galaxy.systems[home].planets)]
        for _, home in homes
    ]
    names = empire_names(rules, [race for race, _ in homes])
    empires = tuple(
        home_empire(rules, seat, names[seat], race, galaxy.systems[home], surveys[seat][0][0])
        for seat, (race, home) in enumerate(homes)
    )
    game = GameState(name, seed, 1, rules, galaxy, empires, (), opening_market(rules, len(empires)))
    deposits = []
    for seat, planets in enumerate(surveys):
        view = view_of(game, seat)
        empire = provision(view.of(with_home_forces(view)), [site for site, _ in planets[1:]])
        game = game.with_empire(with_full_hand(game, empire))
        deposits += [planets[site.planet][1] for site in empire.colonies[0].sites]
    found = [native_colony(rules, seed, galaxy.systems[id]) for id in natives if native_races(rules)]
    deposits += [deposit for _, deposit in found]
    game = replace(game, deposits=tuple(deposits), independents=tuple(colony for colony, _ in found))
    if head_start and head_start != HeadStart():
        for rival in game.empires[1:]:
            game = with_head_start(game, rival.seat, head_start)
    return update_sightings(raise_native_forces(game))
