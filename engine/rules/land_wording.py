"""Words the effects on plots, kitchens, labour and the Store."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import units
from engine.rules.economy import CRYSTITE, ENERGY, FOOD, SMITHORE
from engine.rules.effects import Effects
from engine.rules.model import Rules


def land_phrases(rules: Rules, effects: Effects) -> Iterator[str]:
    for phrases in (_grounds, _plots, _kitchens, _labour, _store):
        yield from phrases(rules, effects)


def _name(rules: Rules, good: str) -> str:
    return rules.resources[good].name.lower()


def _terrains(rules: Rules, table: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """Yields each amount once, with the names of the terrains that have it."""
    for amount in dict.fromkeys(table.values()):
        yield ", ".join(rules.terrains[key].name for key in table if table[key] == amount), amount


def _grounds(rules: Rules, effects: Effects) -> Iterator[str]:
    for good, table in ((FOOD, effects.farms), (ENERGY, effects.collects), (SMITHORE, effects.mines)):
        for names, amount in _terrains(rules, table):
            yield f"{names}: {_name(rules, good)} {amount:+}"
    for key in effects.mines:
        if CRYSTITE not in rules.terrains[key].yields:
            yield f"{rules.terrains[key].name} plots can be mined for {_name(rules, CRYSTITE)} too"
    for names, amount in _terrains(rules, effects.beside):
        yield f"plots beside {names} yield {amount:+}"


def _plots(rules: Rules, effects: Effects) -> Iterator[str]:
    surface = rules.surface
    if effects.diagonals:
        yield "plots that touch at a corner count as neighbours"
    if effects.crowding:
        most = surface.scale_neighbours + effects.crowding
        yield f"each like neighbour gives the scale bonus, up to {most}"
    if effects.solitude:
        yield f"a plot with no like neighbour yields {effects.solitude:+}"
    if effects.learning:
        group = max(1, surface.learning_group - effects.learning)
        yield f"the learning bonus comes with every {group} like plots, not {surface.learning_group}"
    for good, percent in effects.unpowered.items():
        yield f"{_name(rules, good)} MULEs need {'no' if percent == 100 else f'{percent}% fewer'} inputs"
    if effects.refits:
        yield f"refitting a MULE costs {'nothing' if effects.refits == 100 else f'{effects.refits}% less'}"
    if effects.auctions:
        chance = min(100, rules.auctions.chance + effects.auctions)
        yield f"a colony with no room has a {chance}% chance of an auction each turn"


def _kitchens(rules: Rules, effects: Effects) -> Iterator[str]:
    if effects.dishes:
        yield f"dishes on a menu {effects.dishes:+}"
    if effects.helpings:
        yield f"a dish takes {effects.helpings}% more portions, and feeds that much more"
    if effects.leftovers:
        yield f"a cantina also packs {effects.leftovers}% of its menu's rations"
    if effects.tonics:
        yield f"toxins never harm, and their buff is {rules.kitchens.buff + effects.tonics}% stamina"
    if effects.hothouses:
        share = min(100, rules.away.away_from_home + effects.hothouses)
        yield f"foods out of season or reach give {share}% of their chance and haul"


def _labour(rules: Rules, effects: Effects) -> Iterator[str]:
    for good, percent in effects.inputs.items():
        way = "more" if percent > 0 else "less"
        yield f"the sliders' regions need {abs(percent)}% {way} {_name(rules, good)}"
    if effects.specialists:
        share = rules.colonies.specialist_share
        yield f"a slider at {share}% or more makes {effects.specialists:+}% with no more inputs"
    if effects.generalists:
        share = rules.colonies.generalist_share
        yield f"while no slider is under {share}%, all make {effects.generalists:+}% with no more inputs"
    if effects.rationing:
        harm = "no" if effects.rationing == 100 else f"{effects.rationing}% less"
        yield f"short commons cost {harm} output or Morale"
    if effects.feasting:
        yield f"a feast raises output by {rules.commons.feast.output + effects.feasting}%"
    if effects.hardiness:
        yield f"a lean season leaves {min(100, rules.lean.yields + effects.hardiness)}% of the yield"
    if effects.biogas:
        yield f"each {_name(rules, FOOD)} that spoils becomes {units(effects.biogas)} {_name(rules, ENERGY)}"


def _store(rules: Rules, effects: Effects) -> Iterator[str]:
    if effects.markup:
        yield f"the Store asks {max(1, rules.store.spread + effects.markup)}% above its price"
    if effects.markdown:
        yield f"the Store pays {max(1, rules.store.spread + effects.markdown)}% below its price"
    for good, ware in rules.wares.items() if effects.guarantee else ():
        if ware.shipped:
            yield f"the Store pays at least {effects.guarantee}% of {_name(rules, good)}'s opening price"
    if effects.first_call:
        yield "your standing orders are filled first when a shelf runs short, and you win ties on market day"
    if effects.informers:
        whose = (
            "the largest trader's sealed order" if effects.informers == 1 else "the largest traders' orders"
        )
        yield f"on market day you see {whose} for each ware"
