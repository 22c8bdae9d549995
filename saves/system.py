"""All that the saves do differently on Windows and on POSIX systems."""

import os
import signal
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

_Result = TypeVar("_Result")

if sys.platform == "win32":
    import ctypes
    from ctypes.wintypes import BOOL, DWORD, HANDLE, LPCWSTR, LPVOID

    APPEND = os.O_WRONLY | os.O_APPEND | os.O_BINARY
    # The pauses, in seconds, while a virus scanner, a sync client or another game has a file open.
    PAUSES: tuple[float, ...] = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.6, 0.6)
    _LONG_PATH = 200  # a plain path holds 260 characters, and the files of an annex add up to 40
    _ENDING_MILLISECONDS = 2000
    _SYNCHRONIZE, _MODIFY_STATE = 0x100000, 0x2

    _kernel = ctypes.WinDLL("kernel32")
    _kernel.CreateEventW.argtypes = (LPVOID, BOOL, BOOL, LPCWSTR)
    _kernel.OpenEventW.argtypes = (DWORD, BOOL, LPCWSTR)
    _kernel.CreateEventW.restype = _kernel.OpenEventW.restype = _kernel.OpenProcess.restype = HANDLE

    def real_path(path: Path) -> Path:
        """Follows links. A long path comes back in the form that has no limit on its length."""
        real = os.path.realpath(path)
        if len(real) < _LONG_PATH or real.startswith("\\\\?\\"):
            return Path(real)
        return Path("\\\\?\\" + (f"UNC{real[1:]}" if real.startswith("\\\\") else real))

    def open_without_waiting(name: str, flags: int) -> int:
        return os.open(name, flags)

    def take_access(descriptor: int, model: os.stat_result, own: bool) -> None:
        """Does nothing, since a new file gets the permissions of its folder."""

    def fork() -> int:
        raise OSError("Windows cannot copy a process")

    def ending_event() -> int:
        """Returns the handle of an event that `end_process` sets. Windows has no SIGTERM to handle."""
        named = _kernel.CreateEventW(None, True, False, _event_name(os.getpid()))
        # A sandbox may refuse the name. A take-over then ends this process without asking.
        return int(named or _kernel.CreateEventW(None, True, False, None))

    def end_process(process: int) -> None:
        """Asks a process to end, ends it if it does not, and waits until its files are closed."""
        if not (handle := HANDLE(_kernel.OpenProcess(_SYNCHRONIZE, False, process))):
            return
        try:
            if event := HANDLE(_kernel.OpenEventW(_MODIFY_STATE, False, _event_name(process))):
                _kernel.SetEvent(event)
                _kernel.CloseHandle(event)
            if _kernel.WaitForSingleObject(handle, _ENDING_MILLISECONDS if event else 0):
                os.kill(process, signal.SIGTERM)
                _kernel.WaitForSingleObject(handle, _ENDING_MILLISECONDS)
        finally:
            _kernel.CloseHandle(handle)

    def _event_name(process: int) -> str:
        return f"Global\\farlanes-ending-{process}"

else:
    APPEND = os.O_WRONLY | os.O_APPEND
    PAUSES: tuple[float, ...] = ()

    def real_path(path: Path) -> Path:
        return Path(os.path.realpath(path))

    def open_without_waiting(name: str, flags: int) -> int:
        """Opens a file, even if it is a pipe that nobody writes to."""
        descriptor = os.open(name, flags | os.O_NONBLOCK)
        os.set_blocking(descriptor, True)
        return descriptor

    def take_access(descriptor: int, model: os.stat_result, own: bool) -> None:
        """Copies owner, group and mode, as far as this user and this filesystem allow."""
        # The journal of a read-only save must still take new lines.
        mode = stat.S_IMODE(model.st_mode) | (0 if own else stat.S_IWUSR)
        with suppress(OSError):
            os.fchown(descriptor, model.st_uid, -1)
        try:
            os.fchown(descriptor, -1, model.st_gid)
        except OSError:
            # The file is in another group, whose members get only what everyone gets.
            mode = mode & ~stat.S_IRWXG | (mode & stat.S_IRWXO) << 3
        with suppress(OSError):
            os.fchmod(descriptor, mode)

    def fork() -> int:
        return os.fork()

    def end_process(process: int) -> None:
        os.kill(process, signal.SIGTERM)


def patiently(change: Callable[..., _Result], *arguments: object, **options: object) -> _Result:
    """Makes the call, and repeats it for a moment where a file that is open elsewhere cannot be changed."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return change(*arguments, **options)
        time.sleep(pause)
    return change(*arguments, **options)
