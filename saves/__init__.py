"""Campaigns and other typed files, in and out of TOML.

The names in `__all__` keep working in every release (docs/engine.md). Every module inside is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["FileProblem", "InUse", "create", "edit", "load"]

if TYPE_CHECKING:
    from saves.api import create, edit, load
    from saves.files import FileProblem
    from saves.lock import InUse
else:

    def __getattr__(name):
        # Every command imports this package, and `--help` needs none of the rules of play.
        if name in __all__:
            home = {"FileProblem": "saves.files", "InUse": "saves.lock"}.get(name, "saves.api")
            return getattr(import_module(home), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__
