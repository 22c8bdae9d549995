"""The box that says what the last order changed."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.base.amounts import percent
from engine.base.figures import Figure, Unit
from engine.campaign import Campaign, Moment
from engine.economy.statement import Statement
from engine.explain import colonies, economy
from engine.explain.changes import (
    Changes,
    FinishChange,
    OutputChange,
    changes,
    closing_changes,
    finish_changes,
)
from engine.forecast.finishing_turns import last_foreseen
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.economy.outlook import Row, Section, outlook
from tui.screens.projects.finishing import FinishingTurns, when, when_and_why
from tui.text.numbers import signed
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span, width_of, wrap

MOST = 8


def _gain(gain: int) -> Span:
    return Span(signed(gain), Ink.GOOD if gain > 0 else Ink.BAD)


def _shift(was: str, now: str, better: bool) -> Span:
    return Span(f"{was} → {now}", Ink.GOOD if better else Ink.BAD)


def _project(view: View, change: FinishChange, system: int) -> Row:
    was, now = change.was.turn, change.now.turn
    sooner = now is not None and (was is None or now < was)
    # Short, to leave room for the project's name.
    beyond = f"{last_foreseen(view)}+"
    before = when(view, change.was) if was else f"turn {beyond}"
    after = when(view, change.now).removeprefix("turn ") if now else beyond
    place = "" if change.system in (None, system) else f", {view.chart.systems[change.system].name}"
    label, shift = change.name + place, _shift(before, after, sooner)
    return (
        label,
        shift,
        lambda: Figure(
            f"{label} finishes {'on' if now else 'no sooner than'} turn",
            now or last_foreseen(view) + 1,
            Unit.COUNT,
            note=f"now {when_and_why(view, change.now)}; before, {when_and_why(view, change.was)}",
        ),
    )


def _sections(was: Moment, moment: Moment, system: int, found: Changes, projects: list[Row]) -> list[Section]:
    before, now = was.forecast, moment.forecast
    old, new = was.books.at(system), moment.books.at(system)
    goods, systems = now.view.rules.resources, now.view.chart.systems

    def compared(read: Callable[[Statement], Figure]) -> Callable[[], Figure]:
        return partial(colonies.difference, before, now, read)

    def made(place: str, change: OutputChange) -> Row:
        read = partial(colonies.made, system=change.system, name=change.name)
        return place + change.name, _gain(change.gain), compared(read)

    def closing(good: str) -> Figure:
        return colonies.difference(old, new, partial(economy.entry, good=good, name="closing"))

    supply = [
        (
            goods[c.good].name,
            _shift(percent(c.was), percent(c.now), c.now > c.was),
            compared(partial(economy.supply, system=system, good=c.good)),
        )
        for c in found.supply
    ]
    stocks: list[Row] = [
        (goods[good].name, _gain(gain), partial(closing, good))
        for good, gain in closing_changes(old, new).items()
    ]
    others = "1 other colony" if found.other_colonies == 1 else f"{found.other_colonies} other colonies"
    sections = [
        ("Needs met", supply),
        ("Made here", [made("", change) for change in found.here]),
        (others, [made(f"{systems[c.system].name} ", c) for c in found.elsewhere]),
        ("Projects", projects),
        ("Next turn's stock" if new.holder is None else f"{new.name}'s next stock", stocks),
    ]
    return [(title, rows) for title, rows in sections if rows]


def _paint_sections(canvas: Canvas, sections: Sequence[Section]) -> None:
    """Paints the sections. Where room is short, the longest give up rows first."""
    kept = [len(rows) for _, rows in sections]
    while sum(kept) + len(kept) > canvas.height and max(kept) > 1:
        kept[max(range(len(kept)), key=lambda place: (kept[place], place))] -= 1
    y = 0
    for (title, rows), count in zip(sections, kept, strict=True):
        canvas.rule(y, title)
        if count < len(rows):
            canvas.text(0, y, f" {len(rows) - count} more", Ink.DIM, align="right")
        for label, value, figure in rows[:count]:
            y += 1
            canvas.explains((0, y, canvas.width, 1), figure)
            canvas.text(0, y, label, width=canvas.width - width_of(value) - 1)
            canvas.text(0, y, value, align="right")
        y += 1


def _paint_outlook(canvas: Canvas, now: Moment, hint: str) -> None:
    """Paints where the stocks are heading, and the hint under them if there is room."""
    sections = outlook(now, canvas.height)
    _paint_sections(canvas, sections)
    y = sum(1 + len(rows) for _, rows in sections) + 1
    if y + len(wrap(hint, canvas.width)) <= canvas.height:
        canvas.paragraph(0, y, hint, Ink.DIM)


class ChangeBox:
    def __init__(self, finishing: FinishingTurns) -> None:
        self._finishing = finishing
        self._projects: list[Row] = []

    def paint(self, canvas: Canvas, campaign: Campaign, system: int) -> None:
        before, now = campaign.before, campaign.now
        if before is None:
            self._projects = []
            self._finishing.of()  # gives up any that it is working on
            _paint_outlook(
                canvas.box("Outlook"), now, "Move a slider to see what it does, here and across the empire."
            )
            return
        inside = canvas.box("This change", keyed("{game.undo} undoes it"))
        if turns := self._finishing.of(before, now):
            moved = finish_changes(turns[0], turns[1], now.forecast, MOST)
            self._projects = [_project(now.view, change, system) for change in moved]
        elif self._finishing.overdue:
            # The old rows hold their place, faintly, so that the box does not jump.
            self._projects = [
                (label, Span(value.text, Ink.FAINT), why) for label, value, why in self._projects
            ]
        found = changes(before.forecast, now.forecast, system, MOST)
        if sections := _sections(before, now, system, found, self._projects):
            _paint_sections(inside, sections)
        else:
            _paint_outlook(inside, now, "The last order left the forecast as it was.")
