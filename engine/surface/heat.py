"""What the readings tell of each plot's crystite, as a heat map shows it."""

from engine.base.amounts import FULL, UNIT
from engine.base.records import Record
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.state.colony import Site
from engine.surface.assay_odds import site_odds
from engine.surface.yields import can_make


class Heat(Record, frozen=True):
    expected: int  # hundredths of a level
    sure: int  # the chance of the likeliest level, in millionths
    certain: bool

    @property
    def level(self) -> int:
        """Returns the level nearest to the expected one."""
        return (self.expected + UNIT // 2) // UNIT


def heat_map(rules: Rules, site: Site) -> dict[int, Heat]:
    """Returns the heat of each square that can be mined."""
    return {
        square: Heat(odds.expected, max(odds.ways) * FULL // sum(odds.ways), odds.certain)
        for square, odds in enumerate(site_odds(site))
        if can_make(rules, site, square, CRYSTITE)
    }
