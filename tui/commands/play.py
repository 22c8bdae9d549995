"""Opening the game on a terminal."""

import os
import sys
from pathlib import Path

import click

from saves import store
from saves.keeper import Keeper
from saves.lock import InUse
from tui.session import Session


@click.command()
@click.argument("save")
def play(save: str) -> None:
    """Open a campaign on the Galaxy screen."""
    path = store.find(save)
    try:
        first: Session | Path = Session(Keeper(path))
    except InUse:
        first = path  # the screen offers to take it over
    open_game(first)


def open_game(first: Session | Path | None) -> None:
    # Textual draws on standard error.
    if not (sys.stdin.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        click.echo(
            "Farlanes needs a terminal. Over SSH, use `ssh -t`; for plain text, `farlanes report`.", err=True
        )
        sys.exit(2)
    from tui.app import Farlanes

    app = Farlanes(first)
    app.run()
    sys.exit(app.return_code)
