"""News of the verdict, and of empires that are out."""

from engine.state.victory import Ascendant, Decided, Eliminated, Verdict, Way
from engine.view.names import name_of
from engine.view.own import View
from tui.news.story import WATCH, Story, Tone, tell


def has_won(view: View, verdict: Verdict) -> bool:
    return view.empire.seat in verdict.winners


def verdict_word(view: View, verdict: Verdict) -> str:
    if len(verdict.standings) == 1 and verdict.winners:
        return "Complete"
    return "Victory" if has_won(view, verdict) else "Defeat"


def _side(names: list[str]) -> str:
    names = sorted(names, key=lambda name: name != "you")
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def verdict_reason(view: View, verdict: Verdict) -> str:
    winning = verdict.winning
    who = _side(["you" if one.seat == view.empire.seat else one.name for one in winning])
    points = sum(one.score for one in winning)
    match verdict.way:
        case Way.DOWNFALL:
            deed = "you were left with no colony and no convoy"
        case Way.SURVIVAL:
            deed = f"{who} outlasted every other empire"
        case Way.CENSUS:
            held = sum(one.census for one in winning)
            deed = f"{who} held {held} of the galaxy's {verdict.galaxy_census} Census"
        case Way.SCORE if len(verdict.standings) == 1:
            deed = f"{who} scored {points}, with no rival"
        case Way.SCORE:
            deed = f"{who} had the best score, {points}{' together' * (len(winning) > 1)}"
            rest = [one for one in verdict.standings if one not in winning and one.out_on is None]
            if tied := [one.census for one in rest if one.score == points]:
                by_lot = sum(one.census for one in winning) in tied
                deed += f", and won the tie {'by lot' if by_lot else 'on Census'}"
    return f"On turn {verdict.turn}, {deed}."


def verdict_text(view: View, verdict: Verdict) -> str:
    return f"{verdict_word(view, verdict)}. {verdict_reason(view, verdict)}"


def goals(view: View) -> list[str]:
    """The ways to win, under the rules in force."""
    rules = view.rules.victory
    if view.empires == 1:
        return [f"With no rival, the campaign is scored when turn {rules.last_turn} ends."]
    share = f"{rules.share}/{rules.share_of} of the galaxy's Census"
    return [
        f"Have the best score when turn {rules.last_turn} ends.",
        f"Or hold {share}, once {rules.settled}% of the systems are settled.",
        "Or outlast every rival. Allies win together.",
    ]


@tell.register
def _decided(event: Decided, view: View) -> Story:
    if view.verdict is None:
        return Story(Tone.PLAIN, "The campaign is undecided.", "Reports")
    tone = Tone.GOOD if has_won(view, view.verdict) else Tone.BAD
    return Story(tone, verdict_text(view, view.verdict), "Reports")


@tell.register
def _eliminated(event: Eliminated, view: View) -> Story:
    if event.seat == view.empire.seat:
        return Story(Tone.BAD, "Your empire is out: it has no colony and no convoy.", "Galaxy")
    text = f"{name_of(view, event.seat)} is out: it has no colony and no convoy."
    return Story(Tone.WARNING, text, "Galaxy")


@tell.register
def _ascendant(event: Ascendant, view: View) -> Story:
    known = {view.empire.seat: "you", **{envoy.seat: envoy.name for envoy in view.envoys}}
    who, ours = (
        _side([known.get(seat, "a stranger") for seat in event.seats]),
        view.empire.seat in event.seats,
    )
    verb = "are allied, and hold" if len(event.seats) > 1 else "hold" if ours else "holds"
    rules, held = view.rules.victory, f"{event.held} of the galaxy's {event.total} Census"
    text = f"{who[0].upper()}{who[1:]} {verb} {held}. A share of {rules.share}/{rules.share_of} wins."
    return Story(Tone.GOOD if ours else Tone.WARNING, text, "Diplomacy", subject=WATCH)
