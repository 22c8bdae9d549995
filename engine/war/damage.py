"""How a volley is shared among the enemy's designs, and what it does to each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from engine.rules.fleets import Design
from engine.war.hulls import Profile
from engine.war.stacks import Stack

WHOLE = 10**9  # the parts into which a volley is shared


@dataclass(eq=False, slots=True)
class Group:
    """A side's units of one design. Fire falls on one of them at a time."""

    design: Design
    profile: Profile
    stacks: list[Stack] = field(default_factory=list)
    defences: list[int] = field(default_factory=list)  # each stack's DV, in hundredths
    dents: int = 0  # damage that is too small to tell yet

    @property
    def exposed(self) -> int:
        """Returns the cost of its units in the line."""
        return sum([stack.in_line * stack.worth for stack in self.stacks])

    def take(self, damage: int, finishing: int) -> int:
        """Deals damage to the units in the line, and returns what is over once all of them are destroyed.

        A hull is crippled and then destroyed, and a flight is destroyed outright.
        """
        damage, self.dents = damage + self.dents, 0
        for stack, defence in zip(self.stacks, self.defences, strict=True):
            if crippled := min(stack.crippled, stack.in_line):
                last = max(1, defence * finishing // 100)
                sunk = min(crippled, damage // last)
                stack.crippled -= sunk
                stack.in_line -= sunk
                damage -= sunk * last
                if sunk < crippled:
                    self.dents = damage
                    return 0
        for stack, defence in zip(self.stacks, self.defences, strict=True):
            whole = defence if stack.is_flight else defence + defence * finishing // 100
            sunk = min(stack.in_line, damage // whole)
            stack.sound -= sunk
            stack.in_line -= sunk
            damage -= sunk * whole
            if stack.in_line:
                if damage >= defence:
                    stack.sound, stack.crippled = stack.sound - 1, stack.crippled + 1
                    damage -= defence
                self.dents = damage
                return 0
        return damage


def share_out(
    groups: Sequence[Group], damage_to: Callable[[Profile], int], finishing: int, spent: dict[Group, int]
) -> int:
    """Shares a volley by the groups' cost in the line, and returns the parts of it that found no target.

    `damage_to` gives what the whole volley would do to a design. A share that outlasts its targets is shared
    again among the rest. `spent` holds the parts that have fallen on each group, and is added to.
    """
    parts = WHOLE - sum(spent.values())
    while parts and (targets := [(group, cost) for group in groups if (cost := group.exposed)]):
        line, over = sum([cost for _, cost in targets]), 0
        for group, cost in targets:
            # Rounding up keeps a third of 300 from coming to 99.
            share, whole = -(-parts * cost // line), damage_to(group.profile)
            left = group.take(whole * share // WHOLE, finishing)
            unspent = min(share, left * WHOLE // whole) if whole else 0
            spent[group] = spent.get(group, 0) + share - unspent
            over += unspent
        parts = over
    return max(0, parts)
