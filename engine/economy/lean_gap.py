"""Whether the stocks will last through a lean season."""

from engine.colonies.lean_seasons import LeanSeason
from engine.colonies.output import shelter
from engine.economy.statement import Statement


def lean_gap(statement: Statement, season: LeanSeason) -> int:
    """Returns how much the empire will lack in the lean season, if it goes on making and needing as now."""
    view, layout, good = statement.view, statement.layout, season.good
    resource = view.rules.resources[good]
    seasonal = [place for place, p in enumerate(layout.producers) if p.seasonal and p.makes == good]
    exposed = sum(int(flow.sheet.makes[:, seasonal].sum()) for flow in statement.flows)
    need, made = statement.needs[good], statement.capacities()[good]
    sheltered = sum(shelter(view.at(colony), good) for colony in view.empire.colonies)

    def lack(loss: int) -> int:
        stock, lacking = statement.ledger[good].closing, 0
        # A turn runs on what the last one made, so the season is felt for a turn after it ends.
        for turn in range(view.turn + 1, season.last + 2):
            lacking += max(0, need - stock)
            stock = max(0, stock - need)
            stock -= max(0, stock - sheltered) * resource.spoils // 100
            stock += made - (loss if turn >= season.first else 0)
        return lacking

    return lack(exposed * (100 - view.lean_yield) // 100) - lack(0)
