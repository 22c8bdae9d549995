"""Surplus sells at the Store, where each kind of native food has its own supply and demand."""

from engine.base.amounts import FULL, UNIT, added
from engine.base.figures import Figure, Unit, count
from engine.base.records import Frozen, Record, put, replace
from engine.rules.economy import CREDITS
from engine.rules.kitchens import BEST, FoodKind
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.food import Find, FoodSold
from engine.state.game import GameState
from engine.state.market import Market
from engine.view.own import View


class Sale(Record, frozen=True):
    kind: FoodKind
    portions: int
    credits: int

    @property
    def goods(self) -> dict[str, int]:
        return {CREDITS: self.credits}


def kind_price(rules: Rules, market: Market, kind: FoodKind) -> Figure:
    """Returns the usual price, times demand over demand plus what the Store has yet to sell."""
    demand, supply = max(1, market.appetite), market.delicacies.get(kind, 0)
    parts = (
        Figure("Usual price", rules.kitchens.price, Unit.PRICE),
        count("Demand", demand),
        count("Unsold", supply),
    )
    glut = rules.kitchens.glut
    price = rules.kitchens.price * glut * demand // (glut * demand + supply)
    return Figure(f"Price of {kind}", price, Unit.PRICE, parts, f"halved by {glut} turns' demand unsold")


def portion_price(rules: Rules, market: Market, find: Find) -> Figure:
    """Returns what a portion fetches. The more exotic a food, the more of its kind's price it gets."""
    base, exotism = kind_price(rules, market, find.food.kind), find.food.variants[0].exotism
    plainest = FULL * rules.kitchens.plainest_price // 100
    factor = Figure(f"Exotism {exotism}", plainest + FULL * exotism // BEST, Unit.FACTOR)
    return Figure(
        "A portion fetches", base.value * factor.value // FULL, Unit.PRICE, (base, factor), "multiplied"
    )


def _spare(rules: Rules, colony: Colony) -> list[tuple[int, int]]:
    """Returns the place of each find that has a surplus, and its whole portions."""
    menu, spare = colony.kitchen.menu, []
    for_menu = rules.kitchens.turns_kept * colony.census * rules.kitchens.portion
    sample = rules.away.haul * UNIT
    least = min(for_menu, sample) + UNIT
    for place, find in enumerate(colony.kitchen.finds):
        if find.larder >= least:
            kept = sample
            for dish in menu:
                if dish.food == find.food.number and dish.planet == find.planet:
                    kept = for_menu
            if (portions := (find.larder - kept) // UNIT) > 0:
                spare.append((place, portions))
    return spare


def sell_surplus(view: View) -> tuple[Empire, Market, list[Sale]]:
    rules, empire, market = view.rules, view.empire, view.market
    sold: dict[FoodKind, tuple[int, int]] = {}
    colonies = []
    for colony in empire.colonies:
        selling = colony.kitchen.selling and not colony.blockaded
        for place, portions in _spare(view.at(colony).local_rules, colony) if selling else ():
            find = colony.kitchen.finds[place]
            kind, unsold = find.food.kind, market.delicacies
            # Paid at the price that the sale brings about, so that selling in one lot gains nothing.
            market = replace(market, delicacies=unsold.having(kind, unsold.get(kind, 0) + portions))
            before, earned = sold.get(kind, (0, 0))
            sold[kind] = before + portions, earned + portions * portion_price(rules, market, find).value
            finds = put(colony.kitchen.finds, place, replace(find, larder=find.larder - portions * UNIT))
            colony = replace(colony, kitchen=replace(colony.kitchen, finds=finds))
        colonies.append(colony)
    sales = [Sale(kind, portions, earned * UNIT // FULL) for kind, (portions, earned) in sold.items()]
    if sales:
        stock = added(empire.stock, {CREDITS: sum(sale.credits for sale in sales)})
        news = (FoodSold(sale.kind, sale.portions, sale.credits) for sale in sales)
        empire = replace(empire, stock=stock, colonies=tuple(colonies)).with_news(*news)
    return empire, market, sales


def sell_on_delicacies(game: GameState) -> GameState:
    """Takes off the Store's shelves as much of each kind as the galaxy's people want this turn."""
    appetite = max(1, sum(empire.census for empire in game.empires) * game.rules.kitchens.appetite // UNIT)
    left = {
        kind: game.market.delicacies[kind] - appetite
        for kind in FoodKind
        if game.market.delicacies.get(kind, 0) > appetite
    }
    return replace(game, market=replace(game.market, appetite=appetite, delicacies=Frozen(left)))
