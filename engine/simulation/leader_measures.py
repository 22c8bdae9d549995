"""What the balance table measures of each empire's deeds, so that it can compare the kinds of leader."""

from msgspec import Struct

from engine.state.deals import DealStep, Dealt
from engine.state.fleet import Task
from engine.state.game import GameState
from engine.state.leaders import leader_of
from engine.state.relations import Parley, Treaty, TreatyStep, WarBegun
from engine.state.wars_and_treaties import relation_between


class LeaderMeasures(Struct):
    """One empire's deeds in one game."""

    personality: str
    ambition: str
    turns: int = 0  # that it lasted
    wars_begun: int = 0  # by its own declaration, and not as an ally
    treaties_signed: int = 0  # an Armistice is not counted
    treaties_broken: int = 0
    deals: int = 0  # struck at the table, in peace
    convoys_abroad: int = 0  # summed over the turns

    @property
    def treaties_kept(self) -> int:
        return max(0, self.treaties_signed - self.treaties_broken)


def read_leaders(readings: list[LeaderMeasures], before: GameState, after: GameState) -> None:
    """Adds a turn to each seat's measures."""
    for seat in range(len(readings), len(after.empires)):
        leader = leader_of(after, seat)
        readings.append(LeaderMeasures(leader.personality_key, leader.ambition_key))
    for empire in after.empires:
        own = readings[empire.seat]
        own.turns += empire.out_on is None
        own.convoys_abroad += sum(
            fleet.task is Task.TRADE and empire.colony(fleet.goal) is None for fleet in empire.fleets
        )
        for event in empire.news:
            if isinstance(event, WarBegun) and event.by == event.other and event.ally is None:
                readings[event.other].wars_begun += 1
            elif isinstance(event, Parley) and event.step is TreatyStep.BROKEN:
                readings[event.other].treaties_broken += event.treaty is not Treaty.ARMISTICE
            elif isinstance(event, Dealt) and event.step is DealStep.STRUCK:
                own.deals += not event.terms.signs(Treaty.ARMISTICE)
    for relation in after.relations:
        earlier = relation_between(before.relations, relation.a, relation.b)
        signed = relation.treaties - {Treaty.ARMISTICE} - (earlier.treaties if earlier else frozenset())
        for seat in (relation.a, relation.b):
            readings[seat].treaties_signed += len(signed)
