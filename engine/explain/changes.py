"""What an order did to the forecast, here and elsewhere: the difference between two moments."""

from collections.abc import Mapping
from heapq import nsmallest

import numpy as np

from engine.base.records import Record
from engine.economy.array_layout import Array
from engine.economy.books import Book
from engine.economy.statement import Statement
from engine.forecast.finishing_turns import Finish
from engine.projects.catalogue import PROJECT_RULES


class NeedMetChange(Record, frozen=True):
    """How much of the need for a resource is met, in millionths."""

    good: str
    was: int
    now: int


class OutputChange(Record, frozen=True):
    system: int
    name: str  # of the region, or the kind of MULE
    gain: int


class FinishChange(Record, frozen=True):
    system: int | None
    name: str
    was: Finish
    now: Finish


class Changes(Record, frozen=True):
    supply: tuple[NeedMetChange, ...]
    here: tuple[OutputChange, ...]
    elsewhere: tuple[OutputChange, ...]  # the biggest few, biggest first
    other_colonies: int  # how many are affected in all


def _made(statement: Statement) -> tuple[list[int], Array]:
    systems = [colony.system for flow in statement.flows for colony in flow.sheet.colonies]
    return systems, np.vstack([flow.made for flow in statement.flows])


def closing_changes(before: Book, now: Book) -> dict[str, int]:
    """Returns what an order adds to each of next turn's stocks."""
    gains = (after.closing - before.accounts[good].closing for good, after in now.accounts.items())
    return now.statement.layout.bundle(gains)


def changes(before: Statement, now: Statement, system: int, most: int) -> Changes:
    """Returns what an order changed, seen from the colony at `system`. It lists `most` changes elsewhere."""
    was, layout = before.supply(system), now.layout
    supply = tuple(
        NeedMetChange(good, was[good].met, after.met)
        for good, after in now.supply(system).items()
        if good in was and after.met != was[good].met
    )
    (old_systems, made_before), (systems, made) = _made(before), _made(now)
    old_rows = {other: row for row, other in enumerate(old_systems)}
    gains = made - made_before[[old_rows[other] for other in systems]]

    def change(row: int, place: int) -> OutputChange:
        return OutputChange(systems[row], layout.producers[place].name, int(gains[row, place]))

    home = systems.index(system)
    here = tuple(change(home, place) for place in gains[home].nonzero()[0].tolist())
    gains[home] = 0
    rows, places = gains.nonzero()
    biggest = np.argsort(-np.abs(gains[rows, places]), kind="stable")[:most]
    elsewhere = tuple(map(change, rows[biggest].tolist(), places[biggest].tolist()))
    return Changes(supply, here, elsewhere, int(gains.any(axis=1).sum()))


def finish_changes(
    before: Mapping[int, Finish], now: Mapping[int, Finish], statement: Statement, most: int
) -> list[FinishChange]:
    """Returns the projects whose finishing turn moved furthest. Crossing the horizon is furthest of all."""
    rules = statement.view.rules

    def shift(project: int) -> int:
        was, turn = before[project].turn, now[project].turn
        return rules.colonies.horizon if was is None or turn is None else abs(turn - was)

    moved = [
        (entry.project, entry.queue.system)
        for flow in statement.flows
        for entry in flow.sheet.entries
        if entry.project.id in before
        and entry.project.id in now
        and before[entry.project.id].turn != now[entry.project.id].turn
    ]
    return [
        FinishChange(system, PROJECT_RULES[p.plan.kind].name(statement.view, p.plan), before[p.id], now[p.id])
        for p, system in nsmallest(most, moved, key=lambda pair: -shift(pair[0].id))
    ]
