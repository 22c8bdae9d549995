"""Where each discovery is put to use."""

from engine.rules.research import Place, Study

# The page for each place, and what there is to do on it.
_USES = {
    Place.SURFACE: ("Surface", "Look at your plots again"),
    Place.KITCHEN: ("Kitchen", "Look at your menus again"),
    Place.SLIDERS: ("Economy", "Look at your sliders again"),
    Place.STORE: ("Store", "Look at your orders again"),
    Place.QUEUES: ("Projects", "See what you can build"),
    Place.GALAXY: ("Galaxy", "Look at the lanes again"),
    Place.FLEETS: ("Fleets", "Look at your fleets again"),
    Place.DESIGNER: ("Projects", "Look at your designs again"),
    Place.DIPLOMACY: ("Diplomacy", "Look at your neighbours again"),
}


def page_for(study: Study) -> str:
    return _USES[study.used_in][0] if study.used_in else "Projects"


def next_step(study: Study) -> str:
    """Returns a sentence that sends the player to use the discovery, or nothing if it names no place."""
    return "{1}, on {0}.".format(*_USES[study.used_in]) if study.used_in else ""
