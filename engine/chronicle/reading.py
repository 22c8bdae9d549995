"""The chronicle as the player reads it."""

from engine.chronicle.turning_points import turning_points
from engine.state.chronicle import Entry
from engine.state.victory import History, Measure
from engine.victory.history import values_of
from engine.view.own import View


def entries_of(view: View) -> list[Entry]:
    """Returns every entry, oldest first, with those that this turn's orders have already made."""
    return [*view.chronicle.entries, *turning_points(view, view.empire.news[view.chronicle.noted :])]


def last_turns_entries(view: View) -> list[Entry]:
    """Returns the entries of the turn that has just ended."""
    return [entry for entry in view.chronicle.entries if entry.turn == view.turn - 1]


def first_turn(view: View) -> int:
    """Returns the first turn that the chronicle covers. It is later than 1 for a campaign from 1.0.0."""
    return view.chronicle.since or view.turn


def year_of(view: View, turn: int) -> int:
    """Returns the year in which a turn falls, counted from 1."""
    return (turn - 1) // view.rules.colonies.year + 1


def turns_of_year(view: View, year: int) -> range:
    length = view.rules.colonies.year
    return range((year - 1) * length + 1, year * length + 1)


def values_until(view: View, history: History, measure: Measure, turn: int) -> tuple[int, ...]:
    """Returns a measure's values as far as the end of `turn`. There are none before the history began."""
    values = values_of(history, measure)
    return values[: max(0, len(values) - (view.turn - 1 - turn))]
