"""A colony changes hands: by conquest, capitulation or treaty."""

from engine.base.records import replace
from engine.economy.lost_colonies import give_up
from engine.fleets.colonising import first_governed
from engine.food.automatic_kitchens import set_up
from engine.galaxy.hexes import systems_beside
from engine.state.colony import Colony
from engine.state.war import NATIVES
from engine.war.spoils import capture_discovery
from engine.war.war_state import WarState


def annex(war_state: WarState, seat: int, owner: int, system: int) -> None:
    """Hands a colony to a new owner. It keeps its people, plots, Productivity and buildings, at low Morale.

    Its charts show the systems one jump away, so that a campaign need not wait for Scouts.
    """
    colony, draft = take_from(war_state, owner, system), war_state.drafts[seat]
    morale = min(colony.morale, max(1, colony.census * war_state.rules.war.conquered_morale // 100))
    draft.set_colony(
        replace(
            colony,
            morale=max(1, morale),
            troubled=True,
            governed=first_governed(war_state.rules, draft.empire),
            kitchen=set_up(colony.kitchen, draft.empire.policy),
        )
    )
    beside = systems_beside(war_state.game.galaxy, system)
    draft.empire = replace(draft.empire, explored=draft.empire.explored | {system, *beside})


def conquer(war_state: WarState, seat: int, owner: int, system: int) -> None:
    """Annexes a colony by force. It is restless, unless it is back with the empire that it belongs to."""
    holder, draft = war_state.holder(system), war_state.drafts[seat]
    assert holder is not None
    loyal_to = holder[1].loyal_to if holder[1].restless else None if owner == NATIVES else owner
    annex(war_state, seat, owner, system)
    if owner != NATIVES and loyal_to != seat:
        capture_discovery(war_state, seat, owner, system)
    if loyal_to != seat and system != draft.empire.home and (turns := restless_turns(war_state, seat)):
        draft.set_colony(replace(draft.colonies[system], restless=turns, loyal_to=loyal_to))


def restless_turns(war_state: WarState, seat: int) -> int:
    """Returns the turns for which a colony that this empire conquers is restless."""
    return max(0, war_state.rules.restless.turns - war_state.bonus(seat, "pacify"))


def set_free(war_state: WarState, owner: int, system: int) -> None:
    """Makes one of an empire's colonies independent."""
    colony = take_from(war_state, owner, system)
    morale = -(-colony.census * war_state.rules.colonies.free_morale // 100)
    war_state.set_colony(NATIVES, replace(colony, morale=morale))


def take_from(war_state: WarState, owner: int, system: int) -> Colony:
    """Takes a colony from its owner.

    Natives lose their forces with it, and sightings of them are forgotten.
    """
    for draft in war_state.drafts:
        kept = (seen for seen in draft.empire.sightings if (seen.system, seen.owner) != (system, owner))
        draft.empire = replace(draft.empire, sightings=tuple(kept))
    if owner != NATIVES:
        return give_up(war_state.game, war_state.drafts[owner], system)
    for fleet in war_state.at(system, NATIVES):
        war_state.set_fleet(NATIVES, replace(fleet, squads=()))
    return replace(war_state.independents.pop(system), shelled=0, siege=0, worn=0)
