"""Credits, wares and delicacies on the table, now or each turn."""

from collections.abc import Iterable

from engine.base.amounts import FULL, LIMIT, UNIT, units
from engine.base.records import put, replace
from engine.deals.kind import ItemRules
from engine.deals.parties import Party, round_amount
from engine.diplomacy.contracts import transfer
from engine.economy.commons import POINT
from engine.economy.morale import set_morale
from engine.food.surplus import kind_price
from engine.rules.economy import CREDITS
from engine.rules.kitchens import FoodKind
from engine.rules.wording import product_name
from engine.state.deals import Item, ItemKind, Supply
from engine.state.draft import Draft
from engine.state.game import GameState
from engine.store.trading import Trader
from engine.view.near_winners import denied_ware
from engine.view.own import View

MOST_UNITS = 10_000  # of a ware in one deal


def _each_turn(item: Item, what: str) -> str:
    return f"{units(item.amount)} {what} a turn for {item.turns} turn{'s' * (item.turns != 1)}"


class Credits(ItemRules):
    kind, name, fields, is_cargo = ItemKind.CREDITS, "Credits", ("amount",), True

    def text(self, view: View, item: Item) -> str:
        return f"{units(item.amount)} credits"

    def held(self, item: Item, giver: Party, taker: Party) -> int:
        return giver.held(CREDITS)

    def spare(self, item: Item, giver: Party, taker: Party) -> int:
        return giver.positions[CREDITS].spare

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        return item.amount

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        return item.amount

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        return transfer(game, giver, taker, {CREDITS: item.amount})


class Tribute(ItemRules):
    kind, name, fields, is_cargo = ItemKind.TRIBUTE, "Credits each turn", ("amount", "turns"), True

    def text(self, view: View, item: Item) -> str:
        return _each_turn(item, "credits")

    def held(self, item: Item, giver: Party, taker: Party) -> int:
        return giver.can_promise(CREDITS)

    def spare(self, item: Item, giver: Party, taker: Party) -> int:
        return giver.positions[CREDITS].spare_each_turn

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        return item.amount * item.turns

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        return item.amount * item.turns

    def supply(self, item: Item, giver: int) -> Supply:
        return Supply(giver, CREDITS, item.amount, item.turns)


class Goods(ItemRules):
    """A rival never sells under the Store's price nor pays over it, so no round trip pays."""

    kind, name, is_cargo, is_ware = ItemKind.GOODS, "Goods", True, True
    fields: tuple[str, ...] = ("good", "amount")

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        return [Item(self.kind, good=good) for good in giver.rules.wares]

    def text(self, view: View, item: Item) -> str:
        return f"{units(item.amount)} {product_name(view.rules, str(item.good))}"

    def problem(self, item: Item, giver: Party, taker: Party) -> str | None:
        if item.good not in giver.rules.wares:
            return "The good must be one of the Store's wares."
        if item.amount % UNIT or item.amount > MOST_UNITS * UNIT:
            return f"A deal is for whole units, and at most {MOST_UNITS:,}."
        return None

    def held(self, item: Item, giver: Party, taker: Party) -> int:
        return giver.held(str(item.good))

    def spare(self, item: Item, giver: Party, taker: Party) -> int:
        return min(MOST_UNITS * UNIT, giver.positions[str(item.good)].spare)

    def refusal(self, item: Item, judge: Party, other: Party, giving: bool) -> str | None:
        if giving and item.good == denied_ware(judge.view, other.seat):
            return f"They will not supply your Beacon with {product_name(judge.rules, str(item.good))}."
        return None

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        good, price = str(item.good), judge.low_price(str(item.good))
        wanted = min(item.amount, judge.positions[good].wanted)
        market = judge.view.market
        market = replace(market, stalls=market.stalls.having(good, replace(market.stalls[good], price=price)))
        sale = Trader(judge.rules, market, judge.view.empires).selling(good, (item.amount - wanted) // UNIT)
        return wanted * price // FULL + sale.credits * judge.rules.deals.unwanted // 100

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        return min(LIMIT, -(-item.amount * max(1, item.turns) * judge.high_price(str(item.good)) // FULL))

    def own_need(self, item: Item, judge: Party) -> int:
        return judge.rules.diplomacy.bargains.own_need * (item.amount > judge.positions[str(item.good)].easy)

    def takers_gain(self, item: Item, judge: Party, taker: Party) -> int:
        return judge.rules.diplomacy.bargains.buyers_need * taker.positions[str(item.good)].is_short

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        return transfer(game, giver, taker, {str(item.good): item.amount})


class GoodsEachTurn(Goods):
    kind, name, fields = ItemKind.SUPPLY, "Goods each turn", ("good", "amount", "turns")

    def text(self, view: View, item: Item) -> str:
        return _each_turn(item, product_name(view.rules, str(item.good)))

    def held(self, item: Item, giver: Party, taker: Party) -> int:
        return giver.can_promise(str(item.good))

    def spare(self, item: Item, giver: Party, taker: Party) -> int:
        return min(MOST_UNITS * UNIT, giver.positions[str(item.good)].spare_each_turn)

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        """A long term outlasts a dear spell, so the price is halfway back to the ware's opening value."""
        good, now = str(item.good), judge.low_price(str(item.good))
        price = min(now, (now + judge.rules.wares[good].price) // 2)
        return min(item.amount, judge.positions[good].wanted_each_turn) * price // FULL * item.turns

    def own_need(self, item: Item, judge: Party) -> int:
        said = judge.positions[str(item.good)]
        is_felt = not said.easy and 2 * item.amount > said.spare_each_turn
        return judge.rules.diplomacy.bargains.own_need * is_felt

    def supply(self, item: Item, giver: int) -> Supply:
        return Supply(giver, str(item.good), item.amount, item.turns)

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        return game


class Delicacies(ItemRules):
    """Portions of native food from the giver's larders. The taker's people feast on them at once."""

    kind, name, fields = ItemKind.DELICACIES, "Delicacies", ("food", "amount")
    is_cargo, is_ware = True, True

    def candidates(self, giver: Party, taker: Party) -> Iterable[Item]:
        return [Item(self.kind, food=food) for food in FoodKind]

    def text(self, view: View, item: Item) -> str:
        return f"{units(item.amount)} portions of native {item.food}"

    def held(self, item: Item, giver: Party, taker: Party) -> int:
        finds = (find for c in giver.empire.colonies if not c.blockaded for find in c.kitchen.finds)
        larders = sum(find.larder for find in finds if find.food.kind is item.food)
        return min(larders, taker.empire.census * giver.rules.deals.feast_size * UNIT)

    def spare(self, item: Item, giver: Party, taker: Party) -> int:
        return round_amount(self.held(item, giver, taker) * giver.rules.diplomacy.bargains.share // 100)

    def worth(self, item: Item, judge: Party, giver: Party) -> int:
        assert item.food is not None
        is_wanted = any(colony.morale < colony.census for colony in judge.empire.colonies)
        percent = 100 if is_wanted else judge.rules.deals.unwanted
        price = kind_price(judge.rules, judge.view.market, item.food).value
        return item.amount * price * percent // (100 * FULL)

    def cost(self, item: Item, judge: Party, taker: Party) -> int:
        """It asks what the most exotic food would fetch."""
        kitchens = judge.rules.kitchens
        return -(-item.amount * kitchens.price * (100 + kitchens.plainest_price) // (100 * FULL))

    def hand_over(self, game: GameState, item: Item, giver: int, taker: int) -> GameState:
        draft, left = Draft(game.empires[giver]), item.amount
        for colony in (colony for colony in draft.empire.colonies if not colony.blockaded):
            finds = colony.kitchen.finds
            for place, find in enumerate(finds):
                if find.food.kind is item.food and (taken := min(left, find.larder)):
                    finds, left = put(finds, place, replace(find, larder=find.larder - taken)), left - taken
            draft.set_colony(replace(colony, kitchen=replace(colony.kitchen, finds=finds)))
        return _feast(game.with_empire(draft.done()), taker, item.amount)


def _feast(game: GameState, seat: int, portions: int) -> GameState:
    """Shares the portions among the colonies that lack Morale, up to a point of it for each."""
    draft = Draft(game.empires[seat])
    guests = [c for c in draft.empire.colonies if c.morale < c.census and not c.blockaded]
    heads = sum(colony.census for colony in guests)
    for colony in guests:
        cheer = colony.cheer + min(POINT, game.rules.deals.feast * portions // (heads * UNIT))
        point = cheer >= POINT
        set_morale(game.rules, draft, replace(colony, cheer=cheer - POINT * point), colony.morale + point)
    return game.with_empire(draft.done())
