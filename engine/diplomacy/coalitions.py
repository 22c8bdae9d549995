"""Coalitions: how one forms, grows, goes to war and ends."""

from engine.base.records import replace
from engine.diplomacy.memory import has_promised_peace
from engine.diplomacy.runaways import can_reach, coalition_strength, is_danger, runaway
from engine.diplomacy.treaties import call_to_arms, declare_war, renounce_treaties, sign
from engine.diplomacy.treaty_chances import relation_with
from engine.state.bonds import with_coalition, with_politics
from engine.state.game import GameState
from engine.state.peace import Grievance, Motive, WarCause
from engine.state.politics import (
    Bond,
    Call,
    Coalition,
    CoalitionChanged,
    CoalitionStep,
    Invitation,
    Invited,
    Reply,
)
from engine.state.relations import Cause, Treaty
from engine.state.wars_and_treaties import (
    MOST_TENSION,
    PACTS,
    at_war,
    contacts,
    has_treaty,
    provoke,
    relation_of,
    with_news_for,
)
from engine.view.near_winners import is_near_to_winning, must_be_stopped
from engine.view.own import View, view_of


def why_cannot_join(view: View, target: int, asked: bool = False) -> str | None:
    """Returns why this empire cannot found or join a coalition against that one, or None if it can.

    To found one it must see a runaway. If one stands, or it is `asked`, it need only see a danger.
    """
    seat, politics, rules = view.empire.seat, view.politics, view.rules.politics.coalitions
    if not rules.allowed:
        return "This campaign has no coalitions."
    is_urgent = is_near_to_winning(view, target) or politics.coalition_against(target)
    if view.turn < rules.from_turn and not is_urgent:
        return f"Before turn {rules.from_turn}, a coalition can form only against one that is about to win."
    if politics.coalition_of(seat):
        return "You are in a coalition already."
    if politics.coalition_against(seat):
        return "There is a coalition against you."
    if view.is_ally(target) or politics.protector_of(seat) == target or politics.protector_of(target) == seat:
        return "You cannot stand against your ally, your protector or your ward."
    if relation_with(view, target).overlord is not None:
        return "An overlord and its tributary cannot stand against each other."
    if politics.coalition_of(target):
        return "They are in a coalition against another empire."
    is_invited = politics.invitation is not None and politics.invitation.target == target
    if asked or is_invited or politics.coalition_against(target):
        return None if is_danger(view, target) else "They are not ahead of all the empires that you know."
    if runaway(view) != target:
        return f"They need {rules.runaway}% of the next empire's Census, and you must know of most empires."
    return None


def _known(view: View) -> set[int]:
    """Returns the empires that this one can deal with. A relation may outlast either side by a turn."""
    return {known.seat for known in view.known_empires}


def would_join(view: View, target: int, members: tuple[int, ...]) -> bool:
    """Returns whether a computer empire joins. It will not give up a war that it is winning."""
    seat = view.empire.seat
    wars = (r for r in view.relations if r.war and r.other(seat) in members)
    is_winning = any(war.colonies_lost(war.other(seat)) > war.colonies_lost(seat) for war in wars)
    is_met = target in _known(view)
    is_able = is_met and bool(view.empire.colonies) and not why_cannot_join(view, target, asked=bool(members))
    # Members make peace, which would shield one of them that is about to win.
    shields = any(must_be_stopped(view, m, seat) or must_be_stopped(view, seat, m) for m in members)
    return is_able and not is_winning and not shields


def draw_together(game: GameState, seat: int, target: int) -> GameState:
    """Has an empire join the coalition against the target, or else ask all who know it to found one."""
    if game.politics.coalition_against(target):
        return admit(game, target, (seat,))
    founders: tuple[int, ...] = (seat,)
    for other in contacts(game, target):
        if other in (seat, game.person):
            continue
        spares = seat == game.person or would_join(view_of(game, seat), target, (other,))
        if spares and would_join(view_of(game, other), target, founders):
            founders += (other,)
    if len(founders) > 1:
        return admit(game, target, founders)
    return with_news_for(game, seat, Invited(seat, target, Reply.REFUSED))


def recruit(game: GameState, seat: int, target: int) -> GameState:
    """Has a member ask all who know the target into its coalition."""
    for other in contacts(game, target):
        coalition = game.politics.coalition_against(target)
        is_free = coalition and other not in (target, game.person, *coalition.members)
        if coalition and is_free and would_join(view_of(game, other), target, coalition.members):
            game = admit(game, target, (other,))
    return invite_person(game, seat, target)


def invite_person(game: GameState, host: int, target: int) -> GameState:
    """Asks the player to stand against the target, unless they could not or were asked of late."""
    person, last = game.person, game.politics.invited
    if person is None or not {host, target} <= _known(view_of(game, person)):
        return game
    if last is not None and game.turn - last < game.rules.politics.coalitions.rest:
        return game
    asked = with_politics(game, invitation=Invitation(host, target), invited=game.turn)
    if why_cannot_join(view_of(asked, person), target):
        return game
    return with_news_for(asked, person, Invited(host, target, Reply.ASKED))


def admit(game: GameState, target: int, seats: tuple[int, ...]) -> GameState:
    """Makes members of these empires. They make peace and pacts with the rest, and shun the target."""
    old, rules = game.politics.coalition_against(target), game.rules.politics.coalitions
    coalition = old or Coalition(target, (), game.turn)
    for seat in seats:
        for member in coalition.members:
            game = _reconcile(game, seat, member)
        coalition = replace(coalition, members=(*coalition.members, seat))
        game = _provoke_short_of_war(renounce_treaties(game, seat, target), seat, target, rules.anger)
    if game.person in seats:
        game = with_politics(game, invitation=None)
    step = CoalitionStep.JOINED if old else CoalitionStep.FORMED
    return _proclaim(with_coalition(game, coalition), coalition, step, seats)


def leave(game: GameState, seat: int) -> GameState:
    """Takes a member out of its coalition. Its pacts and wars stay, and the others resent it."""
    coalition = game.politics.coalition_of(seat)
    assert coalition is not None
    rest = replace(coalition, members=tuple(member for member in coalition.members if member != seat))
    for member in rest.members:
        game = provoke(game, seat, member, Cause.DESERTION, game.rules.politics.coalitions.desertion)
    if seat == game.person:
        game = with_politics(game, invited=game.turn)
    game = _proclaim(with_coalition(game, rest), coalition, CoalitionStep.LEFT, (seat,))
    return game if len(rest.members) > 1 else _dissolve(game, rest, CoalitionStep.COLLAPSED)


def why_cannot_rally(view: View) -> str | None:
    """Returns why this empire cannot call its coalition to war, or None if it can."""
    coalition, rules = view.politics.coalition_of(view.empire.seat), view.rules.politics.coalitions
    if coalition is None:
        return "You are in no coalition."
    if coalition.rallied is not None and view.turn < coalition.rallied + rules.rest:
        return f"The coalition cannot be called to war again before turn {coalition.rallied + rules.rest}."
    if (strength := coalition_strength(view, coalition).value) < rules.strong_enough:
        return f"The coalition has {strength}% of their Census, and needs {rules.strong_enough}%."
    relation = relation_with(view, coalition.target)
    is_held = relation.is_bound or has_promised_peace(relation, view.empire.seat, view.turn)
    return "You have promised them peace." if is_held else None


def rally(game: GameState, seat: int) -> GameState:
    """Takes the empire to war with the target, and calls every member that can reach it."""
    coalition = game.politics.coalition_of(seat)
    assert coalition is not None
    target, call = coalition.target, Call(seat, coalition.target, Bond.COALITION)
    before, waiting = _fighting(game, coalition), game.politics.calls
    if seat not in before:
        game = declare_war(game, seat, target, seat, WarCause(Grievance.TOO_LARGE))
    for member in coalition.members:
        if can_reach(view_of(game, member), target):
            game = call_to_arms(game, call, member)
    fighting = _fighting(game, coalition)
    is_joint = len(fighting) > 1 and fighting != before
    if is_joint or game.politics.calls != waiting:  # a call that reached nobody can be made again
        game = with_coalition(game, replace(coalition, rallied=game.turn))
    return _proclaim(game, coalition, CoalitionStep.STRUCK, fighting) if is_joint else game


def review_coalitions(game: GameState) -> GameState:
    """Drops the members that are out or have turned on another, and ends a coalition that has no cause."""
    for coalition in game.politics.coalitions:
        target, known = coalition.target, contacts(game, coalition.target)
        members = tuple(member for member in coalition.members if member in known)
        gone = tuple(member for member in members if _has_turned(game, member, coalition))
        rest = replace(coalition, members=tuple(member for member in members if member not in gone))
        if gone:
            game = _proclaim(game, coalition, CoalitionStep.LEFT, gone)
        stands = members and coalition.has_just_struck(game.turn, game.rules.politics.coalitions.holds)
        if not (stands or any(is_danger(view_of(game, member), target) for member in members)):
            game = _dissolve(
                game, coalition, CoalitionStep.ENDED if members or not known else CoalitionStep.COLLAPSED
            )
        elif len(rest.members) < 2:
            game = _dissolve(game, rest, CoalitionStep.COLLAPSED)
        elif rest != coalition:
            game = with_coalition(game, rest)
    return game


def _has_turned(game: GameState, seat: int, coalition: Coalition) -> bool:
    """Returns whether a member has come to terms with the target, or is to blame for a war among members."""
    wars = (r for other in coalition.members if other != seat and (r := relation_of(game, seat, other)).war)
    is_to_blame = any(war.aggressor in (seat, None) for war in wars)
    tie = relation_of(game, seat, coalition.target)
    return is_to_blame or bool(tie.treaties) or tie.overlord is not None


def _fighting(game: GameState, coalition: Coalition) -> tuple[int, ...]:
    return tuple(member for member in coalition.members if at_war(game.relations, member, coalition.target))


def _reconcile(game: GameState, one: int, other: int) -> GameState:
    if at_war(game.relations, one, other):
        game = sign(game, one, other, Treaty.ARMISTICE, motive=Motive.COALITION)
    if not has_treaty(game.relations, one, other, *PACTS):
        game = sign(game, one, other, Treaty.NON_AGGRESSION)
    return game


def _provoke_short_of_war(game: GameState, seat: int, target: int, points: int) -> GameState:
    room = max(0, MOST_TENSION - 1 - relation_of(game, seat, target).tension)
    return provoke(game, seat, target, Cause.COALITION, min(points, room))


def _dissolve(game: GameState, coalition: Coalition, step: CoalitionStep) -> GameState:
    return _proclaim(with_coalition(game, replace(coalition, members=())), coalition, step, coalition.members)


def _proclaim(
    game: GameState, coalition: Coalition, step: CoalitionStep, seats: tuple[int, ...]
) -> GameState:
    """Tells the target, the members and all who know the target."""
    event = CoalitionChanged(coalition.target, step, seats)
    for hearer in sorted({coalition.target, *coalition.members, *contacts(game, coalition.target)}):
        game = with_news_for(game, hearer, event)
    return game
