"""What kept a side's guns from their full fire when a battle opened."""

from collections.abc import Sequence

from engine.base.records import Frozen
from engine.rules.war import WarRules
from engine.state.war import Handicap
from engine.war.stacks import Stack


def handicaps(war: WarRules, stacks: Sequence[Stack]) -> Frozen[Handicap, int]:
    """Returns the percent of the side's AS that each handicap took away, where it took any."""
    armed = [(stack, stack.design.anti_ship * stack.squad.count) for stack in stacks if stack.is_armed]
    whole = max(1, sum(guns for _, guns in armed))
    taken = {
        Handicap.SUPPLY: (100 - war.unsupplied_power) * sum(n for s, n in armed if s.squad.unsupplied),
        Handicap.CRIPPLED: (100 - war.crippled_power) * sum(n for s, n in armed if s.squad.crippled),
        Handicap.LAID_UP: (100 - war.reserve_power) * sum(n for s, n in armed if s.in_reserve),
        Handicap.UNREADY: (100 - war.unready_power) * sum(n for s, n in armed if s.unready),
    }
    return Frozen({handicap: lost // whole for handicap, lost in taken.items() if lost >= whole})
