"""Telling the player what became of a campaign's files, and what to do if it cannot be written."""

from collections.abc import Callable
from enum import Enum, auto
from pathlib import Path
from typing import Any

from textual.app import App

from saves.files import FileProblem
from saves.open_campaign import OpenCampaign
from tui.text.file_problems import fault_and_path


class _Way(Enum):
    AGAIN = auto()
    ELSEWHERE = auto()
    PLAY_ON = auto()
    QUIT = auto()


def show_notices(
    app: App[Any], open_campaign: OpenCampaign, then: Callable[[], object] = lambda: None
) -> bool:
    """Shows any news of files that were kept or moved, calls `then`, and returns whether there was news."""

    def closed(_: object) -> None:
        then()

    if notices := open_campaign.take_notices():
        from tui.dialogs.reader import Reader

        lines = [line for notice in notices for line in ("", notice)][1:]
        app.push_screen(Reader("Nothing was lost", lines), closed)
    else:
        then()
    return bool(notices)


def offer_another_place(
    app: App[Any], open_campaign: OpenCampaign, problem: str, saved: Callable[[], object]
) -> None:
    """Calls `saved` if the campaign does get written."""
    from tui.dialogs.confirm import Confirm
    from tui.dialogs.menu import Choice, Menu
    from tui.dialogs.prompt import Prompt

    def move(typed: str) -> str | None:
        try:
            path = Path(typed).expanduser()
            open_campaign.move(path / open_campaign.path.name if path.is_dir() or not path.suffix else path)
        except (FileProblem, RuntimeError, ValueError) as refusal:
            return fault_and_path(refusal)[0]  # the path is in the line above it
        return None

    def moved(typed: str | None) -> None:
        if typed is not None:
            saved()

    def take(way: _Way | None) -> None:
        if way is _Way.AGAIN:
            try:
                open_campaign.save()
            except FileProblem as again:
                offer_another_place(app, open_campaign, str(again), saved)
            else:
                saved()
        elif way is _Way.ELSEWHERE:
            hint = "A folder, or a new file. To open it again, run farlanes play with its path."
            asking = Prompt("Save the campaign in", str(Path.home()), move, hint)
            app.push_screen(asking, moved)
        elif way is _Way.QUIT:
            lines = ["Whatever could not be written is lost. The last save stays as it was."]
            question = Confirm("Quit without saving?", lines, "quit anyway", "keep playing")
            app.push_screen(question, lambda agreed: app.exit() if agreed else None)

    fault, path = fault_and_path(problem)
    safe = f"{fault.rstrip('.')}. The last save is whole, and the game is still in memory.\n{path}".strip()
    choices = [
        Choice(_Way.AGAIN, "Try again", "", safe, key="t"),
        Choice(_Way.ELSEWHERE, "Save in another place", "", safe, key="s"),
        Choice(_Way.PLAY_ON, "Play on for now", "", safe, key="p"),
        Choice(_Way.QUIT, "Quit without saving", "", safe, key="q"),
    ]
    app.push_screen(Menu("The campaign could not be saved", choices), take)
