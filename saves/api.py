"""Saves as a script uses them, safely beside a player who may have the same campaign open."""

import os
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engine.api.game import Game, campaign_of
from engine.state.game import GameState as State
from saves import folder, hall_of_fame
from saves.backups import is_kept
from saves.files import FileProblem
from saves.open_campaign import OpenCampaign, read_campaign


def create(game: Game) -> Path:
    """Saves the game as a new campaign under its name, never over another. Raises FileProblem."""
    path = folder.create(state := campaign_of(game).game)
    try:
        hall_of_fame.enter(state, path)
    except FileProblem as problem:
        warnings.warn(str(problem), stacklevel=2)
    return path


def load(save: str | os.PathLike[str]) -> Game:
    """Returns the campaign as its player last saw it, even while it is open.

    It writes nothing. Raises FileProblem.
    """
    return Game(read_campaign(_find(save), warnings.warn))


@contextmanager
def edit(save: str | os.PathLike[str]) -> Iterator[Game]:
    """Holds the campaign for a `with` block, and saves it at the end unless the block raises.

    Raises InUse if the campaign is open elsewhere, or another FileProblem.
    """
    with all_or_none(_find(save), warnings.warn) as game:
        yield game


@contextmanager
def all_or_none(path: Path, tell: Callable[[str], object]) -> Iterator[Game]:
    """Holds the campaign for a block, and saves only if the block ends well.

    Nothing played here goes into the journal. `tell` is called with what became of any other files.
    """
    with closing(OpenCampaign(path)) as open_campaign:
        if open_campaign.misfit:
            tell(open_campaign.misfit)
        for notice in open_campaign.take_notices():
            tell(notice)
        campaign, openings = open_campaign.campaign, list[State]()

        def keep_opening() -> None:
            now = campaign.game
            openings[:] = [game for game in (*openings, now) if is_kept(game.turn, now.turn)]

        yield Game(campaign, keep_opening)
        open_campaign.save(openings)
    for notice in open_campaign.take_notices():
        tell(notice)


def _find(save: str | os.PathLike[str]) -> Path:
    return folder.find(save) if isinstance(save, str) else Path(save)
