"""Warnings before war: what would satisfy one, and what follows when it is heeded or defied."""

from engine.base.amounts import LIMIT, UNIT
from engine.base.field_types import MOST_SMALL
from engine.base.figures import Figure, total
from engine.base.records import replace
from engine.diplomacy.memory import (
    betray,
    forget,
    grievance,
    opinion_points,
    remember,
    standing_ultimatum,
    ultimatum_by,
)
from engine.economy.store_trades import can_trade
from engine.rules.economy import CREDITS
from engine.rules.memory import Deed
from engine.state.game import GameState
from engine.state.memory import Incident, Outcome, Ultimatum, Want, Warned
from engine.state.relations import Cause, Relation, Treaty
from engine.state.wars_and_treaties import provoke, relation_of, with_news_for, with_relation
from engine.view.own import View, view_of
from engine.war.border_threats import forces_near


def why_cannot_warn(view: View, relation: Relation) -> str | None:
    """Returns why this empire cannot warn the other now, or None if it can."""
    latest = ultimatum_by(relation, view.empire.seat)
    if not view.rules.memory.warnings.notice:
        return "This campaign's rules have no warnings."
    if relation.war:
        return "You are at war already."
    if relation.is_bound or Treaty.ALLIANCE in relation.treaties:
        return "You cannot threaten an ally, or across a truce or a tributary's bond."
    if latest and view.turn <= latest.until:
        stands = "You owe them peace" if latest.outcome is Outcome.HEEDED else "Your last warning stands"
        return f"{stands} until turn {latest.until}."
    return None


def ultimatum_for(view: View, relation: Relation) -> Ultimatum:
    """Returns the warning that this empire would give now. It asks first for the wrong to be undone."""
    seat, rules = view.empire.seat, view.rules.memory.warnings
    cause, heeded = grievance(relation, seat, view.turn), _times_heeded(relation, seat)
    want, system = _remedy(view, relation.other(seat), cause, heeded)
    credits = min(LIMIT, price_of_peace(view, relation).value)
    return Ultimatum(seat, want, credits, view.turn + rules.notice, system, cause, heeded_before=heeded)


def price_of_peace(view: View, relation: Relation) -> Figure:
    """Returns the credits that this empire would ask in a warning."""
    seat, rules = view.empire.seat, view.rules.memory.warnings
    census = view.foreign_view.standings[relation.other(seat)].census
    base, grudge = max(1, census) * rules.per_census, max(0, -opinion_points(relation, seat, view.turn))
    return total(
        "Price of peace",
        Figure(f"Census of {census}", base * UNIT),
        Figure("Grudges", base * grudge * rules.per_grudge // 100 * UNIT),
        Figure("Warnings heeded before", base * _times_heeded(relation, seat) * rules.dearer // 100 * UNIT),
    )


def border_colonies(view: View, other: int) -> list[int]:
    """Returns the other's colonies that are a jump from one of this empire's, the smallest first."""
    beside = {near for colony in view.empire.colonies for near in view.chart.neighbours[colony.system]}
    theirs = (system for system, host in view.foreign.items() if host.seat == other and system in beside)
    return sorted(theirs, key=lambda system: (view.foreign[system].census, system))


def _times_heeded(relation: Relation, seat: int) -> int:
    latest = ultimatum_by(relation, seat)
    return min(MOST_SMALL, latest.heeded_before + (latest.outcome is Outcome.HEEDED)) if latest else 0


def _remedy(view: View, other: int, cause: Incident | None, heeded: int) -> tuple[Want, int | None]:
    """Returns what would undo the wrong. An empire that has been paid before wants a colony."""
    if cause and cause.kind is Deed.FLEET_AT_BORDER and not heeded:
        return (Want.WITHDRAW, cause.system) if _stands_at(view, other, cause.system) else (Want.PAY, None)
    claimed = [cause.system] if cause and cause.kind in (Deed.COLONY_TAKEN, Deed.COVETED_SYSTEM) else []
    most = view.foreign_view.standings[other].census * view.rules.memory.warnings.cedes_share
    for system in (*claimed, *(border_colonies(view, other) if heeded else ())):
        host = None if system is None else view.foreign.get(system)
        if host and host.seat == other and host.census * 100 <= most:
            return Want.CEDE, system
    return Want.PAY, None


def _stands_at(view: View, other: int, system: int | None, in_strength: bool = False) -> bool:
    forces = (force for force in forces_near(view) if force.outguns or not in_strength)
    return any((force.sighting.owner, force.sighting.system) == (other, system) for force in forces)


def why_cannot_heed(view: View, warning: Ultimatum, cede: bool) -> str | None:
    """Returns why this empire cannot pay what is asked, or cede it, or None if it can."""
    if not cede:
        if not can_trade(view.empire):
            return "Only a colony that is not blockaded can send the credits."
        held = view.empire.stock.get(CREDITS, 0)
        short = f"They ask {warning.credits // UNIT} credits, and you have {held // UNIT}."
        return short if held < warning.credits else None
    colony = view.empire.colony(warning.system)
    if warning.want is not Want.CEDE:
        return "They ask for no colony."
    if colony is None:
        return "That colony is no longer yours."
    if colony.system == view.empire.home or len(view.empire.colonies) == 1:
        return "You cannot cede your home, or your last colony."
    return "They will not take a colony under blockade." if colony.blockaded else None


def warn(game: GameState, other: int, warning: Ultimatum) -> GameState:
    return remember(_announced(game, other, warning), other, warning.by, Deed.THREATENED)


def heed(game: GameState, other: int, warning: Ultimatum) -> GameState:
    """Binds the empire that gave the warning to peace. It forgets its grievance, and the Tension falls."""
    rules, by = game.rules.memory.warnings, warning.by
    if warning.grievance:
        game = forget(game, by, other, warning.grievance.kind)
    game = remember(provoke(game, by, other, Cause.HEEDED, -rules.calms), by, other, Deed.HEEDED)
    return _announced(game, other, replace(warning, outcome=Outcome.HEEDED, until=game.turn + rules.spares))


def defy(game: GameState, other: int, warning: Ultimatum) -> GameState:
    until = game.turn + game.rules.memory.warnings.lapses
    game = remember(game, warning.by, other, Deed.DEFIED)
    return _announced(game, other, replace(warning, outcome=Outcome.DEFIED, until=until))


def follow_warnings(game: GameState) -> GameState:
    """Settles each warning that a fleet's move, a war or the date has answered."""
    for relation in (relation for relation in game.relations if relation.ultimatums):
        if relation.war:
            game = _end_in_war(game, relation)
            continue
        for warning in relation.ultimatums:
            game = _follow(game, relation, warning)
    return game


def _follow(game: GameState, relation: Relation, warning: Ultimatum) -> GameState:
    other, withdraw = relation.other(warning.by), warning.want is Want.WITHDRAW
    if warning.outcome is Outcome.WAITING:
        if withdraw and not _stands_at(view_of(game, warning.by), other, warning.system):
            return heed(game, other, warning)
        return defy(game, other, warning) if game.turn > warning.until else game
    is_kept = withdraw and standing_ultimatum(relation, warning.by, game.turn, Outcome.HEEDED)
    if is_kept and _stands_at(view_of(game, warning.by), other, warning.system, in_strength=True):
        return defy(game, other, replace(warning, heeded_before=1))
    return game


def _end_in_war(game: GameState, relation: Relation) -> GameState:
    """Drops their warnings. An empire that took its price and then attacked has betrayed the other."""
    game = with_relation(game, replace(relation_of(game, relation.a, relation.b), ultimatums=()))
    for warning in relation.ultimatums:
        was_bound = warning.outcome is Outcome.HEEDED and (relation.began or 0) <= warning.until
        if was_bound and relation.aggressor == warning.by:
            game = betray(game, warning.by, relation.other(warning.by))
    return game


def _announced(game: GameState, other: int, warning: Ultimatum) -> GameState:
    relation = relation_of(game, warning.by, other)
    kept = (ultimatum for ultimatum in relation.ultimatums if ultimatum.by != warning.by)
    game = with_relation(game, replace(relation, ultimatums=(*kept, warning)))
    game = with_news_for(game, other, Warned(warning.by, warning))
    return with_news_for(game, warning.by, Warned(other, warning))
