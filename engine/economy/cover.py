"""How many turns a stock will last."""

from engine.economy.books import Book
from engine.economy.running import EconomyRun
from engine.economy.statement import Statement


def turns_of_cover(economy: EconomyRun, good: str) -> int | None:
    """Returns for how many turns, this one included, the shared stock meets the need at this turn's rates.

    It is 0 for a stock that is short now, and None for one that is not running down. Later projects, trades
    and spoiling do not count as need. A blockaded colony stands apart.
    """
    main = Statement(economy.view, economy.flows[:1])
    if good in Book(economy, None).short:
        return 0
    account, need = main.flows[0].accounts[main.layout.index[good]], main.needs[good]
    if account.closing < need:
        return 1
    loss = need + account.ruling - account.made
    return 2 + (account.closing - need) // loss if loss > 0 else None


def need_a_turn(economy: EconomyRun, good: str) -> int:
    """Returns what a turn takes from the shared stock. All of it must be held as the turn opens."""
    return Statement(economy.view, economy.flows[:1]).needs[good]


def lack_next_turn(economy: EconomyRun, good: str) -> int:
    """Returns by how much a stock that meets this turn's need will miss the next turn's."""
    if turns_of_cover(economy, good) != 1:
        return 0
    return need_a_turn(economy, good) - Book(economy, None).accounts[good].closing
