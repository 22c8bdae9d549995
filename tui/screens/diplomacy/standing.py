"""How an empire stands with the player: the Tension, the treaties and what each remembers."""

from collections.abc import Callable
from functools import partial

from engine.diplomacy.memory import incident_name, incidents, opinion
from engine.diplomacy.treaty_chances import (
    TREATY_NAMES,
    chance,
    standing_rebuff,
    tension,
    why_cannot_propose,
    why_cannot_sign,
)
from engine.diplomacy.war_balance import will_not_sell_peace
from engine.state.relations import Relation, Treaty
from engine.state.wars_and_treaties import MOST_TENSION
from engine.view.near_winners import count_text
from engine.view.own import View
from tui.keys import keyed
from tui.look.inks import Ink
from tui.screens.diplomacy.moods import heat, mood
from tui.screens.diplomacy.rows import Row, heading, part_rows, signed
from tui.screens.diplomacy.wording import gives
from tui.widgets.buttons import REFUSED
from tui.widgets.spans import Span, gauge

GAUGE = 10
Pick = Callable[[Treaty], object]


def tension_row(relation: Relation) -> Row:
    ink = heat(relation.tension)
    words = [heading("Tension "), heading(str(relation.tension), ink), Span(" "), mood(relation)]
    bar = gauge(relation.tension, MOST_TENSION, GAUGE, ink)
    return Row(words, bar, figure=partial(tension, relation), current=True)


def tension_rows(relation: Relation) -> list[Row]:
    return [tension_row(relation), *part_rows(tension(relation), good=-1)]


def _at_issue(relation: Relation) -> list[Treaty]:
    """Returns the Armistice in a war, and the other treaties in peace."""
    return [treaty for treaty in Treaty if relation.war == (treaty is Treaty.ARMISTICE)]


def _treaty_row(view: View, relation: Relation, treaty: Treaty, pick: Pick) -> Row:
    name, click = f" {TREATY_NAMES[treaty]}", partial(pick, treaty)
    if treaty in relation.treaties:
        return Row([Span("●", Ink.GOOD), name], Span("in force", Ink.GOOD), click=click)
    odds = partial(chance, view, relation, treaty)
    if reason := why_cannot_propose(view, relation, treaty):
        # Only the first sentence fits. The incident that spoils the chance is listed with the others.
        why = reason.partition(".")[0]
        if relation.offer is treaty and not why_cannot_sign(view.rules, relation, treaty):
            return Row([Span("!", Ink.WARN, bold=True), name], Span(why, Ink.WARN), 0, odds, click)
        return Row([REFUSED, Span(name, Ink.DIM)], Span(why, Ink.DIM), 0, odds, click)
    return Row([Span("○", Ink.ACCENT), name], [heading(odds().text), " chance"], 0, odds, click)


def treaty_rows(view: View, relation: Relation, pick: Pick) -> list[Row]:
    rows = [_treaty_row(view, relation, treaty, pick) for treaty in _at_issue(relation)]
    signable = (not why_cannot_sign(view.rules, relation, treaty) for treaty in _at_issue(relation))
    if will_not_sell_peace(view, relation, relation.other(view.empire.seat)):
        warning = f"{count_text(view, view.empire.seat)}. Only a defeat will stop them."
        rows.append(Row(Span(warning, Ink.WARN), indent=2))
    elif any(signable) and not relation.dealt:
        hint = keyed("A deal ({diplomacy.deal}) that pays enough is certain.")
        if any(standing_rebuff(view, relation, t) for t in _at_issue(relation) if t not in relation.treaties):
            rows.append(Row(Span("A gift or lower Tension reopens a refusal.", Ink.DIM), indent=2))
        rows.append(Row(Span(hint, Ink.DIM), indent=2))
    return rows


def treaty_groups(view: View, relation: Relation, pick: Pick) -> list[list[Row]]:
    """Returns each treaty with what it gives, and then the modifiers of their chances, each listed once."""
    groups = [
        [_treaty_row(view, relation, treaty, pick), Row(Span(gives(view, treaty), Ink.DIM), indent=2)]
        for treaty in _at_issue(relation)
    ]
    unsigned = [treaty for treaty in _at_issue(relation) if treaty not in relation.treaties]
    parts = {treaty: chance(view, relation, treaty).parts for treaty in unsigned}
    shared = [p for p in next(iter(parts.values()), ()) if all(p in each for each in parts.values())]
    rows = [
        Row(f"{part.label}, for {TREATY_NAMES[treaty]}", signed(part.value), 2)
        for treaty in unsigned
        for part in parts[treaty]
        if part not in shared
    ]
    rows += [Row(part.label, signed(part.value), 2) for part in shared]
    return [*groups, [Row(heading("What makes the chance")), *rows] if rows else []]


def memory_rows(view: View, relation: Relation, holder: int) -> list[Row]:
    """Returns the holder's opinion, and each incident with its size and the turn on which it is gone."""
    figure = opinion(view, relation, holder)
    rows = [
        Row(
            incident_name(view, incident),
            [signed(incident.points(view.turn)), Span(f" to T{incident.turn + incident.lasts:<3}", Ink.DIM)],
            indent=2,
        )
        for incident in incidents(relation, holder, view.turn)
    ]
    top = Row([heading(f"{figure.label} "), signed(figure.value)], figure=lambda: figure)
    return [top, *(rows or [Row(Span("Nothing is remembered.", Ink.DIM), indent=2)])]
