"""The keys in force for the table's actions: as Textual's bindings, as hints, and as what works now."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from textual.binding import Binding, BindingsMap, BindingType
from textual.dom import DOMNode
from textual.keys import format_key, key_to_character
from textual.screen import Screen

from saves.settings import NAMED_KEYS
from tui.keys.table import ACTIONS, SECTIONS

KEY_NAMES = {"enter": "enter", "pagedown": "pgdn"}
_ARROWS = {format_key(key): key for key in ("left", "down", "up", "right")}
NO_KEY = "no-key-"  # begins what stands for the key of an action that has none
_UNBOUND = "·"
_IN_PROSE = {"enter": "Enter", "esc": "Escape", "tab": "Tab", _UNBOUND: "(no key)"}

# Textual's names for the keys of each action whose keys the settings have changed.
IN_FORCE: dict[str, tuple[str, ...]] = {}


def bindings(section: str) -> list[BindingType]:
    """Returns a section of the table as a widget's BINDINGS. Each binding's id is its action's name."""
    return [
        Binding(
            ",".join(map(pressed, action.defaults)),
            action.call or action.method,
            action.label,
            show=action.footer,
            priority=action.priority,
            tooltip=action.sentence,
            id=action.name,
        )
        for action in SECTIONS[section].actions
    ]


@cache
def declared_by(widget: type[DOMNode]) -> list[Binding]:
    """Returns the table's bindings that a class of widget has or inherits, whether or not they work now."""
    by_key: dict[str, list[Binding]] = {}
    for base in reversed(widget.__mro__):
        by_key |= BindingsMap(vars(base).get("BINDINGS", ())).key_to_bindings
    return list({binding.id: binding for each in by_key.values() for binding in each if binding.id}.values())


@cache
def pressed(key: str) -> str:
    """Returns Textual's name for a key of the settings file."""
    return "comma" if key == "," else next(iter(Binding.make_bindings([(key, "")]))).key


@cache
def _default_keys(name: str) -> tuple[str, ...]:
    return tuple(map(pressed, ACTIONS[name].defaults))


def spelt(key: str) -> str:
    """Returns one of Textual's keys as the settings file spells it."""
    if key in NAMED_KEYS:
        return key
    return shown if len(shown := format_key(key)) == 1 else key_to_character(key) or key


def key_text(key: str) -> str:
    if key.startswith(NO_KEY):
        return _UNBOUND
    return KEY_NAMES.get(key) or (format_key(key) if key in NAMED_KEYS else spelt(key))


def is_text(key: str, character: str | None) -> bool:
    """Returns whether the key types something.

    Textual knows no character for some of its own names, such as "at".
    """
    return character.isprintable() if character else len(spelt(key)) == 1


def key_word(text: str) -> str:
    """Returns a `key_text` for a list of keys, where the ASCII for an arrow would pass for the key v or <."""
    return _ARROWS.get(text, text)


def keys_in_force(name: str) -> tuple[str, ...]:
    """Returns Textual's names for the keys that an action has now."""
    return IN_FORCE.get(name, _default_keys(name)) or (NO_KEY + name,)


def key_for(*names: str) -> str:
    """Returns what to paint as the key of a "screen.action", or of several that share a hint."""
    return joined([key_text(keys_in_force(name)[0]) for name in names])


def character_for(name: str) -> str:
    """Returns one character for a menu's choice: the action's key, or else its default."""
    texts = map(key_text, (*keys_in_force(name), *_default_keys(name)))
    return next((text for text in texts if len(text) == 1 and text.isascii()), "")


def joined(keys: list[str]) -> str:
    return ("/" if any(key.isalnum() for key in keys) else "").join(keys)


def keyed(prose: str) -> str:
    """Returns the game's own words, with the key in force in place of each {screen.action}."""
    return re.sub(r"\{(\w+\.\w+)\}", lambda found: _IN_PROSE.get(key := key_for(found[1]), key), prose)


@dataclass
class LiveAction:
    """An action that works now, with the widget that handles it and the text of its keys."""

    node: DOMNode
    binding: Binding
    keys: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.binding.id or ""

    @property
    def is_hinted(self) -> bool:
        """Returns whether the footer shows it. A page lists in `unhinted` those that would be refused."""
        return self.binding.show and self.binding.action not in getattr(self.node, "unhinted", ())

    async def run(self) -> None:
        await self.node.app.run_action(self.binding.action, self.node)


def actions_of(screen: Screen[Any]) -> list[LiveAction]:
    """Returns what can be done on a screen now: the focused page's actions, then the wider ones."""
    actions: dict[str, LiveAction] = {}
    for key, (node, binding, enabled, sentence) in screen.active_bindings.items():
        if enabled and binding.id and sentence:
            action = actions.setdefault(binding.id, LiveAction(node, binding))
            action.keys.append(key_text(key))
    return list(actions.values())
