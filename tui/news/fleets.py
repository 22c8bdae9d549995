"""News of fleets and exploring."""

from engine.galaxy.systems import capacity, raw
from engine.state import news
from engine.view import View
from tui.news.story import Story, Tone, system_name, tell


@tell.register
def _explored(event: news.Explored, view: View) -> Story:
    found = view.chart.systems[event.system]
    worth = f"Capacity {capacity(view.rules, found).value}, RAW {raw(view.rules, found).value}"
    text = f"Scouts from {system_name(view, event.origin)} found {found.name}: {worth}."
    return Story(Tone.GOOD, text, "Galaxy", event.system)


@tell.register
def _found_nothing(event: news.FoundNothing, view: View) -> Story:
    roll = f"rolled {event.roll} + {event.bonus}"
    text = f"Scouts at {system_name(view, event.system)} found no way through ({roll})."
    return Story(Tone.PLAIN, text, "Galaxy", event.system)


@tell.register
def _arrived(event: news.Arrived, view: View) -> Story:
    text = f"Fleet {event.fleet} reached {system_name(view, event.system)} and awaits orders."
    return Story(Tone.PLAIN, text, "Galaxy", event.system)
