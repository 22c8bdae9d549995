"""A new galaxy as plain text."""

import shutil
from collections.abc import Iterator
from string import ascii_uppercase

from engine.newgame.galaxy import NewGalaxy
from engine.rules.model import Rules
from tui.commands.columns import aligned

_TALLEST = 30
# A later mark covers an earlier one.
_MARKS = " /\\-on" + ascii_uppercase


def galaxy_text(rules: Rules, seed: int, made: NewGalaxy) -> Iterator[str]:
    systems = made.galaxy.systems
    yield f"Seed {seed}: {len(systems):,} systems, {len(made.galaxy.lanes):,} lanes\n"
    rows = [
        (
            f"  {letter}",
            rules.races[start.race].name,
            systems[start.home].name,
            str(start.constant or "-"),
            str(start.worth),
            " ".join(map(str, start.scores)),
        )
        for letter, start in zip(ascii_uppercase, made.starts, strict=False)
    ]
    yield from aligned([("", "Race", "Home", "Constant", "Worth", "Systems in range"), *rows], "<<<>><")
    yield ""
    yield from (f"  {line}".rstrip() for line in _drawing(made))
    yield "\n  A the player's home, B onward the rivals', n natives, o other systems"


def _drawing(made: NewGalaxy) -> Iterator[str]:
    """Draws the map with lanes if there is room for them, and otherwise the systems alone."""
    systems, room = made.galaxy.systems, max(20, shutil.get_terminal_size().columns - 3)
    xs, ys = [2 * system.q + system.r for system in systems], [system.r for system in systems]
    left, top = min(xs), min(ys)
    width, height = max(xs) - left, max(ys) - top
    roomy = 2 * width < room and height <= _TALLEST
    scale = 2 if roomy else min(1, (room - 1) / (width or 1), _TALLEST / (height or 1))
    at = [(int((x - left) * scale), int((y - top) * scale)) for x, y in zip(xs, ys, strict=True)]
    cells = [[" "] * (int(width * scale) + 1) for _ in range(int(height * scale) + 1)]

    def mark(x: int, y: int, glyph: str) -> None:
        cells[y][x] = max(cells[y][x], glyph, key=_MARKS.index)

    for lane in made.galaxy.lanes if roomy else ():
        (x, y), (far_x, far_y) = sorted((at[lane.a], at[lane.b]))
        slope = (far_y - y) // (far_x - x)
        for step in range(1, far_x - x):
            mark(x + step, y + step * slope, "/-\\"[slope + 1])
    glyphs = dict.fromkeys(made.natives, "n")
    glyphs |= zip((start.home for start in made.starts), ascii_uppercase, strict=False)
    for system in systems:
        mark(*at[system.id], glyphs.get(system.id, "o"))
    return map("".join, cells)
