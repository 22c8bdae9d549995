"""The best moves on a planet and the best free plots, as plain values."""

from engine.api.tables import Table, payback_table
from engine.base.field_types import RowAndColumn
from engine.orders.catalogue import written_order
from engine.orders.plots import order_for
from engine.plots.moves import Move, best_moves, free_plots
from engine.view.own import View


def move_table(move: Move) -> Table:
    return {
        "kind": move.kind.value,
        "system": move.system,
        "planet": move.planet,
        "plots": [{"square": RowAndColumn().write(s, True), "good": good} for s, good in move.fits.items()],
        **payback_table(move.payback),
        "claims": move.claims,
        "guess": move.guessed,
        "order": written_order(order_for(move)),
    }


def moves_tables(view: View) -> Table:
    """Returns both lists for the whole empire, as the JSON report has them."""
    sites = ((colony, site) for colony in view.empire.colonies for site in colony.sites)
    return {
        "best_moves": [move_table(move) for place in sites for move in best_moves(view, *place)],
        "free_plots": [move_table(move) for move in free_plots(view)],
    }
