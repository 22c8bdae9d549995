"""One colony only: it crowds nobody, builds walls, and spends what it saves on friends and their votes."""

from sparring.peaceful.council import buy_the_council
from sparring.peaceful.courting import credits
from sparring.seat import Seat

_RICH = 200  # credits in hand, before it adds a level of defences


def keep_to_one_colony(seat: Seat) -> None:
    if seat.colonies and credits(seat) > _RICH:
        seat.give("add_project", queue={"system": seat.home}, plan={"kind": "building", "what": "defences"})
    buy_the_council(seat, growing=False)
