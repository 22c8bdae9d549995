"""What the screens remember between turns: the news that a run passed over, and the warnings given."""

from collections.abc import Iterator
from dataclasses import replace

from engine.ai.attention import Call
from engine.rules.minds import Layer
from engine.state.news import BrokeAway, Designed, Founded, Starved
from engine.state.relations import Courted, Met, Parley, Step, WarBegun
from engine.state.victory import Eliminated
from engine.state.war import Battle, Capitulated, Conquered
from engine.view.names import name_of
from engine.view.own import View
from tui.news import Story, Tone, ranked, stories
from tui.news.diplomacy import treaty_text
from tui.news.governors import SUBJECT
from tui.news.story import WATCH, system_name
from tui.news.watch import watch

EARLIER = "Earlier"
QUIET_TURNS = 8  # off the Watch, before the same matter is news again


class UnreadNews:
    def __init__(self, view: View) -> None:
        self.earlier: list[Story] = []
        self._watched = dict.fromkeys(watch(view), view.turn)
        self._fresh: list[Story] = []

    def open_turn(self, view: View) -> None:
        matters = watch(view)
        known = {matter: turn for matter, turn in self._watched.items() if view.turn - turn <= QUIET_TURNS}
        self._fresh = [story for matter, story in matters.items() if matter not in known]
        self._watched = known | dict.fromkeys(matters, view.turn)

    def pass_over(self, view: View) -> None:
        """Keeps the main news of a turn that the player will not see."""
        self.earlier[:0] = (
            replace(story, text=f"Turn {view.turn - 1}: {text}", subject=EARLIER, gist=None)
            for story in stories(view)
            if (text := _recalled(view, story))
        )

    def alarms(self, view: View) -> list[Call]:
        """The Watch's new warnings, and new colonies, unless a governor will see to them; and a surrender."""
        return [*_surrenders(view), *self._warnings(view), *_new_colonies(view)]

    def _warnings(self, view: View) -> Iterator[Call]:
        for story in self._fresh:
            layer = Layer.DIPLOMACY if story.system is None else Layer.WAR
            if story.tone is Tone.WARNING and (layer is not Layer.WAR or layer not in view.empire.governed):
                yield Call(_first_sentence(story), layer, story.system)

    def headlines(self, view: View) -> list[Story]:
        """Only what is new, so that a standing threat does not lead every turn."""
        fresh = (story for story in self._fresh if story.tone is not Tone.PLAIN)
        return ranked([*fresh, *(story for story in _happenings(view) if story.subject != SUBJECT)])

    def report(self, view: View) -> list[Story]:
        """The run's earlier news, latest first, comes after all that is bad or a warning now."""
        now = ranked([*watch(view).values(), *_happenings(view)])
        urgent = sum(story.tone <= Tone.WARNING for story in now)
        return [*now[:urgent], *self.earlier, *now[urgent:]]


def _happenings(view: View) -> list[Story]:
    return [story for story in stories(view) if story.subject != WATCH]


def _first_sentence(story: Story) -> str:
    return story.text.partition(". ")[0].removesuffix(".") + "."


def _surrenders(view: View) -> Iterator[Call]:
    for event in view.empire.news:
        if isinstance(event, Capitulated) and event.victor == view.empire.seat:
            yield Call(f"{name_of(view, event.loser)} has capitulated to you.", Layer.DIPLOMACY)


def _new_colonies(view: View) -> Iterator[Call]:
    for event in view.empire.news:
        colony = view.empire.colony(event.system) if isinstance(event, Founded) else None
        if colony and Layer.PLOTS not in colony.governed:
            yield Call(
                f"{system_name(view, colony.system)} is new, and needs MULEs.", Layer.PLOTS, colony.system
            )


def _recalled(view: View, story: Story) -> str | None:
    match story.event:
        case Parley(step=Step.OFFERED) as offer if story.tone is Tone.WARNING:
            return f"{name_of(view, offer.other)} offered {treaty_text(offer.treaty)}, and had no answer."
        case Parley(step=Step.SIGNED | Step.BROKEN) | Met() | WarBegun() | Courted(joined=True):
            return story.text
        case Conquered() | Capitulated() | Eliminated() | Starved() | BrokeAway():
            return story.text
        case Battle() if story.tone is Tone.BAD:
            return story.text
        case Founded():
            return _first_sentence(story)
        case Designed():
            return story.text.partition(" (")[0] + "."
    return None
