"""The figures of one economy, read from its arrays only as far as someone asks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from engine.base.amounts import FULL, percent, units
from engine.base.figures import Figure, Unit, negated, ranked, total
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import free_income, meals, mule_output, region_output
from engine.colonies.upkeep import building_upkeep, unit_upkeep
from engine.economy.array_layout import Array
from engine.economy.books import Book
from engine.economy.nine_steps import EconomyResult
from engine.economy.ruling import ruling_cost
from engine.economy.statement import Statement
from engine.projects.catalogue import PROJECT_RULES
from engine.rules.economy import ENERGY, FOOD
from engine.rules.wording import product_name
from engine.units.foreign_trade import foreign_trade
from engine.units.squads import trading_systems


class Breakdown:
    """One economy: the empire's, or a blockaded colony's. Goods and producers go by their places."""

    def __init__(self, statement: Statement, flow: EconomyResult) -> None:
        self.statement, self.flow, self.sheet = statement, flow, flow.sheet
        self.view, self.layout = statement.view, statement.layout

    @property
    def name(self) -> str:
        return "The empire" if self.sheet.pool is None else f"{self._colony(0)}, blockaded"

    def production(self, place: int, row: int) -> Figure:
        def parts() -> Iterator[Figure]:
            colony_view, producer = self._colony_view(row), self.layout.producers[place]
            if not producer.is_mule:
                yield region_output(colony_view, producer.key)
            else:
                yield mule_output(colony_view, producer.key)
            if producer.seasonal and producer.makes in self.sheet.lean:
                yield self._lean("MULEs" if producer.is_mule else producer.name)
            yield self._rate(place)

        made = int(self.flow.made[row, place])
        at_rate = int(self.flow.full[row, place]) * self.flow.rates.running[place] // FULL
        figure = Figure(self._colony(row), at_rate, note="multiplied", find=parts)
        if made == at_rate:
            return figure
        floor, name = units(self.view.rules.ruling.home_commerce), self.layout.producers[place].name
        note = f"multiplied, but no shortage cuts a home's {name} below {floor}"
        return replace(figure, value=made, note=note)

    def supply(self, good: int) -> Figure:
        def parts() -> Iterator[Figure]:
            yield replace(self._stock(good), alarm=met < FULL)
            yield self._by_input("Need, at full rate", good, running=False)
            made = self.entry(good, "made")
            yield replace(made, label="Being made for next turn")
            if self.layout.goods[good] in self.sheet.lean:
                yield self._lean()
            if (cut_off := self._cut_off(good)).value:
                yield cut_off

        met, where = self.flow.rates.met[good], "" if self.sheet.pool is None else f" at {self.name}"
        label = f"{self.layout.resources[good].name} need met{where}"
        return Figure(label, met, Unit.RATE, note="stock over need", find=parts, alarm=met < FULL)

    def entry(self, good: int, name: str) -> Figure:
        label, value = name.capitalize(), getattr(self.flow.accounts[good], name)
        if not value:
            return Figure(label, 0)
        key, sheet, rules = self.layout.goods[good], self.sheet, self.view.rules
        match name:
            case "opening" if good in self.layout.local:
                return self._by_colony(label, sheet.local[:, good])
            case "made":
                return total(label, *self._made(good))
            case "recovered":
                salvage = Figure("Scrapped or stripped to pay upkeep", sheet.salvage[good])
                return total(label, salvage, Figure("Returned by projects", value - salvage.value))
            case "eaten":
                return ranked(label, self.flow.meals[:, good].tolist(), partial(self._meal, good))
            case "upkeep":
                units = unit_upkeep(rules, self.view.empire.fleets if sheet.pool is None else ())
                buildings = self._by_colony(
                    "Buildings", sheet.upkeep[:, good], lambda e: _of(key, building_upkeep(rules, e.colony))
                )
                return total(label, *_of(key, units), buildings)
            case "ruling":
                return self._ruling(label, value)
            case "used":
                return self._by_input(label, good, running=True)
            case "invested":
                return self.investments(label, good, len(sheet.wants))
            case "converted" | "spoiled":
                return self._leftovers(label, good, getattr(self.flow, name)[:, good])
            case "lost":
                return Figure(label, value, note="more than a stock can hold")
        return Figure(label, value, note="in stock as the turn began")

    def investments(self, label: str, good: int, before: int, first: int = 0) -> Figure:
        """Returns what the projects in these places of the funding order receive."""

        def project(row: int) -> Figure:
            funded = self.sheet.entries[first + row]
            plan, system = funded.project.plan, funded.queue.system
            where = "" if system is None else f", {self.view.chart.systems[system].name}"
            return Figure(PROJECT_RULES[plan.kind].name(self.view, plan) + where, values[row])

        values = self.flow.funded[first:before, good].tolist()
        return ranked(label, values, project)

    def for_projects(self, good: int, owner: int) -> Figure:
        """Returns what step 8 has to give out. `owner` is a colony's row plus 1, or 0 for the empire."""
        if good in self.layout.local:
            held = int(self.sheet.local[owner - 1, good]) if owner else 0
            return Figure("In stock at the colony", held, note="made last turn")
        return total("Left for projects", *self._stock(good).parts, negated(self.entry(good, "used")))

    def held_back(self, good: int, row: int) -> Iterator[Figure]:
        """Yields a colony's makers of a resource that a shortage slows, and so its projects too."""
        for place, producer in enumerate(self.layout.producers):
            slowed = self.flow.rates.limits[place] is not None and self.flow.full[row, place]
            if slowed and producer.makes == self.layout.goods[good]:
                label = f"{producer.name} being made for next turn"
                yield replace(self.production(place, row), label=label, alarm=True)

    def _colony(self, row: int) -> str:
        return self.view.chart.systems[self.sheet.colonies[row].system].name

    def _colony_view(self, row: int) -> ColonyView:
        return self.view.at(self.sheet.colonies[row])

    def _by_colony(
        self, label: str, column: Array, parts: Callable[[ColonyView], Sequence[Figure]] = lambda _: ()
    ) -> Figure:
        def colony(row: int) -> Figure:
            return Figure(self._colony(row), int(column[row]), parts=tuple(parts(self._colony_view(row))))

        return ranked(label, column.tolist(), colony)

    def _ruling(self, label: str, paid: int) -> Figure:
        due = ruling_cost(self.view)
        if paid == due.value:
            return replace(due, label=label)
        note = f"never more than {self.view.rules.ruling.most}% of the takings"
        return Figure(label, paid, parts=(due, Figure("Commerce's takings", self.flow.takings)), note=note)

    def _lean(self, who: str = "MULEs") -> Figure:
        return Figure(f"Lean season: {who} yield", self.sheet.lean_yield, Unit.PERCENT, alarm=True)

    def _rate(self, place: int) -> Figure:
        rate, limit = self.flow.rates.running[place], self.flow.rates.limits[place]
        if limit is None:
            inputs = [self.supply(good) for producer, good in self.layout.inputs if producer == place]
            return Figure("Rate", rate, Unit.RATE, tuple(inputs), "nothing holds it back")
        note = f"held back by {product_name(self.view.rules, self.layout.goods[limit])}"
        if rate > self.flow.rates.met[limit]:
            note += ", with what slower users leave"
        return Figure("Rate", rate, Unit.RATE, (self.supply(limit),), note, alarm=True)

    def _stock(self, good: int) -> Figure:
        book, key = Book(self.statement, self.sheet.pool), self.layout.goods[good]
        opening = [Figure("In stock", self.sheet.stock[good])]
        if good not in self.layout.local:
            steps = (Figure(move.label, move.gain) for move in book.early if move.good == key)
            opening = [Figure("In stock", book.stock.get(key, 0)), *steps]
        spent = (negated(self.entry(good, name)) for name in ("eaten", "upkeep"))
        return total("Stock", *opening, *spent, Figure("Salvage", self.sheet.salvage[good]))

    def _by_input(self, label: str, good: int, running: bool) -> Figure:
        users = []
        for column, (place, needed) in enumerate(self.layout.inputs):
            if needed == good:
                rate = self.flow.rates.running[place] if running else FULL
                name = self.layout.producers[place].name + f", at {percent(rate)}" * (rate < FULL)
                users.append(self._by_colony(name, self.sheet.needs[:, column] * rate // FULL))
        return total(label, *sorted(users, key=lambda user: -user.value))

    def _cut_off(self, good: int) -> Figure:
        """Returns what is made where this economy cannot reach it."""
        others = [Breakdown(self.statement, flow) for flow in self.statement.flows if flow is not self.flow]
        figure = ranked(
            "Made beyond the blockade",
            [other.flow.accounts[good].made for other in others],
            lambda i: replace(others[i].entry(good, "made"), label=others[i].name),
        )
        return replace(figure, alarm=self.flow.rates.met[good] < FULL)

    def _made(self, good: int) -> Iterator[Figure]:
        key, traders = self.layout.goods[good], trading_systems(self.view.empire.fleets)
        for place, producer in enumerate(self.layout.producers):
            if producer.makes == key:
                yield ranked(
                    producer.name, self.flow.made[:, place].tolist(), partial(self.production, place)
                )
        yield self._by_colony(
            "Needing no input",
            self.sheet.gives[:, good],
            lambda colony_view: _of(key, free_income(colony_view, colony_view.colony.system in traders)),
        )
        if key == ENERGY and self.flow.biogas:
            sources = self.view.bonus_parts("biogas")
            shares = (replace(source, unit=Unit.PERCENT) for source in sources)
            parts = self.entry(self.layout.index[FOOD], "spoiled"), *shares
            yield Figure("From spoiled food", self.flow.biogas, parts=parts, note="multiplied")
        if good == self.layout.credits:
            if self.sheet.foreign_trade:
                yield foreign_trade(self.view)
            for source, (kind, credits) in enumerate(
                zip(self.layout.resources, self.flow.proceeds, strict=True)
            ):
                if credits:
                    spare, label = (self.entry(source, "converted"),), f"Leftover {kind.name.lower()}"
                    yield Figure(label, credits, parts=spare, note=f"{kind.converts} to 1")

    def _meal(self, good: int, row: int) -> Figure:
        wanted = total(self._colony(row), *_of(self.layout.goods[good], meals(self._colony_view(row))))
        lack = wanted.value - int(self.flow.meals[row, good])
        return total(wanted.label, *wanted.parts, Figure("Gone without", -lack, alarm=True))

    def _leftovers(self, label: str, good: int, by_holder: Array) -> Figure:
        if good in self.layout.local:
            return self._by_colony(label, by_holder[1:])
        kind, given = self.layout.resources[good], self.for_projects(good, 0)
        parts = [total("Left over", *given.parts, negated(self.entry(good, "invested")))]
        if kind.converts:
            note = f"becomes credits, {kind.converts} to 1"
        else:
            note = f"{kind.spoils}% of what is not sheltered"
            parts.append(self._by_colony("Sheltered", self.sheet.shelter[:, good]))
        return Figure(label, int(by_holder[0]), parts=tuple(parts), note=note)


def _of(good: str, figures: Iterable[tuple[str, Figure]]) -> list[Figure]:
    return [figure for key, figure in figures if key == good]
