"""What menus, questions and prompts can answer."""

import pytest

from tests.builders.bare_app import Kit
from tui.dialogs.confirm import Confirm
from tui.dialogs.menu import Choice, Menu
from tui.dialogs.prompt import Prompt


def menu():
    entries = [
        "Ships",
        Choice(1, "Scout"),
        Choice(2, "Titan", refusal="No yard"),
        "Works",
        Choice(3, "Yard", key="y"),
    ]
    return Menu("Build", entries)


def long_menu():
    stars = [Choice(name, name, key=name[0].lower()) for name in ("Jade", "Kélé", "New Kelp", "Nova", "Yar")]
    return Menu("Move to", ["Near", *stars, "Far", Choice("Ultima", "Ultima", "9 turns")])


def prompt():
    return Prompt("Name", check=lambda text: None if text else "Type a name.")


@pytest.mark.parametrize(
    ("dialog", "keys", "answer"),
    [
        (menu, "down enter down enter", 3),
        (menu, "up enter", 1),
        (menu, "y", 3),
        (menu, "escape", None),
        (long_menu, "/ k e l enter", "Kélé"),
        (long_menu, "/ K E L down enter", "New Kelp"),
        (long_menu, "/ k e l space n e w enter", "New Kelp"),
        (long_menu, "/ f a r enter", "Ultima"),
        (long_menu, "/ 9 enter", "Ultima"),
        (long_menu, "/ y z enter backspace enter", "Yar"),
        (long_menu, "/ n o v escape escape down enter", "Yar"),
        (long_menu, "/ n o v escape escape escape", None),
        (lambda: Confirm("End?", ["Sure?"]), "y", True),
        (lambda: Confirm("End?", ["Sure?"]), "n", None),
        (prompt, "enter a enter", "a"),
    ],
)
async def test_a_dialog_answers_only_with_what_is_allowed(dialog, keys, answer):
    answers = []
    async with Kit().run_test() as pilot:
        await pilot.app.push_screen(dialog(), answers.append)
        await pilot.press(*keys.split())
    assert answers == [answer]
