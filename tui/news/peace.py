"""News of why wars begin and how they end, and of truces and tributaries."""

from collections.abc import Callable, Iterator

from engine.base.amounts import units
from engine.diplomacy.tributaries import tribute_paid
from engine.diplomacy.truces import truce_turns
from engine.state import peace
from engine.state.peace import Grievance, Settlement, WarCause
from engine.state.relations import Relation
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import Story, Tone, tell
from tui.text.numbers import counted

Namer = Callable[[int], str]

# Each cause in general, and then with its place or third party.
_CAUSES = {
    Grievance.NONE: ("with no cause but ambition", ""),
    Grievance.INDEPENDENCE: ("to be free of tribute", ""),
    Grievance.LOST_COLONY: ("to win back a lost colony", "to win back {}"),
    Grievance.BETRAYAL: ("over a broken word", "over the betrayal of {}"),
    Grievance.ATTACKS: ("to avenge an earlier attack", ""),
    Grievance.THREATS: ("in answer to a threat", ""),
    Grievance.DEMAND: ("over a demand that was refused", ""),
    Grievance.ALLY: ("to stand by an ally", "to stand by {}"),
    Grievance.PROTECTION: ("to protect a smaller empire", "to protect {}"),
    Grievance.BARGAIN: ("as part of a deal", "as part of a deal with {}"),
    Grievance.NEAR_VICTORY: ("to stop a victory", "to put out the Beacon at {}"),
    Grievance.TOO_LARGE: ("to curb an empire that had grown too large", ""),
    Grievance.COVETED: ("over a claim to a system", "over a claim to {}"),
    Grievance.FLEET: ("over a fleet at the border", "over a fleet that stood at {}"),
    Grievance.MARKET: ("over goods that were kept off the market", ""),
    Grievance.BORDERS: ("over a crowded border", "over the border at {}"),
}


def cause_text(view: View, cause: WarCause, name: Namer | None = None) -> str:
    """Words a cause so that it can follow "declared war on them". It names no system that is unexplored."""
    general, exact = _CAUSES[cause.grievance]
    if exact and cause.system is not None and cause.system in view.chart.systems:
        return exact.format(view.chart.systems[cause.system].name)
    if exact and cause.other is not None:
        return exact.format((name or _namer(view))(cause.other))
    return general


def terms_text(view: View, terms: Settlement, name: Namer, own: str) -> str:
    """Words what the loser did for peace. `own` is its "our", "your" or "its"."""
    return _listed(list(_concessions(view, terms, name, own)) or ["gave nothing"])


def _concessions(view: View, terms: Settlement, name: Namer, own: str) -> Iterator[str]:
    known = [view.chart.systems[system].name for system in terms.colonies if system in view.chart.systems]
    if terms.colonies:
        is_known = len(known) == len(terms.colonies)
        yield f"ceded {_listed(known) if is_known else counted(len(terms.colonies), 'system')}"
    if terms.credits:
        yield f"paid {units(terms.credits)} credits"
    if terms.tribute:
        yield f"promised {units(terms.tribute)} credits a turn for {counted(terms.turns, 'turn')}"
    if terms.forsaken:
        yield f"broke {own} Alliance with {_listed([name(ally) for ally in terms.forsaken])}"
    if terms.more:
        yield "made smaller concessions"
    if terms.tributary:
        yield "became a tributary"


def _listed(words: list[str]) -> str:
    *rest, last = words
    return f"{', '.join(rest)} and {last}" if rest else last


def _namer(view: View) -> Namer:
    return lambda seat: "you" if seat == view.empire.seat else name_of(view, seat)


def _opening(view: View, seat: int) -> str:
    return "You" if seat == view.empire.seat else name_of(view, seat)


def bond_text(view: View, relation: Relation) -> str:
    """Words a truce and a tributary's bond. It is empty if the two have neither."""
    seat, lines = view.empire.seat, []
    if relation.overlord is not None:
        paid = units(tribute_paid(view, relation))
        role = "Your tributary: it pays" if relation.overlord == seat else "Your overlord: you pay"
        lines.append(f"{role} {paid} credits a turn.")
    if turns := truce_turns(relation, view.turn):
        lines.append(f"Truce for {counted(turns, 'more turn')}.")
    return " ".join(lines)


def declaration_warnings(view: View, relation: Relation, grievance: Grievance | None = None) -> list[str]:
    """Returns what a war on this empire would cost, beyond the war itself."""
    other, warnings = relation.other(view.empire.seat), []
    if turns := truce_turns(relation, view.turn):
        warnings.append(f"The truce has {counted(turns, 'turn')} to run. To break it is a betrayal.")
    if grievance is Grievance.NONE:
        warnings.append("Every empire that knows you will hold a war without cause against you.")
    if other in view.foreign_view.tributaries and relation.overlord is None:
        warnings.append("It is a tributary, and its overlord will protect it.")
    return warnings


@tell.register
def _war_heard_of(event: peace.WarHeardOf, view: View) -> Story:
    one, other = name_of(view, event.one), name_of(view, event.other)
    text = f"{one} has gone to war with {other}" if event.declared else f"{one} and {other} are at war"
    why = f", {cause_text(view, event.cause)}" if event.cause else ""
    return Story(Tone.PLAIN, f"{text}{why}.", "Diplomacy", what=one)


@tell.register
def _peace_made(event: peace.PeaceMade, view: View) -> Story:
    seat, terms = view.empire.seat, event.terms
    other = name_of(view, event.other if event.one == seat else event.one)
    is_ours = seat in (event.one, event.other)
    text = (
        f"The war with {other} is over"
        if is_ours
        else f"{other} and {name_of(view, event.other)} are at peace"
    )
    if terms:
        loser = event.other if terms.winner == event.one else event.one
        given = terms_text(view, terms, _namer(view), "your" if loser == seat else "its")
        text += f". {_opening(view, loser)} {given}"
    if is_ours and event.truce:
        text += f". A truce binds you both for {counted(event.truce, 'turn')}"
    return Story(Tone.GOOD if is_ours else Tone.PLAIN, f"{text}.", "Diplomacy", what=other)


@tell.register
def _truce_broken(event: peace.TruceBroken, view: View) -> Story:
    seat, victim = view.empire.seat, _namer(view)(event.victim)
    if event.breaker == seat:
        text = f"You have broken your truce with {victim}. All who know you will remember the betrayal."
        return Story(Tone.BAD, text, "Diplomacy", what=victim)
    breaker = name_of(view, event.breaker)
    tone = Tone.BAD if event.victim == seat else Tone.PLAIN
    return Story(tone, f"{breaker} has broken its truce with {victim}.", "Diplomacy", what=breaker)


@tell.register
def _truce_ended(event: peace.TruceEnded, view: View) -> Story:
    other = name_of(view, event.other)
    who = "they are" if event.winner == event.other else "you are"
    how = "has run out" if event.winner is None else f"is void, since {who} about to win"
    return Story(Tone.WARNING, f"Your truce with {other} {how}.", "Diplomacy", what=other)


@tell.register
def _tributary_freed(event: peace.TributaryFreed, view: View) -> Story:
    seat = view.empire.seat
    verb = "pay" if event.tributary == seat else "pays"
    text = f"{_opening(view, event.tributary)} no longer {verb} tribute to {_namer(view)(event.overlord)}."
    other = name_of(view, event.overlord if event.tributary == seat else event.tributary)
    return Story(Tone.GOOD if event.tributary == seat else Tone.PLAIN, text, "Diplomacy", what=other)
