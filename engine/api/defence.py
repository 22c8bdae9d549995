"""The odds of defending each threatened colony, as plain values."""

from engine.api.tables import Table, number
from engine.view.own import View
from engine.war.odds import BattleOdds, defence_odds


def defence_tables(view: View) -> list[Table]:
    found = ((colony.system, defence_odds(view, colony.system)) for colony in view.empire.colonies)
    return [_table(system, odds) for system, odds in found if odds]


def _table(system: int, odds: BattleOdds) -> Table:
    return {
        "system": system,
        "win": odds.won / odds.trials,
        "draw": odds.drawn / odds.trials,
        "lose": odds.lost / odds.trials,
        "our_losses": number(odds.our_losses),
        "their_losses": number(odds.their_losses),
        "seen": odds.seen,
    }
