"""The standing supplies and embargoes with which a scenario begins."""

from engine.base.errors import require, within
from engine.base.records import replace
from engine.rules.economy import CREDITS
from engine.scenario.empires import seat_named
from engine.scenario.model import FixedRelation
from engine.state.deals import Contract, Pledge, Supply
from engine.state.game import GameState
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import relation_of, with_relation


def with_scenario_deals(game: GameState, fixed: FixedRelation) -> GameState:
    relation = relation_of(game, *(seat_named(game, name) for name in fixed.between))
    supplies, pair = [], (relation.a, relation.b)
    for place, sent in enumerate(fixed.supplies):
        with within("supplies", place):
            require(not relation.war, "empires at war cannot have this")
            with within("giver"):
                require((giver := seat_named(game, sent.giver)) in pair, "expected one of the two empires")
            require(sent.good in (CREDITS, *game.rules.wares), "expected credits or a ware", "good")
            require(sent.amount > 0, "expected more than 0", "amount")
        supplies.append(Supply(giver, sent.good, sent.amount, sent.turns))
    if supplies:
        needs_trade = Treaty.TRADE in relation.treaties and any(s.good != CREDITS for s in supplies)
        contract = Contract(game.turn, game.turn, tuple(supplies), needs_trade=needs_trade)
        relation = replace(relation, contracts=(contract,))
    if fixed.embargo_by is not None:
        with within("embargo_by"):
            require((by := seat_named(game, fixed.embargo_by)) in pair, "expected one of the two empires")
            is_tied = relation.treaties & {Treaty.TRADE, Treaty.ALLIANCE} or supplies
            require(not is_tied, "an embargo allows no Trade treaty, Alliance or supplies")
        relation = replace(relation, pledges=(Pledge(by, game.turn + game.rules.deals.pledge - 1, True),))
    return with_relation(game, relation)
