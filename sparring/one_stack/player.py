"""One turn of the recipe, with the economy left to governors."""

from sparring.hulls import Drawings, Hull
from sparring.one_stack.building import TROOPS, TROOPSHIP, Builder, Yards
from sparring.one_stack.marching import March
from sparring.one_stack.mustering import Army
from sparring.one_stack.patrols import build_depot, hurry_depots, post_patrols, relieve
from sparring.seat import Seat

_ARMING = 14  # until this turn the governor of war guards the young colonies
_RESEARCH = 40  # percent of the home's labour, until the designs are drawn
_STUDIES = ("Agronomy", "Deep boring", "Photonics", "Interstellar banking")


class OneStack:
    """`kit` is the units that are built together, in their proportions."""

    def __init__(self, kit: dict[Hull, int], stance: str = "steady") -> None:
        self._drawings = Drawings((*kit, TROOPSHIP, TROOPS))
        self._yards, self._army, self._march = Yards(kit), Army(), March(stance)

    def __call__(self, seat: Seat) -> None:
        if not seat.colonies:
            return
        if not self._drawings.done:
            self._research(seat)
        keys = self._drawings.keys
        if keys and seat.turn >= _ARMING:
            wage_war(seat, keys, self._army, self._march, self._yards)
        else:
            seat.give("govern", layers=["war"])
        # Orders by hand take layers from their governors, so these are handed back every turn.
        seat.give("govern", layers=["plots", "sliders", "queues", "kitchen"], systems=sorted(seat.colonies))
        if keys and {"food", "energy"} & set(seat.game.books()["short"]):
            seat.give("buy_shortages")
        seat.give("govern", layers=["store", "expansion"])

    def _research(self, seat: Seat) -> None:
        """Hurries the designs, which cost more as the empire grows, and then picks discoveries."""
        self._drawings.research(seat)
        slider = {"system": seat.view["colonies"][0]["system"], "region": "research"}
        seat.give("lock_share", **slider, locked=False)
        if self._drawings.done:
            for card in sorted(seat.view["discoveries"]["on_offer"], key=lambda c: c["name"] not in _STUDIES):
                seat.give("add_project", queue={}, plan={"kind": "study", "what": card["study"]})
        else:
            seat.give("set_share", **slider, share=_RESEARCH)
            seat.give("lock_share", **slider)


def wage_war(seat: Seat, keys: dict[Hull, str], army: Army, march: March, yards: Builder) -> None:
    """Musters the stack, guards its rear, leads it on, and builds what it lacks."""
    stack = army.muster(seat, keys)
    post_patrols(seat)
    stack = relieve(seat, army, stack)
    build_depot(seat, stack)
    hurry_depots(seat)
    march.lead(seat, army, stack)
    yards.build(seat, keys, stack, march.landing(seat))
