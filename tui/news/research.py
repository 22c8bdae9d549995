"""News of research."""

from engine.research.studies import what_it_does
from engine.rules.wording import design_text
from engine.state.deck import Captured
from engine.state.news import Designed
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import Story, Tone, tell
from tui.text.discoveries import next_step, page_for


@tell.register
def _designed(event: Designed, view: View) -> Story:
    design = view.designs[event.design]
    text = f"New design: {design.name} ({design_text(view.rules, design)})."
    text += f" Tech Level {design.level + 1} is open." * event.opens_level
    return Story(Tone.GOOD, f"{text} Until one is queued, you can reshape it on Projects.", "Projects")


def discovery_story(view: View, key: str, opening: str) -> Story:
    """Says what a new discovery does, and leads to the page where it is put to use."""
    study = view.rules.studies[key]
    text = " ".join(filter(None, (opening, what_it_does(view.rules, key), next_step(study))))
    return Story(Tone.GOOD, text, page_for(study))


@tell.register
def _captured(event: Captured, view: View) -> Story:
    other, name = name_of(view, event.other), view.rules.studies[event.study].name
    if event.ours:
        return Story(Tone.WARNING, f"{other} learned {name} from the colony that it took.", "Diplomacy")
    return discovery_story(view, event.study, f"You captured the secret of {name} from {other}.")
