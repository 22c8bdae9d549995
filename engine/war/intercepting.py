"""Everyone jumps at once. Hostile fleets cannot pass each other, in a lane or in a system."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.base.dice import Dice
from engine.base.records import replace
from engine.fleets.exploring import explore
from engine.fleets.moving import move_fleets, next_leg
from engine.fleets.standing_down import review_orders
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Task
from engine.state.fleet_news import MetInLane
from engine.state.game import GameState
from engine.state.hostility import barred_to
from engine.state.secrets import guarded
from engine.state.wars_and_treaties import at_war
from engine.units.squads import warship_cost
from engine.view.own import view_of
from engine.war.war_state import WarState


class _Jump(NamedTuple):
    seat: int
    fleet: Fleet
    start: int
    end: int
    weight: int  # the cost of its warships


def move_everyone(game: GameState, dice: Dice | None = None) -> GameState:
    dice = dice or Dice(game.seed, game.turn)
    game = replace(game, empires=tuple(review_orders(view_of(game, e.seat)) for e in game.empires))
    views, midway = [view_of(game, empire.seat) for empire in game.empires], WarState(game)
    firsts, seconds = [], []
    for seat, view in enumerate(views):
        for fleet in view.empire.fleets:
            if fleet.destination is not None and (leg := next_leg(view, fleet)):
                weight = warship_cost(view.designs, [fleet])
                firsts.append(_Jump(seat, fleet, fleet.system, leg[0], weight))
                seconds += [_Jump(seat, fleet, leg[0], end, weight) for end in leg[1:]]
    met: list[dict[int, MetInLane]] = [{} for _ in views]
    for seat, meeting in _meetings(game, firsts, dice):
        met[seat][meeting.fleet] = meeting
    for seat, fleet, _, end, _ in firsts:
        midway.set_fleet(seat, fleet.reaching(met[seat][fleet.id].system if fleet.id in met[seat] else end))
    barred: list[set[int]] = [set() for _ in views]
    for jump in seconds:
        if _is_barred(midway, jump.seat, jump.start):
            barred[jump.seat].add(jump.start)
    going_on = [j for j in seconds if j.fleet.id not in met[j.seat] and j.start not in barred[j.seat]]
    for seat, meeting in _meetings(game, going_on, dice):
        met[seat][meeting.fleet] = meeting
    return replace(game, empires=tuple(map(move_fleets, views, barred, met)))


def explore_everywhere(game: GameState, opening: Sequence[Empire], dice: Dice) -> GameState:
    """Explorers cannot slip away from armed foes, or pass hostile explorers in the lane that both open."""
    war_state, empires, jumps = WarState(game), [], []
    for seat, before in enumerate(opening):
        explorers = (fleet for fleet in before.fleets if fleet.task is Task.EXPLORE)
        free = tuple(fleet for fleet in explorers if not _is_barred(war_state, seat, fleet.system))
        empires.append(
            empire := explore(
                view_of(game, seat),
                game.galaxy,
                replace(before, fleets=free),
                dice,
                barred_to(game, seat),
                guarded(game.secrets),
            )
        )
        for fleet in (fleet for fleet in free if fleet.destination is None):
            if (moved := empire.fleet(fleet.id)) and moved.system != fleet.system:
                weight = warship_cost(war_state.designs, [moved])
                jumps.append(_Jump(seat, moved, fleet.system, moved.system, weight))
    for seat, meeting in _meetings(game, jumps, dice):
        stopped = empires[seat].fleet(meeting.fleet)
        assert stopped is not None
        empires[seat] = empires[seat].with_fleet(replace(stopped, system=meeting.system)).with_news(meeting)
    return replace(game, empires=tuple(empires))


def _is_barred(war_state: WarState, seat: int, system: int) -> bool:
    present = (owner for owner in war_state.fleets if war_state.at(system, owner))
    return any(
        war_state.attacks(system, owner, seat) and war_state.is_armed(system, owner) for owner in present
    )


def _meetings(game: GameState, jumps: Sequence[_Jump], dice: Dice) -> Iterator[tuple[int, MetInLane]]:
    """Foes who meet in a lane all stop at the end that the weaker side came from, and fight there."""
    ways: dict[tuple[int, int], list[_Jump]] = defaultdict(list)
    for jump in jumps:
        ways[jump.start, jump.end].append(jump)
    for (start, end), outward in ways.items():
        if start > end or not (inward := ways.get((end, start))):
            continue
        sides = [
            [jump for jump in ours if any(_clash(game, jump, other) for other in theirs)]
            for ours, theirs in ((outward, inward), (inward, outward))
        ]
        if not sides[0]:
            continue
        drawn = dice.rolls("lots", "lane", start, end).shuffled([sides, sides[::-1]])
        field = max(drawn, key=lambda pair: _lane_priority(game, *pair))[0][0].end
        for jump in (*sides[0], *sides[1]):
            yield jump.seat, MetInLane(field, jump.fleet.id, driven_back=jump.start == field)


def _clash(game: GameState, one: _Jump, other: _Jump) -> bool:
    if at_war(game.relations, one.seat, other.seat):
        return bool(one.weight or other.weight)
    return _falls_on(one, other) or _falls_on(other, one)


def _falls_on(jump: _Jump, other: _Jump) -> bool:
    """Returns whether the fleet was sent against the other's owner, in the system that the other leaves."""
    return bool(jump.weight) and other.seat in jump.fleet.against and jump.fleet.goal == jump.end


def _lane_priority(game: GameState, ours: Sequence[_Jump], theirs: Sequence[_Jump]) -> tuple[bool, int]:
    """Returns what decides who presses on: a surprise attack in peacetime, then the dearer force."""
    pairs = ((one, other) for one in ours for other in theirs)
    surprise = any(_falls_on(a, b) and not at_war(game.relations, a.seat, b.seat) for a, b in pairs)
    return surprise, sum(jump.weight for jump in ours)
