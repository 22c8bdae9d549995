"""Concerns about other empires: wars, threats to colonies, Tension and the race to win."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.attention.concerns import Concern, ConcernKind, Stop
from engine.attention.council import IN_REACH
from engine.diplomacy.treaty_chances import chance, relation_with, why_cannot_propose
from engine.rules.minds import Layer
from engine.state.fleet import RAIDERS
from engine.state.peace import Grievance
from engine.state.relations import Treaty, WarBegun
from engine.state.victory import Ascendant, Way
from engine.state.war import Blockaded, Capitulated, Conquered, MayCapitulate, Revolted, Sighting
from engine.state.wars_and_treaties import at_war
from engine.units.squads import is_warship, size
from engine.view.names import name_of
from engine.view.own import View
from engine.war.border_threats import Massing, forces_near, hostile_at, is_only_exploring, massings
from engine.war.expected_fights import is_hostile
from engine.war.restless import revolt_chance

CLOSE = 90  # percent of the winning share of the Census, from which a rival may soon win


def wars(view: View) -> Iterator[Concern]:
    """Yields new wars and capitulations. No governor answers another empire."""
    begun = {event.other: event for event in view.empire.news if isinstance(event, WarBegun)}
    for known_empire in view.known_empires:
        if known_empire.seat in begun and relation_with(view, known_empire.seat).war:
            is_settled = Layer.WAR in view.empire.governed and _was_chosen(view, begun[known_empire.seat])
            stop = Stop.MENTION if is_settled else Stop.ALWAYS
            yield Concern(ConcernKind.WAR, what=known_empire.name, stop=stop)
    for event in view.empire.news:
        if isinstance(event, MayCapitulate) and at_war(view.relations, view.empire.seat, event.victor):
            yield Concern(ConcernKind.CAPITULATION, what=name_of(view, event.victor), stop=Stop.WHEN_NEW)
        elif isinstance(event, Capitulated) and event.victor == view.empire.seat:
            yield Concern(
                ConcernKind.RIVAL_CAPITULATED,
                what=name_of(view, event.loser),
                listed=False,
                stop=Stop.MENTION if Layer.WAR in view.empire.governed else Stop.WHEN_NEW,
            )


def _was_chosen(view: View, war: WarBegun) -> bool:
    """Returns whether the player declared the war or answered a call. An overlord is drawn in unasked."""
    return war.by == view.empire.seat and not (war.cause and war.cause.grievance is Grievance.PROTECTION)


def attacks(view: View) -> Iterator[Concern]:
    """Yields fallen and blockaded colonies. A governor of war sees to all but the home."""
    empire = view.empire

    def needs_player(system: int) -> bool:
        return Layer.WAR not in empire.governed or system == empire.home

    for event in empire.news:
        if isinstance(event, Conquered | Revolted) and event.ours:
            listed = needs_player(event.system)
            stop = Stop.ALWAYS if listed else Stop.MENTION
            yield Concern(ConcernKind.FALLEN, event.system, listed=listed, stop=stop)
    begun = {event.system for event in empire.news if isinstance(event, Blockaded) and not event.lifted}
    for colony in empire.colonies:
        if colony.blockaded and needs_player(colony.system):
            forces = hostile_at(view, colony.system)
            stop = _blockade_stop(view, forces) if colony.system in begun else Stop.NEVER
            squads = (squad for seen in forces for squad in seen.squads)
            ships = size(squad for squad in squads if is_warship(view.designs, squad))
            yield Concern(ConcernKind.BLOCKADE, colony.system, amount=ships, stop=stop)


def _blockade_stop(view: View, forces: Sequence[Sighting]) -> Stop:
    if Layer.WAR not in view.empire.governed:
        return Stop.ALWAYS
    # Raiders take no colony. A governor's fleets may lift an enemy's blockade and lose it every few turns.
    is_raid = forces and all(seen.owner == RAIDERS for seen in forces)
    return Stop.MENTION if is_raid else Stop.WHEN_NEW


def revolts(view: View) -> Iterator[Concern]:
    """Yields each restless colony that is short of a garrison. A governor of war sees to them."""
    for colony in view.empire.colonies if Layer.WAR not in view.empire.governed else ():
        if risk := revolt_chance(view, colony):
            yield Concern(ConcernKind.REVOLT, colony.system, amount=risk, stop=Stop.UNTIL_ACCEPTED)


def forces_on_the_border(view: View) -> Iterator[Concern]:
    """Yields each empire's heaviest force near each colony whose guard it outweighs.

    A colony is listed once, with all the warships that threaten it, and not at all if it is blockaded.
    A governor of war sees to those of an empire at peace.
    """
    scouts: dict[tuple[int, int], Massing] = {}
    threats: dict[tuple[int, int], Massing] = {}
    ships = Counter[int]()
    for massing in massings(view):
        # A neighbour's explorers pass colony after colony, and would stop a run at each.
        if is_only_exploring(view, massing):
            scouts.setdefault((massing.sighting.owner, massing.colony), massing)
        else:
            threats.setdefault((massing.sighting.owner, massing.colony), massing)
            ships[massing.colony] += massing.ships
    for massing in scouts.values():
        yield Concern(ConcernKind.FOREIGN_SCOUTS, massing.colony, cause=massing, listed=False)
    governed = Layer.WAR in view.empire.governed
    covered = {colony.system for colony in view.empire.colonies if colony.blockaded}
    for massing in threats.values():
        needs_player = not governed or is_hostile(view, massing.sighting.owner)
        listed = needs_player and massing.colony not in covered
        yield Concern(
            ConcernKind.MASSING,
            massing.colony,
            amount=ships[massing.colony],
            cause=massing,
            listed=listed,
            stop=Stop.NEVER if governed else Stop.WHEN_NEW,
        )
        if listed:
            covered.add(massing.colony)


def enemies_held_off(view: View) -> Iterator[Concern]:
    """Yields the forces of empires at war that stand by a colony whose guard cost at least as much."""
    for force in forces_near(view) if view.is_at_war else ():
        if not force.outguns and is_hostile(view, force.sighting.owner):
            listed = Layer.WAR not in view.empire.governed
            yield Concern(
                ConcernKind.ENEMY_NEAR, force.colony, amount=force.ships, cause=force, listed=listed
            )


def high_tension(view: View) -> Iterator[Concern]:
    for known_empire in view.known_empires:
        relation = relation_with(view, known_empire.seat)
        if not relation.war and relation.tension > view.rules.warnings.brink:
            yield Concern(
                ConcernKind.BRINK, what=known_empire.name, amount=relation.tension, stop=Stop.WHEN_NEW
            )


def near_victories(view: View) -> Iterator[Concern]:
    """Yields each side that is near to winning.

    A rival's stops a run when it comes close, and when it gets a date. The player's own does only the second.
    Under a governor of war only a rival's date or election is urgent. Another lead of a rival's can wait,
    and yields to a date. The player's own is news.
    """
    seat, events = view.empire.seat, [event for event in view.empire.news if isinstance(event, Ascendant)]
    counting = [event for event in events if event.wins_on is not None and seat not in event.seats]
    for event in events:
        listed = seat not in event.seats and _is_close(view, event)
        stop = Stop.WHEN_NEW if listed or event.wins_on is not None else Stop.NEVER
        is_urgent = event in counting or (listed and event.way is Way.COUNCIL)
        if stop is Stop.WHEN_NEW and not is_urgent and Layer.WAR in view.empire.governed:
            stop = Stop.WITH_OTHERS if listed and not counting else Stop.MENTION
        leader = name_of(view, event.seats[0])
        yield Concern(ConcernKind.NEAR_VICTORY, what=leader, cause=event, listed=listed, stop=stop)


def _is_close(view: View, event: Ascendant) -> bool:
    """Returns whether a victory is near enough to act on. A farther one is only in the Watch."""
    if event.wins_on is not None:
        return True
    if event.way is Way.CENSUS:
        rules = view.rules.victory
        return 100 * event.held * rules.share_of >= CLOSE * event.total * rules.share
    return event.way is not Way.COUNCIL or 100 * event.held >= IN_REACH * event.total


def treaty_chances(view: View) -> Iterator[Concern]:
    """Yields the likeliest treaty that the player could propose to each empire, if it has a fair chance."""
    for known_empire in view.known_empires:
        relation = relation_with(view, known_empire.seat)
        odds = {
            treaty: chance(view, relation, treaty).value
            for treaty in Treaty
            if not why_cannot_propose(view, relation, treaty)
        }
        best = max(odds, key=odds.__getitem__, default=None)
        if best and odds[best] >= view.rules.warnings.fair_chance:
            yield Concern(
                ConcernKind.TREATY_CHANCE, what=known_empire.name, amount=odds[best], cause=best, listed=False
            )
