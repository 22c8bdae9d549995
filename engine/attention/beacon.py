"""What the player's own Beacon needs."""

from collections.abc import Iterator

from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.economy.beacon_power import is_cut_off, is_lit
from engine.forecast.this_turn import Forecast
from engine.projects.queue_listings import offer_of
from engine.state.beacon import next_stage
from engine.state.projects import Plan, ProjectKind, Queue
from engine.view.own import View


def own_beacon(view: View, forecast: Forecast) -> Iterator[Concern]:
    """Yields a Beacon that will lack power this turn, or whose next stage could be queued and is not."""
    beacon, foreseen = view.empire.beacon, forecast.view.empire
    if beacon is None or view.verdict or not view.empire.colony(beacon.system):
        return
    if is_lit(view):
        if foreseen.beacon and foreseen.beacon.dark and not is_cut_off(foreseen):
            power = view.rules.beacon.power
            good = max(power, key=lambda good: power[good] - foreseen.stock.get(good, 0))
            yield Concern(ConcernKind.BEACON_DARK, beacon.system, what=good, stop=Stop.UNTIL_ACCEPTED)
    elif beacon.stages:
        offer = offer_of(view, Queue(beacon.system), Plan(ProjectKind.BEACON, next_stage(view.rules, beacon)))
        if offer and not offer.obstacle:
            yield Concern(ConcernKind.BEACON_STAGE, beacon.system, stop=Stop.UNTIL_ACCEPTED)
