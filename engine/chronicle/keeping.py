"""Brings the campaign's memory up to date, as a turn begins to end and once it has."""

from collections.abc import Iterator

from engine.base.records import replace
from engine.chronicle.borders import note_borders
from engine.chronicle.earlier_news import file_news
from engine.chronicle.reading import entries_of, first_turn
from engine.chronicle.speeches import speeches_after
from engine.chronicle.turning_points import turning_points
from engine.economy.growth import ends_year
from engine.state.chronicle import Chronicle, Entry, Kind
from engine.state.game import PLAYER, GameState
from engine.victory.score import MOST_POINTS, score_of
from engine.view.own import View, view_of


def put_news_away(game: GameState) -> GameState:
    """Keeps what is worth keeping of the player's news and orders, and then clears everyone's news."""
    view = view_of(game, PLAYER)
    if not game.borders:
        game = note_borders(game, game.turn - 1)
    speeches = speeches_after(view, view.empire.news[view.chronicle.noted :])
    return replace(
        file_news(game),
        chronicle=Chronicle(first_turn(view), 0, tuple(entries_of(view)), speeches),
        empires=tuple(replace(empire, news=()) for empire in game.empires),
    )


def write_chronicle(game: GameState) -> GameState:
    """Notes the turn's turning points and its borders."""
    view = view_of(game, PLAYER)
    fresh = [*_change_of_lead(game, view), *turning_points(view, view.empire.news)]
    fresh.sort(key=lambda entry: (entry.kind is Kind.VERDICT, entry.kind is Kind.LEAD))
    chronicle = replace(
        game.chronicle,
        noted=len(view.empire.news),
        entries=(*game.chronicle.entries, *fresh),
        speeches=speeches_after(view, view.empire.news),
    )
    return note_borders(replace(game, chronicle=chronicle), game.turn)


def _change_of_lead(game: GameState, view: View) -> Iterator[Entry]:
    """Yields the best score among the empires met, if a year ends with a new empire holding it."""
    if view.verdict or not ends_year(view) or not view.known_empires:
        return
    seats = [PLAYER, *(known.seat for known in view.known_empires)]
    (best, leader), (second, _), *_ = sorted(
        ((score_of(game.rules, game.empires[seat]), seat) for seat in seats), reverse=True
    )
    leaders = [entry.seats for entry in view.chronicle.entries if entry.kind is Kind.LEAD]
    if best > second and leaders[-1:] != [(leader,)]:
        yield Entry(view.turn, Kind.LEAD, seats=(leader,), count=min(best, MOST_POINTS))
