"""News of coalitions, calls to arms and protectors, and what each answer would do."""

from collections.abc import Sequence

from engine.base.amounts import units
from engine.diplomacy.calls import refusal_cost
from engine.diplomacy.treaty_chances import TREATY_NAMES
from engine.diplomacy.web import KnownCoalition, Tie, Web
from engine.state import politics
from engine.state.politics import Bond, Call, CoalitionStep, Excuse, Invitation, Plea, Reply
from engine.state.wars_and_treaties import enemies_of
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import Story, Tone, tell

_EXCUSES = {
    Excuse.TOO_STRONG: "the enemy is too strong",
    Excuse.PACT: "it has a pact with the enemy",
    Excuse.DISTRUST: "the Tension between you is too high",
    Excuse.STRETCHED: "it has all the wards that it can guard",
}
_CALLERS = {Bond.ALLIANCE: "Your ally", Bond.COALITION: "For the coalition,", Bond.PROTECTION: "Your ward"}
_LOSSES = {
    Bond.ALLIANCE: "ends the Alliance",
    Bond.COALITION: "puts you out of the coalition",
    Bond.PROTECTION: "ends the protection",
}


def names(view: View, seats: Sequence[int]) -> str:
    """Lists empires in a sentence, with the player last."""
    own = view.empire.seat
    *rest, last = [*(name_of(view, seat) for seat in seats if seat != own), *["you"] * (own in seats)] or [
        "nobody"
    ]
    return f"{', '.join(rest)} and {last}" if rest else last


def call_text(view: View, call: Call) -> str:
    caller, enemy = name_of(view, call.caller), name_of(view, call.enemy)
    return f"{_CALLERS[call.bond]} {caller} calls you to war with {enemy}."


def refusal_text(view: View, call: Call) -> str:
    cost = refusal_cost(view, call)
    more = f" Every member adds {cost.with_members} more." * bool(cost.with_members)
    return f"To refuse {_LOSSES[cost.ends]}, adds {cost.tension} Tension and is remembered.{more}"


def call_terms(view: View, call: Call) -> str:
    """Says what each answer to a call does, and what silence does."""
    return f"{refusal_text(view, call)} If you say nothing, you go to war as the turn ends."


def invitation_text(view: View, invitation: Invitation) -> str:
    host, target = name_of(view, invitation.host), name_of(view, invitation.target)
    return f"{host} asks you into a coalition against {target}."


def joining_terms(view: View, target: int) -> str:
    """Says what it means to join a coalition."""
    return (
        f"To join gives you peace and a pact with each member. "
        f"It ends your treaties with {name_of(view, target)}, "
        f"adds {view.rules.politics.coalitions.anger} Tension with them, and you may be called to war."
    )


def plea_text(view: View, plea: Plea) -> str:
    return f"{name_of(view, plea.ward)} offers {units(plea.fee)} credits for your protection."


def plea_terms(view: View, plea: Plea) -> str:
    """Says what it means to protect an empire, and which wars it is known to be in."""
    enemies = sorted(enemies_of(view.foreign_view.public_relations, plea.ward))
    now = f" They are at war with {names(view, enemies)} now." * bool(enemies)
    term = view.rules.politics.protection.term
    return f"For {term} turns you would be called to war if they are attacked.{now}"


def coalition_text(view: View, coalition: KnownCoalition) -> str:
    """Says how a coalition stands, in one line."""
    state = f"{len(coalition.at_war)} at war" if coalition.at_war else "embargo"
    members = names(view, coalition.members) if coalition.members else "empires that you have not met"
    return f"Coalition against {names(view, [coalition.target])} ({state}): {members}."


def web_lines(view: View, web: Web) -> list[str]:
    """Returns a line for each coalition, and for each two empires with anything between them."""
    pairs = (f"{names(view, (tie.a, tie.b))}: {text}." for tie in web.ties if (text := _tie_text(view, tie)))
    return [*(coalition_text(view, each) for each in web.coalitions), *pairs]


def _tie_text(view: View, tie: Tie) -> str:
    words = ["at war"] * tie.war + [TREATY_NAMES[treaty] for treaty in sorted(tie.treaties)]
    words += [f"truce until turn {tie.truce_until}"] * bool(tie.truce_until) + ["embargo"] * tie.opposed
    for role, seat in (("overlord", tie.overlord), ("protector", tie.protector)):
        if seat is not None:
            words.append(f"the {role} is {names(view, [seat])}")
    return ", ".join(words)


def _story(view: View, tone: Tone, text: str, other: int) -> Story:
    return Story(tone, text[0].upper() + text[1:], "Diplomacy", what=name_of(view, other))


@tell.register
def _coalition_changed(event: politics.CoalitionChanged, view: View) -> Story:
    own, target, who = view.empire.seat, names(view, [event.target]), names(view, event.seats)
    have = "have" if len(event.seats) > 1 or own in event.seats else "has"
    safe, holder = view.rules.politics.coalitions.safe, "you" if event.target == own else "they"
    text = {
        CoalitionStep.FORMED: f"{who} {have} formed a coalition against {target}, with pacts and an embargo. "
        f"It stands while {holder} hold over {safe}% of the Census of the next largest empire.",
        CoalitionStep.JOINED: f"{who} {have} joined the coalition against {target}.",
        CoalitionStep.LEFT: f"{who} {have} left the coalition against {target}.",
        CoalitionStep.STRUCK: f"The coalition against {target} has gone to war: {who} now fight together.",
        CoalitionStep.ENDED: f"The coalition against {target} has ended, since the danger has passed.",
        CoalitionStep.COLLAPSED: f"The coalition against {target} has collapsed, for want of members.",
    }[event.step]
    grows = event.step in (CoalitionStep.FORMED, CoalitionStep.JOINED, CoalitionStep.STRUCK)
    if event.target == own:
        return _story(view, Tone.BAD if grows else Tone.GOOD, text, (*event.seats, own)[0])
    is_good = grows or event.step is CoalitionStep.ENDED
    return _story(view, Tone.GOOD if is_good else Tone.WARNING, text, event.target)


@tell.register
def _called_to_arms(event: politics.CalledToArms, view: View) -> Story:
    call = Call(event.caller, event.enemy, event.bond)
    caller, called, enemy = (name_of(view, seat) for seat in event.named)
    if event.caller == view.empire.seat:
        if event.reply is Reply.ACCEPTED:
            return _story(
                view, Tone.GOOD, f"{called} has answered your call to war with {enemy}.", event.called
            )
        why = f": {_EXCUSES[event.excuse]}" if event.excuse else ""
        text = f"{called} has refused your call to war with {enemy}{why}. That {_LOSSES[event.bond]}."
        return _story(view, Tone.BAD, text, event.called)
    if event.reply is Reply.LAPSED:
        tone, text = (
            Tone.WARNING,
            f"You left the call of {caller} unanswered, and so went to war with {enemy}.",
        )
    elif event.reply is Reply.REFUSED:
        tone, text = Tone.WARNING, f"You refused the call of {caller}. That {_LOSSES[event.bond]}."
    elif call in view.politics.calls:
        tone, text = Tone.WARNING, f"{call_text(view, call)} {call_terms(view, call)}"
    else:
        tone, text = Tone.PLAIN, f"{caller} called you to war with {enemy}."
    return _story(view, tone, text, event.caller)


@tell.register
def _invited(event: politics.Invited, view: View) -> Story:
    host, target, invitation = *(name_of(view, seat) for seat in event.named), Invitation(*event.named)
    if event.reply is Reply.REFUSED:
        return _story(view, Tone.WARNING, f"Nobody would join a coalition against {target}.", event.target)
    if event.reply is Reply.LAPSED:
        tone, text = (
            Tone.WARNING,
            f"The invitation of {host} to stand against {target} has lapsed unanswered.",
        )
    elif invitation == view.politics.invitation:
        tone, text = Tone.WARNING, f"{invitation_text(view, invitation)} Answer this turn."
    else:
        tone, text = Tone.PLAIN, f"{host} asked you into a coalition against {target}."
    return _story(view, tone, text, event.host)


@tell.register
def _protection_sought(event: politics.ProtectionSought, view: View) -> Story:
    ours = event.ward == view.empire.seat
    seat, plea = event.protector if ours else event.ward, Plea(event.ward, event.fee)
    other, term = name_of(view, seat), f"for {view.rules.politics.protection.term} turns"
    if event.reply is Reply.ACCEPTED:
        deed = f"{other} will protect you" if ours else f"You will protect {other}"
        tone, text = Tone.GOOD, f"{deed} {term}, for {units(event.fee)} credits."
    elif event.excuse:
        tone, text = Tone.WARNING, f"{other} will not protect you: {_EXCUSES[event.excuse]}."
    elif event.reply is Reply.LAPSED:
        tone, text = Tone.WARNING, f"The plea of {other} for your protection has lapsed unanswered."
    elif plea in view.politics.pleas:
        tone, text = Tone.WARNING, f"{plea_text(view, plea)} {plea_terms(view, plea)}"
    else:
        tone, text = Tone.PLAIN, f"{other} asked for your protection."
    return _story(view, tone, text, seat)


@tell.register
def _protection_ended(event: politics.ProtectionEnded, view: View) -> Story:
    if event.ward == view.empire.seat:
        return _story(
            view, Tone.WARNING, f"{name_of(view, event.protector)} protects you no longer.", event.protector
        )
    return _story(view, Tone.PLAIN, f"Your protection of {name_of(view, event.ward)} has ended.", event.ward)


@tell.register
def _subsidised(event: politics.Subsidised, view: View) -> Story:
    giver, taker = names(view, [event.giver]), names(view, [event.taker])
    text = f"{giver} sent {taker} {units(event.credits)} credits for the coalition's war."
    ours = event.taker == view.empire.seat
    return _story(view, Tone.GOOD if ours else Tone.PLAIN, text, event.giver if ours else event.taker)
