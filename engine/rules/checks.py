"""What must hold across the parts of a rule set, so that rules which load also play and save."""

from collections.abc import Iterator, Mapping

from engine.errors import BadData, require
from engine.kinds import LONGEST_NAME, MOST_RESOURCES
from engine.rules.economy import CARE, CREDITS
from engine.rules.model import Rules
from engine.rules.surface import Outfit, Terrain

Path = tuple[str, ...]

_STORE = "S"
_GENERATED = f".~123{_STORE}"
# Each of these keeps a figure that grows from it within what a save can hold.
_MOST_CAPACITY = 1000
_MOST_TRAVEL = 100
_MOST_JOB_TIME = 1000
_LONGEST_RACE = LONGEST_NAME - len(" Empire")
# Finishing turns are found by playing this far ahead after each order.
_FARTHEST_HORIZON = 200


def check_rules(rules: Rules) -> None:
    """Raises BadData."""
    _check_resources(rules)
    _check_regions(rules)
    _check_costs(rules)
    _check_surface(rules)
    _check_home(rules)
    _check_sizes(rules)


def _check_resources(rules: Rules) -> None:
    resources = rules.resources
    found = len(resources)
    require(found <= MOST_RESOURCES, f"expected at most {MOST_RESOURCES}, found {found}", "resources")
    require(CARE not in resources, "care is never stocked; choose another name", "resources", CARE)
    credits, money = resources[CREDITS], ("resources", CREDITS)
    require(credits.held_by == "empire", 'expected "empire": all colonies share credits', *money, "held_by")
    require(credits.stored, "expected 0: credits are what leftovers convert into", *money, "converts")
    for path, goods in _drawn_from_the_empire(rules):
        for good, amount in goods.items():
            if amount and resources[good].held_by != "empire":
                raise BadData(
                    f"expected a resource that the empire holds, but each colony holds its own {good}",
                    *path,
                    good,
                )


def _drawn_from_the_empire(rules: Rules) -> Iterator[tuple[Path, Mapping[str, int]]]:
    yield from _each(rules, "needs", "regions", "outfits")
    yield from _each(rules, "diet", "races")
    yield from _each(rules, "upkeep", "buildings", "designs")


def _each(rules: Rules, field: str, *tables: str) -> Iterator[tuple[Path, Mapping[str, int]]]:
    """One bundle of goods from every entry of these tables, with its place in a file."""
    for table in tables:
        for key, entry in getattr(rules, table).items():
            yield (table, key, field), getattr(entry, field)


def _check_regions(rules: Rules) -> None:
    for key, region in rules.regions.items():
        if region.slider == (region.per == "building"):
            wanted = '"output", "utilized" or "census" with' if region.slider else '"building" without'
            raise BadData(f"expected {wanted} slider = true, found {region.per!r}", "regions", key, "per")
    require(len(rules.sliders) >= 2, "expected at least two regions with slider = true", "regions")


def _check_costs(rules: Rules) -> None:
    free = "expected a cost above 0: no project is free"
    for path, cost in _each(rules, "cost", "buildings", "designs"):
        require(any(cost.values()), free, *path)
    require(rules.colonies.productivity_cost, free, "colonies", "productivity_cost")


def _check_surface(rules: Rules) -> None:
    _check_letters("terrains", rules.terrains, {})
    _check_letters("outfits", rules.outfits, {".": "unclaimed plots", "o": "bare plots"})
    letters = {terrain.letter for terrain in rules.terrains.values()}
    for letter in _GENERATED:
        require(
            letter in letters, f"expected one with letter = {letter!r}: planets are made of it", "terrains"
        )
    for key, terrain in rules.terrains.items():
        path = "terrains", key, "yields"
        require(
            terrain.letter != _STORE or not terrain.yields, "expected none: no MULE works the Store", *path
        )
        for good in terrain.yields:
            require(good in rules.outfits, f"no MULE makes this; add [outfits.{good}]", *path, good)


def _check_letters(table: str, entries: Mapping[str, Terrain | Outfit], taken: dict[str, str]) -> None:
    for key, entry in entries.items():
        letter, path = entry.letter, (table, key, "letter")
        require(letter.isascii(), f"expected an ASCII letter, digit or sign, found {letter!r}", *path)
        require(letter not in taken, f"{letter!r} already marks {taken.get(letter)}; choose another", *path)
        taken[letter] = key


def _check_home(rules: Rules) -> None:
    home = rules.home
    require(home.morale <= home.census, f"expected at most home.census, {home.census}", "home", "morale")
    for field, keys in (("traits", home.traits), ("buildings", home.buildings)):
        require(len(set(keys)) == len(keys), "expected each only once", "home", field)
    for place, key in enumerate(home.buildings):
        in_orbit = rules.buildings[key].queue == "system"
        require(in_orbit, 'expected a building with queue = "system"', "home", "buildings", place)


def _check_sizes(rules: Rules) -> None:
    for table in ("importances", "traits"):
        for key, entry in getattr(rules, table).items():
            _at_most(entry.capacity, _MOST_CAPACITY, table, key, "capacity")
    _at_most(rules.home.census, _MOST_CAPACITY, "home", "census")
    _at_most(rules.home.productivity, _MOST_CAPACITY, "home", "productivity")
    at_home = sum(rules.traits[key].capacity for key in rules.home.traits)
    require(
        at_home <= _MOST_CAPACITY, f"expected at most {_MOST_CAPACITY:,} Capacity in all", "home", "traits"
    )
    for key, terrain in rules.terrains.items():
        _at_most(terrain.travel, _MOST_TRAVEL, "terrains", key, "travel")
    _at_most(rules.surface.job_time, _MOST_JOB_TIME, "surface", "job_time")
    _at_most(rules.colonies.horizon, _FARTHEST_HORIZON, "colonies", "horizon")
    for key, race in rules.races.items():
        short = len(race.name) <= _LONGEST_RACE
        require(short, f"expected at most {_LONGEST_RACE} characters", "races", key, "name")


def _at_most(value: int, most: int, *path: str) -> None:
    require(value <= most, f"expected at most {most:,}, found {value:,}", *path)
