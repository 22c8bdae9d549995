"""What the balance table measures in an all-computer game."""

from collections.abc import Iterable, Mapping, Sequence

from msgspec import Struct, field

from engine.ai.planning_context import GivenOrder
from engine.economy.statement import Statement
from engine.simulation.discovery_measures import Pick, picks_made
from engine.simulation.economy_measures import (
    ACT_LENGTH,
    ACTS,
    FIRST_PRICED_TURN,
    ActMeasures,
    is_measured,
    measure_economy,
    measure_new_mules,
    measure_queues,
    staples,
)
from engine.simulation.leader_measures import LeaderMeasures, read_leaders
from engine.simulation.politics_measures import leader_is_opposed
from engine.simulation.war_measures import capitulations, hull_costs, war_endings
from engine.state.game import GameState
from engine.victory.score import score_of

# The turns at whose ends the balance table takes its readings.
EARLY, SETTLED, MIDDLE = 20, 50, 80
GREAT_WAR_TURNS = 5  # a war that most are in for a turn or two, as alliances are called, is no great war


class Measures(Struct):
    """The measures of one game. Shares run from 0 to 1, and a list has an entry for each empire."""

    early_colonies: list[int] = field(default_factory=list)
    settled: float | None = None
    early_leader: int | None = None  # the seat with the best score, when `settled` is read
    early_war: bool = False
    great_war: bool = False
    great_war_turns: int = 0  # after the second act and before any verdict, with most survivors in one war
    coalition: bool = False  # one acted against the leader, before there was a verdict
    war_lengths: list[int] = field(default_factory=list)  # of each war that ended in a capitulation
    war_endings: list[str] = field(default_factory=list)  # how each war ended
    hulls: dict[str, int] = field(default_factory=dict)  # warships' cost by class, summed over the turns
    picks: list[Pick] = field(default_factory=list)  # of discoveries
    gaps: list[int] = field(default_factory=list)  # turns between a governed player's stops and cards
    leaders: list[LeaderMeasures] = field(default_factory=list)
    acts: list[ActMeasures] = field(default_factory=list)
    staple_prices: dict[str, list[int]] = field(
        default_factory=dict
    )  # of each staple, once the opening is over


def read_turn(readings: Measures, before: GameState, after: GameState) -> None:
    """Adds what a turn shows of the campaign's shape."""
    living = sum(empire.out_on is None for empire in before.empires)
    readings.early_war |= before.turn <= MIDDLE and bool(wars(before) | wars(after))
    is_last_act = before.turn > MIDDLE and before.verdict is None
    readings.great_war_turns += is_last_act and 2 * largest_war(wars(before)) > living
    readings.great_war = readings.great_war_turns >= GREAT_WAR_TURNS
    readings.coalition |= before.verdict is None and leader_is_opposed(before, after)
    readings.war_lengths += capitulations(before, after)
    readings.war_endings += war_endings(before, after)
    readings.picks += picks_made(before, after)
    read_leaders(readings.leaders, before, after)
    for hull, cost in hull_costs(after).items():
        readings.hulls[hull] = readings.hulls.get(hull, 0) + cost
    if before.turn == EARLY:
        readings.early_colonies = [len(empire.colonies) for empire in after.empires]
    elif before.turn == SETTLED:
        readings.settled = len(owners(after)) / len(after.galaxy.systems)
        readings.early_leader = max(after.empires, key=lambda empire: score_of(after.rules, empire)).seat


def read_economy(
    readings: Measures,
    before: GameState,
    after: GameState,
    books: Sequence[Statement],
    log: Sequence[GivenOrder],
    minds: Mapping[int, str],
) -> None:
    """Adds a turn to its act. `books` has each seat's economy, and `log` the orders that were given."""
    if (number := (before.turn - 1) // ACT_LENGTH) >= ACTS:
        return
    readings.acts += [ActMeasures() for _ in range(number + 1 - len(readings.acts))]
    act, fronts = readings.acts[number], {seat for war in wars(before) | wars(after) for seat in war}
    for empire, economy in zip(after.empires, books, strict=False):
        if is_measured(economy.view.empire):
            measure_economy(act, economy, before, empire, empire.seat in fronts)
    measure_new_mules(act, before, log)
    measure_queues(act, before, minds)
    for good in staples(after) if before.turn >= FIRST_PRICED_TURN else ():
        readings.staple_prices.setdefault(good, []).append(after.market.stalls[good].price)


def wars(game: GameState) -> set[tuple[int, int]]:
    return {(relation.a, relation.b) for relation in game.relations if relation.war}


def owners(game: GameState) -> dict[int, int]:
    return {colony.system: empire.seat for empire in game.empires for colony in empire.colonies}


def largest_war(pairs: Iterable[tuple[int, int]]) -> int:
    """Returns the most empires that a chain of wars links together."""
    linked: list[set[int]] = []
    for pair in pairs:
        joined = set(pair).union(*(war for war in linked if not war.isdisjoint(pair)))
        linked = [*(war for war in linked if war.isdisjoint(pair)), joined]
    return max(map(len, linked), default=0)
