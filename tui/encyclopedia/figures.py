"""Which entry tells of a figure. A label is read for titles and cues, so a mod's entries are found too."""

import re
from functools import lru_cache

from tui.encyclopedia.book import Book
from tui.encyclopedia.entry import Entry

# No figure is about these, and their names are common words.
UNCOUNTED = {
    "presets",
    "hulls",
    "roles",
    "doctrines",
    "minds",
    "difficulties",
    "options",
    "terraforms",
    "methods",
}
Words = tuple[str, ...]


def _words(text: str) -> Words:
    return tuple(re.findall(r"\w+", text.casefold()))


class Index:
    def __init__(self, book: Book) -> None:
        entries = [entry for entry in book.entries.values() if entry.table not in UNCOUNTED]
        self._cues = {_words(cue): entry for entry in entries for cue in entry.cues}
        self._terms = {_words(entry.title): entry for entry in reversed(entries)} | self._cues
        self._longest = max(map(len, self._terms))

    def entry_for(self, label: str) -> Entry | None:
        """Returns the first cue in the label, or else the first title, leaving out those within a longer one.

        What follows a colon comes first, since the name of a place often stands before it.
        """
        before, _, after = label.rpartition(": ")
        found = [*self._terms_in(_words(after)), *self._terms_in(_words(before))]
        cued = (term for term in found if term in self._cues)
        return self._terms[next(cued, found[0])] if found else None

    def _terms_in(self, words: Words) -> list[Words]:
        found, reach = [], 0
        for start in range(len(words)):
            ends = range(min(len(words), start + self._longest), max(start, reach), -1)
            if end := next((end for end in ends if words[start:end] in self._terms), 0):
                found.append(words[start:end])
                reach = end
        return found


@lru_cache(maxsize=1)
def index_of(book: Book) -> Index:
    return Index(book)
