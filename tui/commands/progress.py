"""A progress bar for long work."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress as Bars

from engine.newgame.galaxy import Progress

PATIENCE = 0.25  # seconds before the bar appears


@contextmanager
def progress_bar(label: str) -> Iterator[Progress]:
    """Shows a bar on standard error, if that is a terminal. It leaves nothing behind."""
    bars = Bars(console=Console(stderr=True), transient=True, redirect_stdout=False)
    task, due = bars.add_task(label), time.monotonic() + PATIENCE

    def show(done: int, steps: int) -> None:
        bars.update(task, completed=done, total=steps)
        if time.monotonic() >= due and sys.stderr.isatty():
            bars.start()

    try:
        yield show
    finally:
        if bars.live.is_started:
            bars.stop()
