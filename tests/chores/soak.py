"""`./run soak [N]` ends the game N times at seeded random moments, and checks what each next start finds."""

import os
import signal
import tempfile
import time
from collections import Counter
from itertools import accumulate
from pathlib import Path
from random import Random

import click

from saves import folder
from saves.files import annex
from tests.builders.states import generated, with_plenty
from tests.builders.terminal import (
    END_TURN,
    LEFT,
    QUIT,
    RIGHT,
    Place,
    Terminal,
    open_sliders,
    place_on,
    processes_in_session,
)

ENDS = ("SIGKILL", "SIGTERM", "SIGHUP", "closed pty", "closed pty, no SIGHUP")
KILLS_A_CAMPAIGN = 10
EVEN_SHARE = 25
CALM_GALAXY = 1  # a seed in which nobody starves, so that ending a turn asks no question


def play(game, start, dice):
    """Types a burst of keys without waiting for the game. Returns the places that they lead through."""
    arrow = RIGHT if start.share <= EVEN_SHARE else LEFT
    keys = dice.choices([arrow, END_TURN], [2, 1], k=dice.randint(2, 7)) + [QUIT] * (dice.random() < 0.2)
    for key in keys:
        game.type(key)
        game.watch(dice.uniform(0, 0.05))
    return list(accumulate(keys, Place.after, initial=start))


def end(game, how):
    """Returns the seconds that the process took to go."""
    began = time.monotonic()
    if how.startswith("closed"):
        game.hang_up()
    else:
        game.process.send_signal(signal.Signals[how])
    # This also reads all that the game had sent, which counts as shown.
    status = game.exit_status()
    seconds = time.monotonic() - began
    assert status != 1, f"an internal error:\n{game.text}"
    assert b"go back" not in game.output, "a question took some of the keys: choose another CALM_GALAXY"
    assert not processes_in_session(game.process.pid), "a process is left"
    return seconds


def from_shown_on(places, shown):
    """The top bar and the slider are drawn apart, so either may be the further on."""
    first = max(next((i for i, p in enumerate(places) if p[part] == shown[part]), 0) for part in (0, 1))
    return places[first:]


def interrupted_work(path):
    journal = annex(path) / "journal.jsonl"
    steps = journal.read_text() if journal.exists() else ""
    return {
        "with orders only in the journal": '"give"' in steps,
        "between a turn's end and its save": '"end"' in steps,
    }


def soak_campaign(seed, kills, tally):
    """Returns the longest that a process took to go."""
    dice, slowest = Random(seed), 0.0
    path = folder.path_for(f"soak-{seed}")
    folder.save(with_plenty(generated(CALM_GALAXY, 20, rivals=1)), path)
    allowed = None
    for kill in range(kills + 1):
        how = ENDS[(seed + kill) % len(ENDS)]
        with Terminal("play", str(path), controlling=how != ENDS[-1]) as game:
            if 0 < kill < kills and dice.random() < 0.1:
                game.watch(dice.uniform(0.2, 0.9))
                slowest = max(slowest, end(game, how))
                tally["while starting"] += 1
            else:
                start = open_sliders(game)
                assert allowed is None or start in allowed, (
                    f"campaign {seed}, kill {kill}: resumed at {start}, but the screen had shown {allowed[0]}"
                )
                if kill == kills:
                    break
                places = play(game, start, dice)
                slowest = max(slowest, end(game, how))
                allowed = from_shown_on(places, place_on(game) or start)
                tally["with keys typed but not yet shown"] += allowed[0] != places[-1]
        folder.load(path)
        tally.update({how: 1, **interrupted_work(path)})
    return slowest


@click.command()
@click.argument("kills", type=click.IntRange(1), default=500)
def main(kills):
    tally, slowest = Counter(), 0.0
    with tempfile.TemporaryDirectory() as home:
        os.environ["FARLANES_HOME"] = home
        for seed, done in enumerate(range(0, kills, KILLS_A_CAMPAIGN), 1):
            count = min(KILLS_A_CAMPAIGN, kills - done)
            slowest = max(slowest, soak_campaign(seed, count, tally))
            click.echo(f"{done + count} of {kills}", err=True)
        assert not Path(home, "logs").exists(), "an internal error was logged"
    click.echo(f"{kills} kills: nothing shown was lost, every save loaded, no process was left.")
    for what, count in sorted(tally.items()):
        click.echo(f"{count:5}  {what}")
    click.echo(f"The slowest exit took {slowest:.2f} s.")


if __name__ == "__main__":
    main(prog_name="./run soak")
