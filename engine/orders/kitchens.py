"""Orders for away teams and kitchens. One given to a single kitchen takes it out of the policy's hands."""

from engine.base.errors import Refused
from engine.base.field_types import Small, SystemId
from engine.base.records import replace
from engine.food.automatic_kitchens import set_up, under_policy
from engine.food.menus import menu_problem
from engine.orders.order import Order, own_colony
from engine.state.empire import Empire
from engine.state.food import Dish, Focus, Policy, Service
from engine.view.own import View


class SetFocus(Order, frozen=True):
    """Sets what the away teams do. With no focus, they stay at home."""

    system: SystemId
    focus: Focus | None = None

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        if self.focus in (Focus.GATHER, Focus.RARE) and not colony.kitchen.finds:
            raise Refused("The teams must find some foods first.")
        return view.empire.with_colony(
            replace(colony, kitchen=replace(colony.kitchen, focus=self.focus, automatic=False))
        )


class SetMenu(Order, frozen=True):
    system: SystemId
    menu: tuple[Dish, ...]
    service: Service = Service.CANTINA

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        if problem := menu_problem(view, view.at(colony), self.menu):
            raise Refused(problem)
        kitchen = replace(colony.kitchen, menu=self.menu, service=self.service, automatic=False)
        return view.empire.with_colony(replace(colony, kitchen=kitchen))


class SpareFood(Order, frozen=True):
    """The teams leave a spared food in the wild."""

    system: SystemId
    planet: Small
    food: Small
    spared: bool = True

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        if (find := colony.kitchen.find(self.planet, self.food)) is None:
            raise Refused("The away teams have not found that food.")
        finds = tuple(
            replace(find, spared=self.spared) if other is find else other for other in colony.kitchen.finds
        )
        return view.empire.with_colony(replace(colony, kitchen=replace(colony.kitchen, finds=finds)))


class SellSurplus(Order, frozen=True):
    """A standing order."""

    system: SystemId
    selling: bool = True

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        return view.empire.with_colony(replace(colony, kitchen=replace(colony.kitchen, selling=self.selling)))


class RunKitchen(Order, frozen=True):
    """A policy for one kitchen."""

    system: SystemId
    policy: Policy

    def change(self, view: View) -> Empire:
        colony = own_colony(view, self.system)
        return view.empire.with_colony(replace(colony, kitchen=set_up(colony.kitchen, self.policy)))


class SetPolicy(Order, frozen=True):
    policy: Policy

    def change(self, view: View) -> Empire:
        colonies = (
            replace(colony, kitchen=set_up(colony.kitchen, self.policy)) for colony in view.empire.colonies
        )
        planned = (under_policy(view, c, afresh=True) if c.kitchen.automatic else c for c in colonies)
        return replace(view.empire, policy=self.policy, colonies=tuple(planned))
