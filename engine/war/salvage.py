"""An empire with the salvage effect strips the wrecks of a battle that it wins."""

from engine.base.amounts import UNIT
from engine.base.records import replace
from engine.colonies.stocks import receive
from engine.rules.economy import CREDITS
from engine.state.war import Battle, Outcome
from engine.view.own import view_of
from engine.war.war_state import WarState


def with_salvage(war_state: WarState, owner: int, battle: Battle, wrecked: int) -> Battle:
    """Pays the owner for its share of wrecks that cost this many credits, and returns its report."""
    if owner < 0 or not wrecked or battle.outcome is not Outcome.WON:
        return battle
    percent = view_of(war_state.game, owner).bonus("salvage")
    if not (credits := wrecked * UNIT * percent // (100 * len(battle.ours.owners))):
        return battle
    receive(war_state.rules, war_state.drafts[owner], None, {CREDITS: credits})
    return replace(battle, salvage=credits)
