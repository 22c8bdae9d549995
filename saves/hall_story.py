"""A finished campaign's story in a line, for the hall of fame."""

from collections.abc import Iterator

from engine.base.field_types import LONGEST_PROSE
from engine.state.chronicle import Kind
from engine.state.game import PLAYER, GameState
from engine.state.victory import FinalScore, Measure, Verdict, Way
from engine.state.war import Outcome
from engine.victory.history import values_of

MOST_DEEDS = 2


def story_of(game: GameState, verdict: Verdict, ours: FinalScore) -> str:
    """Tells how far the empire grew, what it will be remembered for, and how it ended."""
    empire = game.empires[PLAYER]
    colonies = values_of(empire.history, Measure.COLONIES)
    played_on = max(0, game.turn - 1 - verdict.turn)
    peak = max(colonies[: max(0, len(colonies) - played_on)], default=1)
    home = empire.names.get(empire.home) or game.galaxy.systems[empire.home].name
    growth = f"Grew from {home} to {peak} colonies" if peak > 1 else f"Never spread beyond {home}"
    deeds = list(_deeds(game, verdict))[:MOST_DEEDS]
    return f"{', '.join([growth, *deeds])}, and {_end(verdict, ours)}."[:LONGEST_PROSE]


def _deeds(game: GameState, verdict: Verdict) -> Iterator[str]:
    """Yields what the chronicle holds up to the verdict, the most memorable first."""
    past = [entry for entry in game.chronicle.entries if entry.turn <= verdict.turn]
    names, rivals = game.empires[PLAYER].names, {one.seat: one.name for one in verdict.standings}

    def place(system: int) -> str:
        return names.get(system) or game.galaxy.systems[system].name

    for entry in past:
        if entry.kind is Kind.FALL and entry.by == PLAYER and entry.seats and entry.seats[0] in rivals:
            yield f"brought down the {rivals[entry.seats[0]]}"
    battles = [entry for entry in past if entry.kind is Kind.BATTLE and entry.outcome is not Outcome.DRAWN]
    battle = max(battles, key=lambda entry: entry.our_losses + entry.their_losses, default=None)
    if battle and battle.system is not None:
        yield f"{'won' if battle.outcome is Outcome.WON else 'lost'} the battle of {place(battle.system)}"
    for kind, words in (
        (Kind.GREAT_WORK, "built the {work}"),
        (Kind.CONQUEST, "took {place}"),
        (Kind.LOSS, "lost {place}"),
        (Kind.FAMINE, "starved at {place}"),
    ):
        first = next((entry for entry in past if entry.kind is kind), None)
        if first and first.system is not None:
            yield words.format(work=first.name, place=place(first.system))


def _end(verdict: Verdict, ours: FinalScore) -> str:
    others = [one for one in verdict.standings if one.seat not in (PLAYER, *verdict.winners)]
    if ours.out_on is not None:
        return f"fell on turn {ours.out_on}"
    if verdict.way is Way.CONCESSION:
        return "led until every rival conceded" if verdict.winners else "conceded a hopeless race"
    if PLAYER not in verdict.winners:
        return f"lost to the {verdict.standings[0].name}"
    if verdict.way is Way.CENSUS:
        held = sum(one.census for one in verdict.winning)
        return f"won with {held} of the galaxy's {verdict.galaxy_census} Census"
    if verdict.way is Way.BEACON:
        return "won by the light of the Beacon"
    if verdict.way is Way.SURVIVAL:
        return "outlasted every rival"
    return f"finished ahead of the {others[0].name}" if others else f"ended with {ours.census} Census"
