"""News of projects."""

from engine.state import news
from engine.view.own import View
from tui.news.research import discovery_story
from tui.news.story import Gist, Story, Tone, system_name, tell


@tell.register
def _finished(event: news.Finished, view: View) -> Story:
    if event.study:
        return discovery_story(view, event.study, f"The empire finished: {event.name}.")
    owner = "The empire" if event.system is None else system_name(view, event.system)
    name = event.name if event.place is None else f"{event.name} at {system_name(view, event.place)}"
    text = f"{owner} finished: {name}."
    gist = Gist("Finished", name if event.system is None else f"{name} at {owner}")
    return Story(Tone.GOOD, text, "Projects", event.system, gist=gist)


@tell.register
def _dropped(event: news.Dropped, view: View) -> Story:
    text = f"{event.name} was dropped, with a refund. {event.reason}"
    return Story(Tone.WARNING, text, "Projects", event.system)
