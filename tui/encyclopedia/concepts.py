"""The entries on how the game works: concepts.toml, filled in from the rules. It gives the notation."""

import re
from collections.abc import Iterator
from functools import cache, reduce
from importlib.resources import files
from operator import getitem
from typing import Any

import tomli

from engine.base.amounts import units
from engine.base.field_types import COLUMNS, ROWS, normal_key
from engine.galaxy.worth import IDEAL
from engine.newgame.shells_start import HOME_RANGE
from engine.rules.kitchens import BEST
from engine.state.wars_and_treaties import MOST_TENSION
from tui.encyclopedia.entry import Block, Entry, Paragraph, Section, link
from tui.encyclopedia.formatting import Formatter, facts
from tui.text.ways_to_win import WORDINGS
from tui.widgets.spans import Span

FIXED = {
    "MOST_TENSION": MOST_TENSION,
    "RANGE": HOME_RANGE,
    "IDEAL": IDEAL,
    "ROWS": ROWS,
    "COLUMNS": COLUMNS,
    "BEST": BEST,
}
_CONDITION = re.compile(r"<(!?)([\w.]+)(?:=(\w+))?:([^>]*)>")
_FIELD = re.compile(r"(\[[^]]+]|\{[^}]+})")


@cache
def drafts() -> dict[str, dict[str, Any]]:
    text = files("tui.encyclopedia").joinpath("concepts.toml").read_text(encoding="utf-8")
    ways = "\n".join(f"- {wording.rule}" for wording in WORDINGS.values())
    return tomli.loads(text.replace("{WAYS_TO_WIN}", ways))


class _Filler:
    """A draft is taken apart before any name goes into it, so no name is ever read as notation."""

    def __init__(self, formatter: Formatter) -> None:
        self._formatter = formatter
        self._written: Any = formatter.written | FIXED

    def _value(self, path: str) -> Any:
        return reduce(getitem, path.split("."), self._written)

    def _kept(self, match: re.Match[str]) -> str:
        negated, path, wanted, text = match.groups()
        holds = self._value(path) == wanted if wanted else bool(self._value(path))
        return text if holds != bool(negated) else ""

    def _link(self, field: str) -> Span:
        text, _, key = field.partition("|")
        table, listed, name = text.partition(".")
        if listed:
            return (
                self._formatter.product(name) if table == "resources" else self._formatter.link(table, name)
            )
        return link(text, key or normal_key(text))

    def _filled(self, field: str) -> list[Span]:
        formatter, (path, _, table) = self._formatter, field.partition(":")
        if path == "all":
            return formatter.links(table, formatter.listed(table))
        if table == "goods":
            goods: Any = reduce(getattr, path.split("."), formatter.rules)
            return formatter.goods(goods) or [Span("nothing")]
        value = self._value(path)
        if table == "hundredths":
            return [Span(units(value))]
        if table:
            return formatter.links(table, [value] if isinstance(value, str) else value) or [Span("none")]
        return [Span(str(value))]

    def _words(self, text: str) -> list[Span]:
        spans = []
        for place, piece in enumerate(_FIELD.split(" ".join(text.split()))):
            if place % 2 == 0:
                spans.append(Span(piece))
            else:
                spans += [self._link(piece[1:-1])] if piece[0] == "[" else self._filled(piece[1:-1])
        return spans

    def blocks(self, draft: str) -> Iterator[Block]:
        for passage in filter(None, map(str.strip, _CONDITION.sub(self._kept, draft).split("\n\n"))):
            if passage.startswith("- "):
                rows = (row.partition(": ") for row in passage[2:].split("\n- "))
                yield facts(*((self._words(label), self._words(text)) for label, _, text in rows))
            else:
                yield Paragraph(self._words(passage))


def concepts(formatter: Formatter) -> Iterator[Entry]:
    filler = _Filler(formatter)
    for shelf, shelved in drafts().items():
        for key, draft in shelved.items():
            text = tuple(filler.blocks(draft["text"]))
            see, cues = tuple(draft.get("see", ())), tuple(draft.get("cues", ()))
            yield Entry(key, Section[shelf.upper()], draft["title"], "", text, see, cues)
