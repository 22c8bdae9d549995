"""The game: no terminal, clock or save files.

The names in `__all__` keep working in every release (docs/engine.md). Every module inside is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from engine.base.errors import BadData, Refused

__all__ = ["BadData", "Game", "Refused", "new_game"]

if TYPE_CHECKING:
    from engine.api.game import Game, new_game
else:

    def __getattr__(name):
        # Every command imports this package, and `--help` needs none of the rules of play.
        if name in __all__:
            return getattr(import_module("engine.api.game"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return __all__
