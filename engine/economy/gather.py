"""Gather: an empire's holdings as arrays, with each colony's row cached."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, chain

import numpy as np

from engine.amounts import LIMIT, UNIT
from engine.economy.layout import Array, Layout, layout_of
from engine.economy.output import free_income, full_output
from engine.economy.upkeep import unit_upkeep
from engine.economy.works import priced
from engine.fleets.units import trading_systems
from engine.records import Record
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.galaxy import System
from engine.state.projects import Project, Queue
from engine.surface.jobs import Deposits, with_gambles_read
from engine.surface.yields import site_yields
from engine.view import View


class Entry(Record, frozen=True):
    """A project that is being funded."""

    queue: Queue
    project: Project
    cost: Mapping[str, int]


class _Backlog(Record, frozen=True):
    entries: tuple[Entry, ...]
    wants: bytes


@dataclass(frozen=True)
class Sheet:
    """Rows are colonies, except in `wants` and `owners`, where they are projects in funding order."""

    layout: Layout
    colonies: Sequence[Colony]
    stock: list[int]  # by resource; 0 for those that colonies hold
    unit_upkeep: list[int]
    makes: Array  # by producer, at full rate
    needs: Array  # by the layout's inputs, at full rate
    gives: Array  # by resource, like the next three
    eats: Array
    upkeep: Array
    local: Array
    census: Array
    wants: Array  # by resource; below 0 where a project has become cheaper than what was paid
    owners: Array  # each project's colony row plus 1, or 0 for the empire's
    backlogs: Sequence[_Backlog]

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for backlog in self.backlogs for entry in backlog.entries]


def gather(view: View, deposits: Deposits) -> Sheet:
    """With no deposits, unassayed crystite counts at its expected level."""
    rules, empire, systems = view.rules, view.empire, view.chart.systems
    layout, traders = layout_of(rules), trading_systems(empire.fleets)
    colonies = empire.colonies
    if deposits:
        colonies = tuple(with_gambles_read(rules, colony, deposits) for colony in colonies)
    rows = [_row(layout, systems[colony.system], colony, colony.system in traders) for colony in colonies]
    backlogs = [_backlog(layout, None, [(Queue(), empire.queue)]), *(backlog for _, backlog in rows)]

    goods = len(layout.goods)
    edges = list(accumulate([len(layout.producers), len(layout.inputs), goods, goods, goods, goods]))
    table = _table([numbers for numbers, _ in rows], edges[-1] + 1)
    makes, needs, gives, eats, upkeep, local, census = np.hsplit(table, edges)
    return Sheet(
        layout=layout,
        colonies=empire.colonies,
        stock=layout.vector(empire.stock.items()),
        unit_upkeep=layout.vector((good, part.value) for good, part in unit_upkeep(rules, empire.fleets)),
        makes=makes,
        needs=needs,
        gives=gives,
        eats=eats,
        upkeep=upkeep,
        local=local,
        census=census[:, 0],
        wants=_table([backlog.wants for backlog in backlogs], goods),
        owners=np.repeat(np.arange(len(backlogs)), [len(backlog.entries) for backlog in backlogs]),
        backlogs=backlogs,
    )


def _table(rows: list[bytes], width: int) -> Array:
    # Joining packed rows is many times faster than np.array on lists.
    return np.frombuffer(b"".join(rows), dtype=np.int64).reshape(-1, width)


def _packed(numbers: Iterable[int]) -> bytes:
    return array("q", [number if number < LIMIT else LIMIT for number in numbers]).tobytes()


@lru_cache(maxsize=8192)
def _row(layout: Layout, system: System, colony: Colony, trades: bool) -> tuple[bytes, _Backlog]:
    rules = layout.rules
    makes, needs = [], []
    for producer in layout.producers:
        if producer.is_mule:
            outfit = rules.outfits[producer.key]
            mules = sum(site.plots.count(outfit.letter) for site in colony.sites)
            makes.append(sum(site_yields(rules, site).get(producer.key, 0) for site in colony.sites))
            needs += [mules * outfit.needs[good] for good in producer.needs]
        else:
            makes.append(full_output(rules, system, colony, producer.key).value)
            needs += [makes[-1] * rules.regions[producer.key].needs[good] // UNIT for good in producer.needs]
    gives = layout.vector((good, part.value) for good, part in free_income(rules, colony, trades))
    eats = layout.vector(
        (good, amount * census)
        for race, census in colony.people.items()
        for good, amount in rules.races[race].diet.items()
    )
    upkeep = layout.vector(
        item for built in colony.buildings for item in rules.buildings[built.building].upkeep.items()
    )
    numbers = chain(makes, needs, gives, eats, upkeep, layout.vector(colony.stock.items()), [colony.census])
    return _packed(numbers), _backlog(layout, colony, queues_of(colony))


def _backlog(
    layout: Layout, colony: Colony | None, queues: Iterable[tuple[Queue, Sequence[Project]]]
) -> _Backlog:
    entries = tuple(
        Entry(queue, project, cost)
        for queue, projects in queues
        if projects
        for project, cost in priced(layout.rules, colony, projects)
        if not project.paused
    )
    wants = (
        min(entry.cost.get(good, 0), LIMIT) - entry.project.paid.get(good, 0)
        for entry in entries
        for good in layout.goods
    )
    return _Backlog(entries, _packed(wants))
