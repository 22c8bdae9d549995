import pytest

from tui.keys.slow_link import ESCAPE_KEY, SlowKeys

SEQUENCES = ["\x1b[A", "\x1bOB", "\x1b[1;2C", "\x1b[6~", "\x1b[<35;12;4M", "\x1b[110;1;110u"]


def delivered(*pieces):
    """What the game gets. None stands for a silence long enough to give up on."""
    keys, text = SlowKeys(), ""
    for piece in pieces:
        if piece is not None:
            text += keys.feed(piece)
        elif keys.patience is not None:
            text += keys.give_up()
    return text


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_a_key_that_comes_in_pieces_is_held_until_it_is_whole(sequence):
    keys = SlowKeys()
    assert [keys.feed(piece) for piece in sequence] == [""] * (len(sequence) - 1) + [sequence]


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_past_its_second_byte_a_key_is_awaited_however_long_it_takes(sequence):
    for cut in range(2, len(sequence)):
        assert delivered(f"n{sequence[:cut]}", None, None, sequence[cut:]) == f"n{sequence}"


@pytest.mark.parametrize("sequence", SEQUENCES)
def test_the_rest_of_a_key_is_dropped_once_its_escape_has_been_acted_on(sequence):
    assert delivered("\x1b", None, *sequence[1:], "n") == f"{ESCAPE_KEY}n"


@pytest.mark.parametrize("typed", ["[", "[n", "[4", "O", "A", "[["])
def test_what_a_player_types_after_escape_arrives(typed):
    assert delivered("\x1b", None, *typed, None) == ESCAPE_KEY + typed


def test_long_after_escape_nothing_is_held():
    assert delivered("\x1b", None, None, "[", "A") == f"{ESCAPE_KEY}[A"
