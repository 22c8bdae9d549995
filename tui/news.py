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
            return Story(Tone.GOOD, f"{name} grew to Census {event.census}.", "System", system)
        case news.DidNotGrow():
            return Story(
                Tone.PLAIN, f"{name} did not grow (rolled {event.roll} {event.bonus:+}).", "System", system
            )
        case news.Finished():
            return Story(Tone.GOOD, f"{name or 'The empire'} finished: {event.name}.", "Projects", system)
        case news.Shortage():
            text = f"{rules.resources[event.resource].name} met only {percent(event.met)} of the need."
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
