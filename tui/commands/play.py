"""Opening the game on a terminal."""

import gc
import os
import sys
from pathlib import Path

import click

from saves import folder
from saves.files import FileProblem, collector_paused
from saves.lock import InUse
from saves.open_campaign import OpenCampaign
from tui.emergency_exit import EmergencyExit, error_report
from tui.look import speaks_utf8
from tui.session import Session

TAKEN_OVER = "Another login has taken this campaign over, with every order in place.\n"
NO_TERMINAL = "Farlanes needs a terminal. Over SSH, use `ssh -t`; for plain text, `farlanes report`."


@click.command()
@click.argument("save")
@click.option("--ascii", "ascii_flag", is_flag=True, help="Draw with plain ASCII only.")
@click.pass_context
def play(context: click.Context, save: str, ascii_flag: bool) -> None:
    """Open a campaign on screen."""
    open_game(folder.find(save), ascii_flag or context.find_root().params["ascii_flag"])


def _opened(path: Path) -> Session | Path:
    try:
        return Session(OpenCampaign(path), loaded=True)
    except InUse:
        return path  # the screen offers to take it over


def _require_terminal() -> None:
    if not all(map(os.isatty, (0, 1, 2))) or os.environ.get("TERM") == "dumb":
        try:
            click.echo(NO_TERMINAL, err=True)
        except OSError:
            os._exit(2)  # the terminal has hung up already, so Python's last flush would fail too
        sys.exit(2)


def open_game(path: Path | None, ascii_flag: bool = False) -> None:
    """Opens the campaign at `path` on screen, or the title screen if there is none."""
    try:
        first = _opened(path) if path else None
    except FileProblem:
        raise
    except Exception as error:
        raise click.ClickException(error_report(error).strip()) from None
    _require_terminal()
    # Exported sizes go stale at the first resize, yet Textual would believe them.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    # A new screen takes Textual several frames, which by default wait 17 ms each. None is drawn while idle.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    lifeline = EmergencyExit()
    try:
        with collector_paused():
            from tui.app import Farlanes
            from tui.internals.driver import TerminalDriver

            # No later collection need search the modules and the rules, and so none holds up a key for long.
            gc.freeze()
        app = Farlanes(first, ascii_flag=ascii_flag, utf8=speaks_utf8())
        lifeline.farewell = lambda: TAKEN_OVER * app.was_taken_over
        app.run_on(TerminalDriver, lifeline.fail)
        click.echo(lifeline.farewell() or app.parting, err=True, nl=False)
    except Exception as error:
        lifeline.fail(error)
