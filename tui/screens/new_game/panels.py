"""The new-game screen's pictures: the chosen race, all the races, and what each empire starts with."""

from collections.abc import Callable

from textual.geometry import Offset

from engine.newgame.setup import playable_races
from engine.rules.model import Rules
from engine.rules.wording import customs_text, race_rules
from engine.state.game import PLAYER
from tui.look.inks import Ink
from tui.screens.new_game.galaxy_worker import GalaxyWorker
from tui.widgets.canvas import Canvas
from tui.widgets.lists import Column, ListCursor, table
from tui.widgets.planets import paint_face
from tui.widgets.scroll import Scroll
from tui.widgets.sky import paint_sky
from tui.widgets.spans import Line, Span, width_of, wrap
from tui.widgets.stars import variety

GAP = 3
LAW_AT = 10
COMPARED = ("Own rule", "Home", "Doctrine", "Eats", "Likes", "Hates")


def paint_race(canvas: Canvas, rules: Rules, key: str, scroll: Scroll, smooth: bool) -> None:
    race = rules.races[key]
    home = race.home or rules.home.planet
    title = Span(race.name, Ink(race.hue))
    box = canvas.box(title)
    below = [
        [Span(("" if y else heading).ljust(LAW_AT), Ink.DIM), *row]
        for heading, text in race_rules(rules, key)
        for y, row in enumerate(wrap(text, box.width - LAW_AT))
    ]
    size = max(4, min(box.height - len(below) - 1, box.width // 5, 12))
    about = wrap(Span(race.about, Ink.BRIGHT), box.width - 2 * size - 2)
    head = max(size, len(about))
    gap = head + len(below) < box.height
    sheet = scroll.sheet(box, head + gap + len(below))
    face = sheet.sub(0, (head - size) // 2, 2 * size, size)
    paint_sky(face, Offset(variety(key) % 999, 0))
    paint_face(face, rules, home, variety(key) * 4, smooth)
    for y, row in enumerate(about, (head - len(about)) // 2):
        sheet.text(2 * size + 2, y, row)
    for y, row in enumerate(below, head + gap):
        sheet.text(0, y, row)
    scroll.paint_hint(canvas)


def paint_races(canvas: Canvas, rules: Rules, chosen: str, pick: Callable[[str], object]) -> None:
    """Paints every race side by side, with as many of its rules as there is room for."""
    keys, box = playable_races(rules), canvas.box("Races", pad=0)
    laws = [dict(race_rules(rules, key)) for key in keys]
    for key, law in zip(keys, laws, strict=True):
        law.update((heading, name) for heading, name, _ in customs_text(rules, rules.races[key]))
    names = [Span(rules.races[key].name, Ink(rules.races[key].hue)) for key in keys]
    columns = [Column("Race", max(map(width_of, names)), stretch=True)]
    for heading in COMPARED:
        width = max(width_of(text) for text in (heading, *(law.get(heading, "") for law in laws)))
        columns.append(Column(heading, width, stretch=True, optional=True))
    rows: list[list[Line]] = [
        [name, *(law.get(heading, "") for heading in COMPARED)] for name, law in zip(names, laws, strict=True)
    ]
    table(
        box,
        columns,
        rows,
        ListCursor(keys.index(chosen)),
        focused=False,
        click=lambda index: pick(keys[index]),
    )


def paint_empires(canvas: Canvas, galaxy_worker: GalaxyWorker) -> None:
    """Paints what each empire starts with, in as many columns as it takes."""
    box = canvas.box("Empires", "" if galaxy_worker.refusal else "worth of the stars near home / its target")
    if galaxy_worker.refusal:
        box.paragraph(0, 0, [Span("! ", bold=True), galaxy_worker.refusal], Ink.BAD)
        return
    races = [galaxy_worker.setup.rules.races[seat.race] for seat in galaxy_worker.seats]
    worths = [start.worth for start in galaxy_worker.starts]
    most = max([*worths, *(seat.constant for seat in galaxy_worker.seats)])
    columns = -(-len(races) // max(1, box.height))
    width, names = (box.width + GAP) // columns, max(width_of(race.name) for race in races) + 5
    for seat, (entrant, race) in enumerate(zip(galaxy_worker.seats, races, strict=True)):
        column, y = divmod(seat, max(1, box.height))
        row = box.sub(column * width, y, width - GAP, 1)
        you = seat == PLAYER
        row.text(0, 0, [Span(race.name, Ink(race.hue), bold=you), Span(" you" * you, Ink.BRIGHT)])
        figures = [Span(str(worths[seat]) if worths else "…", Ink.BRIGHT), Span(f" / {entrant.constant}")]
        row.text(0, 0, figures, Ink.DIM, align="right")
        room = max(1, row.width - names - 11)
        row.glyphs(names, 0, "─" * round(room * entrant.constant / most), Ink.BORDER)
        if worths:
            row.glyphs(names, 0, "■" * round(room * worths[seat] / most), Ink(race.hue))
        row.glyphs(names + round(room * entrant.constant / most), 0, "▏", Ink.DIM)
