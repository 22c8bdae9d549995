"""Plays four campaigns and writes their figures to pinned/, so that a diff shows what a change has moved.

`./run pin` renews the tables after a deliberate change to the rules or the planners.
"""

from pathlib import Path

from engine.ai.whole_turn import play_turn
from engine.base.amounts import price_text, units
from engine.campaign import Campaign
from engine.orders.governors import Govern
from engine.rules.minds import COLONY_LAYERS, EMPIRE_LAYERS
from engine.victory.history import measures
from engine.view.own import view_of
from tests.builders.computer_game import GALAXY, TURNS, computer_game
from tests.builders.states import generated

PINNED = Path(__file__).parents[1] / "pinned"
GOVERNED = "governed"
# By who plays the first seat: the number of turns, and the settings.
CAMPAIGNS = {
    "standard": (TURNS, GALAXY),
    "expert": (50, {"seed": 2, "systems": 24, "rivals": 2, "difficulty": "brutal", "race": "sarn"}),
    "novice": (30, {"seed": 9, "systems": 30, "difficulty": "easy", "race": "tessel"}),
    GOVERNED: (40, {"seed": 3, "systems": 24, "rivals": 2}),
}
STOCKS = "credits", "food", "energy", "smithore", "crystite"


def turns_of(name):
    if name == "standard":
        yield from computer_game()[0][1:]
        return
    turns, settings = CAMPAIGNS[name]
    campaign = Campaign(generated(**settings))
    if name == GOVERNED:
        campaign.give(Govern(COLONY_LAYERS | EMPIRE_LAYERS, (campaign.view.empire.home,)))
    game = campaign.game
    for _ in range(turns):
        yield (game := play_turn(game, None if name == GOVERNED else name))


def figures(game, empire):
    view = view_of(game, empire.seat)
    others = {relation.other(empire.seat): relation for relation in view.relations}
    return {
        "turn": game.turn,
        "seat": empire.seat,
        **{str(measure): value for measure, value in measures(view).items()},
        **{good: units(empire.stock.get(good, 0)) for good in STOCKS},
        "morale": sum(colony.morale for colony in empire.colonies),
        "fleets": len(empire.fleets),
        "explored": len(empire.explored),
        "studies": len(empire.studies),
        "tension": ",".join(f"{seat}:{r.tension}{'!' * r.war}" for seat, r in sorted(others.items())) or "-",
        "ore_price": price_text(game.market.stalls["smithore"].price),
    }


def table(name):
    """Returns a row for each empire as each turn opens. A `!` after a Tension marks a war."""
    rows = [figures(game, empire) for game in turns_of(name) for empire in game.empires]
    # Fixed widths keep a change in one row from touching the others.
    widths = [16 if key == "tension" else max(len(key), 8 * (key in STOCKS)) for key in rows[0]]
    lines = [list(rows[0]), *(row.values() for row in rows)]
    return [" ".join(f"{cell:>{width}}" for cell, width in zip(line, widths, strict=True)) for line in lines]


if __name__ == "__main__":
    for name in CAMPAIGNS:
        (PINNED / f"{name}.txt").write_text("\n".join(table(name)) + "\n")
