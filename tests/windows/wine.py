"""Builds Windows' Python, a clone and a wine prefix in an ignored folder, and runs programs there."""

import hashlib
import os
import shutil
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CACHE = ROOT / ".windows"
PYTHON, WHEELS, PREFIX = CACHE / "python", CACHE / "wheels", CACHE / "prefix"
CLONE = CACHE / "a clone"  # with a space, as many a home folder has
SCRIPTS = CLONE / ".venv/Scripts"
VERSION = "3.12"
PATIENCE = 600  # seconds for any one program
# Later numpy calls functions that wine 8 lacks. pip here cannot tell that Windows wants colorama.
BESIDES = ["numpy<2.1", "colorama", "editables"]
TOOLS = {
    "wine": "Install your system's package (on Debian, `apt install wine`).",
    "wineserver": "It comes with wine.",
    "micromamba": "It fetches Windows' Python from conda-forge.",
}


class CannotSetUp(Exception):
    pass


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def environment(**more):
    """Returns the environment of a program under wine, without this system's Python, pip or terminal."""
    ours = ("PYTHON", "PIP_", "TERM", "COLORTERM", "DISPLAY", "WAYLAND", "FARLANES", "VIRTUAL_ENV")
    return {
        **{name: value for name, value in os.environ.items() if not name.startswith(ours)},
        "LC_ALL": "C.UTF-8",  # for the names of files; Windows' code page is still 1252
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        "WINEPATH": windows_path(PYTHON),
        "PIP_NO_INDEX": "1",
        "PIP_FIND_LINKS": "file:///Z:" + WHEELS.as_uri().removeprefix("file://"),
        **more,
    }


def run(*command, **variables):
    """Runs a Windows program in the clone. Wine's Python needs each of its standard streams to be a pipe."""
    options = {"cwd": CLONE, "env": environment(**variables), "timeout": PATIENCE}
    return subprocess.run(["wine", *map(str, command)], input=b"", capture_output=True, **options)


def _fetch():
    """Downloads Python and the wheels, so that nothing under wine needs a network."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    wanted = [*settings["project"]["dependencies"], *settings["build-system"]["requires"], *BESIDES]
    stamp, digest = CACHE / "fetched", hashlib.sha256(repr((VERSION, wanted)).encode()).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    for folder in (PYTHON, WHEELS, CLONE):
        shutil.rmtree(folder, ignore_errors=True)
    conda = ["micromamba", "create", "--yes", "--quiet", "--platform=win-64", "--override-channels"]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check"]
    wheels = ["--platform=win_amd64", f"--python-version={VERSION}", "--only-binary=:all:"]
    for command in (
        [*conda, "--channel=conda-forge", f"--prefix={PYTHON}", f"python={VERSION}"],
        [*pip, *wheels, f"--dest={WHEELS}", *wanted],
    ):
        if (done := subprocess.run(command, capture_output=True, text=True)).returncode:
            raise CannotSetUp(f"{done.stderr}\nSetting up failed. It needs a network the first time.")
    _avoid_gaps_in_wine()
    stamp.write_text(digest)


def _avoid_gaps_in_wine():
    """Turns off two calls that pip needs and that abort wine 8. Python has its own way round each."""
    (PYTHON / "DLLs/_wmi.pyd").unlink()
    library = PYTHON / "Lib/shutil.py"
    source = library.read_bytes()
    library.unlink()  # it may be a hard link into micromamba's cache
    library.write_bytes(source.replace(b'hasattr(_winapi, "CopyFile2")', b"False"))


def _copy_tree():
    """Brings the clone up to date. Its sources get CRLF, as if .gitattributes had been ignored."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.run(listing, cwd=ROOT, capture_output=True, text=True, check=True).stdout.split("\0")
    files = {CLONE / name: ROOT / name for name in names if (ROOT / name).is_file()}
    for old in CLONE.glob("[!.]*/**/*.*"):
        if old.is_file() and old not in files and old.suffix != ".pyc":
            old.unlink()
    for copy, file in files.items():
        data = file.read_bytes()
        is_save = file.is_relative_to(ROOT / "tests/saves") or file.is_relative_to(ROOT / "saves/samples")
        if file.suffix in (".py", ".toml", ".tcss", ".cmd", "") and not is_save:
            data = data.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")
        if not copy.exists() or copy.read_bytes() != data:
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(data)


@contextmanager
def running():
    """Sets everything up if need be, and keeps this prefix's wineserver for the block. Raises CannotSetUp."""
    for tool, advice in TOOLS.items():
        if not shutil.which(tool):
            raise CannotSetUp(f"The check of Windows needs {tool}, which is not on the PATH. {advice}")
    _fetch()
    _copy_tree()
    PREFIX.mkdir(exist_ok=True)
    # Wine's own services would inherit the first program's pipes, and hold them open.
    quiet = {"env": environment(), **dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)}
    subprocess.run(["wineserver", "--persistent"], **quiet)
    try:
        if subprocess.run(["wine", "winecfg", "-v", "win10"], **quiet).returncode:
            raise CannotSetUp(f"Wine could not start in {PREFIX}.")
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], **quiet)
