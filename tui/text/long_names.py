"""Long names give way in a row that is too wide, so that the words after them still show.

A name can turn up in any sentence on any screen, so the open campaign lends its names to all that cut text.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from tui.text.safe_text import cells_of, elided

if TYPE_CHECKING:
    from engine.campaign import Campaign
    from engine.view.own import View

IN_A_SENTENCE, ALONE = 16, 5  # the fewest cells that a name keeps
FEW_WORDS = 12  # cells beside a name, up to which it counts as alone
LONG_PLACE, LONG_EMPIRE = 8, 20  # cells
LONGEST_TAIL = 4


def short_name(name: str, width: int) -> str:
    """Cuts a name with …, keeping a short last word, since that may be all that tells two names apart."""
    head, _, tail = name.rpartition(" ")
    kept = len(cells_of(tail)) + 1
    if len(cells_of(name)) <= width or not head or kept > min(LONGEST_TAIL + 1, width // 2):
        return elided(name, width)
    return f"{elided(head, width - kept).replace(' …', '…')} {tail}"


def _other_names(view: View) -> tuple[list[str], list[str]]:
    """Returns the names of the fleets, and those of the empires."""
    fleets = [fleet.name for fleet in view.empire.fleets if fleet.name]
    return fleets, [view.empire.name, *(other.name for other in view.known_empires)]


class LongNames:
    """The long names in a view. They are looked for only when a row overflows."""

    def __init__(self, view: View) -> None:
        self.chart, self.others = view.chart, _other_names(view)
        fleets, empires = self.others
        own = *(system.name for system in view.chart.systems.values()), *fleets
        # The generator's stars have one word each, and are cut like any other text.
        names = {n for n in own if len(cells_of(n)) > (LONG_PLACE if " " in n else IN_A_SENTENCE)}
        names.update(name for name in empires if len(cells_of(name)) > LONG_EMPIRE)
        self._pattern = re.compile("|".join(map(re.escape, sorted(names, key=len)[::-1]))) if names else None

    def squeezed(self, texts: Sequence[str], excess: int) -> Sequence[str]:
        """Shortens the longest names in a row's texts, by up to `excess` cells in all."""
        if self._pattern is None:
            return texts
        sizes = [len(cells_of(name)) for text in texts for name in self._pattern.findall(text)]
        if not sizes:
            return texts
        rest = sum(len(cells_of(text)) for text in texts) - sum(sizes)
        width, least = max(sizes), ALONE if rest <= FEW_WORDS else IN_A_SENTENCE
        while width > least and sum(max(0, size - width) for size in sizes) < excess:
            width -= 1
        return [self._pattern.sub(lambda name: short_name(name[0], width), text) for text in texts]


class _Lender:
    campaign: Campaign | None = None
    view: View | None = None
    names: LongNames | None = None


def lend_names(campaign: Campaign) -> None:
    _Lender.campaign = campaign


def take_back_names(campaign: Campaign) -> None:
    """Forgets a campaign that has closed, unless another has opened since."""
    if _Lender.campaign is campaign:
        _Lender.campaign = _Lender.view = _Lender.names = None


def squeezed(texts: Sequence[str], excess: int) -> Sequence[str]:
    """Shortens the open campaign's long names in a row that is `excess` cells too wide."""
    if excess <= 0 or (campaign := _Lender.campaign) is None:
        return texts
    view, names = campaign.view, _Lender.names
    is_current = names and (
        view is _Lender.view or (names.chart is view.chart and names.others == _other_names(view))
    )
    if names is None or not is_current:
        names = LongNames(view)
    _Lender.view, _Lender.names = view, names
    return names.squeezed(texts, excess)
