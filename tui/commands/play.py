"""Opening the game on a terminal."""

import gc
import os
import sys
from contextlib import nullcontext
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from saves import folder
from saves.files import FileProblem, collector_paused
from saves.reading_ahead import reading_ahead
from tui.emergency_exit import EmergencyExit, error_report
from tui.system import native

if TYPE_CHECKING:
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


def _opened(path: Path) -> "Session | Path":
    from saves.lock import InUse
    from saves.open_campaign import OpenCampaign
    from tui.session import Session

    try:
        return Session(OpenCampaign(path), loaded=True)
    except InUse:
        return path  # the screen offers to take it over


def _has_terminal() -> bool:
    return all(map(native.is_terminal, (0, 1, 2))) and os.environ.get("TERM") != "dumb"


def _require_terminal() -> None:
    if not _has_terminal():
        try:
            click.echo(NO_TERMINAL, err=True)
        except OSError:
            os._exit(2)  # the terminal has hung up already, so Python's last flush would fail too
        sys.exit(2)


def _import_screens(path: Path | None) -> None:
    # Exported sizes go stale at the first resize, yet Textual would believe them.
    for name in ("COLUMNS", "LINES"):
        os.environ.pop(name, None)
    # A new screen takes Textual several frames, which by default wait 17 ms each. None is drawn while idle.
    os.environ.setdefault("TEXTUAL_FPS", "240")
    # asyncio would load TLS, which it can do without, and the game opens no connection.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    for module in ("tui.app", "tui.internals.driver", *["tui.screens.empire.page"] * bool(path)):
        import_module(module)


def _prepared(path: Path | None) -> "Session | Path | None":
    """Opens the campaign, if there is one, and imports the screens in the meantime."""
    if not _has_terminal():
        return path and _opened(path)
    with collector_paused(), reading_ahead(path, folder.read_unchecked) if path else nullcontext():
        _import_screens(path)
        first = path and _opened(path)
        # No later collection need search the modules and the rules, and so none holds up a key for long.
        gc.freeze()
    return first


def open_game(path: Path | None, ascii_flag: bool = False) -> None:
    """Opens the campaign at `path` on screen, or the title screen if there is none."""
    try:
        first = _prepared(path)
    except FileProblem:
        raise
    except Exception as error:
        raise click.ClickException(error_report(error).strip()) from None
    _require_terminal()
    lifeline = EmergencyExit()
    try:
        from tui.app import Farlanes
        from tui.internals.driver import TerminalDriver

        app = Farlanes(first, ascii_flag=ascii_flag, utf8=native.speaks_utf8())
        lifeline.farewell = lambda: TAKEN_OVER * app.was_taken_over
        app.run_on(TerminalDriver, lifeline.fail)
        click.echo(lifeline.farewell() or app.parting, err=True, nl=False)
    except Exception as error:
        lifeline.fail(error)
