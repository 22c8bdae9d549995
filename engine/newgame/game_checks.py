"""What must hold across the parts of a game, checked on one that was read from a file.

A player may edit the rules in a save, so nothing here holds a price to the Store's bounds or a blueprint
to the designer's rule. The price comes back as the turn ends, and the blueprint is fitted when it is used.
"""

from collections.abc import Collection, Hashable, Iterable

from engine.base.errors import BadData, require, within
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.colonies.sources import held_sources
from engine.galaxy.hexes import heading_between, system_toward
from engine.newgame.chronicle_checks import check_chronicle
from engine.newgame.deal_checks import check_terms
from engine.newgame.dilemma_checks import check_dilemma_news, check_fortune
from engine.newgame.secret_checks import check_secret_news, check_secrets
from engine.projects.catalogue import PROJECT_RULES
from engine.research.designer import KINDS
from engine.research.tech_levels import DESIGN_WORKS
from engine.rules.galaxy import MOST_PLANETS
from engine.rules.model import Rules
from engine.rules.surface import STORE_LETTER
from engine.state.colony import BARE, UNCLAIMED, UNREAD, Colony, Site
from engine.state.deals import Dealt
from engine.state.empire import Empire
from engine.state.fleet import Task
from engine.state.galaxy import Galaxy, Surface, System
from engine.state.game import PLAYER, GameState
from engine.state.news import FIRST_STRAY, News
from engine.state.projects import Project, Queue
from engine.surface.grid import LEVELS, SQUARES, STORE, goods_by_letter, square_name, terrains_by_letter
from engine.surface.yields import can_make, mules

_DIGITS = "".join(str(level) for level in range(len(LEVELS)))
_SYSTEM_KEYS = ("system", "origin", "source", "place")  # of events
_IDS_A_TURN = 100_000  # far more than any turn gives out


def check_game(game: GameState) -> None:
    """Raises BadData if the parts of the game do not fit together."""
    _check_galaxy(game.galaxy, [{s.system, end} for s in game.secrets for end in (s.beyond, *s.gates)])
    check_secrets(game)
    _check_verdicts(game)
    _check_designs(game)
    _check_war(game)
    with within("politics"):
        _check_politics(game)
    with within("council"):
        _check_council(game)
    game = replace(game, rules=replace(game.rules, designs=game.all_designs))
    for good in game.rules.wares:
        require(good in game.market.stalls, f"the key {good!r} is missing", "market", "stalls")
        require(game.market.stalls[good].price, "expected a price above 0", "market", "stalls", good, "price")
    _check_planets(game)
    for place, deposit in enumerate(game.deposits):
        _check_letters(deposit.crystite, _DIGITS, "deposits", place, "crystite")
    for place, surface in enumerate(game.surfaces):
        with within("surfaces", place):
            check_surface(game.rules, surface)
    colonies = [*game.independents, *(colony for empire in game.empires for colony in empire.colonies)]
    _check_unique((colony.system for colony in colonies), "settled system", "empires")
    _check_unique((work for colony in colonies for work in colony.great_works), "great work", "empires")
    landed = {(deposit.system, deposit.planet) for deposit in game.deposits}
    for seat, empire in enumerate(game.empires):
        with within("empires", seat):
            require(empire.seat == seat, f"expected {seat}, its place in the list", "seat")
            _check_empire(game, empire, landed)
    for place, colony in enumerate(game.independents):
        with within("independents", place):
            check_colony(game, colony, landed)
    check_chronicle(game, _owners(game, game.empires[PLAYER]))
    for place, earlier in enumerate(game.earlier_news):
        with within("earlier_news", place):
            _check_news(game, game.empires[PLAYER], earlier.news)
            check_secret_news(game, earlier.news)
            _check_knowledge(game, replace(game.empires[PLAYER], news=earlier.news))


def check_surface(rules: Rules, surface: Surface) -> None:
    _check_letters(surface.terrain, "".join(terrains_by_letter(rules)), "terrain")
    central = [square for square in SQUARES if surface.terrain[square] == STORE_LETTER] == [STORE]
    require(central, f"expected one Store, S, at {square_name(STORE)}", "terrain")
    _check_letters(surface.crystite, _DIGITS, "crystite")


def check_planet_count(system: System, *path: str | int) -> None:
    fits = 1 <= len(system.planets) <= MOST_PLANETS
    require(fits, f"expected 1 to {MOST_PLANETS} planets", *path, "planets")


def _check_planet(game: GameState, system: int, planet: int, *path: str | int) -> None:
    planets = len(game.galaxy.systems[system].planets)
    require(planet < planets, f"expected 0 to {planets - 1}", *path, "planet")


def _check_planets(game: GameState) -> None:
    for key in ("deposits", "surfaces", "biotas"):
        places = [(entry.system, entry.planet) for entry in getattr(game, key)]
        _check_unique(places, "planet", key)
        for place, (system, planet) in enumerate(places):
            _check_planet(game, system, planet, key, place)


def _check_designs(game: GameState) -> None:
    for key, design in game.designs.items():
        require((design.seat or 0) < len(game.empires), "no empire has this seat", "designs", key, "seat")
        require(key not in game.rules.designs, "the rules have a design of this name", "designs", key)


def _check_war(game: GameState) -> None:
    free = {colony.system for colony in game.independents}
    require(game.hostile_natives <= free, "expected only systems that have natives", "hostile_natives")
    _check_unique(((relation.a, relation.b) for relation in game.relations), "pair of empires", "relations")
    for place, relation in enumerate(game.relations):
        require(relation.a < relation.b, "expected a seat below b", "relations", place, "a")
        is_party = relation.aggressor in (None, relation.a, relation.b)
        require(is_party, "expected the seat in a or b", "relations", place, "aggressor")
        holders = {incident.holder for incident in relation.incidents}
        for key, seats in (("incidents", holders), ("ultimatums", {u.by for u in relation.ultimatums})):
            require(seats <= {relation.a, relation.b}, "expected the seat in a or b", "relations", place, key)
        is_party = relation.overlord in (None, relation.a, relation.b)
        require(is_party, "expected the seat in a or b", "relations", place, "overlord")
        is_sound = not (relation.war and relation.is_bound)
        require(is_sound, "empires at war have no truce and no overlord", "relations", place, "war")
        if relation.deal:
            check_terms(relation.deal.terms, "relations", place, "deal", "terms")
    for key, fleets in (("raiders", game.raiders), ("native_forces", game.native_forces)):
        _check_unique((fleet.system for fleet in fleets), "system", key)
        for place, fleet in enumerate(fleets):
            require(fleet.id == fleet.system, "expected the same number as its system", key, place, "id")


def _check_politics(game: GameState) -> None:
    politics = game.politics
    _check_unique(
        (s for each in politics.coalitions for s in (each.target, *each.members)), "empire", "coalitions"
    )
    _check_unique((each.ward for each in politics.protections), "ward", "protections")
    for place, coalition in enumerate(politics.coalitions):
        require(coalition.members, "expected at least one member", "coalitions", place, "members")
    pairs = [(each.target, member) for each in politics.coalitions for member in each.members]
    pairs += [(each.protector, each.ward) for each in politics.protections]
    pairs += [(PLAYER, plea.ward) for plea in politics.pleas]
    pairs += [(PLAYER, politics.invitation.host)] if politics.invitation else []
    require(all(one != other for one, other in pairs), "expected two different empires")


def _check_council(game: GameState) -> None:
    council = game.council
    require(council.closes <= council.meets, f"expected at most {council.meets}", "closes")
    require(council.meets or not (council.agenda or council.laws), "expected a turn", "meets")
    _check_unique(((motion.resolution, motion.candidate) for motion in council.agenda), "motion", "agenda")
    _check_unique((law.resolution for law in council.laws), "resolution", "laws")


def _check_verdicts(game: GameState) -> None:
    for key, verdict in (("verdict", game.verdict), ("downfall", game.downfall)):
        if verdict:
            seats = sorted(standing.seat for standing in verdict.standings)
            require(seats == list(range(len(game.empires))), "expected each empire once", key, "standings")
    for place, hold in enumerate(game.census_holds):
        is_side = hold.seats and list(hold.seats) == sorted(set(hold.seats))
        require(is_side, "expected one or more seats, lowest first", "census_holds", place, "seats")


def _check_galaxy(galaxy: Galaxy, wormholes: Collection[set[int | None]]) -> None:
    systems = galaxy.systems
    for place, system in enumerate(systems):
        require(system.id == place, f"expected {place}, its place in the list", "systems", place, "id")
        check_planet_count(system, "systems", place)
    _check_unique(((system.q, system.r) for system in systems), "hex", "systems")
    _check_unique((frozenset((lane.a, lane.b)) for lane in galaxy.lanes), "pair of ends", "lanes")
    for place, lane in enumerate(galaxy.lanes):
        straight = heading_between(systems[lane.a], systems[lane.b]) or {lane.a, lane.b} in wormholes
        require(straight, "expected ends one or two hexes apart in a straight line", "lanes", place)


def _check_empire(game: GameState, empire: Empire, landed: Collection[tuple[int, int]]) -> None:
    _check_holder(game.rules, empire.stock, "empire")
    _check_queue(game.rules, Queue(), empire.queue)
    _check_research(empire)
    _check_ids(game, empire)
    _check_knowledge(game, empire)
    for place, fleet in enumerate(empire.fleets):
        require(fleet.squads, "expected at least one squad", "fleets", place, "squads")
        if fleet.task is Task.EXPLORE and fleet.heading:
            beyond = system_toward(game.galaxy, fleet.goal, fleet.heading)
            require(beyond is not None, "no lane leads that way", "fleets", place, "heading")
        if fleet.task is Task.COLONISE:
            _check_planet(game, fleet.goal, fleet.planet or 0, "fleets", place)
    _check_news(game, empire, empire.news)
    with within("fortune"):
        check_fortune(game.rules, empire)
    for place, colony in enumerate(empire.colonies):
        with within("colonies", place):
            check_colony(game, colony, landed)


def _owners(game: GameState, empire: Empire) -> range:
    return range(FIRST_STRAY + 1 - len(empire.stray_names), len(game.empires))


def _check_news(game: GameState, empire: Empire, news: Iterable[News]) -> None:
    owners = _owners(game, empire)
    for place, event in enumerate(news):
        _check_planet(game, getattr(event, "system", None) or 0, getattr(event, "planet", 0), "news", place)
        require(all(who in owners for who in event.named), "no empire has this seat", "news", place)
        with within("news", place):
            check_dilemma_news(game.rules, empire, event)
            if isinstance(event, Dealt):
                check_terms(event.terms, "terms")


def _check_ids(game: GameState, empire: Empire) -> None:
    ids = [fleet.id for fleet in empire.fleets] + [p.id for _, projects in empire.queues() for p in projects]
    _check_unique(ids, "id of a fleet or project")
    require(empire.next_id > max(ids, default=0), "expected a number above every id in use", "next_id")
    most = _IDS_A_TURN * game.turn
    require(empire.next_id <= most, f"expected at most {most:,} on turn {game.turn}", "next_id")


def _check_knowledge(game: GameState, empire: Empire) -> None:
    """Checks that an empire's view holds every system and design that the empire mentions."""
    for place, sighting in enumerate(empire.sightings):
        known = sighting.system in empire.explored and sighting.owner < len(game.empires)
        require(known, "expected an explored system and an owner that exists", "sightings", place)
    systems: list[int | None] = [empire.home, *(colony.system for colony in empire.colonies), *empire.names]
    systems += [system for fleet in empire.fleets for system in (fleet.system, fleet.goal)]
    systems += [getattr(event, key, None) for event in empire.news for key in _SYSTEM_KEYS]
    for system in systems:
        listed = system is None or system in empire.explored
        require(listed, f"system {system} is in use but not listed", "explored")
    _check_unique((name.casefold() for name in empire.names.values()), "name", "names")
    designs = {getattr(event, "design", None) for event in empire.news}
    designs |= {project.plan.what for _, queue in empire.queues() for project in queue}
    designs |= {squad.design for fleet in empire.fleets for squad in fleet.squads}
    designs |= {squad.design for seen in empire.sightings for squad in seen.squads}
    designs |= {met.design for met in empire.met_designs}
    for key in sorted(game.designs.keys() & designs):
        require(key in empire.known_designs, f"{key!r} is in use but not listed", "known_designs")


def _check_research(empire: Empire) -> None:
    _check_unique(empire.studies, "study", "studies")
    for pile in ("hand", "picked", "passed"):
        with within("deck"):
            _check_unique(getattr(empire.deck, pile), "study", pile)
    require(set(empire.deck.picked) <= set(empire.studies), "expected only known studies", "deck", "picked")
    require(not empire.breakthroughs, "expected none: they pass with the turn", "breakthroughs")
    for key, design in empire.blueprints.items():
        require(key in DESIGN_WORKS, 'expected "advance" or "variant"', "blueprints", key)
        require(design.kind in KINDS, "convoys cannot be designed", "blueprints", key, "kind")


def check_colony(game: GameState, colony: Colony, landed: Collection[tuple[int, int]]) -> None:
    rules = game.rules
    require(colony.people, "expected at least one Census", "people")
    require(colony.morale <= colony.census, f"expected at most the Census, {colony.census}", "morale")
    require(set(colony.shares) == set(rules.sliders), f"expected {', '.join(rules.sliders)}", "shares")
    require(sum(colony.shares.values()) == 100, "expected shares that sum to 100", "shares")
    require(colony.locks <= colony.shares.keys(), "expected only regions with a slider", "locks")
    _check_holder(rules, {} if colony.blockaded else colony.stock, "colony")
    _check_unique(((built.building, built.planet) for built in colony.buildings), "building", "buildings")
    _check_queue(rules, Queue(colony.system), colony.queue)
    belts = len(game.galaxy.systems[colony.system].belts)
    require(
        all(b < belts for b in colony.belt_mines), f"expected below {belts}, the system's belts", "belt_mines"
    )
    for place, project in enumerate(colony.queue):
        for key, number in (("belt", belts), ("planet", len(game.galaxy.systems[colony.system].planets))):
            index = getattr(project.plan, key)
            require(index is None or index < number, f"the system has no such {key}", "queue", place, "plan")
    require(colony.sites, "expected at least one planet", "sites")
    _check_unique((site.planet for site in colony.sites), "planet", "sites")
    for place, site in enumerate(colony.sites):
        with within("sites", place):
            _check_planet(game, colony.system, site.planet)
            require((colony.system, site.planet) in landed, "this planet is missing from deposits", "planet")
            _check_site(rules, site)
            for square, good in mules(rules, site).items():
                if not _may_stand(game, colony, site, square, good):
                    raise BadData(f"{square_name(square)} cannot make {good}", "plots")
            _check_queue(rules, Queue(colony.system, site.planet), site.queue)
    for place, built in enumerate(colony.buildings):
        opened = built.planet is None or colony.site(built.planet)
        require(opened, "expected a planet that the colony has opened", "buildings", place, "planet")
        most = rules.buildings[built.building].levels
        require(built.level <= most, f"expected at most {most}", "buildings", place, "level")
    if auction := colony.auction:
        lot = colony.site(auction.planet)
        require(lot and lot.plots[auction.square] == UNCLAIMED, "expected an unclaimed plot", "auction")
    with within("kitchen"):
        _check_kitchen(game, colony)
    for place, job in enumerate(colony.jobs):
        where = colony.site(job.planet)
        require(where, "expected a planet that the colony has opened", "jobs", place, "planet")
        if where and job.good:
            possible = job.good in rules.outfits and _may_stand(game, colony, where, job.square, job.good)
            require(possible, "no MULE can make that there", "jobs", place, "good")


def _check_kitchen(game: GameState, colony: Colony) -> None:
    kitchen = colony.kitchen
    _check_unique(((find.planet, find.food.number) for find in kitchen.finds), "food", "finds")
    for key, entries in (("finds", kitchen.finds), ("surveys", kitchen.surveys)):
        for place, planet in enumerate(entry.planet for entry in entries):
            _check_planet(game, colony.system, planet, key, place)
    for place, dish in enumerate(kitchen.menu):
        find = kitchen.find(dish.planet, dish.food)
        require(find and find.food.variant(dish.form), "expected a form of one of the finds", "menu", place)


def _check_site(rules: Rules, site: Site) -> None:
    _check_letters(site.terrain, "".join(terrains_by_letter(rules)), "terrain")
    _check_letters(site.plots, UNCLAIMED + BARE + "".join(goods_by_letter(rules)), "plots")
    require(not site.sways, "expected none: they pass with the turn", "sways")
    _check_letters(site.readings, UNREAD + _DIGITS, "readings")


def _may_stand(game: GameState, colony: Colony, site: Site, square: int, good: str) -> bool:
    """Returns whether a MULE could have come to this plot. It outlasts the effect that opened its ground."""
    return (game.turn > 1 and square != STORE) or _is_open_ground(game, colony, site, square, good)


def check_grounds(game: GameState) -> None:
    """Raises BadData if a MULE is on ground that is closed to it, which only play can bring about."""
    for empire in game.empires:
        for place, colony in enumerate(empire.colonies):
            for index, site in enumerate(colony.sites):
                with within("empires", empire.seat, "colonies", place, "sites", index):
                    for square, good in mules(game.rules, site).items():
                        is_open = _is_open_ground(game, colony, site, square, good)
                        require(is_open, f"{square_name(square)} cannot make {good}", "plots")


def _is_open_ground(game: GameState, colony: Colony, site: Site, square: int, good: str) -> bool:
    if can_make(game.rules, site, square, good):
        return True
    owner = next((empire for empire in game.empires if colony in empire.colonies), None)
    held = held_sources(game.rules, owner, game.turn) if owner else ()
    colony_view = ColonyView(game.rules, game.galaxy.systems[colony.system], colony, held)
    return can_make(colony_view.local_rules, site, square, good)


def _check_queue(rules: Rules, queue: Queue, projects: Iterable[Project]) -> None:
    for place, project in enumerate(projects):
        fits = PROJECT_RULES[project.plan.kind].fits(rules, queue, project.plan)
        require(fits, "that cannot go in this queue", "queue", place, "plan")
        batches = PROJECT_RULES[project.plan.kind].batches or (project.count, project.delivered) == (1, 0)
        require(batches, "that is done one at a time", "queue", place, "count")


def _check_holder(rules: Rules, stock: Iterable[str], holder: str) -> None:
    for good in stock:
        actual = rules.resources[good].held_by
        require(actual == holder, f"this resource belongs in the stock of the {actual}", "stock", good)


def _check_letters(grid: str, allowed: str, *path: str | int) -> None:
    if not set(grid) <= set(allowed):
        square = next(square for square in SQUARES if grid[square] not in allowed)
        raise BadData(f"{square_name(square)}: expected one of {allowed!r}, found {grid[square]!r}", *path)


def _check_unique(items: Iterable[Hashable], noun: str, *path: str) -> None:
    listed = list(items)
    require(len(set(listed)) == len(listed), f"the same {noun} appears twice", *path)
