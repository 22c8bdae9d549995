"""What the screens remember between turns: the news that a run passed over, and the warnings given."""

from dataclasses import replace

from engine.attention.ranking import standing_concerns
from engine.attention.stopping import KnownConcerns
from engine.state.council import HandedBack
from engine.state.dilemmas import DilemmaSettled
from engine.state.news import BrokeAway, Designed, Founded, Starved
from engine.state.politics import Invited, Reply
from engine.state.relations import Courted, Met, Parley, TreatyStep, WarBegun
from engine.state.victory import Eliminated
from engine.state.war import Battle, Capitulated, Conquered, Revolted
from engine.view.names import name_of
from engine.view.own import View
from tui.news import Story, Tone, ranked
from tui.news.diplomacy import treaty_text
from tui.news.governors import SUBJECT
from tui.news.story import WATCH
from tui.news.watch import first_sentence, watch_stories
from tui.voice.audience import voiced_stories

EARLIER = "Earlier"


class UnreadNews:
    def __init__(self, view: View) -> None:
        self.earlier: list[Story] = []
        self.known = KnownConcerns(view)
        self._fresh: list[Story] = []

    def open_turn(self, view: View) -> None:
        self._fresh = watch_stories(view, self.known.open_turn(view))

    def pass_over(self, view: View) -> None:
        """Keeps the main news of a turn that the player will not see."""
        self.earlier[:0] = (
            replace(story, text=f"Turn {view.turn - 1}: {text}", subject=EARLIER, gist=None)
            for story in voiced_stories(view)
            if (text := _recalled(view, story))
        )

    def headlines(self, view: View) -> list[Story]:
        """Returns only the stories that are new, so that a standing threat does not lead every turn."""
        fresh = (story for story in self._fresh if story.tone is not Tone.PLAIN)
        return ranked([*fresh, *(story for story in _happenings(view) if story.subject != SUBJECT)])

    def report(self, view: View) -> list[Story]:
        """Returns this turn's marked stories, then the run's earlier news, and then the routine."""
        now = ranked([*watch_stories(view, standing_concerns(view)), *_happenings(view)])
        urgent = sum(story.tone is not Tone.PLAIN for story in now)
        return [*now[:urgent], *self.earlier, *now[urgent:]]


def _happenings(view: View) -> list[Story]:
    return [story for story in voiced_stories(view) if story.subject != WATCH]


def _recalled(view: View, story: Story) -> str | None:
    match story.event:
        case Parley(step=TreatyStep.OFFERED) as offer if story.tone is not Tone.PLAIN:
            return f"{name_of(view, offer.other)} offered {treaty_text(offer.treaty)}, and had no answer."
        case Parley(step=TreatyStep.SIGNED | TreatyStep.BROKEN) | Met() | WarBegun() | Courted(joined=True):
            return story.text
        case Conquered() | Revolted() | HandedBack() | Capitulated() | Eliminated() | Starved() | BrokeAway():
            return story.text
        case Battle() if story.tone is not Tone.PLAIN:
            return story.text
        case DilemmaSettled() | Invited(reply=Reply.ASKED):
            return story.text
        case Founded():
            return first_sentence(story)
        case Designed():
            return story.text.partition(" (")[0] + "."
    return None
