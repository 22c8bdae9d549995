"""The effects that the races' own rules brought, in words."""

from collections.abc import Iterator

from engine.rules.effects import Effects
from engine.rules.model import Rules


def race_phrases(rules: Rules, effects: Effects) -> Iterator[str]:
    if effects.main_crop:
        yield f"the good with most MULEs on a planet yields {effects.main_crop:+}%"
    if effects.side_crops:
        yield f"each good but a planet's main crop yields {effects.side_crops:+}%"
    if effects.halls:
        yield f"each peak on a colony's plots adds {effects.halls}% of a point of Capacity"
    if effects.roofless:
        yield f"growth roll {effects.roofless:+} in a colony that holds no mountain"
    for table, when in ((effects.idle, "builds nothing"), (effects.busy, "has a project under way")):
        if changes := [f"{rules.regions[key].name} {percent:+}%" for key, percent in table.items()]:
            yield f"{' and '.join(changes)} in a colony that {when}"
    if effects.walls:
        yield f"levels of defences {effects.walls:+}%, a home's too"
    if effects.partners:
        yield f"each Trade treaty takes {effects.partners} points off the Store's spread"
    if effects.war_spread:
        yield f"the Store's spread is {effects.war_spread} points wider in a war"
    if effects.salvage:
        yield f"a battle won in space pays {effects.salvage}% of the cost of the enemy's wrecks"
