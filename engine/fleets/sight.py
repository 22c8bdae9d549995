"""Which forces an empire sees, and what it remembers of them."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from engine.base.records import cache_last, replace
from engine.colonies.sources import depends_on_colonies
from engine.fleets.met_designs import with_met
from engine.rules.fleets import UnitKind
from engine.rules.model import Rules
from engine.state.empire import Empire
from engine.state.fleet import Squad
from engine.state.game import GameState
from engine.state.relations import Relation
from engine.state.secrets import KnownSecret, guarded
from engine.state.war import NATIVES, RAIDERS, Battle, Raided, Sighting
from engine.state.wars_and_treaties import enemies_of
from engine.units.squads import is_warship, regrouped
from engine.view.own import View, view_of


def in_sight(view: View) -> frozenset[int]:
    """Returns the explored systems whose forces the empire sees this turn."""
    base, everywhere = view.rules.fleets.sight, view.bonus("sight")
    seen = _within(view, _posts(view), base + everywhere)
    if depends_on_colonies(view.rules.without_designs, view.held_sources, "sight"):
        for colony in view.empire.colonies:
            if (here := view.at(colony).bonus("sight")) > everywhere:
                seen |= _within(view, frozenset([colony.system]), base + here)
    return seen


def _within(view: View, systems: frozenset[int], jumps: int) -> frozenset[int]:
    reached = edge = systems
    neighbours = view.chart.neighbours
    for _ in range(jumps):
        edge = frozenset().union(*[neighbours[system] for system in edge]) - reached
        if not edge:
            break
        reached |= edge
    return reached


def dangers(view: View) -> frozenset[int]:
    """Returns where the empire last saw armed raiders, or an enemy's warships, and where it is barred."""
    seen = _dangers(view.empire.seat, view.rules, view.empire.sightings, view.relations, view.empire.secrets)
    return seen | view.barred if view.barred else seen


@cache_last(lambda seat, *_: seat)
def _dangers(
    seat: int,
    rules: Rules,
    sightings: tuple[Sighting, ...],
    relations: tuple[Relation, ...],
    secrets: tuple[KnownSecret, ...],
) -> frozenset[int]:
    owners = {RAIDERS, *enemies_of(relations, seat)}
    seen = (sighting for sighting in sightings if sighting.owner in owners)
    return guarded(secrets).union(
        s.system for s in seen if any(is_warship(rules.designs, squad) for squad in s.squads)
    )


def update_sightings(game: GameState) -> GameState:
    """Renews what each empire knows of the systems in its sight, and of those where it has just fought.

    The rest keep their dates, unless their owner is known to be gone.
    """
    forces: dict[int, dict[int, tuple[Squad, ...]]] = defaultdict(dict)
    owned = [(RAIDERS, game.raiders), (NATIVES, game.native_forces)]
    for owner, fleets in (*owned, *((empire.seat, empire.fleets) for empire in game.empires)):
        for fleet in fleets:
            there = forces[fleet.system]
            there[owner] = there.get(owner, ()) + fleet.squads
    landed = {(colony.system, empire.seat) for empire in game.empires for colony in empire.colonies}
    landed |= {(colony.system, NATIVES) for colony in game.independents}
    designs = game.all_designs
    fallen = {empire.seat for empire in game.empires if empire.out_on is not None}

    def may_remain(old: Sighting) -> bool:
        return (old.system, NATIVES) in landed if old.owner == NATIVES else old.owner not in fallen

    @cache
    def sighting(system: int, owner: int, hidden: bool) -> Sighting | None:
        """Returns what is seen of a force. Troops are `hidden` from afar, and provisions always."""
        shown = [
            replace(s, supply_level=0, stores_used=0) if s.supply_level or s.stores_used else s
            for s in forces[system][owner]
            if not (hidden and designs[s.design].kind is UnitKind.TROOPS)
        ]
        return Sighting(system, game.turn, owner, regrouped(shown)) if shown else None

    def sighted(view: View, visible: frozenset[int]) -> Iterator[Sighting]:
        posts, seat = visible if view.bonus("spies") else _posts(view), view.empire.seat
        for system in forces.keys() & visible:
            for owner in forces[system]:
                hidden = (system, owner) in landed and system not in posts
                if owner != seat and (seen := sighting(system, owner, hidden)):
                    yield seen

    def renewed(view: View) -> Empire:
        empire = view.empire
        visible = in_sight(view) | {e.system for e in empire.news if isinstance(e, Battle | Raided)}
        if lairs := guarded(empire.secrets):  # whoever charts one sees its guards
            visible |= lairs.difference([seen.system for seen in empire.sightings])
        kept = (old for old in empire.sightings if old.system not in visible and may_remain(old))
        sightings = [*kept, *sighted(view, visible)]
        known = empire.known_designs
        researched = {squad.design for seen in sightings for squad in seen.squads} & game.designs.keys()
        return replace(
            empire,
            sightings=tuple(sorted(sightings, key=attrgetter("system", "owner"))),
            met_designs=with_met(view, sightings, designs),
            known_designs=known if researched <= known else known | researched,
        )

    return replace(game, empires=tuple(renewed(view_of(game, empire.seat)) for empire in game.empires))


def _posts(view: View) -> frozenset[int]:
    return view.empire.posts | view.foreign_view.allied_posts
