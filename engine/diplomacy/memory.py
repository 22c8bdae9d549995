"""Incidents: how they are remembered, and the opinion that they add up to."""

from engine.base.field_types import MOST_SMALL
from engine.base.figures import Figure, Unit, count, total
from engine.base.records import replace
from engine.rules.memory import Deed
from engine.rules.wording import product_name
from engine.state.game import GameState
from engine.state.leaders import character_of
from engine.state.memory import Incident, Outcome, Remembered, Ultimatum
from engine.state.relations import Relation
from engine.state.wars_and_treaties import contacts, relation_between, with_news_for, with_relation
from engine.view.names import name_of
from engine.view.own import View


def remember(
    game: GameState,
    holder: int,
    about: int,
    kind: Deed,
    *,
    percent: int = 100,
    system: int | None = None,
    good: str | None = None,
    third: int | None = None,
) -> GameState:
    """Has the holder remember a deed, at this percent of its usual size. Strangers remember nothing."""
    rules = game.rules.memory.deeds[kind]
    size = min(MOST_SMALL, abs(rules.opinion) * percent // 100) * (1 if rules.opinion > 0 else -1)
    holds = character_of(game, holder).grudges if size < 0 else 100
    lasts = min(MOST_SMALL, max(1, rules.lasts * holds // 100))
    incident = Incident(holder, kind, size, game.turn, lasts, system, good, third)
    return with_incident(game, about, incident)


def with_incident(game: GameState, about: int, incident: Incident) -> GameState:
    """Puts the incident in place of the last of its kind, unless that one still counts for more."""
    holder, relation = incident.holder, relation_between(game.relations, incident.holder, about)
    if relation is None or not (points := incident.points(game.turn)):
        return game
    old = incident_of(relation, holder, incident.kind, game.turn)
    if old and abs(old.points(game.turn)) > abs(points):
        return game
    kept = (i for i in relation.incidents if (i.holder, i.kind) != (holder, incident.kind))
    game = with_relation(game, replace(relation, incidents=(*kept, incident)))
    is_news = old is None and about == game.person
    return with_news_for(game, about, Remembered(holder, incident)) if is_news else game


def betray(game: GameState, betrayer: int, victim: int, percent: int = 100) -> GameState:
    """Has the victim remember a broken word, and everyone else who knows the betrayer a betrayal."""
    for witness in contacts(game, betrayer):
        kind, third = (Deed.BROKEN_TREATY, None) if witness == victim else (Deed.BETRAYAL, victim)
        game = remember(game, witness, betrayer, kind, percent=percent, third=third)
    return game


def forget(game: GameState, holder: int, about: int, kind: Deed) -> GameState:
    if (relation := relation_between(game.relations, holder, about)) is None:
        return game
    kept = tuple(i for i in relation.incidents if (i.holder, i.kind) != (holder, kind))
    return with_relation(game, replace(relation, incidents=kept))


def incidents(relation: Relation, holder: int, turn: int) -> list[Incident]:
    """Returns what the holder still remembers of the other, the weightiest first."""
    held = (i for i in relation.incidents if i.holder == holder and i.points(turn))
    return sorted(held, key=lambda i: (-abs(i.points(turn)), i.kind))


def incident_of(relation: Relation, holder: int, kind: Deed, turn: int) -> Incident | None:
    held = (i for i in relation.incidents if i.holder == holder and i.kind is kind)
    return next((i for i in held if i.points(turn)), None)


def grievance(relation: Relation, holder: int, turn: int) -> Incident | None:
    """Returns the holder's worst grudge. A demand that was refused is never the root of a quarrel."""
    grudges = (i for i in incidents(relation, holder, turn) if i.size < 0 and i.kind is not Deed.DEFIED)
    return next(grudges, None)


def opinion_points(relation: Relation, holder: int, turn: int) -> int:
    return sum([i.points(turn) for i in relation.incidents if i.holder == holder])


def opinion(view: View, relation: Relation, holder: int) -> Figure:
    """Returns what the holder thinks of the other, with a part for each incident."""
    held = incidents(relation, holder, view.turn)
    parts = (count(incident_name(view, i), i.points(view.turn)) for i in held)
    return total("Your opinion" if holder == view.empire.seat else "Their opinion", *parts, unit=Unit.COUNT)


def incident_name(view: View, incident: Incident) -> str:
    """Returns the incident's name, with its place, ware or third party if this empire knows them."""
    name = view.rules.memory.deeds[incident.kind].name
    if incident.system is not None and incident.system in view.chart.systems:
        return f"{name} ({view.chart.systems[incident.system].name})"
    if incident.good is not None:
        return f"{name} ({product_name(view.rules, incident.good)})"
    return name if incident.third is None else f"{name} ({name_of(view, incident.third)})"


def ultimatum_by(relation: Relation, seat: int) -> Ultimatum | None:
    """Returns the latest warning that this empire gave the other, however old it is."""
    return next((ultimatum for ultimatum in relation.ultimatums if ultimatum.by == seat), None)


def standing_ultimatum(relation: Relation, seat: int, turn: int, outcome: Outcome) -> Ultimatum | None:
    """Returns this empire's warning, if it has had this outcome and has not run out."""
    latest = None if relation.war else ultimatum_by(relation, seat)
    return latest if latest and latest.outcome is outcome and turn <= latest.until else None


def has_promised_peace(relation: Relation, seat: int, turn: int) -> bool:
    """Returns whether this empire must spare the other, which has heeded its warning or may still do so."""
    return any(standing_ultimatum(relation, seat, turn, o) for o in (Outcome.WAITING, Outcome.HEEDED))


def has_quarrel(relation: Relation, seat: int, turn: int) -> bool:
    """Returns whether this empire has given a warning that still stands, and has not been heeded."""
    return any(standing_ultimatum(relation, seat, turn, o) for o in (Outcome.WAITING, Outcome.DEFIED))
