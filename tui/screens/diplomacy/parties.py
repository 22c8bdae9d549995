"""Those whom the empire can talk to, and how each is shown."""

from dataclasses import dataclass
from hashlib import blake2b

from engine.diplomacy.natives import joining_chance
from engine.diplomacy.treaty_chances import relation_with
from engine.rules.races import Race
from engine.state.relations import Relation
from engine.view.own import View
from tui.look.inks import Blend, Colour, Ink
from tui.screens.diplomacy.matters import matters
from tui.screens.diplomacy.moods import heat
from tui.screens.star_map.holders import emblem_of, independent_holder
from tui.widgets.canvas import Canvas
from tui.widgets.spans import Span


@dataclass(frozen=True)
class Party:
    """An empire, whose `id` is its seat, or with no relation natives, whose `id` is their system."""

    id: int
    name: str
    race: Race
    emblem: Span
    relation: Relation | None = None
    is_waiting: bool = False  # for the player's answer

    @property
    def ink(self) -> Ink:
        return Ink(self.race.hue)


def parties(view: View) -> list[Party]:
    met, races = [], view.rules.races
    for known_empire in view.known_empires:
        race = races[known_empire.race]
        emblem = emblem_of(known_empire.seat, Ink(race.hue))
        relation = relation_with(view, known_empire.seat)
        waiting = bool(matters(view, relation))
        met.append(Party(known_empire.seat, known_empire.name, race, emblem, relation, waiting))
    for system, host in view.foreign.items():
        if host.seat is None:
            emblem = independent_holder(view, system).emblem
            met.append(Party(system, host.name, races[host.race], emblem))
    return met


def badge(view: View, party: Party) -> Span:
    """Returns the few cells beside a name in the list."""
    if party.relation is None and party.id in view.barred:
        return Span("hostile", Ink.BAD, bold=True)
    if party.relation is None:
        return Span(joining_chance(view, party.id).text, Ink.DIM)
    if party.relation.war:
        return Span("WAR", Ink.BAD, bold=True)
    return Span(str(party.relation.tension), heat(party.relation.tension))


def paint_seal(canvas: Canvas, party: Party) -> None:
    """Paints a mirrored pattern that is the party's own, drawn from its name."""
    cells, tall = blake2b(party.name.encode()).digest(), 2 * canvas.height

    def shade(x: int, y: int) -> Colour | None:
        across, down = min(x, canvas.width - 1 - x), min(y, tall - 1 - y)
        if across + down < canvas.width // 4:
            return None
        lit = across and down and cells[(y * 5 + across) % len(cells)] % 5 < 3
        return party.ink if lit else Blend(Ink.PAPER, party.ink, 0.22)

    canvas.pixels(shade)
