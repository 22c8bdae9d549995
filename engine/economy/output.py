"""What a colony would make with no shortage, each figure with its parts."""

from collections.abc import Iterable, Iterator

from engine.amounts import FULL, LIMIT, UNIT
from engine.economy.sliders import factor
from engine.estate import Estate
from engine.figures import Figure, Unit, count, product, total
from engine.galaxy.planets import type_key
from engine.records import replace
from engine.rules.economy import CREDITS
from engine.rules.model import Rules
from engine.state.colony import Colony, Site
from engine.surface.yields import planet_yield

_PERCENT = FULL // 100


def capacity(estate: Estate) -> Figure:
    importance = estate.rules.importances[estate.system.importance]
    base = count(f"{importance.name} system", importance.capacity)
    return total("Capacity", base, *estate.counts("capacity"), unit=Unit.COUNT)


def raw(estate: Estate) -> Figure:
    importance = estate.rules.importances[estate.system.importance]
    base = count(f"{importance.name} system", importance.raw)
    return total("RAW", base, *estate.counts("raw"), unit=Unit.COUNT)


def in_good_order(colony: Colony) -> bool:
    return 2 * colony.morale >= colony.census


def at_work(rules: Rules, colony: Colony) -> int:
    """Utilized Productivity, for those who need no reasons."""
    most = min(colony.productivity, colony.census) if colony.morale else 0
    return most if in_good_order(colony) else -(-most * rules.colonies.disorder // 100)


def utilized(estate: Estate) -> Figure:
    colony, kept, note = estate.colony, estate.rules.colonies.disorder, "the lower"
    parts = count("Productivity", colony.productivity), count("Census", colony.census)
    if not colony.morale:
        note = "at Morale 0 nothing is made"
    elif not in_good_order(colony):
        note = f"{kept}% of the lower: Morale {colony.morale} is under half the Census"
    return Figure("Utilized Productivity", at_work(estate.rules, colony), Unit.COUNT, parts, note)


def output(estate: Estate) -> Figure:
    parts = raw(estate), utilized(estate)
    return Figure("Output", parts[0].value * parts[1].value, Unit.COUNT, parts, "multiplied")


def paid_output(estate: Estate, key: str) -> Figure:
    """What a region makes at full rate, and needs inputs for."""
    rules, colony, region = estate.rules, estate.colony, estate.rules.regions[key]
    match region.per:
        case "output":
            base = output(estate)
        case "utilized":
            base = utilized(estate)
        case "census":
            base = count("Census", colony.census)
        case "building":
            base = total("Buildings", *estate.counts("runs", key), unit=Unit.COUNT)
        case "belt":
            belts = (count(f"Belt {b + 1}", estate.system.belts[b]) for b in sorted(colony.belt_mines))
            base = total("Size of the mined belts", *belts, unit=Unit.COUNT)
    parts = [base] if region.amount == UNIT else [base, Figure("Each makes", region.amount)]
    if region.slider:
        parts.append(
            Figure(f"Labour at {colony.shares[key]}%", factor(rules, colony.shares[key]), Unit.FACTOR)
        )
    parts += _bonus("Bonus", estate.counts("regions", key, _PERCENT)) + _unrest(colony)
    return product(f"{region.name} at full rate", *parts)


def full_output(estate: Estate, key: str, paid: Figure) -> Figure:
    """`paid`, with what comes free on top of it."""
    free = _bonus("Free extra", estate.counts("free", key, _PERCENT))
    return product(paid.label, replace(paid, label="Paid for"), *free) if free else paid


def taste(estate: Estate, planet: int) -> list[Figure]:
    """The factor on a planet's MULEs, if any of the people like or hate it. Races count by Census."""
    rules, colony = estate.rules, estate.colony
    kind = type_key(estate.system, planet, colony)

    def feelings() -> Iterator[Figure]:
        for key, people in colony.people.items():
            if sign := rules.races[key].taste(kind):
                who = rules.races[key].name + f", {people} of {colony.census}," * (people < colony.census)
                label = f"{who} {'like' if sign > 0 else 'hate'} {rules.planet_types[kind].name} planets"
                yield count(label, sign * (rules.colonies.taste * _PERCENT * people // colony.census))

    return _bonus("Taste", feelings())


def planet_output(estate: Estate, site: Site, good: str) -> Figure:
    plots = planet_yield(estate.rules, site, good, estate.system.planet_name(site.planet))
    factors = taste(estate, site.planet)
    return product(plots.label, replace(plots, label="Its plots"), *factors) if factors else plots


def mule_output(estate: Estate, good: str) -> Figure:
    """What the colony's MULEs make of one good at full rate, outside a lean season."""
    planets = (planet_output(estate, site, good) for site in estate.colony.sites)
    plots = total(f"{estate.rules.resources[good].name} MULEs at full rate", *planets)
    factors = _bonus("Bonus", estate.counts("mules", good, _PERCENT)) + _unrest(estate.colony)
    return product(plots.label, replace(plots, label="The plots"), *factors) if factors else plots


def free_income(estate: Estate, trades: bool) -> Iterator[tuple[str, Figure]]:
    """What the colony makes with no input, by resource."""
    if not estate.colony.morale:
        return
    for good, amount in estate.rules.colonies.gives.items():
        yield good, Figure("The colony itself", amount)
    for good in estate.rules.resources:
        for part in estate.counts("gives", good):
            yield good, Figure(part.label, min(part.value, LIMIT))
    if trades and not estate.colony.blockaded:
        used = utilized(estate)
        yield CREDITS, Figure("Trading convoy", used.value * UNIT, parts=(used,))


def meals(estate: Estate) -> Iterator[tuple[str, Figure]]:
    """What the people eat, by resource."""
    for key, census in estate.colony.people.items():
        race = estate.rules.races[key]
        for good, amount in race.diet.items():
            yield good, Figure(f"{census} {race.name} Census", amount * census)


def slips(estate: Estate) -> int:
    """The industry that its shipyards can put into ships each turn."""
    running = (estate.rules.buildings[built.building] for built in estate.colony.buildings if not built.off)
    if not any(building.effects.slips for building in running):
        return 0
    return estate.bonus("slips", scale=UNIT)


def shelter(estate: Estate, good: str) -> int:
    """How much of a good this colony keeps safe from spoiling."""
    return estate.rules.resources[good].sheltered + estate.bonus("shelters", good)


def _bonus(label: str, millionths: Iterable[Figure]) -> list[Figure]:
    if not (parts := [Figure(part.label, part.value, Unit.RATE) for part in millionths]):
        return []
    multiplier = max(0, FULL + sum([part.value for part in parts]))
    return [Figure(label, multiplier, Unit.FACTOR, tuple(parts), "added to 100%")]


def _unrest(colony: Colony) -> list[Figure]:
    return [] if colony.morale else [Figure("Morale 0", 0, Unit.FACTOR)]
