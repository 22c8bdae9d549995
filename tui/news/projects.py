"""News of projects."""

from engine.state import news
from engine.view import View
from tui.news.story import Story, Tone, system_name, tell


@tell.register
def _finished(event: news.Finished, view: View) -> Story:
    owner = "The empire" if event.system is None else system_name(view, event.system)
    text = f"{owner} finished: {event.name}."
    return Story(Tone.GOOD, text, "Projects", event.system)


@tell.register
def _dropped(event: news.Dropped, view: View) -> Story:
    text = f"{event.name} was dropped, with a refund. {event.reason}"
    return Story(Tone.WARNING, text, "Projects", event.system)
