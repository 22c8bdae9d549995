"""What each effect on the queues, the galaxy, war and diplomacy changes, in a game on the proving ground."""

from engine.base.records import Frozen, put, replace
from engine.colonies.defenders import defenders_of
from engine.colonies.room import room_on
from engine.diplomacy.natives import court_natives
from engine.diplomacy.tension_and_offers import drift_tension
from engine.economy.growth import grow
from engine.economy.ruling import ruling_due
from engine.explain.conquest import weary
from engine.fleets.colonising import colonise
from engine.fleets.dry_docks import mend_ships
from engine.fleets.exploring import explore
from engine.fleets.moving import voyage
from engine.fleets.sight import update_sightings
from engine.fleets.supply import supplied
from engine.fleets.surveys import survey
from engine.orders.fleets import Explore
from engine.projects.kind import Slot
from engine.projects.ships import Unit
from engine.rules.effects import Effects
from engine.rules.galaxy import LaneClass
from engine.state.draft import Draft
from engine.state.fleet import Task
from engine.state.projects import Plan, ProjectKind, Queue
from engine.state.relations import Cause
from engine.state.sources import Scope, Source
from engine.state.war import Battle
from engine.surface.deposits import KnownGround
from engine.units.patrols import full_patrol
from engine.war.annexing import conquer
from engine.war.blockades import update_blockades
from engine.war.sieges import lay_sieges
from engine.war.war_state import WarState
from tests.builders.states import (
    Scripted,
    charted,
    empire,
    give,
    home,
    news,
    settled,
    view,
    with_colony,
    with_empire,
)
from tests.builders.voyages import CALONARA, DARON, HALORA, HOME, NOREORA, NORIS, PERA, TALON, worn
from tests.builders.wars import fleet, tension_from, with_fleets, with_rival


def room_at_home(game):
    return room_on(view(game).at(home(game)), 0).most


def launched_for_nine(game):
    game, plan = with_fleets(game), Plan(ProjectKind.UNIT, "macedon")
    draft = Draft(empire(game))
    Unit().deliver(Slot(view(game), Queue(HOME), plan, 0, home(game)), 9, draft, KnownGround())
    return sum(ships.count("macedon") for ships in draft.done().fleets)


def productivity_on_growing(game, productivity=4):
    people = Frozen(human=4)
    game = with_colony(game, people=people, morale=4, productivity=productivity)
    seen = view(game)
    # Any turn will do for a year's end, so that a timed source is measured on its own turn.
    rules = replace(seen.rules, colonies=replace(seen.rules.colonies, year=1))
    return grow(replace(seen, rules=rules), {}, Scripted(growth=10)).colonies[0].productivity


def hexes_charged(game):
    """Returns the cost of ruling at a credit a hex, with the home far away and only the first colony held."""
    ruling = replace(game.rules.ruling, free=0, cost=100, near=0, per_hex=100)
    game = with_empire(charted(replace(game, rules=replace(game.rules, ruling=ruling))), home=NOREORA)
    return ruling_due(view(game)) // 100


def turns(game, start, end, units="1 crete"):
    return len(voyage(view(charted(game)), fleet(1, start, units), end).legs)


def turns_to_a_far_gate(game):
    gate = Source("Far gate", Effects(gate=1), Scope(system=CALONARA))
    game = settled(game, CALONARA)
    return turns(game.with_empire(empire(game).with_source(gate, game.turn)), HOME, CALONARA)


def turns_on_minor_lanes(game):
    """Every lane is minor, so the two jumps to NOREORA take two turns."""
    lanes = tuple(replace(lane, kind=LaneClass.MINOR) for lane in game.galaxy.lanes)
    return turns(replace(game, galaxy=replace(game.galaxy, lanes=lanes)), HOME, NOREORA)


def crippled_by_a_one(game):
    game = give(game, Explore(1))
    after = explore(view(game), game.galaxy, empire(game), Scripted(explore=1))
    return sum(squad.count for squad in after.fleet(1).squads if squad.crippled)


def founded(game):
    game = with_fleets(charted(game), fleet(1, NOREORA, "1 convoy", task=Task.COLONISE))
    colony = colonise(view(game), KnownGround()).colony(NOREORA)
    return colony.census, colony.morale


def is_supplied_at_a_belt(game):
    systems = put(game.galaxy.systems, CALONARA, replace(game.galaxy.systems[CALONARA], belts=(1,)))
    reached = supplied(view(charted(replace(game, galaxy=replace(game.galaxy, systems=systems)))))
    return CALONARA in reached, NORIS in reached


def supplied_from_a_convoy(game):
    game = with_fleets(settled(charted(game), CALONARA), fleet(1, CALONARA, "1 convoy", task=Task.TRADE))
    return supplied(view(game)) & {CALONARA, NORIS, DARON}


def left_crippled(game):
    game = with_fleets(game, worn(fleet(1, HOME, "3 macedon, 3 crete"), crippled=True))
    return {squad.design: squad.count for squad in mend_ships(view(game)).fleet(1).squads if squad.crippled}


def troops_seen_next_door(game):
    game = update_sightings(with_rival(game, fleets=[fleet(1, PERA, "3 militia")]))
    return sum(squad.count for seen in empire(game).sightings for squad in seen.squads)


def siege_after_a_turn(game):
    game = update_blockades(with_fleets(with_rival(game), fleet(1, PERA, "2 crete")))
    return game.empires[1].colony(PERA).siege


def first_fire_of_a_landing(game):
    game = with_rival(game, systems=(2, PERA), fleets=[fleet(1, PERA, "30 militia")])
    troops = fleet(1, PERA, "2 crete, 20 militia", task=Task.INVADE, against=frozenset([1]))
    (battle,) = news(lay_sieges(with_fleets(game, troops), Scripted(landing=3)), Battle)
    return battle.ours.volleys[0].anti_ship


def restless_turns(game):
    war_state = WarState(with_rival(game, systems=(2, PERA)))
    conquer(war_state, 0, 1, PERA)
    return war_state.drafts[0].colonies[PERA].restless


def morale_in_a_long_war(game):
    game = with_rival(with_colony(game, people=Frozen(human=10), morale=10))
    war = replace(game.relations[0], began=game.turn - 100, aggressor=0)
    game = replace(game, relations=(war,))
    return weary(view(game), home(game)).value


def earned_with_no_treaty(game, war=False):
    seen = view(with_rival(game, war=war))
    return seen.welcomes_convoys(PERA), seen.foreign[PERA].trade


def tension_from_a_border(game):
    game = with_rival(game, war=False)
    rules = replace(game.rules, diplomacy=replace(game.rules.diplomacy, drift_every=1))
    return tension_from(drift_tension(replace(game, rules=rules)), Cause.BORDERS)


def with_natives(game, *systems):
    for system in systems:
        game = settled(charted(game), system)
    own, free = empire(game).colonies[: -len(systems)], empire(game).colonies[-len(systems) :]
    return replace(with_empire(game, colonies=own), independents=free)


def courted_natives(game):
    """DARON is three jumps from the home, and NORIS four."""
    return {each.system: each.trade for each in court_natives(with_natives(game, DARON, NORIS)).courtships}


def goes(old, new):
    def expected(before):
        assert before == old
        return new

    return expected


# For each effect: its line in a rule file, what it claims to change, and the value that must follow.
SPACE_EFFECTS = {
    "room": ("room = 8", room_at_home, goes(16, 24)),
    "spares": ("spares = 25", launched_for_nine, goes(9, 11)),
    "apprentices": ("apprentices = 1", productivity_on_growing, goes(4, 5)),
    "capital": ("capital = 1", hexes_charged, goes(2, 0)),
    "pilots": ("pilots = 1", lambda game: turns(game, TALON, HALORA), goes(2, 1)),
    "gate": ("gate = 1", turns_to_a_far_gate, goes(3, 1)),
    "sling": ("sling = 1", turns_on_minor_lanes, goes(2, 1)),
    "probes": ("probes = 1", crippled_by_a_one, goes(6, 0)),
    "survey": ("survey = 3", lambda game: len(empire(survey(game)).explored), goes(1, 2)),
    "settlers": ("settlers = 1", founded, goes((1, 1), (2, 2))),
    "scoops": ("scoops = 1", is_supplied_at_a_belt, goes((False, False), (True, False))),
    "sutlers": ("sutlers = 2", supplied_from_a_convoy, goes(set(), {CALONARA, NORIS, DARON})),
    "mends": ("mends = 4", left_crippled, goes({"macedon": 3, "crete": 3}, {"macedon": 2})),
    "guards": (
        "guards = 10",
        lambda game: full_patrol(view(game), HOME, home(game)).value,
        lambda was: was - 10,
    ),
    "spies": ("spies = 1", troops_seen_next_door, goes(0, 3)),
    "siege": ("siege = 1", siege_after_a_turn, goes(1, 2)),
    "drop_pods": ("drop_pods = 1", first_fire_of_a_landing, lambda was: 2 * was),
    "militia": (
        "militia = 150",
        lambda game: defenders_of(view(game).at(home(game)), HOME).militia,
        lambda was: was + 12,
    ),
    "pacify": ("pacify = 6", restless_turns, goes(10, 4)),
    "resolve": ("resolve = 60", morale_in_a_long_war, goes(4, 8)),  # 10, less 60% of 100 or of 40
    "free_trade": ("free_trade = 1", earned_with_no_treaty, goes((False, 0), (True, 2))),
    "open_borders": ("open_borders = 1", tension_from_a_border, goes(1, 0)),
    "courting": ("courting = 3", courted_natives, goes({}, {DARON: 2})),
}
