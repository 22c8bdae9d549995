"""The Census as a way to win: a side must reach its share, or a commanding lead, and then hold it."""

from collections.abc import Mapping, Sequence

from engine.base.figures import Figure, Unit, count
from engine.rules.victory import VictoryRules
from engine.state.game import GameState
from engine.state.victory import Ascendant, CensusHold, Way
from engine.victory.figures import fraction
from engine.victory.score import MOST_POINTS
from engine.victory.sides import Side, census_ruled, galaxy_census, with_tributaries
from engine.view.own import View


def census_holds(game: GameState, sides: Sequence[Side]) -> tuple[CensusHold, ...]:
    """Returns the sides that have the winning Census as this turn ends. One that lost it starts again."""
    since = {hold.seats: hold.since for hold in game.census_holds}
    holding = (side for side in sorted(sides) if _dominates(game, side, 100) or _commands(game, side))
    return tuple(CensusHold(side, since.get(side, game.turn)) for side in holding)


def census_winner(game: GameState, sides: Sequence[Side]) -> Side | None:
    ripe = {hold.seats for hold in game.census_holds if game.turn >= hold.since + game.rules.victory.notice}
    winners = (side for side in sides if side in ripe)
    return max(winners, key=lambda side: (census_ruled(game, side), len(side)), default=None)


def census_warnings(game: GameState, sides: Sequence[Side]) -> list[Ascendant]:
    """Warns of each side that holds the winning share or, if none does, of the largest that is near it."""
    rules = game.rules.victory

    def warning(side: Side, wins_on: int | None = None) -> Ascendant:
        held, total = min(census_ruled(game, side), MOST_POINTS), min(galaxy_census(game), MOST_POINTS)
        return Ascendant(side, held, total, Way.CENSUS, wins_on)

    if in_time := [hold for hold in game.census_holds if hold.since + rules.notice <= rules.last_turn]:
        return [warning(hold.seats, hold.since + rules.notice) for hold in in_time]
    largest = max(sides, key=lambda side: census_ruled(game, side))
    return [warning(largest)] if _dominates(game, largest, rules.herald) else []


def is_short_of_share(rules: VictoryRules, warning: Ascendant) -> bool:
    """Returns whether the side lacks the winning share, and so can win only by a commanding lead."""
    return warning.held * rules.share_of < warning.total * rules.share


def _dominates(game: GameState, side: Side, percent: int) -> bool:
    """Returns whether the side's Census and the galaxy's settling are both this far towards a victory."""
    rules = game.rules.victory
    held, total = census_ruled(game, side), max(1, galaxy_census(game))
    return 100 * held * rules.share_of >= percent * total * rules.share and _is_settled(game, percent)


def _is_settled(game: GameState, percent: int) -> bool:
    settled = len(game.independents) + sum(len(empire.colonies) for empire in game.empires)
    return 100 * 100 * settled >= percent * len(game.galaxy.systems) * game.rules.victory.settled


def _commands(game: GameState, side: Side) -> bool:
    """Returns whether the side has a commanding lead. Tributaries add to its share, but not to its lead."""
    rules = game.rules.victory
    if not _may_command(rules, game.turn, side):
        return False
    sizes = {empire.seat: empire.census for empire in game.empires}
    return (
        100 * sizes[side[0]] >= rules.lead * _largest_other(sizes, side)
        and 100 * census_ruled(game, side) >= rules.lead_share * max(1, galaxy_census(game))
        and _is_settled(game, 100)
    )


def _may_command(rules: VictoryRules, turn: int, side: Side) -> bool:
    return len(side) == 1 and 0 < rules.lead_from <= turn


def _largest_other(sizes: Mapping[int, int], side: Side) -> int:
    return max((census for seat, census in sizes.items() if seat not in side), default=0)


def known_census(view: View) -> tuple[dict[int, int], int]:
    """Returns the Census of each seat and of the galaxy, as far as this empire knows.

    It knows the whole of an empire that it has met, and of the rest what is on its charts or in a warning.
    """
    own, met = view.empire, view.foreign_view.standings
    held, free = {own.seat: own.census} | {seat: standing.census for seat, standing in met.items()}, 0
    for colony in view.foreign.values():
        if colony.seat is None:
            free += colony.census * view.rules.victory.counts_free
        elif colony.seat not in met:
            held[colony.seat] = held.get(colony.seat, 0) + colony.census
    return held, max([free + sum(held.values()), *(event.total for event in _warnings_heard(view))])


def _warnings_heard(view: View) -> list[Ascendant]:
    return [event for event in view.empire.news if isinstance(event, Ascendant) and event.way is Way.CENSUS]


def census_progress(view: View, side: Side) -> Figure:
    """Counts the Census that the empire knows of, unless a warning has given the side's true Census."""
    rules, (by_seat, total) = view.rules.victory, known_census(view)
    held = with_tributaries(rules, view.foreign_view.public_relations, by_seat, side)
    settled = len(view.empire.colonies) + len(view.foreign)
    label = "Census held" + ", with tributaries" * (held > sum(by_seat.get(seat, 0) for seat in side))
    held = next((event.held for event in _warnings_heard(view) if event.seats == side), held)
    census_needed = count(f"Needed, of {total} known", -(-total * rules.share // rules.share_of))
    systems_needed = count("Needed", -(-view.foreign_view.galaxy_size * rules.settled // 100))
    people = fraction("Toward the share needed", count(label, held), census_needed)
    if _may_command(rules, view.turn, side):
        either = people, _lead_progress(rules, by_seat, side, count(label, held), total)
        higher = max(part.value for part in either)
        people = Figure("Share or lead", higher, Unit.PERCENT, either, "the higher of these")
    parts = (
        people,
        fraction("Toward the settling needed", count("Systems known to be settled", settled), systems_needed),
    )
    lower = min(part.value for part in parts)
    return Figure("Progress to victory by Census", lower, Unit.PERCENT, parts, "the lower of these")


def _lead_progress(
    rules: VictoryRules, sizes: Mapping[int, int], side: Side, held: Figure, total: int
) -> Figure:
    other = _largest_other(sizes, side)
    lead_needed = count(f"Needed, against the largest other's {other}", -(-other * rules.lead // 100))
    share_needed = count(f"Needed, of {total} known", -(-total * rules.lead_share // 100))
    parts = (
        fraction("Toward the lead needed", count("Own Census", sizes.get(side[0], 0)), lead_needed),
        fraction("Toward the share for a lead", held, share_needed),
    )
    lower = min(part.value for part in parts)
    return Figure("Toward a commanding lead", lower, Unit.PERCENT, parts, "the lower of these")
