"""Opening the game on a terminal."""

import os
import sys

import click

from saves import store
from tui.session import Session


@click.command()
@click.argument("save")
def play(save: str) -> None:
    """Open a campaign on the Galaxy screen."""
    path = store.find(save)
    open_game(Session(store.load(path), path))


def open_game(session: Session | None) -> None:
    # Textual draws on standard error.
    if not (sys.stdin.isatty() and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        click.echo(
            "Farlanes needs a terminal. Over SSH, use `ssh -t`; for plain text, `farlanes report`.", err=True
        )
        sys.exit(2)
    from tui.app import Farlanes

    app = Farlanes(session)
    app.run()
    sys.exit(app.return_code)
