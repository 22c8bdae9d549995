"""A turn of the economy, read out of its arrays on demand."""

from collections.abc import Sequence
from functools import cached_property, reduce
from operator import add

import numpy as np
from msgspec.structs import astuple

from engine.base.amounts import FULL
from engine.base.records import Record, replace
from engine.economy.beacon_power import power_due
from engine.economy.hunger import starvation_risk
from engine.economy.ledger import INCOME, Account, Adjustment, Transfer
from engine.economy.nine_steps import EconomyResult
from engine.food.surplus import Sale
from engine.rules.economy import CRYSTITE
from engine.state.empire import Empire
from engine.state.news import Hungry
from engine.store.trading import Deal
from engine.view.own import View


class NeedMet(Record, frozen=True):
    """How far a resource goes for the regions and MULEs, once people have eaten and upkeep is paid."""

    stock: int
    need: int
    met: int  # millionths

    @property
    def is_short(self) -> bool:
        return self.met < FULL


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
    """One empire's turn. `flows` has the main economy first, then one for each blockaded colony."""

    def __init__(
        self,
        view: View,
        flows: Sequence[EconomyResult],
        deals: Sequence[Deal] = (),
        sales: Sequence[Sale] = (),
        adjustments: Sequence[Adjustment] = (),
    ) -> None:
        self.view, self.flows, self.deals, self.sales = view, flows, deals, sales
        self.adjustments = adjustments
        # Only a forecast has steps before its economy, and it sets these.
        self.start: Empire = view.empire
        self.transfers: Sequence[Transfer] = ()
        self._late: list[Deal] = []
        self.layout = flows[0].sheet.layout

    @cached_property
    def ledger(self) -> dict[str, Account]:
        """Returns the account of each resource for the whole empire, blockaded colonies included."""
        by_good = zip(
            self.layout.goods, zip(*(flow.accounts for flow in self.flows), strict=True), strict=True
        )
        ledger = {good: reduce(_merged, accounts) for good, accounts in by_good}
        for goods in (*(deal.goods for deal in self.deals), *(sale.goods for sale in self.sales)):
            for good, gain in goods.items():
                was = ledger[good]
                bought, sold = was.bought + max(gain, 0), was.sold - min(gain, 0)
                ledger[good] = replace(was, opening=was.opening - gain, bought=bought, sold=sold)
        for adjustment in self.adjustments:
            for good, amount in adjustment.goods.items():
                was, gain = ledger[good], amount if adjustment.entry in INCOME else -amount
                entered = {adjustment.entry: getattr(was, adjustment.entry) + amount}
                ledger[good] = replace(was, opening=was.opening - gain, **entered)
        for deal in self.late_deals:
            for good, gain in deal.goods.items():
                was = ledger[good]
                bought, sold = was.bought + max(gain, 0), was.sold - min(gain, 0)
                ledger[good] = replace(was, bought=bought, sold=sold, closing=was.closing + gain)
        return ledger

    @property
    def late_deals(self) -> Sequence[Deal]:
        """Returns the trades of market day, which follow the economy."""
        return self._late

    def enter_late(self, deal: Deal) -> None:
        """Enters a trade of market day in the ledger."""
        self._late.append(deal)
        vars(self).pop("ledger", None)

    @property
    def needs(self) -> dict[str, int]:
        """Returns all that one turn would eat, pay in upkeep and use, with no shortage."""
        needs = dict.fromkeys(self.layout.goods, 0)
        for flow in self.flows:
            eats = flow.sheet.eats.sum(axis=0).tolist()
            for good, hunger, account, need in zip(needs, eats, flow.accounts, flow.rates.need, strict=True):
                needs[good] += hunger + account.upkeep + need
        if self.view.empire.beacon and self.flows[0].sheet.pool is None:
            for good, amount in power_due(self.view).items():
                needs[good] += amount
        return needs

    def capacities(self) -> dict[str, int]:
        """Returns all that one turn would make with no shortage and no lean season."""
        made = dict.fromkeys(self.layout.goods, 0)
        for flow in self.flows:
            makes, gives = flow.sheet.makes.sum(axis=0).tolist(), flow.sheet.gives.sum(axis=0).tolist()
            for good, makers, free in zip(made, self.layout.makers, gives, strict=True):
                made[good] += free + sum([makes[place] for place in makers])
        return made

    def place(self, system: int) -> tuple[EconomyResult, int]:
        """Returns the economy that a colony belongs to, and its row there."""
        return self._places[system]

    def pool_of(self, system: int) -> int | None:
        """Returns the system itself if it has a blockaded colony, and otherwise None."""
        return system if any(flow.sheet.pool == system for flow in self.flows) else None

    def supply(self, system: int | None = None) -> dict[str, NeedMet]:
        """Returns how far each input of a slider, MULE or running region goes in the colony's economy."""
        flow, layout = self.flows[0] if system is None else self.place(system)[0], self.layout
        everywhere = (p for p in layout.producers if p.is_mule or p.key in layout.rules.sliders)
        usual = {good for producer in everywhere for good in producer.needs}
        return {
            good: NeedMet(flow.for_producers[place], flow.rates.need[place], flow.rates.met[place])
            for place, good in enumerate(layout.goods)
            if good in usual or flow.rates.need[place]
        }

    @cached_property
    def short(self) -> frozenset[str]:
        """Returns the resources that will not go round this turn, somewhere in the empire."""
        short = set()
        for flow in self.flows:
            unfed = (flow.sheet.eats - flow.meals).sum(axis=0).tolist()
            lacks = zip(self.layout.goods, flow.rates.met, unfed, strict=True)
            short |= {good for good, met, hunger in lacks if met < FULL or hunger}
        return frozenset(short)

    @cached_property
    def hungry(self) -> tuple[Hungry, ...]:
        found = []
        for flow in self.flows:
            wanted, eaten = flow.sheet.eats.sum(axis=1), flow.meals.sum(axis=1)
            for row in (eaten < wanted).nonzero()[0].tolist():
                colony, fed = flow.sheet.colonies[row], int(eaten[row]) * FULL // int(wanted[row])
                found.append(Hungry(colony.system, fed, starvation_risk(self.view.at(colony), fed)))
        return tuple(found)

    def regions(self, system: int) -> list[Production]:
        """Returns the colony's regions: those with a slider, then those that its buildings run."""
        sliders = self.view.rules.sliders
        lines = (self._production(system, place) for place in self.layout.region_index.values())
        return sorted(
            (line for line in lines if line.full or line.key in sliders), key=lambda r: r.key not in sliders
        )

    def mules(self, system: int) -> list[Production]:
        return [self._production(system, place) for place in self.layout.mule_index.values()]

    @cached_property
    def care(self) -> dict[int, int]:
        """Returns the care that each colony makes, by system."""
        return {
            colony.system: care
            for flow in self.flows
            for colony, care in zip(
                flow.sheet.colonies, flow.made[:, self.layout.carers].sum(axis=1).tolist(), strict=True
            )
        }

    @cached_property
    def lowest_rates(self) -> dict[int, int]:
        """Returns the rate of whatever a shortage holds back most in each colony, by system."""
        lowest: dict[int, int] = {}
        for flow in self.flows:
            held = [place for place, limit in enumerate(flow.rates.limits) if limit is not None]
            rates = np.where(flow.full[:, held], [flow.rates.running[place] for place in held], FULL)
            systems = (colony.system for colony in flow.sheet.colonies)
            lowest.update(zip(systems, map(int, rates.min(axis=1, initial=FULL)), strict=True))
        return lowest

    def mined_crystite(self) -> list[int]:
        """Returns the systems whose crystite MULEs ran at all."""
        mules = self.layout.mule_index[CRYSTITE]
        running = (flow for flow in self.flows if flow.rates.running[mules])
        return [colony.system for flow in running for colony in flow.sheet.colonies if colony.morale]

    def promised(self, good: str) -> int:
        """Returns what projects outside a blockade still need of a resource, before this turn's funding."""
        wants = self.flows[0].sheet.wants[:, self.layout.index[good]]
        return sum([want for want in wants.tolist() if want > 0])

    def funding(self, project: int) -> dict[str, int]:
        """Returns what a project receives this turn."""
        if project not in self.project_places:
            return {}
        flow, row = self.project_places[project]
        return self.layout.bundle(flow.funded[row].tolist())

    @cached_property
    def _places(self) -> dict[int, tuple[EconomyResult, int]]:
        return {c.system: (flow, row) for flow in self.flows for row, c in enumerate(flow.sheet.colonies)}

    @cached_property
    def project_places(self) -> dict[int, tuple[EconomyResult, int]]:
        """Returns the economy and the row of each project that is being funded, by id."""
        return {e.project.id: (flow, row) for flow in self.flows for row, e in enumerate(flow.sheet.entries)}

    def _production(self, system: int, place: int) -> Production:
        (flow, row), producer = self.place(system), self.layout.producers[place]
        full, made, limit = int(flow.full[row, place]), int(flow.made[row, place]), flow.rates.limits[place]
        scarce = None if limit is None or not full else self.layout.goods[limit]
        return Production(
            producer.key, producer.name, producer.makes, full, made, flow.rates.running[place], scarce
        )


def _merged(one: Account, other: Account) -> Account:
    return Account(*map(add, astuple(one), astuple(other)))
