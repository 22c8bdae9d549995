"""Convoys found colonies."""

from collections.abc import Callable

from engine.economy.sliders import even_shares
from engine.fleets.units import regrouped
from engine.records import Frozen, replace
from engine.rules.fleets import CONVOY
from engine.rules.model import Rules
from engine.state.colony import Colony, Site
from engine.state.draft import Draft
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Squad, Task
from engine.state.news import Founded

# Gives the surface of a system's planet.
Landing = Callable[[int, int], Site]


def is_landing(fleet: Fleet) -> bool:
    return fleet.task is Task.COLONISE and fleet.destination is None


def colonise(rules: Rules, empire: Empire, land: Landing) -> Empire:
    draft = Draft(empire)
    for fleet in filter(is_landing, empire.fleets):
        fleet = replace(fleet, task=Task.HOLD)
        if fleet.system not in draft.colonies and fleet.count(CONVOY):
            people = Frozen({empire.race: 1})
            site = land(fleet.system, 0)
            draft.colonies[fleet.system] = Colony(fleet.system, people, 1, 0, even_shares(rules), (site,))
            draft.report(Founded(fleet.system))
            fleet = replace(fleet, squads=regrouped((*fleet.squads, Squad(CONVOY, -1))))
        if fleet.squads:
            draft.fleets[fleet.id] = fleet
        else:
            del draft.fleets[fleet.id]
    return draft.done()
