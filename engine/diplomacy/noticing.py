"""The deeds that empires notice as a turn opens. Each notices only what its own view shows."""

from engine.base.records import replace
from engine.diplomacy.memory import remember, with_incident
from engine.diplomacy.warnings import follow_warnings
from engine.galaxy.worth import worth_points
from engine.rules.memory import Deed
from engine.state.fleet import Task
from engine.state.game import GameState
from engine.state.leaders import character_of
from engine.state.news import Founded
from engine.state.relations import Met, Treaty
from engine.state.war import Battle, Conquered
from engine.state.wars_and_treaties import enemies_of, has_treaty, with_relation
from engine.view.own import View, view_of
from engine.war.border_threats import is_only_exploring, massings


def notice_deeds(game: GameState) -> GameState:
    """Forgets what has faded, records what is new, and settles the warnings that are answered or due."""
    for relation in game.relations:
        kept = tuple([incident for incident in relation.incidents if incident.points(game.turn)])
        if len(kept) < len(relation.incidents):
            game = with_relation(game, replace(relation, incidents=kept))
    for seat in range(len(game.empires)):
        if (view := view_of(game, seat)).relations:
            for notice in (_old_betrayals, _wars, _help, _settlers, _fleets, _corners, _size):
                game = notice(game, view)
    return follow_warnings(game)


def _old_betrayals(game: GameState, view: View) -> GameState:
    """Has an empire hear of the betrayals of one that it has just met."""
    rules, seat = game.rules.memory.deeds, view.empire.seat
    broken, betrayal = rules[Deed.BROKEN_TREATY], rules[Deed.BETRAYAL]
    for met in (event.other for event in view.empire.news if isinstance(event, Met)):
        for relation in (r for r in game.relations if met in (r.a, r.b)):
            for old in relation.incidents:
                if old.kind is Deed.BROKEN_TREATY and old.holder not in (seat, met) and broken.opinion:
                    size = betrayal.opinion * min(abs(old.size), abs(broken.opinion)) // abs(broken.opinion)
                    heard = replace(old, holder=seat, kind=Deed.BETRAYAL, size=size, third=old.holder)
                    game = with_incident(game, met, replace(heard, lasts=betrayal.lasts))
    return game


def _wars(game: GameState, view: View) -> GameState:
    seat = view.empire.seat
    for relation in view.relations:
        if relation.began == game.turn - 1 and relation.aggressor == relation.other(seat):
            game = remember(game, seat, relation.other(seat), Deed.ATTACKED)
    for event in view.empire.news:
        if isinstance(event, Conquered) and event.ours:
            game = remember(game, seat, event.other, Deed.COLONY_TAKEN, system=event.system)
    return game


def _help(game: GameState, view: View) -> GameState:
    """Notices who has joined the war on an enemy, taken a known colony from it, or fought it in sight."""
    seat = view.empire.seat
    if not (enemies := enemies_of(view.relations, seat)):
        return game
    for friend in (relation.other(seat) for relation in view.relations if not relation.war):
        joined = (r for r in game.relations if r.war and r.began == game.turn - 1 and friend in (r.a, r.b))
        fought = {r.other(friend) for r in joined if r.aggressor != r.other(friend)}
        for event in game.empires[friend].news:
            if isinstance(event, Conquered) and not event.ours and event.system in view.empire.explored:
                fought.add(event.other)
            elif isinstance(event, Battle) and event.system in view.empire.posts:
                fought.update(event.theirs.owners)
        if shared := fought & enemies:
            game = remember(game, seat, friend, Deed.HELP_IN_WAR, third=min(shared))
    return game


def _settlers(game: GameState, view: View) -> GameState:
    seat = view.empire.seat
    for other in (relation.other(seat) for relation in view.relations):
        for event in game.empires[other].news:
            if isinstance(event, Founded) and _covets(view, event.system):
                percent = character_of(game, seat).covetous
                game = remember(game, seat, other, Deed.COVETED_SYSTEM, percent=percent, system=event.system)
    return game


def _covets(view: View, system: int) -> bool:
    """Returns whether the empire had sent a convoy there, or it is a good system near one of its own."""
    empire = view.empire
    if system not in empire.explored:
        return False
    if any(fleet.task is Task.COLONISE and fleet.goal == system for fleet in empire.fleets):
        return True
    rules, jumps = view.rules.memory.notice, view.chart.jumps_from(system)
    is_near = any(jumps[c.system] <= rules.coveted_jumps for c in empire.colonies if c.system in jumps)
    return is_near and worth_points(view.rules, empire.race, view.chart.systems[system]) >= rules.coveted


def _fleets(game: GameState, view: View) -> GameState:
    seat = view.empire.seat
    enemies = enemies_of(view.relations, seat)
    # The heaviest comes last, so that it is the one remembered.
    for force in reversed(massings(view)):
        owner, system = force.sighting.owner, force.sighting.system
        if owner not in enemies and not is_only_exploring(view, force):
            host = view.foreign.get(system)
            share = game.rules.memory.notice.at_home if host and host.seat == owner else 100
            percent = share * character_of(game, seat).fearful // 100
            game = remember(game, seat, owner, Deed.FLEET_AT_BORDER, percent=percent, system=system)
    return game


def _corners(game: GameState, view: View) -> GameState:
    """Reads market day's board for an empire that hoards a dear ware which this one lacks."""
    seat, rules = view.empire.seat, game.rules.memory.notice
    for good, posting in view.market.board.items():
        is_dear = posting.price * 100 >= game.rules.wares[good].price * rules.corner_price
        if not is_dear or posting.balances[seat] >= 0:
            continue
        surplus = sum(balance for balance in posting.balances if balance > 0)
        for other, held in enumerate(posting.balances):
            if held >= -posting.balances[seat] and held * 100 >= surplus * rules.corner_share:
                percent = character_of(game, seat).envious
                game = remember(game, seat, other, Deed.CORNERED_MARKET, percent=percent, good=good)
    return game


def _size(game: GameState, view: View) -> GameState:
    if game.turn % game.rules.diplomacy.drift_every or not (standings := view.foreign_view.standings):
        return game
    seat, rules = view.empire.seat, game.rules.memory.notice
    largest = max(standings, key=lambda other: standings[other].census)
    least = max(rules.large_from * 100, view.empire.census * rules.too_large)
    if standings[largest].census * 100 < least or has_treaty(view.relations, seat, largest, Treaty.ALLIANCE):
        return game
    return remember(game, seat, largest, Deed.TOO_LARGE, percent=character_of(game, seat).fearful)
