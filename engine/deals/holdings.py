"""Maps, designs and colonies on the table."""

from collections.abc import Iterable, Sequence

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.output import output_of
from engine.deals.kind import ItemRules
from engine.deals.parties import Party, rounded
from engine.research.tech_levels import buildable, own_designs
from engine.rules.fleets import Design
from engine.state.colony import Colony
from engine.state.deals import Item, ItemKind
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.wars_and_treaties import at_war
from engine.view.own import View
from engine.war.annexing import annex
from engine.war.war_state import WarState


def _new_systems(giver: Empire, taker: Empire) -> frozenset[int]:
    return giver.explored - giver.bought_maps - taker.explored


class Maps(ItemRules):
    """All that the giver has explored. Maps that were bought cannot be sold on."""

    kind, name, strengthens = ItemKind.MAPS, "Maps", True

    def text(self, view: View, item: Item) -> str:
        return "maps"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        return None if _new_systems(giver.empire, taker.empire) else "Those maps would show nothing new."

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        return rounded(len(_new_systems(giver.empire, judge.empire))) * judge.rules.deals.map_worth

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        return rounded(len(_new_systems(judge.empire, taker.empire)), up=True) * judge.rules.deals.map_price

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        empire = game.empires[taker]
        new = _new_systems(game.empires[giver], empire)
        return game.with_empire(
            replace(empire, explored=empire.explored | new, bought_maps=empire.bought_maps | new)
        )


class Licence(ItemRules):
    """The right to build a design that the giver has researched. It cannot be sold on."""

    kind, name, fields, strengthens = ItemKind.DESIGN, "Design", ("design",), True

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        return [Item(self.kind, design=key) for key in reversed(own_designs(giver.view))]

    def text(self, view: View, item: Item) -> str:
        design = view.designs.get(str(item.design))
        return f"the {design.name} design" if design else "a design"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        if (design := own_designs(giver.view).get(str(item.design))) is None:
            return "Only the empire that researched a design can give it."
        return "That design has been given already." if taker.seat in design.licensed else None

    def refusal(self, item: Item, judge: Party, other: Party, giving: bool) -> str | None:
        is_secret = giving and item.design not in other.empire.known_designs
        return "You can ask only for a design that you have seen." if is_secret else None

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        design = giver.view.designs[str(item.design)]
        return design.price * UNIT * judge.rules.deals.design_worth * _levels_ahead(design, judge)

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        design = judge.view.designs[str(item.design)]
        return design.price * UNIT * judge.rules.deals.design_price * max(1, _levels_ahead(design, taker))

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        key, seller, buyer = str(item.design), game.empires[giver], game.empires[taker]
        design = replace(game.designs[key], licensed=(*game.designs[key].licensed, taker))
        # A design that has been sold can no longer be reshaped.
        game = game.with_empire(replace(seller, prototypes=seller.prototypes - {key}))
        game = game.with_empire(replace(buyer, known_designs=buyer.known_designs | {key}))
        return replace(game, designs=game.designs.having(key, design))


def _levels_ahead(design: Design, party: Party) -> int:
    """Returns how many Tech Levels the design is above the best of its kind that the empire can build."""
    levels = (own.level for own in buildable(party.view).values() if own.kind is design.kind)
    return max(0, design.level - max(0, *levels, 0))


def colony_worth(view: View, colony: Colony) -> int:
    """Returns what one of the empire's colonies would be worth in good order, in round figures."""
    rules = view.rules.deals.colonies
    return (
        rules.base + rules.census * colony.census + rules.output * rounded(output_of(view.at(colony)))
    ) * UNIT


class Cession(ItemRules):
    """A colony. In peace a rival pays for one over some turns, so that it cannot be sold and then retaken."""

    kind, name, fields, strengthens = ItemKind.COLONY, "Colony", ("system",), True

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        return [Item(self.kind, system=colony.system) for colony in giver.empire.colonies]

    def text(self, view: View, item: Item) -> str:
        system = view.chart.systems.get(-1 if item.system is None else item.system)
        return f"the colony at {system.name}" if system else "a colony"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        if giver.empire.colony(item.system) is None or item.system not in taker.empire.explored:
            return "A colony must be the giver's, in a system that both have explored."
        seat = giver.empire.colony(giver.empire.home) or giver.empire.colonies[0]
        return "No empire gives up its capital." if item.system == seat.system else None

    def refusal(self, item: Item, judge: Party, other: Party, giving: bool) -> str | None:
        if giving or _are_at_war(judge, other):
            return None
        colony = other.empire.colony(item.system)
        assert colony is not None
        if colony.blockaded or colony.siege or colony.restless or colony.hungry or not colony.morale:
            return "They will not take a colony that is besieged, restless, hungry or in revolt."
        jumps, most = judge.view.chart.jumps_from(colony.system), judge.rules.deals.colonies.jumps
        is_near = any(jumps.get(own.system, most + 1) <= most for own in judge.empire.colonies)
        return None if is_near else "That colony is too far from theirs."

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        colony = giver.empire.colony(item.system)
        assert colony is not None
        whole = colony_worth(giver.view, colony)
        return (
            whole if _are_at_war(judge, giver) else whole * min(colony.morale, colony.census) // colony.census
        )

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        colony = judge.empire.colony(item.system)
        assert colony is not None
        asked = 100 if _are_at_war(judge, taker) else judge.rules.deals.colonies.asked
        return colony_worth(judge.view, colony) * asked // 100

    def turns(self, item: Item, judge: Party, other: Party, giving: bool) -> int:
        return 0 if giving or _are_at_war(judge, other) else judge.rules.deals.colonies.turns

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        assert item.system is not None
        annex(war_state := WarState(game), taker, giver, item.system)
        return war_state.done()


def reluctance(items: Sequence[Item], judge: Party, taker: Party, peace: int) -> int:
    """Returns what a rival adds to the cost of the colonies among these items, for the people that it loses.

    The price rises with each step below its peak Census, so no purse can buy it out. In a war it asks only
    their bare worth, but no further than its wish for `peace` covers that: the rest is a sale like any other.
    """
    colonies = [
        colony for colony in judge.empire.colonies if Item(ItemKind.COLONY, system=colony.system) in items
    ]
    if not (worth := sum(colony_worth(judge.view, colony) for colony in colonies)):
        return 0
    rules, peak = judge.rules.deals.colonies, max(judge.empire.peak_census, judge.empire.census)
    fall = 100 * (peak - judge.empire.census + sum(colony.census for colony in colonies)) // peak
    sold, counted = (
        (max(0, worth - max(0, peace)), 100) if _are_at_war(judge, taker) else (worth, rules.asked)
    )
    return sold * (rules.asked * (100 + fall * rules.shrinking) // 100 - counted) // 100


def _are_at_war(one: Party, other: Party) -> bool:
    return at_war(one.view.relations, one.seat, other.seat)
