"""Plays a journal's steps again on the game of its save."""

from typing import NamedTuple

from engine.base import schema
from engine.base.errors import BadData, Refused
from engine.campaign import Campaign
from engine.orders.catalogue import stored_order
from engine.state.game import GameState
from engine.state.guide_progress import Lessons
from saves.journal import End, Give, Learn, Redo, Step, Undo


class Replay(NamedTuple):
    campaign: Campaign
    steps: list[Step]  # those that were replayed
    openings: list[GameState]  # the game as each turn opened
    place: int  # the number of steps up to the last opening
    misfit: str | None = None  # what to tell the player, if steps were left out


def not_replayed(game: GameState, reason: object) -> Replay:
    misfit = f"The orders given since the last save were not replayed, because {reason}."
    return Replay(Campaign(game), [], [], 0, misfit)


def replay(game: GameState, steps: list[Step]) -> Replay:
    """Stops before a step that is refused, since those after it may rest on it.

    That can happen after an upgrade, when a turn that was ended but not saved goes otherwise.
    """
    campaign, openings, place, gesture = Campaign(game), list[GameState](), 0, object()
    for done, step in enumerate(steps):
        try:
            match step:
                case Give(order, continues):
                    gesture = gesture if continues else object()
                    campaign.give(stored_order(order, campaign.view.rules), gesture)
                case Undo():
                    campaign.undo()
                case Redo():
                    campaign.redo()
                case Learn(lessons):
                    campaign.learn(schema.read(Lessons, lessons, {}))
                case End():
                    campaign.end_turn()
                    openings, place = [*openings, campaign.game], done + 1
        except (BadData, Refused) as problem:
            reason = f"step {done + 1} is refused ({problem})"
            if not done:
                return not_replayed(game, reason)
            misfit = f"The orders given since the last save were replayed only in part, because {reason}."
            return Replay(campaign, steps[:done], openings, place, misfit)
    return Replay(campaign, steps, openings, place)
