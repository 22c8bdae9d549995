"""The races' own rules and weaknesses: which an empire has, and what they make of a colony's plots."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine.rules.model import Rules
from engine.rules.surface import PEAKS
from engine.state.colony import UNCLAIMED, Colony
from engine.state.sources import Source, Sources

# Other races, each with its Census in an empire.
_Others = tuple[tuple[str, int], ...]


def customs_of(rules: Rules, own: str, colonies: Iterable[Colony]) -> Sources:
    """Returns the rule and the weakness of an empire's own race, and those adopted from its other peoples."""
    race, others = rules.races[own], dict[str, int]()
    if (race.rule and race.rule.adopts) or (race.weakness and race.weakness.adopts):
        for colony in colonies:
            for key, census in colony.people.items():
                if key != own:
                    others[key] = others.get(key, 0) + census
    return _customs(rules.without_designs, own, tuple(sorted(others.items())))


@lru_cache(maxsize=256)
def _customs(rules: Rules, key: str, others: _Others) -> Sources:
    race = rules.races[key]
    found = [Source(own.name, own.effects) for own in (race.rule, race.weakness) if own and own.has_effects]
    for other, census in others:
        theirs = rules.races[other]
        for own, custom in ((race.rule, theirs.rule), (race.weakness, theirs.weakness)):
            if own and 0 < own.adopts <= census and custom and custom.has_effects:
                found.append(Source(f"{custom.name}, from the {theirs.name}", custom.effects))
    return tuple(found)


def main_crop(rules: Rules, plots: str) -> str | None:
    """Returns the good that has more MULEs on a planet than any other, if one has."""
    counts: Mapping[str, int] = {good: plots.count(outfit.letter) for good, outfit in rules.outfits.items()}
    most = max(counts.values(), default=0)
    leaders = [good for good, mules in counts.items() if mules == most]
    return leaders[0] if most and len(leaders) == 1 else None


def peaks_on(ground: str) -> int:
    return PEAKS.find(ground) + 1


def peaks_held(colony: Colony) -> int:
    return sum([_peaks_claimed(site.terrain, site.plots) for site in colony.sites])


@lru_cache(maxsize=1024)
def _peaks_claimed(terrain: str, plots: str) -> int:
    return sum([peaks_on(ground) for ground, plot in zip(terrain, plots, strict=True) if plot != UNCLAIMED])


def is_busy(colony: Colony) -> bool:
    """Returns whether the system's queue or a planet's has a project that is not paused."""
    queues = colony.queue, *[site.queue for site in colony.sites]
    return any(not project.paused for queue in queues for project in queue)
