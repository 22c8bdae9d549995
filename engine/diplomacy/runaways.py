"""Who is running away with the game, as far as one empire knows."""

from engine.base.figures import Figure, Unit, count
from engine.fleets.supply import supplied
from engine.state.politics import Coalition
from engine.view.near_winners import empire_to_stop, is_near_to_winning
from engine.view.own import View

_FEWEST_EMPIRES = 3  # a leader, and two to stand against it


def known_sizes(view: View) -> dict[int, int]:
    """Returns the Census of the empire and of each that it has met, by seat."""
    met = {seat: standing.census for seat, standing in view.foreign_view.standings.items()}
    return met | {view.empire.seat: view.empire.census}


def lead(view: View, seat: int) -> Figure:
    """Returns an empire's Census as a percent of the largest other that is known."""
    sizes = known_sizes(view)
    held = sizes.pop(seat, 0)
    second = max(sizes.values(), default=0)
    parts = count("Its Census", held), count("Census of the largest other empire known", second)
    return Figure("Lead", 100 * held // max(1, second), Unit.PERCENT, parts, "the first, out of the second")


def runaway(view: View) -> int | None:
    """Returns the empire against which a coalition could form. It may be this one."""
    rules, sizes = view.rules.politics.coalitions, known_sizes(view)
    if not rules.allowed or len(sizes) < _FEWEST_EMPIRES:
        return None
    if (contender := empire_to_stop(view)) is not None:
        return contender
    if view.turn < rules.from_turn:
        return None
    if 2 * (len(sizes) + len(view.empire.known_out)) <= view.empires:
        return None  # a large neighbour need not be the galaxy's leader
    largest = max(sorted(sizes), key=sizes.__getitem__)
    return largest if lead(view, largest).value >= rules.runaway else None


def is_danger(view: View, seat: int) -> bool:
    """Returns whether an empire is far enough ahead, or near enough to winning, to keep a coalition."""
    return is_near_to_winning(view, seat) or lead(view, seat).value > view.rules.politics.coalitions.safe


def coalition_strength(view: View, coalition: Coalition) -> Figure:
    """Returns the known members' Census as a percent of the target's."""
    sizes = known_sizes(view)
    ours, theirs = sum(sizes.get(seat, 0) for seat in coalition.members), sizes.get(coalition.target, 0)
    parts = count("Census of the members", ours), count("Census of the target", theirs)
    percent = 100 * ours // max(1, theirs)
    return Figure("Strength of the coalition", percent, Unit.PERCENT, parts, "the first, out of the second")


def can_reach(view: View, seat: int) -> bool:
    """Returns whether a colony of theirs is within this empire's supply, or one jump beyond it."""
    reached, beside = supplied(view), view.chart.neighbours
    theirs = (system for system, host in view.foreign.items() if host.seat == seat)
    return any(system in reached or not reached.isdisjoint(beside[system]) for system in theirs)
