"""What the balance table measures of the picks from the deck of discoveries."""

from msgspec import Struct

from engine.state.game import GameState


class Pick(Struct):
    seat: int
    study: str
    hand: list[str]


def picks_made(before: GameState, after: GameState) -> list[Pick]:
    """Returns the picks that were finished in this turn, each with the hand that it came from."""
    return [
        Pick(old.seat, key, list(old.deck.hand))
        for old, new in zip(before.empires, after.empires, strict=True)
        for key in new.deck.picked[len(old.deck.picked) :]
    ]
