"""The Watch in Reports: the standing concerns, in words."""

from collections.abc import Iterable

from engine.attention.concerns import Concern, ConcernKind
from engine.diplomacy.treaty_chances import most_gift, relation_with
from engine.state.relations import Treaty
from engine.state.victory import Ascendant
from engine.state.wars_and_treaties import MOST_TENSION
from engine.store.price_figures import price
from engine.view.names import name_of
from engine.view.own import View
from engine.war.border_threats import Massing, strengths
from engine.war.expected_fights import is_hostile
from tui.news.diplomacy import treaty_text
from tui.news.story import WATCH, Story, Tone, system_name, tell
from tui.text.numbers import brief, counted


def watch_stories(view: View, standing: Iterable[Concern]) -> list[Story]:
    """Returns a story for each concern, except that all empty queues share one."""
    stories, idle = [], []
    for concern in standing:
        if concern.kind is not ConcernKind.EMPTY_QUEUE:
            stories.append(watch_story(view, concern).weighed(concern.stake))
        else:
            idle.append(concern)
    return [*stories, _empty_queues(view, idle)] if idle else stories


def watch_story(view: View, concern: Concern) -> Story:
    match concern:
        case Concern(cause=Ascendant() as event):
            return tell(event, view)
        case Concern(cause=Massing() as massing):
            return _massing(view, massing, only_scouts=concern.kind is ConcernKind.FOREIGN_SCOUTS)
        case Concern(kind=ConcernKind.BRINK):
            return _brink(view, concern)
        case Concern(cause=Treaty() as treaty, what=name):
            text = f"{name} may sign {treaty_text(treaty)} if you propose it: {concern.amount}%."
            return Story(Tone.PLAIN, text, "Diplomacy", what=name, subject=WATCH)
        case Concern(kind=ConcernKind.DEAR_WARE):
            return _dear_ware(view, concern)
    raise TypeError(f"{concern.kind.name} has no wording in the Watch")


def first_sentence(story: Story) -> str:
    return story.text.partition(". ")[0].removesuffix(".") + "."


def massing_text(view: View, massing: Massing, briefly: bool = False) -> str:
    seen, colony = massing.sighting, system_name(view, massing.colony)
    if briefly:
        where = "at" if seen.system == massing.colony else "next to"
        whose = "enemy" if is_hostile(view, seen.owner) else "foreign"
        return f"{counted(massing.ships, f'{whose} warship')} {where} {colony}"
    place = colony if seen.system == massing.colony else f"{system_name(view, seen.system)}, next to {colony}"
    return f"{name_of(view, seen.owner)} has {counted(massing.ships, 'warship')} at {place}."


def _massing(view: View, massing: Massing, only_scouts: bool) -> Story:
    if only_scouts:
        tone, note = Tone.PLAIN, "All of them are Scouts."
    elif massing.guards:
        theirs, ours = strengths(view, massing)
        tone, note = Tone.WARNING, f"Their strength is {theirs}, and your guard's is {ours}."
    else:
        tone, note = Tone.WARNING, "You have no guard there."
    text = f"{massing_text(view, massing)} {note}"
    return Story(tone, text, "Galaxy", massing.sighting.system, subject=WATCH)


def _brink(view: View, concern: Concern) -> Story:
    text = f"The Tension with {concern.what} is {concern.amount}, and {MOST_TENSION} means war."
    seat = next(known_empire.seat for known_empire in view.known_empires if known_empire.name == concern.what)
    if points := most_gift(view, relation_with(view, seat)):
        text += f" A gift can take off {points}."
    return Story(Tone.WARNING, text, "Diplomacy", what=concern.what, subject=WATCH)


def _dear_ware(view: View, concern: Concern) -> Story:
    good = concern.what
    name, now, held = view.rules.resources[good].name, price(view.counter, good).text, view.empire.stock[good]
    text = f"{name} is dear: {now}, or {concern.amount}% of its opening price. You hold {brief(held)}."
    return Story(Tone.PLAIN, text, "Store", what=good, subject=WATCH)


def _empty_queues(view: View, idle: list[Concern]) -> Story:
    systems = [concern.system for concern in idle if concern.system is not None]
    text = f"Nothing is being built at {', '.join(system_name(view, system) for system in systems)}."
    return Story(Tone.PLAIN, text, "Projects", systems[0], subject=WATCH, stake=idle[0].stake)
