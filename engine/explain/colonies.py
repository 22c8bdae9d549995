"""Figures for a colony's people and labour, for its funds, and for what an order changed."""

from collections.abc import Callable
from typing import TypeVar

from engine.base.figures import Figure, Unit, count, total
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import capacity, in_good_order, meals, utilized
from engine.colonies.sliders import factor
from engine.economy.statement import Statement
from engine.explain import commons
from engine.explain.breakdown import Breakdown
from engine.explain.economy import production
from engine.explain.funds import funds
from engine.explain.kitchens import meal
from engine.rules.economy import FOOD

Side = TypeVar("Side")


def census(colony_view: ColonyView) -> Figure:
    races = (
        count(colony_view.rules.races[race].name, people)
        for race, people in colony_view.colony.people.items()
    )
    return total("Census", *races, unit=Unit.COUNT)


def morale(colony_view: ColonyView) -> Figure:
    colony = colony_view.colony
    order, least = (
        in_good_order(colony_view.rules, colony),
        f"{colony_view.rules.colonies.good_order}% of the Census",
    )
    note = f"in good order: at least {least}" if order else f"out of good order: under {least}"
    menu = colony.kitchen.menu
    cheer = (
        [replace(meal(colony_view, menu, colony.kitchen.service).happiness, label="The menu's chance of +1")]
        if menu
        else []
    )
    parts = census(colony_view), utilized(colony_view), *cheer, *[commons.cheer(colony)] * bool(colony.cheer)
    return Figure("Morale", colony.morale, Unit.COUNT, parts, note, alarm=not order)


def productivity(colony_view: ColonyView) -> Figure:
    note = "raised by a project, up to Capacity"
    return Figure("Productivity", colony_view.colony.productivity, Unit.COUNT, (capacity(colony_view),), note)


def share(colony_view: ColonyView, region: str) -> Figure:
    labour = colony_view.colony.shares[region]
    effect = Figure("Factor on what it makes", factor(colony_view.rules, labour), Unit.FACTOR)
    label = f"{colony_view.rules.regions[region].name} labour"
    return Figure(label, labour, Unit.PERCENT, (effect,), "of the colony's labour")


def made(statement: Statement, system: int, name: str) -> Figure:
    """Returns what a region or a kind of MULE makes, by its name."""
    for line in (*statement.regions(system), *statement.mules(system)):
        if line.name == name:
            return production(statement, system, line)
    return Figure(f"{name} at {statement.view.chart.systems[system].name}", 0)


def fed(statement: Statement, system: int) -> Figure:
    """Returns what a colony's people eat, and what they go without."""
    flow, row = statement.place(system)
    wants = list(meals(statement.view.at(flow.sheet.colonies[row])))
    eaten = int(flow.meals[row].sum())
    lack = Figure("Gone without", eaten - sum(want.value for _, want in wants), alarm=True)
    return total("Eaten", *(want for _, want in wants), lack)


def grown(statement: Statement, system: int) -> Figure:
    """Returns the food that a colony's regions and MULEs make."""
    lines = (*statement.regions(system), *statement.mules(system))
    parts = (production(statement, system, line) for line in lines if line.makes == FOOD and line.full)
    return total("Food grown here", *parts)


def fund(statement: Statement, system: int, good: str) -> Figure:
    """Returns what a colony's projects can draw on, and where it goes."""
    flow, row = statement.place(system)
    found = funds(statement, system)[good]
    return total(
        f"{statement.view.rules.resources[good].name} left after projects",
        Breakdown(statement, flow).for_projects(statement.layout.index[good], row + 1),
        Figure("To the empire's queue and this colony's", -found.here),
        Figure("To other colonies", -found.elsewhere),
    )


def difference(before: Side, now: Side, read: Callable[[Side], Figure]) -> Figure:
    """Returns one figure on either side of an order."""
    old, new = read(before), read(now)
    parts = replace(new, label="Now"), replace(old, label="Before")
    return Figure(f"{new.label}, changed by", new.value - old.value, new.unit, parts, "now, less before")
