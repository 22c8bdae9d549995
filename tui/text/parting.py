"""What the shell shows once a campaign has been saved and the game has closed."""

import shlex
from pathlib import Path

from saves import folder
from tui.text.safe_text import escaped


def parting_words(name: str, turn: int, path: Path) -> str:
    """Gives the path of a campaign that its name would not find, or that would pass for a flag."""
    is_listed = path == folder.path_for(name) and not name.startswith("-")
    command = f"farlanes play {shlex.quote(name if is_listed else str(path.absolute()))}"
    way = f"choose Continue on the title screen, or run: {command}" if is_listed else f"run: {command}"
    return f"{escaped(name)} is saved at turn {turn}.\nTo go on, {escaped(way)}\n"
