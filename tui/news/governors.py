"""What the governors did as the turn opened."""

from engine.rules.minds import COLONY_LAYERS, Layer
from engine.state.governing import Governed
from engine.view.own import View
from tui.news.story import Story, Tone, system_name, tell

SUBJECT = "Governors"
_PAGES = {
    Layer.PLOTS: "Surface",
    Layer.SLIDERS: "Economy",
    Layer.QUEUES: "Projects",
    Layer.KITCHEN: "Kitchen",
    Layer.STORE: "Store",
    Layer.RESEARCH: "Projects",
    Layer.EXPANSION: "Galaxy",
    Layer.WAR: "Fleets",
    Layer.DIPLOMACY: "Diplomacy",
}
_POSTS = {Layer.STORE: "the Store", Layer.KITCHEN: "kitchens"}


@tell.register
def _governed(event: Governed, view: View) -> Story:
    post = _POSTS.get(event.layer, event.layer)
    who = f"The governor of {post}"
    if event.system is not None:
        place = system_name(view, event.system)
        who = (
            f"The governor of {place}"
            if event.layer in COLONY_LAYERS
            else f"At {place}, the governor of {post}"
        )
    return Story(Tone.PLAIN, f"{who} {event.deed}.", _PAGES[event.layer], event.system)
