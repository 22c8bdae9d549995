"""Rules in words, so that no description repeats a number that a rule file can change."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from engine.base.amounts import UNIT, portion, units
from engine.rules.economy import CARE, CREDITS
from engine.rules.effects import Effects
from engine.rules.fleets import Design
from engine.rules.galaxy import Difficulty
from engine.rules.land_wording import land_phrases
from engine.rules.model import Rules
from engine.rules.race_wording import race_phrases
from engine.rules.races import Race
from engine.rules.secrets import Reward
from engine.rules.space_wording import space_phrases


def product_name(rules: Rules, product: str) -> str:
    return CARE if product == CARE else rules.resources[product].name.lower()


def neighbourhood_text(level: Difficulty) -> str:
    """Compares the worth of the stars near the player's home with that near each rival's."""
    if level.player == level.rivals:
        return "The stars near your home are as rich as theirs."
    edge = "richer" if level.player > level.rivals else "poorer"
    return f"The stars near your home are {edge}: {level.player} to their {level.rivals}."


def goods_text(rules: Rules, goods: Mapping[str, int]) -> str:
    """Words goods, as in "12 credits, 12 industry"."""
    listed = (_amount_text(rules, key, goods[key]) for key in rules.resources if goods.get(key))
    return ", ".join(listed) or "nothing"


def _amount_text(rules: Rules, good: str, amount: int) -> str:
    text = f"{units(amount)} {product_name(rules, good)}"
    return text.removesuffix("s") if (good, amount) == (CREDITS, UNIT) else text


@lru_cache(maxsize=512)
def effects_text(rules: Rules, effects: Effects) -> str:
    text = "; ".join(_phrases(rules, effects))
    return f"{text[0].upper()}{text[1:]}." if text else ""


def upkeep_text(rules: Rules, design: Design) -> str:
    return f"{goods_text(rules, design.upkeep)} for each {design.group}" if design.upkeep else "none"


def design_text(rules: Rules, design: Design) -> str:
    """Words a design, as in "TL 0, DV 5, AS 2, AF 2, CV 1, Atmospheric, Scout"."""
    stats = {"DV": design.defence, "AS": design.anti_ship, "AF": design.anti_fighter, "CV": design.carries}
    listed = (f"{name} {value}" for name, value in stats.items() if value)
    return ", ".join((f"TL {design.level}", *listed, *(rules.abilities[a].name for a in design.abilities)))


def customs_text(rules: Rules, race: Race) -> list[tuple[str, str, str]]:
    """Returns a race's own rule and its weakness, each as a heading, a name and a sentence."""
    found = []
    for heading, custom in (("Own rule", race.rule), ("Weakness", race.weakness)):
        if custom:
            adopted = f"Takes on the {heading.lower()} of any race of which it rules {custom.adopts} Census."
            sentences = effects_text(rules, custom.effects), adopted if custom.adopts else ""
            found.append((heading, custom.name, " ".join(filter(None, sentences))))
    return found


def race_rules(rules: Rules, key: str) -> list[tuple[str, str]]:
    """Returns how a race plays, as headings with their text. What does not apply to it is left out."""
    race, taste = rules.races[key], rules.colonies.taste

    def planets(kinds: tuple[str, ...], percent: int) -> str:
        names = ", ".join(rules.planet_types[kind].name for kind in kinds)
        return names and f"{names}: MULEs {percent:+}%"

    lines = {
        **{heading: f"{name}. {text}" for heading, name, text in customs_text(rules, race)},
        "Home": rules.planet_types[race.home or rules.home.planet].name,
        "Eats": f"{goods_text(rules, race.diet)} per Census",
        "Size": f"{units(race.size)} Capacity per Census",
        "Likes": planets(race.likes, taste),
        "Hates": planets(race.hates, -taste),
        "Bonuses": effects_text(rules, race.effects).removesuffix("."),
        "Doctrine": race.doctrine.capitalize(),
        "Traits": ", ".join(trait.capitalize() for trait in race.traits),
    }
    return [(heading, text) for heading, text in lines.items() if text]


def _phrases(rules: Rules, effects: Effects) -> Iterator[str]:
    yield from land_phrases(rules, effects)
    yield from space_phrases(effects)
    yield from race_phrases(rules, effects)
    if effects.gives:
        yield f"gives {goods_text(rules, effects.gives)} a turn"
    for key, percent in effects.regions.items():
        yield f"{rules.regions[key].name} {percent:+}%"
    for key, percent in effects.free.items():
        yield f"{rules.regions[key].name} {percent:+}% with no more inputs"
    for key, number in effects.runs.items():
        region = rules.regions[key]
        made, needs = region.amount * number, goods_text(rules, portion(region.needs, region.amount * number))
        yield f"makes {units(made)} {product_name(rules, region.makes)} a turn from {needs}"
    for good, percent in effects.mules.items():
        yield f"{product_name(rules, good)} MULEs {percent:+}%"
    if effects.shelters:
        yield f"keeps {goods_text(rules, effects.shelters)} from spoiling"
    if effects.assay_reach:
        yield f"an assay also reads the plots within {effects.assay_reach} of it"
    if effects.foraging:
        yield f"away teams' hauls {effects.foraging:+}%"
    if effects.defences:
        batteries, turns = (effects.defences * n for n in (rules.sieges.batteries, rules.sieges.shield))
        yield f"ground batteries +{batteries}; turns of siege before troops can land +{turns}"
    if effects.slips:
        yield f"shipyard work +{effects.slips} points a turn"
    for label, value in (
        ("Capacity", effects.capacity),
        ("RAW", effects.raw),
        ("growth roll", effects.growth),
        ("Morale each year", effects.morale),
        ("plots", effects.plots),
        ("field time", effects.field_time),
        ("exploring roll", effects.explore),
        ("supply range", effects.supply_range),
        ("turns before lack of supply tells", effects.endurance),
        ("jumps of sight", effects.sight),
        ("chance of a treaty", effects.treaty),
        ("cooks' skill", effects.cooking),
    ):
        if value:
            yield f"{label} {value:+}"


def reward_text(rules: Rules, reward: Reward, hoard: Mapping[str, int] | None = None) -> str:
    """Says what a secret's reward costs and gives. `hoard` is the haven's, once that is known."""
    stolen = "all that its raiders stole" if hoard is None else goods_text(rules, hoard) if hoard else ""
    effects = effects_text(rules, reward.effects)
    lasting = f"For {reward.turns} turns" if reward.turns else "For good"
    ships = " and ".join(f"{count} × {rules.designs[design].name}" for design, count in reward.ships.items())
    sentences = (
        reward.cost and f"Costs {goods_text(rules, reward.cost)}.",
        reward.goods and f"Gives {goods_text(rules, reward.goods)}.",
        reward.hoard and stolen and f"The hoard holds {stolen}.",
        ships and f"{ships} will join you at your nearest colony.",
        reward.discoveries and f"Gives a discovery of {', and one of '.join(reward.discoveries)}.",
        reward.census and f"Up to {reward.census} Census join your colony there, or found one.",
        reward.maps and f"Charts every system within {reward.maps} jumps.",
        reward.lane and f"Opens a {reward.lane} lane to a far system, and charts it.",
        effects and f"{lasting}: {effects}",
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str) and sentence)
