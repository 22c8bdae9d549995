"""Picks out of a turn's news the few things that belong in the campaign's story."""

from collections.abc import Iterator, Sequence

from engine.dilemmas.wording import told
from engine.state import council, news, peace, politics, relations, war
from engine.state.beacon import BeaconChanged, BeaconStep
from engine.state.chronicle import BeaconDeed, Entry, Kind
from engine.state.dilemmas import DilemmaSettled
from engine.state.news import News
from engine.state.relations import Treaty, TreatyStep
from engine.state.secrets import SecretNews, SecretStep
from engine.state.victory import Decided, Eliminated
from engine.view.own import View

# These bound the chronicle's length, and change nothing in play.
GREAT_BATTLE = 10  # the units destroyed, on both sides together
ROUND_COLONIES = (2, 5, 10, 20, 50, 100, 200, 500, 1000)

_SIGNED = {Treaty.ARMISTICE: Kind.PEACE, Treaty.ALLIANCE: Kind.ALLIANCE}
_BEACON_DEEDS = {
    BeaconStep.BEGUN: BeaconDeed.BEGUN,
    BeaconStep.RAISED: BeaconDeed.BEGUN,  # a first stage can be paid for in one turn
    BeaconStep.BLOCKADED: BeaconDeed.PUT_OUT,
    BeaconStep.UNPOWERED: BeaconDeed.UNPOWERED,
    BeaconStep.ABANDONED: BeaconDeed.ABANDONED,
    BeaconStep.DESTROYED: BeaconDeed.DESTROYED,
}


def turning_points(view: View, events: Sequence[News]) -> list[Entry]:
    """Returns the entries for these events of the view's turn, in the order in which they happened."""
    chosen = [*_great_battle(view, events), *_famine(view, events), *_round_colony(view, events)]
    entries: dict[tuple[object, ...], Entry] = {}
    for event in events:
        if entry := next((entry for source, entry in chosen if source is event), None) or _entry(view, event):
            # An empire that capitulates is also out, and falls only once.
            entries.setdefault((entry.kind, entry.system, entry.seats, entry.name), entry)
    fallen = {entry.seats for entry in view.chronicle.entries if entry.kind is Kind.FALL}
    return [entry for entry in entries.values() if entry.kind is not Kind.FALL or entry.seats not in fallen]


def _entry(view: View, event: News) -> Entry | None:
    """Returns the entry for an event that is always a turning point."""
    turn = view.turn
    match event:
        case relations.Met():
            return Entry(turn, Kind.CONTACT, seats=(event.other,))
        case relations.WarBegun():
            seats = (event.other,) if event.ally is None else (event.other, event.ally)
            return Entry(turn, Kind.WAR, seats=seats, by=event.by, cause=event.cause)
        case peace.WarHeardOf():
            by = event.one if event.declared else None
            return Entry(turn, Kind.FOREIGN_WAR, seats=(event.one, event.other), by=by, cause=event.cause)
        case peace.PeaceMade(one=one, other=other) if view.empire.seat in (one, other):
            enemy = other if one == view.empire.seat else one
            return Entry(
                turn, Kind.PEACE, seats=(enemy,), terms=event.terms, motive=event.motive, by=event.by
            )
        case peace.PeaceMade(one=one, other=other):
            return Entry(
                turn,
                Kind.FOREIGN_PEACE,
                seats=(one, other),
                by=event.by,
                count=event.turns,
                terms=event.terms,
                motive=event.motive,
            )
        case peace.TruceBroken():
            return Entry(turn, Kind.BROKEN_TRUCE, seats=(event.breaker, event.victim))
        case peace.TributaryFreed():
            return Entry(turn, Kind.RELEASE, seats=(event.overlord, event.tributary))
        case relations.Parley(step=TreatyStep.SIGNED) if event.treaty in _SIGNED:
            return Entry(turn, _SIGNED[event.treaty], seats=(event.other,))
        case relations.Parley(step=TreatyStep.BROKEN, treaty=Treaty.ALLIANCE | Treaty.NON_AGGRESSION):
            return Entry(turn, Kind.BETRAYAL, seats=(event.other,), name=event.treaty.value)
        case politics.CoalitionChanged():
            return Entry(turn, Kind.COALITION, seats=event.named, name=event.step.value)
        case politics.CalledToArms(reply=politics.Reply.REFUSED):
            return Entry(turn, Kind.DESERTION, seats=(event.caller, event.enemy), by=event.called)
        case politics.ProtectionSought(reply=politics.Reply.ACCEPTED):
            return Entry(turn, Kind.PROTECTION, seats=(event.protector, event.ward))
        case council.CouncilFormed():
            return Entry(turn, Kind.COUNCIL, count=event.meets)
        case council.MotionDecided(motion=council.Motion(sponsor=seat, resolution=None)):
            return Entry(
                turn, Kind.ELECTION, seats=(seat,), by=seat if event.passed else None, count=event.ayes
            )
        case council.MotionDecided(passed=True, motion=motion):
            name = view.rules.resolutions[str(motion.resolution)].name
            return Entry(turn, Kind.LAW, seats=motion.seats, name=name)
        case council.LawDefied():
            name = view.rules.resolutions[event.resolution].name
            return Entry(turn, Kind.DEFIANCE, seats=(event.seat,), name=name)
        case council.HandedBack():
            name = view.rules.resolutions[event.resolution].name
            return Entry(turn, Kind.LOSS if event.ours else Kind.RETURN, event.system, event.named, name=name)
        case relations.Courted(joined=True):
            return Entry(turn, Kind.UNION, event.system)
        case war.Conquered(ours=True):
            return Entry(turn, Kind.LOSS, event.system, (event.other,))
        case war.Conquered():
            colony = view.empire.colony(event.system)
            return Entry(
                turn, Kind.CONQUEST, event.system, (event.other,), count=colony.census if colony else 0
            )
        case war.Revolted(ours=True):
            return Entry(turn, Kind.REVOLT, event.system, by=event.other)
        case war.Revolted():
            return Entry(turn, Kind.RETURN, event.system, event.named)
        case war.Bombarded(razed=True):
            return Entry(turn, Kind.RAZING, event.system, by=None if event.ours else view.empire.seat)
        case war.Capitulated():
            return Entry(turn, Kind.FALL, seats=(event.loser,), by=event.victor, count=event.taken)
        case Eliminated():
            return Entry(turn, Kind.FALL, seats=(event.seat,))
        case news.BrokeAway():
            return Entry(turn, Kind.SECESSION, event.system)
        case news.Finished(place=int()):
            return Entry(turn, Kind.GREAT_WORK, event.place, name=event.name)
        case news.Designed(opens_level=True):
            return Entry(turn, Kind.TECH_LEVEL, count=view.designs[event.design].level + 1)
        case SecretNews(step=SecretStep.HELD):
            return Entry(turn, Kind.WORLD, event.system, event.named, name=event.secret)
        case SecretNews(choice=str(choice)) if (kind := view.rules.secrets[event.secret]).great:
            return Entry(
                turn, Kind.SECRET, event.system, name=event.secret, count=list(kind.choices).index(choice)
            )
        case DilemmaSettled(case=case) if view.rules.dilemmas[case.dilemma].notable:
            return Entry(turn, Kind.DILEMMA, case.system, case.named, name=told(view, event, lasting=True))
        case BeaconChanged():
            return _beacon(view, event)
        case Decided():
            return Entry(turn, Kind.VERDICT)
    return None


def _beacon(view: View, event: BeaconChanged) -> Entry | None:
    """Returns a turn in a Beacon's story, unless it repeats the last. Stages on the way are none."""
    deed = _BEACON_DEEDS[event.step]
    if event.step is BeaconStep.RAISED and event.stages >= len(view.rules.beacon_stages):
        deed = BeaconDeed.LIT
    elif event.step is BeaconStep.RAISED and event.stages > 1:
        return None
    story = [e.name for e in view.chronicle.entries if e.kind is Kind.BEACON and e.system == event.system]
    if story[-1:] == [deed]:
        return None
    # To name a stranger's seat would make its name known.
    known = view.empire.seat, *view.empire.known_out, *(other.seat for other in view.known_empires)
    return Entry(view.turn, Kind.BEACON, event.system, (event.seat,) * (event.seat in known), name=deed.value)


def _within_a_year(view: View, kind: Kind) -> list[Entry]:
    start = view.turn - view.rules.colonies.year
    return [entry for entry in view.chronicle.entries if entry.kind is kind and entry.turn > start]


def destroyed(side: war.Combatant) -> int:
    return sum(tally.destroyed for tally in side.forces)


def _toll(battle: war.Battle) -> int:
    return destroyed(battle.ours) + destroyed(battle.theirs)


def _great_battle(view: View, events: Sequence[News]) -> Iterator[tuple[News, Entry]]:
    """Yields the turn's bloodiest battle, if it stands out.

    It must cost twice as much as any great battle of the past year, and over half as much as the worst.
    """
    battles = (e for e in events if isinstance(e, war.Battle) and war.RAIDERS not in e.theirs.owners)
    battle = max(battles, key=_toll, default=None)
    if battle is None or _toll(battle) < GREAT_BATTLE:
        return
    if any(2 * _toll(battle) <= old.losses for old in view.chronicle.entries):
        return
    if all(_toll(battle) >= 2 * old.losses for old in _within_a_year(view, Kind.BATTLE)):
        entry = Entry(
            view.turn,
            Kind.BATTLE,
            battle.system,
            battle.theirs.owners,
            count=sum(tally.count for tally in (*battle.ours.forces, *battle.theirs.forces)),
            outcome=battle.outcome,
            our_losses=destroyed(battle.ours),
            their_losses=destroyed(battle.theirs),
        )
        yield battle, entry


def _famine(view: View, events: Sequence[News]) -> Iterator[tuple[News, Entry]]:
    """Yields the start of a famine. Deaths within a year of it are part of the same one."""
    starved = [event for event in events if isinstance(event, news.Starved)]
    if starved and not _within_a_year(view, Kind.FAMINE):
        yield starved[0], Entry(view.turn, Kind.FAMINE, starved[0].system, count=len(starved))


def _round_colony(view: View, events: Sequence[News]) -> Iterator[tuple[News, Entry]]:
    """Yields the founding that first brought the empire to a round number of colonies."""
    founded = [event for event in events if isinstance(event, news.Founded)]
    now = len(view.empire.colonies)
    told = [entry.count for entry in view.chronicle.entries if entry.kind is Kind.COLONY]
    before = max([now - len(founded), *told])
    if reached := [count for count in ROUND_COLONIES if before < count <= now]:
        last = founded[reached[-1] - now - 1]
        yield last, Entry(view.turn, Kind.COLONY, last.system, count=reached[-1])
