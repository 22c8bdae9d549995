"""Set-ups of many kinds, measures of a galaxy, and games that know part of theirs."""

from statistics import mean, pstdev

from engine.base.records import replace
from engine.galaxy.chart import chart_of
from engine.galaxy.worth import worth_points
from engine.newgame.galaxy import make_galaxy
from engine.newgame.setup import Setup, StartMode, playable_races
from engine.rules.loading import default_rules
from tests.builders.states import fresh

RULES = default_rules()
CONSTANTS = {"easy": (260, 170), "normal": (200, 200), "hard": (200, 200), "brutal": (140, 300)}
BALANCED = StartMode.BALANCED, StartMode.EQUAL, StartMode.SHELLS


def varied(seed, rules=RULES, start=None):
    size, rivals = [(20, 3), (40, None), (100, None), (65, 11), (250, 7), (21, 0), (100, 11)][seed % 7]
    races = playable_races(rules)
    return Setup(
        rules,
        seed,
        size,
        rivals,
        races[seed // 4 % len(races)],
        list(CONSTANTS)[seed % 4],
        start or BALANCED[seed % 3],
    )


def jumps(galaxy, start):
    return chart_of(galaxy, frozenset(range(len(galaxy.systems)))).jumps_from(start)


def ring_spread(mode, seeds=range(8)):
    """How far the mean score strays from one ring of jump distance to another, beyond the range."""
    spreads = []
    for seed in seeds:
        creation = make_galaxy(Setup(RULES, seed, start=mode))
        for start in creation.starts:
            far = jumps(creation.galaxy, start.home)
            rings = [
                [worth_points(RULES, start.race, s) for s in creation.galaxy.systems if far[s.id] == d]
                for d in range(3, 9)
            ]
            spreads.append(pstdev(mean(ring) for ring in rings if ring))
    return mean(spreads)


def with_nearest_explored(count, game=None):
    """A game that has explored the `count` systems nearest to home."""
    game = game or fresh()
    empire = game.empires[0]
    everything = chart_of(game.galaxy, frozenset(system.id for system in game.galaxy.systems))
    nearest = list(everything.jumps_from(empire.home))[:count]
    return game.with_empire(replace(empire, explored=frozenset(nearest)))
