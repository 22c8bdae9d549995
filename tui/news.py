"""A turn's events, in words."""

from dataclasses import dataclass
from enum import IntEnum
from typing import assert_never

from engine.amounts import percent
from engine.galaxy.systems import capacity, raw
from engine.state import news
from engine.surface.grid import LEVELS, square_name
from engine.view import View


class Tone(IntEnum):
    """Worst first."""

    BAD = 0
    WARNING = 1
    GOOD = 2
    PLAIN = 3


@dataclass(frozen=True)
class Story:
    """`page` is the screen that shows the place."""

    tone: Tone
    text: str
    page: str
    system: int | None = None
    planet: int | None = None


def stories(view: View) -> list[Story]:
    return sorted((_story(view, event) for event in view.empire.news), key=lambda story: story.tone)


_FATES = {
    news.Rung.SWITCH_OFF: "switched off",
    news.Rung.RESERVE: "put into reserve",
    news.Rung.SCRAP_BUILDING: "scrapped",
    news.Rung.SCRAP_SHIP: "scrapped",
    news.Rung.STRIP: "stripped",
    news.Rung.STRIP_ANY: "stripped",
}


def warning(view: View, harm: news.Hungry | news.Setback) -> str:
    """What ending the turn would do."""
    if isinstance(harm, news.Setback):
        return _setback(view, harm, "will be")
    risk = f", with a {harm.risk}% chance of losing Census" if harm.risk else ""
    return f"{view.chart.systems[harm.system].name} will starve on {percent(harm.fed)} of its needs{risk}."


def _setback(view: View, setback: news.Setback, verb: str) -> str:
    what = f"{setback.count} × {setback.name}" if setback.count > 1 else setback.name
    where, good = view.chart.systems[setback.system].name, view.rules.resources[setback.resource].name.lower()
    return f"{what} at {where} {verb} {_FATES[setback.rung]}, for want of {good}."


def _story(view: View, event: news.Event) -> Story:
    rules, systems = view.rules, view.chart.systems
    system: int | None = getattr(event, "system", None)
    name = "" if system is None else systems[system].name
    match event:
        case news.Explored():
            found = systems[event.system]
            worth = f"Capacity {capacity(rules, found).value}, RAW {raw(rules, found).value}"
            return Story(
                Tone.GOOD,
                f"Scouts from {systems[event.origin].name} found {name}: {worth}.",
                "Galaxy",
                system,
            )
        case news.FoundNothing():
            text = f"Scouts at {name} found no way through (rolled {event.roll} + {event.bonus})."
            return Story(Tone.PLAIN, text, "Galaxy", system)
        case news.Arrived():
            return Story(
                Tone.PLAIN, f"Fleet {event.fleet} reached {name} and awaits orders.", "Galaxy", system
            )
        case news.Founded():
            return Story(Tone.GOOD, f"A colony was founded at {name}.", "System", system)
        case news.Grew():
            source = "" if event.source is None else f", with people from {systems[event.source].name}"
            return Story(Tone.GOOD, f"{name} grew to Census {event.census}{source}.", "System", system)
        case news.DidNotGrow():
            return Story(
                Tone.PLAIN, f"{name} did not grow (rolled {event.roll} {event.bonus:+}).", "System", system
            )
        case news.Finished():
            return Story(Tone.GOOD, f"{name or 'The empire'} finished: {event.name}.", "Projects", system)
        case news.Shortage():
            text = f"{rules.resources[event.resource].name} met only {percent(event.met)} of the need"
            text += f" at {name}." if name else "."
            return Story(Tone.WARNING, text, "Economy", system)
        case news.Hungry():
            return Story(
                Tone.BAD, f"{name} went hungry, on {percent(event.fed)} of its needs.", "Economy", system
            )
        case news.Starved():
            return Story(Tone.BAD, f"{name} starved, and fell to Census {event.census}.", "System", system)
        case news.Setback():
            tone = Tone.WARNING if event.rung is news.Rung.SWITCH_OFF else Tone.BAD
            return Story(tone, _setback(view, event, "were" if event.count > 1 else "was"), "Economy", system)
        case news.Dropped():
            return Story(
                Tone.WARNING, f"{event.name} was dropped, with a refund. {event.reason}", "Projects", system
            )
        case news.Disorder():
            return Story(
                Tone.BAD, f"{name} fell out of good order, at Morale {event.morale}.", "System", system
            )
        case news.BrokeAway():
            return Story(Tone.BAD, f"{name} broke away from the empire.", "Galaxy", system)
        case news.LeanAhead():
            good, turns = rules.resources[event.resource].name, f"turns {event.first} to {event.last}"
            text = f"A lean season is coming: {good} MULEs will yield {rules.lean.yields}% on {turns}."
            return Story(Tone.WARNING, text, "Economy")
        case news.Assayed():
            plot = f"{systems[event.system].planet_name(event.planet)}, {square_name(event.square)}"
            text = (
                f"{'Mining' if event.mined else 'The assay'} at {plot} shows crystite: {LEVELS[event.level]}."
            )
            return Story(Tone.GOOD if event.level > 1 else Tone.PLAIN, text, "Surface", system, event.planet)
        case news.Installed():
            plot = f"{systems[event.system].planet_name(event.planet)}, {square_name(event.square)}"
            text = f"A MULE began making {rules.resources[event.good].name.lower()} at {plot}."
            return Story(Tone.PLAIN, text, "Surface", system, event.planet)
        case _:
            assert_never(event)
