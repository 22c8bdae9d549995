"""An empire's memory of the designs that it has met, which outlasts its sightings."""

from collections import Counter
from collections.abc import Iterable, Mapping

from engine.rules.fleets import Design, UnitKind
from engine.state.war import MetDesign, Sighting
from engine.view.own import View

_AFLOAT = UnitKind.SHIP, UnitKind.FLIGHT


def remembered(view: View, met: MetDesign) -> int:
    """Returns the units that the empire still reckons with, in hundredths."""
    memory = view.rules.planners.mix.memory
    return 100 * met.count * max(0, memory - max(0, view.turn - met.turn)) // memory


def with_met(
    view: View, sightings: Iterable[Sighting], designs: Mapping[str, Design]
) -> tuple[MetDesign, ...]:
    """Returns the memory with this turn's sightings in it, and without what has faded.

    Only the largest force of each design counts, so that one stack outweighs many patrols.
    """
    known = {(met.owner, met.design): met for met in view.empire.met_designs if remembered(view, met)}
    for seen in sightings:
        if seen.owner < 0 or seen.turn < view.turn:
            continue
        counts = Counter[str]()
        for squad in seen.squads:
            counts[squad.design] += squad.count
        for design, count in counts.items():
            old = known.get((seen.owner, design))
            if designs[design].kind in _AFLOAT and (old is None or 100 * count > remembered(view, old)):
                known[seen.owner, design] = MetDesign(seen.owner, design, count, view.turn)
    return tuple([known[key] for key in sorted(known)])
