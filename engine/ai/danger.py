"""How much danger an empire is in, which sets how much it spends on arms."""

from enum import IntEnum, auto

from engine.ai.fleet_mix import in_the_line
from engine.rules.fleets import UnitKind
from engine.state.relations import Treaty
from engine.view.own import View

_AFLOAT = UnitKind.SHIP, UnitKind.FLIGHT


class Danger(IntEnum):
    NONE = auto()
    MASSING = auto()  # a stack has gathered on its border
    WAR = auto()
    OUTGUNNED = auto()  # it has less strength than it wants, in war or in peace
    LOSING = auto()


def danger_to(view: View) -> Danger:
    if view.is_at_war:
        return Danger.LOSING if is_losing(view) else Danger.WAR
    return Danger.MASSING if _faces_a_stack(view) else Danger.NONE


def is_losing(view: View) -> bool:
    """Returns whether an empire at war has lost much of its Census, or has its home taken or besieged."""
    empire, home = view.empire, view.empire.colony(view.empire.home)
    shrunk = empire.census * 100 < empire.peak_census * view.rules.planners.arms.losing
    return view.is_at_war and (shrunk or (home.blockaded if home else empire.census < empire.peak_census))


def _faces_a_stack(view: View) -> bool:
    """Returns whether a large force lies at or beside a colony. Only an ally is trusted to keep its word."""
    empire, designs = view.empire, view.designs
    allies = {r.other(empire.seat) for r in view.relations if Treaty.ALLIANCE in r.treaties}
    own = {colony.system for colony in empire.colonies}
    largest = max(
        (
            sum([s.count * designs[s.design].price for s in seen.squads if designs[s.design].kind in _AFLOAT])
            for seen in empire.sightings
            if seen.owner >= 0 and seen.owner not in allies and seen.turn == view.turn
            if seen.system in own or not own.isdisjoint(view.chart.neighbours[seen.system])
        ),
        default=0,
    )
    if largest < view.rules.warnings.massed:
        return False
    ours = sum([designs[key].price * count for key, count in in_the_line(view).items()])
    return largest * 100 > ours * view.rules.planners.arms.alarm
