"""The web of wars, treaties and coalitions, as one empire knows it.

Treaties and wars are public: an empire knows how any two stand once it has met both. Tension is private.
"""

from engine.base.figures import Figure
from engine.base.records import Record
from engine.diplomacy.runaways import coalition_strength, lead
from engine.state.relations import Treaty
from engine.view.own import View


class Tie(Record, frozen=True):
    """How two empires that have met each other stand. `a` is the lower seat."""

    a: int
    b: int
    war: bool
    treaties: frozenset[Treaty]
    truce_until: int | None  # the last turn of their truce
    overlord: int | None  # the other is its tributary
    protector: int | None  # the other is its ward
    fellows: bool  # both are in one coalition
    opposed: bool  # one is in a coalition against the other, and keeps an embargo on it


class KnownCoalition(Record, frozen=True):
    target: int
    members: tuple[int, ...]  # those that have been met
    began: int
    at_war: tuple[int, ...]  # the members that are fighting the target
    lead: Figure  # the target's
    strength: Figure


class Web(Record, frozen=True):
    seats: tuple[int, ...]  # the empire's own, and then those that it has met
    ties: tuple[Tie, ...]
    coalitions: tuple[KnownCoalition, ...]

    def tie(self, one: int, other: int) -> Tie | None:
        """Returns the tie between two empires, or None if they have not met."""
        return next((tie for tie in self.ties if {tie.a, tie.b} == {one, other}), None)


def web_of(view: View) -> Web:
    politics, relations = view.politics, view.foreign_view.public_relations
    guards = {frozenset((each.protector, each.ward)): each.protector for each in politics.protections}
    ties = tuple(
        Tie(
            r.a,
            r.b,
            r.war,
            r.treaties,
            r.truce_until or None,
            r.overlord,
            guards.get(frozenset((r.a, r.b))),
            any({r.a, r.b} <= {*each.members} for each in politics.coalitions),
            politics.are_opposed(r.a, r.b),
        )
        for r in relations
    )
    wars = [{r.a, r.b} for r in relations if r.war]
    coalitions = tuple(
        KnownCoalition(
            each.target,
            each.members,
            each.began,
            tuple(member for member in each.members if {member, each.target} in wars),
            lead(view, each.target),
            coalition_strength(view, each),
        )
        for each in politics.coalitions
    )
    return Web((view.empire.seat, *(known.seat for known in view.known_empires)), ties, coalitions)
