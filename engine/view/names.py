"""The names of empires and other owners, as far as one empire knows them."""

from engine.state.fleet import NATIVES, RAIDERS
from engine.state.leaders import Leader
from engine.state.news import FIRST_STRAY, OTHER, PLACE
from engine.view.own import View


def name_of(view: View, owner: int) -> str:
    """Returns the name of a seat, RAIDERS or NATIVES. An empire that is unheard of is "Strangers"."""
    if owner <= FIRST_STRAY:
        return view.empire.stray_names[FIRST_STRAY - owner]
    if owner in (RAIDERS, NATIVES):
        return "Raiders" if owner == RAIDERS else "Natives"
    return view.foreign_view.empire_name(owner) if _has_heard_of(view, owner) else "Strangers"


def known_leader(view: View, owner: int) -> Leader | None:
    """Returns the leader of an empire that has been heard of. Raiders and natives have none."""
    return view.foreign_view.leader(owner) if owner >= 0 and _has_heard_of(view, owner) else None


def holder_title(view: View, system: int) -> str:
    """Returns what an event's text calls the holder of a foreign colony: OTHER, or a title with PLACE."""
    host = view.foreign[system]
    return host.name.removesuffix(view.chart.systems[system].name) + PLACE if host.seat is None else OTHER


def _has_heard_of(view: View, seat: int) -> bool:
    empire = view.empire
    return (
        seat == empire.seat
        or seat in empire.known_out
        or any(known_empire.seat == seat for known_empire in view.known_empires)
        or any(seat in event.named for event in empire.news)
        or any(seat in entry.named for entry in view.chronicle.entries)
    )
