"""What the governors did as the turn opened."""

from engine.rules.minds import Layer
from engine.state.governor_news import Governed
from engine.view import View
from tui.news.story import Story, Tone, system_name, tell

_PAGES = {
    Layer.PLOTS: "Surface",
    Layer.SLIDERS: "Economy",
    Layer.KITCHEN: "Kitchen",
    Layer.STORE: "Store",
    Layer.EXPANSION: "Galaxy",
    Layer.WAR: "Fleets",
}


@tell.register
def _governed(event: Governed, view: View) -> Story:
    who = "The governor" if event.system is None else f"The governor of {system_name(view, event.system)}"
    return Story(Tone.PLAIN, f"{who} {event.deed}.", _PAGES.get(event.layer, "Projects"), event.system)
