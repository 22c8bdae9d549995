"""Bringing in, by treaty, a colony that answers to no empire."""

from engine.base.figures import Figure, count
from engine.base.records import replace
from engine.diplomacy.treaty_chances import acceptance_chance
from engine.state.empire import Empire
from engine.state.fleet import HOSTILE_TASKS
from engine.state.game import GameState
from engine.state.hostility import TollDue, barred_to, is_befriended
from engine.state.relations import Courtship, CourtshipEnded
from engine.state.war import NATIVES, Battle
from engine.state.wars_and_treaties import with_news_for
from engine.units.squads import trading_systems
from engine.view.own import View, view_of
from engine.war.annexing import annex
from engine.war.war_state import WarState


def courtship_of(view: View, system: int) -> Courtship:
    return next((c for c in view.courtships if c.system == system), Courtship(view.empire.seat, system))


def with_courtship(game: GameState, courtship: Courtship) -> GameState:
    others = (c for c in game.courtships if (c.seat, c.system) != (courtship.seat, courtship.system))
    return replace(game, courtships=tuple(sorted((*others, courtship), key=lambda c: (c.seat, c.system))))


def joining_chance(view: View, system: int) -> Figure:
    courtship = courtship_of(view, system)
    return acceptance_chance(
        view,
        "Chance that they join",
        count("Wariness", -view.rules.diplomacy.natives.wariness),
        count("Gifts", courtship.gifts),
        count("Trade", courtship.trade),
    )


def favour_price(view: View, system: int) -> int:
    """Returns the whole credits that a point of favour costs."""
    times = view.rules.hostile_natives.gift_times if system in view.hostile_natives else 1
    return times * -(-view.foreign[system].census // view.rules.diplomacy.natives.gift_census)


def toll(view: View, system: int) -> int:
    """Returns the whole credits that hostile natives ask for a span of peace."""
    return view.rules.hostile_natives.toll * view.foreign[system].census


def toll_would_cover(view: View, system: int) -> int:
    """Returns the last turn that a toll paid now would cover. It adds to one that is still running."""
    return max(view.turn - 1, courtship_of(view, system).paid_until) + view.rules.hostile_natives.toll_turns


def favour_wanted(view: View, system: int) -> int:
    """Returns the favour that the empire still needs before hostile natives leave it in peace for good."""
    courtship = courtship_of(view, system)
    return max(0, view.rules.hostile_natives.friendship - courtship.gifts - courtship.trade)


def most_favour(view: View, system: int) -> int:
    """Returns the points of favour that gifts could still bring."""
    return max(0, view.rules.diplomacy.natives.most - courtship_of(view, system).gifts)


def threatens(empire: Empire, system: int) -> bool:
    return any(fleet.task in HOSTILE_TASKS and fleet.goal == system for fleet in empire.fleets)


def join_empire(game: GameState, seat: int, system: int) -> GameState:
    """Brings an independent colony into the empire at full Morale, with its forces."""
    war_state = WarState(game)
    draft, forces = war_state.drafts[seat], war_state.at(system, NATIVES)
    annex(war_state, seat, NATIVES, system)
    colony = draft.colonies[system]
    draft.set_colony(replace(colony, morale=colony.census, troubled=False))
    for fleet in forces:
        draft.set_fleet(replace(fleet, id=draft.new_id()))
    return _end_courtships(war_state.done())


def _end_courtships(game: GameState) -> GameState:
    """Ends the courting of colonies that are no longer free, and tells those who did not get them."""
    free = {colony.system for colony in game.independents}
    for courtship in game.courtships:
        if courtship.system not in free and not game.empires[courtship.seat].colony(courtship.system):
            game = with_news_for(game, courtship.seat, CourtshipEnded(courtship.system))
    return replace(game, courtships=tuple(c for c in game.courtships if c.system in free))


def court_natives(game: GameState) -> GameState:
    """Adds favour for this turn's trade, and takes it all away for an attack, with any toll that was paid."""
    game = _end_courtships(game)
    rules, free = game.rules.diplomacy.natives, {colony.system for colony in game.independents}
    known = {(c.seat, c.system): replace(c, proposed=False) for c in game.courtships}
    for empire in game.empires:
        reached = courted(view_of(game, empire.seat)) if free else set()
        for system in (trading_systems(empire.fleets) | reached) & free:
            old = known.get((empire.seat, system), Courtship(empire.seat, system))
            known[empire.seat, system] = replace(old, trade=min(rules.most, old.trade + rules.trade))
        for fleet in empire.fleets:
            if fleet.task in HOSTILE_TASKS and fleet.destination is None:
                known.pop((empire.seat, fleet.system), None)
        # An attacker who was driven off is no longer there, but the natives remember the battle.
        for event in empire.news if game.hostile_natives else ():
            if isinstance(event, Battle) and _broke_the_peace(game, empire.seat, event):
                known.pop((empire.seat, event.system), None)
    return _call_tolls(replace(game, courtships=tuple(known[key] for key in sorted(known))))


def courted(view: View) -> set[int]:
    """Returns the systems that the `courting` of the empire's colonies reaches."""
    posts = view.colonies_with("courting").items()
    return {s for post, reach in posts for s, away in view.chart.jumps_from(post).items() if away <= reach}


def _broke_the_peace(game: GameState, seat: int, battle: Battle) -> bool:
    return NATIVES in battle.theirs.owners and battle.system not in barred_to(game, seat)


def _call_tolls(game: GameState) -> GameState:
    """Tells an empire when its toll has one turn left, and again when it has run out."""
    for paid in game.courtships:
        left = paid.paid_until - game.turn
        if left in (0, 1) and paid.system in game.hostile_natives and not is_befriended(game.rules, paid):
            game = with_news_for(game, paid.seat, TollDue(paid.system, lapsed=not left))
    return game
