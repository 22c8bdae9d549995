"""The selected row of the news, in full."""

from collections.abc import Sequence

from engine.state.war import Battle
from engine.view.own import View
from tui.keys import key_for
from tui.look.inks import Ink
from tui.news import Story
from tui.news.marks import stake_text
from tui.screens.reports.battle import battle_rows, paint_rows
from tui.screens.reports.digest import Level, Row
from tui.screens.reports.headlines import MARK_WIDTH, MARKS, items_of
from tui.widgets.abridging import abridged, listed
from tui.widgets.canvas import Canvas
from tui.widgets.quotes import paint_quoted
from tui.widgets.spans import wrap

ROOMY = 10  # rows, in which stories are told whole and a battle round by round


def paint_detail(canvas: Canvas, view: View, row: Row | None) -> None:
    title = "In brief" if row and row.is_heading and canvas.height < ROOMY else "In full"
    stake = row.stories[0].stake if row and not row.is_heading else None
    inside = canvas.box(title, stake_text(stake) if stake and stake.credits else "")
    if row is None:
        return
    story = row.stories[0]
    if not row.is_heading:
        told = (
            paint_quoted(inside, story.text, story.quote)
            if story.quote
            else inside.paragraph(0, 0, story.text)
        )
        below = inside.sub(0, told + 1)
        if isinstance(story.event, Battle) and inside.height >= ROOMY:
            rows = battle_rows(view, story.event, below.width)
            if len(rows) > below.height:
                rows[below.height - 1 :] = [f"{key_for('reports.read_battle')} shows the rest, and a picture"]
            paint_rows(below, rows)
    elif inside.height >= ROOMY:
        _paint_whole(inside, row.stories)
    elif row.level is Level.LIKE and story.gist:
        # Each break of a row may waste the length of a word.
        inside.paragraph(0, 0, listed(items_of(row.stories), (inside.width - 8) * inside.height))
    else:
        for y, one in enumerate(row.stories[: inside.height]):
            inside.text(0, y, [MARKS[one.tone], abridged(one.text, inside.width - MARK_WIDTH)])


def _paint_whole(canvas: Canvas, stories: Sequence[Story]) -> None:
    y = 0
    for index, story in enumerate(stories):
        rows = wrap(story.text, canvas.width - MARK_WIDTH)
        if y + len(rows) + (story is not stories[-1]) > canvas.height:
            canvas.text(MARK_WIDTH, y, f"and {len(stories) - index} more", Ink.DIM)
            return
        canvas.text(0, y, MARKS[story.tone])
        y = canvas.paragraph(MARK_WIDTH, y, story.text)
