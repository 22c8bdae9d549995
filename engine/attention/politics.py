"""What needs attention in politics, and what is at stake in its news."""

from collections.abc import Iterator

from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.attention.stakes import Scale
from engine.state import politics
from engine.state.news import News
from engine.state.politics import CoalitionStep, Reply
from engine.view.names import name_of
from engine.view.own import View

# Shares of the empire's worth, in percent.
OWN_COALITION, CALL, PROMISE, OTHERS = 25, 20, 5, 1


def coalitions(view: View) -> Iterator[Concern]:
    """Yields the latest step by which a coalition against the player formed, grew or went to war."""
    own, growing = view.empire.seat, (CoalitionStep.FORMED, CoalitionStep.JOINED, CoalitionStep.STRUCK)
    changes = (event for event in view.empire.news if isinstance(event, politics.CoalitionChanged))
    steps = [event for event in changes if event.target == own and event.step in growing]
    if steps and view.politics.coalition_against(own):
        first = name_of(view, steps[-1].seats[0])
        yield Concern(ConcernKind.COALITION, what=first, cause=steps[-1], stop=Stop.WHEN_NEW)


def politics_worth(scale: Scale, event: News) -> int | None:
    own, percent = scale.view.empire.seat, scale.empire // 100
    match event:
        case politics.CoalitionChanged(step=step):
            coalition = scale.view.politics.coalition_against(event.target)
            is_ours = own in event.named or bool(coalition and own in coalition.members)
            if step in (CoalitionStep.JOINED, CoalitionStep.LEFT):
                return (PROMISE if is_ours else OTHERS) * percent
            return (OWN_COALITION if is_ours else PROMISE) * percent
        case politics.CalledToArms(reply=reply):
            return (CALL if reply in (Reply.ASKED, Reply.REFUSED) else PROMISE) * percent
        case politics.Invited(reply=reply) | politics.ProtectionSought(reply=reply):
            return (OTHERS if reply in (Reply.REFUSED, Reply.LAPSED) else PROMISE) * percent
        case politics.ProtectionEnded(ward=ward):
            return (PROMISE if ward == own else OTHERS) * percent
        case politics.Subsidised(credits=credits):
            return credits
    return None
