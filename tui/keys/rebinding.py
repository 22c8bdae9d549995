"""Every action that has a key, and the rules for giving it another. Keys are spelt as in the settings file.

The list is read from the screens themselves, and so imports them all.
"""

import pkgutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module

from textual.dom import DOMNode
from textual.screen import ModalScreen

import tui
from engine.base.errors import BadData, Refused, require, within
from engine.base.field_types import describe, hint
from engine.base.records import Frozen
from saves.settings import Settings
from tui.internals.bindings import declared_by
from tui.keys import DECLARED, spelt
from tui.keys.names import is_fixed, name_of
from tui.screens.helped import Helped

Keys = tuple[str, ...]
Chosen = Mapping[str, Keys]  # by "screen.action"

RESERVED = {
    "escape": "always goes back",
    ",": "always opens the settings",
    "ctrl+c": "always quits",
    "ctrl+q": "always quits",
    "ctrl+l": "always redraws the screen",
    "ctrl+p": "always opens the palette",
    "ctrl+z": "always suspends the game",
}
# A dialog's action, and the game's action whose keys it has until it is given its own.
FOLLOWS = {
    "attention.end_turn": "game.end_turn",
    "attention.close": "game.attention",
    "governors.run": "game.run",
    "governors.close": "game.governors",
    "explanation.all_figures": "game.explain",
    "help.close": "anywhere.help",
}


@dataclass
class Entry:
    """An action. Its `neighbours` are those that can be on offer with it."""

    name: str
    sentence: str
    defaults: Keys
    neighbours: set[str] = field(default_factory=set)

    @property
    def screen(self) -> str:
        return self.name.partition(".")[0].replace("_", " ").capitalize()

    @property
    def title(self) -> str:
        return self.name.partition(".")[2].replace("_", " ").capitalize()

    def __str__(self) -> str:
        return f"{self.title} ({self.screen})"

    @property
    def is_fixed(self) -> bool:
        return is_fixed(self.name) or self.defaults == ("escape",)

    def completed(self, keys: Keys) -> Keys:
        """Escape stays with an action that had it."""
        return (*keys, "escape") if "escape" in self.defaults and "escape" not in keys else keys


def _widgets() -> Iterator[type[DOMNode]]:
    for module in pkgutil.walk_packages(tui.__path__, "tui."):
        if not module.name.startswith(("tui.commands.", "tui.__main__")):
            for found in vars(import_module(module.name)).values():
                is_own = isinstance(found, type) and found.__module__ == module.name
                if is_own and issubclass(found, DOMNode) and "BINDINGS" in vars(found):
                    yield found


@cache
def entries() -> Mapping[str, Entry]:
    from tui.app import Farlanes
    from tui.screens.game import GameScreen
    from tui.screens.page import Page

    found: dict[str, Entry] = {}
    for widget in _widgets():
        live = declared_by(widget)
        live += declared_by(GameScreen) if issubclass(widget, Page) else []
        live += [] if issubclass(widget, ModalScreen) else declared_by(Farlanes) + declared_by(Helped)
        sentences = {name_of(binding.id or ""): binding.tooltip for binding in live}
        for name, sentence in sentences.items():
            entry = found.setdefault(name, Entry(name, sentence, tuple(map(spelt, DECLARED[name]))))
            entry.neighbours |= sentences.keys() - {name}
    for way in ("up", "down"):
        found[f"lists.scroll_{way}"].sentence = f"Scroll a box that has no cursor {way}."
    return {name: found[name] for name in DECLARED if name in found}


@cache
def conflicts(name: str) -> list[str]:
    """The actions that cannot share a key with this one. Those that share one by default take turns."""
    entry = entries()[name]
    others = (entries()[other] for other in sorted(entry.neighbours))
    return [
        other.name
        for other in others
        if not other.is_fixed and not set(other.defaults) & set(entry.defaults) - {"escape"}
    ]


def keys_of(name: str, chosen: Chosen) -> Keys:
    """A key that the player chose is taken from any rival that has it only by default."""
    entry = entries()[name]
    if name in chosen:
        return entry.completed(chosen[name])
    if FOLLOWS.get(name) in chosen:
        return _following(name, chosen)
    if entry.is_fixed or entry.neighbours.isdisjoint(chosen):
        return entry.defaults
    taken = {key for rival in conflicts(name) for key in chosen.get(rival, ())} - {"escape"}
    return tuple(key for key in entry.defaults if key not in taken)


def _wanted(name: str, chosen: Chosen) -> Keys:
    """Its keys, if no rival has them."""
    defaults, leader = entries()[name].defaults, FOLLOWS.get(name, "")
    if name in chosen or leader not in chosen:
        return chosen.get(name, defaults)
    return (*chosen[leader], *(key for key in defaults if key not in entries()[leader].defaults))


def _following(name: str, chosen: Chosen) -> Keys:
    """It takes no key from its dialog's other actions, and falls back on its defaults."""
    taken = {key for rival in conflicts(name) for key in _wanted(rival, chosen)}
    for keys in (_wanted(name, chosen), entries()[name].defaults):
        if free := tuple(key for key in dict.fromkeys(keys) if key not in taken):
            return free
    return ()


def holders(name: str, key: str, chosen: Chosen) -> list[str]:
    likely = (rival for rival in conflicts(name) if key in _wanted(rival, chosen) + entries()[rival].defaults)
    return [rival for rival in likely if key != "escape" and key in keys_of(rival, chosen)]


def chosen_in(settings: Settings) -> dict[str, Keys]:
    screens = settings.keys.items()
    return {f"{screen}.{action}": keys for screen, actions in screens for action, keys in actions.items()}


def changed_keys(settings: Settings) -> list[tuple[str, Keys]]:
    """Each action that does not have its default keys, and those that it has."""
    chosen = chosen_in(settings)
    found = ((entry, keys_of(name, chosen)) for name, entry in entries().items())
    return [(entry.name, keys) for entry, keys in found if keys != entry.defaults]


def by_screen(chosen: Chosen) -> Frozen[str, Frozen[str, Keys]]:
    screens: dict[str, dict[str, Keys]] = {}
    for name, keys in sorted(chosen.items()):
        screen, _, action = name.partition(".")
        screens.setdefault(screen, {})[action] = keys
    return Frozen({screen: Frozen(actions) for screen, actions in screens.items()})


def check_keys(settings: Settings) -> None:
    """Raises BadData."""
    known = by_screen({name: () for name, entry in entries().items() if not entry.is_fixed})
    for screen, actions in settings.keys.items():
        require(screen in known, f"unknown screen {describe(screen)}; {hint(screen, known)}", "keys")
        for action in actions.keys() - known[screen].keys():
            is_known = f"{screen}.{action}" in entries()
            unknown = f"unknown action {describe(action)}; {hint(action, known[screen])}"
            raise BadData(f"the key of {action} cannot be changed" if is_known else unknown, "keys", screen)
    chosen = chosen_in(settings)
    for name, keys in chosen.items():
        with within("keys", *name.split(".")):
            for key in keys:
                if reason := _reserved(name, key):
                    raise BadData(f"{reason}; expected another key")
                for holder in holders(name, key, chosen):
                    raise BadData(
                        f"{key!r} is given to {holder} too, on the same screen; expected another key"
                    )


def _reserved(name: str, key: str) -> str | None:
    return f"{key!r} {RESERVED[key]}" if key in RESERVED and key not in entries()[name].defaults else None


def _having(chosen: Chosen, changes: Chosen) -> dict[str, Keys]:
    """Holds nothing that is as it would be anyway."""
    result = {**chosen, **changes}
    return {
        name: keys
        for name, keys in result.items()
        if name not in changes
        or FOLLOWS.get(name) in result
        or entries()[name].completed(keys) != entries()[name].defaults
    }


def given(name: str, key: str, chosen: Chosen, *, adding: bool = False) -> dict[str, Keys]:
    """The choices once an action has this key, in place of its own or besides them. Raises Refused.

    Whatever held the key gets the action's old one in exchange.
    """
    if reason := _reserved(name, key):
        raise Refused(f"{reason}.")
    old = tuple(each for each in keys_of(name, chosen) if each not in (key, "escape"))
    changes = {name: (*old, key) if adding else (key,)}
    spare = None if adding or not old else old[0]
    for holder in holders(name, key, chosen):
        kept = (spare if each == key else each for each in keys_of(holder, chosen))
        changes[holder] = tuple(dict.fromkeys(filter(None, kept)))
        if not changes[holder]:
            raise Refused(f"{key!r} is the only key of {entries()[holder]}. Give that another first.")
    result = _having(chosen, changes)
    for holder in changes.keys() - {name} if spare else ():
        for third in holders(holder, spare or "", {**chosen, name: changes[name]}):
            why = f"{entries()[third]} has {spare!r}"
            raise Refused(f"{key!r} is taken by {entries()[holder]}, which cannot swap: {why}.")
    return result


def reset(name: str, chosen: Chosen) -> dict[str, Keys]:
    """The choices once an action has its default keys. Whatever had taken one of them is reset too."""
    rest = {other: keys for other, keys in chosen.items() if other != name}
    for key in entries()[name].defaults:
        for holder in holders(name, key, rest):
            if holder in rest:
                rest = reset(holder, rest)
    return rest
