"""The Beacon as a way to win: what the galaxy learns of each one, and when one has shone for long enough."""

from collections.abc import Sequence

from engine.base.figures import Figure, Unit
from engine.base.records import Frozen, replace
from engine.economy.beacon_power import is_cut_off
from engine.galaxy.hexes import systems_beside
from engine.projects.beacon import stage_under_way
from engine.rules.model import Rules
from engine.state.beacon import Beacon, BeaconChanged, BeaconStep, is_alarming, is_finished, turns_to_hold
from engine.state.empire import Empire
from engine.state.galaxy import Galaxy
from engine.state.game import GameState
from engine.state.victory import Ascendant, Way
from engine.victory.figures import fraction
from engine.victory.sides import Side, census_of
from engine.view.own import View


def survey_beacons(game: GameState, before: GameState) -> GameState:
    """Brings each Beacon's public record up to date, and tells everyone what has changed since `before`."""
    for seat in range(len(game.empires)) if game.rules.victory.by_beacon else ():
        empire, old = game.empires[seat], before.empires[seat].beacon
        new = _surveyed(game.rules, empire)
        if new != empire.beacon:
            game = game.with_empire(replace(empire, beacon=new))
        for event in _changes(empire, old, new):
            living = (other for other in game.empires if other.out_on is None)
            for other in living:
                game = game.with_empire(with_site_charted(game.galaxy, other, event.system).with_news(event))
    return game


def _surveyed(rules: Rules, empire: Empire) -> Beacon | None:
    built = empire.beacon if empire.beacon and empire.beacon.stages else None
    if built and not empire.colony(built.system):
        return None
    system, project = stage_under_way(rules, empire) or (0, None)
    paid = project.paid if project else Frozen[str, int]()
    if built:
        return replace(built, paid=paid)
    return Beacon(system, paid=paid) if paid else None


def _changes(empire: Empire, old: Beacon | None, new: Beacon | None) -> list[BeaconChanged]:
    events, seat = [], empire.seat
    if old and (new is None or new.system != old.system):
        end = BeaconStep.ABANDONED if empire.colony(old.system) else BeaconStep.DESTROYED
        events, old = [BeaconChanged(seat, old.system, end, old.stages)], None
    if new is None:
        return events
    if new.stages > (old.stages if old else 0):
        step = BeaconStep.RAISED
    elif old is None:
        step = BeaconStep.BEGUN
    elif new.dark and (not old.dark or new.held < old.held):
        step = BeaconStep.BLOCKADED if is_cut_off(empire) else BeaconStep.UNPOWERED
    else:
        return events
    return [*events, BeaconChanged(seat, new.system, step, new.stages)]


def with_site_charted(galaxy: Galaxy, empire: Empire, site: int) -> Empire:
    """Adds the site to an empire's charts, with the systems on the shortest way there from those it has."""
    ways: dict[int, tuple[int, ...]] = {site: (site,)}
    queue = [site]
    for system in queue:
        if system in empire.explored:
            return replace(empire, explored=empire.explored.union(ways[system]))
        for beside in systems_beside(galaxy, system):
            if beside not in ways:
                ways[beside] = (*ways[system], beside)
                queue.append(beside)
    return replace(empire, explored=empire.explored | {site})


def _with_partners(game: GameState, sides: Sequence[Side], seat: int) -> Side:
    return max((side for side in sides if seat in side), key=lambda side: census_of(game, side))


def _built(game: GameState, sides: Sequence[Side]) -> list[tuple[int, Beacon]]:
    """Returns each Beacon with its seat, in the sides' order, which is by lot."""
    seats = (side[0] for side in sides if len(side) == 1)
    return [(seat, beacon) for seat in seats if (beacon := game.empires[seat].beacon)]


def beacon_winner(game: GameState, sides: Sequence[Side]) -> Side | None:
    hold, built = turns_to_hold(game.rules), _built(game, sides)
    ripe = [seat for seat, beacon in built if is_finished(game.rules, beacon) and beacon.held >= hold]
    seat = max(ripe, key=lambda seat: game.empires[seat].census, default=None)
    return None if seat is None else _with_partners(game, sides, seat)


def beacon_warnings(game: GameState, sides: Sequence[Side]) -> list[Ascendant]:
    rules = game.rules
    return [
        Ascendant(
            (seat,), beacon.stages, len(rules.beacon_stages), Way.BEACON, wins_on(rules, beacon, game.turn)
        )
        for seat, beacon in sorted(_built(game, sides), key=lambda built: built[0])
        if is_alarming(rules, beacon)
    ]


def wins_on(rules: Rules, beacon: Beacon, ended: int) -> int | None:
    """Returns the turn at whose end a shining Beacon will win, given the turn that has just ended."""
    turn = ended + turns_to_hold(rules) - beacon.held
    return (
        turn if is_finished(rules, beacon) and not beacon.dark and turn <= rules.victory.last_turn else None
    )


def beacon_progress(view: View, side: Side) -> Figure:
    """Each stage is an equal share of the way, and the turns of shining are one more."""
    beacons = view.foreign_view.beacons
    figures = [_progress(view.rules, beacons.get(seat)) for seat in side]
    return max(figures, key=lambda figure: figure.value)


def _progress(rules: Rules, beacon: Beacon | None) -> Figure:
    beacon, parts = beacon or Beacon(0), []
    for place, stage in enumerate(rules.beacon_stages.values()):
        cost = sum(stage.cost.values())
        paid = cost if place < beacon.stages else sum(beacon.paid.values()) * (place == beacon.stages)
        parts.append(fraction(stage.name, Figure("Paid, all goods together", paid), Figure("Cost", cost)))
    shone, hold = Figure("Turns", beacon.held, Unit.COUNT), Figure("Needed", turns_to_hold(rules), Unit.COUNT)
    parts.append(fraction("Shining", shone, hold))
    mean = sum(part.value for part in parts) // len(parts)
    return Figure("Progress to victory by the Beacon", mean, Unit.PERCENT, tuple(parts), "the mean of these")
