"""News of field work."""

from engine.state import news
from engine.surface.grid import LEVELS, square_name
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import Gist, Story, Tone, planet_name, plot_name, tell


@tell.register
def _assayed(event: news.Assayed, view: View) -> Story:
    plot = plot_name(view, event.system, event.planet, event.square)
    text = f"{'Mining' if event.mined else 'The assay'} at {plot} shows crystite: {LEVELS[event.level]}."
    tone = Tone.GOOD if event.level > 1 else Tone.PLAIN
    gist = Gist("Crystite", f"{LEVELS[event.level]} on {planet_name(view, event.system, event.planet)}")
    return Story(tone, text, "Surface", event.system, event.planet, gist)


@tell.register
def _installed(event: news.Installed, view: View) -> Story:
    plot = plot_name(view, event.system, event.planet, event.square)
    good = view.rules.resources[event.good].name.lower()
    text = f"A MULE began making {good} at {plot}."
    gist = Gist("New MULEs", f"{good} on {planet_name(view, event.system, event.planet)}")
    return Story(Tone.PLAIN, text, "Surface", event.system, event.planet, gist)


@tell.register
def _foreign_assay(event: news.ForeignAssay, view: View) -> Story:
    planet = "an uncharted planet" if event.system is None else planet_name(view, event.system, event.planet)
    plot = f"{planet}, {square_name(event.square)}"
    gist = Gist("Others' assays", f"{LEVELS[event.level]} on {planet}")
    text = f"{name_of(view, event.empire)} assayed {plot}: {LEVELS[event.level]}."
    return Story(Tone.PLAIN, text, "Galaxy", gist=gist)
