import pytest
from textual import constants

from saves.settings import NAMED_KEYS
from tui.internals.key_reader import KeyReader
from tui.internals.slow_link import SlowKeys

LETTERS = {"up": "A", "down": "B", "right": "C", "left": "D", "home": "H", "end": "F"}
NUMBERS = {"insert": 2, "delete": 3, "pageup": 5, "pagedown": 6}
NUMBERS |= {f"f{key}": code for key, code in enumerate((15, 17, 18, 19, 20, 21, 23, 24), 5)}
HELD = {"shift": 2, "ctrl": 5}
XTERM = {
    "enter": "\r",
    "space": " ",
    "tab": "\t",
    "escape": "\x1b",
    "backspace": "\x7f",
    "shift+tab": "\x1b[Z",
    **{f"f{key}": f"\x1bO{letter}" for key, letter in enumerate("PQRS", 1)},
    **{key: f"\x1b[{letter}" for key, letter in LETTERS.items()},
    **{key: f"\x1b[{number}~" for key, number in NUMBERS.items()},
    **{f"{held}+{key}": f"\x1b[1;{n}{letter}" for key, letter in LETTERS.items() for held, n in HELD.items()},
    **{f"{held}+{key}": f"\x1b[{code};{n}~" for key, code in NUMBERS.items() for held, n in HELD.items()},
    **{f"ctrl+{chr(96 + code)}": chr(code) for code in range(1, 27)},
}


@pytest.mark.parametrize("name", NAMED_KEYS)
def test_every_key_that_the_settings_allow_is_read_without_the_kitty_protocol(name, monkeypatch):
    monkeypatch.setattr(constants, "DISABLE_KITTY_KEY", True)
    reader = KeyReader()
    keys = SlowKeys().feed(f"{XTERM[name]}n".encode())
    assert [event.key for key in keys for event in reader.read(key)] == [name, "n"]
