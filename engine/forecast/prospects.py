"""When one project would finish, and the limit that sets that turn."""

from fractions import Fraction

from engine.base.records import Record
from engine.forecast.finishing_turns import last_foreseen, queued_stages
from engine.forecast.look_ahead import turns_ahead
from engine.forecast.this_turn import Forecast
from engine.rules.economy import INDUSTRY

SHIPYARD = "shipyard"


class Prospect(Record, frozen=True):
    """`turn` is None past the horizon. `limit` is a resource or SHIPYARD, or None if it finishes at once."""

    turn: int | None
    limit: str | None


def prospect(first: Forecast, project: int) -> Prospect:
    """Looks ahead until the project is done. Its limit is what it lacks most on the turn before."""
    limit = None
    for ahead in turns_ahead(first):
        if project in ahead.project_places:
            flow, row = ahead.project_places[project]
            if flow.finished[row]:
                return Prospect(ahead.view.turn, limit)
            limit = _limit(ahead, project)
        elif project not in queued_stages(ahead.view):
            break
        if ahead.view.turn == last_foreseen(first.view):
            break
    return Prospect(None, limit)


def _limit(ahead: Forecast, project: int) -> str:
    flow, row = ahead.project_places[project]
    sheet = flow.sheet
    lacks = ahead.layout.bundle(max(0, want) for want in (sheet.wants[row] - flow.funded[row]).tolist())
    scarcest = max(lacks, key=lambda good: (Fraction(lacks[good], sheet.entries[row].cost[good]), good))
    if scarcest == INDUSTRY and sheet.docked[row]:
        owner = sheet.owners[row]
        in_yard = flow.funded[:, ahead.layout.index[INDUSTRY]] * sheet.docked * (sheet.owners == owner)
        if in_yard.sum() >= sheet.slips[owner - 1]:
            return SHIPYARD
    return scarcest
