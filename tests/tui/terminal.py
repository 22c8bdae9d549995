"""The game in a real pseudo-terminal. FARLANES_COMMAND names an installed copy to run instead of this one."""

import os
import select
import subprocess
import sys
import termios
import time
from pathlib import Path

import pyte

ROOT = Path(__file__).parents[2]
PATIENCE = 60


class Terminal:
    def __init__(self, *arguments, size=(80, 24)):
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._near, far = os.openpty()
        termios.tcsetwinsize(far, size[::-1])
        installed = os.environ.get("FARLANES_COMMAND")
        environment = {
            key: value for key, value in os.environ.items() if key not in ("COLUMNS", "LINES", "NO_COLOR")
        }
        self.process = subprocess.Popen(
            [*([installed] if installed else [sys.executable, "-m", "tui"]), *arguments],
            stdin=far,
            stdout=far,
            stderr=far,
            cwd=Path(installed).parent if installed else ROOT,
            env={**environment, "TERM": "xterm-256color", "LANG": "C.UTF-8"},
            start_new_session=True,
        )
        os.close(far)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._near)

    @property
    def text(self):
        return "\n".join(self._screen.display)

    def type(self, keys):
        os.write(self._near, keys.encode())

    def wait_for(self, text):
        deadline = time.monotonic() + PATIENCE
        while text not in self.text:
            assert self._read() and time.monotonic() < deadline, f"{text!r} never showed on:\n{self.text}"

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self._read() and time.monotonic() < deadline:
            pass
        return self.process.wait(timeout=5)

    def _read(self):
        """False once the game has closed its terminal."""
        if not select.select([self._near], [], [], 0.2)[0]:
            return True
        try:
            data = os.read(self._near, 1 << 16)
        except OSError:
            return False
        self._stream.feed(data)
        return bool(data)
