"""News of the Council, and its motions and resolutions in words."""

from collections.abc import Iterator

from engine.attention.decisions import Decision
from engine.council.agenda import title_of
from engine.council.handing_back import own_colonies_owed
from engine.rules.council import Reach, Resolution
from engine.rules.model import Rules
from engine.rules.wording import effects_text
from engine.state import council
from engine.state.council import Motion, Vote
from engine.view.names import name_of
from engine.view.own import View
from engine.voting.tally import Tally
from tui.news.politics import names
from tui.news.story import Gist, Story, Tone, system_name, tell

PAGE, TAB = "Diplomacy", "Council"
WHOM = {
    Reach.ALL: "every member",
    Reach.TARGET: "its target",
    Reach.LARGE: "empires above the average Census",
    Reach.SMALL: "empires up to the average Census",
}


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _clauses(rules: Rules, resolution: Resolution, whom: str) -> Iterator[str]:
    if resolution.embargo:
        most, each = rules.deals.most_spread, rules.deals.embargo_spread
        yield f"The other members end their trade with {whom}."
        yield f"Each adds {each} to the target's spread at the Store, up to {most}."
    if resolution.peace:
        yield f"Wars end for {whom}, and a truce holds."
        if resolution.hands_back:
            yield "Colonies taken in a war begun since the agenda was fixed go back."
    if resolution.cap:
        yield f"No ware's price at the Store can pass {resolution.cap}% of its opening price."
    if effects := effects_text(rules, resolution.effects):
        yield f"For {whom}: {effects.replace('Gives', 'Each colony gets')}"


def resolution_text(rules: Rules, resolution: Resolution, target: str = "") -> str:
    """Says what a resolution does."""
    return " ".join(_clauses(rules, resolution, target or WHOM[resolution.reach]))


def effect_text(view: View, resolution: str | None, target: int | None = None) -> str:
    if resolution is None:
        return "A ruler wins the campaign. An election cannot be defied."
    whom = "" if target is None else names(view, [target])
    return resolution_text(view.rules, view.rules.resolutions[resolution], whom)


def motion_text(view: View, motion: Motion) -> str:
    """Says who has put what to the Council, without a full stop."""
    is_ours = motion.sponsor == view.empire.seat
    who, ending = ("You", "") if is_ours else (name_of(view, motion.sponsor), "s")
    if motion.resolution is None:
        return f"{who} stand{ending} for ruler of the galaxy"
    return f"{who} put{ending} {title_of(view, motion)} to the Council"


def vote_terms(view: View, motion: Motion, decision: Decision) -> str:
    effect = effect_text(view, motion.resolution, motion.target)
    return f"{effect} If you cast no vote by the end of turn {decision.deadline}, you abstain."


def owed_text(view: View, tally: Tally) -> str:
    """Names the colonies that the motion would cost the player, if there are any."""
    places = ", ".join(system_name(view, system) for system in own_colonies_owed(view, tally))
    return places and f"You would hand back {places}."


def defiance_price(view: View, backers: list[int]) -> str:
    if not backers:
        return "Nobody else voted for it, so nobody will mind."
    anger = view.rules.council.anger
    return f"{capital(names(view, backers))} will remember it, and the Tension with each rises by {anger}."


def _story(tone: Tone, text: str) -> Story:
    return Story(tone, text, PAGE, tab=TAB)


@tell.register
def _formed(event: council.CouncilFormed, view: View) -> Story:
    return _story(
        Tone.WARNING, f"The Council has formed, with a seat for every empire. It meets on turn {event.meets}."
    )


@tell.register
def _opened(event: council.AgendaOpened, view: View) -> Story:
    may = ["put a resolution to the Council"] * event.may_propose + ["stand for ruler"] * event.may_stand
    return _story(
        Tone.GOOD, f"Until turn {event.closes} ends, you may {', and '.join(may) or 'watch the Council'}."
    )


@tell.register
def _put(event: council.MotionPut, view: View) -> Story:
    motion = event.motion
    text = f"{motion_text(view, motion)}. The vote is on turn {event.meets}."
    tone = Tone.GOOD if motion.sponsor == view.empire.seat else Tone.WARNING
    return _story(tone, f"{text} {effect_text(view, motion.resolution, motion.target)}")


@tell.register
def _decided(event: council.MotionDecided, view: View) -> Story:
    motion, title = event.motion, title_of(view, event.motion)
    if motion.resolution is None:
        verb = "elects" if event.passed else "does not elect"
        text = f"The Council {verb} {title}, with {event.ayes} votes where {event.needed} were needed."
    elif event.passed:
        text = f"The Council passes {title} by {event.ayes} to {event.noes}, until turn {event.until}."
        text += f" {effect_text(view, motion.resolution, motion.target)}"
    else:
        text = f"The Council rejects {title}, with {event.ayes} for and {event.noes} against."
    ours = motion.ballot_of(view.empire.seat)
    wanted = ours is not None and ours.vote is Vote.FOR
    is_neutral = motion.resolution is not None and (ours is None or ours.vote is Vote.ABSTAIN)
    is_good = not event.passed if is_neutral else wanted == event.passed
    return _story(
        Tone.GOOD if is_good else Tone.WARNING, text + " You cast no vote, and so abstained." * event.silent
    )


@tell.register
def _defied(event: council.LawDefied, view: View) -> Story:
    title = title_of(view, Motion(event.seat, event.resolution, event.target))
    who = "You defy" if event.seat == view.empire.seat else f"{name_of(view, event.seat)} defies"
    angered = f" That angers {names(view, event.backers)}." * bool(event.backers)
    return _story(Tone.WARNING, f"{who} the Council's {title}.{angered}")


@tell.register
def _handed_back(event: council.HandedBack, view: View) -> Story:
    name, other = system_name(view, event.system), name_of(view, event.other)
    law = f"the Council's {view.rules.resolutions[event.resolution].name}"
    if event.ours:
        text = f"{name} goes back to {other}, under {law}."
        return Story(Tone.BAD, text, "Galaxy", event.system, gist=Gist("Colonies handed back", name))
    text = f"{other} hands back {name}, under {law}."
    return Story(Tone.GOOD, text, "System", event.system, gist=Gist("Colonies restored to you", name))
