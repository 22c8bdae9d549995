import os

import pytest

from engine.base.records import replace
from engine.rules.model import one_copy
from saves import folder, reading_ahead
from saves.files import FileProblem
from tests.builders.states import fresh

pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


@pytest.fixture
def path(monkeypatch):
    monkeypatch.setattr(reading_ahead, "WORTHWHILE", range(10**9))
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    return folder.create(fresh())


def test_a_save_that_is_read_ahead_is_not_parsed_again(path, monkeypatch):
    game, digest = folder.read(path)
    with reading_ahead.reading_ahead(path, folder.read_unchecked):
        monkeypatch.setattr(folder, "parse", None)
        ahead, found = folder.read(path)
    assert (ahead, found) == (game, digest) and ahead.rules is one_copy(game.rules)


def test_a_save_that_has_changed_since_is_read_again(path):
    old = folder.read(path)
    with reading_ahead.reading_ahead(path, lambda path: old):
        folder.save(replace(fresh(), name="Newer"), path)
        assert folder.load(path).name == "Newer"


def test_a_damaged_save_is_refused_in_the_same_words(path):
    path.write_bytes(path.read_bytes().replace(b"morale = ", b"morale = -", 1))
    with pytest.raises(FileProblem, match="morale") as plainly:
        folder.read(path)
    with reading_ahead.reading_ahead(path, folder.read_unchecked), pytest.raises(FileProblem) as ahead:
        folder.read(path)
    assert str(ahead.value) == str(plainly.value)


def test_a_save_whose_parts_disagree_is_refused_although_it_was_read_ahead(path, monkeypatch):
    game = fresh()
    empire = game.empires[0]
    folder.save(game.with_empire(replace(empire, colonies=empire.colonies * 2)), path)
    with pytest.raises(FileProblem) as plainly:
        folder.read(path)
    with reading_ahead.reading_ahead(path, folder.read_unchecked), pytest.raises(FileProblem) as ahead:
        monkeypatch.setattr(folder, "decode", None)
        folder.read(path)
    assert str(ahead.value) == str(plainly.value)


def test_a_reader_that_is_never_asked_leaves_nothing_behind(path, monkeypatch):
    children, fork = [], os.fork
    monkeypatch.setattr(os, "fork", lambda: children.append(fork()) or children[0])
    with reading_ahead.reading_ahead(path, lambda path: (bytes(10**6), "more than a pipe holds")):
        pass
    with pytest.raises(ChildProcessError):
        os.waitpid(children[0], os.WNOHANG)
    assert reading_ahead.read_already("more than a pipe holds") is None
