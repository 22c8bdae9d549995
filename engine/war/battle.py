"""A battle, round by round. The turn, the odds on screen and `farlanes battle` all run this."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.base.amounts import UNIT
from engine.base.dice import Rolls
from engine.rules.fleets import Ability, UnitKind
from engine.rules.model import Rules
from engine.rules.war import Stance
from engine.state.war import Combatant, Outcome, Rank, Tally, Volley
from engine.war.damage import WHOLE, Group, share_out
from engine.war.handicaps import handicaps
from engine.war.hulls import FULL, Profile, effect, profile
from engine.war.lines import form_lines, ground_flights, keep_in_hangars, unberthed
from engine.war.stacks import Stack


class Salvo(NamedTuple):
    """A side's fire in one round: each design's AS and AF in hundredths, of which `percent` is dealt."""

    roll: int
    percent: int
    anti_ship: dict[Group, int]
    anti_fighter: dict[Group, int]


class Side:
    """One side of a battle. A side that is not `recorded` keeps no volleys, which makes trials faster."""

    def __init__(self, rules: Rules, stacks: Iterable[Stack], recorded: bool = True) -> None:
        self.rules, self.recorded = rules, recorded
        # The order is fixed, so that the way in which ships are split into fleets decides nothing.
        self.stacks = sorted(
            stacks,
            key=lambda s: (s.worth, s.squad.design, s.squad.stripped, s.squad.supply_level, s.stance),
        )
        groups: dict[str, Group] = {}
        for stack in self.stacks:
            if not (group := groups.get(stack.squad.design)):
                group = groups[stack.squad.design] = Group(stack.design, profile(rules.war, stack.design))
            group.stacks.append(stack)
            group.defences.append(self.stat(stack, "defence"))
        self.groups = list(groups.values())
        self._flights = [g for g in self.groups if g.design.kind is UnitKind.FLIGHT]
        self._convoys = [g for g in self.groups if g.design.kind is UnitKind.CONVOY]
        self._hulls = [g for g in self.groups if g not in self._flights and g not in self._convoys]
        self.volleys: list[Volley] = []
        self._from_colony = unberthed(self.stacks)  # flights that never had a carrier
        keep_in_hangars(rules.war, self.stacks)
        self._muster()
        self._opening = self._worth()

    def stat(self, stack: Stack, name: str) -> int:
        """Returns a stat of one sound unit, in hundredths."""
        value: int = getattr(stack.design, name) * UNIT
        scouting = Ability.SCOUT in stack.design.abilities and not stack.squad.stripped
        if scouting and self.rules.war.stances[stack.stance].scouts == name:
            # The ability costs nothing, so on a large hull it would be a free gift of guns.
            war = self.rules.war
            value += (
                value * war.scout_bonus * war.scout_hull // (100 * max(war.scout_hull, stack.design.price))
            )
        return value

    def firepower(self, name: str, first_round: bool = False) -> int:
        """Returns the total AS or AF of the units in the line, in hundredths."""
        return sum(self._guns(name, first_round).values())

    @property
    def in_fight(self) -> bool:
        return any(stack.able for stack in self.present)

    @property
    def has_flights(self) -> bool:
        return any(group.exposed for group in self._flights)

    def fire(self, foe: "Side", roll: int, first_round: bool) -> Salvo:
        percent = (roll + self.rules.war.die_bonus) * self.rules.war.damage
        anti_fighter = self._guns("anti_fighter", False) if foe.has_flights else {}
        return Salvo(roll, percent, self._guns("anti_ship", first_round), anti_fighter)

    def suffer(self, salvo: Salvo) -> dict[tuple[Group, Group], int]:
        """Takes the foe's fire. If recorded, it returns the damage that each design did to each."""
        war, guns = self.rules.war, salvo.anti_ship

        def damage_to(target: Profile) -> int:
            power = sum([each * effect(war, firer.profile, target) for firer, each in guns.items()])
            return power * salvo.percent // (100 * FULL)

        on_hulls: dict[Group, int] = {}
        on_flights: dict[Group, int] = {}
        if guns and share_out(self._hulls, damage_to, war.finishing, on_hulls) and self._expose_convoys():
            share_out(self._convoys, damage_to, war.finishing, on_hulls)
        if flak := sum(salvo.anti_fighter.values()) * salvo.percent // 100:
            share_out(self._flights, lambda _: flak, war.finishing, on_flights)
        if not self.recorded:
            return {}
        hits = {}
        for fired, spent in ((salvo.anti_ship, on_hulls), (salvo.anti_fighter, on_flights)):
            for firer, power in fired.items():
                for target, parts in spent.items():
                    told = power * effect(war, firer.profile, target.profile)
                    # One part more makes up for the rounding of a share that was not all spent.
                    hits[firer, target] = told * salvo.percent * (parts + 1) // (100 * FULL * WHOLE)
        return hits

    def regroup(self) -> bool:
        """Fills the gaps in the lines, and lets the beaten retreat. Returns whether any did."""
        self._muster()
        worth, defenceless, leaving = self._worth(), not self.holds, False
        for stack in self.present:
            key, limit = (stack.command, stack.stance), self.rules.war.stances[stack.stance].retreat
            beaten = (self._opening[key] - worth[key]) * 100 >= self._opening[key] * limit
            if stack.can_retreat and (beaten or defenceless):
                stack.retreated = leaving = True
                stack.in_line = 0
        if leaving:
            self._muster()
        return leaving

    def report(self, owners: Iterable[int], carried: Iterable[Tally] = ()) -> Combatant:
        """Returns the side's report. `carried` adds what befell its flights and troops after the firing."""
        fought = (
            (s.design.name, s.squad.count, 0 if s.squad.crippled else s.crippled, s.destroyed)
            for s in self.stacks
        )
        forces = _tallied((*fought, *((t.name, t.count, t.crippled, t.destroyed) for t in carried)))
        return Combatant(tuple(owners), forces, tuple(self.volleys), handicaps(self.rules.war, self.stacks))

    def _guns(self, name: str, first_round: bool) -> dict[Group, int]:
        war, guns = self.rules.war, {}
        for group in self.groups:
            power = 0
            for stack in group.stacks:
                if stack.in_line and stack.is_armed:
                    crippled = min(stack.crippled, stack.in_line)
                    # Four percents multiply, so the product is rounded only once.
                    fit = 100 * (stack.in_line - crippled) + war.crippled_power * crippled
                    fit *= war.unsupplied_power if stack.squad.unsupplied else 100
                    fit *= war.unready_power if first_round and stack.unready else 100
                    fit *= war.reserve_power if stack.in_reserve else 100
                    power += self.stat(stack, name) * fit // 100**4
            if power:
                guns[group] = power
        return guns

    def _muster(self) -> None:
        """Notes who is still in the fight and whether any of them is armed, and forms the lines."""
        self.present = [s for s in self.stacks if not s.retreated and s.sound + s.crippled]
        if self._flights:
            ground_flights(self.present, self._from_colony)
        self.holds = any(stack.is_armed and stack.able for stack in self.present)
        self.has_reserves = form_lines(self.rules.war, self.present)

    def _expose_convoys(self) -> bool:
        """Puts the convoys under fire if no other hull is left, and returns whether it did."""
        if any(stack.able and not stack.retreated for group in self._hulls for stack in group.stacks):
            return False
        for stack in self.present:
            if stack.design.kind is UnitKind.CONVOY:
                stack.in_line = stack.able
        return True

    def _worth(self) -> dict[tuple[int, Stance], int]:
        """Returns the worth of each command and stance, in hundredths."""
        worth: dict[tuple[int, Stance], int] = {}
        for stack in self.stacks:
            key = stack.command, stack.stance
            fit = 100 * (stack.sound - stack.grounded) + self.rules.war.crippled_worth * stack.crippled
            worth[key] = worth.get(key, 0) + stack.worth * fit
        return worth


class _Round:
    """A side as it stood when a round opened, from which the round's record is made."""

    def __init__(self, side: Side) -> None:
        self.side = side
        self.health = [(stack, stack.sound, stack.crippled) for stack in side.stacks]
        self.places = {
            group: (sum(s.in_line for s in staying), sum(s.sound + s.crippled - s.in_line for s in staying))
            for group in side.groups
            if (staying := [stack for stack in group.stacks if stack in side.present])
        }

    def record(self, salvo: Salvo, hits: dict[tuple[Group, Group], int], retreated: bool) -> None:
        losses = _tallied(
            (s.design.name, 0, max(0, s.crippled - crippled), sound + crippled - s.sound - s.crippled)
            for s, sound, crippled in self.health
        )
        ranks = tuple(
            Rank(
                group.design.name,
                group.profile.hull,
                group.design.price,
                *places,
                dealt=sum(damage for (firer, _), damage in hits.items() if firer is group),
                taken=sum(damage for (_, target), damage in hits.items() if target is group),
                anti_ship=group.design.anti_ship,
                defence=group.design.defence,
            )
            for group, places in self.places.items()
        )
        anti_ship, anti_fighter = (
            sum(guns.values()) * salvo.percent // 100 for guns in (salvo.anti_ship, salvo.anti_fighter)
        )
        self.side.volleys.append(Volley(salvo.roll, anti_ship, anti_fighter, losses, retreated, ranks))


def fight(one: Side, other: Side, rolls: Rolls) -> Outcome:
    """Fights a battle, and returns its outcome for `one`. Both sides fire at once, and keep their losses.

    Rounds that open with ships in reserve do not count toward the usual limit, so a great battle is longer.
    """
    war, counted = one.rules.war, 0
    for number in range(max(war.rounds, war.most_rounds)):
        if counted == war.rounds or not (one.in_fight and other.in_fight and (one.holds or other.holds)):
            break
        counted += not (one.has_reserves or other.has_reserves)
        ours = one.fire(other, rolls.die(war.die), number == 0)
        theirs = other.fire(one, rolls.die(war.die), number == 0)
        opened = (_Round(one), _Round(other)) if one.recorded else ()
        hits = one.suffer(theirs) | other.suffer(ours)
        retreats = one.regroup(), other.regroup()
        for opening, salvo, retreated in zip(opened, (ours, theirs), retreats, strict=False):
            opening.record(salvo, hits, retreated)
    if one.holds == other.holds:
        return Outcome.DRAWN
    return Outcome.WON if one.holds else Outcome.LOST


def reversed_outcome(outcome: Outcome) -> Outcome:
    return {Outcome.WON: Outcome.LOST, Outcome.LOST: Outcome.WON}.get(outcome, outcome)


def cost_destroyed(stacks: Sequence[Stack]) -> int:
    return sum(stack.destroyed * stack.design.price for stack in stacks)


def cost_lost(stacks: Sequence[Stack]) -> int:
    """Returns the cost of the units destroyed, and of the flights that have lost their carriers."""
    return sum((stack.destroyed + stack.grounded - stack.hangared) * stack.design.price for stack in stacks)


def _tallied(rows: Iterable[tuple[str, int, int, int]]) -> tuple[Tally, ...]:
    sums: dict[str, tuple[int, int, int]] = {}
    for name, count, crippled, destroyed in rows:
        so_far = sums.get(name, (0, 0, 0))
        sums[name] = so_far[0] + count, so_far[1] + crippled, so_far[2] + destroyed
    return tuple([Tally(name, *numbers) for name, numbers in sums.items() if any(numbers)])
