"""A battle, round by round. The turn, the odds on screen and `farlanes battle` all run this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from engine.base.amounts import UNIT
from engine.base.dice import Rolls
from engine.base.records import replace
from engine.rules.fleets import Ability, Design, UnitKind
from engine.rules.model import Rules
from engine.rules.war import Stance
from engine.state.fleet import Squad
from engine.state.war import Combatant, Outcome, Tally, Volley
from engine.units.squads import is_armed


@dataclass(eq=False, slots=True)
class Stack:
    """One squad in the fight. Those with the same `command` take their losses and retreat together."""

    squad: Squad
    design: Design
    stance: Stance = Stance.STEADY
    command: int = 0
    can_retreat: bool = True
    unready: bool = False  # fights the first round at half AS
    in_reserve: bool = False  # has a quarter of its guns manned
    sound: int = field(init=False)
    crippled: int = field(init=False)
    worth: int = field(init=False)  # of one unit, to a command that is counting its losses
    is_armed: bool = field(init=False)
    retreated: bool = False

    def __post_init__(self) -> None:
        self.crippled = self.squad.count if self.squad.crippled else 0
        self.sound = self.squad.count - self.crippled
        self.worth = max(1, self.design.price)
        self.is_armed = is_armed(self.design) and not self.squad.stripped

    @property
    def left(self) -> list[Squad]:
        return [
            replace(self.squad, count=self.sound, crippled=False),
            replace(self.squad, count=self.crippled, crippled=True),
        ]

    @property
    def is_hit(self) -> bool:
        return (self.crippled if self.squad.crippled else self.sound) < self.squad.count

    @property
    def destroyed(self) -> int:
        return self.squad.count - self.sound - self.crippled


class Side:
    def __init__(self, rules: Rules, stacks: Iterable[Stack]) -> None:
        self.rules = rules
        # Damage falls on escorts first, and on convoys last.
        self.stacks = sorted(
            stacks,
            key=lambda s: (
                s.design.kind is UnitKind.CONVOY,
                s.design.price,
                s.squad.design,
                s.squad.stripped,
                s.squad.supply_level,
                s.stance,
            ),
        )
        self.volleys: list[Volley] = []
        self._muster()
        self._opening = self._worth()
        self._carried = {False: 0, True: 0}  # damage too small to tell, on hulls and on flights

    def stat(self, stack: Stack, name: str) -> int:
        """Returns a stat of one sound unit, in hundredths."""
        value: int = getattr(stack.design, name) * UNIT
        scouting = Ability.SCOUT in stack.design.abilities and not stack.squad.stripped
        if scouting and self.rules.war.stances[stack.stance].scouts == name:
            value += value * self.rules.war.scout_bonus // 100
        return value

    def firepower(self, name: str, first_round: bool = False) -> int:
        war, power = self.rules.war, 0
        for stack in self.present:
            each = 0 if stack.squad.stripped else self.stat(stack, name)
            # Four percents multiply, so the product is rounded only once.
            fit = 100 * stack.sound + war.crippled_power * stack.crippled
            fit *= war.unsupplied_power if stack.squad.unsupplied else 100
            fit *= war.unready_power if first_round and stack.unready else 100
            fit *= war.reserve_power if stack.in_reserve else 100
            power += each * fit // 100**4
        return power

    @property
    def has_flights(self) -> bool:
        return any(stack.design.kind is UnitKind.FLIGHT for stack in self.present)

    def fire(self, foe: "Side", roll: int, first_round: bool) -> Volley:
        percent = (roll + self.rules.war.die_bonus) * self.rules.war.damage
        anti_ship = self.firepower("anti_ship", first_round)
        anti_fighter = self.firepower("anti_fighter") if foe.has_flights else 0
        return Volley(roll, anti_ship * percent // 100, anti_fighter * percent // 100)

    def suffer(self, own: Volley, theirs: Volley) -> None:
        before = [(stack, stack.sound, stack.crippled) for stack in self.stacks]
        self._hit(theirs.anti_ship, flights=False)
        self._hit(theirs.anti_fighter, flights=True)
        self._muster()
        losses = _tallied(
            (s.design.name, 0, max(0, s.crippled - crippled), sound + crippled - s.sound - s.crippled)
            for s, sound, crippled in before
        )
        self.volleys.append(replace(own, losses=losses, retreated=self._retreat()))

    def report(self, owners: Iterable[int], carried: Iterable[Tally] = ()) -> Combatant:
        """Returns the side's report. `carried` adds what befell its flights and troops after the firing."""
        fought = (
            (s.design.name, s.squad.count, 0 if s.squad.crippled else s.crippled, s.destroyed)
            for s in self.stacks
        )
        forces = _tallied((*fought, *((t.name, t.count, t.crippled, t.destroyed) for t in carried)))
        return Combatant(tuple(owners), forces, tuple(self.volleys))

    def _muster(self) -> None:
        """Notes who is still in the fight, and whether any of them is armed."""
        self.present = [
            stack for stack in self.stacks if not stack.retreated and stack.sound + stack.crippled
        ]
        self.holds = any(stack.is_armed for stack in self.present)

    def _hit(self, damage: int, flights: bool) -> None:
        """Deals damage. A hull is crippled and then destroyed, and a flight is destroyed outright."""
        if not (damage := damage + self._carried[flights]):
            return
        targets = [stack for stack in self.present if (stack.design.kind is UnitKind.FLIGHT) == flights]
        escorts = [stack for stack in targets if stack.design.kind is not UnitKind.CONVOY]
        for group in (escorts, targets[len(escorts) :]):
            for stack, finishing in (*((s, True) for s in group), *((s, False) for s in group)):
                damage = self._wear(stack, damage, finishing, flights)
                if stack.crippled or (stack.sound and not finishing):
                    self._carried[flights] = damage
                    return
        self._carried[flights] = 0

    def _wear(self, stack: Stack, damage: int, finishing: bool, flights: bool) -> int:
        """Returns the damage that is left."""
        defence = self.stat(stack, "defence")
        last = defence * self.rules.war.finishing // 100
        if finishing:
            sunk = min(stack.crippled, damage // last)
            stack.crippled -= sunk
            return damage - sunk * last
        whole = defence if flights else defence + last
        sunk = min(stack.sound, damage // whole)
        stack.sound, damage = stack.sound - sunk, damage - sunk * whole
        if stack.sound and damage >= defence:
            stack.sound, stack.crippled, damage = stack.sound - 1, stack.crippled + 1, damage - defence
        return damage

    def _worth(self) -> dict[tuple[int, Stance], int]:
        """Returns the worth of each command and stance, in hundredths."""
        worth: dict[tuple[int, Stance], int] = {}
        for stack in self.stacks:
            key = stack.command, stack.stance
            fit = 100 * stack.sound + self.rules.war.crippled_worth * stack.crippled
            worth[key] = worth.get(key, 0) + stack.worth * fit
        return worth

    def _retreat(self) -> bool:
        worth, defenceless, leaving = self._worth(), not self.holds, False
        for stack in self.present:
            key, limit = (stack.command, stack.stance), self.rules.war.stances[stack.stance].retreat
            beaten = (self._opening[key] - worth[key]) * 100 >= self._opening[key] * limit
            if stack.can_retreat and (beaten or defenceless):
                stack.retreated = leaving = True
        if leaving:
            self._muster()
        return leaving


def fight(one: Side, other: Side, rolls: Rolls) -> Outcome:
    """Fights a battle, and returns its outcome for `one`. Both sides fire at once, and keep their losses."""
    war = one.rules.war
    for number in range(war.rounds):
        if not (one.present and other.present and (one.holds or other.holds)):
            break
        ours = one.fire(other, rolls.die(war.die), number == 0)
        theirs = other.fire(one, rolls.die(war.die), number == 0)
        one.suffer(ours, theirs)
        other.suffer(theirs, ours)
    if one.holds == other.holds:
        return Outcome.DRAWN
    return Outcome.WON if one.holds else Outcome.LOST


def reversed_outcome(outcome: Outcome) -> Outcome:
    return {Outcome.WON: Outcome.LOST, Outcome.LOST: Outcome.WON}.get(outcome, outcome)


def cost_destroyed(stacks: Sequence[Stack]) -> int:
    return sum(stack.destroyed * stack.design.price for stack in stacks)


def _tallied(rows: Iterable[tuple[str, int, int, int]]) -> tuple[Tally, ...]:
    sums: dict[str, tuple[int, int, int]] = {}
    for name, count, crippled, destroyed in rows:
        so_far = sums.get(name, (0, 0, 0))
        sums[name] = so_far[0] + count, so_far[1] + crippled, so_far[2] + destroyed
    return tuple([Tally(name, *numbers) for name, numbers in sums.items() if any(numbers)])
