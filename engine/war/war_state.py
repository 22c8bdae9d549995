"""Everyone's forces and colonies while the phases of war change them."""

from collections.abc import Container, Sequence

from engine.base.records import replace
from engine.colonies.defenders import Defenders, defenders_of
from engine.colonies.effects import ColonyView, empire_bonuses
from engine.colonies.sources import held_sources
from engine.rules.effects import EmpireEffect
from engine.state.colony import Colony
from engine.state.draft import Draft, Fleets
from engine.state.fleet import Fleet
from engine.state.game import GameState
from engine.state.hostility import barred_to, natives_are_roused
from engine.state.news import News
from engine.state.relations import Cause, Treaty
from engine.state.war import NATIVES, RAIDERS
from engine.state.wars_and_treaties import PACTS, has_treaty, provoke, relation_between, with_relation
from engine.units.squads import is_warship, regrouped
from engine.war.stacks import Stack


class WarState:
    """An owner is a seat, RAIDERS or NATIVES. The last two have at most one fleet in a system."""

    def __init__(self, game: GameState) -> None:
        self.game, self.rules, self.designs = game, game.rules, game.all_designs
        self.drafts = [Draft(empire) for empire in game.empires]
        self.independents = {colony.system: colony for colony in game.independents}
        self.fleets: dict[int, Fleets] = {
            RAIDERS: Fleets({fleet.id: fleet for fleet in game.raiders}),
            NATIVES: Fleets({fleet.id: fleet for fleet in game.native_forces}),
            **{seat: draft.fleets for seat, draft in enumerate(self.drafts)},
        }

    def by_system(self, among: Container[int] | None = None) -> dict[int, list[int]]:
        """Returns the owners with forces in each system, or in each of those `among` some."""
        owners: dict[int, list[int]] = {}
        for owner, fleets in self.fleets.items():
            for system in {fleet.system for fleet in fleets.values()}:
                if among is None or system in among:
                    owners.setdefault(system, []).append(owner)
        return {system: owners[system] for system in sorted(owners)}

    def at(self, system: int, owner: int) -> list[Fleet]:
        return self.fleets[owner].at(system)

    def is_armed(self, system: int, owner: int) -> bool:
        for fleet in self.at(system, owner):
            for squad in fleet.squads:
                if is_warship(self.designs, squad):
                    return True
        return False

    def holder(self, system: int) -> tuple[int, Colony] | None:
        """Returns the owner of the colony there, and the colony."""
        for seat, draft in enumerate(self.drafts):
            if system in draft.colonies:
                return seat, draft.colonies[system]
        return (NATIVES, self.independents[system]) if system in self.independents else None

    def defenders(self, owner: int, colony: Colony) -> Defenders:
        """Returns the militia and defences of this owner's colony."""
        rules, system = self.rules.without_designs, self.game.galaxy.systems[colony.system]
        if owner == NATIVES:
            return defenders_of(ColonyView(rules, system, colony), None)
        empire = self.drafts[owner].empire
        held = held_sources(rules, empire, self.game.turn)
        return defenders_of(ColonyView(rules, system, colony, held), empire.home)

    def bonus(self, seat: int, effect: EmpireEffect) -> int:
        """Returns what all of an empire's sources add to one effect, as they stood when the phase began."""
        rules, empire = self.rules.without_designs, self.game.empires[seat]
        systems = {colony.system: self.game.galaxy.systems[colony.system] for colony in empire.colonies}
        held = held_sources(rules, empire, self.game.turn)
        return empire_bonuses(rules, systems, empire, held, effect).total(effect)

    def set_colony(self, owner: int, colony: Colony) -> None:
        (self.independents if owner == NATIVES else self.drafts[owner].colonies)[colony.system] = colony

    def set_fleet(self, owner: int, fleet: Fleet) -> None:
        if self.fleets[owner].get(fleet.id) is not fleet:
            self.fleets[owner][fleet.id] = fleet
        if not fleet.squads:
            del self.fleets[owner][fleet.id]

    def attacks(self, system: int, owner: int, other: int) -> bool:
        """Returns whether the owner attacks the other there.

        Raiders attack every empire, and hostile natives those that they bar. Short of war, an empire's
        fleet needs orders to.
        """
        if other in (owner, RAIDERS):
            return False
        if owner == NATIVES:
            game = self.game
            return system in barred_to(game, other) and natives_are_roused(self.rules, game.turn)
        if owner == RAIDERS:
            return other != NATIVES
        if relation := relation_between(self.game.relations, owner, other):
            if not relation.treaties.isdisjoint(PACTS):
                return False
            if relation.war:
                return True
        for fleet in self.at(system, owner):
            if fleet.destination is None and fleet.is_sent_against(other):
                # Those who come for another's colony leave bystanders alone.
                holder = self.holder(system)
                return holder is None or holder[0] in (owner, other)
        return False

    def are_foes(self, system: int, one: int, other: int) -> bool:
        return self.attacks(system, one, other) or self.attacks(system, other, one)

    def with_allies(self, system: int, owners: Sequence[int], owner: int, foe: int) -> list[int]:
        """Returns the owner, then those of `owners` who are its allies and share this foe there."""
        relations = self.game.relations
        allies = (o for o in owners if o != owner and has_treaty(relations, owner, o, Treaty.ALLIANCE))
        return [owner, *(ally for ally in allies if self.are_foes(system, ally, foe))]

    def report(self, owner: int, event: News) -> None:
        if owner >= 0:
            self.drafts[owner].report(event)

    def provoke(self, one: int, other: int, cause: Cause, points: int) -> None:
        if min(one, other) >= 0:
            self.game = provoke(self.game, one, other, cause, points)

    def count_destroyed(self, owner: int, foe: int, cost: int) -> None:
        """Adds to the losses that the owner has had in its war with this foe."""
        if cost and (war := relation_between(self.game.relations, owner, foe)) and war.war:
            a, b = war.a_destroyed + cost * (owner == war.a), war.b_destroyed + cost * (owner == war.b)
            self.game = with_relation(self.game, replace(war, a_destroyed=a, b_destroyed=b))

    def take_losses(self, owner: int, fleet: Fleet, stacks: Sequence[Stack]) -> Fleet:
        gone, left = [], []
        for stack in stacks:
            if stack.is_hit:
                gone.append(replace(stack.squad, count=-stack.squad.count))
                left += stack.left
        if (squads := regrouped((*fleet.squads, *gone, *left))) != fleet.squads:
            fleet = replace(fleet, squads=squads)
        self.set_fleet(owner, fleet)
        return fleet

    def done(self) -> GameState:
        return replace(
            self.game,
            empires=tuple(draft.done() for draft in self.drafts),
            independents=tuple(self.independents.values()),
            raiders=tuple(self.fleets[RAIDERS].values()),
            native_forces=tuple(self.fleets[NATIVES].values()),
            hostile_natives=self.game.hostile_natives.intersection(self.independents),
        )
