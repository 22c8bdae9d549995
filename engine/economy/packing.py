"""Packs an empire's holdings into arrays, with each colony's row cached."""

from array import array
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np

from engine.base.amounts import LIMIT, UNIT
from engine.base.records import Frozen, Record, cache_last, replace
from engine.colonies.customs import is_busy
from engine.colonies.effects import ColonyView
from engine.colonies.lean_seasons import lean_goods
from engine.colonies.output import (
    free_income,
    full_output,
    meals_of,
    mule_outputs,
    paid_output,
    shelter,
    shipyard_work,
)
from engine.colonies.stocks import shared_part
from engine.colonies.upkeep import building_bill, payroll_bill, units_paying_upkeep
from engine.economy.array_layout import Array, ArrayLayout, layout_of
from engine.economy.commons import as_served
from engine.economy.ruling import ruling_due
from engine.plots.field_work import with_mined_plots_read
from engine.projects.beacon import awaits_earlier_stage
from engine.projects.catalogue import PROJECT_RULES, PriceScale, priced, scale_for
from engine.rules.commons import Commons
from engine.rules.model import Rules
from engine.state.colony import Built, Colony, Site
from engine.state.empire import Empire
from engine.state.galaxy import System
from engine.state.projects import Plan, Project, ProjectKind, Queue
from engine.state.sources import Sources
from engine.surface.deposits import Deposits
from engine.surface.yields import for_yields
from engine.units.foreign_trade import foreign_trade
from engine.units.squads import trading_systems
from engine.view.own import View


class FundedProject(Record, frozen=True):
    """A project that is being funded."""

    queue: Queue
    project: Project
    cost: Mapping[str, int]


class _Backlog(Record, frozen=True):
    entries: tuple[FundedProject, ...]
    wants: bytes  # by resource, then whether it takes shipyard work


_NO_BACKLOG, _NO_SHARES = _Backlog((), b""), Frozen[str, int]()
# Stands for whatever a colony is building, since output depends only on whether it is.
_ANY_PROJECT = (Project(0, Plan(ProjectKind.PRODUCTIVITY)),)


@dataclass(frozen=True)
class EconomyArrays:
    """One economy. Rows are colonies, except in `wants` and `owners`: projects, in funding order."""

    layout: ArrayLayout
    pool: int | None  # a blockaded colony's system, or None for the rest of the empire
    colonies: Sequence[Colony]
    stock: list[int]  # by resource; 0 for those that colonies hold
    unit_upkeep: list[int]
    foreign_trade: int  # credits
    ruling: int  # the credits due, before the limit set by Commerce
    home: int  # the empire's home system
    salvage: list[int]  # what the shortfall ladder recovered
    lean: frozenset[str]  # the goods whose MULEs yield less this turn
    lean_yield: int  # the percent that those keep
    biogas: int  # energy from spoiled food, in percent of that food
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
    def entries(self) -> list[FundedProject]:
        return [entry for backlog in self.backlogs for entry in backlog.entries]


def pools(empire: Empire) -> list[int | None]:
    return [None, *(colony.system for colony in empire.colonies if colony.blockaded)]


def pack_economy(
    view: View, pool: int | None, deposits: Deposits, salvage: Mapping[str, int]
) -> EconomyArrays:
    """Packs one economy into arrays. With no deposits, unassayed crystite counts at its expected level."""
    rules, empire, systems, held = view.rules, view.empire, view.chart.systems, view.held_sources
    layout, traders = layout_of(rules.without_designs), trading_systems(empire.fleets)
    if pool is None:
        colonies = [colony for colony in empire.colonies if not colony.blockaded]
        stock, fleets, queue = empire.stock, empire.fleets, empire.queue
    else:
        colonies = [colony for colony in empire.colonies if colony.system == pool]
        stock, fleets, queue = shared_part(rules, colonies[0].stock), (), ()
    unit_bill = payroll_bill(rules, units_paying_upkeep(fleets))
    colonies = as_served(view, colonies, stock, unit_bill)
    known = [with_mined_plots_read(rules, colony, deposits) for colony in colonies] if deposits else colonies
    rows = [_row(rules, systems[colony.system], colony, held, colony.system in traders) for colony in known]
    scale = scale_for(view, (project.plan for project in queue))
    backlogs = [_backlog(rules, None, [(Queue(), queue)], scale), *(backlog for _, backlog in rows)]

    goods = len(layout.goods)
    # The widths of a row's parts, in the order in which `_row` joins them.
    edges = [0, *accumulate([len(layout.producers), len(layout.inputs), *[goods] * 3, 1, goods, goods, 1])]
    table = _table([numbers for numbers, _ in rows], edges[-1])
    makes, needs, gives, upkeep, shelter, yards, eats, local, census = [
        table[:, start:end] for start, end in pairwise(edges)
    ]
    wants = _table([backlog.wants for backlog in backlogs], goods + 1)
    return EconomyArrays(
        layout=layout,
        pool=pool,
        colonies=colonies,
        stock=layout.vector(stock.items()),
        unit_upkeep=layout.vector(unit_bill.items()),
        foreign_trade=foreign_trade(view).value if pool is None else 0,
        ruling=ruling_due(view) if pool is None else 0,
        home=empire.home,
        salvage=layout.vector(salvage.items()),
        lean=lean_goods(view.seasons, view.turn),
        lean_yield=view.lean_yield,
        biogas=view.bonus("biogas"),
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
        owners=np.arange(len(backlogs)).repeat([len(backlog.entries) for backlog in backlogs]),
        backlogs=backlogs,
    )


def _table(rows: list[bytes], width: int) -> Array:
    # Joining packed rows is many times faster than np.array on lists.
    return np.frombuffer(b"".join(rows), dtype=np.int64).reshape(-1, width)


def _packed(numbers: Iterable[int]) -> bytes:
    return array("q", [number if number < LIMIT else LIMIT for number in numbers]).tobytes()


class _Setting(Record, frozen=True):
    """What bears on every part of a colony's row."""

    rules: Rules
    system: System
    held: Sources
    people: Frozen[str, int]
    buildings: tuple[Built, ...]

    def view(self, morale: int, productivity: int = 0, **fields: Any) -> ColonyView:
        """Returns a colony with these fields and no others, so that a part can depend only on its key."""
        bare = Colony(
            self.system.id, self.people, morale, productivity, _NO_SHARES, (), buildings=self.buildings
        )
        return ColonyView(self.rules, self.system, replace(bare, **fields), self.held)


@cache_last(lambda rules, system, *_: system.id)
def _row(rules: Rules, system: System, colony: Colony, held: Sources, trades: bool) -> tuple[bytes, _Backlog]:
    """Packs one colony.

    Stocks change every turn, labour often and plots seldom, so each has its own cache.
    """
    layout = layout_of(rules.without_designs)
    setting = _Setting(layout.rules, system, held, colony.people, colony.buildings)
    working = colony.morale, colony.productivity, min(1, colony.restless), colony.blockaded
    labour = colony.shares, colony.belt_mines, colony.stamina, colony.commons, is_busy(colony)
    region_makes, region_needs = _regions(setting, *working, *labour)
    mule_makes, mule_needs = _mules(setting, min(1, colony.morale), tuple(map(for_yields, colony.sites)))
    constants = _constants(setting, trades, *(working if trades else (min(1, colony.morale), 0, 0, False)))
    eats = _meals(layout.rules, colony.people, colony.commons, colony.from_cantina)
    own = [0] * len(layout.goods)
    for place in layout.local:
        own[place] = colony.stock.get(layout.goods[place], 0)
    parts = (
        region_makes,
        mule_makes,
        region_needs,
        mule_needs,
        constants,
        eats,
        _packed([*own, colony.census]),
    )
    queues = [(Queue(colony.system), colony.queue)] if colony.queue else []
    queues += [(Queue(colony.system, site.planet), site.queue) for site in colony.sites if site.queue]
    return b"".join(parts), _backlog(rules, colony, queues, PriceScale()) if queues else _NO_BACKLOG


@lru_cache(maxsize=4096)
def _regions(
    setting: _Setting,
    morale: int,
    productivity: int,
    restless: int,
    blockaded: bool,
    shares: Frozen[str, int],
    belt_mines: frozenset[int],
    stamina: int,
    commons: Commons,
    busy: bool,
) -> tuple[bytes, bytes]:
    colony_view = setting.view(
        morale,
        productivity,
        restless=restless,
        blockaded=blockaded,
        shares=shares,
        belt_mines=belt_mines,
        stamina=stamina,
        commons=commons,
        queue=_ANY_PROJECT if busy else (),
    )
    makes, needs, local = [], [], colony_view.local_rules
    for key, region in colony_view.rules.regions.items():
        paid = paid_output(colony_view, key)
        makes.append(paid and full_output(colony_view, key, paid))
        for good, usual in region.needs.items():
            if usual:
                needs.append(paid * local.regions[key].needs[good] // UNIT)
    return _packed(makes), _packed(needs)


@lru_cache(maxsize=4096)
def _mules(setting: _Setting, morale: int, sites: tuple[Site, ...]) -> tuple[bytes, bytes]:
    colony_view, needs = setting.view(morale, sites=sites), []
    plots = "".join([site.plots for site in sites]) if morale else ""
    for key, outfit in colony_view.rules.outfits.items():
        each = colony_view.local_rules.outfits[key].needs
        needs += [plots.count(outfit.letter) * each[good] for good, usual in outfit.needs.items() if usual]
    return _packed(mule_outputs(colony_view).values()), _packed(needs)


@lru_cache(maxsize=4096)
def _constants(
    setting: _Setting, trades: bool, morale: int, productivity: int, restless: int, blockaded: bool
) -> bytes:
    colony_view = setting.view(morale, productivity, restless=restless, blockaded=blockaded)
    layout = layout_of(setting.rules)
    gives = layout.totals(free_income(colony_view, trades))
    upkeep = layout.vector(building_bill(setting.rules, setting.buildings).items())
    sheltered = [shelter(colony_view, good) for good in layout.goods]
    return _packed([*gives, *upkeep, *sheltered, shipyard_work(colony_view)])


@lru_cache(maxsize=4096)
def _meals(rules: Rules, people: Frozen[str, int], commons: Commons, from_cantina: int) -> bytes:
    return _packed(layout_of(rules).totals(meals_of(rules, people, commons, from_cantina)))


def _backlog(
    rules: Rules, colony: Colony | None, queues: Iterable[tuple[Queue, Sequence[Project]]], scale: PriceScale
) -> _Backlog:
    entries, wants, places = [], [], layout_of(rules.without_designs).index
    for queue, projects in queues:
        for project, cost in priced(rules, colony, projects, scale) if projects else ():
            if not (project.paused or awaits_earlier_stage(rules, project.plan, projects)):
                entries.append(FundedProject(queue, project, cost))
                owed = [0] * len(places)
                for good, amount in cost.items():
                    owed[places[good]] = min(amount, LIMIT)
                for good, amount in project.paid.items():
                    owed[places[good]] -= amount
                wants += [*owed, PROJECT_RULES[project.plan.kind].needs_yard(rules, project.plan)]
    return _Backlog(tuple(entries), array("q", wants).tobytes())
