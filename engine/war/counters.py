"""What a design or a force is good and bad against. It is by formula, so cheap enough to plan with."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from engine.base.records import Record
from engine.research.tech_levels import buildable
from engine.rules.fleets import Design, UnitKind
from engine.rules.model import Rules
from engine.rules.war import HullClass, WarRules
from engine.state.fleet import Squad
from engine.view.own import View
from engine.war.estimates import Estimate, Force, force_of, weigh
from engine.war.hulls import hull_class

Units = tuple[tuple[Design, int], ...]  # designs and their numbers, which need not be in the rules yet

CLEAR_EDGE = 115  # the edge from which a force is good against another
TRIAL_COST = 144  # of each force when two are weighed at equal cost; most costs of hull divide it

_NAMES = {
    HullClass.LIGHT: "light hulls",
    HullClass.MIDDLING: "middling hulls",
    HullClass.HEAVY: "heavy hulls",
    HullClass.CARRIER: "carriers",
    HullClass.BASE: "bases",
}
_USUALLY = {
    HullClass.LIGHT: "Light hulls beat carriers, and lose to heavy hulls.",
    HullClass.MIDDLING: "Middling hulls beat light ones, catch carriers, and lose to heavy hulls.",
    HullClass.HEAVY: "Heavy hulls beat lighter ones, and lose to carriers.",
    HullClass.CARRIER: "Carriers with flights beat heavy hulls, and lose to light ones.",
    HullClass.FLIGHT: "Flights beat heavy hulls, and lose to light ones.",
    HullClass.BASE: "A base fights as a hull of its cost does, in a line of its own.",
}


class Matchup(Record, frozen=True):
    """How a force would fare at equal cost against one class of the foreign units that have been seen."""

    against: HullClass  # carriers come with their flights
    example: str  # the name of the design that makes up most of them
    edge: int  # as in an `Estimate`

    @property
    def is_good(self) -> bool:
        return self.edge >= CLEAR_EDGE

    @property
    def is_bad(self) -> bool:
        return self.edge * CLEAR_EDGE <= 100 * 100


def estimate(rules: Rules, ours: Iterable[Squad], theirs: Iterable[Squad]) -> Estimate:
    """Returns how our squads would fare against theirs in space, lines and reserves included."""
    return weigh(rules.war, force(rules, ours), force(rules, theirs))


def force(rules: Rules, squads: Iterable[Squad], can_retreat: bool = True) -> Force:
    """Sums up squads for `weigh`. Raiders, natives and fleets in reserve cannot retreat."""
    return _force(rules.war, tuple([(rules.designs[squad.design], squad) for squad in squads]), can_retreat)


def units_of(rules: Rules, squads: Iterable[Squad]) -> Units:
    """Returns the designs among the squads that fight in space, with their numbers."""
    counts = Counter[str]()
    for squad in squads:
        if rules.designs[squad.design].kind not in (UnitKind.TROOPS, UnitKind.CONVOY):
            counts[squad.design] += squad.count
    return tuple([(rules.designs[key], count) for key, count in sorted(counts.items())])


def cost_by_class(war: WarRules, units: Units) -> Counter[HullClass]:
    costs = Counter[HullClass]()
    for design, count in units:
        costs[hull_class(war, design)] += design.price * count
    return costs


def edge_at_equal_cost(war: WarRules, ours: Units, theirs: Units, cost: int = TRIAL_COST) -> int:
    """Returns our edge when both forces keep their make-up and are worth that many credits."""
    one, other = _scaled(war, ours, cost), _scaled(war, theirs, cost)
    # Whole ships seldom come to the very same cost.
    return weigh(war, one, other).edge * max(1, other.cost) // max(1, one.cost)


def fielded(war: WarRules, design: Design, partners: Iterable[Design]) -> Units:
    """Returns the design as it would fight: carriers and flights each with the best partner."""
    match hull_class(war, design):
        case HullClass.CARRIER:
            flights = [d for d in partners if d.kind is UnitKind.FLIGHT and d.anti_ship]
            flight = max(flights, key=lambda d: (d.anti_ship * d.defence, -d.price), default=None)
            return ((design, 1), (flight, design.carries)) if flight else ((design, 1),)
        case HullClass.FLIGHT:
            ships = [d for d in partners if d.kind is UnitKind.SHIP and d.carries]
            ship = max(ships, key=lambda d: d.carries * d.defence * 100 // max(1, d.price) ** 2, default=None)
            return ((ship, 1), (design, ship.carries)) if ship else ((design, 1),)
        case HullClass.TROOPS | HullClass.CONVOY:
            return ()
    return ((design, 1),)


def seen_units(view: View, owner: int | None = None) -> Units:
    """Returns the foreign units that the empire last saw, of one owner or of all."""
    seen = (s for s in view.empire.sightings if owner is None or s.owner == owner)
    return units_of(view.rules, (squad for sighting in seen for squad in sighting.squads))


def matchups(war: WarRules, ours: Units, seen: Units) -> list[Matchup]:
    """Weighs our units against each class of those seen, the best match first. Transports are left out."""
    classes: dict[HullClass, list[tuple[Design, int]]] = {}
    flying = any(design.kind is UnitKind.FLIGHT and design.anti_ship for design, _ in seen)
    for design, count in seen:
        hull = hull_class(war, design)
        if hull in (HullClass.FLIGHT, HullClass.CARRIER):
            if flying:
                classes.setdefault(HullClass.CARRIER, []).append((design, count))
        elif design.anti_ship:
            classes.setdefault(hull, []).append((design, count))
    fixed = any(design.kind is UnitKind.BASE for design, _ in ours)
    found = [
        Matchup(
            hull,
            max(units, key=lambda unit: unit[0].price * unit[1])[0].name,
            # Bases are weighed at a size that fits their shorter line.
            edge_at_equal_cost(
                war, ours, tuple(units), TRIAL_COST // (1 + (fixed or hull is HullClass.BASE))
            ),
        )
        for hull, units in classes.items()
        if ours
    ]
    return sorted(found, key=lambda matchup: -matchup.edge)


def design_matchups(view: View, design: Design) -> list[Matchup]:
    return matchups(view.rules.war, _as_used(view, design), seen_units(view))


def best_answer(view: View, design: Design) -> Design | None:
    """Returns the empire's ship or flight that does best against the design, if any is good against it."""
    war, theirs, ours = view.rules.war, _as_used(view, design), buildable(view).values()
    if not any(each.anti_ship for each, _ in theirs):
        return None
    armed = [d for d in ours if d.anti_ship and d.kind in (UnitKind.SHIP, UnitKind.FLIGHT)]
    edges = {d: edge_at_equal_cost(war, fielded(war, d, ours), theirs) for d in armed}
    return max((d for d in armed if edges[d] >= CLEAR_EDGE), key=edges.__getitem__, default=None)


def design_verdict(view: View, design: Design, examples: bool = False) -> str:
    """Says what a design is good and bad against among the forces seen, or else what its class usually is."""
    units = _as_used(view, design)
    if not units:
        return ""
    if not any(each.anti_ship for each, _ in units):
        return "It has no guns, and can harm no ship."
    usual = _USUALLY[hull_class(view.rules.war, design)]
    return verdict(design_matchups(view, design), examples) or f"No foreign warship is known. {usual}"


def force_matchups(view: View, squads: Iterable[Squad]) -> list[Matchup]:
    return matchups(view.rules.war, units_of(view.rules, squads), seen_units(view))


def verdict(found: Iterable[Matchup], examples: bool = False) -> str:
    """Returns a sentence or two such as "Good against light hulls. Bad against carriers.", or "" for none."""
    heads: dict[str, list[str]] = {"Good against": [], "Bad against": [], "Even with": []}
    for matchup in found:
        head = "Good against" if matchup.is_good else "Bad against" if matchup.is_bad else "Even with"
        heads[head].append(_NAMES[matchup.against] + f" ({matchup.example})" * examples)
    return " ".join(f"{head} {_listed(names)}." for head, names in heads.items() if names)


def _as_used(view: View, design: Design) -> Units:
    """Returns the design with the empire's own carriers or flights, or a foreign one with those seen."""
    ours = buildable(view).values()
    foreign = design.seat != view.empire.seat and design not in ours
    return fielded(view.rules.war, design, [seen for seen, _ in seen_units(view)] if foreign else ours)


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), names[-1])))


@lru_cache(maxsize=2048)
def _force(war: WarRules, units: tuple[tuple[Design, Squad], ...], can_retreat: bool) -> Force:
    return force_of(war, units, can_retreat)


@lru_cache(maxsize=1024)
def _scaled(war: WarRules, units: Units, cost: int) -> Force:
    whole = max(1, sum([max(1, design.price) * count for design, count in units]))
    counts = [(design, (2 * count * cost + whole) // (2 * whole)) for design, count in units]
    return force_of(war, [(design, Squad("", count)) for design, count in counts if count])
