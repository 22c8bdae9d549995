"""The table of actions and the widgets that handle them agree."""

import ast
import inspect
import pkgutil
import re
from importlib import import_module
from pathlib import Path

import pytest
from textual.dom import DOMNode
from textual.screen import ModalScreen

import tui
from saves.settings import read_key
from tui.dialogs.help import FORETOLD, PAIRED
from tui.keys import bindings
from tui.keys.table import ACTIONS, SECTIONS
from tui.screens import game_menu
from tui.screens.page import Page
from tui.screens.typeahead import LOOKING
from tui.widgets.footer import ALWAYS_SHOWN

# The first would start the game, and the others load on one kind of system only.
LEFT_OUT = ("tui.__main__", "tui.system.")
MODULES = [
    each.name for each in pkgutil.walk_packages(tui.__path__, "tui.") if not each.name.startswith(LEFT_OUT)
]
WIDGETS = [
    found
    for module in MODULES
    for found in vars(import_module(module)).values()
    if isinstance(found, type) and found.__module__ == module and issubclass(found, DOMNode)
]
BOUND = [widget for widget in WIDGETS if "BINDINGS" in vars(widget)]
SOURCES = "".join(path.read_text(encoding="utf-8") for path in Path(tui.__file__).parent.rglob("*.py"))


def section_of(widget):
    return next((name for name in SECTIONS if bindings(name) == widget.BINDINGS), widget.__name__)


def test_each_section_belongs_to_a_widget_and_no_widget_has_other_keys():
    assert set(map(section_of, BOUND)) == set(SECTIONS)


@pytest.mark.parametrize("widget", BOUND, ids=section_of)
def test_a_widget_handles_each_action_of_its_section(widget):
    for action in SECTIONS[section_of(widget)].actions:
        arguments = ast.literal_eval(f"[{action.call.partition('(')[2].removesuffix(')')}]")
        inspect.signature(getattr(widget, f"action_{action.method}")).bind(widget, *arguments)


def test_each_action_method_is_in_the_table():
    def is_called(widget, method):
        family = (other for other in BOUND if issubclass(other, widget) or issubclass(widget, other))
        return any(
            action.method == method for other in family for action in SECTIONS[section_of(other)].actions
        )

    def is_textuals(widget, name):
        return any(name in vars(base) for base in widget.__mro__ if base.__module__.startswith("textual."))

    strays = [
        f"{widget.__name__}.{name}"
        for widget in WIDGETS
        for name in vars(widget)
        if name.startswith("action_")
        and not (is_textuals(widget, name) or is_called(widget, name.removeprefix("action_")))
    ]
    assert strays == []


@pytest.mark.parametrize("widget", BOUND, ids=section_of)
def test_a_section_names_those_whose_keys_work_beside_it(widget):
    name = section_of(widget)
    expected = {section_of(base) for base in widget.__mro__ if base in BOUND and widget._inherit_bindings}
    if issubclass(widget, Page):
        expected.add("game")
    if name == "prompt":  # a line of text inside a dialog
        expected.add("dialog")
    elif not issubclass(widget, ModalScreen):
        expected |= {"anywhere", "helped"}
    assert set(SECTIONS[name].beside) == expected - {name}


def test_an_action_has_the_same_default_keys_on_every_screen():
    rows = [action for section in SECTIONS.values() for action in section.actions]
    assert [action.name for action in rows if action.keys != ACTIONS[action.name].keys] == []


def test_names_and_keys_are_spelt_as_the_settings_file_spells_them():
    for name, action in ACTIONS.items():
        assert re.fullmatch(r"[a-z_]+\.[a-z_]+", name)
        assert tuple(map(read_key, action.defaults)) == action.defaults
        assert action.follows in ("", *ACTIONS)


def test_every_hint_names_a_real_action():
    calls = " ".join(re.findall(r"(?:key_for|keys_in_force|character_for)\(([^()]*)\)", SOURCES))
    prose = " ".join(re.findall(r"(?<![\w\"])\"[^\"\n]*\"", SOURCES))
    named = {*re.findall(r"['\"](\w+\.\w+)['\"]", calls)}
    screens = {name.partition(".")[0] for name in ACTIONS}
    named |= {name for name in re.findall(r"\{(\w+\.\w+)\}", prose) if name.partition(".")[0] in screens}
    assert {"game.undo", "kitchen.spare"} <= named
    assert named - ACTIONS.keys() == set()


def test_the_lists_that_single_actions_out_name_real_ones():
    grouped = {name for group in (*PAIRED, *game_menu.SECTIONS.values()) for name in group}
    assert {*ALWAYS_SHOWN, *FORETOLD, *grouped} - ACTIONS.keys() == set()
    assert [start for start in LOOKING if not any(name.startswith(start) for name in ACTIONS)] == []


@pytest.mark.parametrize(
    ("idea", "key"),
    [
        ("next_overlay", "v"),
        ("sort", "c"),
        ("next_tab", "tab"),
        ("previous_tab", "shift+tab"),
        ("mark", "space"),
    ],
)
def test_one_idea_has_one_key_on_every_screen(idea, key):
    keys = [action.defaults[0] for name, action in ACTIONS.items() if name.endswith(f".{idea}")]
    assert keys and set(keys) == {key}
