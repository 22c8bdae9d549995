"""A scenario's galaxy: drawn or generated, with its homes and natives."""

from engine.base.dice import Dice
from engine.base.errors import Refused, require, within
from engine.base.records import put, replace
from engine.galaxy.chart import Chart, whole_chart
from engine.galaxy.planets import as_home
from engine.galaxy.worth import worth_points
from engine.newgame.galaxy import NewGalaxy, Progress, Start, make_galaxy
from engine.newgame.game_checks import check_planet_count
from engine.newgame.setup import Setup, empire_races
from engine.newgame.system_rolls import SystemRoller
from engine.rules.galaxy import MOST_BELTS
from engine.scenario.drawn_maps import draw
from engine.scenario.model import ScenarioFile, given
from engine.scenario.names import SystemNames, each_once
from engine.scenario.reading import Scenario
from engine.state.galaxy import Galaxy

_IN_RANGE = (1, 2)  # jumps from a home


def scenario_galaxy(scenario: Scenario, progress: Progress = lambda done, steps: None) -> NewGalaxy:
    """Raises BadData for a mistake in the file, and Refused for settings that cannot be met."""
    script, setup = scenario.script, scenario.setup
    each_once((system.name for system in script.systems), "{} is listed twice; rename one", "systems", "name")
    each_once(
        (empire.home for empire in script.empires),
        "{} is the home of two empires; move one",
        "empires",
        "home",
    )
    made = (
        _drawn(script, setup) if script.draws_map else _with_home_names(script, make_galaxy(setup, progress))
    )
    names = SystemNames(made.galaxy.systems)
    galaxy, starts = _amended(script, made.galaxy, names), made.starts
    if script.systems:
        chart = whole_chart(galaxy)
        starts = tuple(replace(start, scores=_scores(setup, chart, start)) for start in starts)
    return NewGalaxy(galaxy, starts, _natives(script, made, names))


def _drawn(script: ScenarioFile, setup: Setup) -> NewGalaxy:
    rules, races = setup.rules, empire_races(setup)
    galaxy = draw(script, SystemRoller(rules, Dice(setup.seed).rolls("galaxy")))
    systems, starts = galaxy.systems, []
    for race, home in zip(races, _homes(script, galaxy, len(races)), strict=True):
        systems = put(systems, home, as_home(rules, race, systems[home], rules.home.traits))
        starts.append(Start(race, home, 0, ()))
    return NewGalaxy(replace(galaxy, systems=systems), tuple(starts))


def _homes(script: ScenarioFile, galaxy: Galaxy, seats: int) -> list[int]:
    """Returns each empire's home. One with none named gets the free system farthest from the other homes."""
    names, chart = SystemNames(galaxy.systems), whole_chart(galaxy)
    homes = {
        seat: names.find(empire.home, "empires", seat, "home")
        for seat, empire in enumerate(script.empires)
        if empire.home
    }
    held = _colony_systems(script, names) | {names.find(name, "natives") for name in script.natives or ()}
    for seat in (seat for seat in range(seats) if seat not in homes):
        if not (free := sorted(chart.systems.keys() - held - set(homes.values()))):
            raise Refused(
                f"The map has no free system for empire {seat + 1}. Add systems, or use fewer rivals."
            )
        jumps = [chart.jumps_from(home) for home in homes.values()]
        homes[seat] = max((min((away[id] for away in jumps), default=0), -id, id) for id in free)[-1]
    return [homes[seat] for seat in range(seats)]


def _with_home_names(script: ScenarioFile, made: NewGalaxy) -> NewGalaxy:
    """Gives generated homes the scenario's names. A system that had such a name takes the home's old one."""
    systems = made.galaxy.systems
    for empire, start in zip(script.empires, made.starts, strict=False):
        if empire.home:
            home, names = systems[start.home], SystemNames(systems)
            if empire.home in names:
                namesake = systems[names.find(empire.home)]
                systems = put(systems, namesake.id, replace(namesake, name=home.name))
            systems = put(systems, home.id, replace(home, name=empire.home))
    return replace(made, galaxy=replace(made.galaxy, systems=systems))


def _amended(script: ScenarioFile, galaxy: Galaxy, names: SystemNames) -> Galaxy:
    systems = list(galaxy.systems)
    for place, fixed in enumerate(script.systems):
        with within("systems", place):
            problem = f"the generated map has no {fixed.name}; add `lanes` to draw a map of your own"
            require(fixed.name in names, problem, "name")
            id = names.find(fixed.name)
            system = replace(systems[id], **given(fixed, "importance", "traits", "planets", "belts"))
            check_planet_count(system)
            require(len(system.belts) <= MOST_BELTS, f"expected at most {MOST_BELTS} belts", "belts")
            require(len(set(system.traits)) == len(system.traits), "expected each trait once", "traits")
            systems[id] = system
    return replace(galaxy, systems=tuple(systems))


def _natives(script: ScenarioFile, made: NewGalaxy, names: SystemNames) -> tuple[int, ...]:
    held = _colony_systems(script, names) | {start.home for start in made.starts}
    if script.natives is None:
        return tuple(system for system in made.natives if system not in held)
    each_once(script.natives, "{} is listed twice; remove one", "natives")
    for place, name in enumerate(script.natives):
        free = names.find(name, "natives", place) not in held
        require(free, f"an empire holds {name}; choose a free system", "natives", place)
    return tuple(sorted(map(names.find, script.natives)))


def _colony_systems(script: ScenarioFile, names: SystemNames) -> set[int]:
    return {
        names.find(colony.system, "empires", seat, "colonies", place, "system")
        for seat, empire in enumerate(script.empires)
        for place, colony in enumerate(empire.colonies)
        if colony.system
    }


def _scores(setup: Setup, chart: Chart, start: Start) -> tuple[int, ...]:
    near = (id for id, jumps in chart.jumps_from(start.home).items() if jumps in _IN_RANGE)
    return tuple(worth_points(setup.rules, start.race, chart.systems[id]) for id in near)
