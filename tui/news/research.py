"""News of research."""

from engine.rules.wording import design_text
from engine.state.news import Designed
from engine.view.own import View
from tui.news.story import Story, Tone, tell


@tell.register
def _designed(event: Designed, view: View) -> Story:
    design = view.designs[event.design]
    text = f"New design: {design.name} ({design_text(view.rules, design)})."
    text += f" Tech Level {design.level + 1} is open." * event.opens_level
    return Story(Tone.GOOD, f"{text} Until one is queued, you can reshape it on Projects.", "Projects")
