"""What an entry of the encyclopedia consists of."""

from collections.abc import Iterator
from enum import StrEnum

from engine.base.records import Record
from tui.look.inks import Ink
from tui.widgets.spans import Line, Span, spans_of


class Section(StrEnum):
    CAMPAIGN = "The campaign"
    COLONIES = "Colonies"
    ECONOMY = "Economy"
    RESOURCES = "Resources"
    REGIONS = "Regions"
    BUILDINGS = "Buildings"
    SURFACE = "Plots and MULEs"
    TERRAINS = "Terrains"
    PLANETS = "Planets"
    EVENTS = "Planet events"
    DILEMMAS = "Dilemmas"
    STORE = "The Store"
    GALAXY = "The galaxy"
    SECRETS = "Secrets"
    FLEETS = "Fleets"
    DESIGNS = "Designs"
    DESIGNER = "The designer"
    RESEARCH = "Research"
    WAR = "War"
    DIPLOMACY = "Diplomacy"
    RACES = "Races"
    KITCHENS = "Kitchens"
    RIVALS = "Rivals"
    OPTIONS = "Options"


class Link(Span, frozen=True):
    """A span that leads to the entry whose key is `to`. `place` is its number among an article's links."""

    to: str = ""
    place: int = 0


def link(text: str, to: str) -> Link:
    return Link(text, Ink.ACCENT, bold=True, to=to)


class Paragraph(Record, frozen=True):
    words: Line


class Facts(Record, frozen=True):
    """Labels, each with its words."""

    rows: tuple[tuple[Line, Line], ...]


Block = Paragraph | Facts


class Entry(Record, frozen=True):
    """A concept's key is one word. That of something which the rules list is "table.key".

    `cues` are words in a figure's label that mean this entry, whatever else the label names.
    """

    key: str
    shelf: Section
    title: str
    kind: str
    body: tuple[Block, ...]
    see: tuple[str, ...] = ()
    cues: tuple[str, ...] = ()

    @property
    def table(self) -> str:
        return self.key.rpartition(".")[0]

    def lines(self) -> Iterator[list[Span]]:
        for block in self.body:
            if isinstance(block, Paragraph):
                yield spans_of(block.words)
            else:
                yield from ([*spans_of(label), Span(": "), *spans_of(words)] for label, words in block.rows)
