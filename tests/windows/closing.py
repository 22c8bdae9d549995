"""Runs the game, and tells it that its console is closing once a file called `close` is in its home.

Wine's console has no close button. Windows starts a thread at CtrlRoutine, and so does this.
"""

import ctypes
import os
import time
from pathlib import Path
from threading import Thread

from tui.cli import main

CTRL_CLOSE_EVENT = 2


def close_when_asked():
    while not Path(os.environ["FARLANES_HOME"], "close").exists():
        time.sleep(0.1)
    ctypes.WinDLL("kernelbase").CtrlRoutine(ctypes.c_void_p(CTRL_CLOSE_EVENT))


if __name__ == "__main__":
    Thread(target=close_when_asked, daemon=True).start()
    main()
