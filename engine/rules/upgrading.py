"""The defaults of the first release, which its saves and rule files were written against."""

from functools import cache, reduce
from importlib.resources import files

from engine.base.errors import BadData
from engine.rules.tables import Table, merged, paths_matching, table_in, with_value


def released_defaults() -> Table:
    """Returns the numbers of 1.0.0 in the shape of today's rules."""
    since = _released("since.toml")
    shared = reduce(merged, [_table("defaults", name) for name in reversed(since["shared"])])
    return without_replaced(merged(shared, merged(_released("1.0.0.toml"), since["added"])))


def without_replaced(table: Table) -> Table:
    for pattern in _released("since.toml")["replaced"]:
        for path in list(paths_matching(table, pattern.split("."))):
            table = with_value(table, path, None)
    return table


def refuse_replaced(changes: Table) -> None:
    """Raises BadData, with the upgrade step, if a rule file sets a key of a replaced mechanism."""
    for pattern, step in _released("since.toml")["replaced"].items():
        if path := next(paths_matching(changes, pattern.split(".")), None):
            raise BadData(f"this rule has been replaced. {step}", *path)


def _released(name: str) -> Table:
    return _table("released", name)


@cache
def _table(folder: str, name: str) -> Table:
    return table_in(files("engine.rules").joinpath(folder, name))
