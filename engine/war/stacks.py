"""A squad as it stands in a battle."""

from dataclasses import dataclass, field

from engine.base.records import replace
from engine.rules.fleets import Design, UnitKind
from engine.rules.war import Stance
from engine.state.fleet import Squad
from engine.units.squads import is_armed


@dataclass(eq=False, slots=True)
class Stack:
    """One squad in the fight. Those with the same `command` take their losses and retreat together."""

    squad: Squad
    design: Design
    stance: Stance = Stance.STEADY
    command: int = 0
    can_retreat: bool = True
    unready: bool = False  # fights the first round at half AS
    in_reserve: bool = False  # its fleet is laid up, and has a quarter of its guns manned
    sound: int = field(init=False)
    crippled: int = field(init=False)
    worth: int = field(init=False)  # the cost of one unit, and at least 1
    is_armed: bool = field(init=False)
    is_flight: bool = field(init=False)
    retreated: bool = False
    grounded: int = (
        0  # flights that are out of the fight: those in hangars, and those whose carriers are gone
    )
    hangared: int = 0  # flights that their colony has no room to launch
    in_line: int = 0  # the units that fight this round, the crippled among them first

    def __post_init__(self) -> None:
        self.crippled = self.squad.count if self.squad.crippled else 0
        self.sound = self.squad.count - self.crippled
        self.worth = max(1, self.design.price)
        self.is_armed = is_armed(self.design) and not self.squad.stripped
        self.is_flight = self.design.kind is UnitKind.FLIGHT

    @property
    def able(self) -> int:
        """Returns how many units could stand in a line."""
        return self.sound + self.crippled - self.grounded

    @property
    def left(self) -> list[Squad]:
        return [
            replace(self.squad, count=self.sound, crippled=False),
            replace(self.squad, count=self.crippled, crippled=True),
        ]

    @property
    def is_hit(self) -> bool:
        return (self.crippled if self.squad.crippled else self.sound) < self.squad.count

    @property
    def destroyed(self) -> int:
        return self.squad.count - self.sound - self.crippled
