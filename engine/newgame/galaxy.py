"""Makes a galaxy: the map, the homes and their neighbourhoods, and the natives."""

from collections.abc import Callable

from engine.base.dice import Dice, Rolls
from engine.base.records import Record, replace
from engine.galaxy.planets import as_home, home_planets
from engine.galaxy.star_names import star_name
from engine.galaxy.worth import worth_points
from engine.newgame.balanced_start import balanced, distribute
from engine.newgame.lanes import MapLayout
from engine.newgame.setup import Entrant, Setup, StartMode, count_bonus, entrants, neighbourhood_target
from engine.newgame.shells_start import balance_shells
from engine.newgame.system_rolls import SystemRoller
from engine.state.galaxy import Galaxy, Lane, System

# A function that is called with the steps done and the steps in all.
Progress = Callable[[int, int], object]


class Start(Record, frozen=True):
    """One empire's home and what its start is worth. `bonus` is what the home and count weights add."""

    race: str
    home: int
    constant: int
    scores: tuple[int, ...]  # of the systems in range
    bonus: int = 0

    @property
    def worth(self) -> int:
        return sum(self.scores) + self.bonus


class NewGalaxy(Record, frozen=True):
    """A galaxy that has just been made, with its empires' starts and the systems that have natives."""

    galaxy: Galaxy
    starts: tuple[Start, ...]
    natives: tuple[int, ...] = ()


def make_galaxy(setup: Setup, progress: Progress = lambda done, steps: None) -> NewGalaxy:
    """Makes the setup's galaxy, the same every time. Raises Refused if its settings cannot be met."""
    rules, seats, rolls = setup.rules, entrants(setup), Dice(setup.seed).rolls("galaxy")
    roller = SystemRoller(rules, rolls)
    layout = MapLayout(roller, setup.size, _draw_counts(rolls, seats, setup.size))
    names: set[str] = set()
    systems = []
    for star in layout.stars:
        names.add(name := star_name(rolls, names))
        systems.append(roller.furnished(System(star.id, name, *star.hex, star.importance, ())))
    lanes = tuple(
        Lane(star.id, other.id, kind)
        for star in layout.stars
        for other, kind in star.lanes.items()
        if star.id < other.id
    )

    starts: list[Start] = []
    fixed: set[int] = set()
    for seat, around in zip(seats, layout.neighbourhoods, strict=True):
        progress(len(starts), len(seats))
        home, bonus = _home(setup, roller, seat, systems[around.home.id], len(around.in_range))
        near = [systems[star.id] for star in around.in_range]
        if setup.start is not StartMode.RANDOM:
            bounds = rules.balance.lowest_target, rules.balance.highest_target
            targets = distribute(rolls, seat.constant - bonus, len(near), *bounds)
            near = balanced(roller, seat.race, near, targets, seat.constant)
        for system in (home, *near):
            systems[system.id] = system
            fixed.add(system.id)
        scores = tuple(worth_points(rules, seat.race, system) for system in near)
        starts.append(Start(seat.race, home.id, seat.constant, scores, bonus))
    if setup.start is StartMode.SHELLS:
        homes = [(start.race, start.home, start.constant) for start in starts]
        systems = balance_shells(roller, Galaxy(tuple(systems), lanes), homes, fixed, progress)

    # Natives keep out of the homes' ranges, so that all of a start's worth is there for the taking.
    free = [system.id for system in systems if system.id not in fixed]
    every = rules.galaxy.natives_one_in
    natives = rolls.shuffled(free)[: (setup.size + rolls.below(every)) // every] if every else []
    return NewGalaxy(Galaxy(tuple(systems), lanes), tuple(starts), tuple(sorted(natives)))


def _draw_counts(rolls: Rolls, seats: list[Entrant], size: int) -> list[int]:
    counts = [rolls.pick(seat.counts) for seat in seats]
    while sum(counts) + len(counts) > size:
        counts[rolls.pick([place for place, seat in enumerate(seats) if counts[place] > seat.counts[0]])] -= 1
    return counts


def _home(
    setup: Setup, roller: SystemRoller, seat: Entrant, system: System, count: int
) -> tuple[System, int]:
    """Returns the home system, standard or rolled, and what the home and count weights add to its start."""
    rules, balance = setup.rules, setup.rules.balance

    standard, extra = as_home(rules, seat.race, system, rules.home.traits), count_bonus(rules, count)
    for _ in range(balance.most_rolls if balance.home_weight else 0):
        rolled = roller.furnished(system)
        home = as_home(rules, seat.race, rolled, rolled.traits)
        # Measured against one bare standard home, so that every seat is held to the same mark.
        mark = worth_points(
            rules, seat.race, replace(standard, planets=home_planets(rules, seat.race, ()), belts=())
        )
        edge = (worth_points(rules, seat.race, home) - mark) * balance.home_weight // 100
        left = neighbourhood_target(rules, seat.constant, count) - edge
        if (
            setup.start is StartMode.RANDOM
            or count * balance.lowest_target <= left <= count * balance.highest_target
        ):
            return home, extra + edge
    return standard, extra
