"""What differs between systems stays in `saves.system` and `tui.system`."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PACKAGES = ("engine", "saves", "sparring", "tui")
NOT_EVERYWHERE = re.compile(
    r"""\b(import|from)\ (fcntl|termios|tty|pty|pwd|grp|resource|select|msvcrt|ctypes)\b
      | \bos\.(name|kill\w*|fork|f?chown|fchmod|get[ep]?[ug]id|getpgrp|tc\w+|exec\w+|uname|set_blocking)\b
      | \bos\.(O_NONBLOCK|O_BINARY|O_DIRECTORY|O_NOFOLLOW|sched_\w+|register_at_fork|nice)\b
      | \bsignal\.(SIG(?!INT|TERM|ABRT|_)\w+|setitimer|alarm|pthread_\w+)
      | \bshlex\b
      | %-[dmHI]
      | \.read_text\(\)""",
    re.VERBOSE,
)
WITHOUT_POSIX = """
import importlib, pkgutil, signal, sys, types
from unittest.mock import MagicMock
import asyncio, filelock  # which choose by the system that they are on

sys.modules.update(dict.fromkeys(["fcntl", "termios", "tty", "pty", "pwd", "grp", "resource"]))
for name in ("SIGHUP", "SIGTSTP", "SIGCONT", "SIGVTALRM", "SIGALRM", "SIGWINCH", "SIGPIPE", "SIGKILL"):
    delattr(signal, name)
sys.modules["tui.system"] = MagicMock(__path__=[])
sys.modules["tui.system.posix_driver"] = types.SimpleNamespace(NativeDriver=object)
for package in sys.argv[1:]:
    for module in pkgutil.walk_packages([package], package + "."):
        if module.name != "tui.__main__":
            print(importlib.import_module(module.name) and module.name)
"""


def test_only_the_modules_for_a_system_use_what_another_lacks():
    found = {
        file.relative_to(ROOT).as_posix(): match[0]
        for package in PACKAGES
        for file in (ROOT / package).rglob("*.py")
        if (match := NOT_EVERYWHERE.search(file.read_text(encoding="utf-8")))
    }
    assert found.pop("saves/system.py") and found.pop("tui/system/posix.py")
    assert not {file: use for file, use in found.items() if not file.startswith("tui/system/")}


@pytest.mark.slow
def test_every_other_module_is_imported_without_the_modules_and_signals_of_posix():
    done = subprocess.run([sys.executable, "-c", WITHOUT_POSIX, *PACKAGES], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert {b"saves.lock", b"tui.emergency_exit", b"tui.commands.parallel_games"} < set(done.stdout.split())
