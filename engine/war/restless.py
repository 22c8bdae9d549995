"""A conquered colony is restless for a time. Without a garrison it may revolt."""

from engine.base.dice import Dice
from engine.base.records import replace
from engine.rules.model import Rules
from engine.state.colony import Colony
from engine.state.empire import Empire
from engine.state.game import GameState
from engine.state.war import Calmed, Conquered, Revolted
from engine.state.wars_and_treaties import at_war
from engine.units.squads import size
from engine.units.strength import strength
from engine.view.own import View, view_of
from engine.war.annexing import annex, set_free
from engine.war.landings import known_garrison
from engine.war.war_state import WarState


def garrison_to_hold(rules: Rules, census: int) -> int:
    """Returns the strength of troops that keeps a restless colony of this Census from revolting."""
    return census * rules.restless.garrison // 100


def garrison_needed(rules: Rules, colony: Colony) -> int:
    """Returns the strength of troops that the colony needs, which is 0 unless it is restless."""
    return garrison_to_hold(rules, colony.census) if colony.restless else 0


def garrison_at(view: View, system: int) -> int:
    """Returns the strength of the empire's troops in a system, but for those with orders to leave."""
    staying = (fleet for fleet in view.empire.fleets if fleet.system == system and fleet.destination is None)
    return strength(view.designs, (squad for fleet in staying for squad in fleet.squads), troops=True)


def units_to_hold(view: View, colony: Colony) -> int:
    """Returns how many troops make up the garrison that a colony needs, if they are like those now there."""
    troops = known_garrison(view, colony.system)
    if not (present := strength(view.designs, troops, troops=True)):
        return colony.census
    return -(-garrison_needed(view.rules, colony) * size(troops) // present)


def revolt_chance(view: View, colony: Colony) -> int:
    """Returns the percent chance that the colony revolts this turn. An empire's last colony never does."""
    needed = garrison_needed(view.rules, colony)
    if not needed or len(view.empire.colonies) == 1:
        return 0
    missing = max(0, needed - garrison_at(view, colony.system))
    return -(-view.rules.restless.revolt * missing // needed)


def returns_to(view: View, colony: Colony) -> int | None:
    """Returns the empire that a revolt would give the colony to: its old owner, while their war lasts."""
    old = colony.loyal_to
    fights_on = old is not None and at_war(view.relations, view.empire.seat, old)
    return old if fights_on and any(known.seat == old for known in view.known_empires) else None


def revolt(game: GameState, dice: Dice) -> GameState:
    """Rolls for each restless colony. One taken this turn is spared, since its chance was never shown."""
    for seat, system in [(e.seat, c.system) for e in game.empires for c in e.colonies if c.restless]:
        view = view_of(game, seat)
        colony = view.empire.colony(system)
        if colony is None or any(isinstance(e, Conquered) and e.system == system for e in view.empire.news):
            continue
        chance = revolt_chance(view, colony)
        if chance and dice.rolls("revolt", seat, system).chance(chance):
            war_state, old = WarState(game), returns_to(view, colony)
            war_state.report(seat, Revolted(system, old, chance))
            if old is None:
                set_free(war_state, seat, system)
            else:
                annex(war_state, old, seat, system)
                war_state.report(old, Revolted(system, seat, chance, ours=False))
            game = war_state.done()
    return game


def calm_down(view: View) -> Empire:
    """Counts off a turn for each restless colony."""
    empire = view.empire
    for colony in [colony for colony in empire.colonies if colony.restless]:
        if colony.restless > 1:
            empire = empire.with_colony(replace(colony, restless=colony.restless - 1))
        else:
            empire = empire.with_colony(replace(colony, restless=0, loyal_to=None))
            empire = empire.with_news(Calmed(colony.system))
    return empire
