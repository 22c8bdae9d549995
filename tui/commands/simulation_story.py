"""A simulated campaign, told turn by turn."""

from collections.abc import Iterator, Sequence

from engine.base.amounts import UNIT
from engine.rules.economy import CREDITS
from engine.simulation.audited_games import PlayedTurn
from engine.simulation.balance_measures import owners, wars
from engine.simulation.economy_measures import income
from engine.state.victory import Measure
from engine.state.war import Capitulated
from engine.victory.history import measures
from engine.view.own import view_of
from tui.commands.columns import aligned
from tui.text.safe_text import drawn

_CHAPTER = 10  # turns
_COLUMNS = ("Empire", "Skill", "Colonies", "Census", "Income", "Credits", "Forces", "Advances", "Score")


def told(turn: PlayedTurn, minds: Sequence[str], last: bool) -> Iterator[str]:
    yield from (drawn(f"Turn {turn.before.turn}: {event}.") for event in _events(turn))
    if last or turn.before.turn % _CHAPTER == 0:
        rows = [_standing(turn, e.seat, minds[e.seat]) for e in turn.after.empires if e.out_on is None]
        yield from ("", f"After turn {turn.before.turn}", *aligned([_COLUMNS, *rows], "<<>>>>>>>"), "")


def _standing(turn: PlayedTurn, seat: int, mind: str) -> tuple[str, ...]:
    empire, noted = turn.after.empires[seat], measures(view_of(turn.after, seat))
    figures = (
        *(noted[Measure.COLONIES], noted[Measure.CENSUS]),
        *(income(turn.books[seat]) // UNIT, empire.stock.get(CREDITS, 0) // UNIT),
        *(noted[Measure.FLEET_WORTH], noted[Measure.ADVANCES], noted[Measure.SCORE]),
    )
    return empire.name, mind, *(f"{figure:,}" for figure in figures)


def _events(turn: PlayedTurn) -> Iterator[str]:
    before, after = turn.before, turn.after
    names = [empire.name for empire in after.empires]
    for a, b in sorted(wars(after) - wars(before)):
        yield f"war between {names[a]} and {names[b]}"
    news = (event for empire in after.empires for event in empire.news)
    for event in dict.fromkeys(event for event in news if isinstance(event, Capitulated)):
        yield f"{names[event.loser]} capitulates to {names[event.victor]}"
    held = owners(after)
    for system, seat in owners(before).items():
        place = after.galaxy.systems[system].name
        if system not in held:
            yield f"{names[seat]} loses {place}"
        elif held[system] != seat:
            yield f"{names[held[system]]} takes {place} from {names[seat]}"
    for a, b in sorted(wars(before) - wars(after)):
        if after.empires[a].out_on is None and after.empires[b].out_on is None:
            yield f"peace between {names[a]} and {names[b]}"
    yield from (f"{empire.name} is out" for empire in after.empires if empire.out_on == before.turn)
    if after.verdict and not before.verdict:
        yield f"victory by {after.verdict.way} for {' and '.join(s.name for s in after.verdict.winning)}"
