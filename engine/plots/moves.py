"""The changes to a planet's MULEs that gain most in credits a turn, and the empire's best free plots."""

from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import combinations

from engine.base.amounts import FULL
from engine.base.records import Record
from engine.colonies.output import favours_a_crop, yield_scale
from engine.plots.allowances import may_hold_more
from engine.plots.payback import Payback, fitting_payback, store_prices
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.state.colony import UNCLAIMED, Colony, Site
from engine.surface.assay_odds import site_odds
from engine.surface.grid import SQUARES, STORE, walks
from engine.surface.yields import PlanetYields, can_make, mules
from engine.view.own import View

MOST_MOVES = 3  # for one planet

Fits = Mapping[int, str]  # the good that the MULE on each of these squares is to make


class MoveKind(StrEnum):
    PLACE = "place"
    REFIT = "refit"
    SWAP = "swap"


class Move(Record, frozen=True):
    """A new MULE, a refit, or two MULEs that trade outfits."""

    kind: MoveKind
    system: int
    planet: int
    fits: Fits
    payback: Payback
    claims: bool  # it takes the colony's claim for the turn
    guessed: bool  # its gain rests on a deposit whose level is not known

    @property
    def square(self) -> int:
        return next(iter(self.fits))


def best_moves(view: View, colony: Colony, site: Site) -> list[Move]:
    """Returns the planet's moves that gain most, best first. No two of them share a plot.

    It heeds the land, the crews and this turn's claim, but not the credits or the Store's MULEs.
    """
    rules = view.at(colony).local_rules
    squares = _workable(colony, site, may_hold_more(view.at(colony)) and not colony.claimed)
    return _best(view, colony, site, [*_singles(rules, site, squares), *_swaps(rules, site, squares)])


def free_plots(view: View) -> list[Move]:
    """Returns a MULE for each planet's best plots that have none, best first over the whole empire.

    An unclaimed plot counts where its colony has room, even if it must wait for next turn's claim.
    """
    found = []
    for colony in view.empire.colonies:
        roomy, rules = may_hold_more(view.at(colony)), view.at(colony).local_rules
        for site in colony.sites:
            taken = mules(view.rules, site)
            squares = [square for square in _workable(colony, site, roomy) if square not in taken]
            found += _best(view, colony, site, list(_singles(rules, site, squares)))
    return sorted(found, key=lambda move: -move.payback.gain.value)


def _workable(colony: Colony, site: Site, may_claim: bool) -> list[int]:
    """Returns the plots that a crew could be sent to."""
    busy = {STORE, *(job.square for job in colony.jobs if job.planet == site.planet)}
    if colony.auction and colony.auction.planet == site.planet:
        busy.add(colony.auction.square)
    return [s for s in SQUARES if s not in busy and (may_claim or site.plots[s] != UNCLAIMED)]


def _singles(rules: Rules, site: Site, squares: Iterable[int]) -> Iterator[Fits]:
    standing = mules(rules, site)
    for square in squares:
        for good in rules.outfits:
            if standing.get(square) != good and can_make(rules, site, square, good):
                yield {square: good}


def _swaps(rules: Rules, site: Site, squares: Iterable[int]) -> Iterator[Fits]:
    standing = mules(rules, site)
    for one, other in combinations([square for square in squares if square in standing], 2):
        fits = {one: standing[other], other: standing[one]}
        if fits[one] != fits[other] and all(can_make(rules, site, *fit) for fit in fits.items()):
            yield fits


class _Gains:
    """Gives the gain of `fitting_payback` without its parts, quickly enough to weigh every move."""

    def __init__(self, view: View, colony: Colony, site: Site) -> None:
        rules, self._prices = view.at(colony).local_rules, store_prices(view)
        self._standing, self._scale = mules(rules, site), yield_scale(view.at(colony), site.planet)
        self._yields = {good: PlanetYields(rules, site, good) for good in rules.outfits}
        self._needs = {
            good: sum(amount * self._prices[need] // FULL for need, amount in outfit.needs.items())
            for good, outfit in rules.outfits.items()
        }

    def of(self, fits: Fits) -> int:
        coming = {good: square for square, good in fits.items()}
        going = {self._standing[square]: square for square in fits if square in self._standing}
        gain = sum(self._needs[good] for good in going) - sum(self._needs[good] for good in coming)
        for good in coming | going:
            yields = self._yields[good]
            after = yields.output_with(coming.get(good), without=going.get(good))
            change = self._scale(good, after) - self._scale(good, yields.output)
            worth = abs(change) * self._prices[good] // FULL
            gain += worth if change > 0 else -worth
        return gain


def _best(view: View, colony: Colony, site: Site, candidates: list[Fits]) -> list[Move]:
    """Picks the greatest gains. A tie goes to the fewest jobs, then a held plot, then the nearest."""
    if not candidates:
        return []
    gains, walk = _Gains(view, colony, site), walks(view.rules, site.terrain)

    def effort(fits: Fits) -> tuple[int, bool, int]:
        return len(fits), _claims(site, fits), sum(walk[square] for square in fits)

    gainful = [(gains.of(fits), fits) for fits in candidates]
    if favours_a_crop(view.at(colony)):
        gainful = _weighed_in_full(view, colony, site, gainful)
    gainful = [(gain, fits) for gain, fits in gainful if gain > 0]
    moves, used = list[Move](), set[int]()
    for _, fits in sorted(gainful, key=lambda weighed: (-weighed[0], effort(weighed[1]))):
        if len(moves) < MOST_MOVES and used.isdisjoint(fits):
            moves.append(_move(view, colony, site, fits))
            used.update(fits)
    return moves


def _weighed_in_full(
    view: View, colony: Colony, site: Site, rough: list[tuple[int, Fits]]
) -> list[tuple[int, Fits]]:
    """Returns the best few of each kind of change, with gains that count a change of main crop.

    Moves that put in and take out the same goods leave the same main crop, so rough gains can rank those.
    """
    standing, kinds = mules(view.rules, site), dict[frozenset[tuple[str, str | None]], list[Fits]]()
    for _, fits in sorted(rough, key=lambda weighed: -weighed[0]):
        kinds.setdefault(frozenset((good, standing.get(s)) for s, good in fits.items()), []).append(fits)
    best = (fits for alike in kinds.values() for fits in alike[:MOST_MOVES])
    return [(fitting_payback(view, colony, site, fits).gain.value, fits) for fits in best]


def _claims(site: Site, fits: Fits) -> bool:
    return any(site.plots[square] == UNCLAIMED for square in fits)


def _move(view: View, colony: Colony, site: Site, fits: Fits) -> Move:
    standing = mules(view.rules, site)
    single = MoveKind.REFIT if standing.keys() & fits else MoveKind.PLACE
    mines = (square for square, good in fits.items() if CRYSTITE in (good, standing.get(square)))
    return Move(
        MoveKind.SWAP if len(fits) > 1 else single,
        colony.system,
        site.planet,
        fits,
        fitting_payback(view, colony, site, fits),
        _claims(site, fits),
        guessed=any(not site_odds(site)[square].certain for square in mines),
    )
