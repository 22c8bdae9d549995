"""News of colonies and their people."""

from engine.state import news
from engine.view.own import View
from tui.news.story import Gist, Story, Tone, missed_roll, system_name, tell


@tell.register
def _founded(event: news.Founded, view: View) -> Story:
    text = f"A colony was founded at {system_name(view, event.system)}. It needs MULEs and Productivity."
    return Story(Tone.GOOD, text, "System", event.system)


@tell.register
def _grew(event: news.Grew, view: View) -> Story:
    source = "" if event.source is None else f", with people from {system_name(view, event.source)}"
    text = f"{system_name(view, event.system)} grew to Census {event.census}{source}."
    gist = Gist("Grew", f"{system_name(view, event.system)} to {event.census}")
    return Story(Tone.GOOD, text, "System", event.system, gist=gist)


@tell.register
def _did_not_grow(event: news.DidNotGrow, view: View) -> Story:
    roll = missed_roll(event.roll, event.bonus, view.rules.colonies.growth_die)
    text = f"{system_name(view, event.system)} did not grow. {roll}"
    gist = Gist("Did not grow", system_name(view, event.system))
    return Story(Tone.PLAIN, text, "System", event.system, gist=gist)


@tell.register
def _starved(event: news.Starved, view: View) -> Story:
    text = f"{system_name(view, event.system)} starved, and fell to Census {event.census}."
    return Story(Tone.BAD, text, "System", event.system)


@tell.register
def _disorder(event: news.Disorder, view: View) -> Story:
    text = f"{system_name(view, event.system)} fell out of good order, at Morale {event.morale}."
    return Story(Tone.BAD, text, "System", event.system)


@tell.register
def _broke_away(event: news.BrokeAway, view: View) -> Story:
    text = f"{system_name(view, event.system)} broke away from the empire."
    return Story(Tone.BAD, text, "Galaxy", event.system)


@tell.register
def _heir_lost(event: news.HeirLost, view: View) -> Story:
    name, heir = system_name(view, event.system), system_name(view, event.heir)
    text = f"{heir} is lost, so the spare growth of {name} goes to your richest colony with room."
    return Story(Tone.PLAIN, text, "System", event.system)
