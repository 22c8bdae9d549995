"""Gather: an empire's holdings as arrays, with each colony's row cached."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, chain

import numpy as np

from engine.amounts import LIMIT, UNIT
from engine.economy.layout import Array, Layout, layout_of
from engine.economy.output import free_income, full_output, meals, mule_output, paid_output, shelter, slips
from engine.economy.seasons import lean_goods
from engine.economy.stores import shared_part
from engine.economy.upkeep import building_upkeep, unit_upkeep
from engine.estate import Estate, Sources
from engine.fleets.trading import foreign_trade
from engine.fleets.units import trading_systems
from engine.records import Frozen, Record, replace
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.empire import Empire, queues_of
from engine.state.galaxy import System
from engine.state.projects import Project, Queue
from engine.surface.ground import Deposits
from engine.surface.jobs import with_gambles_read
from engine.surface.yields import worked
from engine.view import View
from engine.works.catalogue import WORKS, output_for, priced


class Entry(Record, frozen=True):
    """A project that is being funded."""

    queue: Queue
    project: Project
    cost: Mapping[str, int]


class _Backlog(Record, frozen=True):
    entries: tuple[Entry, ...]
    wants: bytes  # by resource, then whether it takes shipyard work


@dataclass(frozen=True)
class Sheet:
    """One economy. Rows are colonies, except in `wants` and `owners`: projects, in funding order."""

    layout: Layout
    pool: int | None  # a blockaded colony's system, or None for the rest of the empire
    colonies: Sequence[Colony]
    stock: list[int]  # by resource; 0 for those that colonies hold
    unit_upkeep: list[int]
    foreign_trade: int  # credits
    salvage: list[int]  # what the shortfall ladder recovered
    lean: frozenset[str]  # the goods whose MULEs yield less this turn
    makes: Array  # by producer, at full rate
    needs: Array  # by the layout's inputs, at full rate
    gives: Array  # by resource, like the next four
    eats: Array
    upkeep: Array
    shelter: Array
    local: Array
    census: Array
    slips: Array  # the industry that each colony's shipyards can use
    wants: Array  # by resource; below 0 where a project has become cheaper than what was paid
    docked: Array  # 1 for a project that takes shipyard work
    owners: Array  # each project's colony row plus 1, or 0 for the empire's
    backlogs: Sequence[_Backlog]

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for backlog in self.backlogs for entry in backlog.entries]


def pools(empire: Empire) -> list[int | None]:
    return [None, *(colony.system for colony in empire.colonies if colony.blockaded)]


def gather(view: View, pool: int | None, deposits: Deposits, salvage: Mapping[str, int]) -> Sheet:
    """With no deposits, unassayed crystite counts at its expected level."""
    rules, empire, systems, perks = view.rules, view.empire, view.chart.systems, view.perks
    layout, traders = layout_of(rules.civil), trading_systems(empire.fleets)
    if pool is None:
        colonies = [colony for colony in empire.colonies if not colony.blockaded]
        stock, fleets, queue = empire.stock, empire.fleets, empire.queue
    else:
        colonies = [colony for colony in empire.colonies if colony.system == pool]
        stock, fleets, queue = shared_part(rules, colonies[0].stock), (), ()
    known = [with_gambles_read(rules, colony, deposits) for colony in colonies] if deposits else colonies
    rows = [_row(rules, systems[colony.system], colony, perks, colony.system in traders) for colony in known]
    output = output_for(view, (project.plan for project in queue))
    backlogs = [_backlog(rules, None, [(Queue(), queue)], output), *(backlog for _, backlog in rows)]

    goods = len(layout.goods)
    edges = list(accumulate([len(layout.producers), len(layout.inputs), *[goods] * 4, 1, goods]))
    table = _table([numbers for numbers, _ in rows], edges[-1] + 1)
    makes, needs, gives, eats, upkeep, shelter, yards, local, census = np.hsplit(table, edges)
    wants = _table([backlog.wants for backlog in backlogs], goods + 1)
    return Sheet(
        layout=layout,
        pool=pool,
        colonies=colonies,
        stock=layout.vector(stock.items()),
        unit_upkeep=layout.totals(unit_upkeep(rules, fleets)),
        foreign_trade=foreign_trade(view).value if pool is None else 0,
        salvage=layout.vector(salvage.items()),
        lean=lean_goods(view.seasons, view.turn),
        makes=makes,
        needs=needs,
        gives=gives,
        eats=eats,
        upkeep=upkeep,
        shelter=shelter,
        local=local,
        census=census[:, 0],
        slips=yards[:, 0],
        wants=wants[:, :goods],
        docked=wants[:, goods],
        owners=np.repeat(np.arange(len(backlogs)), [len(backlog.entries) for backlog in backlogs]),
        backlogs=backlogs,
    )


def _table(rows: list[bytes], width: int) -> Array:
    # Joining packed rows is many times faster than np.array on lists.
    return np.frombuffer(b"".join(rows), dtype=np.int64).reshape(-1, width)


def _packed(numbers: Iterable[int]) -> bytes:
    return array("q", [number if number < LIMIT else LIMIT for number in numbers]).tobytes()


@lru_cache(maxsize=4096)
def _row(
    rules: Rules, system: System, colony: Colony, perks: Sources, trades: bool
) -> tuple[bytes, _Backlog]:
    """Stocks and queues change every turn, labour often and plots seldom, so each part has its own cache."""
    layout = layout_of(rules.civil)
    bare = Colony(colony.system, colony.people, colony.morale, colony.productivity, Frozen(), ())
    bare = replace(bare, buildings=colony.buildings, blockaded=colony.blockaded)

    def estate(part: Colony) -> Estate:
        return Estate(layout.rules, system, part, perks)

    labour = replace(bare, shares=colony.shares, belt_mines=colony.belt_mines, stamina=colony.stamina)
    plots = replace(
        bare, morale=min(1, colony.morale), productivity=0, sites=tuple(map(worked, colony.sites))
    )
    (region_makes, region_needs), (mule_makes, mule_needs) = _regions(estate(labour)), _mules(estate(plots))
    own = [
        colony.stock.get(good, 0) if place in layout.local else 0 for place, good in enumerate(layout.goods)
    ]
    parts = (region_makes, mule_makes, region_needs, mule_needs, _constants(estate(bare), trades))
    return b"".join(parts) + _packed([*own, colony.census]), _backlog(rules, colony, queues_of(colony))


@lru_cache(maxsize=4096)
def _regions(estate: Estate) -> tuple[bytes, bytes]:
    makes, needs = [], []
    for key, region in estate.rules.regions.items():
        paid = paid_output(estate, key)
        makes.append(full_output(estate, key, paid).value)
        needs += [paid.value * amount // UNIT for amount in region.needs.values() if amount]
    return _packed(makes), _packed(needs)


@lru_cache(maxsize=4096)
def _mules(estate: Estate) -> tuple[bytes, bytes]:
    colony, makes, needs = estate.colony, [], []
    for good, outfit in estate.rules.outfits.items():
        mules = sum(site.plots.count(outfit.letter) for site in colony.sites) if colony.morale else 0
        makes.append(mule_output(estate, good).value if mules else 0)
        needs += [mules * amount for amount in outfit.needs.values() if amount]
    return _packed(makes), _packed(needs)


@lru_cache(maxsize=4096)
def _constants(estate: Estate, trades: bool) -> bytes:
    layout = layout_of(estate.rules)
    flows = (free_income(estate, trades), meals(estate), building_upkeep(estate.rules, estate.colony))
    sheltered = (shelter(estate, good) for good in layout.goods)
    return _packed(chain(*map(layout.totals, flows), sheltered, [slips(estate)]))


def _backlog(
    rules: Rules, colony: Colony | None, queues: Iterable[tuple[Queue, Sequence[Project]]], output: int = 1
) -> _Backlog:
    entries = tuple(
        Entry(queue, project, cost)
        for queue, projects in queues
        if projects
        for project, cost in priced(rules, colony, projects, output)
        if not project.paused
    )
    wants, goods = [], rules.resources
    for entry in entries:
        plan, paid = entry.project.plan, entry.project.paid
        wants += [min(entry.cost.get(good, 0), LIMIT) - paid.get(good, 0) for good in goods]
        wants.append(WORKS[plan.kind].needs_yard(rules, plan))
    return _Backlog(entries, _packed(wants))
