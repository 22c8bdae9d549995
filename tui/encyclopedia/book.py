"""All the entries for one set of rules, and the search through them."""

import re
from functools import cached_property, lru_cache
from typing import NamedTuple

from engine.rules.model import Rules
from tui.encyclopedia import economy, forces, kitchens, planets, races
from tui.encyclopedia.beacon import beacon_stages
from tui.encyclopedia.concepts import concepts
from tui.encyclopedia.council import resolutions
from tui.encyclopedia.dilemmas import dilemmas
from tui.encyclopedia.entry import Entry, Link, Section
from tui.encyclopedia.formatting import Formatter
from tui.encyclopedia.leaders import leaders
from tui.encyclopedia.options import options
from tui.encyclopedia.questions import OTHER_NAMES, subject_words
from tui.encyclopedia.secrets import secrets
from tui.text.safe_text import plain

# In the order of their entries on a shelf. Of two with one name, a figure means the earlier.
WRITERS = (
    concepts,
    economy.resources, economy.regions, economy.presets, economy.buildings, economy.great_works,
    beacon_stages, economy.studies,
    planets.importances, planets.traits, planets.terrains, planets.terraforms, planets.planet_types,
    planets.cards,
    planets.weathers, dilemmas, secrets,
    races.races, races.treaties, races.difficulties, races.minds, leaders, resolutions,
    forces.designs, forces.hulls, forces.abilities, forces.roles, forces.doctrines, forces.stances,
    kitchens.recipes, kitchens.methods,
    options,
)  # fmt: skip
SHORTEST_PART = 3  # letters that are looked for inside a title's word, as `ship` in Battleship


class Found(NamedTuple):
    entry: Entry
    in_title: bool


class Book:
    def __init__(self, rules: Rules) -> None:
        self.rules, formatter = rules, Formatter(rules)
        self.entries = {entry.key: entry for write in WRITERS for entry in write(formatter)}
        shelves = {shelf: [e for e in self.entries.values() if e.shelf is shelf] for shelf in Section}
        # Rules may leave a shelf empty, as those of 1.0.0 do.
        self.shelves = {shelf: entries for shelf, entries in shelves.items() if entries}

    @cached_property
    def mentions(self) -> dict[str, list[str]]:
        """Returns, by an entry's key, the keys of the entries that link to it."""
        found: dict[str, list[str]] = {}
        for key, entry in self.entries.items():
            linked = (span.to for line in entry.lines() for span in line if isinstance(span, Link))
            for other in {*entry.see, *linked}:
                found.setdefault(other, []).append(key)
        return found

    @cached_property
    def _texts(self) -> list[tuple[Entry, str, str]]:
        def text(entry: Entry) -> str:
            lines = ("".join(span.text for span in line) for line in entry.lines())
            return plain(" ".join([entry.title, entry.kind, *entry.cues, *lines]))

        return [(entry, plain(entry.title), text(entry)) for entry in self.entries.values()]

    def search(self, typed: str) -> list[Found]:
        """Returns the entries whose titles hold every word, the closest first, and then those whose texts do.

        In a text, what is typed must begin a word, or `heir` would find every `their`.
        """
        asked = plain(typed).rstrip("? ").split()
        words = subject_words(asked)
        wholes = " ".join(asked), " ".join(words)
        starts = [re.compile(rf"(?<!\w){re.escape(word)}") for word in words]
        ranked = []
        for entry, title, text in self._texts:
            opens = all(start.search(title) for start in starts)
            named = any(name.startswith(wholes) for name in OTHER_NAMES.get(entry.key, ()))
            if opens or named or all(word in title and len(word) >= SHORTEST_PART for word in words):
                closeness = (title in wholes, title.startswith(wholes), named, opens, True).index(True)
                ranked.append(((0, closeness), Found(entry, True)))
            elif all(start.search(text) for start in starts):
                ranked.append(((1, -sum(len(start.findall(text)) for start in starts)), Found(entry, False)))
        return [found for _, found in sorted(ranked, key=lambda pair: pair[0])]


@lru_cache(maxsize=1)
def book_of(rules: Rules) -> Book:
    return Book(rules)
