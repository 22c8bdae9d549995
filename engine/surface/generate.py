"""The classic surface: a river down the middle, ten mountains, and blooms of crystite."""

from engine.dice import Dice, Rolls
from engine.kinds import COLUMNS, ROWS
from engine.rules.model import Rules
from engine.state.colony import Site
from engine.state.galaxy import Deposit
from engine.surface.grid import SQUARES, STORE, marked, steps

_BANK = COLUMNS // 2
_PEAKS_IN_ROW, _TALLEST = 4, 3


def survey(rules: Rules, seed: int, system: int, planet: int) -> tuple[Site, Deposit]:
    """A planet's surface, the same whenever and by whomever it is first landed on."""
    rolls = Dice(seed).rolls("surface", system, planet)
    terrain = marked("".join(_row(rolls) for _ in range(ROWS)), STORE, "S")
    return Site(planet, terrain, blooms=rules.surface.blooms), Deposit(system, planet, _blooms(rules, rolls))


def _row(rolls: Rolls) -> str:
    left = sum(rolls.below(2) for _ in range(_PEAKS_IN_ROW))
    left = min(max(left, _PEAKS_IN_ROW - _TALLEST), _TALLEST)
    return "~".join(marked("." * _BANK, rolls.below(_BANK), str(n)) for n in (left, _PEAKS_IN_ROW - left))


def _blooms(rules: Rules, rolls: Rolls) -> str:
    points = [rolls.pick(SQUARES) for _ in range(rules.surface.blooms.count)]
    level = rules.surface.blooms.level
    return "".join(str(max([0, *(level - steps(point, square) for point in points)])) for square in SQUARES)
