"""The surface generator. A planet type is its settings, and the classic map is one of them."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate

from engine.base.dice import Dice, Rolls
from engine.base.field_types import COLUMNS, ROWS
from engine.rules.galaxy import PlanetType
from engine.rules.model import Rules
from engine.rules.surface import PLAINS, RIVER, STORE_LETTER, TALLEST, Blooms
from engine.state.colony import Site
from engine.state.galaxy import Deposit
from engine.surface.grid import NEIGHBOURS, SQUARES, STORE, steps
from engine.surface.makeup import made_up

CLASSIC = "terrestrial"
RIVER_BED = tuple(square for square in SQUARES[STORE % COLUMNS :: COLUMNS] if square != STORE)


def generate_surface(
    rules: Rules, seed: int, system: int, planet: int, kind: str = CLASSIC
) -> tuple[Site, Deposit]:
    """Returns a planet's surface, the same whenever and by whomever it is first landed on."""
    rolls, settings = Dice(seed).rolls("surface", system, planet), made_up(rules, kind)
    land = [PLAINS] * len(SQUARES)
    land[STORE] = STORE_LETTER
    _run_river(land, settings.river, rolls)
    _raise_mountains(land, settings, rolls)
    _spread(land, terrain_counts(rules, settings, land.count(PLAINS)), rules.surface.ragged, rolls)
    site = Site(planet, "".join(land), blooms=settings.blooms)
    return site, Deposit(system, planet, _crystite(settings.blooms, rolls))


def terrain_counts(rules: Rules, kind: PlanetType, squares: int) -> dict[str, int]:
    """Returns how many of so many open squares each shared terrain takes, by letter."""
    # Rounding the running total keeps the sum within the squares.
    ends = [(squares * share + 50) // 100 for share in accumulate(kind.shares.values(), initial=0)]
    return {rules.terrains[key].letter: ends[n + 1] - ends[n] for n, key in enumerate(kind.shares)}


def _run_river(land: list[str], length: int, rolls: Rolls) -> None:
    """Lays the river. A short one runs in from the top or the bottom edge, and a long one grows a branch."""
    from_below = length < len(RIVER_BED) and rolls.below(2)
    for square in (RIVER_BED[::-1] if from_below else RIVER_BED)[:length]:
        land[square] = RIVER
    head: int | None = None
    for _ in range(length - len(RIVER_BED)):
        banks = [s for s in SQUARES if land[s] == PLAINS and _waters_beside(land, s)]
        # It keeps one square wide, and flows on from its head, for as long as there is room to.
        narrow = [square for square in banks if _waters_beside(land, square) == 1]
        onward = [square for square in narrow if head in NEIGHBOURS[square]]
        head = rolls.pick(onward or narrow or banks)
        land[head] = RIVER


def _waters_beside(land: Sequence[str], square: int) -> int:
    return sum(land[other] == RIVER for other in NEIGHBOURS[square])


def _raise_mountains(land: list[str], kind: PlanetType, rolls: Rolls) -> None:
    """Shares the mountains evenly among the ten banks, and the peaks among the mountains' rows."""
    banks = [[square for square in bank if land[square] == PLAINS] for bank in _banks()]
    counts = _dealt(kind.mountains, [len(bank) for bank in banks], rolls)
    peaks = _dealt(kind.peaks, [TALLEST] * kind.mountains, rolls)
    for row in range(ROWS):
        homes = [banks[side] for side in (2 * row, 2 * row + 1) for _ in range(counts[side])]
        heights = _heights(sum(peaks.pop() for _ in homes), len(homes), rolls)
        for bank, height in zip(homes, heights, strict=True):
            land[bank.pop(rolls.below(len(bank)))] = str(height)


@cache
def _banks() -> tuple[range, ...]:
    """Returns each row's two halves. The middle square, where it is dry, goes left and right by turns."""
    banks: list[range] = []
    for start in SQUARES[::COLUMNS]:
        divide = start + COLUMNS // 2 + start // COLUMNS % 2
        banks += range(start, divide), range(divide, start + COLUMNS)
    return tuple(banks)


def _dealt(count: int, room: Sequence[int], rolls: Rolls) -> list[int]:
    """Deals things round and round, as far as each place has room. The last, short round goes by lot."""
    hands = [0] * len(room)
    while count:
        takers = [place for place, most in enumerate(room) if hands[place] < most]
        for place in takers if count >= len(takers) else rolls.shuffled(takers)[:count]:
            hands[place] += 1
            count -= 1
    return hands


def _heights(peaks: int, mountains: int, rolls: Rolls) -> list[int]:
    """Drops each peak on any of a row's mountains, then evens out any that are too tall or too low."""
    heights = [0] * mountains
    for _ in range(peaks):
        heights[-1 - rolls.below(mountains)] += 1
    while heights and (min(heights) < 1 or max(heights) > TALLEST):
        tallest, lowest = heights.index(max(heights)), heights.index(min(heights))
        heights[tallest] -= 1
        heights[lowest] += 1
    return heights


def _spread(land: list[str], counts: dict[str, int], ragged: int, rolls: Rolls) -> None:
    """Gathers each terrain around a point of its own. The scarcest go first, and so stay whole."""
    for letter in sorted(counts, key=counts.__getitem__):
        away = _steps_from(rolls.pick(SQUARES))
        free = [square for square in SQUARES if land[square] == PLAINS]
        for square in sorted(free, key=lambda square: away[square] + rolls.below(ragged))[: counts[letter]]:
            land[square] = letter


@cache
def _steps_from(point: int) -> tuple[int, ...]:
    return tuple(steps(point, square) for square in SQUARES)


@cache
def _diamond(point: int, level: int) -> str:
    return "".join(str(max(0, level - away)) for away in _steps_from(point))


def _crystite(blooms: Blooms, rolls: Rolls) -> str:
    diamonds = [_diamond(rolls.pick(SQUARES), blooms.level) for _ in range(blooms.count)]
    return "".join(map(max, zip("0" * len(SQUARES), *diamonds, strict=True)))
