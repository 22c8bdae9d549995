"""Wars begun and ended, and treaties signed and broken."""

from collections.abc import Set

from engine.base.dice import Dice
from engine.base.errors import Refused
from engine.base.records import replace
from engine.diplomacy.calls import calls_of, refuse, summon
from engine.diplomacy.memory import betray, remember
from engine.diplomacy.peace_motives import motive_for_peace
from engine.diplomacy.treaty_chances import chance, relation_with
from engine.diplomacy.tributaries import subject
from engine.diplomacy.truces import break_truce, earned_truce
from engine.diplomacy.war_causes import grievances, stated_cause
from engine.fleets.standing_down import stand_down, targets_at
from engine.rules.memory import Deed
from engine.state.draft import Draft
from engine.state.fleet import HOSTILE_TASKS, Task
from engine.state.game import GameState
from engine.state.memory import Outcome
from engine.state.news import OTHER
from engine.state.peace import Grievance, Motive, PeaceMade, Settlement, WarCause, WarHeardOf
from engine.state.politics import Bond, Call
from engine.state.relations import Cause, Parley, Relation, Treaty, TreatyStep, WarBegun
from engine.state.war import Conquered
from engine.state.wars_and_treaties import (
    MOST_TENSION,
    PACTS,
    at_war,
    contacts,
    has_treaty,
    hearers_of,
    overlord_of,
    partners,
    provoke,
    relation_of,
    with_news_for,
    with_relation,
)
from engine.view.own import View, view_of


def with_treaty_news(game: GameState, seat: int, other: int, treaty: Treaty, step: TreatyStep) -> GameState:
    return with_news_for(game, seat, Parley(other, treaty, step))


def persuades(view: View, other: int, treaty: Treaty, dice: Dice) -> bool:
    relation = relation_with(view, other)
    return dice.rolls("treaty", relation.a, relation.b).chance(chance(view, relation, treaty).value)


def sign(
    game: GameState,
    one: int,
    other: int,
    treaty: Treaty,
    terms: Settlement | None = None,
    motive: Motive | None = None,
    payers: Set[int] = frozenset(),
) -> GameState:
    """Signs a treaty. `terms` says what `payers` gave for an Armistice, and the caller hands that over."""
    relation = relation_of(game, one, other)
    if relation.offer is treaty:
        relation = replace(relation, offer=None)
    if treaty is Treaty.ARMISTICE:
        is_bought_off = relation.aggressor is not None and payers == {relation.other(relation.aggressor)}
        whole, earned = game.rules.peace.truce, earned_truce(game.rules, relation, game.turn)
        game = _end_war(game, relation, terms, motive, whole if motive or is_bought_off else earned)
        game = provoke(game, one, other, Cause.ARMISTICE, game.rules.diplomacy.armistice - relation.tension)
    else:
        relation = replace(relation, allied_on=game.turn) if treaty is Treaty.ALLIANCE else relation
        if treaty in PACTS:  # it takes back a threat of war, but not a promise of peace
            promises = tuple(warning for warning in relation.ultimatums if warning.outcome is Outcome.HEEDED)
            relation = replace(relation, ultimatums=promises)
        game = with_relation(game, replace(relation, treaties=relation.treaties | {treaty}))
    for seat, partner in ((one, other), (other, one)):
        game = with_treaty_news(game, seat, partner, treaty, TreatyStep.SIGNED)
        game = _call_off_attacks(game, seat, partner)
        if treaty is Treaty.ALLIANCE:
            for enemy in range(len(game.empires)):
                if at_war(game.relations, partner, enemy):
                    game = call_to_arms(game, Call(partner, enemy, Bond.ALLIANCE), seat)
    return share_maps(game)


def break_treaty(game: GameState, seat: int, other: int, treaty: Treaty) -> GameState:
    """Ends the treaty, and raises the breaker's Tension with everyone who knows it."""
    relation, rules = relation_of(game, seat, other), game.rules.diplomacy
    if treaty is Treaty.NON_AGGRESSION and relation.overlord is not None:
        remedy = "Free your tributary first." if relation.overlord == seat else "Rise against them instead."
        raise Refused(f"That treaty is part of a tributary's bond. {remedy}")
    deal = relation.deal if relation.deal and relation.deal.demand else None
    relation = replace(relation, treaties=relation.treaties - {treaty}, offer=None, deal=deal)
    game = with_treaty_news(with_relation(game, relation), other, seat, treaty, TreatyStep.BROKEN)
    for witness in contacts(game, seat):
        game = provoke(
            game, seat, witness, Cause.BROKEN, rules.broken if witness == other else rules.distrust
        )
    game = betray(game, seat, other, 100 if treaty in PACTS else game.rules.memory.notice.lesser_treaty)
    return start_wars_at_full_tension(_stop_convoys(game, seat, other) if treaty is Treaty.TRADE else game)


def declare_war(
    game: GameState, one: int, other: int, by: int | None = None, cause: WarCause | None = None
) -> GameState:
    """Starts a war. Each side calls on its allies and its protector, who do not call on theirs in turn."""
    game = _open_war(game, one, other, by, cause)
    for seat, enemy in ((one, other), (other, one)):
        game = _protect(game, seat, enemy)
        for call, called in calls_of(game, seat, enemy):
            game = call_to_arms(game, call, called)
    return game


def start_wars_at_full_tension(game: GameState) -> GameState:
    boiling = [relation for relation in game.relations if relation.tension >= MOST_TENSION]
    for relation in Dice(game.seed, game.turn).rolls("lots", "wars").shuffled(boiling):
        if not at_war(game.relations, relation.a, relation.b):
            game = declare_war(game, relation.a, relation.b)
    return game


def share_maps(game: GameState) -> GameState:
    charts = [empire.explored for empire in game.empires]
    for empire in game.empires:
        if allies := partners(game, empire.seat, Treaty.ALLIANCE):
            explored = empire.explored.union(*(charts[ally] for ally in allies))
            game = game.with_empire(replace(empire, explored=explored))
    return game


def call_to_arms(game: GameState, call: Call, called: int) -> GameState:
    game, joins = summon(game, call, called)
    return take_up_arms(game, called, call) if joins else game


def take_up_arms(game: GameState, seat: int, call: Call) -> GameState:
    """Takes an empire into the war to which it was called."""
    if call.bond is Bond.COALITION:
        return _open_war(game, seat, call.enemy, seat, WarCause(Grievance.TOO_LARGE))
    return join_war(game, seat, call.caller, call.enemy)


def renounce_treaties(game: GameState, seat: int, other: int) -> GameState:
    """Ends every treaty between the two openly, so that it is no betrayal."""
    relation = replace(relation_of(game, seat, other), treaties=frozenset(), offer=None, deal=None)
    return _stop_convoys(with_relation(game, relation), seat, other)


def end_trade(game: GameState, seat: int, other: int) -> GameState:
    """Ends any Trade treaty between the two openly, so that it is no betrayal."""
    relation = relation_of(game, seat, other)
    game = with_relation(game, replace(relation, treaties=relation.treaties - {Treaty.TRADE}))
    return _stop_convoys(game, seat, other)


def _protect(game: GameState, tributary: int, enemy: int) -> GameState:
    """Brings an overlord into a war that its tributary did not begin, unless it is bound to the enemy."""
    overlord = overlord_of(game.relations, tributary)
    if overlord is None or relation_of(game, tributary, enemy).aggressor == tributary:
        return game
    relation = relation_of(game, overlord, enemy)
    if relation.war or relation.is_bound or Treaty.ALLIANCE in relation.treaties:
        return game
    cause = WarCause(Grievance.PROTECTION, other=tributary)
    return _open_war(game, overlord, enemy, overlord, cause, tributary)


def join_war(game: GameState, seat: int, ally: int, enemy: int) -> GameState:
    """Takes an empire into another's war. If it has a truce with the enemy, that is a betrayal."""
    return _open_war(game, seat, enemy, seat, WarCause(Grievance.ALLY, other=ally), ally)


def _end_war(
    game: GameState, war: Relation, terms: Settlement | None, motive: Motive | None, truce: int
) -> GameState:
    """Begins the truce, and tells all who know both sides."""
    motive, by = (motive, None) if terms or motive else motive_for_peace(game, war)
    until = game.turn + truce - 1 if truce else 0
    game = with_relation(game, replace(war, war=False, threats=(), truce_until=until))
    turns = 0 if war.began is None else game.turn - war.began + 1
    for seat in hearers_of(game, war.a, war.b):
        game = with_news_for(game, seat, PeaceMade(war.a, war.b, turns, terms, motive, by, truce))
    for empire in (game.empires[war.a], game.empires[war.b]):
        # What it lost in this war must not have it give in at the start of the next.
        if not any(r.war and empire.seat in (r.a, r.b) for r in game.relations):
            game = game.with_empire(replace(empire, peak_census=empire.census))
    game = _leave_ally(game, war, turns)
    return subject(game, war.other(terms.winner), terms.winner) if terms and terms.tributary else game


def _leave_ally(game: GameState, war: Relation, turns: int) -> GameState:
    """Counts a quick peace as a refusal of the call that began the war, if the ally fights on."""
    ally = cause.other if (cause := war.war_cause) and cause.grievance is Grievance.ALLY else None
    if ally is None or turns > game.rules.peace.truce:
        return game
    for seat, enemy in ((war.a, war.b), (war.b, war.a)):
        if has_treaty(game.relations, seat, ally, Treaty.ALLIANCE) and at_war(game.relations, ally, enemy):
            return refuse(game, Call(ally, enemy, Bond.ALLIANCE), seat)
    return game


def _open_war(
    game: GameState, one: int, other: int, by: int | None, cause: WarCause | None, ally: int | None = None
) -> GameState:
    if by is not None and relation_of(game, one, other).truce_until:
        game = break_truce(game, by, other if by == one else one)
    debtors = _debtors(relation_of(game, one, other), game.turn)
    game = with_relation(game, replace(relation_of(game, one, other), truce_until=0, overlord=None))
    game = provoke(game, one, other, Cause.WAR, MOST_TENSION)
    relation = replace(relation_of(game, one, other), war=True, treaties=frozenset(), offer=None, deal=None)
    aggressor = None if ally is not None else by if by is not None else _first_to_strike(game, one, other)
    a_lost, b_lost = (
        _just_lost(game, seat, relation.other(seat)) * (by is None) for seat in (relation.a, relation.b)
    )
    relation = replace(relation, began=game.turn, aggressor=aggressor, a_lost=a_lost, b_lost=b_lost)
    cause = cause or _unstated_cause(game, relation)
    relation = replace(relation, a_destroyed=0, b_destroyed=0, war_cause=cause, rebuffs=())
    game = _stop_convoys(with_relation(game, relation), one, other)
    for seat, enemy in ((one, other), (other, one)):
        game = with_news_for(game, seat, WarBegun(enemy, by, ally, cause))
    attacker = aggressor if by is None else by
    first = one if attacker is None else attacker
    for seat in hearers_of(game, one, other)[2:]:
        game = with_news_for(
            game, seat, WarHeardOf(first, relation.other(first), cause, attacker is not None)
        )
    if attacker in debtors:
        game = remember(game, relation.other(first), first, Deed.BROKEN_DEAL)
    if attacker is not None and cause and cause.grievance is Grievance.NONE:
        for witness in contacts(game, attacker):
            game = remember(game, witness, attacker, Deed.UNJUST_WAR)
    return game


def _just_lost(game: GameState, seat: int, foe: int) -> int:
    """Returns the colonies that an empire has lost to the attack that is starting a war."""
    return sum(isinstance(e, Conquered) and e.ours and e.other == foe for e in game.empires[seat].news)


def _debtors(relation: Relation, turn: int) -> set[int]:
    """Returns the sides that have had their due of a deal, and are still paying for it."""
    unpaid = (c for c in relation.contracts if turn <= c.last_turn and not c.is_tribute)
    givers = ({supply.giver for supply in contract.supplies} for contract in unpaid)
    return {seat for sides in givers if len(sides) == 1 for seat in sides}


def _unstated_cause(game: GameState, war: Relation) -> WarCause | None:
    """Returns the attacker's weightiest grievance or, in a war that neither side began, either side's."""
    if war.aggressor is not None:
        return stated_cause(view_of(game, war.aggressor), war, None)
    return next((cause for seat in (war.a, war.b) for cause in grievances(view_of(game, seat), war)), None)


def _first_to_strike(game: GameState, one: int, other: int) -> int | None:
    """Returns who began an undeclared war: the side that is attacking, if only one is."""

    def strikes(seat: int, foe: int) -> bool:
        empire = game.empires[seat]
        took = (e for e in empire.news if isinstance(e, Conquered) and not e.ours)
        return any(foe in fleet.against for fleet in empire.fleets) or any(e.other == foe for e in took)

    attackers = [seat for seat, foe in ((one, other), (other, one)) if strikes(seat, foe)]
    return attackers[0] if len(attackers) == 1 else None


def _call_off_attacks(game: GameState, seat: int, partner: int) -> GameState:
    """Ends the attacks on a new partner. A fleet keeps its orders against anyone else."""
    view, draft = view_of(game, seat), Draft(game.empires[seat])
    for fleet in (fleet for fleet in view.empire.fleets if fleet.task in HOSTILE_TASKS):
        if partner not in (foes := fleet.against or targets_at(view, fleet.goal)):
            continue
        if others := foes - {partner}:
            draft.set_fleet(replace(fleet, against=others))
        else:
            stand_down(draft, fleet, f"You have signed a treaty with {OTHER}.", other=partner)
    return game.with_empire(draft.done())


def _stop_convoys(game: GameState, one: int, other: int) -> GameState:
    for guest, host in ((game.empires[a], game.empires[b]) for a, b in ((one, other), (other, one))):
        draft = Draft(guest)
        for fleet in guest.fleets:
            if fleet.task is Task.TRADE and host.colony(fleet.goal):
                stand_down(draft, fleet, f"Your Trade treaty with {OTHER} has ended.", other=host.seat)
        game = game.with_empire(draft.done())
    return game
