"""All the wording of each way to win, and of the verdict."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from engine.rules.victory import VictoryRules
from engine.state.partners import joint_score
from engine.state.victory import Ascendant, Verdict, Way
from engine.victory.census import is_short_of_share
from engine.victory.ways import open_ways
from engine.view.own import View


@dataclass(frozen=True)
class Wording:
    rule: str  # its row in the encyclopedia, in the notation of concepts.toml
    goal: Callable[[VictoryRules], str]  # what to do, as in "outlast every rival"
    deed: Callable[[VictoryRules, Verdict], str]  # what the winners did, as in "outlasted every other empire"
    warning: Callable[[VictoryRules, Ascendant], str] | None = None  # what a side that is near "holds"


def _share(rules: VictoryRules) -> str:
    return f"{rules.share}/{rules.share_of}"


def _lead_goal(rules: VictoryRules) -> str:
    goal = f". From turn {rules.lead_from}, {rules.lead_share}% will do, with {rules.lead}% of each rival's"
    return goal * bool(rules.lead_from)


def _census_held(rules: VictoryRules, event: Ascendant) -> str:
    held = f"{event.held} of the galaxy's {event.total} Census"
    if event.wins_on is None:
        return f"{held}. A share of {_share(rules)} wins{_lead_goal(rules)}."
    return held + ", a commanding lead" * is_short_of_share(rules, event) + "."


def _best_score(rules: VictoryRules, verdict: Verdict) -> str:
    winning = verdict.winning
    points = joint_score(rules, [one.score for one in winning])
    if len(verdict.standings) == 1:
        return f"scored {points}, with no rival"
    deed = f"had the best score, {points}{' together' * (len(winning) > 1)}"
    rest = [one for one in verdict.standings if one not in winning and one.out_on is None]
    if tied := [one.census for one in rest if one.score == points]:
        by_lot = sum(one.census for one in winning) in tied
        deed += f", and won the tie {'by lot' if by_lot else 'on Census'}"
    return deed


# In the order in which the player reads them.
WORDINGS = {
    Way.SCORE: Wording(
        rule="Score: having the best [score] when turn {victory.last_turn} ends",
        goal=lambda rules: f"have the best score when turn {rules.last_turn} ends",
        deed=_best_score,
        warning=lambda rules, event: f"the best score, {event.held} against {event.total}.",
    ),
    Way.CENSUS: Wording(
        rule="Census: holding {victory.share} in every {victory.share_of} of the galaxy's [Census], "
        "once {victory.settled}% of the systems are settled<victory.notice:, for {victory.notice} turns>"
        "<victory.counts_tributaries:. Tributaries count for their overlord>"
        "<victory.lead_from:. From turn {victory.lead_from}, {victory.lead_share}% is enough for an empire "
        "with a commanding lead: {victory.lead}% of every other's Census, in its own colonies>",
        goal=lambda rules: (
            f"hold {_share(rules)} of the galaxy's Census"
            + f" for {rules.notice} turns" * bool(rules.notice)
            + f", once {rules.settled}% of the systems are settled"
            + _lead_goal(rules)
        ),
        deed=lambda rules, verdict: (
            f"held {sum(one.census for one in verdict.winning) + verdict.tributary_census} "
            f"of the galaxy's {verdict.galaxy_census} Census"
            + ", counting tributaries"
            * bool(verdict.tributary_census)
        ),
        warning=_census_held,
    ),
    Way.BEACON: Wording(
        rule="The [Beacon]: building it, and then holding and powering it for {beacon.hold} turns",
        goal=lambda rules: "build the Beacon, and keep it shining",
        deed=lambda rules, verdict: "kept the Beacon shining to the end",
        warning=lambda rules, event: (
            f"{event.held} of the {event.total} stages of a Beacon."
            if event.held < event.total
            else f"a finished Beacon{', which is dark' * (event.wins_on is None)}."
        ),
    ),
    Way.COUNCIL: Wording(
        rule="Council: being elected ruler by [the Council|council], with {council.election.share} in every "
        "{council.election.share_of} of its votes",
        goal=lambda rules: "be elected sole ruler by the Council",
        deed=lambda rules, verdict: "won the Council's vote for ruler of the galaxy",
        warning=lambda rules, event: (
            f"{event.held} of the {event.total} votes that elect a ruler."
            if event.held <= event.total
            else f"{event.held} votes, and {event.total} elect a ruler."
        ),
    ),
    Way.SURVIVAL: Wording(
        rule="Survival: being the last empire left",
        goal=lambda rules: "outlast every rival",
        deed=lambda rules, verdict: "outlasted every other empire",
        warning=lambda rules, event: (
            f"{event.held} of the last two empires' {event.total} Census. If either falls, the other wins."
            if event.wins_on is None
            else "the only empire left."
        ),
    ),
}


def way_name(way: Way) -> str:
    """Returns the words that follow "win by"."""
    return {Way.CENSUS: "Census", Way.COUNCIL: "the Council", Way.BEACON: "the Beacon"}.get(way, way.value)


def goals(view: View) -> dict[Way, str]:
    """Returns a sentence for each way that is open in this campaign."""
    rules = view.rules.victory
    if view.empires == 1:
        return {Way.SCORE: f"With no rival, the campaign is scored when turn {rules.last_turn} ends."}
    ways = [way for way in WORDINGS if way in open_ways(rules, view.empires)]
    lines = {way: _sentence("or " * (way is not ways[0]) + WORDINGS[way].goal(rules) + ".") for way in ways}
    lines[ways[-1]] += f" Allies{f' of {rules.allied_turns} turns' * bool(rules.allied_turns)} win together."
    return lines


def warning_text(view: View, event: Ascendant) -> str:
    """Names only the empires that the player has met, since everyone hears this."""
    known = {
        view.empire.seat: "you",
        **{known_empire.seat: known_empire.name for known_empire in view.known_empires},
    }
    who = _side(known.get(seat, "a stranger") for seat in event.seats)
    ours = view.empire.seat in event.seats
    verb = "are allied, and hold" if len(event.seats) > 1 else "hold" if ours else "holds"
    wording = WORDINGS.get(event.way)  # an edited save can give any way
    held = wording.warning(view.rules.victory, event) if wording and wording.warning else "the lead."
    date = "" if event.wins_on is None else f" If that stands, it wins when turn {event.wins_on} ends."
    return _sentence(f"{who} {verb} {held}{date}")


def has_won(view: View, verdict: Verdict) -> bool:
    return view.empire.seat in verdict.winners


def verdict_word(view: View, verdict: Verdict) -> str:
    if len(verdict.standings) == 1 and verdict.winners:
        return "Complete"
    return "Victory" if has_won(view, verdict) else "Defeat"


def verdict_reason(view: View, verdict: Verdict) -> str:
    if verdict.way is Way.DOWNFALL:
        return f"On turn {verdict.turn}, you were left with no colony and no convoy."
    if verdict.way is Way.CONCESSION:
        deed = "your rivals conceded" if has_won(view, verdict) else "you conceded"
        return f"On turn {verdict.turn}, {deed}, with the result no longer in doubt."
    who = _side("you" if one.seat == view.empire.seat else one.name for one in verdict.winning)
    return f"On turn {verdict.turn}, {who} {WORDINGS[verdict.way].deed(view.rules.victory, verdict)}."


def verdict_text(view: View, verdict: Verdict) -> str:
    return f"{verdict_word(view, verdict)}. {verdict_reason(view, verdict)}"


def _side(names: Iterable[str]) -> str:
    listed = sorted(names, key=lambda name: name != "you")
    return " and ".join(filter(None, (", ".join(listed[:-1]), *listed[-1:])))


def _sentence(text: str) -> str:
    return text[0].upper() + text[1:]
