"""The story by year. Each year is named after the greatest thing that happened in it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.attention.places import Place
from engine.chronicle.reading import entries_of, first_turn, turns_of_year, values_until, year_of
from engine.state.chronicle import BeaconDeed, Entry, Kind
from engine.state.fleet import NATIVES
from engine.state.politics import CoalitionStep
from engine.state.victory import Measure
from engine.state.war import Outcome
from engine.view.names import name_of
from engine.view.own import View
from tui.chronicle.runs import EXCHANGES, is_seesaw, runs
from tui.chronicle.sentences import sentence, titled, where, who
from tui.news import Tone
from tui.text.ways_to_win import has_won, verdict_word
from tui.voice.facts import quote_in_chronicle
from tui.widgets.quote_text import Quote

# The greatest first.
_TITLES = {
    Kind.VERDICT: "{verdict}",
    Kind.FALL: "The fall of {other}",
    Kind.ELECTION: "A bid for the throne",
    Kind.BEACON: "The Beacon at {place}",
    Kind.COALITION: "The coalition against {foe}",
    Kind.WAR: "War with {other}",
    Kind.CONQUEST: "The taking of {place}",
    Kind.LOSS: "The loss of {place}",
    Kind.RAZING: "The ruin of {place}",
    Kind.BATTLE: "The Battle of {place}",
    Kind.BETRAYAL: "A broken promise",
    Kind.BROKEN_TRUCE: "A broken truce",
    Kind.PEACE: "Peace with {other}",
    Kind.COUNCIL: "The founding of the Council",
    Kind.WORLD: "The prize of {place}",
    Kind.GREAT_WORK: "{name}",
    Kind.SECRET: "The secret of {place}",
    Kind.FAMINE: "The famine at {place}",
    Kind.REVOLT: "The revolt of {place}",
    Kind.RETURN: "{place} comes home",
    Kind.SECESSION: "{place} goes its own way",
    Kind.RELEASE: "An end to tribute",
    Kind.ALLIANCE: "Alliance with {other}",
    Kind.DESERTION: "A call refused",
    Kind.DEFIANCE: "The Council defied",
    Kind.LAW: "The Council passes {name}",
    Kind.PROTECTION: "A promise of protection",
    Kind.CONTACT: "Meeting {other}",
    Kind.UNION: "{place} joins us",
    Kind.COLONY: "The settling of {place}",
    Kind.FOREIGN_WAR: "War abroad",
    Kind.FOREIGN_PEACE: "Peace abroad",
    Kind.DILEMMA: "A choice at {place}",
    Kind.LEAD: "A new leader",
    Kind.TECH_LEVEL: "A year of invention",
}
_BAD = {Kind.DESERTION, Kind.WAR, Kind.LOSS, Kind.BETRAYAL, Kind.FAMINE, Kind.SECESSION, Kind.REVOLT}
_WANING = {CoalitionStep.LEFT, CoalitionStep.ENDED, CoalitionStep.COLLAPSED}
_QUOTED = {Kind.CONTACT, Kind.WAR, Kind.PEACE, Kind.BETRAYAL, Kind.FALL}


class Passage(NamedTuple):
    """A sentence or two about `entries`, which are of one kind, or else a war's gains and losses."""

    entries: tuple[Entry, ...]
    text: str
    tone: Tone
    place: Place | None
    quote: Quote | None = None

    @property
    def turn(self) -> int:
        return self.entries[0].turn

    @property
    def turns(self) -> str:
        last = self.entries[-1].turn
        return str(last) if last == self.turn else f"{self.turn}-{last}"


class Chapter(NamedTuple):
    year: int
    title: str
    passages: list[Passage]
    standing: str  # the empire's size as the year ended, or now


def opening(view: View) -> str:
    """Words how the story begins, or says that its beginning is missing."""
    if (since := first_turn(view)) > 1:
        return f"This chronicle begins on turn {since}. No record was kept of the turns before."
    return f"We, {titled(view, view.empire.name)}, set out from {view.chart.systems[view.empire.home].name}."


def chapters(view: View) -> list[Chapter]:
    """Returns each year that has a turning point, the oldest first."""
    entries, years = entries_of(view), dict[int, list[Passage]]()
    for start, run in runs(view, entries):
        quote = quote_in_chronicle(view, run[0]) if run[0].kind in _QUOTED else None
        tone = Tone.WARNING if is_seesaw(run) else _tone(view, run[0])
        passage = Passage(run, sentence(view, run, entries[:start]), tone, _place(view, run[0]), quote)
        years.setdefault(year_of(view, passage.turn), []).append(passage)
    return [Chapter(year, _title(view, told), told, _standing(view, year)) for year, told in years.items()]


def _title(view: View, passages: Sequence[Passage]) -> str:
    entries = [entry for passage in passages for entry in passage.entries]
    # A year is not named after a system that changed hands again within it.
    moves = Counter(entry.system for entry in entries if entry.kind in EXCHANGES)
    lasting = [entry for entry in entries if entry.kind not in EXCHANGES or moves[entry.system] == 1]
    entry = min(lasting or entries, key=lambda entry: (_rank(entry), -entry.count))
    other = who(view, entry.seats[:1]) if entry.seats else ""
    return _TITLES[entry.kind].format(
        verdict=verdict_word(view, view.verdict) if view.verdict else "The verdict",
        other=other,
        foe="us" if entry.seats[:1] == (view.empire.seat,) else other,
        place=where(view, entry),
        name=entry.name,
    )


def _rank(entry: Entry) -> int:
    """Returns the entry's place among the things that a year may be named after, the greatest first."""
    is_waning = entry.kind is Kind.COALITION and entry.name in _WANING
    is_easy = entry.kind in (Kind.CONQUEST, Kind.BATTLE) and entry.seats == (NATIVES,)
    return list(_TITLES).index(Kind.FOREIGN_PEACE if is_waning else Kind.SECRET if is_easy else entry.kind)


def _standing(view: View, year: int) -> str:
    turn = turns_of_year(view, year)[-1]
    measures = Measure.COLONIES, Measure.CENSUS, Measure.SCORE
    values = [value for m in measures for value in values_until(view, view.empire.history, m, turn)[-1:]]
    if len(values) < len(measures) or not values[0]:
        return ""
    colonies, census, score = values
    return f"{colonies} {'colony' if colonies == 1 else 'colonies'}, Census {census}, score {score}"


def _tone(view: View, entry: Entry) -> Tone:
    own = view.empire.seat
    match entry.kind:
        case Kind.BATTLE:
            return {Outcome.WON: Tone.GOOD, Outcome.LOST: Tone.BAD}.get(
                entry.outcome or Outcome.DRAWN, Tone.WARNING
            )
        case Kind.VERDICT:
            return Tone.GOOD if view.verdict and has_won(view, view.verdict) else Tone.BAD
        case Kind.FALL if entry.seats == (own,):
            return Tone.BAD
        case Kind.FALL:
            return Tone.GOOD if entry.by == own else Tone.WARNING
        case Kind.COALITION:
            is_over = entry.name in _WANING
            return Tone.WARNING if entry.seats[0] != own else Tone.GOOD if is_over else Tone.BAD
        case Kind.ELECTION:
            return Tone.GOOD if entry.by == own else Tone.WARNING if entry.by is None else Tone.BAD
        case Kind.BEACON:
            is_gain, is_ours = entry.name in (BeaconDeed.BEGUN, BeaconDeed.LIT), entry.seats == (own,)
            return Tone.GOOD if is_gain == is_ours else Tone.BAD if is_ours else Tone.WARNING
        case Kind.LAW:
            return Tone.GOOD if entry.seats[0] == own else Tone.BAD if own in entry.seats else Tone.PLAIN
        case Kind.COUNCIL | Kind.DEFIANCE:
            return Tone.WARNING
        case Kind.LEAD:
            return Tone.GOOD if entry.seats == (own,) else Tone.WARNING
        case Kind.DILEMMA:
            return Tone.WARNING
        case Kind.RAZING:
            return Tone.WARNING if entry.by == own else Tone.BAD
        case Kind.CONTACT | Kind.FOREIGN_WAR | Kind.FOREIGN_PEACE | Kind.BROKEN_TRUCE:
            return Tone.WARNING
    return Tone.BAD if entry.kind in _BAD else Tone.GOOD


def _place(view: View, entry: Entry) -> Place | None:
    """Returns where a link leads: to the system, or else to the empire if it can still be dealt with."""
    if entry.system is not None:
        return Place("Galaxy", entry.system)
    if entry.kind in (Kind.COUNCIL, Kind.LAW, Kind.ELECTION):
        return Place("Diplomacy", tab="Council")
    if entry.kind is Kind.TECH_LEVEL:
        return Place("Projects")
    for known in view.known_empires:
        if known.seat in entry.named:
            return Place("Diplomacy", what=name_of(view, known.seat))
    return None
