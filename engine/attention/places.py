"""The thing on a page that a story, a concern or a piece of advice is about."""

from typing import NamedTuple


class Place(NamedTuple):
    """A place to go to. `what` is a party's name, a ware's key, a food's name or a subject of the news."""

    page: str
    system: int | None = None
    planet: int | None = None
    square: int | None = None
    fleet: int | None = None
    what: str = ""
    tab: str = ""  # by its title
    asks: bool = False  # whether to bring up the dilemma that waits there
    offers_end: bool = False  # whether to bring up the offer to end the campaign
