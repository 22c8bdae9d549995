"""Orders to fight."""

from engine.base.errors import Refused
from engine.base.field_types import Count, SystemId
from engine.base.records import replace
from engine.fleets.standing_down import still_stands, targets_at
from engine.orders.fleets import bound_for, own_fleet
from engine.orders.order import Order
from engine.rules.war import Stance
from engine.state.empire import Empire
from engine.state.fleet import Fleet, Objective, Target, Task
from engine.state.game import GameState
from engine.units.squads import has_troops, is_warship
from engine.view.own import View
from engine.war.capitulation import beaten_by, capitulate
from engine.war.sieges import bombardment


def _sent(view: View, id: int, system: int, task: Task) -> Fleet:
    fleet, holder = own_fleet(view, id), view.foreign.get(system)
    if not any(is_warship(view.designs, squad) for squad in fleet.squads):
        raise Refused("That order needs armed ships.")
    owners = targets_at(view, system)
    if not holder and task is not Task.ATTACK:
        raise Refused("There is no one else's colony there.")
    if not owners:
        raise Refused("You know of nothing to attack there.")
    if all(map(view.has_pact, owners)):
        raise Refused("A treaty forbids it. Break the treaty first.")
    foes = frozenset(owner for owner in owners if not view.has_pact(owner))
    return replace(bound_for(view, fleet, system, task), against=foes)


class SetStance(Order, frozen=True):
    fleet: Count
    stance: Stance

    def change(self, view: View) -> Empire:
        return view.empire.with_fleet(replace(own_fleet(view, self.fleet), stance=self.stance))


class Attack(Order, frozen=True):
    """Fights the colony's owner, or else the forces seen there, at war or not, and blockades any colony."""

    fleet: Count
    system: SystemId

    def change(self, view: View) -> Empire:
        return view.empire.with_fleet(_sent(view, self.fleet, self.system, Task.ATTACK))


class Bombard(Order, frozen=True):
    fleet: Count
    system: SystemId
    target: Target = Target.PRODUCTIVITY

    def change(self, view: View) -> Empire:
        fleet = _sent(view, self.fleet, self.system, Task.BOMBARD)
        if not bombardment(view.rules, view.designs, [fleet]):
            raise Refused("That fleet has no guns to bombard with.")
        return view.empire.with_fleet(replace(fleet, target=self.target))


class Invade(Order, frozen=True):
    fleet: Count
    system: SystemId

    def change(self, view: View) -> Empire:
        fleet = _sent(view, self.fleet, self.system, Task.INVADE)
        if not has_troops(view.designs, fleet):
            raise Refused("That order needs troops.")
        return view.empire.with_fleet(fleet)


class InvadeInTurn(Order, frozen=True):
    """Invades each of these colonies, and goes on to the next when one has fallen."""

    fleet: Count
    systems: tuple[SystemId, ...]

    def change(self, view: View) -> Empire:
        if not self.systems:
            raise Refused("Name the colonies that it is to take.")
        first, *later = dict.fromkeys(self.systems)
        empire, onward = Invade(self.fleet, first).change(view), []
        for system in later:
            _sent(view, self.fleet, system, Task.INVADE)
            onward.append(objective := Objective(system, view.foreign[system].owner))
            if not still_stands(view, objective):
                raise Refused(f"You have a treaty with the owner of {view.chart.systems[system].name}.")
        return empire.with_fleet(replace(own_fleet(view.of(empire), self.fleet), onward=tuple(onward)))


class Capitulate(Order, frozen=True):
    def apply(self, game: GameState, seat: int) -> GameState:
        if (victor := beaten_by(game, seat)) is None:
            raise Refused("Only an outmatched empire that has lost its home or much else can capitulate.")
        return capitulate(game, seat, victor)

    def reveals(self, before: View, after: View) -> bool:
        return True
