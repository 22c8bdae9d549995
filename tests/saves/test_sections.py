import tomli_w

from engine.ai.whole_turn import play_turn
from engine.base.records import Frozen, put, replace
from saves.codec import decode, encode
from saves.files import parse
from tests.builders.states import generated


def test_turn_after_turn_a_save_is_what_the_library_writes_whole():
    game = generated(3, 24, rivals=2)
    for _ in range(12):
        game = play_turn(game, "standard")
        table = parse(data := encode(game))
        assert decode(table) == game
        assert tomli_w.dumps(table).encode() == data


def test_a_record_that_is_only_equal_to_the_last_is_written_afresh():
    game = generated(3, 24, rivals=2)
    encode(game)
    stock = Frozen(reversed(game.empires[0].stock.items()))
    game = replace(game, empires=put(game.empires, 0, replace(game.empires[0], stock=stock)))
    assert list(parse(encode(game))["empires"][0]["stock"]) == list(stock)
