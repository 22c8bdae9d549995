"""Plays one whole plan forward, in a compact model of the empire and of its neighbours."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.ai.look_ahead.position import Neighbour, Position
from engine.base.amounts import UNIT
from engine.rules.look_ahead import Course
from engine.rules.model import Rules
from engine.state.strategy import Strategy

WON = 10_000  # the prospect of a plan that wins the campaign


class Prospect(NamedTuple):
    """`value` is the empire's share of what it and its best rival are worth in the end, out of WON."""

    value: int
    strength: int  # what the plan arms to


@dataclass(slots=True)
class _Side:
    """One empire as the projection goes on. Its Census is in hundredths."""

    census: int
    income: int
    strength: int
    known: Neighbour | None = None
    at_war: bool = False
    held_up: int = 0  # turns for which its victory has been put off


def project(rules: Rules, position: Position, plan: Strategy, beacon_turns: int = 0) -> Prospect:
    """Returns how the plan would turn out. A Beacon takes `beacon_turns` to build and to hold."""
    return _Projection(rules, position, plan, beacon_turns).play()


class _Projection:
    def __init__(self, rules: Rules, position: Position, plan: Strategy, beacon_turns: int) -> None:
        self._rules, self._model, self._year = (
            rules.look_ahead,
            rules.look_ahead.projection,
            rules.colonies.year,
        )
        self._start, self._plan, self._beacon_turns = position, plan, beacon_turns
        self._turn, self._colonies, self._sites = position.turn, position.colonies, list(position.sites)
        self._savings, self._for_sites = position.savings, 0
        self._quality = 100 * UNIT  # of its new ships, in hundredths of a percent
        self._alarm = rules.beacon.hold * 2  # the last turns of a Beacon, in which everyone turns on it
        self._own = _Side(position.census * UNIT, position.income, position.strength)
        self._others = [
            _Side(other.census * UNIT, other.income, other.strength, other, other.is_enemy)
            for other in position.neighbours
        ]
        self._target = next((o for o in self._others if o.known and o.known.seat == plan.target), None)

    def play(self) -> Prospect:
        model, start, armed_to = self._model, self._start, 0
        for self._turn in range(start.turn, start.turn + start.turns_left, model.step)[: model.steps]:
            wanted = self._strength_wanted()
            if self._turn <= max(start.turn, self._plan.strike_on):
                armed_to = wanted
            self._begin_wars()
            self._spend(wanted)
            for other in self._others:
                self._grow(other)
            self._fight()
            if self._has_held_beacon():
                return Prospect(WON - self._beacon_turns, armed_to)
            if any(map(self._has_won, self._others)):
                return Prospect(self._share() // 4, armed_to)  # a third empire may yet stop it
        return Prospect(self._share(), armed_to)

    def _has_held_beacon(self) -> bool:
        is_due = self._plan.course is Course.BEACON and self._turn >= self._start.turn + self._beacon_turns
        return is_due and self._own.census >= self._start.census * UNIT

    def _has_won(self, other: _Side) -> bool:
        if other.known is None or (other.at_war and other.known.needs_our_vote):
            return False
        wins_on = other.known.wins_on
        return bool(wins_on and other.census and self._turn >= wins_on + other.held_up)

    def _course(self) -> Course:
        return self._plan.effort_on(self._turn, self._rules.muster)

    def _fielded(self, other: _Side) -> int:
        """Returns the strength that another empire could turn on this one. Its other war lasts a year."""
        is_busy = other.known and other.known.is_busy and self._turn < self._start.turn + self._year
        return other.strength * self._model.busy // 100 if is_busy else other.strength

    def _strength_wanted(self) -> int:
        course, foes = self._course(), sum([self._fielded(o) for o in self._others if o.at_war])
        if course is Course.STRIKE and self._target and self._target.census:
            return max(foes, self._fielded(self._target) * self._rules.odds // 100)
        if course in (Course.GUARD, Course.BEACON):
            near = (other.strength for other in self._others if other.known and other.known.is_near)
            return max(foes, max(near, default=0) * self._rules.guard // 100)
        return foes

    def _begin_wars(self) -> None:
        plan, own = self._plan, self._own
        is_alarming = plan.course is Course.BEACON and (
            self._turn >= self._start.turn + self._beacon_turns - self._alarm
        )
        for other in self._others:
            if not (other.census and other.known and other.known.is_near):
                continue
            is_tempted = self._fielded(other) * 100 > own.strength * self._model.provokes
            is_struck = (
                other is self._target and plan.course is Course.STRIKE and self._turn >= plan.strike_on
            )
            may_attack = self._turn > self._start.turn and not other.known.is_bound
            other.at_war |= is_struck or is_alarming or (is_tempted and may_attack)

    def _surplus(self, side: _Side) -> int:
        a_turn = side.income * self._model.surplus // 100 - side.strength * self._start.ship_upkeep
        return max(0, a_turn) * self._model.step

    def _arm(self, side: _Side, wanted: int, means: int, quality: int = 100) -> int:
        """Builds toward the wanted strength, and returns the credits that this takes."""
        model, cost = self._model, max(1, self._start.ship_cost * 100 // quality)
        most = means * model.arming // 100
        if self._turn in self._start.lean_turns and not (side is self._own and self._start.is_stocked):
            most = most * model.lean // 100
        if side is self._target and self._is_surprise():
            most = most * model.surprised // 100
        built = max(0, min(wanted - side.strength, most // cost))
        side.strength += built
        return built * cost

    def _is_surprise(self) -> bool:
        """Returns whether the target has been struck too lately to have the ore and the yards for a war."""
        plan, known = self._plan, self._target.known if self._target else None
        is_new = plan.course is Course.STRIKE and known is not None and not known.is_enemy
        return is_new and plan.strike_on <= self._turn < plan.strike_on + self._year

    def _invest(self, side: _Side, credits: int) -> None:
        """Adds what building earns. The more that each Census makes already, the less that is."""
        model = self._model
        plain = max(1, side.census * model.census_income)
        side.income += credits * plain**2 // (model.repays * max(plain, side.income) ** 2)

    def _breed(self, side: _Side, colonies: int) -> None:
        born = colonies * self._model.growth * self._model.step // self._year
        side.census += born
        side.income += born * self._model.census_income // 2

    def _usual_strength(self, side: _Side) -> int:
        return side.income * self._model.usual_arms // (100 * self._start.ship_upkeep)

    def _spend(self, wanted: int) -> None:
        own, model, effort = self._own, self._model, self._rules.efforts.of(self._course())
        means, self._savings = self._surplus(own) + self._savings, 0
        usual = self._usual_strength(own) * min(100, max(effort.arms, model.least_arms)) // 100
        means -= self._arm(own, max(wanted, usual), means, self._quality // UNIT)
        if self._plan.course is Course.BEACON:
            return  # the rest goes into its stages
        studied, settled = means * effort.studies // 100, means * effort.settles // 100 * bool(self._sites)
        own.income += studied // model.research_repays
        self._quality += studied * model.research_arms * UNIT // max(1, own.income * model.surplus // 100)
        self._for_sites += settled
        while self._sites and self._for_sites >= self._sites[0][0]:
            cost, gain = self._sites.pop(0)
            self._for_sites -= cost
            own.income, own.census, self._colonies = own.income + gain, own.census + UNIT, self._colonies + 1
        if not self._sites:
            settled, self._for_sites = settled - self._for_sites, 0
        self._invest(own, means - studied - settled)
        self._breed(own, self._colonies)

    def _grow(self, other: _Side) -> None:
        """Has a neighbour build up as this empire would, and arm in earnest only once it is at war."""
        if not other.census:
            return
        means = self._surplus(other)
        wanted = max(self._usual_strength(other), self._own.strength * other.at_war)
        means -= self._arm(other, wanted, means)
        self._invest(other, means)
        self._breed(other, self._start.colonies * other.census // max(UNIT, self._start.census * UNIT))

    def _fight(self) -> None:
        own, model = self._own, self._model
        foes = [other for other in self._others if other.at_war and other.known and other.known.is_near]
        against = max(1, sum([self._fielded(other) for other in foes]))
        whole = own.strength
        for other in foes:
            theirs = max(1, self._fielded(other))
            ours = max(1, whole * theirs // against)
            lost = min(ours, theirs) * min(100, model.attrition * model.step) // 100
            own.strength, other.strength = max(0, own.strength - lost), max(0, other.strength - lost)
            if ours * 100 >= theirs * model.overruns:
                other.held_up += model.step
                self._conquer(own, other, ours * 100 // theirs)
            elif theirs * 100 >= ours * model.overruns:
                self._conquer(other, own, theirs * 100 // ours)

    def _conquer(self, winner: _Side, loser: _Side, edge: int) -> None:
        model = self._model
        percent = min(
            100, model.conquest * model.step * min(edge, 3 * model.overruns) // (2 * model.overruns)
        )
        people, income = loser.census * percent // 100, loser.income * percent // 100
        loser.census, loser.income = loser.census - people, loser.income - income
        winner.census += people * model.spoils // 100
        winner.income += income * model.spoils**2 // 100**2

    def _share(self) -> int:
        model = self._model
        # Income is worth only what there is still time to spend.
        turns = min(model.income_turns, self._start.turn + self._start.turns_left - self._turn)

        def worth(side: _Side) -> int:
            return side.census * model.census_income * model.census_turns + side.income * turns

        ours = worth(self._own)
        # Until it meets a rival, it measures itself against what it was.
        unmet = _Side(self._start.census * UNIT, self._start.income, 0)
        return (WON - WON // 10) * ours // max(1, ours + max(map(worth, self._others), default=worth(unmet)))
