"""A colony changes hands: by conquest, capitulation or treaty."""

from engine.base.records import replace
from engine.economy.lost_colonies import give_up
from engine.fleets.colonising import first_governed
from engine.food.automatic_kitchens import set_up
from engine.galaxy.hexes import systems_beside
from engine.state.colony import Colony
from engine.state.war import NATIVES
from engine.war.war_state import Theatre


def annex(theatre: Theatre, seat: int, owner: int, system: int) -> None:
    """The colony keeps its people, plots, Productivity and buildings, at low Morale.

    Its charts show the systems one jump away, so that a campaign need not wait for Scouts.
    """
    colony, draft = take_from(theatre, owner, system), theatre.drafts[seat]
    morale = min(colony.morale, max(1, colony.census * theatre.rules.war.conquered_morale // 100))
    draft.set_colony(
        replace(
            colony,
            morale=max(1, morale),
            troubled=True,
            governed=first_governed(theatre.rules, draft.empire),
            kitchen=set_up(colony.kitchen, draft.empire.policy),
        )
    )
    beside = systems_beside(theatre.game.galaxy, system)
    draft.empire = replace(draft.empire, explored=draft.empire.explored | {system, *beside})


def take_from(theatre: Theatre, owner: int, system: int) -> Colony:
    """Natives lose their forces with their colony. Everyone forgets the old owner's forces there."""
    for draft in theatre.drafts:
        kept = (seen for seen in draft.empire.sightings if (seen.system, seen.owner) != (system, owner))
        draft.empire = replace(draft.empire, sightings=tuple(kept))
    if owner != NATIVES:
        return give_up(theatre.game, theatre.drafts[owner], system)
    for fleet in theatre.at(system, NATIVES):
        theatre.set_fleet(NATIVES, replace(fleet, squads=()))
    return replace(theatre.independents.pop(system), shelled=0)
