"""The entries for the options, each saying whether it is in force."""

from collections.abc import Iterator
from typing import Any

from engine.rules.options import all_options
from tui.encyclopedia.entry import Entry, Section, link
from tui.encyclopedia.formatting import Formatter, body, facts, joined


def _holds(changes: Any, written: Any) -> bool:
    if isinstance(changes, dict):
        return all(key in written and _holds(change, written[key]) for key, change in changes.items())
    return bool(changes == written)


def options(formatter: Formatter) -> Iterator[Entry]:
    offered = all_options()
    for key, option in offered.items():
        rivals = (other for other in offered if other != key and offered[other].group == option.group)
        rows = facts(
            ("In force", "yes" if _holds(option.rules, formatter.written) else "no"),
            (
                "Not with",
                joined(link(offered[other].name, f"options.{other}") for other in rivals if option.group),
            ),
        )
        yield Entry(
            f"options.{key}", Section.OPTIONS, option.name, "Option", body(option.about, rows), ("options",)
        )
