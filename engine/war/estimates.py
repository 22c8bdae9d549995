"""How one force would fare against another in space, by formula and with no trial battles.

Each side wears the other down at a steady rate for each credit that it has in the line. Below the size of the
line that makes strength grow as the square of numbers, and above it only in step with them.
"""

from bisect import bisect_left
from collections.abc import Iterable
from typing import NamedTuple

from engine.base.records import Record
from engine.rules.fleets import Design, UnitKind
from engine.rules.war import Stance, WarRules
from engine.state.fleet import Squad
from engine.war.hulls import FULL, Profile, effect, profile
from engine.war.lines import form_lines, keep_in_hangars
from engine.war.stacks import Stack

MOST_EDGE = 1000
_ALL = 10**6  # the whole of a force


class Estimate(Record, frozen=True):
    """The likely course of a battle, with both sides steady.

    `edge` is the size of the enemy force that ours would just match, in percent of its real size: 100 is an
    even fight, 130 a win three times in four, and 1000 the most. The losses are in credits.
    """

    edge: int
    our_losses: int
    their_losses: int


class _Unit(NamedTuple):
    """The units of one squad that stand in the line as the battle opens."""

    kind: UnitKind
    profile: Profile
    cost: int  # of all of them
    guns: int  # their AS, in hundredths
    hull: int  # the damage that destroys one, in hundredths
    berths: int


class Force(NamedTuple):
    """What the formula needs to know of a force. Make it once to weigh it against many others."""

    units: tuple[_Unit, ...]
    cost: int  # of all that can be fired on, in the line or in reserve
    line: int  # the most of that cost which fights at once
    breaks_at: int  # the percent of its cost that it loses before it is beaten
    flak: int  # the AF of its line, in hundredths
    carried: int  # the percent of its flights that need their carriers

    @property
    def is_armed(self) -> bool:
        return bool(self.flak or any(unit.guns for unit in self.units))


def force_of(war: WarRules, units: Iterable[tuple[Design, Squad]], can_retreat: bool = True) -> Force:
    """Sums up a force, given as each squad with its design. Troops and convoys are left out."""
    stacks = [
        Stack(s, d) for d, s in units if d.kind is not UnitKind.TROOPS and d.kind is not UnitKind.CONVOY
    ]
    keep_in_hangars(war, stacks)
    has_reserves = form_lines(war, stacks)
    line, flak, cost, staying, flights, berths = [], 0, 0, 0, 0, 0
    for stack in stacks:
        design, squad, count = stack.design, stack.squad, stack.in_line
        cost += stack.able * stack.worth
        staying += stack.able * stack.worth * (design.kind is UnitKind.BASE or not can_retreat)
        flights += stack.able * stack.is_flight
        berths += squad.count * design.carries
        if count:
            fit = (war.crippled_power if squad.crippled else 100) * count * stack.is_armed
            fit = fit * war.unsupplied_power // 100 if squad.unsupplied else fit
            hull = 100 if stack.is_flight else war.finishing + (0 if squad.crippled else 100)
            flak += design.anti_fighter * fit
            guns, room = design.anti_ship * fit, design.carries * count
            line.append(
                _Unit(
                    design.kind, profile(war, design), count * stack.worth, guns, design.defence * hull, room
                )
            )
    retreat = war.stances[Stance.STEADY].retreat
    return Force(
        tuple(line),
        cost,
        sum([unit.cost for unit in line]) if has_reserves else max(cost, war.line or cost * MOST_EDGE),
        max(1, retreat + (100 - retreat) * staying // max(1, cost)),
        flak,
        min(100, 100 * berths // max(1, flights)),
    )


def weigh(war: WarRules, ours: Force, theirs: Force) -> Estimate:
    """Returns how our force would fare against theirs."""
    if not (ours.is_armed and theirs.is_armed):
        return Estimate(MOST_EDGE if ours.is_armed else 0 if theirs.is_armed else 100, 0, 0)
    our_fire, their_fire = _fire(war, ours, theirs), _fire(war, theirs, ours)
    our_wear = _wear(war, ours, our_fire, theirs, their_fire)
    their_wear = _wear(war, theirs, their_fire, ours, our_fire)
    # The even match is the size at which both sides would break at the same moment.
    our_reach = their_wear * theirs.cost * _effort(ours, ours.breaks_at) * _opening(theirs)
    their_reach = our_wear * ours.cost * _opening(ours)
    edge = bisect_left(
        range(1, MOST_EDGE + 1),
        True,
        key=lambda size: their_reach * _effort(theirs, theirs.breaks_at, size) > our_reach,
    )
    rates = their_wear * theirs.cost * _opening(theirs), their_reach
    if not any(rates):
        return Estimate(100, 0, 0)
    if edge >= 100:
        return Estimate(edge, *_losses(ours, theirs, *rates, our_wear, their_wear))
    their_losses, our_losses = _losses(theirs, ours, *rates[::-1], their_wear, our_wear)
    return Estimate(edge, our_losses, their_losses)


def _fire(war: WarRules, force: Force, foe: Force) -> list[list[int]]:
    """Returns, for each of the force's units, the AS that would tell on each of the foe's."""
    return [
        [
            0
            if target.kind is UnitKind.FLIGHT
            else unit.guns * effect(war, unit.profile, target.profile) // FULL
            for target in foe.units
        ]
        for unit in force.units
    ]


def _wear(war: WarRules, force: Force, fire: list[list[int]], foe: Force, incoming: list[list[int]]) -> int:
    """Returns the millionths of the force that an average first round would take from it."""
    percent = (war.die + 1 + 2 * war.die_bonus) * war.damage // 2
    flights = sum([unit.cost for unit in force.units if unit.kind is UnitKind.FLIGHT])
    line = sum([unit.cost for unit in force.units])
    rates = [
        foe.flak * percent * unit.profile.cost * _ALL // (100 * flights * unit.hull)
        if unit.kind is UnitKind.FLIGHT
        else sum(damage) * percent * unit.profile.cost * _ALL // (100 * (line - flights) * unit.hull)
        for unit, damage in zip(force.units, zip(*incoming, strict=True), strict=True)
    ]
    if flights:
        # Flights are lost as fast as they are shot down or their carriers are sunk, whichever is faster.
        sunk = _mean(rates, [unit.berths for unit in force.units]) * force.carried // 100
        rates = [
            max(rate, sunk) if unit.kind is UnitKind.FLIGHT else rate
            for unit, rate in zip(force.units, rates, strict=True)
        ]
    by_cost = _pace(rates, [unit.cost for unit in force.units], force.breaks_at)
    harm = [sum([told * t.cost for told, t in zip(row, foe.units, strict=True)]) for row in fire]
    # A force whose guns die before its armour is spent sooner than its cost would say.
    by_guns = _pace(rates, harm, force.breaks_at) if any(harm) else by_cost
    pace = 3 * by_cost * by_guns // (by_cost + 2 * by_guns) if by_guns else by_cost
    return pace * line // force.cost


def _pace(rates: list[int], weights: list[int], percent: int) -> int:
    """Returns the mean rate of loss until that percent is gone. No part loses more than all of it."""
    parts = sorted(zip(rates, weights, strict=True), reverse=True)
    due = whole = sum(weights) * percent
    falling = sum([rate * weight for rate, weight in parts])
    for rate, weight in parts:
        if rate * due <= falling * 100 or due <= weight * 100:
            break
        due, falling = due - weight * 100, falling - rate * weight
    return falling * whole // (due * sum(weights))


def _mean(values: list[int], weights: list[int]) -> int:
    return sum([value * weight for value, weight in zip(values, weights, strict=True)]) // max(
        1, sum(weights)
    )


def _opening(force: Force) -> int:
    """Returns the cost of the line as the battle opens."""
    return min(force.cost, force.line)


def _effort(force: Force, loss: int, size: int = 100) -> int:
    """Returns the sum of the line's cost over each credit lost, for a force of `size` percent of this one."""
    line, whole = force.line * 100 * 100, force.cost * size
    before, after = whole * 100, whole * (100 - loss)
    if before <= line:
        return before * before - after * after
    return line * (2 * before - line) - (after * after if after <= line else line * (2 * after - line))


def _losses(winner: Force, loser: Force, dealt: int, taken: int, wear: int, foe_wear: int) -> tuple[int, int]:
    """Returns the credits that the winner and the loser lose. Each takes at least one round's fire."""
    suffered = taken * _effort(loser, loser.breaks_at)
    percent = bisect_left(range(100), suffered, key=lambda loss: dealt * _effort(winner, loss))
    # Both sides fire at once, so the last round is paid for in full.
    lost = winner.cost * max(percent * _ALL // 100 + wear // 3, wear) // _ALL
    beaten = loser.cost * max(loser.breaks_at * _ALL // 100 + foe_wear // 3, foe_wear) // _ALL
    return min(winner.cost, lost), min(loser.cost, beaten)
