"""Fills a large galaxy with copies of a played campaign's colonies and fleets, since playing takes hours."""

from collections import deque
from itertools import count

from engine.base.records import Frozen, replace
from engine.fleets.sight import update_sightings
from engine.galaxy.chart import whole_chart
from engine.state.galaxy import Galaxy
from engine.state.projects import ProjectKind
from engine.state.relations import Relation
from tests.builders.states import generated

SEEN_BEYOND = 3  # jumps that an empire has explored past its colonies
# What an empire has learnt and chosen, none of which names a system.
CARRIED = ("known_designs", "advances", "studies", "deck", "blueprints", "prototypes", "policy", "mind")
ONE_OF_A_KIND = (ProjectKind.GREAT_WORK, ProjectKind.BEACON)


def filled(model, systems):
    """Returns the model's empires on the same turn in a new galaxy, with every system but the natives' taken.

    Each empire spreads from its home, repeating its own colonies with their planets, foods and fleets.
    """
    game = generated(model.seed, systems, model.rules, rivals=len(model.empires) - 1)
    neighbours = whole_chart(game.galaxy).neighbours
    lands = _shared_out(game, model, neighbours)
    copies = {system: colony.system for land in lands for system, colony in land.items()}
    stars = [
        replace(model.galaxy.systems[copies[s.id]], id=s.id, name=s.name, q=s.q, r=s.r)
        if s.id in copies
        else s
        for s in game.galaxy.systems
    ]
    empires = [_empire(*each, neighbours) for each in zip(game.empires, model.empires, lands, strict=True)]
    game = replace(
        game,
        turn=model.turn,
        galaxy=Galaxy(tuple(stars), game.galaxy.lanes),
        empires=tuple(empires),
        deposits=(*(d for d in game.deposits if d.system not in copies), *_copied(model.deposits, copies)),
        biotas=_copied(model.biotas, copies),
        designs=model.designs,
        market=model.market,
        relations=tuple(
            Relation(r.a, r.b, r.tension, r.war, r.treaties, r.causes, r.greeted) for r in model.relations
        ),
        raiders=(),
        secrets=(),
    )
    return update_sightings(game)


def _shared_out(game, model, neighbours):
    """Returns each empire's systems, with the colony that each copies. Empires keep their relative sizes."""
    taken = {colony.system for colony in game.independents} | {empire.home for empire in game.empires}
    lands = [{} for _ in game.empires]
    edges = [
        deque([empire.home] if old.colonies else [])
        for empire, old in zip(game.empires, model.empires, strict=True)
    ]
    reached = [{empire.home} for empire in game.empires]
    while any(edges):
        for old, new, land, edge, seen in zip(
            model.empires, game.empires, lands, edges, reached, strict=True
        ):
            wanted = deque(old.colonies)
            while wanted and edge:
                system = edge.popleft()
                edge += [beyond for beyond in neighbours[system] if beyond not in seen]
                seen.update(neighbours[system])
                if system == new.home or system not in taken:
                    taken.add(system)
                    land[system] = wanted.popleft()
    return lands


def _copied(records, copies):
    by_system = {}
    for record in records:
        by_system.setdefault(record.system, []).append(record)
    return tuple(replace(r, system=system) for system, old in copies.items() for r in by_system.get(old, ()))


def _empire(new, old, land, neighbours):
    ids, colonies, fleets = count(1), [], []
    # A fleet that is away from home is copied with one colony or another, so that all are repeated.
    posts = [colony.system for colony in old.colonies]
    bases = [f.system if f.system in posts else posts[f.id % len(posts)] for f in old.fleets if posts]
    for system, colony in land.items():
        colonies.append(_colony(colony, system, ids))
        fleets += [
            replace(fleet.holding(), id=next(ids), system=system)
            for fleet, base in zip(old.fleets, bases, strict=True)
            if base == colony.system
        ]
    explored = {new.home, *land}
    for _ in range(SEEN_BEYOND):
        explored |= {beyond for system in explored for beyond in neighbours[system]}
    return replace(
        new,
        **{field: getattr(old, field) for field in CARRIED},
        stock=Frozen({good: held * len(land) // max(1, len(posts)) for good, held in old.stock.items()}),
        explored=frozenset(explored),
        colonies=tuple(colonies),
        fleets=tuple(fleets),
        queue=(),
        secrets=(),
        next_id=next(ids),
    )


def _colony(colony, system, ids):
    def renumbered(queue):
        local = [p for p in queue if p.plan.system is None and p.plan.kind not in ONE_OF_A_KIND]
        return tuple(replace(project, id=next(ids), fleet=None) for project in local)

    return replace(
        colony,
        system=system,
        queue=renumbered(colony.queue),
        sites=tuple(replace(site, queue=renumbered(site.queue)) for site in colony.sites),
        great_works=(),
        heir=None,
        rally=None,
    )
