"""The table for deals, and the deals that stand or wait, as plain values in units."""

from typing import Any

from engine.base.amounts import UNIT
from engine.base.errors import Refused
from engine.base.figures import Figure
from engine.deals.asking import asking_price
from engine.deals.table import Choice, DealTable
from engine.diplomacy.contracts import running
from engine.state.deals import Contract, Item, Terms
from engine.state.relations import Relation
from engine.view.own import View

Table = dict[str, Any]


def deals_table(view: View, relation: Relation) -> Table:
    offer = relation.deal
    return {
        "deal": offer and {**_terms(offer.terms_for(view.empire.seat)), "demand": offer.demand},
        "contracts": [_contract(contract, view.turn) for contract in running(relation, view.turn)],
        "pledges": [
            {"by": pledge.by, "kind": "embargo" if pledge.embargo else "war", "last_turn": pledge.last_turn}
            for pledge in relation.pledges
        ],
    }


def choices_table(table: DealTable) -> Table:
    return {
        "can_give": [*map(_choice, table.can_give)],
        "can_take": [*map(_choice, table.can_take)],
        "wants": {
            good: {"now": _number(said.wanted), "each_turn": _number(said.wanted_each_turn)}
            for good, said in table.positions.items()
            if good in table.ours.rules.wares
        },
    }


def judgement_table(table: DealTable, terms: Terms, demand: bool) -> Table:
    if demand and terms.gives:
        raise Refused("A demand gives nothing.")
    accepts, asking = table.accepts(terms, demand), None if demand else asking_price(table, terms)
    return {
        "accepts": accepts,
        "reason": None if accepts else table.main_reason(terms, demand),
        "judgement": _figure(table.judge(terms, demand)),
        "asking": asking and _terms(asking),
    }


def _number(amount: int) -> int | float:
    return amount / UNIT if amount % UNIT else amount // UNIT


def _item(item: Item) -> Table:
    """Returns the item as an order would name it."""
    blank = Item(item.kind)
    fields = {name: getattr(item, name) for name in Item.__struct_fields__}
    given = {name: value for name, value in fields.items() if name == "kind" or value != getattr(blank, name)}
    return {
        name: _number(value) if name == "amount" else str(value) if isinstance(value, str) else value
        for name, value in given.items()
    }


def _terms(terms: Terms) -> Table:
    return {"gives": [*map(_item, terms.gives)], "takes": [*map(_item, terms.takes)]}


def _choice(choice: Choice) -> Table:
    return {"item": _item(choice.item), "most": _number(choice.most), "problem": choice.problem}


def _contract(contract: Contract, turn: int) -> Table:
    return {
        "halted": contract.halted,
        "supplies": [
            {
                "giver": supply.giver,
                "good": supply.good,
                "amount": _number(supply.amount),
                "turns": contract.turns_left(supply, turn),
            }
            for supply in contract.due(turn)
        ],
    }


def _figure(figure: Figure) -> Table:
    return {"label": figure.label, "value": _number(figure.value), "parts": [*map(_figure, figure.parts)]}
