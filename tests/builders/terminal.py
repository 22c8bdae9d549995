"""The game in a real pseudo-terminal. FARLANES_COMMAND names an installed copy to run instead of this one."""

import fcntl
import os
import re
import select
import signal
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import pyte

ROOT = Path(__file__).parents[2]
PATIENCE = 60
INSTALLED = os.environ.get("FARLANES_COMMAND")
FARLANES = [INSTALLED] if INSTALLED else [sys.executable, "-m", "tui"]
FOLDER = Path(INSTALLED).parent if INSTALLED else ROOT


def _log_in(terminal, controlling):
    # Under nohup the game would start deaf to SIGHUP, as no login does.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    if controlling:
        fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)


class Answer(NamedTuple):
    """Milliseconds to the first byte and to the last, and how many came."""

    first: float
    last: float
    size: int


class Terminal:
    """Runs `command` as a login would. One that is not `controlling` sends no signals when it closes."""

    def __init__(self, *arguments, size=(80, 24), command=FARLANES, controlling=True, env=(), **streams):
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self.output = b""
        self._near, far = os.openpty()
        self._far_name = os.ttyname(far)
        termios.tcsetwinsize(far, size[::-1])
        self._first_modes = termios.tcgetattr(far)
        unwanted = ("COLUMNS", "LINES", "NO_COLOR", "TMUX", "LC_ALL", "LC_CTYPE")
        environment = {key: value for key, value in os.environ.items() if key not in unwanted}
        self.process = subprocess.Popen(
            [*command, *arguments],
            **{"stdin": far, "stdout": far, "stderr": far, **streams},
            cwd=FOLDER,
            env={**environment, "TERM": "xterm-256color", "LANG": "C.UTF-8", **dict(env)},
            start_new_session=True,
            preexec_fn=lambda: _log_in(far, controlling),
        )
        os.close(far)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        # pyte's own `display` fails in mid-frame, when half of a wide character has been overwritten.
        rows = (self._screen.buffer[y] for y in range(self._screen.lines))
        return "\n".join("".join(row[x].data for x in range(self._screen.columns)) for row in rows)

    @property
    def has_first_modes(self):
        return termios.tcgetattr(self._near) == self._first_modes

    @property
    def is_restored(self):
        """Echo and line editing, the main screen, the cursor and the mouse are as a shell wants them."""
        said = self.output.rfind
        modes_off = all(said(b"\x1b[?%dl" % mode) > said(b"\x1b[?%dh" % mode) for mode in (1049, 1003, 2004))
        return self.has_first_modes and modes_off and not self._screen.cursor.hidden

    def type(self, keys):
        os.write(self._near, keys if isinstance(keys, bytes) else keys.encode())

    def resize(self, width, height):
        self._screen.resize(height, width)
        termios.tcsetwinsize(self._near, (height, width))

    def stop_reading(self):
        """From now on the game's writes block, as they do once a stalled link's buffers are full."""
        far = os.open(self._far_name, os.O_RDWR | os.O_NOCTTY)
        termios.tcflow(far, termios.TCOOFF)
        os.close(far)

    def scribble(self, text):
        """Writes to the terminal as `wall` does."""
        far = os.open(self._far_name, os.O_WRONLY | os.O_NOCTTY)
        os.write(far, text.encode())
        os.close(far)

    def hang_up(self):
        if self._near is not None:
            os.close(self._near)
            self._near = None

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text, f"{text!r} never showed")

    def wait_until(self, holds, complaint="It never came true"):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert (self._read() or holds()) and time.monotonic() < deadline, f"{complaint} on:\n{self.text}"

    def watch(self, seconds):
        """Reads for this long, and returns what came."""
        start, deadline = len(self.output), time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0 and self._read(left):
            pass
        return self.output[start:]

    def answer(self, keys, quiet, patience=1):
        """Types, and reads until `quiet` seconds bring nothing. The screen, being slow, is fed afterwards."""
        data, times, start = b"", [], time.perf_counter()
        self.type(keys)
        while select.select([self._near], [], [], quiet if data else patience)[0]:
            data += os.read(self._near, 1 << 16)
            times.append((time.perf_counter() - start) * 1000)
        self._show(data)
        return Answer(min(times, default=0), max(times, default=0), len(data))

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self._near is not None and self._read() and time.monotonic() < deadline:
            pass
        return self.process.wait(timeout=10)

    def _read(self, patience=0.2):
        """False once the game has closed its terminal."""
        if not select.select([self._near], [], [], patience)[0]:
            return True
        try:
            data = os.read(self._near, 1 << 16)
        except OSError:
            return False
        self._show(data)
        return bool(data)

    def _show(self, data):
        self.output += data
        self._stream.feed(data)


def processes_in_session(leader):
    found = []
    for pid in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208 (the names are all it needs)
        with suppress(FileNotFoundError, ProcessLookupError):
            state, _, _, session = process_status(pid)[:4]
            # In a container nothing may ever collect a zombie.
            found += [int(pid)] * (int(session) == leader and state != "Z")
    return found


def process_status(pid):
    """The fields of Linux's /proc/PID/stat, from the state on."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


RIGHT, LEFT, END_TURN, QUIT = "\x1b[C", "\x1b[D", "n", "q"


class Place(NamedTuple):
    """The turn and the Commerce slider. Each key of a sitting leads to a place not seen before in it."""

    turn: int
    share: int

    def after(self, key):
        return Place(self.turn + (key == END_TURN), self.share + (key == RIGHT) - (key == LEFT))


def place_on(game):
    text = game.text
    turn, share = re.search(r"Turn (\d+)", text), re.search(r"Commerce .*?(\d+)% \[", text)
    return Place(int(turn[1]), int(share[1])) if turn and share else None


def open_sliders(game):
    game.wait_for("Turn ")
    game.type("4")
    game.wait_until(lambda: place_on(game), "The sliders never showed")
    return place_on(game)
