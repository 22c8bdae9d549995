"""Who stands in the line of battle, and who waits in reserve."""

from collections.abc import Sequence

from engine.rules.fleets import UnitKind
from engine.rules.war import WarRules
from engine.war.stacks import Stack


def unberthed(stacks: Sequence[Stack]) -> int:
    """Returns by how many the flights outnumber the berths."""
    flights = sum([stack.sound + stack.crippled for stack in stacks if stack.is_flight])
    return flights and max(0, flights - sum([s.design.carries * (s.sound + s.crippled) for s in stacks]))


def keep_in_hangars(war: WarRules, stacks: Sequence[Stack]) -> None:
    """Leaves out the flights that a colony cannot launch, the cheapest first.

    Only flak hurts a flight that has no carrier to lose, so enough of them would hold off any fleet.
    """
    spare = max(0, unberthed(stacks) - war.hangars) if war.hangars else 0
    for stack in sorted(stacks, key=lambda stack: stack.worth) if spare else ():
        if stack.is_flight:
            stack.hangared = stack.grounded = min(spare, stack.sound + stack.crippled)
            spare -= stack.hangared


def ground_flights(stacks: Sequence[Stack], from_colony: int) -> None:
    """Takes the flights that have lost their carriers out of the fight, the cheapest first."""
    lost = max(0, unberthed(stacks) - from_colony)
    for stack in stacks:
        if stack.is_flight:
            adrift = min(lost, stack.sound + stack.crippled - stack.hangared)
            stack.grounded, lost = stack.hangared + adrift, lost - adrift


def form_lines(war: WarRules, stacks: Sequence[Stack]) -> bool:
    """Fills the line of ships and flights, and that of bases. Returns whether any are left in reserve.

    Troops all fight at once, and convoys stand in no line.
    """
    afloat, bases = [], []
    for stack in stacks:
        kind = stack.design.kind
        stack.in_line = 0 if kind is UnitKind.CONVOY else stack.able
        if kind is UnitKind.BASE:
            bases.append(stack)
        elif stack.is_flight or kind is UnitKind.SHIP:
            afloat.append(stack)
    return _form(afloat, war.line) | _form(bases, war.base_line)


def _form(stacks: Sequence[Stack], room: int) -> bool:
    """Cuts the line down to its room. The fit stand first, then the weakened, and then the unarmed."""
    if not room or sum([stack.in_line * stack.worth for stack in stacks]) <= room:
        return False
    flying = any(stack.is_flight for stack in stacks)
    waves: tuple[list[Stack], ...] = [], [], []
    for stack in stacks:
        if flying and stack.design.carries:
            waves[0].append(stack)  # flights cannot fight while their carriers hide
        elif stack.is_armed:
            waves[stack.squad.crippled or stack.in_reserve].append(stack)
        else:
            waves[2].append(stack)
    # A unit that is dearer than the whole line still fights, alone.
    room = max(room, *[stack.worth for stack in stacks])
    for wave in waves:
        room = _fill(wave, room)
    return True


def _fill(wave: Sequence[Stack], room: int) -> int:
    """Fields the same share of every stack, as nearly as whole units allow, and returns the room left."""
    cost = sum([stack.in_line * stack.worth for stack in wave])
    if cost <= room:
        return room - cost
    left, short = room, []
    for stack in wave:
        stack.in_line, remainder = divmod(stack.in_line * room, cost)
        left -= stack.in_line * stack.worth
        short.append((remainder, stack))
    for remainder, stack in sorted(short, key=lambda pair: -pair[0]):
        if remainder and stack.worth <= left:
            stack.in_line, left = stack.in_line + 1, left - stack.worth
    return 0
