"""What the warlike recipes do by hand at home."""

from sparring.seat import Seat

_DEAREST = 3  # credits for a unit of smithore
_SMITHORE = 28  # units that keep the home's yard busy for a turn
_RESERVE = 60  # credits


def mothball_the_guard(seat: Seat) -> None:
    """Saves the upkeep of the home's warships, which no rival will attack during its grace."""
    if seat.turn == 1:
        seat.give("mothball", fleet=max(seat.view["fleets"], key=lambda fleet: fleet["strength"])["id"])


def hold_share(seat: Seat, region: str, share: int) -> None:
    """Locks one of the home's sliders at this share, or frees it if the share is 0."""
    slider = {"system": seat.home, "region": region}
    seat.give("lock_share", **slider, locked=False)
    if share:
        seat.give("set_share", **slider, share=share)
        seat.give("lock_share", **slider)


def buy_smithore(seat: Seat) -> None:
    price, stock = seat.view["prices"]["smithore"], seat.view["stock"]
    lacking = int(min(_SMITHORE - stock["smithore"], price["shelf"]))
    if lacking > 0 and price["asks"] < _DEAREST and stock["credits"] > _RESERVE:
        seat.give("buy", good="smithore", units=lacking)


def buy_staples(seat: Seat) -> None:
    if {"food", "energy"} & set(seat.game.books()["short"]):
        seat.give("buy_shortages")
