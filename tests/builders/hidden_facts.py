"""Games that differ only in what one seat cannot know."""

from engine.base.records import Frozen, replace
from engine.fleets.sight import in_sight
from engine.galaxy.chart import chart_of
from engine.rules.galaxy import LaneClass
from engine.state.galaxy import Galaxy
from engine.view.own import view_of


def redrawn(game, charted):
    """The galaxy with every uncharted system changed, and the lanes between them lost or of another class."""

    def other(key, keys):
        return next(each for each in keys if each != key)

    def changed(system):
        return replace(
            system,
            name=f"Hidden {system.id}",
            importance=other(system.importance, game.rules.importances),
            planets=tuple(other(planet, game.rules.planet_types) for planet in system.planets),
            traits=() if system.traits else ("ruins",),
            belts=(*(size % 3 + 1 for size in system.belts), 1),
        )

    systems = tuple(system if system.id in charted else changed(system) for system in game.galaxy.systems)
    lanes = tuple(
        lane if seen else replace(lane, kind=other(lane.kind, LaneClass))
        for place, lane in enumerate(game.galaxy.lanes)
        if (seen := lane.a in charted or lane.b in charted) or place % 2
    )
    return Galaxy(systems, lanes)


def veiled(game, seat, meeting=False):
    """The game with far fleets, unseen designs and unexplored systems changed, as this seat sees them.

    A battle names the designs in it, so for a turn on, those that it could be `meeting` keep their names.
    """
    view = view_of(game, seat)
    whole = chart_of(game.galaxy, frozenset(range(len(game.galaxy.systems))))
    posts = view.empire.posts | view.foreign_view.allied_posts
    near = in_sight(view) | {s for post in posts for s, jumps in whole.jumps_from(post).items() if jumps <= 3}

    def changed(fleet):
        doubled = tuple(replace(squad, count=2 * squad.count) for squad in fleet.squads)
        return fleet if fleet.system in near else replace(fleet, squads=doubled)

    known = view.empire.known_designs
    close = (fleet for empire in game.empires for fleet in empire.fleets if meeting and fleet.system in near)
    known |= {squad.design for fleet in close for squad in fleet.squads}
    designs = {key: d if key in known else replace(d, name="Secret") for key, d in game.designs.items()}
    # In a turn it could explore what is near, and the others' economies and voyages would show.
    theirs = (empire.explored for empire in game.empires)
    charted = near.union(*theirs) if meeting else view.empire.explored
    galaxy = redrawn(game, charted)
    if meeting:
        named = view.empire.explored | near
        systems = (s if s.id in named else replace(s, name=f"Hidden {s.id}") for s in galaxy.systems)
        galaxy = replace(galaxy, systems=tuple(systems))

    def disguised(secret):
        """One that the seat has not heard of, and that has no guards, becomes a comet."""
        is_plain = secret.system not in heard and not game.rules.secrets[secret.kind].guards
        return replace(secret, kind="comet") if is_plain and not meeting else secret

    heard = {secret.system for secret in view.empire.secrets}
    return replace(
        game,
        secrets=tuple(map(disguised, game.secrets)),
        empires=tuple(replace(e, fleets=tuple(map(changed, e.fleets))) for e in game.empires),
        raiders=tuple(map(changed, game.raiders)),
        designs=Frozen(designs),
        galaxy=galaxy,
    )
