"""What a colony would make with no shortage.

Each rule is worked out as a plain number, and a second function lists its parts in a Figure.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping

from engine.base.amounts import FULL, LIMIT, UNIT
from engine.base.figures import Figure, Unit, count, total
from engine.base.records import replace
from engine.colonies.customs import is_busy, main_crop, peaks_held
from engine.colonies.effects import ColonyView
from engine.colonies.sliders import factor
from engine.galaxy.planets import type_key
from engine.rules.commons import Commons
from engine.rules.economy import CREDITS
from engine.rules.effects import ColonyEffect, LabourEffect
from engine.rules.model import Rules
from engine.state.colony import Colony, Site
from engine.surface.yields import planet_yield, site_yields

_PERCENT = FULL // 100


def capacity_of(colony_view: ColonyView) -> int:
    importance = colony_view.rules.importances[colony_view.system.importance]
    return importance.capacity + colony_view.bonus("capacity") + _from_halls(colony_view)


def _from_halls(colony_view: ColonyView) -> int:
    each = colony_view.bonus("halls")
    return each and each * peaks_held(colony_view.colony) // 100


def capacity(colony_view: ColonyView) -> Figure:
    figure = _by_importance(colony_view, "Capacity", "capacity", capacity_of(colony_view))
    if not (each := colony_view.bonus_parts("halls", unit=Unit.PERCENT)):
        return figure
    parts = (
        count("Peaks on its plots", peaks_held(colony_view.colony)),
        total("Each", *each, unit=Unit.PERCENT),
    )
    halls = Figure(each[0].label, _from_halls(colony_view), Unit.COUNT, parts, "multiplied")
    return replace(figure, parts=(*figure.parts, halls))


def raw_of(colony_view: ColonyView) -> int:
    return colony_view.rules.importances[colony_view.system.importance].raw + colony_view.bonus("raw")


def raw(colony_view: ColonyView) -> Figure:
    return _by_importance(colony_view, "RAW", "raw", raw_of(colony_view))


def _by_importance(colony_view: ColonyView, label: str, effect: ColonyEffect, value: int) -> Figure:
    importance = colony_view.rules.importances[colony_view.system.importance]
    parts = count(f"{importance.name} system", getattr(importance, effect)), *colony_view.bonus_parts(effect)
    return Figure(label, value, Unit.COUNT, tuple(part for part in parts if part.value))


def in_good_order(rules: Rules, colony: Colony) -> bool:
    return 100 * colony.morale >= rules.colonies.good_order * colony.census


def utilized_of(rules: Rules, colony: Colony) -> int:
    """Returns Utilized Productivity as a plain number. `utilized` explains it."""
    if not colony.morale:
        return 0
    most = min(colony.productivity, colony.census)
    if colony.restless:
        most = -(-most * rules.restless.output // 100)
    return most if in_good_order(rules, colony) else -(-most * rules.colonies.disorder // 100)


def utilized(colony_view: ColonyView) -> Figure:
    colony, kept, note = colony_view.colony, colony_view.rules.colonies.disorder, "the lower"
    parts = count("Productivity", colony.productivity), count("Census", colony.census)
    if not colony.morale:
        note = "at Morale 0 nothing is made"
    elif not in_good_order(colony_view.rules, colony):
        least = colony_view.rules.colonies.good_order
        note = f"{kept}% of the lower: Morale {colony.morale} is under {least}% of the Census"
    if colony.morale and colony.restless:
        note += f"; it is restless, and keeps {colony_view.rules.restless.output}% of that"
    return Figure("Utilized Productivity", utilized_of(colony_view.rules, colony), Unit.COUNT, parts, note)


def output_of(colony_view: ColonyView) -> int:
    return raw_of(colony_view) * utilized_of(colony_view.rules, colony_view.colony)


def output(colony_view: ColonyView) -> Figure:
    def parts() -> tuple[Figure, Figure]:
        return raw(colony_view), utilized(colony_view)

    return Figure("Output", output_of(colony_view), Unit.COUNT, note="multiplied", find=parts)


def paid_output(colony_view: ColonyView, key: str) -> int:
    """Returns the part of a region's output at full rate that uses up inputs."""
    rules, colony, region = colony_view.rules, colony_view.colony, colony_view.rules.regions[key]
    if not (size := colony.morale and _size(colony_view, key)):
        return 0
    labour = factor(rules, colony.shares[key]) if region.slider else FULL
    minds_pace = colony_view.bonus("idle", key) or colony_view.bonus("busy", key)
    paced = colony_view.bonus(_pace(colony), key, _PERCENT) if minds_pace else 0
    bonus = _multiplier(colony_view.bonus("regions", key, _PERCENT) + paced)
    return min(size * region.amount * labour * bonus // (FULL * FULL), LIMIT)


def _pace(colony: Colony) -> ColonyEffect:
    return "busy" if is_busy(colony) else "idle"


def full_output(colony_view: ColonyView, key: str, paid: int) -> int:
    """Returns the output that uses inputs, `paid`, plus the bonus output that needs none."""
    if not paid:
        return 0
    free = colony_view.bonus("free", key, _PERCENT) + _from_commons(colony_view, key)
    for effect in _rewarded_labour(colony_view, key):
        free += colony_view.bonus(effect, scale=_PERCENT)
    return _raised(paid, free)


def _from_commons(colony_view: ColonyView, key: str) -> int:
    """Returns the millionths that a feast adds to a region's output, or that short commons take."""
    commons = colony_view.colony.commons
    if commons is Commons.FULL or not colony_view.rules.regions[key].slider:
        return 0
    return colony_view.local_rules.commons.of(commons).output * _PERCENT


def _rewarded_labour(colony_view: ColonyView, key: str) -> Iterator[LabourEffect]:
    """Yields the effects that the colony's split of labour earns for a region."""
    rules, shares = colony_view.rules.colonies, colony_view.colony.shares
    if key in shares:
        if shares[key] >= rules.specialist_share:
            yield "specialists"
        if min(shares.values()) >= rules.generalist_share:
            yield "generalists"


def _size(colony_view: ColonyView, key: str) -> int:
    """Returns how many times a region makes its amount."""
    match colony_view.rules.regions[key].per:
        case "output":
            return output_of(colony_view)
        case "utilized":
            return utilized_of(colony_view.rules, colony_view.colony)
        case "census":
            return colony_view.colony.census
        case "building":
            return colony_view.bonus("runs", key)
        case "belt":
            belts = [colony_view.system.belts[belt] for belt in colony_view.colony.belt_mines]
            return sum(belts) + colony_view.bonus("runs", key)


def region_output(colony_view: ColonyView, key: str) -> Figure:
    """Returns `full_output` with its parts."""
    rules, colony, region = colony_view.rules, colony_view.colony, colony_view.rules.regions[key]
    match region.per:
        case "output":
            size = output(colony_view)
        case "utilized":
            size = utilized(colony_view)
        case "census":
            size = count("Census", colony.census)
        case "building":
            size = total("Buildings", *colony_view.bonus_parts("runs", key), unit=Unit.COUNT)
        case "belt":
            belts = (count(f"Belt {b + 1}", colony_view.system.belts[b]) for b in sorted(colony.belt_mines))
            size = total(
                "Size of the mined belts", *belts, *colony_view.bonus_parts("runs", key), unit=Unit.COUNT
            )
    parts = [size] if region.amount == UNIT else [size, Figure("Each makes", region.amount)]
    if region.slider:
        parts.append(
            Figure(f"Labour at {colony.shares[key]}%", factor(rules, colony.shares[key]), Unit.FACTOR)
        )
    rates = colony_view.bonus_parts("regions", key, _PERCENT, Unit.RATE)
    rates += colony_view.bonus_parts(_pace(colony), key, _PERCENT, Unit.RATE)
    parts += _bonus("Bonus", rates) + _unrest(colony)
    paid = Figure(
        f"{region.name} at full rate", paid_output(colony_view, key), parts=tuple(parts), note="multiplied"
    )
    extras = colony_view.bonus_parts("free", key, _PERCENT, Unit.RATE)
    for effect in _rewarded_labour(colony_view, key):
        extras += colony_view.bonus_parts(effect, scale=_PERCENT, unit=Unit.RATE)
    if fed := _from_commons(colony_view, key):
        extras = [*extras, Figure(colony.commons.label, fed, Unit.RATE)]
    free = _bonus("Free extra", extras)
    return _multiplied(paid, "Paid for", free, full_output(colony_view, key, paid.value))


def _feelings(colony_view: ColonyView, kind: str) -> dict[str, int]:
    """Returns, by race, the millionths that its taste for this type of planet adds. Races count by Census."""
    rules, colony = colony_view.rules, colony_view.colony
    return {
        race: sign * (rules.colonies.taste * _PERCENT * people // colony.census)
        for race, people in colony.people.items()
        if (sign := rules.races[race].taste(kind))
    }


def taste(colony_view: ColonyView, planet: int) -> list[Figure]:
    """Returns the factor on a planet's MULEs, if any of the people like or hate it."""
    rules, colony, parts = colony_view.rules, colony_view.colony, []
    kind = type_key(colony_view.system, planet, colony)
    for key, feeling in _feelings(colony_view, kind).items():
        race, people = rules.races[key], colony.people[key]
        who = race.name + f", {people} of {colony.census}," * (people < colony.census)
        label = f"{who} {'like' if race.taste(kind) > 0 else 'hate'} {rules.planet_types[kind].name} planets"
        parts.append(Figure(label, feeling, Unit.RATE))
    return _bonus("Taste", parts)


def _planet_outputs(colony_view: ColonyView, site: Site) -> Mapping[str, int]:
    made = site_yields(colony_view.local_rules, site)
    if not made:
        return made
    liking = sum(
        _feelings(colony_view, type_key(colony_view.system, site.planet, colony_view.colony)).values()
    )
    if favours_a_crop(colony_view):
        return cropped(colony_view, site.plots, made, liking)
    return {good: _raised(amount, liking) for good, amount in made.items()} if liking else made


def favours_a_crop(colony_view: ColonyView) -> bool:
    return bool(colony_view.bonus("main_crop") or colony_view.bonus("side_crops"))


def cropped(colony_view: ColonyView, plots: str, made: Mapping[str, int], liking: int = 0) -> dict[str, int]:
    """Returns what a planet with these plots makes, once its main crop and the others have their bonuses.

    `liking` is the bonus from the people's taste. Both multiply the plots before anything is rounded.
    """
    crop = main_crop(colony_view.rules, plots)
    main, side = (
        _multiplier(liking) * _multiplier(colony_view.bonus(effect, scale=_PERCENT))
        for effect in ("main_crop", "side_crops")
    )
    return {good: min(n * (main if good == crop else side) // FULL**2, LIMIT) for good, n in made.items()}


def crop_factor(colony_view: ColonyView, site: Site, good: str) -> list[Figure]:
    """Returns the factor on one good of a planet for being its main crop or not, if that matters here."""
    if good == main_crop(colony_view.rules, site.plots):
        return _bonus("Main crop", colony_view.bonus_parts("main_crop", None, _PERCENT, Unit.RATE))
    return _bonus("Side crop", colony_view.bonus_parts("side_crops", None, _PERCENT, Unit.RATE))


def planet_output(colony_view: ColonyView, site: Site, good: str) -> Figure:
    plots = planet_yield(colony_view.local_rules, site, good, colony_view.system.planet_name(site.planet))
    made = _planet_outputs(colony_view, site).get(good, 0)
    factors = taste(colony_view, site.planet) + crop_factor(colony_view, site, good)
    return _multiplied(plots, "Its plots", factors, made)


def mule_outputs(colony_view: ColonyView) -> dict[str, int]:
    """Returns what the colony's MULEs make of each good at full rate, outside a lean season."""
    made = dict.fromkeys(colony_view.rules.outfits, 0)
    for site in colony_view.colony.sites if colony_view.colony.morale else ():
        for good, amount in _planet_outputs(colony_view, site).items():
            made[good] += amount
    return {
        good: amount and _raised(amount, colony_view.bonus("mules", good, _PERCENT))
        for good, amount in made.items()
    }


def yield_scale(colony_view: ColonyView, planet: int) -> Callable[[str, int], int]:
    """Returns what turns one planet's yield of a good into its output, as `mule_outputs` counts it."""
    colony = colony_view.colony
    liking = sum(_feelings(colony_view, type_key(colony_view.system, planet, colony)).values())
    bonuses = {good: colony_view.bonus("mules", good, _PERCENT) for good in colony_view.rules.outfits}
    return lambda good, amount: _raised(_raised(amount, liking), bonuses[good]) if colony.morale else 0


def mule_output(colony_view: ColonyView, good: str) -> Figure:
    """Returns one good of `mule_outputs`, explained."""
    planets = (planet_output(colony_view, site, good) for site in colony_view.colony.sites)
    plots = total(f"{colony_view.rules.resources[good].name} MULEs at full rate", *planets)
    factors = _bonus("Bonus", colony_view.bonus_parts("mules", good, _PERCENT, Unit.RATE)) + _unrest(
        colony_view.colony
    )
    return _multiplied(plots, "The plots", factors, mule_outputs(colony_view)[good])


def free_income(colony_view: ColonyView, trades: bool) -> Iterator[tuple[str, Figure]]:
    """Yields what the colony makes with no input, by resource."""
    if not colony_view.colony.morale:
        return
    for good, amount in colony_view.rules.colonies.gives.items():
        yield good, Figure("The colony itself", amount)
    for good in colony_view.rules.resources:
        for part in colony_view.bonus_parts("gives", good):
            yield good, Figure(part.label, min(part.value, LIMIT))
    if trades and not colony_view.colony.blockaded:
        used = utilized(colony_view)
        yield CREDITS, Figure("Trading convoy", used.value * UNIT, parts=(used,))


def meals(colony_view: ColonyView) -> Iterator[tuple[str, Figure]]:
    """Yields what the people eat, by resource: their usual meal, then what commons and the cantina change."""
    colony = colony_view.colony
    return meals_of(colony_view.rules, colony.people, colony.commons, colony.from_cantina)


def meals_of(
    rules: Rules, people: Mapping[str, int], commons: Commons, from_cantina: int
) -> Iterator[tuple[str, Figure]]:
    usual = Counter[str]()
    for key, census in people.items():
        race = rules.races[key]
        for good, amount in race.diet.items():
            usual[good] += amount * census
            yield good, Figure(f"{census} {race.name} Census", amount * census)
    for good, amount in usual.items():
        served = amount * rules.commons.of(commons).meal // 100
        if served != amount:
            yield good, Figure(commons.label, served - amount)
        if spared := min(served, amount * from_cantina // 100):
            yield good, Figure(f"The cantina's menu, {from_cantina}% of the usual meal", -spared)


def shipyard_work(colony_view: ColonyView) -> int:
    """Returns the industry that the colony can put into ships each turn. It needs a running shipyard."""
    rules, buildings = colony_view.rules, colony_view.colony.buildings
    if any(built.building in rules.shipyards for built in buildings if not built.off):
        return colony_view.bonus("slips", scale=UNIT)
    return 0


def has_shipyard(rules: Rules, colony: Colony) -> bool:
    """Returns whether the colony has a shipyard, even one that is switched off."""
    return not rules.shipyards.isdisjoint([built.building for built in colony.buildings])


def shelter(colony_view: ColonyView, good: str) -> int:
    """Returns how much of a good this colony keeps safe from spoiling."""
    return colony_view.rules.resources[good].sheltered + colony_view.bonus("shelters", good)


def _multiplier(bonus: int) -> int:
    return FULL + bonus if bonus > -FULL else 0


def _raised(amount: int, bonus: int) -> int:
    """Returns the amount with a bonus, which is in millionths."""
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
