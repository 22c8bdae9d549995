"""The one strength figure of each side at a star, and where on the map it goes."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region

from engine.rules.fleets import CONVOY
from engine.state.fleet import Fleet, Readiness
from engine.state.war import Sighting
from engine.units.routine import is_home_guard
from engine.war.expected_fights import is_hostile_at
from tui.look.inks import Ink
from tui.screens.star_map.map_tiles import MapTiles
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.signs import SHIPS_MARK, arrow, fleet_mark, with_strength
from tui.widgets.spans import Span, width_of


class Tag(NamedTuple):
    """One side at a star. `fleets` are the player's that a click picks from, the strongest first."""

    system: int
    line: list[Span]
    strength: int
    fleets: tuple[Fleet, ...] = ()


def _own_tag(roster: Roster, system: int) -> Tag | None:
    """Patrols add to the figure, since they fight too, but only danger brings them onto the map."""
    here = roster.fleets_at.get(system, [])
    notable = [fleet for fleet in here if not roster.routine(fleet)]
    power = roster.strength_at(system)
    if not notable and not (power and system in roster.in_danger):
        return None
    fleets = tuple(sorted(notable or here, key=lambda fleet: -roster.strength(fleet)))
    lead = fleets[0]
    is_armed = lead.readiness is Readiness.ACTIVE and roster.strength(lead)
    if not is_armed and system not in roster.in_danger:
        power = 0
    line = with_strength(SHIPS_MARK if power else fleet_mark(lead), power)
    if lead.destination is not None and (ahead := roster.stops(lead, lead.goal)[1:]):
        systems = roster.view.chart.systems
        line.append(Span(arrow(systems[system], systems[ahead[0]]), Ink.GOOD, bold=True))
    return Tag(system, line, power, fleets)


def _is_notable(roster: Roster, seen: Sighting) -> bool:
    if all(squad.design == CONVOY for squad in seen.squads):
        return False
    is_faced = seen.system in roster.fronts or seen.system in roster.fleets_at
    return (is_faced and is_hostile_at(roster.view, seen.system, seen.owner)) or not is_home_guard(
        roster.view, seen
    )


def tags_at(roster: Roster, system: int) -> list[Tag]:
    """Returns a tag for each side that is worth showing at a star, the player's first."""
    own = _own_tag(roster, system)
    others = [
        Tag(system, roster.force_figure(seen), roster.strength(seen))
        for seen in roster.seen.get(system, ())
        if _is_notable(roster, seen)
    ]
    return [own, *others] if own else others


def cells_in(row: Region) -> list[Offset]:
    return [Offset(x, row.y) for x in row.column_range]


def star_cells(map_tiles: MapTiles, window: Region) -> set[Offset]:
    """Returns the cells that stars take, with their brackets and emblems."""
    reach = range(-2 if map_tiles.projection.names_all else -1, 2)
    return {star + Offset(x, 0) for _, star in map_tiles.stars_in(window) for x in reach}


def _spots(star: Offset, width: int, after: Region | None) -> Iterator[Region]:
    """Yields where a tag could stand: after the star or its last tag, or else just under or over it."""
    yield Region(star.x + 2, star.y, width, 1)
    if after:
        yield Region(after.right, after.y, width, 1)
    for x in (-(width // 2), 0, 1 - width, 1):
        yield from (Region(star.x + x, star.y + y, width, 1) for y in (1, -1))


@lru_cache(maxsize=1)
def tags_in(map_tiles: MapTiles, window: Region, roster: Roster) -> dict[Region, Tag]:
    """Places the tags. Where stars are crowded, the strongest forces get the room."""
    taken = star_cells(map_tiles, window)
    if map_tiles.projection.names_all:
        taken.update(cell for label in map_tiles.labels_in(window) for cell in cells_in(label.name))
    groups = (tags_at(roster, system.id) for system, _ in map_tiles.stars_in(window))
    placed: dict[Region, Tag] = {}
    for tags in sorted(filter(None, groups), key=lambda tags: -max(tag.strength for tag in tags)):
        star, spot = map_tiles.place(tags[0].system), None
        for tag in tags:
            spots = _spots(star, width_of(tag.line), spot)
            free = (s for s in spots if window.contains_region(s) and taken.isdisjoint(cells_in(s)))
            if spot := next(free, None):
                placed[spot] = tag
                taken.update(cells_in(spot))
        # A gap keeps one star's figures from running into the next one's.
        mine = (spot for spot, tag in placed.items() if tag.system == tags[0].system)
        taken.update(cell for spot in mine for cell in cells_in(spot.grow((0, 1, 0, 1))))
    return placed
