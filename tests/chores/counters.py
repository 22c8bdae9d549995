"""Writes the table of counters in docs/war.md, from real battles between lawful designs at equal cost."""

import re
from functools import partial
from pathlib import Path

from engine.base.records import Frozen
from engine.research.designer import costed
from engine.rules.fleets import Design, UnitKind
from engine.rules.loading import default_rules
from engine.state.fleet import Squad
from engine.war.odds import odds
from engine.war.stacks import Stack

PAGE = Path(__file__).parents[2] / "docs" / "war.md"
RULES = default_rules()
SIZES, TRIALS = (96, 720), 100
HEAD = f"| Fleet | Made of | Beaten at {SIZES[0]} credits by | Beaten at {SIZES[1]} credits by |"


def hull(cost, defence, guns, flak=0, berths=0, kind=UnitKind.SHIP):
    name = f"{defence}/{guns}/{flak}/{berths}"
    stats = {"defence": defence, "anti_ship": guns, "anti_fighter": flak, "carries": berths}
    return costed(RULES, Design(name, Frozen(), kind, **stats), cost)


flight = partial(hull, kind=UnitKind.FLIGHT)
CORVETTE, DESTROYER, CRUISER = hull(1, 2, 2), hull(2, 2, 2, 2), hull(6, 7, 6, 1)
DREADNOUGHT, CARRIER, BOMBERS = hull(16, 17, 17), hull(8, 10, 0, 0, 8), flight(2, 2, 4)
TENDER, DARTS = hull(1, 3, 0, 0, 1), flight(1, 1, 3)
# Each pattern costs 24 or 48 credits, so every size holds it a whole number of times.
FLEETS = {
    "Corvettes": {CORVETTE: 24},
    "Destroyers": {DESTROYER: 12},
    "Armour and guns": {hull(2, 6, 0): 6, hull(2, 1, 5): 6},
    "Cruisers": {CRUISER: 4},
    "Flak cruisers": {hull(4, 5, 3, 2): 6},
    "Flak battleships": {hull(12, 11, 10, 5): 2},
    "Dreadnoughts": {DREADNOUGHT: 3},
    "Carriers": {CARRIER: 1, BOMBERS: 8},
    "Pocket carriers": {TENDER: 12, DARTS: 12},
    "Light and heavy": {DREADNOUGHT: 2, DESTROYER: 8},
    "Cruisers and darts": {CRUISER: 4, TENDER: 12, DARTS: 12},
    "Some of each": {hull(12, 11, 15): 1, CORVETTE: 12, CRUISER: 2, TENDER: 6, DARTS: 6},
}


def squads(name, size):
    """Returns each design of the fleet with its squad, at a cost of `size` credits."""
    times = size // sum(design.price * count for design, count in FLEETS[name].items())
    return [(d, Squad(f"{d.kind} {d.name}", count * times)) for d, count in FLEETS[name].items()]


def fought(name, other, size, trials=TRIALS):
    """Returns the odds of one kind of fleet against another, both steady."""

    def stacks(fleet):
        return [Stack(squad, design) for design, squad in fleet]

    return odds(RULES, partial(stacks, squads(name, size)), partial(stacks, squads(other, size)), trials)


def cell(answer, found):
    return f"{answer}, {found.won} to {found.lost}"


def _best_answer(name, size):
    results = {other: fought(other, name, size) for other in FLEETS if other != name}
    return cell(
        *max(results.items(), key=lambda r: (r[1].won - r[1].lost, r[1].their_losses - r[1].our_losses))
    )


def _row(name):
    parts = (
        f"{count} × {design.name} {'flights ' * (design.kind is UnitKind.FLIGHT)}at {design.price}"
        for design, count in FLEETS[name].items()
    )
    return f"| {' | '.join((name, ', '.join(parts), *(_best_answer(name, size) for size in SIZES)))} |"


def shown():
    """Returns the cells of each row of the table that the manual has."""
    rows = PAGE.read_text(encoding="utf-8").split(HEAD)[1].split("\n\n")[0].splitlines()[2:]
    return [row.strip("| ").split(" | ") for row in rows]


if __name__ == "__main__":
    table = "\n".join((HEAD, "|---|---|---|---|", *map(_row, FLEETS)))
    page = re.sub(rf"{re.escape(HEAD)}(\n\|.*)*", table, PAGE.read_text(encoding="utf-8"))
    PAGE.write_text(page, encoding="utf-8")
    print(table)
