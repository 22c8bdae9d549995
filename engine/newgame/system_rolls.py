"""Rolls systems, either freely or to a wanted worth."""

from collections.abc import Iterator

from engine.base.dice import Rolls
from engine.base.records import put, replace
from engine.galaxy.worth import worth_points
from engine.rules.model import Rules
from engine.state.galaxy import System

_MOST_NUDGES = 30


class SystemRoller:
    def __init__(self, rules: Rules, rolls: Rolls) -> None:
        self.rules, self.rolls = rules, rolls
        self._importances = {key: kind.weight for key, kind in rules.importances.items()}
        self._traits = {key: trait.weight for key, trait in rules.traits.items()}
        self._planets = {key: kind.weight for key, kind in rules.planet_types.items()}

    def importance(self) -> str:
        return self.rolls.weighted(self._importances)

    def furnished(self, system: System) -> System:
        """Returns the system with its trait, planets and belts rolled afresh."""
        rolls, galaxy = self.rolls, self.rules.galaxy
        return replace(
            system,
            traits=(rolls.weighted(self._traits),) if rolls.chance(galaxy.trait_chance) else (),
            planets=tuple(rolls.weighted(self._planets) for _ in range(rolls.die(galaxy.most_planets))),
            belts=tuple(rolls.die(galaxy.largest_belt) for _ in range(rolls.between(0, galaxy.most_belts))),
        )

    def rolled(self, system: System) -> System:
        return self.furnished(replace(system, importance=self.importance()))

    def aimed(self, system: System, race: str, target: int, tolerance: int) -> System:
        """Returns a roll whose worth is near the target or, failing that, the closest one, nudged."""

        def miss(candidate: System) -> int:
            return abs(worth_points(self.rules, race, candidate) - target)

        closest = self.rolled(system)
        for _ in range(self.rules.balance.most_rolls):
            if miss(closest) <= tolerance:
                return closest
            closest = min(closest, self.rolled(system), key=miss)
        return self.nudged(closest, race, target, tolerance)

    def nudged(self, system: System, race: str, target: int, tolerance: int) -> System:
        """Changes one thing at a time, for as long as that brings the system's worth nearer to the target."""

        def miss(candidate: System) -> int:
            return abs(worth_points(self.rules, race, candidate) - target)

        for _ in range(_MOST_NUDGES):
            if miss(system) <= tolerance:
                break
            best = min(self.rolls.shuffled(list(self._small_changes(system))), key=miss)
            if miss(best) >= miss(system):
                break
            system = best
        return system

    def _small_changes(self, system: System) -> Iterator[System]:
        galaxy, planets, belts = self.rules.galaxy, system.planets, system.belts
        yield from (replace(system, importance=key) for key in self._importances)
        yield from (replace(system, traits=traits) for traits in [(), *((key,) for key in self._traits)])
        # One past the end adds a planet or a belt.
        for place in range(min(len(planets) + 1, galaxy.most_planets)):
            yield from (replace(system, planets=put(planets, place, key)) for key in self._planets)
        for place in range(min(len(belts) + 1, galaxy.most_belts)):
            yield from (replace(system, belts=put(belts, place, n + 1)) for n in range(galaxy.largest_belt))
        yield replace(system, planets=planets[:-1] or planets)
        yield replace(system, belts=belts[:-1])
