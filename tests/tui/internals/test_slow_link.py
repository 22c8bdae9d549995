import pytest

from tui.internals.slow_link import ESCAPE, SlowKeys

SEQUENCES = ["\x1b[A", "\x1bOB", "\x1b[1;2C", "\x1b[6~", "\x1b[<35;12;4M"]


def delivered(*pieces):
    """What the game gets. None stands for a silence long enough to give up on."""
    keys, text = SlowKeys(), ""
    for piece in pieces:
        if piece is not None:
            text += "".join(keys.feed(piece.encode()))
        elif keys.patience is not None:
            text += "".join(keys.give_up())
    return text


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_key_that_comes_in_pieces_is_held_until_it_is_whole(sequence):
    keys = SlowKeys()
    assert [keys.feed(piece.encode()) for piece in sequence] == [[]] * (len(sequence) - 1) + [[sequence]]


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_past_its_third_byte_a_key_is_awaited_however_long_it_takes(sequence):
    for cut in range(3, len(sequence)):
        assert delivered(f"n{sequence[:cut]}", None, None, sequence[cut:]) == f"n{sequence}"


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_the_rest_of_a_key_is_dropped_once_its_escape_has_been_acted_on(sequence):
    assert delivered("\x1b", None, *sequence[1:], "n") == f"{ESCAPE}n"


@pytest.mark.parametrize("typed", ["[", "[n", "[4", "O", "A", "[["])
def test_what_a_player_types_after_escape_arrives(typed):
    assert delivered("\x1b", None, *typed, None) == ESCAPE + typed


def test_long_after_escape_nothing_is_held():
    assert delivered("\x1b", None, None, "[", "A") == f"{ESCAPE}[A"


@pytest.mark.parametrize("typed", ["n", "b", "f", "4", "\r", "[", "O", "[n", "[[", "]", "é", ESCAPE])
def test_escape_and_the_keys_in_its_packet_are_separate_keys(typed):
    keys = SlowKeys()
    whole = keys.feed((ESCAPE + typed).encode())
    assert whole + (keys.give_up() if keys.patience else []) == [ESCAPE, *typed]


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_the_rest_of_a_key_is_dropped_once_its_first_two_bytes_have_been_acted_on(sequence):
    assert delivered(sequence[:2], None, sequence[2:], "n") == f"{sequence[:2]}n"


def test_a_paste_is_one_key_whatever_it_holds():
    keys, paste = SlowKeys(), "\x1b[200~né\x1b[A\r\x1b[201~"
    assert [key for byte in f"{paste}n".encode() for key in keys.feed(bytes([byte]))] == [paste, "n"]
