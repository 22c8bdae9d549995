"""Step 4: what an empire gives up when it cannot pay its upkeep."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from engine.base.amounts import added, portion
from engine.base.records import Frozen, Record, put, replace
from engine.colonies.levels import level_cost, level_name, with_level
from engine.colonies.stocks import shared_part, storable_part
from engine.colonies.upkeep import Payroll, building_bill, payroll_bill, units_paying_upkeep
from engine.projects.impossible import drop_from
from engine.state.colony import Built
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Readiness, Squad
from engine.state.news import Rung, Setback
from engine.state.projects import Queue
from engine.units.squads import in_friendly_space, is_idle, regrouped
from engine.view.own import View


class LadderResult(Record, frozen=True):
    """What the ladder did. `idled` is `empire` with buildings switched off, which lasts only this turn."""

    empire: Empire
    idled: Empire
    salvage: Mapping[str, int]
    setbacks: tuple[Setback, ...]


def climb_ladder(view: View, pool: int | None, left: Mapping[str, int]) -> LadderResult:
    """Takes the rungs in order, one building or ship at a time, until `left` covers each resource's upkeep.

    `pool` is a blockaded colony, which answers for its own buildings alone, or None for the rest.
    """
    ladder = _Ladder(view, pool, left)
    for good in view.rules.resources:
        steps = ladder.rungs(good)
        while ladder.is_short(good):
            next(steps)
    return ladder.result()


class _Ladder:
    """The rungs, each a generator that gives up one more thing every time that it is resumed."""

    def __init__(self, view: View, pool: int | None, left: Mapping[str, int]) -> None:
        self.view, self.rules, self.left = view, view.rules, left
        self.draft = Draft(view.empire)
        colonies = [c for c in view.empire.colonies if (c.system if c.blockaded else None) == pool]
        # The colonies funded last, and their newest buildings, go first.
        self.buildings = [(c.system, built) for c in reversed(colonies) for built in reversed(c.buildings)]
        self.fleets = list(reversed(self.draft.fleets)) if pool is None else []
        self.payroll = units_paying_upkeep(self._fleets())
        self.unit_bill = payroll_bill(self.rules, self.payroll)
        self.stopped: dict[tuple[int, Built], str] = {}  # with the resource that was short
        self.building_bill = Counter[str]()
        for colony in colonies:
            self.building_bill.update(building_bill(self.rules.without_designs, colony.buildings))
        self.salvage: Frozen[str, int] = Frozen()
        self.setbacks = Counter[Setback]()

    def is_short(self, good: str) -> bool:
        return not self._covers(good, self.unit_bill, self.salvage)

    def _covers(self, good: str, unit_bill: Mapping[str, int], salvage: Mapping[str, int]) -> bool:
        due = unit_bill.get(good, 0) + self.building_bill[good]
        return due <= self.left.get(good, 0) + salvage.get(good, 0)

    def rungs(self, good: str) -> Iterator[None]:
        friendly = in_friendly_space(self.view)
        yield from self._switch_off(good)
        yield from self._mothball(good, friendly)
        yield from self._scrap_buildings(good)
        yield from self._take_ships(good, Rung.SCRAP_SHIP, lambda f: f.readiness is Readiness.RESERVE)
        yield from self._take_ships(
            good, Rung.STRIP, lambda f: f.readiness is not Readiness.RESERVE and f.system not in friendly
        )
        yield from self._take_ships(good, Rung.STRIP_ANY, lambda f: True)

    def result(self) -> LadderResult:
        empire = self.draft.done()
        for (system, built), good in self.stopped.items():
            colony = self.draft.colonies[system]
            buildings = put(colony.buildings, colony.buildings.index(built), replace(built, off=True))
            self.draft.colonies[system] = replace(colony, buildings=buildings)
            name = level_name(self.rules.buildings[built.building], built.level)
            self.setbacks[Setback(Rung.SWITCH_OFF, good, name, system)] += 1
        setbacks = tuple(replace(setback, count=count) for setback, count in self.setbacks.items())
        return LadderResult(empire, self.draft.done(), self.salvage, setbacks)

    def _stop(self, system: int, built: Built, good: str) -> None:
        if not built.off and (system, built) not in self.stopped:
            self.stopped[system, built] = good
            self.building_bill.subtract(portion(self.rules.buildings[built.building].upkeep, built.level, 1))

    def _recoverable(self, cost: Mapping[str, int], percent: int) -> Mapping[str, int]:
        return portion(shared_part(self.rules, storable_part(self.rules, cost)), percent)

    def _switch_off(self, good: str) -> Iterator[None]:
        for system, built in self.buildings:
            if self.rules.buildings[built.building].upkeep.get(good):
                self._stop(system, built, good)
                yield

    def _mothball(self, good: str, friendly: set[int]) -> Iterator[None]:
        designs = self.rules.designs
        for fleet in self._fleets():
            pays = any(designs[s.design].upkeep.get(good) and not s.stripped for s in fleet.squads)
            awake = fleet.readiness is not Readiness.RESERVE
            if pays and awake and is_idle(fleet) and fleet.system in friendly:
                self._change(replace(fleet, readiness=Readiness.RESERVE))
                for squad in fleet.squads:
                    name = designs[squad.design].name
                    self.setbacks[Setback(Rung.RESERVE, good, name, fleet.system)] += squad.count
                yield

    def _scrap_buildings(self, good: str) -> Iterator[None]:
        """Scraps each building a level at a time, from the top."""
        for system, whole in list(self.buildings):
            for level in range(whole.level, 0, -1):
                cost = level_cost(self.rules, whole.building, level)
                if not (value := self._recoverable(cost, self.rules.ladder.scrap_value)).get(good):
                    break
                self._scrap_level(system, replace(whole, level=level))
                self.salvage = added(self.salvage, value)
                name = level_name(self.rules.buildings[whole.building], level)
                self.setbacks[Setback(Rung.SCRAP_BUILDING, good, name, system)] += 1
                for project in drop_from(self.view, self.draft, Queue(system)):  # a scrapped yard's ships
                    self.salvage = added(self.salvage, self._recoverable(project.paid, 100))
                yield

    def _scrap_level(self, system: int, built: Built) -> None:
        lower, place = replace(built, level=built.level - 1), self.buildings.index((system, built))
        self.buildings[place : place + 1] = [(system, lower)] if lower.level else []
        short = self.stopped.pop((system, built), None)
        if short and lower.level:
            self.stopped[system, lower] = short
        if not short and not built.off:
            self.building_bill.subtract(self.rules.buildings[built.building].upkeep)
        colony = self.draft.colonies[system]
        self.draft.colonies[system] = with_level(colony, built.building, built.planet, lower.level)

    def _take_ships(self, good: str, rung: Rung, applies: Callable[[Fleet], bool]) -> Iterator[None]:
        scrapping, ladder = rung is Rung.SCRAP_SHIP, self.rules.ladder
        for fleet in filter(applies, self._fleets()):
            for squad in fleet.squads:
                design = self.rules.designs[squad.design]
                value = self._recoverable(
                    design.cost, ladder.scrap_value if scrapping else ladder.strip_value
                )
                helps = value.get(good) if scrapping else design.upkeep.get(good)
                if helps and not squad.stripped:
                    count = self._take(good, self.draft.fleets[fleet.id], squad, value, scrapping)
                    self.setbacks[Setback(rung, good, design.name, fleet.system)] += count
                    yield

    def _take(self, good: str, fleet: Fleet, squad: Squad, value: Mapping[str, int], scrapping: bool) -> int:
        """Gives up the fewest ships that end the shortfall, or all. It halves, since a squad may be vast."""

        def after(count: int) -> tuple[Fleet, Frozen[str, int]]:
            left = [] if scrapping else [replace(squad, count=count, stripped=True)]
            squads = regrouped([*fleet.squads, replace(squad, count=-count), *left])
            return replace(fleet, squads=squads), added(self.salvage, portion(value, count, 1))

        def is_enough(count: int) -> bool:
            lessened, salvage = after(count)
            return self._covers(good, payroll_bill(self.rules, self._payroll_with(lessened)), salvage)

        count = 1 + bisect_left(range(1, squad.count), True, key=is_enough)
        lessened, self.salvage = after(count)
        self._change(lessened)
        return count

    def _payroll_with(self, changed: Fleet) -> Payroll:
        return (
            self.payroll
            - units_paying_upkeep([self.draft.fleets[changed.id]])
            + units_paying_upkeep([changed])
        )

    def _change(self, fleet: Fleet) -> None:
        self.payroll = self._payroll_with(fleet)
        self.unit_bill = payroll_bill(self.rules, self.payroll)
        self.draft.set_fleet(fleet)

    def _fleets(self) -> list[Fleet]:
        return [self.draft.fleets[id] for id in self.fleets if id in self.draft.fleets]
