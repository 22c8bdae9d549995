"""A small empire pays a large one to come to its defence."""

from engine.base.amounts import UNIT, added
from engine.base.figures import Figure, Unit, count
from engine.base.records import replace
from engine.diplomacy.runaways import known_sizes
from engine.diplomacy.treaties import call_to_arms, sign
from engine.diplomacy.treaty_chances import relation_with
from engine.economy.store_trades import can_trade
from engine.rules.economy import CREDITS
from engine.state.bonds import with_politics
from engine.state.game import GameState
from engine.state.politics import (
    Bond,
    Call,
    Excuse,
    Plea,
    Protection,
    ProtectionEnded,
    ProtectionSought,
    Reply,
)
from engine.state.relations import Treaty
from engine.state.wars_and_treaties import PACTS, enemies_of, has_treaty, relation_of, with_news_for
from engine.view.own import View, view_of


def protection_fee(view: View) -> Figure:
    """Returns what this empire would pay a protector."""
    each, census = view.rules.politics.protection.fee * UNIT, view.empire.census
    parts = count("Your Census", census), Figure("Credits for each", each)
    return Figure("Fee for protection", each * census, Unit.AMOUNT, parts, "multiplied")


def why_cannot_seek(view: View, protector: int) -> str | None:
    """Returns why this empire cannot ask that one for protection, or None if it can."""
    seat, rules, relation = view.empire.seat, view.rules.politics.protection, relation_with(view, protector)
    if not rules.small:
        return "This campaign has no protectors."
    if view.politics.protector_of(seat) is not None:
        return "You have a protector already."
    if relation.war or view.politics.are_opposed(seat, protector):
        return "They stand against you."
    if view.is_ally(protector):
        return "Your ally is bound to defend you already."
    if 100 * view.empire.census > rules.small * known_sizes(view)[protector]:
        return f"You must have no more than {rules.small}% of their Census."
    if not can_trade(view.empire):
        return "Only a colony that is not blockaded can send the fee."
    if (fee := protection_fee(view)).value > view.empire.stock.get(CREDITS, 0):
        return f"The fee is {fee.text} credits."
    return None


def seek_protection(game: GameState, ward: int, protector: int) -> GameState:
    """A computer empire answers at once. A person has a turn, and is not asked again for a term."""
    fee, begged = protection_fee(view_of(game, ward)).value, game.politics.begged
    if protector == game.person:
        if begged is not None and game.turn - begged < game.rules.politics.protection.term:
            return game
        game = with_politics(game, pleas=(*game.politics.pleas, Plea(ward, fee)), begged=game.turn)
        game = with_news_for(game, protector, ProtectionSought(ward, protector, Reply.ASKED, fee))
        return with_credits(game, ward, -fee)
    if excuse := _excuse(game, ward, protector):
        return with_news_for(game, ward, ProtectionSought(ward, protector, Reply.REFUSED, fee, excuse))
    return protect(with_credits(game, ward, -fee), protector, Plea(ward, fee))


def protect(game: GameState, protector: int, plea: Plea) -> GameState:
    """Pays the protector, signs a pact, and calls it into each war that the ward did not begin."""
    ward, until = plea.ward, game.turn + game.rules.politics.protection.term - 1
    game = with_politics(game, protections=(*game.politics.protections, Protection(protector, ward, until)))
    event = ProtectionSought(ward, protector, Reply.ACCEPTED, plea.fee)
    game = with_news_for(
        with_news_for(with_credits(game, protector, plea.fee), protector, event), ward, event
    )
    if not has_treaty(game.relations, ward, protector, *PACTS):
        game = sign(game, ward, protector, Treaty.NON_AGGRESSION)
    for enemy in _attackers(game, ward):
        game = call_to_arms(game, Call(ward, enemy, Bond.PROTECTION), protector)
    return game


def review_protections(game: GameState) -> GameState:
    """Ends each protection whose term is over, or whose pact is no more."""
    for each in game.politics.protections:
        if game.turn >= each.until or not has_treaty(game.relations, each.ward, each.protector, *PACTS):
            game = with_politics(game, protections=tuple(p for p in game.politics.protections if p != each))
            event = ProtectionEnded(each.ward, each.protector)
            game = with_news_for(with_news_for(game, each.ward, event), each.protector, event)
    return game


def with_credits(game: GameState, seat: int, change: int) -> GameState:
    empire = game.empires[seat]
    return game.with_empire(replace(empire, stock=added(empire.stock, {CREDITS: change})))


def _attackers(game: GameState, ward: int) -> list[int]:
    enemies = sorted(enemies_of(game.relations, ward))
    return [enemy for enemy in enemies if relation_of(game, ward, enemy).aggressor != ward]


def _excuse(game: GameState, ward: int, protector: int) -> Excuse | None:
    """Returns why a computer empire will not protect. It will not fight a partner or a larger empire."""
    view, rules = view_of(game, protector), game.rules.politics.protection
    sizes, fresh = known_sizes(view), set(_attackers(game, ward)) - enemies_of(view.relations, protector)
    if relation_with(view, ward).tension > rules.tense:
        return Excuse.DISTRUST
    if sum(each.protector == protector for each in view.politics.protections) >= rules.wards:
        return Excuse.STRETCHED
    if any(map(view.has_pact, fresh)):
        return Excuse.PACT
    return Excuse.TOO_STRONG if any(sizes.get(enemy, 0) > sizes[protector] for enemy in fresh) else None
