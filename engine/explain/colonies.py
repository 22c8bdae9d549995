"""Figures for a colony's people and labour, for its funds, and for what an order changed."""

from collections.abc import Callable

from engine.base.figures import Figure, Unit, count, total
from engine.base.records import replace
from engine.colonies.effects import Estate
from engine.colonies.output import capacity, in_good_order, meals, utilized
from engine.colonies.sliders import factor
from engine.economy.statement import Statement
from engine.explain.breakdown import Books
from engine.explain.economy import production
from engine.explain.funds import funds
from engine.explain.kitchens import meal


def census(estate: Estate) -> Figure:
    races = (count(estate.rules.races[race].name, people) for race, people in estate.colony.people.items())
    return total("Census", *races, unit=Unit.COUNT)


def morale(estate: Estate) -> Figure:
    colony = estate.colony
    order, least = in_good_order(estate.rules, colony), f"{estate.rules.colonies.good_order}% of the Census"
    note = f"in good order: at least {least}" if order else f"out of good order: under {least}"
    menu = colony.kitchen.menu
    cheer = (
        [replace(meal(estate, menu, colony.kitchen.service).happiness, label="The menu's chance of +1")]
        if menu
        else []
    )
    parts = census(estate), utilized(estate), *cheer
    return Figure("Morale", colony.morale, Unit.COUNT, parts, note, alarm=not order)


def productivity(estate: Estate) -> Figure:
    note = "raised by a project, up to Capacity"
    return Figure("Productivity", estate.colony.productivity, Unit.COUNT, (capacity(estate),), note)


def share(estate: Estate, region: str) -> Figure:
    labour = estate.colony.shares[region]
    effect = Figure("Factor on what it makes", factor(estate.rules, labour), Unit.FACTOR)
    label = f"{estate.rules.regions[region].name} labour"
    return Figure(label, labour, Unit.PERCENT, (effect,), "of the colony's labour")


def made(statement: Statement, system: int, name: str) -> Figure:
    """What a region or a kind of MULE makes, by its name."""
    for line in (*statement.regions(system), *statement.mules(system)):
        if line.name == name:
            return production(statement, system, line)
    return Figure(f"{name} at {statement.view.chart.systems[system].name}", 0)


def fed(statement: Statement, system: int) -> Figure:
    """What a colony's people eat, and what they go without."""
    flow, row = statement.place(system)
    wants = list(meals(statement.view.estate(flow.sheet.colonies[row])))
    eaten = int(flow.meals[row].sum())
    lack = Figure("Gone without", eaten - sum(want.value for _, want in wants), alarm=True)
    return total("Eaten", *(want for _, want in wants), lack)


def fund(statement: Statement, system: int, good: str) -> Figure:
    """What a colony's projects can draw on, and where it goes."""
    flow, row = statement.place(system)
    found = funds(statement, system)[good]
    return total(
        f"{statement.view.rules.resources[good].name} left after projects",
        Books(statement, flow).for_projects(statement.layout.index[good], row + 1),
        Figure("To the empire's queue and this colony's", -found.here),
        Figure("To other colonies", -found.elsewhere),
    )


def difference(before: Statement, now: Statement, read: Callable[[Statement], Figure]) -> Figure:
    """One figure on either side of an order."""
    old, new = read(before), read(now)
    parts = replace(new, label="Now"), replace(old, label="Before")
    return Figure(f"{new.label}, changed by", new.value - old.value, new.unit, parts, "now, less before")
