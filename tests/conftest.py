import gc
import os
from inspect import iscoroutinefunction

import pytest
from hypothesis import HealthCheck, settings

from engine.base.records import collect_seldom

collect_seldom()
settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--renew-snapshots", action="store_true", help="Rewrite tests/tui/snapshots/.")


def pytest_xdist_auto_num_workers():
    """Starts a spare worker, because tests of the interface spend much of their time waiting."""
    return (os.cpu_count() or 1) + 1


def pytest_itemcollected(item):
    """Marks each test that drives the interface as slow, unless it is marked as quick."""
    if iscoroutinefunction(item.function) and not item.get_closest_marker("quick"):
        item.add_marker(pytest.mark.slow)


def pytest_collection_modifyitems(items):
    """Puts the tests that share one long campaign side by side, so that only one worker need play it."""
    sharing = {"test_rivals.py", "test_journal.py", "test_pins.py"}
    items.sort(key=lambda item: item.path.name not in sharing)


def pytest_collection_finish():
    """Spares the garbage collector from walking every module and test again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches a player's own files."""
    monkeypatch.setenv("FARLANES_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_thinking_ahead(request, monkeypatch):
    """Whether a test of the interface has its turn played ahead does not depend on how slowly it runs."""
    if iscoroutinefunction(request.function):
        monkeypatch.setattr("tui.screens.thinking_ahead.REST", 3600)


@pytest.fixture(autouse=True)
def terminal_colours(monkeypatch):
    """What is drawn does not depend on the terminal that the tests were started from."""
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("COLORTERM", raising=False)
    monkeypatch.delenv("NO_COLOR", raising=False)
