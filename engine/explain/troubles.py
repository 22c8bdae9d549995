"""What is wrong at each colony, the worst first."""

from enum import IntEnum, auto

from engine.base.records import Record
from engine.colonies.output import in_good_order
from engine.forecast.this_turn import Forecast
from engine.units.strength import strength
from engine.view.own import View
from engine.war.border_threats import is_only_exploring, massings
from engine.war.restless import revolt_chance


class TroubleKind(IntEnum):
    """The kinds, worst first."""

    HUNGER = auto()
    BLOCKADE = auto()
    BLOCKADE_DUE = auto()  # the forecast has it begin this turn
    REVOLT = auto()  # it is restless, and short of a garrison
    THREAT = auto()
    RESTLESS = auto()
    DISORDER = auto()


class Trouble(Record, frozen=True):
    """The `amount` of a threat is the strength of the strongest force that outguns the colony's guard.

    That of a revolt is its chance in percent, and that of restlessness is the turns left.
    """

    kind: TroubleKind
    amount: int = 0


def colony_troubles(view: View, forecast: Forecast) -> dict[int, tuple[Trouble, ...]]:
    """Returns every colony's troubles by system, with the worst off first, and then the largest."""
    threats: dict[int, int] = {}
    hungry = {hunger.system for hunger in forecast.hungry}
    due = {colony.system for colony in forecast.view.empire.colonies if colony.blockaded}
    for massing in massings(view):
        if not is_only_exploring(view, massing):
            force = strength(view.designs, massing.sighting.squads)
            threats[massing.colony] = max(force, threats.get(massing.colony, 0))
    found = {}
    for colony in sorted(view.empire.colonies, key=lambda colony: -colony.census):
        risk = revolt_chance(view, colony)
        cases = {
            Trouble(TroubleKind.HUNGER): colony.system in hungry,
            Trouble(TroubleKind.BLOCKADE): colony.blockaded,
            Trouble(TroubleKind.BLOCKADE_DUE): colony.system in due and not colony.blockaded,
            Trouble(TroubleKind.REVOLT, risk): risk > 0,
            Trouble(TroubleKind.THREAT, threats.get(colony.system, 0)): (
                colony.system in threats and not colony.blockaded
            ),
            Trouble(TroubleKind.RESTLESS, colony.restless): colony.restless > 0 and not risk,
            Trouble(TroubleKind.DISORDER): not in_good_order(view.rules, colony),
        }
        found[colony.system] = tuple(trouble for trouble, is_so in cases.items() if is_so)
    return dict(
        sorted(found.items(), key=lambda item: [*(one.kind for one in item[1]), len(TroubleKind) + 1])
    )
