"""The one scale for news and concerns: what a matter is worth in credits, against the whole empire."""

from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cached_property

from engine.base.amounts import FULL, UNIT
from engine.base.records import Record
from engine.colonies.output import mule_outputs, output_of
from engine.plots.allowances import plots_held
from engine.rules.fleets import CONVOY
from engine.state.colony import Colony
from engine.state.fleet import RAIDERS, Squad
from engine.view.own import View
from engine.war.border_threats import hostile_at

# The shares of the empire's worth from which a matter is grave, and notable.
GRAVE_SHARE, NOTABLE_SHARE = FULL // 50, FULL // 500
SEASONS = 4  # in a year. A trouble that lasts is counted for one of them.


class Weight(IntEnum):
    SLIGHT = 0
    NOTABLE = 1
    GRAVE = 2


class Stake(Record, frozen=True):
    """What may be won or lost. `share` is of the empire's worth, in millionths."""

    credits: int = 0
    share: int = 0
    weight: Weight = Weight.SLIGHT

    @property
    def rank(self) -> tuple[int, int]:
        """Sorts the greatest stake first."""
        return -self.weight, -self.credits


NO_STAKE = Stake()


class Scale:
    """What things are worth to one empire. Wares count at their opening prices, so that ranks hold still."""

    def __init__(self, view: View) -> None:
        self.view, self.year = view, view.rules.colonies.year
        self.season = max(1, self.year // SEASONS)

    def stake(self, credits: int, least: Weight = Weight.SLIGHT, most: Weight = Weight.GRAVE) -> Stake:
        share = credits * FULL // self.empire
        weight = Weight((share >= NOTABLE_SHARE) + (share >= GRAVE_SHARE))
        return Stake(credits, share, min(max(weight, least), most))

    def goods(self, goods: Mapping[str, int]) -> int:
        """Returns the worth of some goods. Industry and research count as credits."""
        wares = self.view.rules.wares
        return sum(n * wares[good].price // FULL if good in wares else n for good, n in goods.items())

    def units(self, squads: Iterable[Squad]) -> int:
        return sum(squad.count * self.goods(self.view.designs[squad.design].cost) for squad in squads)

    def named(self, name: str) -> int:
        """Returns the cost of what news calls "Convoy", "3 × Convoy" or "Exchange 2".

        Anything but a design, a building or a great work counts as a turn's work by one Census.
        """
        count, times, each = name.partition(" × ")
        if name not in self._costs and times and count.isdecimal():
            return int(count) * self.named(each)
        cost = self._costs.get(name) or self._costs.get(name.rpartition(" ")[0])
        return self.goods(cost) if cost else self.turn() // max(1, self.view.empire.census)

    def blockade(self, system: int) -> int:
        """Returns the worth of a colony and its besiegers. Raiders cannot take it, so they cost a season."""
        besiegers = [seen for seen in hostile_at(self.view, system) if seen.owner != RAIDERS]
        if not besiegers:
            return self.season * self.turn(system)
        return self.colony(system) + self.units(squad for seen in besiegers for squad in seen.squads)

    def fleet(self, id: int | None) -> int:
        return self.units(s for fleet in self.view.empire.fleets if fleet.id == id for s in fleet.squads)

    def turn(self, system: int | None = None) -> int:
        """Returns what a colony makes in a turn, or for None the whole empire."""
        return sum(self._turns.values()) if system is None else self._turns.get(system, 0)

    def colony(self, system: int | None) -> int:
        """Returns a year of what a colony makes, and a convoy for each Census. Another's is an estimate."""
        if colony := self.view.empire.colony(system):
            return self.year * self.turn(system) + colony.census * self.convoy
        foreign = None if system is None else self.view.foreign.get(system)
        return self.census * (foreign.census if foreign else 1)

    @cached_property
    def convoy(self) -> int:
        return self.goods(self.view.designs[CONVOY].cost)

    @cached_property
    def empire(self) -> int:
        """Returns the worth of all the colonies. It is never nothing, since shares are taken of it."""
        return max(UNIT, self.year * self.turn() + max(1, self.view.empire.census) * self.convoy)

    @cached_property
    def census(self) -> int:
        return self.empire // max(1, self.view.empire.census)

    @cached_property
    def plot(self) -> int:
        """Returns what a worked plot makes in a turn, on average."""
        return self._farmed // max(1, sum(map(plots_held, self.view.empire.colonies)))

    @cached_property
    def _farmed(self) -> int:
        return self.turn() - sum(map(self._output, self.view.empire.colonies))

    @cached_property
    def _turns(self) -> dict[int, int]:
        colonies = self.view.empire.colonies
        return {c.system: self._output(c) + self.goods(mule_outputs(self.view.at(c))) for c in colonies}

    def _output(self, colony: Colony) -> int:
        return UNIT * output_of(self.view.at(colony))

    @cached_property
    def _costs(self) -> dict[str, Mapping[str, int]]:
        rules = self.view.rules
        tables = rules.buildings.values(), rules.great_works.values(), rules.designs.values()
        return {thing.name: thing.cost for table in tables for thing in table}
