"""What MULEs make."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from engine.base.amounts import FULL, UNIT
from engine.base.figures import Figure, total
from engine.base.records import replace
from engine.rules.economy import CRYSTITE
from engine.rules.model import Rules
from engine.rules.surface import Terrain
from engine.state.colony import Site
from engine.surface.assay_odds import CrystiteOdds, known_level, site_odds
from engine.surface.grid import (
    AROUND,
    LEVELS,
    NEIGHBOURS,
    goods_by_letter,
    square_name,
    squares_marked,
    terrains_by_letter,
)

# For each square, a bit for each of its neighbours.
_BESIDE, _AROUND = (
    tuple(sum(1 << other for other in others) for others in near) for near in (NEIGHBOURS, AROUND)
)


def can_make(rules: Rules, site: Site, square: int, good: str) -> bool:
    return site.terrain[square] in _grounds(rules.without_designs, good)


def mules(rules: Rules, site: Site) -> Mapping[int, str]:
    """Returns the good that each MULE makes, by square."""
    return _mules(rules.without_designs, site.plots)


class PlanetYields:
    """A planet's MULEs of one good: what they make at full rate, and what one more or fewer would change."""

    def __init__(self, rules: Rules, site: Site, good: str) -> None:
        self._rules, self._site, self._good = rules.without_designs, site, good
        self._grounds, self._most = _grounds(self._rules, good), rules.surface.most_yield * UNIT
        self._near, self._company = _AROUND if rules.surface.diagonals else _BESIDE, _company(self._rules)
        # A MULE stands idle on ground that the colony no longer knows how to work.
        fitted = squares_marked(site.plots, rules.outfits[good].letter)
        squares = [square for square in fitted if site.terrain[square] in self._grounds]
        self._plots, self._alike = self._alone(squares), sum([1 << square for square in squares])
        self.output = self._output(self._plots, self._alike)

    def openings(self, squares: Iterable[int]) -> dict[int, int]:
        """Returns what a new MULE would make, on each of these squares that could take one."""
        terrain, grounds, plots = self._site.terrain, self._grounds, self._plots
        fit = [square for square in squares if terrain[square] in grounds and square not in plots]
        return self._made(self._alone(fit), self._alike, len(plots) + 1)

    def gain(self, square: int) -> int:
        """Returns the gain from a MULE here, including its neighbours' gains."""
        return self._output(self._plots | self._alone((square,)), self._alike | 1 << square) - self.output

    def loss(self, square: int) -> int:
        """Returns the loss from taking away the MULE that is here."""
        others = dict(self._plots)
        others.pop(square, None)
        return self.output - self._output(others, self._alike & ~(1 << square))

    def output_with(self, square: int | None, without: int | None = None) -> int:
        """Returns the output with a MULE on one square, and with the one on another taken away."""
        plots, alike = dict(self._plots), self._alike
        if without is not None:
            plots.pop(without, None)
            alike &= ~(1 << without)
        if square is not None:
            plots |= self._alone((square,))
            alike |= 1 << square
        return self._output(plots, alike)

    def explained(self, square: int) -> Figure:
        rules, mules = self._rules, len(self._plots) + (square not in self._plots)
        terrain, alike = self._terrain(square), (self._near[square] & self._alike).bit_count()
        if terrain.letter not in self._grounds:
            return Figure(rules.resources[self._good].name, 0, note="the colony cannot work this ground")
        beside = _surroundings(rules, self._site.terrain).get(square, ())
        levels = _levels(self._site, (square,) if self._good == CRYSTITE else ())
        figure = total(
            rules.resources[self._good].name,
            Figure(terrain.name, self._grounds[terrain.letter]),
            *(_deposit_explained(terrain, level) for level in levels.values()),
            *(Figure(f"Beside {other.name}", other.beside * UNIT) for other in beside),
            Figure("Economy of scale" if alike else "Standing alone", self._company[alike]),
            Figure("Learning curve", self._learnt(mules)),
        )
        made = self._made(self._alone((square,)), self._alike, mules)[square]
        if made < figure.value:
            return replace(figure, value=made, note=f"no plot makes over {rules.surface.most_yield}")
        return figure

    def _terrain(self, square: int) -> Terrain:
        return terrains_by_letter(self._rules)[self._site.terrain[square]]

    def _alone(self, squares: Iterable[int]) -> dict[int, int]:
        """Returns what the ground, its deposit and its surroundings give, by square."""
        site, ground = self._site, _ground_yields(self._rules, self._site.terrain, self._good)
        plots = {square: ground[square] for square in squares}
        if self._good == CRYSTITE:
            terrains = terrains_by_letter(self._rules)
            for square, level in _levels(site, plots).items():
                found, bonus = _deposit(terrains[site.terrain[square]], level)
                plots[square] += found + bonus
        return plots

    def _learnt(self, mules: int) -> int:
        return mules // self._rules.surface.learning_group * UNIT

    def _made(self, plots: Mapping[int, int], alike: int, mules: int) -> dict[int, int]:
        """Returns each plot's yield. `alike` has a bit for each square that holds a MULE of this good."""
        learnt, most, near, company = self._learnt(mules), self._most, self._near, self._company
        made = {}
        for square, alone in plots.items():
            amount = alone + learnt + company[(near[square] & alike).bit_count()]
            made[square] = amount if amount < most else most
        return made

    def _output(self, plots: Mapping[int, int], alike: int) -> int:
        made = self._made(plots, alike, len(plots))
        for sway in self._site.sways:
            if sway.square in made:
                swayed = min(max(made[sway.square] + sway.adds * UNIT, 0), self._most)
                made[sway.square] = swayed * sway.keeps // 100
        return sum(made.values())


def plot_yield(rules: Rules, site: Site, square: int, good: str) -> Figure:
    """Returns what a MULE for `good` makes on this square at full rate, whether or not one stands there."""
    return PlanetYields(rules, site, good).explained(square)


def for_yields(site: Site) -> Site:
    """Returns the site with only what bears on its yields, as a key for caches."""
    if not (site.queue or site.cards_drawn or site.covers or site.mined):
        return site
    return replace(site, queue=(), cards_drawn=0, covers=(), mined=frozenset())


def site_yields(rules: Rules, site: Site) -> Mapping[str, int]:
    """Returns the planet's output of each good at full rate."""
    return _site_yields(rules.without_designs, for_yields(site))


def planet_yield(rules: Rules, site: Site, good: str, label: str) -> Figure:
    """Returns one good of `site_yields`, plot by plot."""

    def plots() -> Iterator[Figure]:
        for square in (square for square, made in mules(rules, site).items() if made == good):
            yield replace(plot_yield(rules, site, square, good), label=square_name(square).capitalize())

    made = site_yields(rules, site).get(good, 0)
    return Figure(label, made, find=plots if made else None)


def gain(rules: Rules, site: Site, square: int, good: str) -> dict[str, int]:
    """Returns how the planet's output would change with a MULE for `good` here, its neighbours' gains
    included.
    """
    # MULEs of other goods are not affected.
    changes = {good: PlanetYields(rules, site, good).gain(square)}
    if (old := mules(rules, site).get(square, good)) != good:
        changes[old] = -PlanetYields(rules, site, old).loss(square)
    return {key: changes[key] for key in rules.outfits if changes.get(key)}


@lru_cache(maxsize=256)
def _grounds(rules: Rules, good: str) -> Mapping[str, int]:
    """Returns what each terrain that has the good yields, by letter."""
    terrains = terrains_by_letter(rules)
    return {letter: each.yields[good] * UNIT for letter, each in terrains.items() if good in each.yields}


@lru_cache(maxsize=4096)
def _ground_yields(rules: Rules, terrain: str, good: str) -> tuple[int, ...]:
    """Returns what each square's terrain and surroundings give, if it can make the good at all."""
    grounds = _grounds(rules, good)
    yields = [grounds.get(letter, 0) for letter in terrain]
    for square, others in _surroundings(rules, terrain).items():
        yields[square] += sum([other.beside for other in others]) * UNIT
    return tuple(yields)


@lru_cache(maxsize=256)
def _company(rules: Rules) -> tuple[int, ...]:
    """Returns a plot's bonus for each number of like neighbours, from none up."""
    surface, counts = rules.surface, range(1, max(map(len, AROUND)) + 1)
    scale = (surface.scale_bonus * min(count, surface.scale_neighbours) * UNIT for count in counts)
    return surface.lone_bonus * UNIT, *scale


@lru_cache(maxsize=4096)
def _surroundings(rules: Rules, terrain: str) -> Mapping[int, list[Terrain]]:
    """Returns the other terrains beside each square that add to its yield."""
    found: dict[int, list[Terrain]] = {}
    near = AROUND if rules.surface.diagonals else NEIGHBOURS
    for kind in (kind for kind in rules.terrains.values() if kind.beside):
        squares = squares_marked(terrain, kind.letter)
        for square in {other for each in squares for other in near[each]}.difference(squares):
            found.setdefault(square, []).append(kind)
    return found


@lru_cache(maxsize=512)
def _mules(rules: Rules, plots: str) -> Mapping[int, str]:
    goods = goods_by_letter(rules)
    return {square: goods[letter] for square, letter in enumerate(plots) if letter in goods}


@lru_cache(maxsize=2048)
def _site_yields(rules: Rules, site: Site) -> Mapping[str, int]:
    return {
        good: PlanetYields(rules, site, good).output for good in dict.fromkeys(mules(rules, site).values())
    }


def _levels(site: Site, squares: Iterable[int]) -> dict[int, int | CrystiteOdds]:
    """Returns each square's level or, if that is unknown, its odds."""
    known = {square: known_level(site.readings, site.craters, square) for square in squares}
    odds = site_odds(site) if None in known.values() else ()
    return {square: odds[square] if level is None else level for square, level in known.items()}


def _deposit(terrain: Terrain, level: int | CrystiteOdds) -> tuple[int, int]:
    """Returns the crystite that the level gives, and what the terrain adds where there is any."""
    bonus = terrain.deposit_bonus * UNIT
    if isinstance(level, CrystiteOdds):
        return level.expected, bonus and bonus * level.at_least(1) // FULL
    return level * UNIT, bonus if level else 0


def _deposit_explained(terrain: Terrain, level: int | CrystiteOdds) -> Figure:
    found, bonus = _deposit(terrain, level)
    label, part = (
        ("Deposit, a guess", "Expected level")
        if isinstance(level, CrystiteOdds)
        else ("Deposit", LEVELS[level])
    )
    return total(label, Figure(part, found), Figure(terrain.name, bonus)) if bonus else Figure(label, found)
