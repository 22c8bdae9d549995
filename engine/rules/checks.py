"""What must hold across the parts of a rule set, so that rules which load also play and save."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from engine.base.amounts import FULL
from engine.base.errors import BadData, require
from engine.base.field_types import COLUMNS, LONGEST_NAME, MOST_RESOURCES, ROWS, hint
from engine.rules.dilemma_checks import check_dilemmas
from engine.rules.economy import CARE, CREDITS, ENERGY, FOOD, SMITHORE
from engine.rules.fleets import UnitKind
from engine.rules.leaders import COMMON_FACTS, FACTS, SLOT
from engine.rules.memory import Deed
from engine.rules.model import Rules
from engine.rules.secret_checks import check_secrets
from engine.rules.surface import PEAKS, PLAINS, RIVER, STORE_LETTER, TALLEST, Outfit, Terrain
from engine.rules.war import Stance

Path = tuple[str, ...]

_WITH_EFFECTS = "buildings", "great_works", "resolutions", "races", "traits", "studies"
_LONGEST_RACE = LONGEST_NAME - len(" Empire")

# A save holds counts up to 10,000. These add up to its counts: Census, growth bonuses and ticks.
_LARGEST = 500
_BOUNDED = (
    ("colonies", "care_shift"),
    ("home", "census"),
    ("home", "productivity"),
    ("lean", "notice"),
    ("surface", "field_time"),
    ("surface", "job_time"),
)
_BOUNDED_IN_EACH = ("importances", "capacity"), ("terrains", "travel"), ("traits", "productivity")
_BOUNDED_EFFECTS = "capacity", "growth", "field_time"


def check_rules(rules: Rules) -> None:
    """Raises BadData if the parts of the rules do not fit together."""
    _check_kinds(rules)
    _check_resources(rules)
    _check_regions(rules)
    _check_costs(rules)
    _check_surface(rules)
    _check_ground_effects(rules)
    _check_wares(rules)
    _check_planet_types(rules)
    _check_events(rules)
    _check_home(rules)
    _check_balance(rules)
    _check_races(rules)
    _check_leaders(rules)
    _check_research(rules)
    check_secrets(rules)
    _check_sizes(rules)
    check_dilemmas(rules)


def _check_kinds(rules: Rules) -> None:
    """Checks the tables in which play looks up every kind, with no default."""
    for deed in Deed:
        require(deed in rules.memory.deeds, f"the key '{deed}' is missing", "memory", "deeds")
    for stance in Stance:
        require(stance in rules.war.stances, f"the key '{stance}' is missing", "war", "stances")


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
    yield from _each(rules, "cost", "great_works", "studies")
    yield ("beacon", "power"), rules.beacon.power
    yield ("designer", "fuel"), {ENERGY: rules.designer.fuel}
    yield ("designer", "mess"), {FOOD: rules.designer.mess}


def _each(rules: Rules, field: str, *tables: str) -> Iterator[tuple[Path, Any]]:
    """Yields one field of every entry of these tables, with its place in a file."""
    for table in tables:
        for key, entry in getattr(rules, table).items():
            yield (table, key, field), getattr(entry, field)


def _check_regions(rules: Rules) -> None:
    for key, region in rules.regions.items():
        if region.slider == (region.per in ("building", "belt")):
            wanted = (
                '"output", "utilized" or "census" with' if region.slider else '"building" or "belt" without'
            )
            raise BadData(f"expected {wanted} slider = true, found {region.per!r}", "regions", key, "per")
    require(len(rules.sliders) >= 2, "expected at least two regions with slider = true", "regions")
    for path, weights in _each(rules, "weights", "presets"):
        for key, weight in weights.items():
            require(not weight or key in rules.sliders, "expected a region with a slider", *path, key)
    for path, effects in _each(rules, "effects", *_WITH_EFFECTS):
        for key, number in effects.runs.items():
            sliding = number and key in rules.sliders
            require(not sliding, "expected a region without a slider", *path, "runs", key)


def _check_costs(rules: Rules) -> None:
    free = "expected a cost above 0: no project is free"
    for path, cost in _each(rules, "cost", "buildings", "designs", "great_works", "terraforms", "studies"):
        require(any(cost.values()), free, *path)
    require(rules.beacon_stages, "expected at least one stage", "beacon_stages")
    for path, cost in _each(rules, "cost", "beacon_stages"):
        require(any(cost.values()), free, *path)
    for field in ("propaganda_cost", "outpost_cost", "belt_mine_cost"):
        require(any(getattr(rules.colonies, field).values()), free, "colonies", field)
    require(any(rules.surface.climate_cost.values()), free, "surface", "climate_cost")
    require(rules.colonies.productivity_cost, free, "colonies", "productivity_cost")


def _check_ground_effects(rules: Rules) -> None:
    for path, effects in _each(rules, "effects", *_WITH_EFFECTS):
        for effect in ("farms", "collects", "mines"):
            for key in getattr(effects, effect):
                is_plot = rules.terrains[key].letter != STORE_LETTER
                require(is_plot, "the Store is not a plot", *path, effect, key)


def _check_surface(rules: Rules) -> None:
    _check_letters("terrains", rules.terrains, {})
    _check_letters("outfits", rules.outfits, {".": "unclaimed plots", "o": "bare plots"})
    letters = {terrain.letter for terrain in rules.terrains.values()}
    for letter in PLAINS + RIVER + PEAKS + STORE_LETTER:
        require(
            letter in letters, f"expected one with letter = {letter!r}: planets are made of it", "terrains"
        )
    for key, terrain in rules.terrains.items():
        path = "terrains", key, "yields"
        require(
            terrain.letter != STORE_LETTER or not terrain.yields,
            "expected none: no MULE works the Store",
            *path,
        )
        for good in terrain.yields:
            require(good in rules.outfits, f"no MULE makes this; add [outfits.{good}]", *path, good)
    for key, terraform in rules.terraforms.items():
        for field, kinds in (("of", terraform.of), ("into", (terraform.into,))):
            land = all(rules.terrains[kind].letter != STORE_LETTER for kind in kinds)
            require(land, "expected a terrain other than the Store", "terraforms", key, field)


def _check_planet_types(rules: Rules) -> None:
    kinds, foods = rules.planet_types, rules.foods
    ordered = foods.fewest_seasons <= foods.most_seasons
    require(ordered, f"expected at most most_seasons, {foods.most_seasons}", "foods", "fewest_seasons")
    require(any(kind.weight for kind in kinds.values()), "expected one with a weight above 0", "planet_types")
    for key, kind in kinds.items():
        path, room = ("planet_types", key), ROWS * COLUMNS - 1 - kind.river
        for name, count in (("wildlife", kind.life.wildlife), ("plantlife", kind.life.plantlife)):
            require(
                count.fewest <= count.most, "expected fewest to be no more than most", *path, "life", name
            )
        crowded = f"expected at most {room}, the plots that the river leaves, found {kind.mountains}"
        require(kind.mountains <= room, crowded, *path, "mountains")
        fewest, most = kind.mountains, kind.mountains * TALLEST
        peaks = f"expected {fewest} to {most} for {kind.mountains} mountains, found {kind.peaks}"
        require(fewest <= kind.peaks <= most, peaks, *path, "peaks")
        shared = sum(kind.shares.values())
        require(shared <= 100, f"expected at most 100 in all, found {shared}", *path, "shares")
        for terrain in kind.shares:
            flat = rules.terrains[terrain].letter not in PEAKS + STORE_LETTER
            require(flat, "expected a terrain other than a mountain or the Store", *path, "shares", terrain)
        require(kind.becomes != key, "expected another planet type", *path, "becomes")


def _check_events(rules: Rules) -> None:
    changed: list[tuple[Path, tuple[str, ...]]] = [
        (("events", "shifts"), rules.events.shifts),
        (("events", "shifts_onto"), rules.events.shifts_onto),
        *_each(rules, "of", "weathers"),
        *((path, (into,)) for path, into in _each(rules, "into", "weathers")),
    ]
    for path, kinds in changed:
        require(
            all(rules.terrains[kind].letter != STORE_LETTER for kind in kinds), "the Store never moves", *path
        )


def _check_letters(table: str, entries: Mapping[str, Terrain | Outfit], taken: dict[str, str]) -> None:
    for key, entry in entries.items():
        letter, path = entry.letter, (table, key, "letter")
        require(letter.isascii(), f"expected an ASCII letter, digit or sign, found {letter!r}", *path)
        require(letter not in taken, f"{letter!r} already marks {taken.get(letter)}; choose another", *path)
        taken[letter] = key


def _check_wares(rules: Rules) -> None:
    require(
        not rules.wares[SMITHORE].shipped,
        "expected false: MULEs are built from it",
        "wares",
        SMITHORE,
        "shipped",
    )
    for good, ware in rules.wares.items():
        kind = rules.resources[good]
        tradable = good != CREDITS and kind.held_by == "empire"
        require(tradable, "expected a resource that the empire holds, other than credits", "wares", good)
        require(FULL // 100 <= ware.price <= 1000 * FULL, "expected 0.01 to 1,000", "wares", good, "price")
        require(ware.shipped or ware.lot == 1, "expected 1, unless it is shipped", "wares", good, "lot")
        in_order = (ware.low or 0) <= ware.price <= (ware.high or ware.price)
        require(in_order, "expected a price between low and high", "wares", good, "price")


def _check_home(rules: Rules) -> None:
    home = rules.home
    require(home.morale <= home.census, f"expected at most home.census, {home.census}", "home", "morale")
    for field, keys in (("traits", home.traits), ("buildings", home.buildings)):
        require(len(set(keys)) == len(keys), "expected each only once", "home", field)
    for place, key in enumerate(home.buildings):
        in_orbit = rules.buildings[key].queue == "system"
        require(in_orbit, 'expected a building with queue = "system"', "home", "buildings", place)


def _check_balance(rules: Rules) -> None:
    balance, (fewest, most) = rules.balance, rules.home.in_range
    fewest = max(fewest, balance.fewest_in_range)
    wanted = f"expected at least {fewest}, for fewest_in_range, and for the home's lanes and a way onward"
    require(balance.most_in_range >= fewest, wanted, "balance", "most_in_range")
    require(fewest <= most, f"expected at most {most}: no more fit", "balance", "fewest_in_range")
    require(
        balance.lowest_target < balance.highest_target,
        "expected more than lowest_target",
        "balance",
        "highest_target",
    )
    require(any(race.playable for race in rules.races.values()), "expected one that is playable", "races")


def _check_races(rules: Rules) -> None:
    for key, race in rules.races.items():
        for kind in race.hates:
            require(kind not in race.likes, f"{kind!r} is among its likes too", "races", key, "hates")
        require(len(race.sisters) <= 2, "expected at most two planets", "races", key, "sisters")


def _check_leaders(rules: Rules) -> None:
    for table in ("personalities", "ambitions"):
        require(any(drawn for _, drawn in _each(rules, "drawn", table)), "expected one that is drawn", table)
    for path, spoken in _each(rules, "lines", "personalities"):
        for occasion, lines in spoken.items():
            facts = (*FACTS[occasion], *COMMON_FACTS)
            for place, line in enumerate(lines):
                require(line, "expected some words", *path, occasion, place)
                for fact in SLOT.findall(line):
                    require(
                        fact in facts, f"unknown fact {fact!r}; {hint(fact, facts)}", *path, occasion, place
                    )


def _check_research(rules: Rules) -> None:
    for path, roles in _each(rules, "roles", "doctrines"):
        require(roles, "expected at least one role", *path)
    for path, kind in _each(rules, "kind", "roles"):
        require(kind is not UnitKind.CONVOY, "expected another kind: convoys are not designed", *path)
    for path, names in _each(rules, "names", "doctrines"):
        require(len(set(names)) == len(names), "expected each only once", *path)
    try:
        TopologicalSorter({key: study.needs for key, study in rules.studies.items()}).prepare()
    except CycleError as error:
        raise BadData("these needs go in a circle", "studies", error.args[1][0], "needs") from None


def _check_sizes(rules: Rules) -> None:
    bounded = [found for table, field in _BOUNDED_IN_EACH for found in _each(rules, field, table)]
    bounded += [((table, field), getattr(getattr(rules, table), field)) for table, field in _BOUNDED]
    for path, value in bounded:
        require(value <= _LARGEST, f"expected at most {_LARGEST:,}, found {value:,}", *path)
    for field in _BOUNDED_EFFECTS:
        so_far = 0
        for path, effects in _each(rules, "effects", *_WITH_EFFECTS):
            so_far += abs(getattr(effects, field))
            require(so_far <= _LARGEST, f"expected at most {_LARGEST:,} over all effects", *path, field)
    for path, name in _each(rules, "name", "races"):
        require(len(name) <= _LONGEST_RACE, f"expected at most {_LONGEST_RACE} characters", *path)
