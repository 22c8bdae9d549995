"""Gathers the entries that are told in one breath, so that the story does not repeat itself."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from engine.chronicle.reading import year_of
from engine.state.chronicle import Entry, Kind
from engine.state.fleet import NATIVES
from engine.view.own import View

EXCHANGES = {Kind.CONQUEST, Kind.LOSS}
SEESAW = 4  # with this many spells of gain and of loss in a year, only the outcome is told
_TURNS_OF_WAR = {Kind.WAR, Kind.PEACE, Kind.FALL}


def runs(view: View, entries: Sequence[Entry]) -> list[tuple[int, tuple[Entry, ...]]]:
    """Returns the entries that are told together, with the place of the first.

    A run goes on past news of other things, but not past the end of its year or a turn in its war.
    """
    gathered: list[list[int]] = []
    open_runs: dict[tuple[object, ...], list[int]] = {}
    risen: set[int | None] = set()
    prizes = {(entry.turn, entry.system) for entry in entries if entry.kind in EXCHANGES}
    for place, entry in enumerate(entries):
        year = year_of(view, entry.turn)
        if entry.kind is Kind.WORLD and (entry.turn, entry.system) in prizes:
            continue  # the sentence about its capture says what it is
        if entry.kind in _TURNS_OF_WAR:
            open_runs.pop((year, Kind.CONQUEST, entry.seats[:1]), None)
        if entry.kind in (Kind.REVOLT, Kind.SECESSION):
            risen.add(entry.system)
        key = (year, *(_subject(entry, risen) or (place,)))
        if key not in open_runs:
            gathered.append(open_runs.setdefault(key, []))
        open_runs[key].append(place)
    told = sorted(spell for run in gathered for spell in _spells(entries, run))
    return [(run[0], tuple(entries[place] for place in run)) for run in told]


def _subject(entry: Entry, risen: set[int | None]) -> tuple[object, ...] | None:
    """Returns what the entries of one run have in common, or None for a kind that stands alone."""
    if entry.kind is Kind.CONQUEST and entry.seats == (NATIVES,) and entry.system in risen:
        return (Kind.CONQUEST,)  # rebels are told apart from natives, and so after their revolt
    if entry.kind in EXCHANGES:
        return Kind.CONQUEST, entry.seats[:1]
    if entry.kind is Kind.REVOLT:
        return entry.kind, entry.by
    return (entry.kind, entry.system) if entry.kind is Kind.GREAT_WORK else None


def _spells(entries: Sequence[Entry], run: list[int]) -> list[list[int]]:
    spells = [list(spell) for _, spell in groupby(run, key=lambda place: entries[place].kind)]
    return spells if len(spells) < SEESAW else [run]


def is_seesaw(entries: Iterable[Entry]) -> bool:
    return {entry.kind for entry in entries} == EXCHANGES


def outcome(entries: Iterable[Entry]) -> tuple[list[Entry], list[Entry], list[Entry]]:
    """Returns the last entry of each system that was gained, lost, and back in its first holder's hands."""
    moves: dict[int | None, list[Entry]] = {}
    for entry in entries:
        moves.setdefault(entry.system, []).append(entry)
    kept = [each[-1] for each in moves.values() if each[0].kind is each[-1].kind]
    return (
        [entry for entry in kept if entry.kind is Kind.CONQUEST],
        [entry for entry in kept if entry.kind is Kind.LOSS],
        [each[-1] for each in moves.values() if each[0].kind is not each[-1].kind],
    )
