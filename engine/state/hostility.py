"""Whom hostile natives bar, and the news of them."""

from engine.base.field_types import Count, SystemId
from engine.rules.model import Rules
from engine.state.game import GameState
from engine.state.news import News
from engine.state.relations import Courtship


class WarnedOff(News, frozen=True):
    """Explorers found hostile natives, who turned them back unharmed."""

    system: SystemId
    fleet: Count


class TollDue(News, frozen=True):
    """The turn that is opening is the last one that the toll covers, or the toll has `lapsed`."""

    system: SystemId
    lapsed: bool = False


class NativesSubdued(News, frozen=True):
    """Hostile natives have lost their last warship, and are hostile no more."""

    system: SystemId


def natives_are_roused(rules: Rules, turn: int) -> bool:
    """Returns whether hostile natives fight and raid yet. At first they only bar their lanes."""
    return turn >= rules.hostile_natives.from_turn


def is_befriended(rules: Rules, courtship: Courtship) -> bool:
    return courtship.gifts + courtship.trade >= rules.hostile_natives.friendship


def barred_to(game: GameState, seat: int) -> frozenset[int]:
    """Returns the systems of the hostile natives whom the empire has neither paid nor befriended."""
    if not game.hostile_natives:
        return game.hostile_natives
    own = (courtship for courtship in game.courtships if courtship.seat == seat)
    return game.hostile_natives - {
        c.system for c in own if c.paid_until >= game.turn or is_befriended(game.rules, c)
    }
