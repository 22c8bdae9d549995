"""Where the stars' names go."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from textual.geometry import Region

from engine.state.galaxy import System
from tui.screens.star_map.map_tiles import NAME_WIDTH, MapTiles
from tui.screens.star_map.roster import Roster
from tui.screens.star_map.tags import cells_in, star_cells, tags_in
from tui.widgets.spans import width_of

CENTRED = 2  # of the spots, those that no one could take for a neighbour's


def spots(map_tiles: MapTiles, system: System) -> Iterator[Region]:
    """Yields where a name could stand on a far map, the likeliest first."""
    (x, y), width = map_tiles.place(system.id), min(NAME_WIDTH, width_of(system.name))
    slid = ((x, y) for x in (-1, 2 - width) for y in (1, -1))
    for shift in ((-(width // 2), 1), (-(width // 2), -1), (3, 0), (-2 - width, 0), *slid):
        yield Region(x + shift[0], y + shift[1], width, 1)


def _whole_names(map_tiles: MapTiles, window: Region) -> dict[int, Region]:
    """Places the names. One that the edge would cut moves in if there is room, or else is left out."""
    labels = list(map_tiles.labels_in(window))
    names = {label.system.id: label.name for label in labels if window.contains_region(label.name)}
    for system, star, name in labels:
        if system.id not in names and window.contains(*star):
            row = name.y if name.y in window.line_range else 2 * star.y - name.y
            moved = Region(name.x, row, *name.size).translate_inside(window)
            if not any(moved.grow((0, 1, 0, 1)).overlaps(other) for other in names.values()):
                names[system.id] = moved
    return names


def _may_hide(map_tiles: MapTiles) -> int:
    """Returns the cells of lane that an empty system's name is worth."""
    return NAME_WIDTH if not map_tiles.projection.tiny else 0 if map_tiles.projection.rows > 1 else -1


def _padded(name: Region) -> Region:
    return name.grow((0, 1, 0, 1))


def _least_harm(
    map_tiles: MapTiles, window: Region, system: System, others: tuple[Region, ...], tags: tuple[Region, ...]
) -> Region | None:
    """Returns the spot by its star where a name hides no figure, and the fewest stars, names and lanes."""
    star, usual = map_tiles.place(system.id), list(spots(map_tiles, system))
    near = Region(*star, 1, 1).grow((1, NAME_WIDTH + 5) * 2)
    stars, others = star_cells(map_tiles, near), tuple(filter(near.overlaps, others))
    width = usual[0].width
    slid = (Region(star.x - x, star.y + y, width, 1) for y in (1, -1) for x in range(-1, width + 1))

    def harm(spot: Region) -> tuple[int, ...]:
        return (
            not window.contains_region(spot),
            len(stars.intersection(cells_in(spot))),
            len(stars.intersection(cells_in(_padded(spot)))),
            sum(map(_padded(spot).overlaps, others)),
            spot not in usual,
            sum(map_tiles.lane_at(cell) is not None for cell in cells_in(spot)),
        )

    clear = (spot for spot in (*usual, *slid) if not any(map(spot.overlaps, tags)))
    return min(clear, key=harm, default=None)


@lru_cache(maxsize=1)
def names_in(map_tiles: MapTiles, window: Region, roster: Roster) -> dict[int, Region]:
    """Places every name when close up. From afar, it places those of colonies and any that hide no lane."""
    if map_tiles.projection.names_all:
        return _whole_names(map_tiles, window)
    taken, home, names = star_cells(map_tiles, window), roster.view.empire.home, {}
    tags = tags_in(map_tiles, window, roster)
    taken.update(cell for spot in tags for cell in cells_in(spot))
    tagged = {tag.system for tag in tags.values()}
    for system, _ in sorted(
        map_tiles.stars_in(window),
        key=lambda star: (
            star[0].id != home,
            star[0].id not in roster.in_danger,
            star[0].id not in tagged,
            star[0].id not in roster.holders,
            -roster.score(star[0].id),
        ),
    ):
        free = [
            (sum(map_tiles.lane_at(cell) is not None for cell in cells_in(spot)), place >= CENTRED, spot)
            for place, spot in enumerate(spots(map_tiles, system))
            if window.contains_region(spot) and taken.isdisjoint(cells_in(_padded(spot)))
        ]
        hidden, _, spot = min(free, key=lambda choice: (choice[1], choice[0]), default=(0, False, None))
        if system.id == home:
            spot = spot or _least_harm(map_tiles, window, system, (), tuple(tags))
        if spot and (system.id in roster.holders or system.id in tagged or hidden <= _may_hide(map_tiles)):
            names[system.id] = spot
            taken.update(cells_in(spot))
    return names


def names_shown(
    map_tiles: MapTiles, window: Region, roster: Roster, selected: int, dates: Collection[Region] = ()
) -> dict[int, Region]:
    """Places the names with the selected star's. A name that it or a route's date would touch is left out."""
    names = names_in(map_tiles, window, roster)
    chosen = names.get(selected)
    if chosen and any(map(chosen.overlaps, dates)):
        names, chosen = {id: name for id, name in names.items() if id != selected}, None
    if chosen is None and window.contains(*map_tiles.place(selected)):
        others, tags = (*names.values(), *dates), (*tags_in(map_tiles, window, roster), *dates)
        chosen = _least_harm(map_tiles, window, map_tiles.chart.systems[selected], others, tags)
    first = [*dates, _padded(chosen)] if chosen else dates
    kept = {id: name for id, name in names.items() if not any(map(name.overlaps, first))}
    return kept | {selected: chosen} if chosen else kept
