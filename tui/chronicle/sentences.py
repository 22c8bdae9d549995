"""Each turning point as a sentence. The empire tells its own story, so that it reads well to a friend."""

from collections.abc import Iterable, Sequence
from functools import partial

from engine.dilemmas.wording import filled
from engine.state.chronicle import BeaconDeed, Entry, Kind
from engine.state.fleet import NATIVES, RAIDERS
from engine.state.peace import Grievance, Motive
from engine.state.politics import CoalitionStep
from engine.state.relations import Treaty
from engine.state.victory import Way
from engine.state.war import Outcome
from engine.view.names import name_of
from engine.view.own import View
from tui.chronicle.runs import is_seesaw, outcome
from tui.news.peace import cause_text, terms_text
from tui.news.story import system_name
from tui.text.numbers import counted
from tui.text.ways_to_win import WORDINGS, has_won

_OWNERS = {NATIVES: "the natives", RAIDERS: "raiders"}
_MOTIVES = {
    None: "Each side kept what it held.",
    Motive.COALITION: "Both feared a greater empire, and each side kept what it held.",
    Motive.SECOND_FRONT: "{} had another war to fight, and each side kept what it held.",
    Motive.LOSING: "{} had been losing, and got off with nothing more to pay.",
    Motive.COUNCIL: "The Council had ordered it, and each side kept what it held.",
    Motive.DEADLOCK: "Neither side could see a way to win, and each kept what it held.",
}
_BEACON_DEEDS = {
    BeaconDeed.BEGUN: "{builder} began a Beacon at {place}.",
    BeaconDeed.LIT: "{builder} lit the Beacon at {place}, and the whole galaxy saw it.",
    BeaconDeed.PUT_OUT: "A blockade put out {beacon} at {place}.",
    BeaconDeed.UNPOWERED: "For want of power, {beacon} at {place} went dark.",
    BeaconDeed.ABANDONED: "{builder} gave up the Beacon at {place}.",
    BeaconDeed.DESTROYED: "With the loss of {place}, {beacon} was destroyed.",
}
_MOST_NAMED = 5  # systems in one sentence


def joined(words: Iterable[str]) -> str:
    *rest, last = words
    return f"{', '.join(rest)} and {last}" if rest else last


def who(view: View, seats: Iterable[int]) -> str:
    return joined(_OWNERS.get(seat) or titled(view, name_of(view, seat)) for seat in seats)


def titled(view: View, name: str) -> str:
    """Puts "the" before an empire that is named after its race. Any other name may not bear one."""
    return (
        f"the {name}" if any(name.startswith(f"{race.name} ") for race in view.rules.races.values()) else name
    )


def where(view: View, entry: Entry) -> str:
    return "" if entry.system is None else system_name(view, entry.system)


def sentence(view: View, entries: Sequence[Entry], before: Sequence[Entry]) -> str:
    """Words one entry, or a run of them. `before` is the chronicle up to there."""
    text = _sentence(view, entries, before)
    return _opening(text)


def _opening(text: str) -> str:
    """Gives a capital to the chronicle's own words, and never to a name."""
    return text[0].upper() + text[1:] if text.startswith(("the ", "our home of ")) else text


def _sentence(view: View, entries: Sequence[Entry], before: Sequence[Entry]) -> str:
    entry = entries[0]
    place, other = where(view, entry), who(view, entry.seats[:1]) if entry.seats else ""
    match entry.kind:
        case Kind.COLONY if entry.count <= 2:
            return f"We founded our first colony, at {place}."
        case Kind.COLONY:
            return f"With the settling of {place}, we had {entry.count} colonies."
        case Kind.CONTACT if view.chronicle.since == 1 and not _of_kind(before, Kind.CONTACT):
            return f"We learned that we were not alone, when we met {other}."
        case Kind.CONTACT if any(old.turn == entry.turn for old in _of_kind(before, Kind.COUNCIL)):
            return f"At the Council, we met {other}."
        case Kind.CONTACT:
            return f"We met {other}."
        case Kind.WAR:
            return _war(view, entry, before)
        case Kind.PEACE:
            return f"We made peace with {other}{_course_of_war(entry, before)}. {_price(view, entry)}"
        case Kind.FOREIGN_WAR:
            return _foreign_war(view, entry)
        case Kind.FOREIGN_PEACE:
            after = f", after {counted(entry.count, 'turn')} of war" * bool(entry.count)
            return f"{who(view, entry.seats)} made peace{after}. {_price(view, entry)}"
        case Kind.BROKEN_TRUCE:
            breaker, victim = entry.seats
            return f"{_subject(view, breaker)} broke the truce with {_object(view, victim)}."
        case Kind.RELEASE:
            overlord, tributary = entry.seats
            return f"{_subject(view, overlord)} freed {_object(view, tributary)} from tribute."
        case Kind.COALITION:
            return _coalition(view, entry)
        case Kind.COUNCIL:
            return f"The empires formed a Council, to meet on turn {entry.count}."
        case Kind.LAW:
            aimed = f" against {_object(view, entry.seats[-1])}" * (len(entry.seats) > 1)
            mover = "our motion" if entry.seats[0] == view.empire.seat else f"the motion of {other}"
            return f"On {mover}, the Council passed a resolution{aimed}: {entry.name}."
        case Kind.ELECTION if entry.by is None:
            return f"{_subject(view, entry.seats[0])} stood for ruler, and failed with {entry.count} votes."
        case Kind.ELECTION:
            return f"The Council elected {_object(view, entry.seats[0])} to rule, with {entry.count} votes."
        case Kind.DEFIANCE:
            return f"{_subject(view, entry.seats[0])} defied the Council's {entry.name}."
        case Kind.DESERTION:
            return _desertion(view, entry)
        case Kind.PROTECTION:
            protector, ward = entry.seats
            return f"{_subject(view, protector)} promised to protect {_object(view, ward)}."
        case Kind.ALLIANCE:
            return f"We became the allies of {other}."
        case Kind.BETRAYAL:
            return f"{other} broke {'our Alliance' if entry.name == Treaty.ALLIANCE else 'our pact'}."
        case Kind.BATTLE:
            return _battle(view, entry, before)
        case Kind.CONQUEST | Kind.LOSS if is_seesaw(entries):
            return _seesaw(view, entries)
        case Kind.CONQUEST:
            return _conquests(view, entries, before)
        case Kind.LOSS:
            return f"We lost {_places(view, entries)} to {other}."
        case Kind.RAZING:
            return f"{'Our' if entry.by is not None else 'Enemy'} guns left nobody alive at {place}."
        case Kind.UNION:
            return f"The people of {place} joined us of their own will."
        case Kind.SECESSION:
            return f"{place} broke away from the empire."
        case Kind.REVOLT:
            free = f"declared {'themselves' if len({e.system for e in entries}) > 1 else 'itself'} free"
            fate = free if entry.by is None else f"went back to {who(view, [entry.by])}"
            return f"{_places(view, entries)}, which we had conquered, rose against us and {fate}."
        case Kind.RETURN if entry.name:
            return f"The Council's {entry.name} gave us back {place}."
        case Kind.RETURN:
            return f"{place} rose against {other}, and came back to us."
        case Kind.FAMINE if entry.count > 1:
            return f"Famine struck {entry.count} of our colonies, {place} among them."
        case Kind.FAMINE:
            return f"Famine came to {place}, and people starved."
        case Kind.GREAT_WORK:
            works = f"{len(entries)} great works" if entries[1:] else "a great work"
            return f"We finished {works} at {place}: {joined(each.name for each in entries)}."
        case Kind.SECRET:
            kind = view.rules.secrets[entry.name]
            deed = list(kind.choices.values())[entry.count].name
            return f"We came to the {kind.name.lower()} at {place}, and chose to {deed[0].lower()}{deed[1:]}."
        case Kind.WORLD:
            name = view.rules.secrets[entry.name].name.lower()
            return f"{_subject(view, entry.seats[0])} came to hold the {name}, at {place}."
        case Kind.BEACON:
            return _beacon(view, entry)
        case Kind.DILEMMA:
            return filled(entry.name, {"place": place, "other": other})
        case Kind.TECH_LEVEL:
            return f"Our research reached Tech Level {entry.count}."
        case Kind.LEAD:
            return _lead(view, entry, before)
        case Kind.FALL:
            return _fall(view, entry, before)
        case Kind.VERDICT:
            return _verdict(view)


def _of_kind(entries: Iterable[Entry], kind: Kind, seats: Sequence[int] = ()) -> list[Entry]:
    """Returns the entries of a kind. With `seats`, they must be about the first of them."""
    return [old for old in entries if old.kind is kind and (not seats or old.seats[0] == seats[0])]


def _places(view: View, entries: Sequence[Entry]) -> str:
    # The home and the guarded world lead, so that they are never among the "more".
    systems = dict.fromkeys(entry.system for entry in entries if entry.system is not None)
    home = view.empire.home
    names = [f"our home of {system_name(view, home)}"] * (home in systems)
    worlds = {old.system: old.name for old in _of_kind(view.chronicle.entries, Kind.WORLD)}
    for system in sorted((s for s in systems if s != home), key=lambda system: system not in worlds):
        kind = f" (the {view.rules.secrets[worlds[system]].name.lower()})" if system in worlds else ""
        names.append(system_name(view, system) + kind)
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more colonies"]
    return joined(names)


def _conquests(view: View, entries: Sequence[Entry], before: Sequence[Entry]) -> str:
    lost = {old.system for old in before if old.kind in (Kind.LOSS, Kind.SECESSION, Kind.REVOLT)}
    verb = "won back" if all(entry.system in lost for entry in entries) else "took"
    risen = {old.system for old in before if old.kind in (Kind.SECESSION, Kind.REVOLT)}
    are_rebels = entries[0].seats == (NATIVES,) and all(entry.system in risen for entry in entries)
    holder = "the rebels" if are_rebels else who(view, entries[0].seats)
    return f"We {verb} {_places(view, entries)} from {holder}."


def _seesaw(view: View, entries: Sequence[Entry]) -> str:
    gained, lost, restored = outcome(entries)
    sentences = [f"The war with {who(view, entries[0].seats)} swung to and fro."]
    sentences += [f"We gained {_places(view, gained)}."] if gained else []
    sentences += [f"We lost {_places(view, lost)}."] if lost else []
    sentences += [f"{_opening(_places(view, restored))} changed hands, and changed back."] if restored else []
    return " ".join(sentences)


def _war(view: View, entry: Entry, before: Sequence[Entry]) -> str:
    other, ours = who(view, entry.seats[:1]), entry.by == view.empire.seat
    again = " once more" * bool(_of_kind(before, Kind.WAR, entry.seats))
    if (allies := entry.seats[1:]) and not (entry.cause and entry.cause.grievance is Grievance.PROTECTION):
        if ours:
            return f"We stood by our ally, {who(view, allies)}, and went to war with {other}{again}."
        return f"{other} came into the war against us, as the ally of {who(view, allies)}."
    why = _why(view, entry)
    if entry.by is None:
        return f"Our quarrel with {other} boiled over into war{again}{why}."
    return f"We declared war on {other}{again}{why}." if ours else f"{other} declared war on us{again}{why}."


def _beacon(view: View, entry: Entry) -> str:
    builder = who(view, entry.seats[:1]) if entry.seats else "strangers"
    is_ours = entry.seats[:1] == (view.empire.seat,)
    return _BEACON_DEEDS[BeaconDeed(entry.name)].format(
        builder=_subject(view, entry.seats[0]) if entry.seats else "Strangers",
        beacon="our Beacon" if is_ours else f"the Beacon of {builder}",
        place=where(view, entry),
    )


def _desertion(view: View, entry: Entry) -> str:
    caller, enemy = entry.seats
    refuser = "we" if entry.by is None or entry.by == view.empire.seat else who(view, [entry.by])
    return f"{_subject(view, caller)} called for help against {_object(view, enemy)}, and {refuser} refused."


def _coalition(view: View, entry: Entry) -> str:
    own, (target, *seats) = view.empire.seat, entry.seats
    side = joined(
        [*["We"] * (own in seats), *(who(view, [seat]) for seat in seats if seat != own)] or ["Nobody"]
    )
    foe, fear = _object(view, target), "our" if target == own else "their"
    match CoalitionStep(entry.name):
        case CoalitionStep.FORMED:
            return f"{side} drew together against {foe}, for fear of {fear} size."
        case CoalitionStep.JOINED:
            return f"{side} joined the coalition against {foe}."
        case CoalitionStep.LEFT:
            return f"{side} left the coalition against {foe}."
        case CoalitionStep.STRUCK:
            return f"{side} made war together on {foe}."
        case CoalitionStep.ENDED:
            return f"The coalition against {foe} ended, since the danger had passed."
        case CoalitionStep.COLLAPSED:
            return f"The coalition against {foe} fell apart."


def _foreign_war(view: View, entry: Entry) -> str:
    if entry.by is None:
        return f"A quarrel between {who(view, entry.seats)} boiled over into war{_why(view, entry)}."
    return f"{who(view, entry.seats[:1])} went to war with {who(view, entry.seats[1:])}{_why(view, entry)}."


def _why(view: View, entry: Entry) -> str:
    return f", {cause_text(view, entry.cause, partial(_object, view))}" if entry.cause else ""


def _price(view: View, entry: Entry) -> str:
    """Words what a peace cost the loser, or why it cost nothing."""
    if (terms := entry.terms) is None:
        return _MOTIVES[entry.motive].format("One side" if entry.by is None else _subject(view, entry.by))
    own = view.empire.seat
    loser = next((seat for seat in entry.seats if seat != terms.winner), own)
    given = terms_text(view, terms, partial(_object, view), "our" if loser == own else "its")
    return f"{_subject(view, loser)} {given}."


def _object(view: View, seat: int) -> str:
    return "us" if seat == view.empire.seat else who(view, [seat])


def _subject(view: View, seat: int) -> str:
    return "We" if seat == view.empire.seat else _opening(who(view, [seat]))


def _course_of_war(end: Entry, before: Sequence[Entry]) -> str:
    """Words how long the war that this entry ends had lasted, and what changed hands in it."""
    wars = _of_kind(before, Kind.WAR, end.seats)
    during = before[before.index(wars[-1]) :] if wars else ()
    if not during or _of_kind(during, Kind.PEACE, end.seats):
        return ""
    text = f", after {counted(end.turn - wars[-1].turn + 1, 'turn')} of war"
    taken, lost = (len(_of_kind(during, kind, end.seats)) for kind in (Kind.CONQUEST, Kind.LOSS))
    if taken and lost:
        return f"{text} in which we took {counted(taken, 'system')} and lost {lost}"
    if taken or lost:
        return f"{text} that {'won' if taken else 'cost'} us {counted(taken or lost, 'system')}"
    return text


def _battle(view: View, entry: Entry, before: Sequence[Entry]) -> str:
    foes, ours, theirs = who(view, entry.seats), entry.our_losses or "none", entry.their_losses or "none"
    results = {Outcome.WON: f"we beat {foes}", Outcome.LOST: f"we were beaten by {foes}"}
    result = results.get(entry.outcome or Outcome.DRAWN, f"we fought {foes} to a standstill")
    if entry.outcome is Outcome.WON and entry.our_losses > entry.their_losses:
        result += ", at a heavy price"
    elif entry.outcome is Outcome.LOST and entry.our_losses < entry.their_losses:
        result += ", who paid dearly for it"
    tolls = [old.losses for old in _of_kind(before, Kind.BATTLE)]
    worst = ", our bloodiest yet" * (bool(tolls) and entry.losses > max(tolls))
    return (
        f"At the Battle of {where(view, entry)}{worst}, {result}. "
        f"Of the {entry.count} units that fought, we lost {ours} and they lost {theirs}."
    )


def _lead(view: View, entry: Entry, before: Sequence[Entry]) -> str:
    leader = "We" if entry.seats == (view.empire.seat,) else who(view, entry.seats)
    earlier, met = _of_kind(before, Kind.LEAD), _of_kind(before, Kind.CONTACT)
    if not earlier and len(met) == 1 and view.chronicle.since == 1:
        second = who(view, met[0].seats) if entry.seats == (view.empire.seat,) else "us"
        return f"{leader} stood ahead of {second}, with a score of {entry.count}."
    if not earlier:
        return f"{leader} led all the empires that we knew, with a score of {entry.count}."
    last = "us" if earlier[-1].seats == (view.empire.seat,) else who(view, earlier[-1].seats)
    return f"{leader} took the lead from {last}, with a score of {entry.count}."


def _fall(view: View, entry: Entry, before: Sequence[Entry]) -> str:
    own, fallen = view.empire.seat, who(view, entry.seats)
    if entry.seats == (own,):
        how = "Our last colony was gone" if entry.by is None else f"We surrendered to {who(view, [entry.by])}"
        return f"{how}, and our empire came to its end."
    if entry.by is None:
        return f"The last colony of {fallen} was lost, and that empire came to its end."
    spoils = f" It handed over {counted(entry.count, 'system')}." * bool(entry.count)
    if entry.by == own:
        return f"{fallen} surrendered to us{_course_of_war(entry, before)}.{spoils}"
    return f"{fallen} surrendered to {who(view, [entry.by])}, and vanished from the map.{spoils}"


def _verdict(view: View) -> str:
    verdict = view.verdict
    if verdict is None or verdict.way is Way.DOWNFALL:
        return "The campaign was decided without us."
    seats = [one.seat for one in verdict.standings]
    place, own = seats.index(view.empire.seat), view.empire.seat
    winners = sorted(verdict.winning, key=lambda one: one.seat != own)
    side = joined([*("We" if one.seat == own else titled(view, one.name) for one in winners)] or ["Nobody"])
    if verdict.way is Way.CONCESSION:
        deed = "Our rivals conceded that none could catch us" if winners else "We gave up a hopeless race"
    else:
        deed = f"{side} {WORDINGS[verdict.way].deed(view.rules.victory, verdict)}"
    if len(seats) == 1:
        return f"{deed}."
    if has_won(view, verdict):
        return f"{deed}. The campaign was ours."
    score = verdict.standings[place].score
    return f"{deed}. We finished in place {place + 1} of {len(seats)}, with a score of {score}."
