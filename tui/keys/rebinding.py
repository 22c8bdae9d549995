"""The rules for giving an action another key. Keys are spelt as in the settings file."""

from collections.abc import Mapping
from functools import cache

from engine.base.errors import BadData, Refused, require, within
from engine.base.field_types import describe, hint
from engine.base.records import Frozen
from saves.settings import Settings
from tui.keys.table import ACTIONS, SECTIONS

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


@cache
def _neighbours() -> Mapping[str, set[str]]:
    """Returns, for each action, those that can be on offer at the same time."""
    found: dict[str, set[str]] = {name: set() for name in ACTIONS}
    for name, section in SECTIONS.items():
        together = {action.name for each in (name, *section.beside) for action in SECTIONS[each].actions}
        for action in together:
            found[action] |= together - {action}
    return found


@cache
def conflicts(name: str) -> list[str]:
    """Returns the actions that cannot share a key with this one. Those that share a default take turns."""
    defaults = set(ACTIONS[name].defaults) - {"escape"}
    others = (ACTIONS[other] for other in sorted(_neighbours()[name]))
    return [other.name for other in others if not other.is_fixed and defaults.isdisjoint(other.defaults)]


def _with_escape(name: str, keys: Keys) -> Keys:
    """Adds Escape if the action has it by default, since it cannot be taken away."""
    return (*keys, "escape") if "escape" in ACTIONS[name].defaults and "escape" not in keys else keys


def keys_of(name: str, chosen: Chosen) -> Keys:
    """Returns an action's keys. It loses a default key that the player gave to a conflicting action."""
    action = ACTIONS[name]
    if name in chosen:
        return _with_escape(name, chosen[name])
    if action.follows in chosen:
        return _following(name, chosen)
    if action.is_fixed or _neighbours()[name].isdisjoint(chosen):
        return action.defaults
    taken = {key for rival in conflicts(name) for key in chosen.get(rival, ())} - {"escape"}
    return tuple(key for key in action.defaults if key not in taken)


def _wanted(name: str, chosen: Chosen) -> Keys:
    """Returns the keys that the action would have if no other had them."""
    defaults, leader = ACTIONS[name].defaults, ACTIONS[name].follows
    if name in chosen or leader not in chosen:
        return chosen.get(name, defaults)
    return (*chosen[leader], *(key for key in defaults if key not in ACTIONS[leader].defaults))


def _following(name: str, chosen: Chosen) -> Keys:
    """Returns a dialog action's keys.

    It takes none from the dialog's other actions, and falls back on its defaults.
    """
    taken = {key for rival in conflicts(name) for key in _wanted(rival, chosen)}
    for keys in (_wanted(name, chosen), ACTIONS[name].defaults):
        if free := tuple(key for key in dict.fromkeys(keys) if key not in taken):
            return free
    return ()


def holders(name: str, key: str, chosen: Chosen) -> list[str]:
    likely = (rival for rival in conflicts(name) if key in _wanted(rival, chosen) + ACTIONS[rival].defaults)
    return [rival for rival in likely if key != "escape" and key in keys_of(rival, chosen)]


def chosen_in(settings: Settings) -> dict[str, Keys]:
    screens = settings.keys.items()
    return {f"{screen}.{action}": keys for screen, actions in screens for action, keys in actions.items()}


def changed_keys(settings: Settings) -> list[tuple[str, Keys]]:
    """Returns each action that does not have its default keys, and those that it has."""
    chosen = chosen_in(settings)
    found = ((action, keys_of(name, chosen)) for name, action in ACTIONS.items())
    return [(action.name, keys) for action, keys in found if keys != action.defaults]


def by_screen(chosen: Chosen) -> Frozen[str, Frozen[str, Keys]]:
    screens: dict[str, dict[str, Keys]] = {}
    for name, keys in sorted(chosen.items()):
        screen, _, action = name.partition(".")
        screens.setdefault(screen, {})[action] = keys
    return Frozen({screen: Frozen(actions) for screen, actions in screens.items()})


def check_keys(settings: Settings) -> None:
    """Raises BadData."""
    known = by_screen({name: () for name, action in ACTIONS.items() if not action.is_fixed})
    for screen, actions in settings.keys.items():
        require(screen in known, f"unknown screen {describe(screen)}; {hint(screen, known)}", "keys")
        for action in actions.keys() - known[screen].keys():
            is_known = f"{screen}.{action}" in ACTIONS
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
    return f"{key!r} {RESERVED[key]}" if key in RESERVED and key not in ACTIONS[name].defaults else None


def _having(chosen: Chosen, changes: Chosen) -> dict[str, Keys]:
    """Holds nothing that is as it would be anyway."""
    result = {**chosen, **changes}
    return {
        name: keys
        for name, keys in result.items()
        if name not in changes
        or ACTIONS[name].follows in result
        or _with_escape(name, keys) != ACTIONS[name].defaults
    }


def given(name: str, key: str, chosen: Chosen, *, adding: bool = False) -> dict[str, Keys]:
    """Returns the choices once an action has this key, in place of its own or besides them. Raises Refused.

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
            raise Refused(
                f"{key!r} is the only key of {ACTIONS[holder].full_title}. Give that another first."
            )
    result = _having(chosen, changes)
    for holder in changes.keys() - {name} if spare else ():
        for third in holders(holder, spare or "", {**chosen, name: changes[name]}):
            why = f"{ACTIONS[third].full_title} has {spare!r}"
            raise Refused(f"{key!r} is taken by {ACTIONS[holder].full_title}, which cannot swap: {why}.")
    return result


def reset(name: str, chosen: Chosen) -> dict[str, Keys]:
    """Returns the choices once an action has its default keys.

    Whatever had taken one of them is reset too.
    """
    rest = {other: keys for other, keys in chosen.items() if other != name}
    for key in ACTIONS[name].defaults:
        for holder in holders(name, key, rest):
            if holder in rest:
                rest = reset(holder, rest)
    return rest
