"""Lays out the MULEs of a colony that is there when the campaign begins."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

from engine.base.amounts import FULL
from engine.base.records import replace
from engine.colonies.effects import ColonyView
from engine.colonies.output import mule_outputs, taste
from engine.plots.allowances import allowance, may_hold_more, plots_held
from engine.state.colony import UNCLAIMED, Colony, Site
from engine.surface.grid import NEIGHBOURS, SQUARES, marked, terrains_by_letter, walks


def best_layout(colony_view: ColonyView, spare: Sequence[Site], lacks: Mapping[str, int]) -> Colony:
    """Returns the home with the fewest Outposts, and then plots, that sustain it and leave a plot to claim.

    Where nothing does both, sustaining it comes first.
    """

    def flaws(attempt: tuple[Colony, int]) -> tuple[int, bool]:
        colony, short = attempt
        return short, not may_hold_more(replace(colony_view, colony=colony))

    tried: list[tuple[Colony, int]] = []
    for outposts in range(colony_view.rules.home.outposts + 1):
        for sites in combinations(spare, outposts):
            opened = replace(colony_view.colony, sites=(*colony_view.colony.sites, *sites))
            tried.append(with_mules(replace(colony_view, colony=opened), lacks))
        if not all(any(flaws(attempt)) for attempt in tried):
            break
    return min(tried, key=lambda each: (flaws(each), len(each[0].sites), plots_held(each[0])))[0]


def with_mules(colony_view: ColonyView, lacks: Mapping[str, int]) -> tuple[Colony, int]:
    """Gives each MULE to the good that is most lacking. Returns the colony and how much it still lacks."""
    rules, colony = colony_view.rules, colony_view.colony
    wanted, made = Counter(lacks), Counter[str]()
    already = mule_outputs(colony_view)
    for _ in range(allowance(colony_view).value - plots_held(colony)):
        plots = (
            (good, plot)
            for good, _ in (wanted - made).most_common()
            for plot in sorted(_plots(colony_view, colony, good), key=lambda plot: plot[0], reverse=True)
        )
        if (best := next(plots, None)) is None:
            break
        good, (_, site, square) = best
        colony = colony.with_site(replace(site, plots=marked(site.plots, square, rules.outfits[good].letter)))
        # One MULE can change what the others make, where a planet has a main crop.
        outputs = mule_outputs(replace(colony_view, colony=colony))
        made = Counter({key: amount - already[key] for key, amount in outputs.items()})
        wanted.update(rules.outfits[good].needs)
    return colony, (wanted - made).total()


def _plots(colony_view: ColonyView, colony: Colony, good: str) -> Iterator[tuple[tuple[int, int], Site, int]]:
    """Yields the free plots that can make a good, each with its merit: what it adds, then how near it is."""
    rules = colony_view.rules
    terrains, letter, surface = terrains_by_letter(rules), rules.outfits[good].letter, rules.surface
    for site in colony.sites:
        factor = next((part.value for part in taste(colony_view, site.planet)), FULL)
        alike = [square for square in SQUARES if site.plots[square] == letter]
        beside = {other for square in alike for other in NEIGHBOURS[square]}
        lonely = Counter(other for square in alike if square not in beside for other in NEIGHBOURS[square])
        walk, group = walks(rules, site.terrain), surface.learning_group
        # The learning curve raises every like plot, and not only the new one.
        learned = (len(alike) + 1) * ((len(alike) + 1) // group) - len(alike) * (len(alike) // group)
        for square in SQUARES:
            yields = terrains[site.terrain[square]].yields
            if site.plots[square] == UNCLAIMED and good in yields:
                adds = yields[good] + surface.scale_bonus * ((square in beside) + lonely[square]) + learned
                yield (adds * factor, -walk[square]), site, square
