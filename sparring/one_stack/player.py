"""One turn of the recipe, with the economy left to governors."""

from sparring.hulls import Drawings, Hull
from sparring.one_stack.building import TROOPS, TROOPSHIP, Yards
from sparring.one_stack.marching import March
from sparring.one_stack.mustering import Army
from sparring.one_stack.patrols import post_patrols
from sparring.seat import Seat

_ARMING = 24  # until this turn the governor of war guards the young colonies


class OneStack:
    """`kit` is the units that are built together, in their proportions."""

    def __init__(self, kit: dict[Hull, int]) -> None:
        self._drawings = Drawings((*kit, TROOPSHIP, TROOPS))
        self._yards, self._army, self._march = Yards(kit), Army(), March()

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        self._drawings.research(seat)
        keys = self._drawings.keys
        if keys and seat.turn >= _ARMING:
            stack = self._army.muster(seat, keys)
            post_patrols(seat)
            self._march.lead(seat, self._army, stack)
            self._yards.build(seat, keys, stack)
        else:
            seat.give("govern", layers=["war"])
        # Orders by hand take layers from their governors, so these are handed back every turn.
        seat.give("govern", layers=["plots", "sliders", "queues", "kitchen"], systems=sorted(seat.colonies))
        seat.give("govern", layers=["store", "expansion", *["research"] * self._drawings.done])
