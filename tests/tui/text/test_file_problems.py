"""A dialog tells what is wrong with a file before it gives the path."""

import pytest

from tui.text.file_problems import fault_and_path


@pytest.mark.parametrize(
    ("problem", "fault", "path"),
    [
        ("/saves/My game.toml: it is empty", "It is empty.", "/saves/My game.toml"),
        (r"C:\saves\a.toml: theme: did you mean 'dark'?", "theme: did you mean 'dark'?", r"C:\saves\a.toml"),
        ("That name is taken: choose another.", "That name is taken: choose another.", ""),
    ],
)
def test_the_fault_becomes_a_sentence_and_a_key_keeps_its_spelling(problem, fault, path):
    assert fault_and_path(problem) == (fault, path)
