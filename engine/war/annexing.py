"""A colony changes hands: by conquest, capitulation or treaty."""

from engine.base.records import replace
from engine.economy.lost_colonies import give_up
from engine.fleets.colonising import first_governed
from engine.food.automatic_kitchens import set_up
from engine.galaxy.hexes import systems_beside
from engine.state.colony import Colony
from engine.state.war import NATIVES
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
    return replace(war_state.independents.pop(system), shelled=0)
