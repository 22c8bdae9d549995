"""Why a war ended with nothing given, so that the chronicle can say."""

from engine.diplomacy.war_balance import war_balance
from engine.state.game import GameState
from engine.state.peace import Motive
from engine.state.relations import Relation
from engine.state.wars_and_treaties import enemies_of
from engine.view.own import view_of


def motive_for_peace(game: GameState, war: Relation) -> tuple[Motive, int | None]:
    """Returns what best explains a bare Armistice in this war, and the side that it is about, if any."""
    lead = war_balance(view_of(game, war.a), war).value
    ahead, behind = (war.a, war.b) if lead > 0 else (war.b, war.a)
    is_decided = abs(lead) >= max(1, game.rules.peace.planner.lead)
    for seat in (ahead,) if is_decided else (ahead, behind):
        if len(enemies_of(game.relations, seat)) > 1:
            return Motive.SECOND_FRONT, seat
    return (Motive.LOSING, behind) if is_decided else (Motive.DEADLOCK, None)
