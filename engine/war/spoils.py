"""The discoveries that a conqueror finds."""

from engine.base.dice import Dice
from engine.research.deck import is_in_deck, is_ready_for
from engine.research.discoveries import with_discovery
from engine.state.deck import Captured
from engine.war.war_state import WarState


def capture_discovery(war_state: WarState, seat: int, owner: int, system: int) -> None:
    """Gives the conqueror one of the loser's discoveries: always at a home, and elsewhere by chance."""
    rules, victor, loser = war_state.rules, war_state.drafts[seat], war_state.drafts[owner].empire
    keys = [
        key for key in loser.studies if is_in_deck(rules, key) and is_ready_for(rules, victor.empire, key)
    ]
    # The turn is no part of the roll, so a colony that held nothing is not worth taking twice.
    rolls = Dice(war_state.game.seed).rolls("spoils", seat, owner, system)
    chance = rules.discoveries.home_spoils if system == loser.home else rules.discoveries.spoils
    if rolls.chance(chance) and keys:
        victor.empire = with_discovery(victor.empire, key := rolls.pick(keys))
        war_state.report(seat, Captured(key, owner))
        war_state.report(owner, Captured(key, seat, ours=True))
