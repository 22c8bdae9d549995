"""Puts the player's keys into a widget's bindings.

Textual's own keymap drops every other action that shares a key with a rebound one, and loses their order.
"""

from dataclasses import replace
from weakref import WeakKeyDictionary

from textual.app import App
from textual.binding import Binding, BindingsMap
from textual.dom import DOMNode
from textual.widget import Widget

from tui.keys import IN_FORCE, NO_KEY

_declared: WeakKeyDictionary[DOMNode, BindingsMap] = WeakKeyDictionary()


def relabel(node: DOMNode, labels: dict[str, str]) -> None:
    """Gives actions other labels, by their names, on a widget that is not yet mounted."""
    node._bindings = BindingsMap(
        replace(binding, description=labels.get(binding.id or "", binding.description))
        for _, binding in node._bindings
    )


def rebind(node: DOMNode) -> None:
    """Gives a widget the keys in force, in place of the table's defaults."""
    rebound: dict[str, list[Binding]] = {}
    done = set()
    for key, binding in _declared.setdefault(node, node._bindings):
        name = binding.id or ""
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
