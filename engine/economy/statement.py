"""A turn of the economy, read out of its arrays on demand."""

from functools import cached_property

from engine.amounts import FULL
from engine.economy.ledger import Account
from engine.economy.run import Flow
from engine.records import Record
from engine.rules.economy import CRYSTITE


class Supply(Record, frozen=True):
    """How far a resource goes for the regions and MULEs, once people have eaten and upkeep is paid."""

    stock: int
    need: int
    met: int  # millionths


class Production(Record, frozen=True):
    """One colony's region, or its MULEs of one good. `makes` is a resource, or care."""

    key: str
    name: str
    makes: str
    full: int
    made: int
    rate: int  # millionths
    limit: str | None  # the input that holds it back


class Statement:
    def __init__(self, flow: Flow) -> None:
        self.flow = flow
        self._layout = flow.sheet.layout

    @cached_property
    def ledger(self) -> dict[str, Account]:
        return dict(zip(self._layout.goods, self.flow.accounts, strict=True))

    @cached_property
    def supply(self) -> dict[str, Supply]:
        """For each resource that the empire holds and that some region or MULE can need."""
        flow, goods = self.flow, self._layout.goods
        needed = sorted({good for _, good in self._layout.inputs})
        return {
            goods[g]: Supply(flow.for_producers[g], flow.rates.need[g], flow.rates.met[g]) for g in needed
        }

    @cached_property
    def short(self) -> frozenset[str]:
        """The resources that will not go round this turn."""
        hungry = (self.flow.sheet.eats - self.flow.meals).sum(axis=0).tolist()
        lacks = zip(self._layout.goods, self.flow.rates.met, hungry, strict=True)
        return frozenset(good for good, met, hunger in lacks if met < FULL or hunger)

    def regions(self, system: int) -> list[Production]:
        return [self._production(system, place) for place in self._layout.region_index.values()]

    def mules(self, system: int) -> list[Production]:
        return [self._production(system, place) for place in self._layout.mule_index.values()]

    @cached_property
    def care(self) -> dict[int, int]:
        """By system."""
        return dict(zip(self._rows, self.flow.made[:, self._layout.carers].sum(axis=1).tolist(), strict=True))

    def mined_crystite(self) -> list[int]:
        """The systems whose crystite MULEs ran at all."""
        return list(self._rows) if self.flow.rates.running[self._layout.mule_index[CRYSTITE]] else []

    def funding(self, project: int) -> dict[str, int]:
        """What a project receives this turn."""
        row = self._project_rows.get(project)
        return {} if row is None else self._layout.bundle(self.flow.funded[row].tolist())

    @cached_property
    def _rows(self) -> dict[int, int]:
        return {colony.system: row for row, colony in enumerate(self.flow.sheet.colonies)}

    @cached_property
    def _project_rows(self) -> dict[int, int]:
        return {entry.project.id: row for row, entry in enumerate(self.flow.sheet.entries)}

    def _production(self, system: int, place: int) -> Production:
        flow, row, producer = self.flow, self._rows[system], self._layout.producers[place]
        full, made, limit = (
            int(flow.sheet.makes[row, place]),
            int(flow.made[row, place]),
            flow.rates.limits[place],
        )
        scarce = None if limit is None or not full else self._layout.goods[limit]
        return Production(
            producer.key, producer.name, producer.makes, full, made, flow.rates.running[place], scarce
        )
