"""What a colony would make with no shortage. Each rule is a number, and its figure only names the terms."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import FULL, LIMIT, UNIT
from engine.base.figures import Figure, Unit, count, total
from engine.base.records import replace
from engine.colonies.effects import Estate
from engine.colonies.sliders import factor
from engine.galaxy.planets import type_key
from engine.rules.economy import CREDITS
from engine.rules.effects import Effect
from engine.rules.model import Rules
from engine.state.colony import Colony, Site
from engine.surface.yields import planet_yield, site_yields

_PERCENT = FULL // 100


def capacity_of(estate: Estate) -> int:
    return estate.rules.importances[estate.system.importance].capacity + estate.bonus("capacity")


def capacity(estate: Estate) -> Figure:
    return _by_importance(estate, "Capacity", "capacity", capacity_of(estate))


def raw_of(estate: Estate) -> int:
    return estate.rules.importances[estate.system.importance].raw + estate.bonus("raw")


def raw(estate: Estate) -> Figure:
    return _by_importance(estate, "RAW", "raw", raw_of(estate))


def _by_importance(estate: Estate, label: str, effect: Effect, value: int) -> Figure:
    importance = estate.rules.importances[estate.system.importance]
    parts = count(f"{importance.name} system", getattr(importance, effect)), *estate.counts(effect)
    return Figure(label, value, Unit.COUNT, tuple(part for part in parts if part.value))


def in_good_order(rules: Rules, colony: Colony) -> bool:
    return 100 * colony.morale >= rules.colonies.good_order * colony.census


def at_work(rules: Rules, colony: Colony) -> int:
    """Utilized Productivity, for those who need no reasons."""
    most = min(colony.productivity, colony.census) if colony.morale else 0
    return most if in_good_order(rules, colony) else -(-most * rules.colonies.disorder // 100)


def utilized(estate: Estate) -> Figure:
    colony, kept, note = estate.colony, estate.rules.colonies.disorder, "the lower"
    parts = count("Productivity", colony.productivity), count("Census", colony.census)
    if not colony.morale:
        note = "at Morale 0 nothing is made"
    elif not in_good_order(estate.rules, colony):
        least = estate.rules.colonies.good_order
        note = f"{kept}% of the lower: Morale {colony.morale} is under {least}% of the Census"
    return Figure("Utilized Productivity", at_work(estate.rules, colony), Unit.COUNT, parts, note)


def output_of(estate: Estate) -> int:
    return raw_of(estate) * at_work(estate.rules, estate.colony)


def output(estate: Estate) -> Figure:
    def parts() -> tuple[Figure, Figure]:
        return raw(estate), utilized(estate)

    return Figure("Output", output_of(estate), Unit.COUNT, note="multiplied", find=parts)


def paid_output(estate: Estate, key: str) -> int:
    """What a region makes at full rate, and needs inputs for."""
    rules, colony, region = estate.rules, estate.colony, estate.rules.regions[key]
    if not (size := colony.morale and _size(estate, key)):
        return 0
    labour = factor(rules, colony.shares[key]) if region.slider else FULL
    bonus = _multiplier(estate.bonus("regions", key, _PERCENT))
    return min(size * region.amount * labour * bonus // (FULL * FULL), LIMIT)


def full_output(estate: Estate, key: str, paid: int) -> int:
    """`paid`, with what comes free on top of it."""
    return paid and _raised(paid, estate.bonus("free", key, _PERCENT))


def _size(estate: Estate, key: str) -> int:
    """How many times a region makes its amount."""
    match estate.rules.regions[key].per:
        case "output":
            return output_of(estate)
        case "utilized":
            return at_work(estate.rules, estate.colony)
        case "census":
            return estate.colony.census
        case "building":
            return estate.bonus("runs", key)
        case "belt":
            return sum([estate.system.belts[belt] for belt in estate.colony.belt_mines])


def region_output(estate: Estate, key: str) -> Figure:
    """`full_output`, explained."""
    rules, colony, region = estate.rules, estate.colony, estate.rules.regions[key]
    match region.per:
        case "output":
            size = output(estate)
        case "utilized":
            size = utilized(estate)
        case "census":
            size = count("Census", colony.census)
        case "building":
            size = total("Buildings", *estate.counts("runs", key), unit=Unit.COUNT)
        case "belt":
            belts = (count(f"Belt {b + 1}", estate.system.belts[b]) for b in sorted(colony.belt_mines))
            size = total("Size of the mined belts", *belts, unit=Unit.COUNT)
    parts = [size] if region.amount == UNIT else [size, Figure("Each makes", region.amount)]
    if region.slider:
        parts.append(
            Figure(f"Labour at {colony.shares[key]}%", factor(rules, colony.shares[key]), Unit.FACTOR)
        )
    parts += _bonus("Bonus", estate.counts("regions", key, _PERCENT, Unit.RATE)) + _unrest(colony)
    paid = Figure(
        f"{region.name} at full rate", paid_output(estate, key), parts=tuple(parts), note="multiplied"
    )
    free = _bonus("Free extra", estate.counts("free", key, _PERCENT, Unit.RATE))
    return _multiplied(paid, "Paid for", free, full_output(estate, key, paid.value))


def _feelings(estate: Estate, kind: str) -> dict[str, int]:
    """By race, the millionths that those who like or hate this type of planet add. Races count by Census."""
    rules, colony = estate.rules, estate.colony
    return {
        race: sign * (rules.colonies.taste * _PERCENT * people // colony.census)
        for race, people in colony.people.items()
        if (sign := rules.races[race].taste(kind))
    }


def taste(estate: Estate, planet: int) -> list[Figure]:
    """The factor on a planet's MULEs, if any of the people like or hate it."""
    rules, colony, parts = estate.rules, estate.colony, []
    kind = type_key(estate.system, planet, colony)
    for key, feeling in _feelings(estate, kind).items():
        race, people = rules.races[key], colony.people[key]
        who = race.name + f", {people} of {colony.census}," * (people < colony.census)
        label = f"{who} {'like' if race.taste(kind) > 0 else 'hate'} {rules.planet_types[kind].name} planets"
        parts.append(Figure(label, feeling, Unit.RATE))
    return _bonus("Taste", parts)


def _planet_outputs(estate: Estate, site: Site) -> Mapping[str, int]:
    made = site_yields(estate.rules, site)
    if made and (feelings := _feelings(estate, type_key(estate.system, site.planet, estate.colony))):
        return {good: _raised(amount, sum(feelings.values())) for good, amount in made.items()}
    return made


def planet_output(estate: Estate, site: Site, good: str) -> Figure:
    plots = planet_yield(estate.rules, site, good, estate.system.planet_name(site.planet))
    made = _planet_outputs(estate, site).get(good, 0)
    return _multiplied(plots, "Its plots", taste(estate, site.planet), made)


def mule_outputs(estate: Estate) -> dict[str, int]:
    """What the colony's MULEs make of each good at full rate, outside a lean season."""
    made = dict.fromkeys(estate.rules.outfits, 0)
    for site in estate.colony.sites if estate.colony.morale else ():
        for good, amount in _planet_outputs(estate, site).items():
            made[good] += amount
    return {
        good: amount and _raised(amount, estate.bonus("mules", good, _PERCENT))
        for good, amount in made.items()
    }


def mule_output(estate: Estate, good: str) -> Figure:
    """One good of `mule_outputs`, explained."""
    planets = (planet_output(estate, site, good) for site in estate.colony.sites)
    plots = total(f"{estate.rules.resources[good].name} MULEs at full rate", *planets)
    factors = _bonus("Bonus", estate.counts("mules", good, _PERCENT, Unit.RATE)) + _unrest(estate.colony)
    return _multiplied(plots, "The plots", factors, mule_outputs(estate)[good])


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


def _multiplier(bonus: int) -> int:
    return FULL + bonus if bonus > -FULL else 0


def _raised(amount: int, bonus: int) -> int:
    """`bonus` is in millionths."""
    return min(amount * _multiplier(bonus) // FULL, LIMIT) if bonus else amount


def _bonus(label: str, rates: list[Figure]) -> list[Figure]:
    multiplier = _multiplier(sum(rate.value for rate in rates))
    return [Figure(label, multiplier, Unit.FACTOR, tuple(rates), "added to 100%")] if rates else []


def _multiplied(base: Figure, relabelled: str, factors: list[Figure], value: int) -> Figure:
    if not factors:
        return base
    return Figure(base.label, value, parts=(replace(base, label=relabelled), *factors), note="multiplied")


def _unrest(colony: Colony) -> list[Figure]:
    return [] if colony.morale else [Figure("Morale 0", 0, Unit.FACTOR)]
