"""A long name gives way to the words around it, and keeps what tells it from its like."""

import pytest

from engine.orders.colonies import Rename
from tests.builders.playing import playing, row_with
from tests.builders.states import empire, fresh, give, view
from tui.text.long_names import LongNames, short_name, squeezed
from tui.widgets.abridging import abridged

NAME = "New Constantinople on the Far Side of the Rift 12"


def renamed():
    return give(fresh(), Rename(empire(fresh()).home, NAME))


@pytest.mark.parametrize(
    ("name", "width", "short"),
    [
        ("Port Saint Bartholomew 5", 24, "Port Saint Bartholomew 5"),
        ("Port Saint Bartholomew 5", 13, "Port Saint… 5"),
        ("Port Saint Bartholomew", 13, "Port Saint B…"),
        ("Port Saint VIII", 6, "Port …"),
        ("新しい大きな港町 2", 9, "新しい… 2"),
    ],
)
def test_a_short_last_word_is_kept_if_it_takes_no_more_than_half(name, width, short):
    assert short_name(name, width) == short


def test_a_name_gives_up_what_is_needed_but_keeps_sixteen_cells_in_a_sentence():
    names, texts = LongNames(view(renamed())), ["! ", f"{NAME} is blockaded by raiders."]
    assert len("".join(names.squeezed(texts, 9))) == len("".join(texts)) - 9
    assert names.squeezed(texts, 99) == ["! ", "New Constant… 12 is blockaded by raiders."]
    assert LongNames(view(fresh())).squeezed(texts, 99) == texts


async def test_the_screens_cut_the_open_campaigns_names_and_forget_them_afterwards():
    async with playing(renamed()) as player:
        assert abridged(f"{NAME} is blockaded. Nothing gets in.", 30) == "New Constant… 12 is blockaded."
        await player.press("4", "tab", "tab")
        player.find("… 12")
        await player.press("5")
        assert "… I · Terrestrial" in row_with(player, "New Const")
    assert squeezed([NAME], 20) == [NAME]
