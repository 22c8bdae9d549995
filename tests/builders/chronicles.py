"""Campaigns with a past."""

from functools import cache

from engine.base.records import replace
from engine.state.chronicle import Chronicle, Entry, Kind
from engine.state.war import Battle, Combatant, Outcome, Tally
from tests.builders.endings import LAST_TURN
from tests.builders.states import passed


def remembering(game, *entries, since=1):
    return replace(game, chronicle=Chronicle(since, 0, entries))


def battle(system, ours, theirs, foe=1):
    """A victory of 500 units over 500, with these losses."""
    sides = (
        Combatant((seat,), (Tally("Crete", 500, 0, lost),), ()) for seat, lost in ((0, ours), (foe, theirs))
    )
    return Battle(system, Outcome.WON, *sides)


@cache
def decided():
    """A campaign that was recorded from turn 114, met a rival on turn 116, and has had its verdict."""
    game = passed(replace(LAST_TURN, turn=114), 3)
    entries = (*game.chronicle.entries, Entry(116, Kind.CONTACT, seats=(1,)))
    return passed(replace(game, chronicle=replace(game.chronicle, entries=entries)), 4)
