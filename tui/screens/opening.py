"""Opening a campaign on screen, whoever holds it and whatever state its files are in."""

from pathlib import Path
from typing import Any

from textual.app import App

from saves import housekeeping
from saves.backups import Damaged
from saves.files import FileProblem, annex
from saves.lock import InUse
from saves.open_campaign import OpenCampaign
from tui.dialogs.confirm import Confirm
from tui.dialogs.reader import Reader, problem_lines
from tui.screens.game import GameScreen
from tui.session import Session

TAKING_OVER = (
    "That is usually a login whose connection has dropped. If you take the campaign over, it goes on here "
    "with every order in place, and the other game stops without writing."
)


def show_campaign(app: App[Any], path: Path, take_over: bool = False, loaded: bool = True) -> None:
    """Opens a campaign in place of the screen that is showing."""
    try:
        app.switch_screen(GameScreen(Session(OpenCampaign(path, take_over), loaded)))
    except InUse as problem:
        question = Confirm(
            "The campaign is in use", [*problem_lines(problem), "", TAKING_OVER], "take it over", "leave it"
        )
        app.push_screen(question, lambda agreed: show_campaign(app, path, take_over=True) if agreed else None)
    except FileProblem as problem:
        unreadable(app, path, problem)


def unreadable(app: App[Any], path: Path, problem: FileProblem) -> None:
    """Says what is wrong, and offers the newest good backup if there is one."""
    if not isinstance(problem, Damaged) or (turn := problem.turn) is None:
        app.push_screen(Reader("The campaign cannot be opened", problem_lines(problem)))
        return

    def restore(agreed: bool | None) -> None:
        if not agreed:
            return
        try:
            housekeeping.go_back(path, turn)
        except FileProblem as failure:
            app.push_screen(Reader("The backup cannot be restored", problem_lines(failure)))
        else:
            show_campaign(app, path)

    offer = f"Its newest good backup is of turn {turn}. "
    offer += f"Restoring it keeps the damaged file in the folder {annex(path).name}."
    lines = [*problem_lines(f"{path}: {problem.fault}"), "", offer]
    app.push_screen(Confirm("The save is damaged", lines, f"restore turn {turn}", "leave it"), restore)
