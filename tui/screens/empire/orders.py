"""The menus that hand several colonies to governors, or queue one project at them all."""

from collections.abc import Sequence

from engine.orders.governors import Govern
from engine.orders.many_queues import AddProjects
from engine.orders.order import Order
from engine.projects.queue_listings import ProjectChoice, offers
from engine.rules.minds import COLONY_LAYERS, Layer
from engine.rules.wording import goods_text
from engine.state.colony import Colony
from engine.state.empire import queues_of
from engine.state.projects import Plan
from engine.view.own import View
from tui.dialogs.menu import Choice, Menu


def _whom(view: View, colonies: Sequence[Colony]) -> str:
    return view.chart.systems[colonies[0].system].name if len(colonies) == 1 else f"{len(colonies)} colonies"


def governors_menu(view: View, colonies: Sequence[Colony]) -> Menu[Order]:
    systems = tuple(colony.system for colony in colonies)
    choices: list[Choice[Order] | str] = [
        Choice(Govern(COLONY_LAYERS, systems), "Hand over everything", key="1"),
        Choice(Govern(COLONY_LAYERS, systems, on=False), "Take back everything", key="2"),
        "One layer",
    ]
    for number, layer in enumerate((layer for layer in Layer if layer in COLONY_LAYERS), 3):
        governed = sum(layer in colony.governed for colony in colonies)
        on = governed < len(colonies)
        label, detail = f"{'Hand over' if on else 'Take back'} the {layer}", f"{governed} governed"
        choices.append(Choice(Govern(frozenset([layer]), systems, on), label, detail, key=str(number)))
    return Menu(f"Governors for {_whom(view, colonies)}", choices)


def building_menu(view: View, colonies: Sequence[Colony]) -> Menu[Order]:
    """Lists what any of the colonies could build. A work for one plot or planet is left to Projects."""
    able: dict[Plan, dict[int, ProjectChoice]] = {}
    for colony in colonies:
        for offer in (offer for queue, _ in queues_of(colony) for offer in offers(view, queue)):
            if not offer.obstacle and offer.plan == Plan(offer.plan.kind, offer.plan.what):
                able.setdefault(offer.plan, {}).setdefault(colony.system, offer)
    shelves: dict[str, list[Choice[Order]]] = {}
    for plan, offered in able.items():
        first = min(offered.values(), key=lambda offer: sum(offer.cost.values()))
        cost = "from " * any(offer.cost != first.cost for offer in offered.values())
        cost += goods_text(view.rules, first.cost)
        detail = f"{len(offered)} of {len(colonies)} can" if len(colonies) > 1 else ""
        about = f"Costs {cost}{' each' * (len(offered) > 1)}. {first.about}" if first.cost else first.about
        choice: Choice[Order] = Choice(AddProjects(tuple(offered), plan), first.name, detail, about)
        shelves.setdefault(first.heading, []).append(choice)
    entries: list[Choice[Order] | str] = []
    for heading, choices in shelves.items():
        entries += [heading, *choices]
    return Menu(f"Build at {_whom(view, colonies)}", entries)
