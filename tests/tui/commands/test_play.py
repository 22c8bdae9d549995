"""What opening a campaign imports. Most of the start is imports, so each of these has to wait its turn."""

import subprocess
import sys

from tests.builders.terminal import ROOT

PROGRAM = """
import sys
from pathlib import Path
from tui.commands import play
print(*sys.modules)
play._import_screens(Path("any.toml"))
print(*sys.modules)
"""
AFTER_THE_READER_STARTS = ("textual", "numpy", "filelock", "engine.turn.phases")
AFTER_THE_FIRST_SCREEN = (
    "engine.ai.planning_context",
    "engine.ai.rivals",
    "tui.dialogs.dialog",
    "tui.screens.chronicle.tab",
    "tui.screens.reports.news",
    "tui.screens.star_map.map_tiles",
)


def test_the_save_is_read_before_the_slow_imports_and_the_first_screen_needs_no_dialog_map_or_planner():
    run = subprocess.run(
        [sys.executable, "-c", PROGRAM], cwd=ROOT, capture_output=True, text=True, check=True
    )
    early, late = (set(line.split()) for line in run.stdout.splitlines())
    assert late - early >= set(AFTER_THE_READER_STARTS)
    assert not late.intersection(AFTER_THE_FIRST_SCREEN)
    assert all((ROOT / f"{name.replace('.', '/')}.py").exists() for name in AFTER_THE_FIRST_SCREEN)
