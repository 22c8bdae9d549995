"""Puts the player's keys into a widget's bindings.

Textual's own keymap drops every other action that shares a key with a rebound one, and loses their order.
"""

from weakref import WeakKeyDictionary

from textual.app import App
from textual.binding import Binding, BindingsMap
from textual.dom import DOMNode
from textual.keys import _character_to_key
from textual.widget import Widget

from tui.keys import IN_FORCE, NO_KEY
from tui.keys.names import name_of

_declared: WeakKeyDictionary[DOMNode, BindingsMap] = WeakKeyDictionary()


def declared_by(widget: type[DOMNode]) -> list[Binding]:
    """With those that it inherits."""
    return [binding for _, binding in widget._merged_bindings or () if binding.id]


def pressed(key: str) -> str:
    """Textual's name for a key of the settings file."""
    return _character_to_key(key) if len(key) == 1 else key


def rebind(node: DOMNode) -> None:
    rebound: dict[str, list[Binding]] = {}
    done = set()
    for key, binding in _declared.setdefault(node, node._bindings):
        name = name_of(binding.id) if binding.id else ""
        if name in IN_FORCE and name not in done:
            done.add(name)
            # One that cannot be pressed keeps the action in the palette, and under the mouse.
            for new in IN_FORCE[name] or [NO_KEY + name]:
                rebound.setdefault(new, []).append(binding.with_key(new))
        elif name not in IN_FORCE and not binding.action.startswith("app.focus_"):
            rebound.setdefault(key, []).append(binding)
    node._bindings = BindingsMap.from_keys(rebound)


class RebindingApp(App[None]):
    """Gives itself, and each widget as it is mounted, the keys in force."""

    def on_load(self) -> None:
        if IN_FORCE:
            rebind(self)

    def _register_child(self, parent: DOMNode, child: Widget, before: int | None, after: int | None) -> None:
        if IN_FORCE:
            rebind(child)
        super()._register_child(parent, child, before, after)
