"""How often the things that the rules list turn up."""

from collections.abc import Mapping

from engine.rules.galaxy import Importance, PlanetType, Trait


def frequency(table: Mapping[str, Importance | Trait | PlanetType], key: str) -> int:
    """Returns the chance that a roll on the table gives this entry, to the nearest percent."""
    return round(table[key].weight * 100 / sum(entry.weight for entry in table.values()))


def plains_share(kind: PlanetType) -> int:
    """Returns the percent of a planet's open land that no other terrain takes."""
    return 100 - sum(kind.shares.values())
