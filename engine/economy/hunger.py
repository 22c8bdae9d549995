"""What hunger costs a colony: Morale at once, and perhaps a point of Census."""

from collections.abc import Collection, Iterable

from engine.base.amounts import FULL
from engine.base.dice import Dice
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import capacity_of
from engine.economy.growth import room_taken, with_people
from engine.economy.morale import lose_morale
from engine.rules.model import Rules
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.news import Hungry, Starved


def note_hunger(rules: Rules, draft: Draft, hungry: Collection[int]) -> None:
    for colony in list(draft.colonies.values()):
        if colony.hungry != (colony.system in hungry):
            draft.set_colony(replace(colony, hungry=not colony.hungry))
    for system in hungry:
        lose_morale(rules, draft, system)


def starvation_risk(colony_view: ColonyView, fed: int) -> int:
    """Returns the percent chance of losing a point of Census. A colony's last point never starves."""
    if colony_view.colony.census == 1:
        return 0
    whole = capacity_of(colony_view) * 100
    return -(
        -colony_view.rules.colonies.starvation
        * (FULL - fed)
        * min(room_taken(colony_view), whole)
        // (FULL * whole)
    )


def starve(empire: Empire, hungry: Iterable[Hungry], dice: Dice) -> Empire:
    draft = Draft(empire)
    for hunger in hungry:
        if dice.rolls("starvation", empire.seat, hunger.system).chance(hunger.risk):
            colony = draft.colonies[hunger.system]
            colony = with_people(colony, colony.race, -1)
            draft.set_colony(colony)
            draft.report(Starved(colony.system, colony.census))
    return draft.done()
