"""Beaten empires that live on, and pay tribute to the empire that beat them."""

from engine.base.figures import Figure, count
from engine.base.records import replace
from engine.diplomacy.war_balance import census_of, lead_of
from engine.rules.economy import CREDITS
from engine.state.deals import Contract, Supply
from engine.state.game import GameState
from engine.state.peace import TributaryFreed
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import (
    hearers_of,
    relation_of,
    tributaries_of,
    with_news_for,
    with_relation,
)
from engine.view.own import View, view_of


def tribute_due(view: View, tributary: int) -> Figure:
    """Returns the credits that this empire, or one that it has met, pays each turn as a tributary."""
    census, rate = census_of(view, tributary), view.rules.peace.tributaries.tribute
    parts = count("The tributary's Census", census), Figure("Credits for each", rate)
    return Figure("Tribute", census * rate, parts=parts, note="multiplied")


def why_cannot_submit(view: View, relation: Relation, seat: int) -> str | None:
    """Returns why one of the two cannot become the other's tributary, or None if it can."""
    if not relation.war:
        return "An empire becomes a tributary only to end a war."
    if lead_of(view, relation, seat) > -view.rules.peace.tributaries.beaten:
        return f"Only an empire that trails in the war by {view.rules.peace.tributaries.beaten} can submit."
    if not view.foreign_view.tributaries.isdisjoint((relation.a, relation.b)):
        return "A tributary can neither take a second overlord nor be one."
    return None


def tributary_worth(view: View, tributary: int, judge: int) -> Figure:
    """Returns the credits that the bond is worth to the judge. For the tributary they are below zero."""
    rules, tribute = view.rules.peace.tributaries, tribute_due(view, tributary)
    turns = -rules.shame if judge == tributary else rules.worth
    parts = tribute, count("Turns of it that this is reckoned as", turns)
    return Figure("A tributary's bond", tribute.value * turns, parts=parts, note="multiplied")


def subject(game: GameState, tributary: int, overlord: int) -> GameState:
    """Binds two empires that have just made peace. The tributary's own tributaries go free."""
    for vassal in tributaries_of(game.relations, tributary):
        game = set_free(game, tributary, vassal)
    relation = relation_of(game, tributary, overlord)
    bond = replace(relation, overlord=overlord, treaties=frozenset({Treaty.NON_AGGRESSION}))
    return with_relation(game, bond)


def assess_tribute(game: GameState) -> GameState:
    """Sets what each tributary will pay from next turn, if its last assessment has run out."""
    for bond in game.relations:
        if bond.overlord is not None and not any(contract.is_tribute for contract in bond.contracts):
            payer = bond.other(bond.overlord)
            if amount := tribute_due(view_of(game, payer), payer).value:
                supply = Supply(payer, CREDITS, amount, game.rules.peace.tributaries.term)
                contract = Contract(game.turn, game.turn + 1, (supply,), is_tribute=True)
                game = with_relation(game, replace(bond, contracts=(*bond.contracts, contract)))
    return game


def tribute_paid(view: View, bond: Relation) -> int:
    """Returns the credits that the tributary sends each turn, or will once it has been assessed."""
    assert bond.overlord is not None
    assessed = (contract.supplies[0].amount for contract in bond.contracts if contract.is_tribute)
    return next(assessed, tribute_due(view, bond.other(bond.overlord)).value)


def set_free(game: GameState, overlord: int, tributary: int) -> GameState:
    """Ends the tribute. The two keep their Non-aggression treaty."""
    game = with_relation(game, replace(relation_of(game, overlord, tributary), overlord=None))
    for seat in hearers_of(game, overlord, tributary):
        game = with_news_for(game, seat, TributaryFreed(overlord, tributary))
    return game
