"""Words the effects on plots, kitchens, labour and the Store."""

from collections.abc import Iterator, Mapping

from engine.base.amounts import price_text, units
from engine.rules.economy import CRYSTITE, ENERGY, FOOD, SMITHORE
from engine.rules.effects import Effects
from engine.rules.kitchens import MOST_DISHES
from engine.rules.model import Rules
from engine.rules.surface import STORE_LETTER


def land_phrases(rules: Rules, effects: Effects) -> Iterator[str]:
    for phrases in (_grounds, _plots, _kitchens, _labour, _store):
        yield from phrases(rules, effects)


def _name(rules: Rules, good: str) -> str:
    return rules.resources[good].name.lower()


def _terrain(rules: Rules, key: str) -> str:
    """Names a terrain within a sentence, as in "mountain (2 peaks)"."""
    terrain = rules.terrains[key]
    name, _, kind = terrain.name.lower().partition(", ")
    return "the Store" if terrain.letter == STORE_LETTER else name + f" ({kind})" * bool(kind)


def _terrains(rules: Rules, table: Mapping[str, int]) -> Iterator[tuple[str, int]]:
    """Yields each amount once, with the names of the terrains that have it."""
    for amount in filter(None, dict.fromkeys(table.values())):
        yield " or ".join(_terrain(rules, key) for key in table if table[key] == amount), amount


def _grounds(rules: Rules, effects: Effects) -> Iterator[str]:
    for good, table in ((FOOD, effects.farms), (ENERGY, effects.collects), (SMITHORE, effects.mines)):
        for names, amount in _terrains(rules, table):
            yield f"{_name(rules, good)} {amount:+} from {names}"
    for key, more in effects.mines.items():
        if more and CRYSTITE not in rules.terrains[key].yields:
            yield f"{_terrain(rules, key)} plots can be mined for {_name(rules, CRYSTITE)} too"
    for names, amount in _terrains(rules, effects.beside):
        yield f"any plot beside {names} yields {amount:+}"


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
        inputs = rules.outfits[good].needs if good in rules.outfits else ()
        needs = " or ".join(_name(rules, need) for need in inputs) or "input"
        yield f"{_name(rules, good)} MULEs need {'no' if percent == 100 else f'{percent}% less'} {needs}"
    if effects.refits:
        yield f"refitting a MULE costs {'nothing' if effects.refits == 100 else f'{effects.refits}% less'}"
    if effects.auctions:
        chance = min(100, rules.auctions.chance + effects.auctions)
        yield f"a colony with no room holds an auction on {chance}% of turns"


def _kitchens(rules: Rules, effects: Effects) -> Iterator[str]:
    if effects.dishes:
        dishes = min(MOST_DISHES, rules.kitchens.dishes + effects.dishes)
        yield f"a menu has room for {dishes} dishes, and its limits on stamina and the meal rise to match"
    if effects.helpings:
        yield f"a dish takes {effects.helpings}% more portions, and stands in for that much more of the meal"
    if effects.leftovers:
        yield f"a cantina also packs {effects.leftovers}% of its menu's rations"
    if effects.tonics:
        yield f"toxins never harm; their buff, and the limit on stamina, {effects.tonics:+}%"
    if effects.hothouses:
        share = min(100, rules.away.away_from_home + effects.hothouses)
        yield f"foods out of season or reach give {share}% of their chance and haul"


def _labour(rules: Rules, effects: Effects) -> Iterator[str]:
    if effects.inputs:
        changes = (
            f"{abs(percent)}% {'more' if percent > 0 else 'less'} {_name(rules, good)}"
            for good, percent in effects.inputs.items()
        )
        yield f"the sliders' regions need {' and '.join(changes)}"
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
        left = min(100, rules.lean.yields + effects.hardiness)
        yield f"a lean season leaves {left}% of the yield, not {rules.lean.yields}%"
    if effects.biogas:
        yield f"each {_name(rules, FOOD)} that spoils becomes {units(effects.biogas)} {_name(rules, ENERGY)}"


def _store(rules: Rules, effects: Effects) -> Iterator[str]:
    spread = rules.store.spread
    if effects.markup:
        yield f"the Store asks {max(1, spread + effects.markup)}% above its price, not {spread}%"
    if effects.markdown:
        yield f"the Store pays {max(1, spread + effects.markdown)}% below its price, not {spread}%"
    for good, ware in rules.wares.items() if effects.guarantee else ():
        if ware.shipped:
            least = price_text(ware.price * effects.guarantee // 100)
            yield f"the Store pays at least {least} for {_name(rules, good)}, however much you sell"
    if effects.first_call:
        yield "your standing orders are filled first when a shelf runs short, and you win ties on market day"
    if effects.informers:
        whose = (
            "the largest trader's sealed order" if effects.informers == 1 else "the largest traders' orders"
        )
        yield f"on market day you see {whose} for each ware"
