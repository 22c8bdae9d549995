"""The System page's menus of orders for a colony."""

from engine.colonies.levels import level_name
from engine.colonies.output import raw
from engine.economy.growth import has_room, most_census
from engine.orders.colonies import Demolish, SetHeir, SwitchBuilding
from engine.orders.order import Order
from engine.projects.catalogue import PROJECT_RULES
from engine.state.colony import Built, Colony
from engine.state.projects import Plan, ProjectKind
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu

FOLLOWS = "It is chosen anew at each roll."
MAKES_ROOM = "Pulls down its top level, to make room on the planet. Nothing is returned."
HAS_ROOM = "It has room for these people."
IS_FULL = "It is full, so the richest with room stands in."


def switch(colony: Colony, built: Built) -> SwitchBuilding:
    return SwitchBuilding(colony.system, built.building, built.planet, not built.off)


def building_menu(view: View, colony: Colony) -> Menu[Order]:
    system, choices = view.chart.systems[colony.system], list[Choice[Order] | str]()
    pulled = list[Choice[Order]]()
    for built in colony.buildings:
        where = "in orbit" if built.planet is None else f"on {system.planet_name(built.planet)}"
        label = f"{level_name(view.rules.buildings[built.building], built.level)} {where}"
        about = PROJECT_RULES[ProjectKind.BUILDING].about(
            view.rules, Plan(ProjectKind.BUILDING, built.building)
        )
        choices.append(
            Choice(switch(colony, built), label, "switch on" if built.off else "switch off", about)
        )
        if built.planet is not None and view.rules.levels.room:
            order = Demolish(colony.system, built.building, built.planet)
            pulled.append(Choice(order, label, "pull down", MAKES_ROOM))
    return Menu("Buildings", [*choices, *["Make room"] * bool(pulled), *pulled])


def heir_menu(view: View, colony: Colony) -> Menu[Order]:
    choices = [Choice[Order](SetHeir(colony.system), "The richest colony with room", "", FOLLOWS)]
    for other in view.empire.colonies:
        if other is not colony:
            colony_view = view.at(other)
            facts = f"Census {other.census} of {most_census(colony_view)}, RAW {raw(colony_view).text}"
            note = HAS_ROOM if has_room(colony_view, colony.race) else IS_FULL
            choices.append(Choice(SetHeir(colony.system, other.system), colony_view.system.name, facts, note))
    name = view.chart.systems[colony.system].name
    return Menu(f"Once {name} is full, its growth goes to", choices, SetHeir(colony.system, colony.heir))
