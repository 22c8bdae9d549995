"""Sections of facts that fold to a summary when their column is short of rows."""

from collections.abc import Sequence
from typing import NamedTuple

from tui.screens.system.boxes import fitted
from tui.screens.system.facts import Fact
from tui.widgets.spans import Line


class Section(NamedTuple):
    """`forms` say the same at less and less length. The section with the lowest `need` folds first."""

    title: str
    forms: Sequence[Sequence[Fact]]
    need: int = 0
    note: Line = ""


class Rows(NamedTuple):
    """A box's rows. The first section's heading is left to the box."""

    full: list[Fact]
    fitting: list[Fact]  # the fullest that fit, or else the briefest


def fold(sections: Sequence[Section], width: int, room: int) -> Rows:
    forms = [[fitted(form, width) for form in section.forms] for section in sections]
    chosen = [len(each) - 1 for each in forms]

    def height() -> int:
        return sum(len(each[form]) for each, form in zip(forms, chosen, strict=True)) + len(sections) - 1

    for place in sorted(range(len(sections)), key=lambda place: -sections[place].need):
        spare = room - height() + len(forms[place][-1])
        chosen[place] = next((n for n, form in enumerate(forms[place]) if len(form) <= spare), chosen[place])
    full, fitting = list[Fact](), list[Fact]()
    for place, section in enumerate(sections):
        heading = [Fact(section.title, section.note, heading=True)] * bool(place)
        full += [*heading, *forms[place][0]]
        fitting += [*heading, *forms[place][chosen[place]]]
    return Rows(full, fitting)
