"""Every order by its name in a file, and reading one that a person typed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from importlib import import_module
from pkgutil import iter_modules
from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

from engine import orders
from engine.base import schema
from engine.base.errors import BadData, Refused, require, within
from engine.base.field_types import Count, Known, Seat, SystemId, choose, describe, expected, hint, normal_key
from engine.base.records import Record, tag_of
from engine.orders.order import Order
from engine.rules.galaxy import MOST_SYSTEMS
from engine.rules.loading import default_rules, known_in
from engine.rules.model import Rules
from engine.state.game import MOST_EMPIRES
from engine.view.own import View

ORDERS, KIND = "orders", "order"

# For each annotation whose values may be typed as names, what turns one into its number.
_Finders = Mapping[Any, Callable[[object], object]]


@cache
def order_kinds() -> dict[str, type[Order]]:
    """Returns every order by its name in a file. A class that others extend is not itself an order."""
    for module in iter_modules(orders.__path__):
        import_module(f"{orders.__name__}.{module.name}")
    return {tag_of(kind.__name__): kind for kind in _leaves(Order)}


def listed_orders(file: object) -> list[Any]:
    """Returns the `[[orders]]` tables of a file, unread. Raises BadData."""
    schema.check_keys(table := schema.with_normal_keys(file), [ORDERS])
    if not isinstance(listed := table.get(ORDERS, []), list):
        raise expected(f"a [[{ORDERS}]] table for each order", listed).under(ORDERS)
    return listed


@contextmanager
def naming_order(place: int, typed: object) -> Iterator[None]:
    """Makes a mistake or a refusal into BadData that names the order. `place` counts from 1."""
    try:
        yield
    except (BadData, Refused) as problem:
        fields = typed.items() if isinstance(typed, dict) else ()
        kind = next((normal_key(str(value)) for key, value in fields if normal_key(key) == KIND), None)
        named = f"order {place} ({kind})" if kind in order_kinds() else f"order {place}"
        raise BadData(f"{named}{' is refused' * isinstance(problem, Refused)}: {problem}") from None


def read_order(typed: object, view: View) -> Order:
    """Systems and empires go by name or number, among those that the empire knows. Raises BadData."""
    systems = {id: system.name for id, system in view.chart.systems.items()}
    empires = {view.empire.seat: view.empire.name} | {
        known_empire.seat: known_empire.name for known_empire in view.known_empires
    }
    finders = {SystemId: partial(_find, "system", systems), Seat: partial(_find, "empire", empires)}
    return _read(typed, known_in(view.rules), finders)


def written_order(order: Order) -> dict[str, Any]:
    return {KIND: tag_of(type(order).__name__), **schema.write(order)}


def stored_order(written: object, rules: Rules) -> Order:
    """Reads an order that `written_order` wrote. Raises BadData."""
    return _read(written, known_in(rules), {})


def check_orders(file: object) -> list[Order]:
    """Reads orders with no campaign, so any name of a system, empire or design may be right.

    Raises BadData.
    """
    known, checked = {**known_in(default_rules()), "designs": _AnyKey()}, []
    finders = dict.fromkeys((SystemId, Seat), lambda value: 0 if isinstance(value, str) else value)
    for place, typed in enumerate(listed_orders(file), 1):
        with naming_order(place, typed):
            checked.append(_read(typed, known, finders))
    return checked


class _AnyKey(frozenset[str]):
    def __contains__(self, key: object) -> bool:
        return True


def _leaves(base: type[Order]) -> Iterator[type[Order]]:
    for kind in base.__subclasses__():
        yield from _leaves(kind) if kind.__subclasses__() else [kind]


def _read(typed: object, known: Known, finders: _Finders) -> Order:
    fields = schema.with_normal_keys(typed)
    require(KIND in fields, f"the key {KIND!r} is missing")
    kind = order_kinds()[choose(fields.pop(KIND), order_kinds(), KIND)]
    lists = {"systems": range(MOST_SYSTEMS), "empires": range(MOST_EMPIRES)}
    return schema.read(kind, _numbered(kind, fields, finders), {**known, **lists})


def _numbered(annotation: Any, value: Any, finders: _Finders) -> Any:
    """Returns the value with numbers for names. What has the wrong shape is left for the schema to refuse."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation in finders:
        return finders[annotation](value)
    if origin in (Union, UnionType):
        return _numbered(arguments[0], value, finders)
    if origin is tuple and isinstance(value, list):
        return [_numbered(arguments[0], item, finders) for item in value]
    if origin is None and issubclass(annotation, Record) and isinstance(value, dict):
        hints, value = get_type_hints(annotation, include_extras=True), schema.with_normal_keys(value)
        for key in [key for key in value if key in annotation.__struct_fields__]:
            with within(key):
                value[key] = _numbered(hints[key], value[key], finders)
    return value


def _find(noun: str, names: Mapping[int, str], typed: object) -> int:
    if not isinstance(typed, str):
        number: int = schema.field_type_of(Count).read(typed, {})
        require(number in names, f"you know no {noun} {number}")
        return number
    found = [number for number, name in names.items() if normal_key(name) == normal_key(typed)]
    require(found, f"you know no {noun} {describe(typed)}; {hint(typed.title(), list(names.values()))}")
    require(len(found) == 1, f"more than one {noun} is called {describe(typed)}; give its number")
    return found[0]
