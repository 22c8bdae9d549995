"""Late turns of eight computer empires, against the same turns of Freeciv's server with eight hard AIs.

Freeciv's tile map is only roughly the same work. Neither side saves.
"""

import os
import pwd
import re
import shutil
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from engine.ai.whole_turn import play_turn
from tests.bench.campaigns import SEED
from tests.bench.measuring import report
from tests.builders.states import generated

EMPIRES, SYSTEMS = 8, 100
FIRST, LAST = 100, 120
LOOPBACK = "127.0.0.1"
SETTINGS = f"""\
set timeout -1
set aifill {EMPIRES}
set minplayers 0
set mapseed {SEED}
set gameseed {SEED}
set autosaves ""
hard
"""


def free_port():
    with socket.create_server((LOOPBACK, 0)) as listener:
        return listener.getsockname()[1]


def unprivileged(folder):
    """Freeciv refuses to run as root."""
    if os.geteuid():
        return {}
    nobody = pwd.getpwnam("nobody")
    os.chown(folder, nobody.pw_uid, nobody.pw_gid)
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def freeciv_turn(server, first, last):
    """The mean seconds from one turn's start to the next, between those two."""
    began, said = {}, []
    with TemporaryDirectory() as folder:
        Path(folder, "clock.lua").write_text(
            'function begun(turn) log.normal("began turn %d", turn) end\n'
            'signal.connect("turn_begin", "begun")\n'
        )
        Path(folder, "bench.serv").write_text(f"{SETTINGS}set endturn {last}\nlua file clock.lua\nstart\n")
        command = [server, "--bind", LOOPBACK, "--port", str(free_port()), "--Announce", "none"]
        with subprocess.Popen(
            [*command, "--read", "bench.serv", "--exit-on-end"],
            cwd=folder,
            env={"HOME": folder, "LANG": "C.UTF-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **unprivileged(folder),
        ) as process:
            for line in process.stdout:
                said.append(line)
                if found := re.search(r"began turn (\d+)", line):
                    began[int(found[1])] = perf_counter()
    if last not in began:
        raise SystemExit(f"Freeciv stopped before turn {last}:\n{''.join(said[-10:])}")
    return (began[last] - began[first]) / (last - first)


def farlanes_turn(first, last):
    game = generated(SEED, SYSTEMS, rivals=EMPIRES - 1)
    began = {game.turn: perf_counter()}
    while game.turn < last:
        game = play_turn(game, "standard")
        began[game.turn] = perf_counter()
    return (began[last] - began[first]) / (last - first)


def run(first=FIRST, last=LAST):
    # Debian puts games outside root's PATH.
    server = shutil.which("freeciv-server") or shutil.which("/usr/games/freeciv-server")
    if not server:
        print("Skipped the comparison with Freeciv: freeciv-server is not installed.")
        return
    theirs, ours = freeciv_turn(server, first, last), farlanes_turn(first, last)
    measure = f"Turns {first} to {last}: {ours * 1000:.0f} ms a turn, Freeciv {theirs * 1000:.0f} ms"
    report(measure, f"{theirs / ours:.1f}x", "5x faster, goal 10x")
