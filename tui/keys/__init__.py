"""Actions and their keys. The footer, help and the command palette all read these bindings."""

import re
from dataclasses import dataclass, field
from typing import Any

from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.keys import format_key, key_to_character
from textual.screen import Screen

from saves.settings import NAMED_KEYS
from tui.keys.names import name_of

VI_KEYS = {"left": "h", "down": "j", "up": "k", "right": "l"}
KEY_NAMES = {"enter": "enter", "pagedown": "pgdn"}
_ARROWS = {format_key(key): key for key in VI_KEYS}
NO_KEY = "no-key-"  # begins what stands for the key of an action that has none
_UNBOUND = "·"
_IN_PROSE = {"enter": "Enter", "esc": "Escape", _UNBOUND: "(no key)"}

# By "screen.action": the keys that each action is declared with, and those that the settings have changed.
DECLARED: dict[str, tuple[str, ...]] = {}
IN_FORCE: dict[str, tuple[str, ...]] = {}


def bind(name: str, keys: str, label: str, sentence: str, *, footer: bool = True) -> Binding:
    """Declare an action. `name` is "page.action": its page, then the method it runs.

    `keys` are separated by commas, and an arrow brings its letter of hjkl. Declare the most
    important first. Neighbours with the same label share one place in the footer.
    """
    listed = keys.split(",")
    listed += [VI_KEYS[key] for key in listed if key in VI_KEYS]
    DECLARED[name_of(name)] = tuple(listed)
    return Binding(",".join(listed), name.partition(".")[2], label, show=footer, tooltip=sentence, id=name)


def spelt(key: str) -> str:
    """Textual's name for a key, as the settings file spells it."""
    if key in NAMED_KEYS:
        return key
    return shown if len(shown := format_key(key)) == 1 else key_to_character(key) or key


def key_text(key: str) -> str:
    if key.startswith(NO_KEY):
        return _UNBOUND
    return KEY_NAMES.get(key) or (format_key(key) if key in NAMED_KEYS else spelt(key))


def is_text(key: str, character: str | None) -> bool:
    """Whether the key types something. Textual knows no character for some of its own names, such as "at"."""
    return character.isprintable() if character else len(spelt(key)) == 1


def key_word(text: str) -> str:
    """A `key_text` for a list of keys, where the ASCII for an arrow would pass for the key v or <."""
    return _ARROWS.get(text, text)


def keys_in_force(name: str) -> tuple[str, ...]:
    """Textual's names for the keys of a "screen.action", or of the name that `bind` was given."""
    name = name if name in DECLARED else name_of(name)
    if name not in DECLARED:
        from tui.keys.rebinding import entries

        entries()  # imports the screen that declares it
    return IN_FORCE.get(name, DECLARED[name]) or (NO_KEY + name,)


def key_for(*names: str) -> str:
    """What to paint as the key of a "screen.action", or of several that share a hint."""
    return joined([key_text(keys_in_force(name)[0]) for name in names])


def character_for(name: str) -> str:
    """For a menu's choice, which takes only a character: the action's, or else its default."""
    texts = map(key_text, (*keys_in_force(name), *DECLARED[name]))
    return next((text for text in texts if len(text) == 1 and text.isascii()), "")


def joined(keys: list[str]) -> str:
    return ("/" if any(key.isalnum() for key in keys) else "").join(keys)


def keyed(prose: str) -> str:
    """The game's own words, with the key in force in place of each {screen.action}."""
    return re.sub(r"\{(\w+\.\w+)\}", lambda found: _IN_PROSE.get(key := key_for(found[1]), key), prose)


def list_keys(page: str, label: str = "select", *, footer: bool = True) -> list[BindingType]:
    """The keys of a list. They run `action_go(way)`, whose `way` suits `ListCursor.go`."""
    return [
        bind(f"{page}.go('{way}')", way, label, sentence, footer=footer and way in VI_KEYS)
        for way, sentence in (
            ("up", "Go up a row."),
            ("down", "Go down a row."),
            ("pageup", "Go up a page."),
            ("pagedown", "Go down a page."),
            ("home", "Go to the top."),
            ("end", "Go to the bottom."),
        )
    ]


def scroll_keys(page: str, what: str) -> list[BindingType]:
    """The keys of text that has no cursor. They run `action_read_on(step)`."""
    return [
        bind(f"{page}.read_on(1)", "J", "scroll", f"Scroll {what} down."),
        bind(f"{page}.read_on(-1)", "K", "scroll", f"Scroll {what} up."),
    ]


@dataclass
class Action:
    """A declared action that works now, with the names of its keys."""

    node: DOMNode
    binding: Binding
    keys: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return name_of(self.binding.id or "")

    @property
    def is_hinted(self) -> bool:
        """A page lists in `unhinted` the actions that would now only say why they cannot be done."""
        return self.binding.show and self.binding.action not in getattr(self.node, "unhinted", ())

    async def run(self) -> None:
        await self.node.app.run_action(self.binding.action, self.node)


def actions_of(screen: Screen[Any]) -> list[Action]:
    """What can be done on a screen now: the focused page's actions, then the wider ones."""
    actions: dict[str, Action] = {}
    for key, (node, binding, enabled, sentence) in screen.active_bindings.items():
        if enabled and binding.id and sentence:
            action = actions.setdefault(binding.id, Action(node, binding))
            action.keys.append(key_text(key))
    return list(actions.values())
